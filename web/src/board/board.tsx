// The interactive board: discs that fall behind a frame, marks, and a button for each column.

import { type CSSProperties, memo } from "react";
import type { Board, Cell, Colour, Players, Verdict } from "../api/shapes";
import { useKeys } from "../keys";
import { keyOf, type Piece, useFalling } from "./falling";
import { allCells, circlesAt, margin, numbersTo, outerSize, viewBoxOf } from "./geometry";
import { cellsInFocus, Marks, markInWords, RowOwners } from "./marks";
import { DiscFace } from "./picture";

export interface BoardProps {
  board: Board;
  players: Players;
  /** Called when the user picks a column. If it is absent, the board is read-only. */
  onColumn?: (column: number) => void;
  /** True if every tap is a valid move, so the disc can start to fall before `onColumn` runs. */
  dropsAtOnce?: boolean;
  /** Which columns can be tapped. The default is every column in which a disc can land. */
  enabledColumns?: boolean[];
  /** The column that a hint names. */
  suggested?: number;
  /** The verdict to show under each column. Even an empty array reserves the space for them. */
  verdicts?: (Verdict | null)[];
  /** True if the rows are numbered, which helps when the text beside the board mentions rows. */
  showsRowNumbers?: boolean;
}

function cellStyle([column, row]: Cell): CSSProperties {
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

const Disc = memo((disc: { column: number; row: number; colour: Colour; className: string }) => (
  <div className={`disc ${disc.className}`} style={cellStyle([disc.column, disc.row])}>
    <DiscFace colour={disc.colour} />
  </div>
));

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
  const futureDiscs = board.marks.filter(({ kind }) => kind === "disc");
  const pieces: Piece[] = [
    ...board.discs,
    ...futureDiscs.map(({ side, cells, number }) => ({ side, cell: cells[0] as Cell, number })),
  ];
  const { turn, landings } = board;
  if (props.dropsAtOnce && onColumn && turn && futureDiscs.length === 0) {
    pieces.push(
      ...landings.flatMap((row, index): Piece[] =>
        row ? [{ side: turn, cell: [index + 1, row], isPreloaded: true }] : [],
      ),
    );
  }
  const { element, tap } = useFalling(pieces, board.rows, onColumn);
  const inFocus = cellsInFocus(board);
  const classOf = ({ isPreloaded, cell }: Piece) => {
    if (isPreloaded) return "preloaded";
    return inFocus.size > 0 && !inFocus.has(`${cell}`) ? "dim" : "";
  };
  const columns = numbersTo(board.columns);
  const isEnabled = (column: number) =>
    onColumn !== undefined &&
    (props.enabledColumns?.[column - 1] ?? Boolean(board.landings[column - 1]));
  useKeys(
    Object.fromEntries(
      columns.map((column) => [column, isEnabled(column) && (() => onColumn?.(column))]),
    ),
  );
  const shape = { "--columns": board.columns, "--rows": board.rows } as CSSProperties;
  return (
    <div className={verdicts ? "board with-verdicts" : "board"} style={shape} ref={element}>
      <div className={board.marks.some(({ kind }) => kind === "four") ? "table won" : "table"}>
        <div className="cells">
          {pieces.map((piece) => (
            <Disc
              key={keyOf(piece)}
              column={piece.cell[0]}
              row={piece.cell[1]}
              colour={players[piece.side].colour}
              className={classOf(piece)}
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
            const row = isEnabled(column) && !props.enabledColumns && board.landings[column - 1];
            return (
              <button
                key={column}
                type="button"
                className={suggested === column ? "suggested" : undefined}
                aria-label={columnInWords(props, column)}
                aria-disabled={!isEnabled(column)}
                onClick={() => isEnabled(column) && tap(column)}
              >
                {row && board.turn ? (
                  <span className="aim" style={cellStyle([1, row])}>
                    <DiscFace colour={players[board.turn].colour} />
                  </span>
                ) : null}
              </button>
            );
          })}
        </fieldset>
      </div>
      {props.showsRowNumbers && (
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
