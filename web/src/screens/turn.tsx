// One turn of a game that two friends send back and forth. The link is the whole game, and this
// browser remembers how far the game has come and which player it is.

import { useEffect, useState } from "react";
import { call, useCall } from "../api/client";
import { useOverview } from "../api/overview";
import type { Card, Link, Side } from "../api/shapes";
import { cardOf, type GameApart, gamesApart, isByLink, noteApart } from "../game/apart";
import { NameQuestion } from "../game/names";
import { PlayerCards } from "../game/players";
import { ResultButtons, Status } from "../game/status";
import { addressOf, go, parseAddress, stay, useRoute } from "../routing";
import { fullAddress } from "../sharing";
import { Button } from "../ui/controls";
import { BoardScreen, Failure, Welcome } from "../ui/frames";
import { LinkBox } from "../ui/share";
import { showRefusal, showToast } from "../ui/toast";
import { isSameName, otherSide } from "../words";

interface Place {
  /** Once this player has moved: the link that they were sent. */
  before?: Link;
}

/** Starts a game in which this player has that side. Its `id` tells its links from all others. */
export function startByLink(fields: Record<string, string | undefined>, you: Side = "first"): void {
  const id = crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36);
  go(addressOf("turn", { moves: "" }, { ...fields, id }), { you });
}

/** The id comes last, so that no name can lose a full stop of its own at the link's end. */
function addressOfTurn({ link }: Card, id?: string): string {
  return addressOf("turn", link, { id });
}

/** Release 3's links have no id. Their game has the same starter, and the same first moves. */
function knownGameOf(link: Link): GameApart | undefined {
  return gamesApart.value.filter(isByLink).find(({ address, id }) => {
    const known = parseAddress(address).link;
    const isOnTheWay = known.moves.startsWith(link.moves) || link.moves.startsWith(known.moves);
    const isAlike = isOnTheWay && known.first === link.first && known.size === link.size;
    return id === link.id && (id !== undefined || isAlike);
  });
}

const moverAfter = (moves: string): Side => (moves.length % 2 === 0 ? "first" : "second");

/** The link as far as the game has come. A friend who has chosen another move is believed. */
function latestOf(link: Link, known?: GameApart): Link {
  const own = known && parseAddress(known.address).link;
  if (!own) return link;
  const isAnotherChoice = own.moves.length === link.moves.length && own.moves !== link.moves;
  return link.moves.length > own.moves.length ||
    (isAnotherChoice && moverAfter(link.moves) === known.you)
    ? { ...link, [known.you]: link[known.you] ?? own[known.you] ?? "" }
    : own;
}

