// Reads what release 3 stored in localStorage, which a Worker can't access. The entries are never
// changed, because a tab that still runs release 3 would treat the change as its own data.

/** A file's name and its localStorage value. The value starts with the time of its last change. */
export type OldEntry = [string, string];

const prefix = "connect4/";
let mayHaveChanged = true;

addEventListener("storage", ({ key }) => {
  mayHaveChanged ||= key?.startsWith(prefix) ?? false;
});
// A page misses storage events while it is in the back-forward cache.
addEventListener("pageshow", ({ persisted }) => {
  mayHaveChanged ||= persisted;
});

/** Returns all entries, oldest first, or undefined if none has changed since the last call. */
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
    return undefined; // If localStorage is blocked, release 3 stored nothing in it.
  }
}
