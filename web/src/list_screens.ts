// Menus, saved games, and screens that are only words.

import { BoardPane } from "./board";
import { chart } from "./charts";
import { offerButtons, textField } from "./controls";
import { button, html, redraw, setText, svg } from "./dom";
import type { Act, Row, Screen, View } from "./messages";
import * as shapes from "./shapes";
import { downloadButtons, linkForFriend } from "./sharing";

function wordsOf(view: View): string {
  return view.text.map((phrase) => phrase.words).join("");
}

/** The first screen's picture: four on a diagonal. */
function emblem(): SVGElement {
  const rows = ["...0", "..01", ".010", "0110"].reverse();
  const discs = shapes.cellsOf(4, 4).flatMap((cell) => {
    const colour = rows[cell.row - 1]?.[cell.column - 1];
    return colour === "." ? [] : [shapes.at(cell, 4, shapes.disc(colour === "0" ? 0 : 1))];
  });
  return svg(
    "svg",
    { viewBox: "-12 -12 424 424", class: "emblem", "aria-hidden": true },
    shapes.backing(4, 4),
    ...discs,
    shapes.frame(4, 4),
    shapes.four(
      [1, 2, 3, 4].map((place) => ({ column: place, row: place })),
      4,
    ),
  );
}

function menuRow(row: Row, place: number, isPrimary: boolean, act: Act): HTMLElement[] {
  const choose = { act: "choose", number: place };
  const step = (number: number, arrow: string, word: string) =>
    button(
      { class: "step", "aria-label": `${row.label}: ${word}`, "data-key": word },
      () => act(choose, { act: "step", number }),
      arrow,
    );
  const open = button(
    { class: isPrimary ? "open primary" : "open", "data-key": "open" },
    () => act(choose, { act: "next" }),
    row.isDone !== null && html("i", { class: row.isDone ? "done" : "to-do" }, `${place + 1}`),
    html("span", {}, row.label),
    " ",
    html("small", {}, row.isDone ? "✓ taken" : row.value),
  );
  return row.steps ? [open, step(-1, "‹", "previous"), step(1, "›", "next")] : [open];
}

export function menuScreen(first: View, act: Act): Screen {
  const items = (first.list?.rows ?? []).map((row, place) => {
    if (!row.isTyped) return html("li");
    const onInput = (text: string) => act({ act: "choose", number: place }, { act: "type", text });
    const field = textField(row.label, "none", { onInput });
    return html("li", {}, field.element);
  });
  return {
    element: html(
      "div",
      { class: first.isHome ? "menu home" : "menu" },
      first.isHome && emblem(),
      html("ul", {}, ...items),
    ),
    show(view) {
      for (const [place, row] of (view.list?.rows ?? []).entries()) {
        const item = items[place];
        const input = item?.querySelector("input");
        if (input && (input !== document.activeElement || !document.hasFocus()))
          input.value = row.value;
        if (item && !row.isTyped) {
          redraw(item, row, () => menuRow(row, place, view.isHome && place === 0, act));
        }
      }
    },
  };
}

export function gamesScreen({ field }: View, act: Act): Screen {
  const search = textField(field?.label ?? "", field?.hint ?? "", {
    onInput: (text) => act({ act: "type", text }),
    onEnter: () => act({ act: "next" }),
  });
  search.input.value = field?.text ?? "";
  const list = html("ul", { class: "games" });
  const count = html("p", { class: "note", role: "status" });
  const pane = new BoardPane(() => {});
  const buttons = html("div", { class: "buttons" });
  const preview = html("div", { class: "preview" }, pane.element, buttons);
  return {
    element: html(
      "div",
      { class: "games-screen" },
      html("div", {}, search.element, count, list),
      preview,
    ),
    show(view) {
      const { rows = [], chosen = 0, first = 0, count: all = 0 } = view.list ?? {};
      setText(count, wordsOf(view) || `${all} game${all === 1 ? "" : "s"}`);
      redraw(list, view.list, () =>
        rows.map((row, place) => {
          const number = first + place;
          const state = { "aria-current": number === chosen, "data-key": number };
          const open = () => act(number === chosen ? { act: "next" } : { act: "choose", number });
          return html("li", {}, button(state, open, row.label.trim()));
        }),
      );
      list.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
      preview.hidden = !view.board;
      if (view.board) pane.show(view.board, false);
      redraw(buttons, view.offers, () => offerButtons(view, true, act));
    },
  };
}

function table(view: View): HTMLElement {
  return html("pre", { tabindex: 0 }, view.table);
}

/** Only a program that can host has a link here, and it draws the code. */
function invitation(view: View): HTMLElement[] {
  const src = `qr.svg?of=${encodeURIComponent(view.linkToSend)}`;
  return [
    linkForFriend(view.linkToSend),
    html("img", { class: "qr", src, alt: "The link as a QR code" }),
    html("details", {}, html("summary", {}, "Other ways to join"), table(view)),
  ];
}

export function textScreen({ field }: View, act: Act): Screen {
  const body = html("div", { role: "status" });
  const buttons = html("div", { class: "buttons" });
  const answer =
    field &&
    textField(field.label, field.hint, {
      onInput: (text) => act({ act: "type", text }),
      onEnter: () => act({ act: "next" }),
    });
  if (answer) answer.input.value = field.text;
  return {
    element: html("div", { class: "text-screen" }, body, answer?.element, buttons),
    show(view) {
      redraw(body, [view.text, view.table, view.charts, view.downloads], () => [
        html("p", { class: "text" }, wordsOf(view)),
        ...view.charts.map(chart),
        view.downloads && downloadButtons(view.downloads),
        ...(view.linkToSend ? invitation(view) : [view.table && table(view)]),
      ]);
      redraw(buttons, view.offers, () => offerButtons(view, true, act));
    },
  };
}
