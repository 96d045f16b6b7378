// The calls that app/api/service.cpp answers. Each is listed as a pair of its request and its
// reply.

import type * as shapes from "./shapes";
import type { Card, GameState, Link, SavedRecord, Side, Step, Verdict } from "./shapes";

export interface GameChoice {
  against: "person" | "computer";
  names?: [string, string];
  /** The computer's level. The default is the level fitted to the player's results. */
  level?: number;
  computerStarts?: boolean;
  size?: string;
}

export type Command =
  // With `insists`, the move is played even if the program would warn against it.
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
  /** A date such as "2019-03-27", or empty to match every date. */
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
  /**
   * Reports whether a game from a room is among the saved games. With `saves`, it first saves the
   * game.
   */
  keep: [{ record: SavedRecord; saves: boolean }, { isSaved: boolean }];
  /**
   * Reads a game that is played by sending links, and plays `column` if that is given. A move that
   * ends the game saves it if the "Save every game" setting is on. `saves` asks to save a game that
   * is already over: "ifKept" obeys that setting, and "always" ignores it.
   */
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
  /** With `isSamePerson`, a change of name moves the learner's progress to the new name. */
  settings: [{ change: Partial<shapes.Settings>; isSamePerson?: boolean }, shapes.Overview];
  progress: [Nothing, shapes.Progress];
  exercises: [{ series: shapes.Series }, { day: string; exercises: shapes.Exercise[] }];
  /**
   * `tries` lists every column tried so far, with 0 for a request for a hint. Only the last try is
   * recorded in the learner's progress.
   */
  attempt: [
    { series: shapes.Series; day: string; puzzle: unknown; tries: number[] },
    shapes.Attempt,
  ];
  games: [GameQuery & { first: number; count: number }, shapes.GameList];
  people: [Nothing, { names: string[] }];
  statistics: [Nothing, shapes.Statistics];
  /** Pass the reply to `restore` to undo the removal. */
  remove: [GameHandle, GameHandle];
  restore: [GameHandle, Nothing];
}
