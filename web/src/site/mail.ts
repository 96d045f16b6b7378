// What the site's page and its Worker send each other.

import type { Message, View } from "../messages";

/** A file's name and its text, or null if it is gone. */
export type FileChange = [string, string | null];

export type ToWorker =
  | { message: Message; files: FileChange[]; seed: string; untilNext: string }
  | { book: ArrayBuffer };

export type FromWorker =
  | { view: View }
  | { change: FileChange }
  | { waitsForBook: boolean }
  /** Another tab has taken over the game in play. */
  | { isOutOfDate: true }
  | { problem: string };
