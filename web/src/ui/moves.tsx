import { memo, useEffect, useRef, useState } from "react";
import type { Board, Colour, Players } from "../api/shapes";
import { useKeys } from "../keys";
import { IconButton } from "./controls";

interface Props {
  /** The columns that were played, such as "4453". */
  moves: string;
  players: Players;
  /** The number of moves that are shown on the board. */
  shown: number;
  /** The numbers of the moves that are mistakes. Choosing one shows the position before it. */
  mistakes?: number[];
  onShow(count: number): void;
}

interface MoveProps {
  number: number;
  column: string;
  colour: Colour;
  isShown: boolean;
  isMistake: boolean;
  onShow(count: number): void;
}

const Move = memo(({ number, column, colour, isShown, isMistake, onShow }: MoveProps) => (
  <li className={isMistake ? "mistake" : undefined}>
    <button
      type="button"
      aria-label={`Move ${number}, column ${column}${isMistake ? ", a mistake" : ""}`}
      aria-current={isShown}
      // The arrow keys step through the moves, so Tab stops only at the first and the current move.
      tabIndex={isShown || number === 1 ? 0 : -1}
      onClick={() => onShow(isMistake ? number - 1 : number)}
    >
      <small data-number={number} />
      <span className={colour}>{column}</span>
    </button>
  </li>
));

/**
 * The list of a game's moves, for stepping through them. It is a strip on a phone and a table on a
 * desktop.
 */
export function Moves({ moves, players, shown, mistakes = [], onShow }: Props) {
  const current = mistakes.includes(shown + 1) ? shown + 1 : shown;
  const list = useRef<HTMLOListElement>(null);
  const earlier = shown > 0 && (() => onShow(shown - 1));
  const later = shown < moves.length && (() => onShow(shown + 1));
  useKeys({
    ArrowLeft: earlier,
    ArrowRight: later,
    Home: () => onShow(0),
    End: () => onShow(moves.length),
  });
  useEffect(() => {
    function showCurrentMove(): void {
      list.current?.children[Math.max(shown - 1, 0)]?.scrollIntoView({
        block: "nearest",
        inline: "nearest",
      });
    }
    // Scrolling is delayed, so that measuring the list does not hold up a falling disc.
    const timer = setTimeout(showCurrentMove, 40);
    // Turning a phone changes how many moves fit.
    addEventListener("resize", showCurrentMove);
    return () => {
      clearTimeout(timer);
      removeEventListener("resize", showCurrentMove);
    };
  }, [shown]);
  return (
    <section className={moves ? "moves" : "moves none"} aria-label="Moves">
      <h2>Moves</h2>
      <div className="names" aria-hidden="true">
        <bdi>{players.first.name}</bdi>
        <bdi>{players.second.name}</bdi>
      </div>
      {moves ? (
        <ol ref={list}>
          {[...moves].map((column, index) => (
            <Move
              key={index}
              number={index + 1}
              column={column}
              colour={players[index % 2 === 0 ? "first" : "second"].colour}
              isShown={index + 1 === current}
              isMistake={mistakes.includes(index + 1)}
              onShow={onShow}
            />
          ))}
        </ol>
      ) : (
        <p>No moves yet</p>
      )}
      <IconButton
        icon="back"
        label="Earlier move"
        isDisabled={!earlier}
        onClick={earlier || undefined}
      />
      <IconButton
        icon="forward"
        label="Later move"
        isDisabled={!later}
        onClick={later || undefined}
      />
    </section>
  );
}

/**
 * Lets a player look at the earlier positions of a game in progress. `shown` is the number of moves
 * to draw. The present position comes back whenever `version` changes.
 */
export function useShownMoves({ discs }: Board, version: string) {
  const [chosen, show] = useState<number>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: A new move must bring the present position back.
  useEffect(() => show(undefined), [version]);
  const shown = Math.min(chosen ?? discs.length, discs.length);
  return { shown, isPast: shown < discs.length, show };
}
