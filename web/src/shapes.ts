// The parts of a board, in cells of 100 units. Their colours are attributes, so that a saved
// picture needs no style sheet.

import { svg } from "./dom";
import type { Board, Cell, Colour, Mark } from "./messages";

export const margin = 12;
const radius = 41;
const frameColour = "#1e2942";
export const fills = ["#3d8bff", "#ffc933"] as const;
const engravings = ["#1c5fd0", "#d9980a"] as const;

export function centreOf(cell: Cell, rows: number): { x: number; y: number } {
  return { x: 100 * cell.column - 50, y: 100 * (rows - cell.row) + 50 };
}

export function at(cell: Cell, rows: number, ...shapes: (SVGElement | false)[]): SVGGElement {
  const { x, y } = centreOf(cell, rows);
  return svg("g", { transform: `translate(${x} ${y})` }, ...shapes);
}

export function cellsOf(columns: number, rows: number): Cell[] {
  return Array.from({ length: columns * rows }, (_, place) => ({
    column: (place % columns) + 1,
    row: Math.floor(place / columns) + 1,
  }));
}

/** Blue has a ring and yellow a diamond, so that they differ by more than hue. */
function emblem(colour: Colour, stroke: string, scale = 1): SVGElement {
  const line = { fill: "none", stroke, "stroke-width": 7, transform: `scale(${scale})` };
  return colour === 0
    ? svg("circle", { r: 23, ...line })
    : svg("path", { d: "M0-22 22 0 0 22-22 0Z", "stroke-linejoin": "round", ...line });
}

export function disc(colour: Colour): SVGGElement {
  return svg(
    "g",
    {},
    svg("circle", { r: radius + 2, fill: fills[colour] }),
    emblem(colour, engravings[colour]),
  );
}

export function discIcon(colour: Colour): SVGSVGElement {
  return svg("svg", { viewBox: "-45 -45 90 90", class: "icon", "aria-hidden": true }, disc(colour));
}

export function backing(columns: number, rows: number): SVGElement {
  return svg("rect", { width: 100 * columns, height: 100 * rows, fill: "#e4e9f2", class: "holes" });
}

function holesAt(cells: Cell[], rows: number): string {
  const half = `a${radius} ${radius} 0 0 0`;
  const holes = cells.map((cell) => {
    const { x, y } = centreOf(cell, rows);
    return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0`;
  });
  return holes.join("");
}

/** The discs fall behind it. */
export function frame(columns: number, rows: number): SVGElement {
  const [width, height, corner] = [100 * columns + 2 * margin, 100 * rows + 2 * margin, 26];
  const bend = `a${corner} ${corner} 0 0 1`;
  const [across, down] = [width - 2 * corner, height - 2 * corner];
  const outline =
    `M${corner - margin} ${-margin}h${across}${bend} ${corner} ${corner}v${down}` +
    `${bend} ${-corner} ${corner}h${-across}${bend} ${-corner} ${-corner}v${-down}` +
    `${bend} ${corner} ${-corner}`;
  return svg("path", {
    d: outline + holesAt(cellsOf(columns, rows), rows),
    fill: frameColour,
    "fill-rule": "evenodd",
    class: "frame",
  });
}

function markShapes(mark: Mark, isSecondOnItsCell: boolean): SVGElement[] {
  const fill = fills[mark.colour];
  if (mark.kind === "claim") return [emblem(mark.colour, engravings[mark.colour], 0.6)];
  if (mark.kind === "threat") {
    const ring = { r: isSecondOnItsCell ? 25 : 36, fill: frameColour, "stroke-width": 9 };
    return [
      svg("circle", { ...ring, stroke: frameColour, "stroke-width": 12 }),
      svg("circle", {
        ...ring,
        stroke: fill,
        "stroke-dasharray": mark.colour ? "14 5" : undefined,
      }),
      svg("path", {
        d: "M0-14V2M0 14v.1",
        stroke: "#fff",
        "stroke-width": 8,
        "stroke-linecap": "round",
      }),
    ];
  }
  const type = { "font-family": "system-ui, sans-serif", "font-size": 42, "font-weight": 700 };
  return [
    svg("circle", { r: 36, fill: mark.colour === 0 ? "#9cc3ff" : "#ffeaa8" }),
    svg("circle", { r: 36, fill: "none", stroke: fill, "stroke-width": 6 }),
    svg("text", { y: 15, "text-anchor": "middle", fill: frameColour, ...type }, `${mark.number}`),
  ];
}

export function marks(board: Board): SVGElement[] {
  const seen = new Set<string>();
  return board.marks.map((mark) => {
    const key = `${mark.column} ${mark.row}`;
    const shapes = markShapes(mark, seen.has(key));
    seen.add(key);
    return at(mark, board.rows, ...shapes);
  });
}

/** A ring round each cell, and a line through them. */
export function four(cells: Cell[], rows: number): SVGElement {
  const points = cells.map((cell) => Object.values(centreOf(cell, rows)).join()).join(" ");
  const line = { points, "stroke-linecap": "round" };
  return svg(
    "g",
    { fill: "none", stroke: "#fff" },
    svg("polyline", { ...line, stroke: frameColour, "stroke-width": 15 }),
    svg("polyline", { ...line, "stroke-width": 9 }),
    ...cells.map((cell) => at(cell, rows, svg("circle", { r: radius + 5, "stroke-width": 5 }))),
  );
}

/** Odd rows take the first player's colour, and even rows the second's. */
export function rowTints({ columns, rows, players }: Board): SVGElement[] {
  return cellsOf(1, rows).map(({ row }) => {
    const holes = cellsOf(columns.length, rows).filter((cell) => cell.row === row);
    const width = 100 * columns.length;
    return svg("path", {
      d: `M0 ${100 * (rows - row) + 2}h${width}v96h${-width}Z${holesAt(holes, rows)}`,
      "fill-rule": "evenodd",
      fill: fills[players[row % 2 === 1 ? 0 : 1].colour],
      opacity: 0.35,
    });
  });
}
