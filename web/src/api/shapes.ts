// What the program's replies are made of. app/api/page_json.cpp and app/api/json.cpp write them.

export type Side = "first" | "second";
export type Colour = "blue" | "yellow";
/** A column and a row. Both count from 1, and rows from the bottom. */
export type Cell = [number, number];

export interface Disc {
  side: Side;
  cell: Cell;
}

export interface Mark {
  /**
   * A `threat` is a line with one empty `cell`, a `four` one that is complete, and a `line` any
   * other. A `disc` is one to come, a `claim` an empty cell that will fall to the side, and
   * `crossed-out` one to keep out of. `played`, `better` and `latest` pick out a move.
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
  /** In the order in which they fell. */
  discs: Disc[];
  /** Null once the moves have ended the game. */
  turn: Side | null;
  /** For each column, the row that a disc would fall to, or 0 if none can be dropped. */
  landings: number[];
  marks: Mark[];
  /** The lines are only a reminder, and dim nothing. */
  isFaint?: boolean;
  showsRowOwners: boolean;
}

/** Words, and the board that they speak of. */
export interface Step {
  board: Board;
  heading: string;
  text: string;
  tone: "plain" | "right" | "wrong";
  /** It follows "Next time: ", and may be empty. */
  rule: string;
  /** The column that a hint names, that a warning is about, or that answers a question. */
  column?: number;
  /** If the step asks for a move: the step that answers each column. */
  answers?: Step[];
}

export interface Player {
  /** Blue or Yellow, unless the player `isNamed`. */
  name: string;
  isNamed: boolean;
  colour: Colour;
  /** Set for the computer. */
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

/** A game with its players, as the fields of an address. */
export type Link = Record<string, string> & { moves: string };

export interface Card {
  board: Board;
  players: Players;
  ending: "unfinished" | "four" | "full" | "resigned" | "forfeit";
  winner: Side | null;
  link: Link;
}

/** It names one saved game, and only the program looks inside. */
export interface SavedRecord {
  number: number;
  text: string;
}

export type Allowed = "drop" | "undo" | "redo" | "hint" | "help" | "rename" | "rematch";

export interface Tallied extends Card {
  /** With this game, if it is over. */
  tally: Record<Side | "ties", number>;
}

/** A game in progress. One that is hosted for a friend is opened by its room's code. */
export interface OpenCard extends Card {
  id: string;
  code?: string;
}

export interface GameState extends Card {
  id: string;
  /** A command names the version that its sender saw, and is refused if that is out of date. */
  version: string;
  tally?: Tallied["tally"];
  isComputersTurn: boolean;
  isForAChild: boolean;
  warns: boolean;
  isSaved: boolean;
  levelChange: string;
  allows: Allowed[];
  /** A warning, or why the command was refused. */
  remark?: Step;
  /** What could not be stored. */
  problem?: string;
  /** The game as a saved-games file, if it could not be stored. */
  file?: string;
}

export interface Settings {
  name: string;
  otherName: string;
  /** 0 is the level that fits. */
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
  /** The names of the levels, from 1. */
  levels: string[];
  unfinished?: OpenCard;
}

export interface Series {
  kind: "puzzles" | "daily" | "mistakes" | "workout" | "lesson" | "opening";
  lesson?: string;
  theme?: string;
  length?: number;
}

/** As `progress --json`, but for `next`, which is null if the next step is to play a game. */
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
  /** The position that is to be played on, which a wrong try leaves as it was. */
  board: Board;
  task: string;
  isSolved: boolean;
  isClean: boolean;
  /** How many moves were right before the first slip or hint. */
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
  /** Only the program looks inside. */
  puzzle: unknown;
  players: Players;
  isExample: boolean;
  isDrill: boolean;
  /** For a daily puzzle that was solved earlier today. */
  wasSolved: boolean;
  theme: string;
  source?: { players: Players; date: string };
  start: Attempt;
}

export interface Review extends Card {
  /** As `review --json`. */
  facts: {
    moves: { number: number; column: number; chance: number }[];
    accuracy: Record<Side, number | null>;
  };
  learner: Side;
  story: Step[];
  /** The name of the lesson that fits the story. */
  lesson?: string;
  /** The position before each move, and the last one. */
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

/** As `stats --json`. */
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
  /** Of the saved games that were found. */
  count: number;
  games: SavedCard[];
  /** These two come only with the first game. A group is a day, a count, and whether its games have the very name that was typed. */
  groups?: [string, number, boolean][];
  inProgress: OpenCard[];
}

export interface Imported {
  hasProgress: boolean;
  added: number;
  knownAlready: number;
  damaged: number;
}
