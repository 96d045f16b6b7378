// The marks that are drawn over the discs, and their descriptions for a screen reader.

import type { ReactNode } from "react";
import type { Board, Cell, Mark, Players } from "../api/shapes";
import {
  centreOf,
  circlesAt,
  diamondsAt,
  fills,
  holeColour,
  numbersTo,
  symbolColours,
} from "./geometry";

interface Props {
  board: Board;
  players: Players;
}

const lineKinds = ["threat", "line", "four"];

/** Returns the cells that the marks highlight. Other discs are dimmed, unless the set is empty. */
export function cellsInFocus({ marks, isFaint }: Board): Set<string> {
  const hasFocus = !isFaint && marks.some(({ kind }) => lineKinds.includes(kind));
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
    disc: `disc ${number} to come, ${name}'s`,
    claim: `falls to ${name}`,
    threat: `${name} would make four here`,
    line: "in the marked line",
    four: "in the winning four",
    "crossed-out": "crossed out",
    latest: "just played",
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
  const futureDiscs = board.marks.filter(({ kind }) => kind === "disc");
  // With at most two future discs the order is obvious, so they get rings instead of numbers.
  if (mark.kind === "latest" || (mark.kind === "disc" && futureDiscs.length <= 2)) {
    return <path d={circlesAt([cell], board, 44)} stroke="#fff" strokeWidth="6" />;
  }
  if (mark.kind === "disc") {
    // The disc itself is drawn behind the frame. Only its number is drawn here, above any line.
    return (
      <At cell={cell} board={board}>
        <circle r="28" fill={colour === "blue" ? symbolColours.blue : "#fff3cf"} />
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
  if (mark.kind === "crossed-out") {
    return (
      <At cell={cell} board={board}>
        <path d="M-22-22l44 44m0-44-44 44" stroke="#ff7480" strokeWidth="10" />
      </At>
    );
  }
  if (mark.kind === "line") {
    const threats = board.marks.flatMap((other) => (other.cell ? [other.cell] : []));
    const taken = [
      ...board.discs.map((disc) => disc.cell),
      ...futureDiscs.map(({ cells }) => cells[0]),
      ...threats,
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
    // If both sides threaten the same cell, the second mark's ring is drawn inside the first's.
    const isInnerRing =
      board.marks.find((other) => `${other.cell}` === `${cell}`)?.side !== mark.side;
    return (
      <At cell={cell} board={board}>
        <circle
          r={isInnerRing ? 27 : 38}
          fill={holeColour}
          stroke={fills[colour]}
          strokeWidth="7"
          strokeDasharray="13 10.9"
          strokeLinecap="butt"
        />
        <text y="15" fill={fills[colour]}>
          4
        </text>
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
  // The marks for the played move and the better move are drawn last, so that they are on top.
  const isJudgement = ({ kind }: Mark) => Number(kind === "played" || kind === "better");
  const marks = [...new Map(board.marks.map((mark) => [keyOf(mark), mark]))].sort(
    ([, one], [, other]) => isJudgement(one) - isJudgement(other),
  );
  return (
    <g className={board.isFaint ? "faint" : undefined}>
      {marks
        .filter(([, { kind }]) => lineKinds.includes(kind))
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
    </g>
  );
}

/**
 * Outlines the odd rows in the first player's colour, and the even rows in the second's. A
 * translucent fill would not do, because yellow over the dark blue frame looks grey.
 */
export function RowOwners({ board, players }: Props) {
  return numbersTo(board.rows).map((row) => (
    <rect
      key={row}
      x="3"
      y={100 * (board.rows - row) + 4}
      width={100 * board.columns - 6}
      height="92"
      rx="46"
      stroke={fills[players[row % 2 === 1 ? "first" : "second"].colour]}
      strokeWidth="3.5"
      opacity="0.9"
    />
  ));
}
