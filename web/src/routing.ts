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

const retryMilliseconds = 1000;
let visits = 0;
/** What the history is still to be told, because the browser refused it. */
let owed: "push" | "replace" | undefined;

function routeInHistory(): Route {
  const { place, depth = 0 } = history.state ?? {};
  // A full stop or a bracket after a link in a chat is easily taken for a part of it.
  const address = location.hash.slice(1).replace(/([.,;:!?)\]>'"]|%22|%3E|%20)+$/, "");
  return { address, place, depth, visit: ++visits };
}

export const route = new Store<Route>({ address: "", depth: 0, visit: 0 });

export function followHistory(): void {
  route.set(routeInHistory());
  addEventListener("popstate", () => {
    owed = undefined;
    route.set(routeInHistory());
  });
}

/** Safari refuses a page's writes when they come too often. The screen changes all the same. */
function writeHistory(): void {
  const { address, place, depth } = route.value;
  const url = location.pathname + location.search + (address && `#${address}`);
  try {
    if (owed) history[owed === "push" ? "pushState" : "replaceState"]({ place, depth }, "", url);
    owed = undefined;
  } catch {
    setTimeout(writeHistory, retryMilliseconds);
  }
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
  return { screen, subject, fields: Object.fromEntries(rest) };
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
