// Routing: the address names a screen and the position within it, and is kept in step with the
// browser's history.

import type { Link } from "./api/shapes";
import { Store, useStore } from "./store";

export interface Route {
  /** The part of the URL after the "#", such as "review=4453&step=2". */
  address: string;
  /** The screen's state that does not fit in the address. The history keeps it through a reload. */
  place?: unknown;
  /** The number of this page's entries that come before the current one in the history. */
  depth: number;
  /** This changes whenever a screen is opened, but not with the position within a screen. */
  screenId: number;
}

/** What the page stores in an entry of the browser's history. */
interface HistoryState {
  place?: unknown;
  depth?: number;
  /**
   * An open sheet gets an extra history entry, so that the browser's Back closes the sheet and
   * stays on the screen. Only such an entry has this field, which identifies the screen's entry
   * under it.
   */
  covers?: { url: string; depth: number };
}

const retryMilliseconds = 1000;
let lastScreenId = 0;
/** The change of route that has not been written to the history yet. */
let pendingWrite: "push" | "replace" | undefined;
/** The open sheets, from the bottom to the top, each with the screen that it belongs to. */
let sheets: { screenId: number; close(): void }[] = [];
/** The screen's entry under the current one. It is set only if the current one is a sheet's. */
let coveredEntry: HistoryState["covers"];
/** True while the page waits for the history.back() that leaves a closed sheet's entry. */
let isLeavingSheetEntry = false;

const historyState = (): HistoryState => history.state ?? {};

function routeInHistory(): Route {
  const { place, depth = 0 } = historyState();
  // Trailing punctuation is dropped, because chat apps often take it for a part of the link.
  const address = location.hash.slice(1).replace(/([.,;:!?)\]>'"]|%22|%3E|%20)+$/, "");
  return { address, place, depth, screenId: ++lastScreenId };
}

export const route = new Store<Route>({ address: "", depth: 0, screenId: 0 });

function handleHistoryMove(): void {
  const { depth = 0, covers } = historyState();
  const hasUncoveredScreen = coveredEntry?.url === location.href && coveredEntry.depth === depth;
  const isByUser = !isLeavingSheetEntry;
  coveredEntry = undefined;
  isLeavingSheetEntry = false;
  if (covers) {
    // Forward has led to the entry of a sheet that is closed. Its copy of the route may be stale.
    history.back();
  } else if (hasUncoveredScreen) {
    if (isByUser) sheets.pop()?.close();
    // The route may have changed while the sheet's entry was the current one.
    pendingWrite ??= "replace";
    writeHistory();
  } else {
    pendingWrite = undefined;
    route.set(routeInHistory());
  }
}

export function followHistory(): void {
  route.set(routeInHistory());
  addEventListener("popstate", handleHistoryMove);
  // A reload closes any sheet, so the sheet's entry must go too.
  coveredEntry = historyState().covers;
  writeHistory();
}

function writeRoute(): void {
  const { address, place, depth } = route.value;
  const url = location.pathname + location.search + (address && `#${address}`);
  if (pendingWrite === "replace") {
    history.replaceState({ place, depth, covers: coveredEntry }, "", url);
  } else if (pendingWrite === "push") {
    // A screen that is opened from a sheet takes over the sheet's entry.
    history[coveredEntry ? "replaceState" : "pushState"]({ place, depth }, "", url);
    coveredEntry = undefined;
  }
  pendingWrite = undefined;
}

function writeSheetEntry(): void {
  const { place, depth, screenId } = route.value;
  const hasSheet = sheets.some((sheet) => sheet.screenId === screenId);
  if (hasSheet && !coveredEntry) {
    const covers = { url: location.href, depth };
    history.pushState({ place, depth, covers }, "");
    coveredEntry = covers;
  } else if (!hasSheet && coveredEntry) {
    isLeavingSheetEntry = true;
    history.back();
  }
}

/**
 * Brings the history up to date with the route and the open sheets. Safari refuses writes that come
 * too often. The screen then changes anyway, and the write is tried again later.
 */
function writeHistory(): void {
  if (isLeavingSheetEntry) return;
  try {
    writeRoute();
    writeSheetEntry();
  } catch {
    setTimeout(writeHistory, retryMilliseconds);
  }
}

/** Makes the browser's Back call `close`. Call the returned function when the sheet has closed. */
export function closeOnBack(close: () => void): () => void {
  const sheet = { screenId: route.value.screenId, close };
  sheets.push(sheet);
  writeHistory();
  return () => {
    sheets = sheets.filter((other) => other !== sheet);
    // The delay lets a sheet that replaces this one keep the same entry.
    queueMicrotask(writeHistory);
  };
}

function change(next: Route, how: "push" | "replace"): void {
  pendingWrite = pendingWrite === "push" ? pendingWrite : how;
  route.set(next);
  writeHistory();
}

export function go(address: string, place?: unknown): void {
  const depth = route.value.depth + (pendingWrite === "push" ? 0 : 1);
  change({ address, place, depth, screenId: ++lastScreenId }, "push");
}

/** Opens another screen in place of the current one, so that Back skips the current one. */
export function redirect(address: string, place?: unknown): void {
  change({ address, place, depth: route.value.depth, screenId: ++lastScreenId }, "replace");
}

/** Changes the address or the state of the current screen, without adding a history entry. */
export function updateRoute(changed: { address?: string; place?: unknown }): void {
  change({ ...route.value, ...changed }, "replace");
}

/** Goes to the previous screen, or to `otherwise` if the page was opened at this one. */
export function goBack(otherwise = ""): void {
  if (route.value.depth > 0 && pendingWrite !== "push") history.back();
  else redirect(otherwise);
}

/**
 * Splits an address into its fields. The first field's name is the screen, and its value is the
 * `subject`. `link` is the same data read as a game, whose moves are the subject.
 */
export function parseAddress(address: string) {
  const [[screen, subject] = ["", ""], ...rest] = new URLSearchParams(address);
  const fields = Object.fromEntries(rest);
  const link: Link = { ...fields, moves: subject };
  return { screen, subject, fields, link };
}

export function useRoute<Place>() {
  const { address, place } = useStore(route);
  return { ...parseAddress(address), place: place as Place | undefined };
}

/**
 * Builds an address such as "review=4453&size=8x7". Undefined fields are left out, and a final
 * punctuation mark is escaped, because routeInHistory() would drop it.
 */
export function addressOf(
  screen: string,
  { moves, ...link }: Link,
  more: Record<string, string | number | undefined> = {},
): string {
  const fields = Object.entries({ ...link, ...more }).filter(([, value]) => value !== undefined);
  return [[screen, moves], ...fields]
    .map(([name, value]) => `${name}=${encodeURIComponent(`${value}`)}`)
    .join("&")
    .replace(/[.!)']$/, (last) => `%${last.charCodeAt(0).toString(16)}`);
}

/** Returns a link with the same board size and players but other moves, and no resignation. */
export function linkAt({ resigned, forfeit, you, ...link }: Link, moves: string): Link {
  return { ...link, moves };
}
