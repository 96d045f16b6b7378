// The interface that app/site/main.cpp gives the Worker to the C++ program.

import { characters } from "./characters";
import type { Files } from "./files";
import type { OldEntry } from "./release3";

/** Requests and replies are JSON. A call may be repeated after its writes have been discarded. */
export interface Program {
  /** Returns the reply, or "" if the request needs a search. The search is then kept under `id`. */
  take(id: number, request: string): string;
  /** Runs a search from its beginning, even if it was stopped before. A search writes no files. */
  search(id: number, shouldStop: () => boolean): "done" | "stopped" | "needs-book";
  /** Returns the reply to a request whose search is done. */
  finish(id: number): string;
  forget(id: number): void;
  importFile(bytes: Uint8Array): string;
  exportFile(which: string): Uint8Array<ArrayBuffer>;
  migrate(entries: OldEntry[]): void;
}

interface Module {
  /** `seed` is a string of digits, or empty for a random seed. */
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
