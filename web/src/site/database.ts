// Stores the program's files in IndexedDB, which all tabs share. docs/site.md describes the format.

import { resultOf } from "../indexed_db";

interface StoredFile {
  bytes: Uint8Array;
  /**
   * Each change to any file gets a higher stamp, so stamps show whether a file has changed and
   * which changed last.
   */
  stamp: number;
}

/**
 * Maps each file's name to its new bytes, or to undefined if it is removed. The latest change comes
 * last.
 */
export type Changes = Map<string, Uint8Array | undefined>;

export class Database {
  /** A cache of the files, as they were at the end of this tab's last transaction. */
  readonly files = new Map<string, StoredFile>();
  private connection?: IDBDatabase;

  /**
   * Refreshes `files`, calls `edit`, and stores the changes that it returns, while no other tab can
   * write. `edit` gets the names of the files that other tabs have changed. If the promise rejects,
   * nothing was stored.
   */
  async transact(edit: (changedElsewhere: string[]) => Changes): Promise<void> {
    const transaction = await this.begin();
    const ended = new Promise<boolean>((resolve) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
    });
    let stamp = 0;
    let changes: Changes;
    try {
      // A transaction stays active across an await only if it awaits one of its own requests.
      changes = edit(await this.catchUp(transaction));
      for (const file of this.files.values()) stamp = Math.max(stamp, file.stamp + 1);
      // Using the clock prevents a stamp from being reused after the database has been cleared.
      stamp = Math.max(stamp, Date.now());
      put(transaction, changes, stamp);
    } catch (error) {
      abort(transaction);
      throw error;
    }
    if (!(await ended)) throw transaction.error;
    for (const [name, bytes] of changes) {
      if (bytes) this.files.set(name, { bytes, stamp: stamp++ });
      else this.files.delete(name);
    }
  }

  /** Closes the connection. The next transaction opens a new one. */
  disconnect(): void {
    this.connection?.close();
    this.connection = undefined;
  }

  private async begin(): Promise<IDBTransaction> {
    if (!this.connection) {
      const request = indexedDB.open("connect4", 1);
      request.onupgradeneeded = () => {
        request.result.createObjectStore("files");
        request.result.createObjectStore("stamps");
      };
      this.connection = await resultOf(request);
      // An open connection would block a later release's upgrade, or the database's deletion.
      this.connection.onversionchange = this.connection.onclose = () => this.disconnect();
    }
    // Without "strict", a transaction is complete before its data has reached the disk.
    return this.connection.transaction(["files", "stamps"], "readwrite", { durability: "strict" });
  }

  /** Reloads the files whose stamps have changed, and returns their names. */
  private async catchUp(transaction: IDBTransaction): Promise<string[]> {
    const store = transaction.objectStore("stamps");
    const [names, values] = await Promise.all([
      resultOf(store.getAllKeys()),
      resultOf<number[]>(store.getAll()),
    ]);
    const stamps = new Map(names.map((name, index) => [String(name), values[index]]));
    const changed = [...new Set([...stamps.keys(), ...this.files.keys()])].filter(
      (name) => stamps.get(name) !== this.files.get(name)?.stamp,
    );
    const contents = await Promise.all(
      changed.map((name) => resultOf<Uint8Array>(transaction.objectStore("files").get(name))),
    );
    for (const [index, name] of changed.entries()) {
      const [bytes, stamp] = [contents[index], stamps.get(name)];
      if (bytes && stamp !== undefined) this.files.set(name, { bytes, stamp });
      else this.files.delete(name);
    }
    return changed;
  }
}

function put(transaction: IDBTransaction, changes: Changes, firstStamp: number): void {
  const [files, stamps] = [transaction.objectStore("files"), transaction.objectStore("stamps")];
  let stamp = firstStamp;
  for (const [name, bytes] of changes) {
    if (bytes) {
      files.put(bytes, name);
      stamps.put(stamp++, name);
    } else {
      files.delete(name);
      stamps.delete(name);
    }
  }
}

function abort(transaction: IDBTransaction): void {
  try {
    transaction.abort();
  } catch {
    // The browser has already aborted the transaction.
  }
}
