// Each call of app/api/service.cpp, with its request and its reply.

import type * as shapes from "./shapes";
import type { Card, GameState, Link, SavedRecord, Side, Step, Verdict } from "./shapes";

export interface GameChoice {
  against: "person" | "computer";
  names?: [string, string];
  /** By default the level that fits. */
  level?: number;
  computerStarts?: boolean;
  size?: string;
}

export type Command =
  | { kind: "drop"; column: number; insists?: boolean }
  | { kind: "rename"; names: Record<Side, string> }
  | { kind: "undo" | "redo" | "save" | "help" | "rematch" };

export type GameHandle = { id: string } | { record: SavedRecord };
export interface Defence {
  step: number;
  column: number;
}
export interface GameQuery {
  words: string;
  winnersOnly: boolean;
  /** Such as "2019-03-27", or empty. */
  day: string;
}

type Nothing = Record<never, never>;

export interface Calls {
  start: [GameChoice | { record: SavedRecord } | { from: Link }, GameState];
  game: [{ id: string }, GameState];
  command: [{ id: string; version: string } & Command, GameState];
  /** Plays the computer's move, if it is its turn. */
  think: [{ id: string }, GameState];
  hint: [{ id: string }, { version: string; steps: Step[] }];
  /** Looks for the record of a room's game, after making it if the page `saves` it. */
  keep: [{ record: SavedRecord; saves: boolean }, { isSaved: boolean }];
  /** A game that is played by sending links. It is saved by its last move, or as `saves` asks. */
  turn: [
    { link: Link; column?: number; saves?: "ifKept" | "always" },
    Card & { isSaved: boolean; problem?: string },
  ];
  position: [{ link: Link }, Card & { step: Step }];
  read: [
    { text: string; size: string },
    { cause: string; readings: (Card & { meaning: string })[] },
  ];
  analysis: [{ link: Link }, { step: Step; verdicts: (Verdict | null)[] }];
  explanation: [
    { link: Link; tried: Defence[] },
    { players: shapes.Players; steps: (Step & { triable: boolean[] })[] },
  ];
  review: [{ link: Link }, shapes.Review];
  overview: [Nothing, shapes.Overview];
  /** If the learner `isSamePerson`, their progress takes a new name along. */
  settings: [{ change: Partial<shapes.Settings>; isSamePerson?: boolean }, shapes.Overview];
  progress: [Nothing, shapes.Progress];
  exercises: [{ series: shapes.Series }, { day: string; exercises: shapes.Exercise[] }];
  /** Among the tries, 0 asks for a hint. The last try is recorded. */
  attempt: [
    { series: shapes.Series; day: string; puzzle: unknown; tries: number[] },
    shapes.Attempt,
  ];
  games: [GameQuery & { first: number; count: number }, shapes.GameList];
  people: [Nothing, { names: string[] }];
  statistics: [Nothing, shapes.Statistics];
  /** The reply is what restores the game. */
  remove: [GameHandle, GameHandle];
  restore: [GameHandle, Nothing];
}
