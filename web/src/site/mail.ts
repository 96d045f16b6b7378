// What the site's page and its Worker send each other.

import type { OldEntry } from "./release3";

/**
 * A busy Worker gets no mail, and a static host allows no shared memory. But a Worker can see that
 * a blob's address has stopped working, so the page revokes these when it sends more mail.
 */
export interface Bells {
  anyMail: string;
  /** This is revoked only for a move or an abort, which must not wait for a search. */
  urgentMail: string;
}

export type Task =
  | { request: string; isComputersMove: boolean }
  | { importFile: ArrayBuffer }
  | { exportFile: string };

export type Letter = { id: number; task: Task } | { abort: number } | { book: ArrayBuffer };

export type ToWorker = Letter & { bells: Bells; seed: string; oldEntries?: OldEntry[] };

export interface Status {
  waitsForBook: boolean;
  /** These two are as in Files. */
  trouble: string;
  hasValuables: boolean;
}

/** The reply to an export is a Blob, and any failure is `{ error: SENTENCE }`. */
export type FromWorker = { id: number; reply: unknown } | { status: Status };
