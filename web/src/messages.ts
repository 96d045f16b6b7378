// What the program and the page send each other. app/page has the other side.

/** Both count from 1, and rows from the bottom. */
export interface Cell {
  column: number;
  row: number;
}

/** 0 is blue and 1 is yellow. */
export type Colour = 0 | 1;

export interface Piece extends Cell {
  colour: Colour;
}

export interface Mark extends Piece {
  kind: "disc" | "threat" | "claim";
  number?: number;
}

export interface Column {
  label: string;
  /** The row that a disc would fall to, or 0. */
  landsOn: number;
  isSuggested: boolean;
  verdict?: { kind: "win" | "draw" | "loss" | "unknown"; words: [string, string, string] };
}

export interface Player {
  name: string;
  note: string;
  colour: Colour;
  isToMove: boolean;
}

export interface Board {
  rows: number;
  columns: Column[];
  /** In the order in which they fell. */
  discs: Piece[];
  marks: Mark[];
  /** Each in order along its line. */
  fours: Cell[][];
  players: [Player, Player];
  holds: Colour | null;
  discsFall: boolean;
  isWon: boolean;
  isOver: boolean;
  celebrates: boolean;
  tintsRows: boolean;
  link: string;
}

export interface Offer {
  act: string;
  label: string;
  help: string;
  isMain: boolean;
}

export interface Row {
  label: string;
  value: string;
  steps: boolean;
  isTyped: boolean;
  isDone: boolean | null;
}

export interface Phrase {
  words: string;
  cells?: Cell[];
}

export interface Chart {
  title: string;
  isLine: boolean;
  points: { label: string; value: number }[];
  most: number;
}

export interface Graph {
  points: { chance: number; isMistake: boolean }[];
  step: number;
}

export interface Lines {
  lines: number[][];
  current: number;
  step: number;
}

export interface Download {
  label: string;
  fileName: string;
  text: string;
}

export interface View {
  screen: number;
  isHome: boolean;
  link: string;
  /** A whole address, or this page's from the "#" on; or empty. */
  linkToSend: string;
  kind: "board" | "menu" | "games" | "text";
  context: string;
  title: string;
  text: Phrase[];
  table: string;
  charts: Chart[];
  problem: string;
  offers: Offer[];
  dropsBursts: boolean;
  board?: Board;
  list?: { rows: Row[]; chosen: number; first: number; count: number };
  field?: { label: string; text: string; hint: string };
  score?: { wins: [number, number]; ties: number };
  /** `you` is a place in the board's players. */
  friend?: { you: number; log: string[] };
  downloads?: Download[];
  lines?: Lines;
  graph?: Graph;
}

export interface Action {
  act: string;
  number?: number;
  text?: string;
  /** It is sent in place of the action. */
  file?: Blob;
}

export type Message =
  | { screen: number; actions: Action[] }
  | { open: string; isLoading: boolean; screen?: number }
  | { settled: true }
  | Blob;

/** Messages arrive in order. */
export type Send = (message: Message) => void;

export interface Listener {
  onView(view: View): void;
  onProblem(words: string): void;
}

/** Finds the program, sends it `first`, and gives each view from its answer on. */
export type Connect = (first: Message, listener: Listener) => Send;

/** Sends actions for the screen that is shown. */
export type Act = (...actions: Action[]) => void;

/** One screen's elements, which last until another screen comes. */
export interface Screen {
  element: HTMLElement;
  show(view: View): void;
}

export function offers(view: View, act: string): boolean {
  return view.offers.some((offer) => offer.act === act);
}
