// A board as a static picture, for lists and for saving as an image. Its colours are SVG
// attributes, so that a saved picture needs no style sheet.

import { memo } from "react";
import type { Board, Colour, Players } from "../api/shapes";
import * as geometry from "./geometry";

const { centreOf, circlesAt, symbolColours, fills, margin } = geometry;

export const emptyBoard: Board = {
  moves: "",
  columns: 7,
  rows: 6,
  discs: [],
  turn: null,
  landings: [],
  marks: [],
  showsRowOwners: false,
};

/**
 * Returns a path with a line along each row. Stroking it with round dots draws the holes, which is
 * much faster than drawing a circle for each.
 */
function rowsOf({ columns, rows }: Board): string {
  return geometry
    .numbersTo(rows)
    .map((row) => `M50 ${100 * row - 50}h${100 * columns - 99}`)
    .join("");
}

export const Picture = memo(({ board, players }: { board: Board; players?: Players }) => {
  const [width, height] = geometry.outerSize(board);
  const firstColour = players?.first.colour ?? "blue";
  const cellsOf = (colour: Colour) =>
    board.discs
      .filter(({ side }) => (side === "first") === (colour === firstColour))
      .map(({ cell }) => cell);
  const [blue, yellow] = [cellsOf("blue"), cellsOf("yellow")];
  const four = board.marks.find(({ kind }) => kind === "four")?.cells;
  return (
    <svg className="picture" viewBox={geometry.viewBoxOf(board)} aria-hidden="true">
      <rect
        x={-margin}
        y={-margin}
        width={width}
        height={height}
        rx="56"
        fill={geometry.frameColour}
      />
      <path
        d={rowsOf(board)}
        stroke={geometry.holeColour}
        strokeWidth="82"
        strokeLinecap="round"
        strokeDasharray="0 100"
      />
      <path d={circlesAt(blue, board, 43)} fill={fills.blue} />
      <path d={circlesAt(yellow, board, 43)} fill={fills.yellow} />
      <g fill="none" strokeWidth="7" strokeLinejoin="round" strokeLinecap="round">
        <path d={circlesAt(blue, board, 22)} stroke={symbolColours.blue} />
        <path d={geometry.diamondsAt(yellow, board)} stroke={symbolColours.yellow} />
        {four && (
          <polyline
            points={four.map((cell) => centreOf(cell, board)).join(" ")}
            stroke="#fff"
            strokeWidth="20"
          />
        )}
      </g>
    </svg>
  );
});

/** A blue disc has a ring and a yellow disc a diamond, so that they differ by more than hue. */
export function DiscFace({ colour }: { colour: Colour }) {
  return (
    <svg className={`face ${colour}`} viewBox="-44 -44 88 88" aria-hidden="true">
      {colour === "blue" ? (
        <circle r="22" stroke={symbolColours.blue} />
      ) : (
        <path d="M0-22 22 0 0 22-22 0Z" stroke={symbolColours.yellow} />
      )}
    </svg>
  );
}

/** The face on the computer's player card. Its smile fades as the level rises from 1 to 10. */
export function ComputerFace({ colour, level }: { colour: Colour; level: number }) {
  const ink = colour === "blue" ? "#fff" : "#5c3f00";
  const brows = level >= 7 ? "M-24-24l15 6M24-24l-15 6" : "";
  return (
    <svg
      className={`face ${colour}`}
      viewBox="-44 -44 88 88"
      aria-hidden="true"
      stroke={ink}
      strokeLinecap="round"
    >
      <path d="M-14-10v6M14-10v6" strokeWidth="10" />
      <path d={`M-17 14q17 ${24 - 2.2 * level} 34 0${brows}`} />
    </svg>
  );
}
