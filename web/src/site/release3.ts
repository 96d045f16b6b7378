// Reads what release 3 put in localStorage, which a Worker can't do. Nothing here changes an entry,
// because a tab of that release that is still open would take the change for its own.

/** A file's name, and the entry's value, which starts with the time of its last change. */
export type OldEntry = [string, string];

const prefix = "connect4/";
let mayHaveChanged = true;

addEventListener("storage", ({ key }) => {
  mayHaveChanged ||= key?.startsWith(prefix) ?? false;
});
// A page in the back-forward cache misses events.
addEventListener("pageshow", ({ persisted }) => {
  mayHaveChanged ||= persisted;
});

/** Gives all the entries, the oldest first, or nothing if none has changed since the last call. */
export function changedOldEntries(): OldEntry[] | undefined {
  if (!mayHaveChanged) return undefined;
  mayHaveChanged = false;
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .map((key): OldEntry => [key.slice(prefix.length), localStorage.getItem(key) ?? ""])
      .filter(([, value]) => value !== "")
      .sort(([, a], [, b]) => (a < b ? -1 : 1));
  } catch {
    return undefined; // A browser that refuses localStorage has refused it to release 3 as well.
  }
}
