// The file system that the program sees in the browser, including the fallback for when the browser
// refuses to store files. In this file, a "step" is one synchronous call into the program.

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

/** Works like `Map.set`, but also moves the entry to the end. */
function append(changes: Changes, name: string, bytes?: Uint8Array): void {
  changes.delete(name);
  changes.set(name, bytes);
}

/** app/site/browser_storage.cpp calls `read`, `write` and `namesStartingWith` by name. */
export class Files {
  /**
   * The reason why games in progress exist only in this tab's memory. It is empty if all are
   * stored.
   */
  storageProblem = "";
  /** True once a step has stored a saved game or progress. */
  hasUserData = false;
  /** Migrates release 3's data. It runs before each step until its changes have been stored. */
  migration?: () => void;

  private readonly database = new Database();
  /** The changes to games in progress that the browser has so far refused to store. */
  private readonly unstored: Changes = new Map();
  /** Everything that differs from the database: `unstored`, and the changes of the current step. */
  private draft: Changes = new Map();
  /** The changes of the current step alone. */
  private written: Changes = new Map();
  private refusal = "";

  read(name: string): Uint8Array | undefined {
    return this.draft.has(name) ? this.draft.get(name) : this.database.files.get(name)?.bytes;
  }

  /** Writes a file, or removes it if `bytes` is omitted. Returns "", or the reason for refusing. */
  write(name: string, bytes?: Uint8Array): string {
    if (this.refusal && !isJournal(name)) return this.refusal;
    const copy = bytes?.slice();
    append(this.draft, name, copy);
    append(this.written, name, copy);
    return "";
  }

  /** The most recently changed file comes first. */
  namesStartingWith(prefix: string): string[] {
    const stored = [...this.database.files]
      .sort(([, a], [, b]) => a.stamp - b.stamp)
      .map(([name]) => name);
    return [...new Set([...stored, ...this.draft.keys()].reverse())].filter(
      (name) => name.startsWith(prefix) && this.read(name),
    );
  }

  /**
   * Runs the step on the latest files, and returns its result once its changes are stored. If they
   * can't be stored, the step runs again with writes to the saved games and the progress refused,
   * so that its result reports the failure. Await one call before making the next.
   */
  async run<T>(step: () => T): Promise<T> {
    try {
      return await this.store(step);
    } catch (error) {
      const result = this.runOnDraft(step, reasonFor(error));
      for (const [name, bytes] of this.written) append(this.unstored, name, bytes);
      // A game in progress is small, so storing it alone may succeed where the saved games did not
      // fit.
      await this.store(() => {}).catch(() => {
        this.runOnDraft(() => {});
        this.storageProblem = this.unstored.size > 0 ? reasonFor(error) : "";
      });
      return result;
    }
  }

  /**
   * Runs a step that only reads. If the files can't be read, it rejects with a message for the
   * user.
   */
  async runReadOnly<T>(step: () => T): Promise<T> {
    await this.transact(() => new Map()).catch((error) => {
      // The data of release 3 is in localStorage, so it can be exported even without IndexedDB.
      if (!this.migration) throw new Error(`The file can't be read: ${reasonFor(error)}.`);
    });
    return this.runOnDraft(step);
  }

  private async store<T>(step: () => T): Promise<T> {
    let result!: T;
    await this.transact(() => {
      result = this.runOnDraft(step);
      return this.draft;
    });
    this.hasUserData ||= [...this.written.keys()].some((name) => !isJournal(name));
    this.migration = undefined;
    this.unstored.clear();
    this.draft = new Map();
    this.storageProblem = "";
    return result;
  }

  private async transact(edit: () => Changes): Promise<void> {
    const attempt = () =>
      this.database.transact((changedElsewhere) => {
        // If another tab has since stored the same game, its version replaces our unstored one.
        for (const name of changedElsewhere) {
          if (this.database.files.has(name)) this.unstored.delete(name);
        }
        return edit();
      });
    await attempt().catch((error) => {
      if (isFull(error)) throw error;
      // Safari drops the connections of a background tab, and does not always report that.
      this.database.disconnect();
      return attempt();
    });
  }

  /**
   * Runs the step on a new draft. Unstored changes of earlier steps are dropped, except for those
   * to games in progress.
   */
  private runOnDraft<T>(step: () => T, refusal = ""): T {
    this.draft = new Map(this.unstored);
    this.refusal = "";
    this.migration?.();
    this.written = new Map();
    this.refusal = refusal;
    return step();
  }
}
