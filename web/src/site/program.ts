// The C++ program, as app/site/main.cpp offers it to the Worker.

import { characters } from "./characters";
import type { Files } from "./files";
import type { OldEntry } from "./release3";

/** Requests and replies are JSON. A call may be repeated once its writes have been dropped. */
export interface Program {
  /** Gives the reply, or "" if the request needs a search, which is then kept under `id`. */
  take(id: number, request: string): string;
  /** It writes nothing, and starts from the beginning each time. */
  search(id: number, shouldStop: () => boolean): "done" | "stopped" | "needs-book";
  /** Gives the reply of a search that is done. */
  finish(id: number): string;
  forget(id: number): void;
  importFile(bytes: Uint8Array): string;
  exportFile(which: string): Uint8Array<ArrayBuffer>;
  migrate(entries: OldEntry[]): void;
}

interface Module {
  /** `seed` is digits, or empty for none. */
  Program: new (
    files: Files,
    seed: string,
  ) => Program;
  setBook(bytes: Uint8Array): void;
}

declare function importScripts(file: string): void;
declare function loadProgram(properties: object): Promise<Module>;

export function loadModule(): Promise<Module> {
  importScripts("program.js");
  return loadProgram({ characters });
}
