// Gives app/site/characters.cpp access to the browser's Unicode tables. The numbers for categories
// and forms are the values of its enums.

const categories = [/\p{Zs}/u, /\p{Mc}/u, /\p{Mn}/u, /./su];

/**
 * JavaScript has no case folding. Converting to upper case and back has the same effect for every
 * letter except the dotless i.
 */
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
