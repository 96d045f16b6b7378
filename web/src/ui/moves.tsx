import { memo, useEffect, useRef } from "react";
import type { Colour, Players } from "../api/shapes";
import { useKeys } from "../keys";
import { IconButton } from "./controls";

interface Props {
  /** Such as "4453". */
  moves: string;
  players: Players;
  /** How many of them are on the board. */
  shown: number;
  onShow(count: number): void;
}

const Move = memo(
  (move: {
    number: number;
    column: string;
    colour: Colour;
    isShown: boolean;
    onShow(count: number): void;
  }) => (
    <li>
      <button
        type="button"
        aria-label={`Move ${move.number}, column ${move.column}`}
        aria-current={move.isShown}
        // The arrow keys go through the moves, so Tab stops at one of them only.
        tabIndex={move.isShown || move.number === 1 ? 0 : -1}
        onClick={() => move.onShow(move.number)}
      >
        <small data-number={move.number} />
        <span className={move.colour}>{move.column}</span>
      </button>
    </li>
  ),
);

/** The moves of a game, to step through: a strip on a phone, and a table on a desktop. */
export function Moves({ moves, players, shown, onShow }: Props) {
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
    // It waits for a frame, so that measuring the list does not hold up a falling disc.
    const timer = setTimeout(() => {
      list.current?.children[Math.max(shown - 1, 0)]?.scrollIntoView({
        block: "nearest",
        inline: "nearest",
      });
    }, 40);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <section className={moves ? "moves" : "moves none"} aria-label="Moves">
      <h2>Moves</h2>
      <IconButton
        icon="back"
        label="Earlier move"
        isOff={!earlier}
        onClick={earlier || undefined}
      />
      {moves ? (
        <ol ref={list}>
          {[...moves].map((column, place) => (
            <Move
              key={place}
              number={place + 1}
              column={column}
              colour={players[place % 2 === 0 ? "first" : "second"].colour}
              isShown={place + 1 === shown}
              onShow={onShow}
            />
          ))}
        </ol>
      ) : (
        <p>No moves yet</p>
      )}
      <IconButton icon="forward" label="Later move" isOff={!later} onClick={later || undefined} />
    </section>
  );
}
