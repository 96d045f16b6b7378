// A board with words beside it: a game, a review, an analysis or an exercise.

import { BoardPane } from "./board";
import { reviewGraph } from "./charts";
import { Chat } from "./chat";
import { offerButtons, shownOffers, textField } from "./controls";
import { button, html, redraw, setText } from "./dom";
import { type Act, type Board, type Lines, offers, type Screen, type View } from "./messages";
import { discIcon } from "./shapes";
import { copyLink, downloadButtons, linkForFriend, savePicture } from "./sharing";

const burstMilliseconds = 250;
const winMilliseconds = 1500;

function playersOf(view: View, board: Board): HTMLElement[] {
  return board.players.map((player, side) =>
    html(
      "div",
      { class: player.isToMove ? "player moves" : "player" },
      discIcon(player.colour),
      html("bdi", {}, player.name),
      player.note && html("small", {}, player.note),
      view.friend?.you === side && html("small", {}, "you"),
      view.score && html("b", { title: "Games won" }, `${view.score.wins[side]}`),
    ),
  );
}

function linesOf({ lines, current, step }: Lines, act: Act): HTMLElement[] {
  return lines.map((moves, line) => {
    const shown = moves.map((column, move) =>
      line === current
        ? button(
            {
              "aria-label": `Move ${move + 1}, column ${column}`,
              "aria-current": move + 1 === step,
              "data-key": move,
            },
            () => act({ act: "step", number: move + 1 - step }),
            `${column}`,
          )
        : html("span", {}, `${column}`),
    );
    return html("div", { class: "line" }, ...shown);
  });
}

export class BoardScreen implements Screen {
  private readonly pane = new BoardPane((column) => this.drop(column));
  private readonly players = html("div", { class: "players" });
  private readonly status = html("h2", { class: "status" });
  private readonly text = html("p", { class: "text" });
  private readonly main = html("div", { class: "buttons" });
  private readonly extras = html("div", { class: "extras" });
  private readonly others = html("div", { class: "buttons" });
  private readonly note = html("p", { class: "note", "aria-live": "polite" });
  private readonly paste = textField("Moves or a board", "4453, or paste a board", {
    onEnter: (text) => this.act({ act: "paste", text }),
  });
  private readonly removes = html("input", { type: "checkbox" });
  private readonly removal = html("label", { class: "check" }, this.removes, "Take discs out");
  private readonly chat: Chat;
  readonly element: HTMLElement;
  private view?: View;
  private lastDrop = Number.NEGATIVE_INFINITY;
  private timer = 0;
  private endIsNews = true;

  constructor(
    private readonly act: Act,
    private readonly onSettled: () => void,
  ) {
    this.chat = new Chat(act);
    const said = html("div", { role: "status", "aria-atomic": "false" }, this.status, this.text);
    const more = html("details", {}, html("summary", {}, "Other actions"), this.others, this.note);
    this.element = html(
      "div",
      { class: "board-screen" },
      html("div", { class: "stage" }, this.players, this.pane.element),
      html(
        "div",
        { class: "side" },
        said,
        this.main,
        this.removal,
        this.chat.element,
        this.extras,
        this.paste.element,
        more,
      ),
    );
  }

  show(view: View): void {
    const board = view.board;
    if (!board) return;
    const wait = this.pane.show(board, offers(view, "drop"));
    this.view = view;
    redraw(this.players, [board.players, view.score], () => playersOf(view, board));
    setText(this.status, view.title);
    redraw(this.text, view.text, () => this.phrasesOf(view));
    const shown = shownOffers(view);
    redraw(this.main, shown, () => offerButtons(view, true, this.act));
    redraw(this.others, shown, () => [...offerButtons(view, false, this.act), ...this.sharing()]);
    redraw(this.extras, [view.graph, view.lines, view.linkToSend, view.downloads], () => [
      view.linkToSend && linkForFriend(view.linkToSend),
      view.downloads && downloadButtons(view.downloads),
      view.graph && reviewGraph(view.graph, board.players, this.act),
      ...(view.lines ? linesOf(view.lines, this.act) : []),
    ]);
    this.chat.show(view);
    this.paste.element.hidden = !offers(view, "paste");
    this.removal.hidden = !offers(view, "remove");
    clearTimeout(this.timer);
    if (view.score && board.isOver && this.endIsNews) {
      this.timer = window.setTimeout(() => {
        this.endIsNews = false;
        this.onSettled();
      }, wait + winMilliseconds);
    }
    this.endIsNews ||= !board.isOver;
  }

  drop(column: number): void {
    const now = performance.now();
    const isBurst = this.view?.dropsBursts && now - this.lastDrop < burstMilliseconds;
    this.lastDrop = now;
    if (!isBurst) this.act({ act: this.removes.checked ? "remove" : "drop", number: column });
  }

  private phrasesOf(view: View): (HTMLElement | string)[] {
    return view.text.map(({ words, cells }) => {
      if (!cells) return words;
      const phrase = html("span", { class: "phrase" }, words);
      phrase.onpointerenter = () => this.pane.light(cells);
      phrase.onpointerleave = (event) => event.pointerType !== "touch" && this.pane.light([]);
      return phrase;
    });
  }

  private sharing(): HTMLElement[] {
    const copy = async () => setText(this.note, await copyLink(`#${this.view?.board?.link}`));
    return [
      // A guest's address holds the code, and opens no board.
      ...(history.state?.screen ? [button({ "data-key": "link" }, copy, "Copy link")] : []),
      button({ "data-key": "picture" }, () => savePicture(this.pane.picture), "Save picture"),
    ];
  }
}
