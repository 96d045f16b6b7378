// The screen for setting up a board disc by disc. The board is sent to the program as pasted text.

import { useCall } from "../api/client";
import type { Board, Colour, Disc, Players } from "../api/shapes";
import { numbersTo } from "../board/geometry";
import { DiscFace } from "../board/picture";
import { addressOf, go, updateRoute, useRoute } from "../routing";
import { Button, Choice } from "../ui/controls";
import { BoardScreen, Failure, StepCard } from "../ui/layouts";
import { showRefusal } from "../ui/toast";
import { usePasting } from "./paste";

interface Place {
  discs: Disc[];
  tool: Colour | "remove";
}

function asText({ columns, rows, discs }: Board, players: Players): string {
  const symbolAt = (column: number, row: number) => {
    const disc = discs.find(({ cell }) => cell[0] === column && cell[1] === row);
    return disc ? { blue: "🔵", yellow: "🟡" }[players[disc.side].colour] : "⚪";
  };
  const lines = numbersTo(rows).map((row) =>
    numbersTo(columns)
      .map((column) => symbolAt(column, row))
      .join(""),
  );
  return lines.reverse().join("\n");
}

export function SetUpScreen() {
  const { link, place } = useRoute<Place>();
  const { reply: start, error } = useCall("position", { link });
  const pasting = usePasting(link.size ?? "7x6", (read) => go(addressOf("pos", read)));
  if (error) return <Failure title="That position can't be opened" reason={error} />;
  if (!start) return <BoardScreen title="Set up a board" />;

  const { players } = start;
  const { discs, tool }: Place = place ?? { discs: start.board.discs, tool: "blue" };
  const change = (changed: Partial<Place>) => updateRoute({ place: { discs, tool, ...changed } });
  const side = players.first.colour === tool ? "first" : "second";
  const heights = numbersTo(start.board.columns).map(
    (column) => discs.filter(({ cell }) => cell[0] === column).length,
  );
  const landings = heights.map((height) => (height < start.board.rows ? height + 1 : 0));
  const board: Board = { ...start.board, discs, landings, marks: [], turn: side };
  function tap(column: number): void {
    const height = heights[column - 1] ?? 0;
    if (tool === "remove")
      change({ discs: discs.filter(({ cell }) => cell[0] !== column || cell[1] !== height) });
    else change({ discs: [...discs, { side, cell: [column, height + 1] }] });
  }
  const text =
    tool === "remove"
      ? "Tap a column to take its top disc out."
      : "Tap a column to drop a disc. Any order will do.";
  return (
    <BoardScreen
      title="Set up a board"
      parent="pos="
      taps="off"
      board={{
        board,
        players,
        onColumn: tap,
        enabledColumns: tool === "remove" ? heights.map(Boolean) : undefined,
      }}
      actions={
        <div className="buttons">
          <Button isDisabled={discs.length === 0} onClick={() => change({ discs: [] })}>
            Clear
          </Button>
          <Button
            className="button primary"
            onClick={() => pasting.read(asText(board, players)).catch(showRefusal)}
          >
            Analyse
          </Button>
        </div>
      }
    >
      <Choice<Place["tool"]>
        label="What a tap does"
        value={tool}
        onChange={(chosen) => change({ tool: chosen })}
        options={[
          [
            "blue",
            <>
              <DiscFace colour="blue" />
              Blue
            </>,
          ],
          [
            "yellow",
            <>
              <DiscFace colour="yellow" />
              Yellow
            </>,
          ],
          ["remove", "Remove"],
        ]}
      />
      <StepCard step={{ heading: "", text }} />
      {pasting.sheet}
    </BoardScreen>
  );
}
