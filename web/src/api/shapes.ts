// The types of the program's replies. app/api/page_json.cpp and app/api/json.cpp write this JSON.

export type Side = "first" | "second";
export type Colour = "blue" | "yellow";
/** A column and a row. Both count from 1, and row 1 is at the bottom. */
export type Cell = [number, number];

export interface Disc {
  side: Side;
  cell: Cell;
}

export interface Mark {
  /**
   * A `threat` is a line of four with one empty `cell`, a `four` is a complete line, and a `line`
   * is any other. A `disc` is a future move, a `claim` is an empty cell that the side will get, and
   * `crossed-out` is a cell to avoid. `played`, `better` and `latest` each highlight one move.
   */
  kind:
    | "threat"
    | "four"
    | "line"
    | "disc"
    | "claim"
    | "crossed-out"
    | "played"
    | "better"
    | "latest";
  side: Side;
  cells: Cell[];
  cell?: Cell;
  number?: number;
}

export interface Board {
  moves: string;
  columns: number;
  rows: number;
  /** The discs in the order in which they were played. */
  discs: Disc[];
  /** The side to move, or null if the moves have ended the game. */
  turn: Side | null;
  /** For each column, the row that a disc would fall to, or 0 if none can be dropped. */
  landings: number[];
  marks: Mark[];
  /** True if the marked lines are only a reminder. They are then drawn faintly and dim no discs. */
  isFaint?: boolean;
  showsRowOwners: boolean;
}

/** One step of a hint, a review or a lesson: some text, and the marked board that it describes. */
export interface Step {
  board: Board;
  heading: string;
  text: string;
  tone: "plain" | "right" | "wrong";
  /** The advice that is shown after "Next time:". It may be empty. */
  rule: string;
  /** The column that a hint names, that a warning is about, or that answers a question. */
  column?: number;
  /** If the step asks the user for a move, this has the response to each column. */
  answers?: Step[];
}

export interface Player {
  /** The player's name, or "Blue" or "Yellow" if `isNamed` is false. */
  name: string;
  isNamed: boolean;
  colour: Colour;
  /** The computer's level, or null for a person. */
  level: string | null;
}

export type Players = Record<Side, Player>;

export interface Verdict {
  kind: "win" | "draw" | "loss" | "unknown";
  moves: number;
  isExact: boolean;
  isBest: boolean;
  words: string;
}

/** A game and its players, encoded as the fields of a page address. */
export type Link = Record<string, string> & { moves: string };

/** A game as lists and screens show it: its board, its players and its result. */
export interface Card {
  board: Board;
  players: Players;
  ending: "unfinished" | "four" | "full" | "resigned" | "forfeit";
  winner: Side | null;
  link: Link;
}

/** Identifies one saved game. The page passes it back to the program without reading it. */
export interface SavedRecord {
  number: number;
  text: string;
}

export type Allowed = "drop" | "undo" | "redo" | "hint" | "help" | "rename" | "rematch";

export interface CardWithTally extends Card {
  /** The wins of each side and the draws so far, including this game if it is over. */
  tally: Record<Side | "ties", number>;
}

/** A game in progress. A game that is hosted for a friend has a room `code`, which opens it. */
export interface OpenCard extends Card {
  id: string;
  code?: string;
}

export interface GameState extends Card {
  id: string;
  /** Each command carries the version that its sender saw, and is refused if that is stale. */
  version: string;
  tally?: CardWithTally["tally"];
  isComputersTurn: boolean;
  isForAChild: boolean;
  warns: boolean;
  isSaved: boolean;
  levelChange: string;
  allows: Allowed[];
  /** A warning about a move, or the reason why the command was refused. */
  remark?: Step;
  /** An error message, if something could not be stored. */
  problem?: string;
  /** The text of a saved-games file with this game. It is sent if storing the game failed. */
  file?: string;
}

export interface Settings {
  name: string;
  otherName: string;
  /** The computer's level. 0 means the level that has been fitted to the player's results. */
  level: number;
  size: string;
  computerStarts: boolean;
  savesEveryGame: boolean;
  warns: boolean;
  animates: boolean;
  playsSounds: boolean;
}

export interface Lesson {
  name: string;
  title: string;
  isTaken: boolean;
  board: Board;
}

export interface Overview {
  problem?: string;
  today: string;
  settings: Settings;
  fittedLevel: string;
  rating: number | null;
  streak: number;
  dailyIsSolved: boolean;
  lessons: Lesson[];
  themes: { name: string; title: string; lengths: number[] }[];
  /** The names of the levels, starting with level 1. */
  levels: string[];
  unfinished?: OpenCard;
}

export interface Series {
  kind: "puzzles" | "daily" | "mistakes" | "workout" | "lesson" | "opening";
  lesson?: string;
  theme?: string;
  length?: number;
}

/**
 * The same as the output of `progress --json`, except for `next`. That is the series to take next,
 * or null if the advice is to play a game.
 */
export interface Progress {
  player: string | null;
  rating: number | null;
  history: { date: string; rating: number }[];
  themes: { theme: string; solved: number; tried: number }[];
  level: number | null;
  games: number;
  sound: number | null;
  sound_before: number | null;
  errors: { kind: string; count: number; games_lost: number }[];
  drills_due: number;
  lessons_taken: number;
  streak: number;
  opening: { best: number; known: number; covered: number; wins: number };
  next: Series | null;
}

export interface Attempt {
  step: Step;
  /** The position for the next try. A wrong try leaves it unchanged. */
  board: Board;
  task: string;
  isSolved: boolean;
  isClean: boolean;
  /** The number of right moves before the first wrong move or hint. */
  cleanMoves: number;
  credit?: {
    streak: number;
    isFirstWin?: boolean;
    rating?: { before: number; after: number };
    daysUntilDue?: number;
  };
  problem?: string;
}

export interface Exercise {
  /** The page passes this value back to the program without reading it. */
  puzzle: unknown;
  players: Players;
  isExample: boolean;
  isDrill: boolean;
  /** True for a daily puzzle that was solved earlier today. */
  wasSolved: boolean;
  theme: string;
  source?: { players: Players; date: string };
  start: Attempt;
}

export interface Review extends Card {
  /** The same as the output of `review --json`. */
  facts: {
    moves: { number: number; column: number; chance: number }[];
    accuracy: Record<Side, number | null>;
  };
  learner: Side;
  story: Step[];
  /** The name of the lesson that teaches what the story is about. */
  lesson?: string;
  /** The position before each move, followed by the final position. */
  places: { step: Step; verdicts?: (Verdict | null)[]; isMistake?: boolean }[];
}

export interface Tally {
  player: string;
  opponent?: string;
  level?: number;
  wins: number;
  assisted_wins?: number;
  draws: number;
  losses: number;
}

/** The same as the output of `stats --json`. */
export interface Statistics {
  players: Tally[];
  head_to_head: Tally[];
  levels: Tally[];
}

export interface SavedCard extends Card {
  record: SavedRecord;
  time: string;
}

export interface GameList {
  problem: string;
  /** The number of saved games that match the query, on all pages. */
  count: number;
  games: SavedCard[];
  /**
   * `groups` and `inProgress` are sent only with the first page. Each group of games is a day, a
   * count, and whether its games match the typed name exactly.
   */
  groups?: [string, number, boolean][];
  inProgress: OpenCard[];
}

export interface Imported {
  hasProgress: boolean;
  added: number;
  knownAlready: number;
  damaged: number;
}
