// The address, which names a screen and the place in it, and the browser's history.

import type { Link } from "./api/shapes";
import { Store, useStore } from "./store";

export interface Route {
  /** What follows the "#", such as "review=4453&step=2". */
  address: string;
  /** More of the place than fits an address. The history keeps it through a reload. */
  place?: unknown;
  /** How many of the page's own entries lie before this one in the history. */
  depth: number;
  /** It changes when another screen is opened, but not when the place in one does. */
  visit: number;
}

/** What the page stores in an entry of the browser's history. */
interface HistoryState {
  place?: unknown;
  depth?: number;
  /**
   * An open sheet gets an extra history entry, so that the browser's Back closes the sheet and stays
   * on the screen. Only such an entry has this field, which identifies the screen's entry under it.
   */
  covers?: { url: string; depth: number };
}

const retryMilliseconds = 1000;
let visits = 0;
/** The change of route that has not been written to the history yet. */
let owed: "push" | "replace" | undefined;
/** The open sheets, from the bottom to the top, each with the screen that it belongs to. */
let sheets: { visit: number; close(): void }[] = [];
/** Set while the current history entry is a sheet's. */
let coveredEntry: HistoryState["covers"];
/** True from the call of history.back() that removes a sheet's entry until the browser has done so. */
let isLeavingSheetEntry = false;

const historyState = (): HistoryState => history.state ?? {};

function routeInHistory(): Route {
  const { place, depth = 0 } = historyState();
  // A full stop or a bracket after a link in a chat is easily taken for a part of it.
  const address = location.hash.slice(1).replace(/([.,;:!?)\]>'"]|%22|%3E|%20)+$/, "");
  return { address, place, depth, visit: ++visits };
}

export const route = new Store<Route>({ address: "", depth: 0, visit: 0 });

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
    owed ??= "replace";
    writeHistory();
  } else {
    owed = undefined;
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
  if (owed === "replace") {
    history.replaceState({ place, depth, covers: coveredEntry }, "", url);
  } else if (owed === "push") {
    // A screen that is opened from a sheet takes over the sheet's entry.
    history[coveredEntry ? "replaceState" : "pushState"]({ place, depth }, "", url);
    coveredEntry = undefined;
  }
  owed = undefined;
}

function writeSheetEntry(): void {
  const { place, depth, visit } = route.value;
  const hasSheet = sheets.some((sheet) => sheet.visit === visit);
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

/** Makes the browser's Back call `close`. Call the function that is returned when the sheet closes. */
export function closeOnBack(close: () => void): () => void {
  const sheet = { visit: route.value.visit, close };
  sheets.push(sheet);
  writeHistory();
  return () => {
    sheets = sheets.filter((other) => other !== sheet);
    // The delay lets a sheet that replaces this one keep the same entry.
    queueMicrotask(writeHistory);
  };
}

function change(next: Route, how: "push" | "replace"): void {
  owed = owed === "push" ? owed : how;
  route.set(next);
  writeHistory();
}

export function go(address: string, place?: unknown): void {
  const depth = route.value.depth + (owed === "push" ? 0 : 1);
  change({ address, place, depth, visit: ++visits }, "push");
}

/** Opens another screen in place of this one, which Back then passes over. */
export function redirect(address: string, place?: unknown): void {
  change({ address, place, depth: route.value.depth, visit: ++visits }, "replace");
}

/** Changes the place within the screen that is shown. */
export function stay(changed: { address?: string; place?: unknown }): void {
  change({ ...route.value, ...changed }, "replace");
}

/** Goes to the screen before, or to `otherwise` if the page was opened at this one. */
export function goBack(otherwise = ""): void {
  if (route.value.depth > 0 && owed !== "push") history.back();
  else redirect(otherwise);
}

/** The first field names the screen, and its value is the screen's `subject`. */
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

/** Such as "review=4453&size=8x7", for the screen "review". Fields with no value are left out. */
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

/** The same game and players at other moves, where it has not been given up. */
export function linkAt({ resigned, forfeit, you, ...link }: Link, moves: string): Link {
  return { ...link, moves };
}
