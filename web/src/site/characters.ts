// Unicode's tables, for app/site/characters.cpp. The numbers are those of its enums.

const categories = [/\p{Zs}/u, /\p{Mc}/u, /\p{Mn}/u, /./su];

/** There is no case folding as such. Going through upper case gives it, for all but the dotless i. */
function folded(text: string): string {
  const fold = (letter: string) => letter.toLowerCase().toUpperCase().toLowerCase();
  return text
    .normalize("NFKD")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[^ı]/gu, fold)
    .normalize("NFKC");
}

export const characters = {
  categoryOf: (value: number) =>
    categories.findIndex((kind) => kind.test(String.fromCodePoint(value))),
  normalized: (text: string, form: number) =>
    form === 2 ? folded(text) : text.normalize(form === 0 ? "NFC" : "NFD"),
  graphemeBytes: (text: string) =>
    Array.from(
      new Intl.Segmenter().segment(text),
      ({ segment }) => new TextEncoder().encode(segment).length,
    ),
};