function Turn({ link, you }: { link: Link; you: Side }) {
  const { place } = useRoute<Place>();
  // A finished game is saved when it is first seen, but a later look must not bring back a deleted one.
  const [saves, setSaves] = useState<"ifKept" | "always" | undefined>(() =>
    knownGameOf(link)?.card.link.moves === link.moves ? undefined : "ifKept",
  );
  const { reply, latest: card, error } = useCall("turn", { link, saves });

  function show(next: Card, before?: Link): void {
    const address = addressOfTurn(next, link.id);
    const game = { address, id: link.id, you, card: cardOf(next) };
    noteApart(knownGameOf(link)?.address ?? address, game);
    stay({ address, place: { before } });
  }
  // biome-ignore lint/correctness/useExhaustiveDependencies: Each reply is noted once.
  useEffect(() => reply && show(reply, place?.before), [reply]);
  if (error) return <Failure title="That link can't be opened" reason={error} />;
  if (!card)
    return (
      <BoardScreen title="A game by link" className="game" above={<div className="players" />} />
    );

  const before = place?.before;
  const isOver = card.ending !== "unfinished";
  const isToSend = moverAfter(card.board.moves) !== you;
  const play = (request: { link: Link; column?: number }, from?: Link) =>
    call("turn", request).then((next) => show(next, from), showRefusal);
  const { first, second, size } = link;
  const again = () =>
    startByLink(
      { first: second, second: first, size, starts: link.starts ? undefined : "yellow" },
      otherSide(you),
    );
  const notes = [
    card.isSaved && !isToSend && "The game is saved.",
    !isToSend && !isOver && "Drop a disc, and you get a link to send.",
    isToSend && !isOver && "They move, and send a link back.",
    isToSend && isOver && "Send your friend this link.",
  ];
  const task = isToSend ? "Send your friend this link" : "Your move";
  return (
    <BoardScreen
      title="A game by link"
      className={isOver ? "game over" : "game"}
      above={<PlayerCards card={card} you={you} />}
      board={{
        board: card.board,
        players: card.players,
        onColumn: isToSend || !reply ? undefined : (column) => play({ link, column }, link),
      }}
      actions={
        isOver ? (
          <ResultButtons card={card} you={you} onAgain={again} />
        ) : (
          <div className="buttons">
            {before && (
              <Button className="quiet-button" icon="undo" onClick={() => play({ link: before })}>
                Choose another move
              </Button>
            )}
          </div>
        )
      }
    >
      <Status
        card={card}
        you={you}
        headline={isOver ? undefined : task}
        note={notes.filter(Boolean).join(" ")}
        problem={card.problem}
      >
        {isOver && !card.isSaved && (
          <Button className="quiet-button" onClick={() => setSaves("always")}>
            Save this game
          </Button>
        )}
      </Status>
      {isToSend && <LinkBox url={fullAddress(addressOfTurn(card, link.id))} />}
    </BoardScreen>
  );
}

export function TurnScreen() {
  const { link: opened, place } = useRoute<{ you?: Side }>();
  const { name } = useOverview().settings;
  const known = knownGameOf(opened);
  const link = latestOf(opened, known);
  const mover = moverAfter(link.moves);
  // A browser that has not seen the game may still know its player's name.
  const isOwnLink = isSameName(name, link[otherSide(mover)]) && !isSameName(name, link[mover]);
  const you = known?.you ?? place?.you ?? (isOwnLink ? otherSide(mover) : mover);
  const isNamed = isSameName(name, link.first) || isSameName(name, link.second);
  const isStranger = !known && !place?.you && !isNamed && link.id && link.first && link.second;
  const [given, setGiven] = useState<string>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: It tells of the link that was opened.
  useEffect(() => {
    if (link.moves !== opened.moves)
      showToast("That link is an old one. This is the game as it stands.");
    else if (known && !link.moves.startsWith(known.card.link.moves))
      showToast("This link has other moves than the game had when you last saw it.");
  }, []);
  if (isStranger) {
    return (
      <Welcome words="This browser has not seen this game by link. Which player are you?">
        {[mover, otherSide(mover)].map((side) => (
          <Button key={side} onClick={() => stay({ place: { you: side } })}>
            <span>
              I am <bdi>{link[side]}</bdi>
            </span>
          </Button>
        ))}
      </Welcome>
    );
  }
  const own = link[you] || given || (known ? "" : name);
  if (!own && !known && given === undefined) {
    const friend = link[otherSide(you)];
    // The link has no name for the player to move, so it may be the sender's own, in another browser.
    const mayBeSender = link.moves !== "" && you === mover;
    const continueAsSender = () => {
      setGiven("");
      stay({ place: { you: otherSide(mover) } });
    };
    return (
      <NameQuestion
        words={`${friend ? `A game with ${friend}, by link.` : "A game by link."} You take turns, and send each other a link after each move.`}
        action="Play"
        friend={friend}
        onName={async (text) => {
          await call("turn", { link: { ...link, [you]: text } });
          setGiven(text);
        }}
      >
        {mayBeSender && (
          <Button className="quiet-button" onClick={continueAsSender}>
            This is my own link
          </Button>
        )}
      </NameQuestion>
    );
  }
  // One game must always be the same request, however its link was written.
  const named = Object.entries({ ...link, [you]: own }).filter(([, value]) => value !== "");
  return <Turn link={{ moves: "", ...Object.fromEntries(named.sort()) }} you={you} />;
}
