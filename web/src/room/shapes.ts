// The types of a room's requests and replies. app/web/room_json.cpp writes the replies.

import type { Card, CardWithTally, SavedRecord, Side } from "../api/shapes";

export type Presence = "awaited" | "here" | "away" | "left";
export type Proposal = "undo" | "rematch";

/** A copy of a finished game, for a device to store. */
export interface Copy extends Card {
  /** A unique name, which identifies both the room and the game. */
  name: string;
  /** The index of the game among the room's games, from 0. */
  place: number;
  /** The side that the user played. It is absent for a watcher. */
  you?: Side;
  record: SavedRecord;
  /** The text of a saved-games file with this game. */
  file: string;
}

export interface ChatLine {
  at: number;
  from: "own" | "friend" | "news";
  isOwn: boolean;
  isAboutPresence: boolean;
  text: string;
}

export interface Room extends CardWithTally {
  /** The id distinguishes this room from an earlier room with the same code. */
  id: string;
  /** The room's version. Each command carries it, and is refused if the board has changed since. */
  seen: number;
  /** The version at which the board last changed. */
  changed: number;
  /** The index of the current game among the room's games, from 0. */
  place: number;
  inviter: Side;
  /** True if the room's server is the inviter's own program. */
  isHosted: boolean;
  presence: Record<Side, Presence>;
  you?: Side;
  allows: ("drop" | "undo" | "rematch" | "resign" | "claim")[];
  /** The friend's proposal that the user has yet to answer. */
  asks?: Proposal;
  chat: ChatLine[];
  /** The finished games that the page has not yet received, and the current game if it is over. */
  finished: Copy[];
  /**
   * The game as it would be saved if the guest claimed the win. It is sent in advance to a host's
   * guest, because the room disappears with the host.
   */
  ifClaimedAlone?: Copy;
}

export type Request =
  | { do: "open"; text?: string; size?: string }
  // "look" polls the room. `kept` is the number of finished games that this device already has.
  | { do: "look"; kept: number }
  | { do: "sit"; text?: string; side?: Side }
  | { do: "say"; text: string; number: number }
  | { do: "move" | "review"; number: number }
  | { do: "undo" | "again" | "yes" | "no" | "resign" | "claim" | "leave" };

/**
 * The reply to "open". Only the host's own page gets `links`, because `connect4 serve` does not
 * know its public address.
 */
export interface Opened {
  code: string;
  links?: { address: string; isOnLoopback: boolean }[];
}
