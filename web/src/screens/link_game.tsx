// The screen of a game that two friends play by sending links back and forth. Each link holds the
// whole game. The browser remembers the latest moves that it has seen, and which side it plays.

import { useEffect, useState } from "react";
import { call, useCall } from "../api/client";
import { useOverview } from "../api/overview";
import type { Card, Link, Side } from "../api/shapes";
import { NameQuestion } from "../game/names";
import { PlayerCards } from "../game/players";
import {
  cardOf,
  isByLink,
  type RemoteGame,
  remoteGames,
  updateRemoteGame,
} from "../game/remote_games";
import { ResultButtons, Status } from "../game/status";
import { addressOf, go, parseAddress, updateRoute, useRoute } from "../routing";
import { fullAddress } from "../sharing";
import { Button } from "../ui/controls";
import { BoardScreen, Failure, Welcome } from "../ui/layouts";
import { LinkBox } from "../ui/share";
import { showRefusal, showToast } from "../ui/toast";
import { isSameName, otherSide } from "../words";

interface Place {
  /** The link from before the user's move, which lets them choose another move. */
  before?: Link;
}

/**
 * Starts a game in which the user plays the side `you`. A random `id` tells the game's links from
 * those of other games.
 */
export function startByLink(fields: Record<string, string | undefined>, you: Side = "first"): void {
  const id = crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36);
  go(addressOf("turn", { moves: "" }, { ...fields, id }), { you });
}

/** The id goes last, so that a name which ends in a full stop is never at the end of the link. */
function addressOfTurn({ link }: Card, id?: string): string {
  return addressOf("turn", link, { id });
}

/**
 * Finds the remembered game that a link belongs to. Links from release 3 have no id, so they are
 * matched by the first player, the board size and the opening moves.
 */
function knownGameOf(link: Link): RemoteGame | undefined {
  return remoteGames.value.filter(isByLink).find(({ address, id }) => {
    const known = parseAddress(address).link;
    const sharesMoves = known.moves.startsWith(link.moves) || link.moves.startsWith(known.moves);
    const isAlike = sharesMoves && known.first === link.first && known.size === link.size;
    return id === link.id && (id !== undefined || isAlike);
  });
}

const moverAfter = (moves: string): Side => (moves.length % 2 === 0 ? "first" : "second");

/**
 * Returns the opened link or the remembered one, whichever is further on in the game. If the friend
 * has changed their last move, the opened link wins.
 */
function latestOf(link: Link, known?: RemoteGame): Link {
  const own = known && parseAddress(known.address).link;
  if (!own) return link;
  const isAnotherChoice = own.moves.length === link.moves.length && own.moves !== link.moves;
  return link.moves.length > own.moves.length ||
    (isAnotherChoice && moverAfter(link.moves) === known.you)
    ? { ...link, [known.you]: link[known.you] ?? own[known.you] ?? "" }
    : own;
}

function LinkGame({ link, you }: { link: Link; you: Side }) {
  const { place } = useRoute<Place>();
  // A finished game is saved only when it is first seen, so that opening its link again does not
  // bring back a game that was deleted.
  const [saves, setSaves] = useState<"ifKept" | "always" | undefined>(() =>
    knownGameOf(link)?.card.link.moves === link.moves ? undefined : "ifKept",
  );
  const { reply, latest: card, error } = useCall("turn", { link, saves });

  function show(next: Card, before?: Link): void {
    const address = addressOfTurn(next, link.id);
    const game = { address, id: link.id, you, card: cardOf(next) };
    updateRemoteGame(knownGameOf(link)?.address ?? address, game);
    updateRoute({ address, place: { before } });
  }
  // biome-ignore lint/correctness/useExhaustiveDependencies: Each reply must be remembered only once.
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

export function LinkGameScreen() {
  const { link: opened, place } = useRoute<{ you?: Side }>();
  const { name } = useOverview().settings;
  const known = knownGameOf(opened);
  const link = latestOf(opened, known);
  const mover = moverAfter(link.moves);
  // A browser that has not seen this game may still recognise the user by the name in its settings.
  const isOwnLink = isSameName(name, link[otherSide(mover)]) && !isSameName(name, link[mover]);
  const you = known?.you ?? place?.you ?? (isOwnLink ? otherSide(mover) : mover);
  const isNamed = isSameName(name, link.first) || isSameName(name, link.second);
  const mustAskSide = !known && !place?.you && !isNamed && link.id && link.first && link.second;
  const [given, setGiven] = useState<string>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: The toast is only for the link that the screen was opened with.
  useEffect(() => {
    if (link.moves !== opened.moves)
      showToast("That link is an old one. This is the game as it stands.");
    else if (known && !link.moves.startsWith(known.card.link.moves))
      showToast("This link has other moves than the game had when you last saw it.");
  }, []);
  if (mustAskSide) {
    return (
      <Welcome words="This browser has not seen this game by link. Which player are you?">
        {[mover, otherSide(mover)].map((side) => (
          <Button key={side} onClick={() => updateRoute({ place: { you: side } })}>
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
    // The player to move has no name yet, so this may be the sender's own link in another browser.
    const mayBeSender = link.moves !== "" && you === mover;
    const continueAsSender = () => {
      setGiven("");
      updateRoute({ place: { you: otherSide(mover) } });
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
  // The fields are sorted, so that a game makes the same request however its link was written.
  const named = Object.entries({ ...link, [you]: own }).filter(([, value]) => value !== "");
  return <LinkGame link={{ moves: "", ...Object.fromEntries(named.sort()) }} you={you} />;
}
