// What is drawn over the discs, and the same in words for a screen reader.

import type { ReactNode } from "react";
import type { Board, Cell, Mark, Players } from "../api/shapes";
import {
  centreOf,
  circlesAt,
  diamondsAt,
  engravings,
  fills,
  holeColour,
  numbersTo,
} from "./geometry";

interface Props {
  board: Board;
  players: Players;
}

const lineKinds = ["threat", "line", "four"];

/** The cells to which the marks draw the eye. With none, no disc is dimmed. */
export function cellsInFocus({ marks }: Board): Set<string> {
  const hasFocus = marks.some(({ kind }) => lineKinds.includes(kind) || kind === "discs");
  return new Set(hasFocus ? marks.flatMap(({ cells }) => cells.map(String)) : []);
}

export function markInWords(
  { kind, side, cell, cells, number }: Mark,
  column: number,
  players: Players,
) {
  const rows = (cell ? [cell] : cells).filter(([at]) => at === column).map(([, row]) => row);
  const { name } = players[side];
  const words = {
    disc: `disc ${number}, ${name}'s`,
    claim: `falls to ${name}`,
    threat: `${name} would make four here`,
    line: "in the marked line",
    four: "in the winning four",
    discs: "marked",
    played: "the move played",
    better: "a better move",
  }[kind];
  return rows.length > 0 ? `; row ${rows.join(", ")}: ${words}` : "";
}

function At({ cell, board, children }: { cell: Cell; board: Board; children: ReactNode }) {
  return <g transform={`translate(${centreOf(cell, board)})`}>{children}</g>;
}

function CellMark({ mark, board, players }: Props & { mark: Mark }) {
  const { colour } = players[mark.side];
  const cell = mark.cell ?? (mark.cells[0] as Cell);
  if (mark.kind === "disc") {
    // The disc itself falls behind the frame. Its number lies here, over any line through it.
    return (
      <At cell={cell} board={board}>
        <circle r="28" fill={colour === "blue" ? engravings.blue : "#fff3cf"} />
        <text y="14" fill={colour === "blue" ? "#fff" : "#3a2a00"}>
          {mark.number}
        </text>
      </At>
    );
  }
  if (mark.kind === "claim") {
    const outline = colour === "blue" ? circlesAt([cell], board, 17) : diamondsAt([cell], board);
    return <path d={outline} stroke={fills[colour]} strokeWidth="6" opacity="0.8" />;
  }
  if (mark.kind === "discs") {
    return <path d={circlesAt(mark.cells, board, 45)} stroke="#fff" strokeWidth="6" />;
  }
  if (mark.kind === "line") {
    const taken = [
      ...board.discs.map((disc) => disc.cell),
      ...board.marks.flatMap((other) =>
        other.kind === "line" ? [] : [other.cell ?? other.cells[0]],
      ),
    ];
    const empty = mark.cells.filter((each) => !taken.some((other) => `${other}` === `${each}`));
    return (
      <path
        d={circlesAt(empty, board, 16)}
        fill={holeColour}
        stroke={fills[colour]}
        strokeWidth="7"
      />
    );
  }
  if (mark.kind === "threat") {
    // A cell may be a threat of both sides, and then the second's ring lies inside the first's.
    const isInner = board.marks.find((other) => `${other.cell}` === `${cell}`)?.side !== mark.side;
    return (
      <At cell={cell} board={board}>
        <circle
          r={isInner ? 27 : 38}
          fill={holeColour}
          stroke={fills[colour]}
          strokeWidth="7"
          strokeDasharray="13 10.9"
          strokeLinecap="butt"
        />
        <path
          d="M0-19 5.6-7 18.5-5.5 9 3.5 11.4 16.3 0 10-11.4 16.3-9 3.5-18.5-5.5-5.6-7Z"
          fill={fills[colour]}
        />
      </At>
    );
  }
  if (mark.kind !== "played" && mark.kind !== "better") return null;
  const ink = mark.kind === "better" ? "#1fae63" : "#ef4553";
  return (
    <At cell={cell} board={board}>
      <circle r="45" stroke={ink} strokeWidth="8" />
      <circle cx="33" cy="-33" r="21" fill={ink} />
      <path
        d={mark.kind === "better" ? "M23-33l7 8 13-16" : "M25-41l16 16m0-16-16 16"}
        stroke="#fff"
        strokeWidth="6"
      />
    </At>
  );
}

export function Marks({ board, players }: Props) {
  const last = board.discs.at(-1);
  const keyOf = (mark: Mark) => `${mark.kind} ${mark.side} ${mark.cells} ${mark.cell}`;
  const marks = [...new Map(board.marks.map((mark) => [keyOf(mark), mark]))];
  return (
    <>
      {marks
        .filter(([, { kind, cells }]) => lineKinds.includes(kind) && cells.length > 1)
        .map(([key, { kind, cells }]) => (
          <polyline
            key={key}
            className={kind}
            pathLength="1"
            points={cells.map((cell) => centreOf(cell, board)).join(" ")}
          />
        ))}
      {marks.map(([key, mark]) => (
        <CellMark key={key} mark={mark} board={board} players={players} />
      ))}
      {last && marks.length === 0 && (
        <path d={circlesAt([last.cell], board, 44)} stroke="#fff" strokeWidth="5" />
      )}
    </>
  );
}

/** Odd rows take the first player's colour, and even rows the second's. */
export function RowOwners({ board, players }: Props) {
  return numbersTo(board.rows).map((row) => (
    <rect
      key={row}
      y={100 * (board.rows - row) + 3}
      width={100 * board.columns}
      height="94"
      rx="47"
      fill={fills[players[row % 2 === 1 ? "first" : "second"].colour]}
      opacity="0.16"
    />
  ));
}
