// The messages that the site's page and its Worker send each other.

import type { OldEntry } from "./release3";

/**
 * Blob URLs through which the page interrupts a search. A busy Worker receives no messages, and a
 * static host allows no shared memory. But a Worker can notice that a blob URL has stopped working,
 * so the page revokes these URLs when it sends its next message.
 */
export interface InterruptUrls {
  anyMessage: string;
  /** This URL is revoked only for a move or an abort, which must not wait for a search. */
  urgentMessage: string;
}

export type Task =
  | { request: string; isComputersMove: boolean }
  | { importFile: ArrayBuffer }
  | { exportFile: string };

export type Message = { id: number; task: Task } | { abort: number } | { book: ArrayBuffer };

export type ToWorker = Message & {
  interruptUrls: InterruptUrls;
  seed: string;
  oldEntries?: OldEntry[];
};

export interface Status {
  waitsForBook: boolean;
  /** `storageProblem` and `hasUserData` are copies of the fields of Files. */
  storageProblem: string;
  hasUserData: boolean;
}

/** The reply to an export is a Blob, and the reply to any failure is `{ error: SENTENCE }`. */
export type FromWorker = { id: number; reply: unknown } | { status: Status };
