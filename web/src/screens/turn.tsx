// One turn of a game that two friends send back and forth. The link is all that there is of it.

import { useEffect, useState } from "react";
import { call, useCall } from "../api/client";
import type { Link } from "../api/shapes";
import { PlayerCards } from "../game/players";
import { Status } from "../game/status";
import { addressOf, go, stay, useRoute } from "../routing";
import { fullAddress } from "../sharing";
import { Button } from "../ui/controls";
import { BoardScreen, Failure } from "../ui/frames";
import { LinkBox } from "../ui/share";
import { showRefusal } from "../ui/toast";
import { otherSide } from "../words";

interface Place {
  /** Once this player has moved: the link that they were sent. */
  before?: Link;
}

export function TurnScreen() {
  const { subject, fields, place } = useRoute<Place>();
  const link = { ...fields, moves: subject };
  // A finished game is saved when its link is opened, but a reload must not bring back a deleted one.
  const [saves, setSaves] = useState<"ifKept" | "always" | undefined>(place ? undefined : "ifKept");
  const { reply, latest: card, error } = useCall("turn", { link, saves });
  useEffect(() => {
    if (reply && !place) stay({ place: {} });
  }, [reply, place]);
  if (error) return <Failure title="That link can't be opened" reason={error} />;
  if (!card)
    return (
      <BoardScreen title="A game by link" className="game" above={<div className="players" />} />
    );

  const before = place?.before;
  const hasMoved = before !== undefined;
  const isOver = card.ending !== "unfinished";
  const lastMover = card.board.discs.at(-1)?.side ?? "second";
  const you = hasMoved === (reply !== undefined) ? lastMover : otherSide(lastMover);
  const show = (next: Link, from?: Link) =>
    stay({ address: addressOf("turn", next), place: { before: from } });
  const drop = (column: number) =>
    call("turn", { link, column }).then((next) => show(next.link, link), showRefusal);
  const task = hasMoved ? "Send your friend this link" : "Your move";
  const notes = [
    card.isSaved && "The game is saved.",
    !hasMoved && !isOver && "Drop a disc, and you get a link to send.",
    hasMoved && !isOver && "They move, and send a link back.",
    hasMoved && isOver && "Send your friend this link, so that they see it.",
  ];
  return (
    <BoardScreen
      title="A game by link"
      className={isOver ? "game over" : "game"}
      above={<PlayerCards card={card} you={you} />}
      board={{
        board: card.board,
        players: card.players,
        onColumn: hasMoved || !reply ? undefined : drop,
      }}
      actions={
        <div className="buttons">
          {before && !isOver && (
            <Button className="quiet-button" icon="undo" onClick={() => show(before)}>
              Choose another move
            </Button>
          )}
          {isOver && !card.isSaved && (
            <Button onClick={() => setSaves("always")}>Save this game</Button>
          )}
          {isOver && (
            <Button onClick={() => go(addressOf("review", card.link, { you }))}>Review</Button>
          )}
        </div>
      }
    >
      <Status
        card={card}
        you={you}
        headline={isOver ? undefined : task}
        note={notes.filter(Boolean).join(" ")}
        problem={card.problem}
      />
      {hasMoved && <LinkBox url={fullAddress(addressOf("turn", link))} />}
    </BoardScreen>
  );
}
