// The board: a picture, with a button over each column.

import { button, html, prefersStillness, redraw, svg } from "./dom";
import type { Board, Cell, Piece } from "./messages";
import { confetti, fadeIn, fall, timeToFall } from "./motion";
import * as shapes from "./shapes";

function keyOf(piece: Piece): string {
  return `${piece.column} ${piece.row} ${piece.colour}`;
}

export class BoardPane {
  readonly picture = svg("svg", { "aria-hidden": true });
  private readonly layers = {
    backing: svg("g"),
    aim: svg("g", { opacity: 0.4 }),
    discs: svg("g"),
    frame: svg("g"),
    tints: svg("g"),
    fours: svg("g"),
    marks: svg("g"),
    lights: svg("g"),
  };
  private readonly buttons = html("div", {
    class: "columns",
    role: "group",
    "aria-label": "Board",
  });
  private readonly labels = html("div", { class: "labels", "aria-hidden": true });
  private readonly table = html("div", { class: "table" }, this.picture, this.buttons);
  readonly element = html("div", { class: "board" }, this.table, this.labels);
  private readonly discs = new Map<string, SVGElement>();
  private board?: Board;
  private aimedAt = 0;
  /** When the last disc will have landed. */
  private restsAt = 0;

  constructor(private readonly onColumn: (column: number) => void) {
    this.picture.append(...Object.values(this.layers));
  }

  /** Returns how many milliseconds its discs have still to fall. */
  show(board: Board, takesDiscs: boolean): number {
    const before = this.board;
    this.board = board;
    this.drawFrame(board.columns.length, board.rows);
    const moves = before !== undefined && board.discsFall && !prefersStillness();
    const hasFallen = this.drawDiscs(board, moves);
    const wait = Math.max(this.restsAt - performance.now(), 0);
    const last = board.discs[board.discs.length - 1];
    const showsLast = last && board.marks.length === 0 && board.fours.length === 0;
    redraw(this.layers.marks, [board.marks, showsLast && last], () => [
      ...shapes.marks(board),
      showsLast && shapes.at(last, board.rows, svg("circle", { r: 7, fill: "#1e2942" })),
    ]);
    redraw(this.layers.tints, board.tintsRows, () =>
      board.tintsRows ? shapes.rowTints(board) : [],
    );
    redraw(this.layers.fours, board.fours, () =>
      board.fours.map((cells) => shapes.four(cells, board.rows)),
    );
    if (hasFallen) {
      fadeIn(this.layers.marks, wait);
      fadeIn(this.layers.fours, wait);
      if (last && board.isWon && board.celebrates) {
        confetti(this.table, shapes.fills[last.colour], wait);
      }
    }
    this.drawColumns(board, takesDiscs);
    this.aim(this.aimedAt);
    this.light([]);
    return wait;
  }

  light(cells: Cell[]): void {
    const rows = this.board?.rows ?? 0;
    const halo = { r: 45, fill: "none", stroke: "#ff6fb1", "stroke-width": 8 };
    redraw(this.layers.lights, cells, () =>
      cells.map((cell) => shapes.at(cell, rows, svg("circle", halo))),
    );
  }

  private drawFrame(columns: number, rows: number): void {
    redraw(this.layers.frame, [columns, rows], () => {
      const [width, height] = [100 * columns + 2 * shapes.margin, 100 * rows + 2 * shapes.margin];
      this.picture.setAttribute(
        "viewBox",
        `${-shapes.margin} ${-shapes.margin} ${width} ${height}`,
      );
      this.element.style.setProperty("--shape", `${width / height}`);
      this.element.style.setProperty("--margin", `${(100 * shapes.margin) / width}%`);
      this.layers.backing.replaceChildren(shapes.backing(columns, rows));
      this.layers.discs.replaceChildren();
      this.discs.clear();
      this.buttons.replaceChildren(
        ...shapes.cellsOf(columns, 1).map(({ column }) => this.columnButton(column)),
      );
      return [shapes.frame(columns, rows)];
    });
  }

  private columnButton(column: number): HTMLElement {
    const element = button({}, () => this.onColumn(column));
    // A finger leaves no pointer behind to aim with.
    element.onpointerenter = (event) => this.aim(event.pointerType === "touch" ? 0 : column);
    element.onfocus = () => element.matches(":focus-visible") && this.aim(column);
    element.onpointerleave = element.onblur = () => this.aim(0);
    return element;
  }

  private aim(column: number): void {
    this.aimedAt = column;
    const { holds = null, rows = 0, columns = [] } = this.board ?? {};
    const row = columns[column - 1]?.landsOn ?? 0;
    redraw(this.layers.aim, [column, row, holds], () => [
      row > 0 && holds !== null && shapes.at({ column, row }, rows, shapes.disc(holds)),
    ]);
  }

  /** Returns whether any has been set falling. */
  private drawDiscs(board: Board, moves: boolean): boolean {
    const wanted = new Set(board.discs.map(keyOf));
    let hasLostAny = false;
    for (const [key, element] of this.discs) {
      if (!wanted.has(key)) {
        element.remove();
        this.discs.delete(key);
        hasLostAny = true;
      }
    }
    const fresh = board.discs.filter((piece) => !this.discs.has(keyOf(piece)));
    const falls = moves && !hasLostAny && fresh.length > 0 && fresh.length <= 2;
    for (const [place, piece] of fresh.entries()) {
      const disc = shapes.disc(piece.colour);
      const placed = this.layers.discs.appendChild(shapes.at(piece, board.rows, disc));
      this.discs.set(keyOf(piece), placed);
      if (falls) {
        // An answer waits for the disc before it. A person's own disc never waits.
        const isAnswer =
          place > 0 || board.players.some((p) => p.note && p.colour === piece.colour);
        const delay = isAnswer ? Math.max(this.restsAt - performance.now(), 0) : 0;
        const cells = board.rows - piece.row + 1.2;
        fall(disc, cells, delay);
        this.restsAt = performance.now() + delay + timeToFall(cells);
      }
    }
    return falls;
  }

  private drawColumns(board: Board, takesDiscs: boolean): void {
    for (const [place, column] of board.columns.entries()) {
      const element = this.buttons.children[place];
      element?.setAttribute("aria-label", column.label);
      element?.setAttribute("aria-disabled", `${!takesDiscs || column.landsOn === 0}`);
      element?.classList.toggle("suggested", column.isSuggested);
    }
    redraw(
      this.labels,
      board.columns.map((column) => [column.verdict, column.isSuggested]),
      () =>
        board.columns.map(({ verdict, isSuggested }, place) =>
          html(
            "div",
            { class: isSuggested ? "suggested" : undefined },
            html("b", {}, `${place + 1}`),
            verdict &&
              html(
                "span",
                { class: `verdict ${verdict.kind} ${verdict.words[2] === "best" ? "best" : ""}` },
                `${verdict.words[0]}\n${verdict.words[1] || " "}`,
              ),
          ),
        ),
    );
  }
}
