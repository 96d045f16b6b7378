// The analysis screen. The user moves for both sides, and sees each column's verdict and the
// variations that they have tried.

import { useRef, useState } from "react";
import { call, useCall } from "../api/client";
import type { Link } from "../api/shapes";
import { startGame } from "../game/current";
import { addressOf, go, linkAt, parseAddress, route, updateRoute, useRoute } from "../routing";
import { Button, Spinner } from "../ui/controls";
import { BoardScreen, Failure, StepCard } from "../ui/layouts";
import { Moves } from "../ui/moves";
import { ShareSheet } from "../ui/share";
import { Menu } from "../ui/sheet";
import { showRefusal } from "../ui/toast";
import { usePasting } from "./paste";

/**
 * The variations that have been tried, each as its moves. The board shows a position from
 * `lines[current]`.
 */
export interface Lines {
  lines: string[];
  current: number;
}

/**
 * Selects a variation that contains these moves. If there is none, it extends the current variation
 * or starts a new one.
 */
function withPosition({ lines, current }: Lines, moves: string): Lines {
  if (lines[current]?.startsWith(moves)) return { lines, current };
  const other = lines.findIndex((line) => line.startsWith(moves));
  if (other >= 0) return { lines, current: other };
  const index = moves.startsWith(lines[current] ?? "") ? current : lines.length;
  return { lines: [...lines.slice(0, index), moves, ...lines.slice(index + 1)], current: index };
}

function lineLabel(line: string, main: string): string {
  const fork = [...line].findIndex((column, index) => column !== main[index]);
  return line === main || fork < 0 ? "Main line" : `Column ${line[fork]} on move ${fork + 1}`;
}

export function AnalysisScreen() {
  const { link, place } = useRoute<Lines>();
  const { moves } = link;
  const position = useCall("position", { link });
  const analysis = useCall("analysis", position.reply?.board.turn ? { link } : undefined);
  const [sheet, setSheet] = useState<"menu" | "share">();
  const queue = useRef(Promise.resolve());
  const open = (next: Link) => go(addressOf("pos", next));
  const pasting = usePasting(link.size ?? "7x6", open);
  const card = position.latest;
  if (position.error)
    return <Failure title="That position can't be opened" reason={position.error} />;
  if (!card) return <BoardScreen title="Analyse" className="analysis" />;

  const shown = card.board.moves;
  const tried = withPosition(place ?? { lines: [shown], current: 0 }, shown);
  const line = tried.lines[tried.current] ?? "";
  const show = (next: string, lines = tried) =>
    updateRoute({
      address: addressOf("pos", linkAt(link, next)),
      place: withPosition(lines, next),
    });
  /** Moves are queued, so that quick taps are played in order. An illegal move is skipped. */
  function play(column: number): void {
    const { screenId } = route.value;
    queue.current = queue.current.then(async () => {
      const { address, place: lines } = route.value;
      const now = parseAddress(address).subject;
      // The address may hold the moves in any notation, so the program's digits are used if known.
      const next = linkAt(link, (now === moves && position.reply ? shown : now) + column);
      const isLegal = await call("position", { link: next }).catch(() => false);
      if (isLegal && route.value.screenId === screenId)
        show(next.moves, lines as Lines | undefined);
    });
  }
  const best = analysis.reply?.step.column;
  const isOver = card.board.turn === null;
  return (
    <BoardScreen
      title="Analyse"
      className="analysis"
      tools={
        <>
          <Button className="chip" icon="paste" onClick={pasting.ask}>
            Paste
          </Button>
          <Button className="chip" icon="edit" onClick={() => go(addressOf("set-up", link))}>
            Set up
          </Button>
        </>
      }
      board={{
        board: card.step.board,
        players: card.players,
        onColumn: play,
        verdicts: analysis.reply?.verdicts ?? [],
      }}
      actions={
        <div className="toolbar">
          <Button
            className="tool"
            icon="star"
            data-repeats
            isDisabled={!best}
            onClick={() => play(best ?? 0)}
          >
            Best move
          </Button>
          <Button
            className="tool"
            icon="why"
            isDisabled={isOver}
            onClick={() => go(addressOf("why", link))}
          >
            Why?
          </Button>
          <Button className="tool" icon="more" onClick={() => setSheet("menu")}>
            More
          </Button>
        </div>
      }
    >
      <StepCard
        step={{
          heading: card.step.heading,
          text: analysis.reply?.step.text ?? analysis.error ?? "",
        }}
      >
        {!isOver && !analysis.reply && !analysis.error && <Spinner>Thinking…</Spinner>}
      </StepCard>
      {tried.lines.length > 1 && (
        <fieldset className="chips lines-tried" aria-label="Lines that you have tried">
          {tried.lines.map((each, number) => (
            <Button
              key={each}
              className="chip"
              aria-pressed={number === tried.current}
              onClick={() => show(each, { ...tried, current: number })}
            >
              {lineLabel(each, tried.lines[0] ?? "")}
            </Button>
          ))}
        </fieldset>
      )}
      <Moves
        moves={line}
        players={card.players}
        shown={position.reply ? shown.length : moves.length}
        onShow={(count) => show(line.slice(0, count))}
      />
      {pasting.sheet}
      {sheet === "share" && <ShareSheet card={card} onClose={() => setSheet(undefined)} />}
      {sheet === "menu" && (
        <Menu
          title="This position"
          onClose={() => setSheet(undefined)}
          items={[
            !isOver && {
              icon: "play",
              label: "Play on against the computer",
              run: () => startGame({ from: link }).catch(showRefusal),
            },
            shown !== "" && {
              icon: "learn",
              label: "Review these moves",
              run: () => go(addressOf("review", link)),
            },
            { icon: "link", label: "Share", run: () => setSheet("share") },
            { icon: "plus", label: "Start from an empty board", run: () => open({ moves: "" }) },
          ]}
        />
      )}
    </BoardScreen>
  );
}
