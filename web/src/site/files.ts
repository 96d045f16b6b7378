// The files as the program sees them, and what happens when the browser won't store them.

import { type Changes, Database } from "./database";

const isJournal = (name: string) => name.startsWith("state/");

function isFull(error: unknown): boolean {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}

function reasonFor(error: unknown): string {
  return isFull(error)
    ? "this browser's storage is full"
    : "this browser refuses to store anything";
}

/** The same as `set`, but it also makes that the last entry. */
function append(changes: Changes, name: string, bytes?: Uint8Array): void {
  changes.delete(name);
  changes.set(name, bytes);
}

/** `read`, `write` and `namesStartingWith` are for app/site/browser_storage.cpp. */
export class Files {
  /** Why games in progress are only in this tab's memory, or empty if all are stored. */
  trouble = "";
  /** True once a step has stored a saved game or progress. */
  hasValuables = false;
  /** It runs before each step, as a part of it, until its changes have been stored once. */
  migration?: () => void;

  private readonly database = new Database();
  /** The changes to games in progress that are still to be stored. */
  private readonly unstored: Changes = new Map();
  /** All that differs from the database: `unstored`, and the changes of the present step. */
  private draft: Changes = new Map();
  /** What the present step has changed. */
  private written: Changes = new Map();
  private refusal = "";

  read(name: string): Uint8Array | undefined {
    return this.draft.has(name) ? this.draft.get(name) : this.database.files.get(name)?.bytes;
  }

  /** Without `bytes` it removes the file. It gives the reason if it refuses, and otherwise "". */
  write(name: string, bytes?: Uint8Array): string {
    if (this.refusal && !isJournal(name)) return this.refusal;
    const copy = bytes?.slice();
    append(this.draft, name, copy);
    append(this.written, name, copy);
    return "";
  }

  /** The latest to be changed comes first. */
  namesStartingWith(prefix: string): string[] {
    const stored = [...this.database.files]
      .sort(([, a], [, b]) => a.stamp - b.stamp)
      .map(([name]) => name);
    return [...new Set([...stored, ...this.draft.keys()].reverse())].filter(
      (name) => name.startsWith(prefix) && this.read(name),
    );
  }

  /**
   * Runs the step on the files as they are stored now, and gives its result once its changes are
   * stored too. If they can't be, it is run again with writes to the saved games and the progress
   * refused, so that its result tells the truth. Await one call before making the next.
   */
  async run<T>(step: () => T): Promise<T> {
    try {
      return await this.store(step);
    } catch (error) {
      const result = this.draftStep(step, reasonFor(error));
      for (const [name, bytes] of this.written) append(this.unstored, name, bytes);
      // A game in progress is small, so it may fit where the saved games did not.
      await this.store(() => {}).catch(() => {
        this.draftStep(() => {});
        this.trouble = this.unstored.size > 0 ? reasonFor(error) : "";
      });
      return result;
    }
  }

  /** Runs a step that only reads. It rejects, with words to show, if the files can't be read. */
  async look<T>(step: () => T): Promise<T> {
    await this.transact(() => new Map()).catch((error) => {
      // What release 3 has stored can be exported even then.
      if (!this.migration) throw new Error(`The file can't be read: ${reasonFor(error)}.`);
    });
    return this.draftStep(step);
  }

  private async store<T>(step: () => T): Promise<T> {
    let result!: T;
    await this.transact(() => {
      result = this.draftStep(step);
      return this.draft;
    });
    this.hasValuables ||= [...this.written.keys()].some((name) => !isJournal(name));
    this.migration = undefined;
    this.unstored.clear();
    this.draft = new Map();
    this.trouble = "";
    return result;
  }

  private async transact(edit: () => Changes): Promise<void> {
    const attempt = () =>
      this.database.transact((changedElsewhere) => {
        // Another tab has played on in such a game since this one last did.
        for (const name of changedElsewhere) {
          if (this.database.files.has(name)) this.unstored.delete(name);
        }
        return edit();
      });
    await attempt().catch((error) => {
      if (isFull(error)) throw error;
      // Safari loses the connections of a tab in the background, and does not always say so.
      this.database.disconnect();
      return attempt();
    });
  }

  /** Drops what any earlier step has left unstored, but for the games in progress. */
  private draftStep<T>(step: () => T, refusal = ""): T {
    this.draft = new Map(this.unstored);
    this.refusal = "";
    this.migration?.();
    this.written = new Map();
    this.refusal = refusal;
    return step();
  }
}
