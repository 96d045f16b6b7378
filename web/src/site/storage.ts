// The program's files in localStorage, which all tabs share. docs/site.md has the format.

import { notify } from "../notices";
import type { FileChange } from "./mail";

const prefix = "connect4/";
/** The entries as this tab's program last had them. */
const known = new Map<string, string>();
const unstored = new Set<string>();

function complain(error: unknown): void {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  notify(
    "storage",
    isFull ? "This browser's storage is full" : "This browser refuses to store anything",
    ", so new games and progress last only while this tab is open. To keep them, export them under Saved games.",
  );
}

/** An entry is the time of its last change, a line end, and the text. */
function textOf(entry: string): string {
  return entry.slice(entry.indexOf("\n") + 1);
}

/** What is new since the last call, the oldest change first. */
export function changedFiles(): FileChange[] {
  try {
    const names = Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(prefix.length));
    const changed = [...new Set([...names, ...known.keys()])]
      .map((name) => ({ name, entry: localStorage.getItem(prefix + name) ?? "" }))
      .filter(({ name, entry }) => entry !== (known.get(name) ?? ""))
      .sort((a, b) => (a.entry < b.entry ? -1 : 1));
    for (const { name, entry } of changed) known.set(name, entry);
    return changed.map(({ name, entry }) => [name, entry ? textOf(entry) : null]);
  } catch (error) {
    complain(error);
    return [];
  }
}

export function store([name, text]: FileChange): void {
  const entry = text === null ? "" : `${new Date().toISOString()}\n${text}`;
  try {
    if (entry) localStorage.setItem(prefix + name, entry);
    else localStorage.removeItem(prefix + name);
    known.set(name, entry);
    if (unstored.delete(name) && unstored.size === 0) notify("storage");
  } catch (error) {
    unstored.add(name);
    complain(error);
  }
}
