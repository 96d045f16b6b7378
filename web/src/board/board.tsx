// The board that is played on: discs that fall behind a frame, marks, and a button for each column.

import { type CSSProperties, memo, useLayoutEffect, useRef } from "react";
import type { Board, Cell, Colour, Players, Side, Verdict } from "../api/shapes";
import { useKeys } from "../keys";
import { playSound } from "../sound";
import { allCells, circlesAt, margin, numbersTo, outerSize, viewBoxOf } from "./geometry";
import { cellsInFocus, Marks, markInWords, RowOwners } from "./marks";
import { fall, timeToFall } from "./motion";
import { DiscFace } from "./picture";

export interface BoardProps {
  board: Board;
  players: Players;
  /** Without it, the board is only looked at. */
  onColumn?: (column: number) => void;
  /** Which columns take a tap. By default, those where a disc can land. */
  takes?: boolean[];
  /** The column that a hint names. */
  suggested?: number;
  /** Room is kept for them as soon as this is given, even if it is empty. */
  verdicts?: (Verdict | null)[];
  /** For words that speak of rows. */
  numbersRows?: boolean;
}

interface Piece {
  side: Side;
  cell: Cell;
  number?: number;
}

/** More new discs than this are a change of board, and just appear. */
const mostThatFall = 5;

function keyOf({ side, cell }: Piece): string {
  return `${side} ${cell}`;
}

function placeOf([column, row]: Cell): CSSProperties {
  return { "--column": column, "--row": row } as CSSProperties;
}

const Frame = memo(({ columns, rows }: { columns: number; rows: number }) => {
  const size = { columns, rows };
  const [width, height] = outerSize(size);
  const holes = circlesAt(allCells(size), size, 41);
  return (
    <svg className="frame" viewBox={viewBoxOf(size)} aria-hidden="true">
      <path
        d={`M${-margin - 2} ${-margin - 2}h${width + 4}v${height + 4}h${-width - 4}z${holes}`}
        fillRule="evenodd"
      />
      <path d={holes} className="rims" />
    </svg>
  );
});

const Disc = memo((disc: { column: number; row: number; colour: Colour; isDim: boolean }) => (
  <div className={disc.isDim ? "disc dim" : "disc"} style={placeOf([disc.column, disc.row])}>
    <DiscFace colour={disc.colour} />
  </div>
));

/** Sets the new discs falling, one after another, and has the marks wait for them. */
function useFalling(pieces: Piece[], rows: number) {
  const element = useRef<HTMLDivElement>(null);
  const shown = useRef<Set<string>>();
  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = new Set(pieces.map(keyOf));
    const fresh = before ? pieces.filter((piece) => !before.has(keyOf(piece))) : [];
    if (fresh.length === 0 || fresh.length > mostThatFall) return;
    const discs = element.current?.querySelectorAll(".disc");
    let delay = 0;
    for (const piece of fresh) {
      const disc = discs?.[pieces.indexOf(piece)];
      const cells = rows - piece.cell[1] + 1.2;
      if (disc) fall(disc, cells, delay);
      delay += timeToFall(cells);
      if (!piece.number) playSound("drop", delay);
    }
    if (delay > 0) {
      const hidden = [
        { opacity: 0 },
        { opacity: 0, offset: delay / (delay + 200) },
        { opacity: 1 },
      ];
      element.current?.querySelector(".marks")?.animate(hidden, delay + 200);
    }
  });
  return element;
}

function columnInWords(
  { board, players, suggested, verdicts }: BoardProps,
  column: number,
): string {
  const names = board.discs
    .filter(({ cell }) => cell[0] === column)
    .map(({ side }) => players[side].name);
  const discs = names.length === 0 ? "empty" : `from the bottom: ${names.join(", ")}`;
  const marks = board.marks.map((mark) => markInWords(mark, column, players)).join("");
  const verdict = verdicts?.[column - 1];
  return `Column ${column}, ${discs}${marks}${verdict ? `; ${verdict.words}` : ""}${suggested === column ? "; the hint" : ""}`;
}

function VerdictLabel({ verdict }: { verdict?: Verdict | null }) {
  if (!verdict) return <span className="verdict" />;
  const word = { win: "Win", draw: "Draw", loss: "Loss", unknown: "?" }[verdict.kind];
  return (
    <span className={`verdict ${verdict.kind} ${verdict.isBest ? "best" : ""}`}>
      {word}
      {verdict.moves > 0 && <small>{`${verdict.isExact ? "in" : "≤"} ${verdict.moves}`}</small>}
    </span>
  );
}

export function GameBoard(props: BoardProps) {
  const { board, players, onColumn, suggested, verdicts } = props;
  const toCome = board.marks.filter(({ kind }) => kind === "disc");
  const pieces: Piece[] = [
    ...board.discs,
    ...toCome.map(({ side, cells, number }) => ({ side, cell: cells[0] as Cell, number })),
  ];
  const element = useFalling(pieces, board.rows);
  const inFocus = cellsInFocus(board);
  const columns = numbersTo(board.columns);
  const takes = (column: number) =>
    onColumn !== undefined && (props.takes?.[column - 1] ?? Boolean(board.landings[column - 1]));
  useKeys(
    Object.fromEntries(
      columns.map((column) => [column, takes(column) && (() => onColumn?.(column))]),
    ),
  );
  const shape = { "--columns": board.columns, "--rows": board.rows } as CSSProperties;
  return (
    <div className={verdicts ? "board with-verdicts" : "board"} style={shape} ref={element}>
      <div className="table">
        <div className="cells">
          {pieces.map((piece) => (
            <Disc
              key={keyOf(piece)}
              column={piece.cell[0]}
              row={piece.cell[1]}
              colour={players[piece.side].colour}
              isDim={inFocus.size > 0 && !inFocus.has(`${piece.cell}`)}
            />
          ))}
        </div>
        <Frame columns={board.columns} rows={board.rows} />
        <svg className="marks" viewBox={viewBoxOf(board)} aria-hidden="true">
          {board.showsRowOwners && <RowOwners board={board} players={players} />}
          <Marks board={board} players={players} />
        </svg>
        <fieldset className="cells columns" aria-label="Board">
          {columns.map((column) => {
            const row = takes(column) && !props.takes && board.landings[column - 1];
            return (
              <button
                key={column}
                type="button"
                className={suggested === column ? "suggested" : undefined}
                aria-label={columnInWords(props, column)}
                aria-disabled={!takes(column)}
                onClick={() => takes(column) && onColumn?.(column)}
              >
                {row && board.turn ? (
                  <span className="aim" style={placeOf([1, row])}>
                    <DiscFace colour={players[board.turn].colour} />
                  </span>
                ) : null}
              </button>
            );
          })}
        </fieldset>
      </div>
      {props.numbersRows && (
        <div className="row-numbers" aria-hidden="true">
          {numbersTo(board.rows).map((row) => (
            <span key={row}>{row}</span>
          ))}
        </div>
      )}
      <div className="labels" aria-hidden="true">
        {columns.map((column) => (
          <div key={column}>
            <b className={suggested === column ? "suggested" : undefined}>{column}</b>
            {verdicts && <VerdictLabel verdict={verdicts[column - 1]} />}
          </div>
        ))}
      </div>
    </div>
  );
}
