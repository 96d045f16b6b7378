// What a room's replies are made of. app/web/room_json.cpp writes them.

import type { Card, SavedRecord, Side, Tallied } from "../api/shapes";

export type Presence = "awaited" | "here" | "away" | "left";
export type Proposal = "undo" | "rematch";

/** A finished game, as a device keeps it. */
export interface Copy extends Card {
  /** It names the room and the game. */
  name: string;
  /** The game's place in its room, from 0. */
  place: number;
  /** A watcher has no side. */
  you?: Side;
  record: SavedRecord;
  /** The game as a saved-games file. */
  file: string;
}

export interface ChatLine {
  at: number;
  from: "own" | "friend" | "news";
  isOwn: boolean;
  isAboutPresence: boolean;
  text: string;
}

export interface Room extends Tallied {
  /** It tells this room from an earlier one with the same code. */
  id: string;
  /** The room's version. A command names it, and is refused if the board has changed since. */
  seen: number;
  /** The version at which the board last changed. */
  changed: number;
  place: number;
  inviter: Side;
  /** The server is the inviter's own program. */
  isHosted: boolean;
  presence: Record<Side, Presence>;
  you?: Side;
  allows: ("drop" | "undo" | "rematch" | "resign" | "claim")[];
  asks?: Proposal;
  chat: ChatLine[];
  /** Those that the page has yet to copy, and the one on the board if that is over. */
  finished: Copy[];
  /** For a host's guest, whose room goes with the host. */
  ifClaimedAlone?: Copy;
}

export type Request =
  | { do: "open"; text?: string; size?: string }
  | { do: "look"; kept: number }
  | { do: "sit"; text?: string; side?: Side }
  | { do: "say"; text: string; number: number }
  | { do: "move" | "review"; number: number }
  | { do: "undo" | "again" | "yes" | "no" | "resign" | "claim" | "leave" };

/** Only a host's own page gets the links, because a server does not know its own. */
export interface Opened {
  code: string;
  links?: { address: string; isOnLoopback: boolean }[];
}
