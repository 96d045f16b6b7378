// The list of games that this browser plays with a remote friend, either in a room or by sending
// links. The program knows nothing of these games until they are over, so the page stores the list.

import type { Card, Side } from "../api/shapes";
import { persistentStore } from "../store";

export interface RemoteGame {
  /** The address that opens the game: a room's code, or the latest link of a game by link. */
  address: string;
  card: Card;
  you: Side;
  /** The room's id, or the `id` field in the links of a game by link. */
  id?: string;
  /** The number of the room's finished games that this device has already received. */
  kept?: number;
  /** True until the friend has joined the room. */
  isInvitation?: boolean;
  /** True if the user has left the game or taken it off the list. */
  isLeft?: boolean;
}

/** The most recently changed game comes first. The key and the fields are a stored format. */
export const remoteGames = persistentStore<RemoteGame[]>("connect4-apart", []);

/** Copies only the fields of a Card, so that the rest of a reply is not stored. */
export function cardOf({ board, players, ending, winner, link }: Card): Card {
  return { board, players, ending, winner, link };
}

export function remoteGameAt(address: string): RemoteGame | undefined {
  return remoteGames.value.find((game) => game.address === address);
}

export function isByLink({ address }: RemoteGame): boolean {
  return address.startsWith("turn=");
}

export function isOpen({ card, isLeft }: RemoteGame): boolean {
  return card.ending === "unfinished" && !isLeft;
}

/**
 * Updates a game and moves it to the front. To add a game, `changed` must have `card` and `you`. A
 * new `card` also puts a game that was left back on the list.
 */
export function updateRemoteGame(address: string, changed: Partial<RemoteGame>): void {
  const known = remoteGameAt(address);
  if (!known && !changed.card) return;
  const game = {
    ...known,
    address,
    isLeft: known?.isLeft && !changed.card,
    ...changed,
  } as RemoteGame;
  let closedGamesToKeep = 200;
  const others = remoteGames.value.filter(
    (one) => one !== known && (isOpen(one) || closedGamesToKeep-- > 0),
  );
  remoteGames.set([game, ...others]);
}

export function forgetRemoteGame(address: string): void {
  remoteGames.set(remoteGames.value.filter((game) => game.address !== address));
}
