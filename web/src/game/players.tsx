import type { Card, GameState, Side } from "../api/shapes";
import { ComputerFace, DiscFace } from "../board/picture";
import { countOf, sideAgainstComputer, sidesBlueFirst, wholeLevel } from "../words";

interface Props {
  card: Card;
  tally?: GameState["tally"];
  /** The side that the user plays, unless this device plays both sides or neither. */
  you?: Side;
  /** Returns the note to show under the name of a remote player, such as "Away". */
  noteOn?(side: Side): string;
  onName?(): void;
}

/** Shows a card for each player. Blue's card is always on the left, whoever moves first. */
export function PlayerCards({ card, tally, noteOn, onName, ...props }: Props) {
  const { players, board, winner, ending } = card;
  const you = props.you ?? sideAgainstComputer(players);
  return (
    <div className="players">
      {sidesBlueFirst(players).map((side) => {
        const player = players[side];
        const isToMove = ending === "unfinished" && board.turn === side;
        const canName = onName && !player.level && (!noteOn || side === you);
        const notes = [
          player.level && `Level ${wholeLevel(player.level)}`,
          side !== you && noteOn?.(side),
          winner === side && "Winner",
          canName && !player.isNamed && "Add name",
          side === you && player.isNamed && "You",
        ];
        const Element = canName ? "button" : "div";
        return (
          <Element
            key={side}
            type={canName ? "button" : undefined}
            className={`player ${player.colour} ${isToMove || winner === side ? "active" : ""}`}
            onClick={canName ? onName : undefined}
          >
            {player.level ? (
              <ComputerFace colour={player.colour} level={Number(player.level)} />
            ) : (
              <DiscFace colour={player.colour} />
            )}
            <span className="who">
              <bdi>{side === you && !player.isNamed ? "You" : player.name}</bdi>
              <small>{notes.find(Boolean)}</small>
            </span>
            {tally && (
              <b>
                <span aria-hidden="true">{tally[side]}</span>
                <span className="visually-hidden">, {countOf(tally[side], "win")}</span>
              </b>
            )}
          </Element>
        );
      })}
    </div>
  );
}
