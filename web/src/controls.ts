// A button for each action on offer.

import { button, capitalised, html } from "./dom";
import type { Act, Offer, View } from "./messages";

/** These are done on the board, in a list or in a field. */
const doneElsewhere = ["back", "drop", "choose", "type", "paste", "remove", "chat"];
const leading = ["yes", "claim", "next-step", "rematch", "next"];

function pair(offer: Offer, act: Act): HTMLElement {
  const arrows = offer.act === "step" ? ["‹", "›"] : ["«", "»"];
  const buttons = [-1, 1].map((number, place) => {
    const label = `${capitalised(offer.label)}: ${number < 0 ? "back" : "forward"}`;
    return button(
      { "aria-label": label, title: offer.help, "data-key": `${offer.act}${number}` },
      () => act({ act: offer.act, number }),
      arrows[place],
    );
  });
  return html("span", { class: "pair" }, ...buttons);
}

const picker = html("input", { type: "file" });

function chooseFile(act: Act): void {
  picker.value = "";
  picker.onchange = () => act({ act: "import", file: picker.files?.[0] });
  picker.click();
}

export function shownOffers(view: View): Offer[] {
  const hasOneLine = view.lines?.lines.length === 1;
  return view.offers.filter(
    ({ act, label }) => label && !doneElsewhere.includes(act) && !(act === "jump" && hasOneLine),
  );
}

export function offerButtons(view: View, areMain: boolean, act: Act): HTMLElement[] {
  const shown = shownOffers(view).filter((offer) => offer.isMain === areMain);
  const primary = areMain && leading.find((name) => shown.some((offer) => offer.act === name));
  return shown.map((offer) =>
    offer.act === "step" || offer.act === "jump"
      ? pair(offer, act)
      : button(
          {
            title: offer.help,
            "data-key": offer.act,
            class: offer.act === primary ? "primary" : undefined,
          },
          () => (offer.act === "import" ? chooseFile(act) : act({ act: offer.act })),
          capitalised(offer.label),
        ),
  );
}

export interface Field {
  element: HTMLFormElement;
  input: HTMLInputElement;
}

/** What is typed stays in the field, whatever views come meanwhile. */
export function textField(
  label: string,
  hint: string,
  handlers: { onInput?: (text: string) => void; onEnter?: (text: string) => void },
): Field {
  const input = html("input", { placeholder: hint, maxlength: 200, autocomplete: "off" });
  const element = html(
    "form",
    { class: "field" },
    html("label", {}, html("span", {}, label), input),
  );
  input.oninput = () => handlers.onInput?.(input.value);
  element.onsubmit = (event) => {
    event.preventDefault();
    handlers.onEnter?.(input.value);
  };
  return { element, input };
}
