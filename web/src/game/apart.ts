// The games that this browser plays with someone elsewhere: in a room, or by sending links. The
// program knows nothing of them until they are over, so the page keeps this list itself.

import type { Card, Side } from "../api/shapes";
import { remembered } from "../store";

export interface GameApart {
  /** A room's code, or the address of the latest turn. */
  address: string;
  card: Card;
  you: Side;
  /** A room's id, or the field `id` of a game's links. */
  id?: string;
  /** How many of a room's finished games this device has had. */
  kept?: number;
  /** The friend has not come yet. */
  isInvitation?: boolean;
  /** It is no longer listed. */
  isLeft?: boolean;
}

/** The latest to change comes first. */
export const gamesApart = remembered<GameApart[]>("connect4-apart", []);

/** Copies only the fields of a Card, so that the rest of a reply is not stored. */
export function cardOf({ board, players, ending, winner, link }: Card): Card {
  return { board, players, ending, winner, link };
}

export function gameApartAt(address: string): GameApart | undefined {
  return gamesApart.value.find((game) => game.address === address);
}

export function isByLink({ address }: GameApart): boolean {
  return address.startsWith("turn=");
}

export function isOpen({ card, isLeft }: GameApart): boolean {
  return card.ending === "unfinished" && !isLeft;
}

/** A game that is not listed yet needs its card and its side. A new card lists a game again. */
export function noteApart(address: string, changed: Partial<GameApart>): void {
  const known = gameApartAt(address);
  if (!known && !changed.card) return;
  const game = {
    ...known,
    address,
    isLeft: known?.isLeft && !changed.card,
    ...changed,
  } as GameApart;
  let roomForEnded = 200;
  const others = gamesApart.value.filter(
    (one) => one !== known && (isOpen(one) || roomForEnded-- > 0),
  );
  gamesApart.set([game, ...others]);
}

export function forgetApart(address: string): void {
  gamesApart.set(gamesApart.value.filter((game) => game.address !== address));
}
