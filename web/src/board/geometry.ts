// The board's SVG coordinates and colours. Each cell is 100 units wide, and a margin surrounds the
// cells.

import type { Board, Cell } from "../api/shapes";

export const margin = 14;
export const fills = { blue: "#2f7df6", yellow: "#ffc531" };
export const symbolColours = { blue: "#1751b8", yellow: "#cf8c00" };
export const frameColour = "#243366";
export const holeColour = "#0d1430";

type Size = Pick<Board, "columns" | "rows">;

export function outerSize({ columns, rows }: Size): [number, number] {
  return [100 * columns + 2 * margin, 100 * rows + 2 * margin];
}

export function viewBoxOf(size: Size): string {
  return `${-margin} ${-margin} ${outerSize(size).join(" ")}`;
}

export function centreOf([column, row]: Cell, { rows }: Size): [number, number] {
  return [100 * column - 50, 100 * (rows - row) + 50];
}

export function numbersTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}

export function allCells({ columns, rows }: Size): Cell[] {
  return numbersTo(columns).flatMap((column) => numbersTo(rows).map((row): Cell => [column, row]));
}

/** Returns one SVG path with a circle around each of the cells. */
export function circlesAt(cells: Cell[], size: Size, radius: number): string {
  const half = `a${radius} ${radius} 0 0 0`;
  const circles = cells.map((cell) => {
    const [x, y] = centreOf(cell, size);
    return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0`;
  });
  return circles.join("");
}

export function diamondsAt(cells: Cell[], size: Size): string {
  return cells.map((cell) => `M${centreOf(cell, size).join(" ")}m0-22l22 22-22 22-22-22z`).join("");
}

/**
 * Returns the board with only its first `count` discs. It is fit only for display, because its
 * other fields are not updated.
 */
export function boardUpTo(board: Board, count: number): Board {
  return count >= board.discs.length
    ? board
    : { ...board, discs: board.discs.slice(0, count), marks: [] };
}

/** Returns the board with one more disc, to show a move before the program has confirmed it. */
export function withDisc(board: Board, column: number): Board {
  const row = board.landings[column - 1];
  if (!row || !board.turn) return board;
  return {
    ...board,
    marks: [],
    discs: [...board.discs, { side: board.turn, cell: [column, row] }],
  };
}
