// The finished games of a guest page, each with its review. That page has no program to save them,
// so they are stored in the browser's IndexedDB, where they outlast the room.

import { Refusal } from "../api/client";
import type { Link, Review } from "../api/shapes";
import { resultOf } from "../indexed_db";
import { Store } from "../store";
import { requestWithRetries } from "./requests";
import type { Copy } from "./shapes";

export interface StoredCopy extends Copy {
  code: string;
  /** The time at which this device received the game, in milliseconds since 1970. */
  time?: number;
  review?: Review;
}

/** The oldest game comes first. Games that the user only watched are listed, but are not stored. */
export const copies = new Store<StoredCopy[]>([]);

async function inDatabase<Result>(work: (games: IDBObjectStore) => IDBRequest<Result>) {
  const opening = indexedDB.open("connect4-rooms", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("games", { keyPath: "name" });
  const database = await resultOf(opening);
  const transaction = database.transaction("games", "readwrite");
  const request = work(transaction.objectStore("games"));
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => database.close());
  return request.result;
}

export async function loadCopies(): Promise<void> {
  const stored = await inDatabase<StoredCopy[]>((games) => games.getAll()).catch(() => []);
  copies.set(stored.sort((a, b) => (a.time ?? 0) - (b.time ?? 0)));
}

const copyNamed = (name: string) => copies.value.find((copy) => copy.name === name);
const isSameGame = (one: Link, other: Link) =>
  ["moves", "size", "first", "second", "resigned", "forfeit"].every(
    (field) => one[field] === other[field],
  );

const stored = new WeakSet<StoredCopy>();

/**
 * Adds or updates a copy, and returns true if it is in IndexedDB. If the browser refuses to store
 * it, the copy lasts only while the tab is open.
 */
export async function storeCopy(fresh: StoredCopy): Promise<boolean> {
  const known = copyNamed(fresh.name);
  const isKnown = known && isSameGame(known.link, fresh.link) && known.you === fresh.you;
  const copy = isKnown && !fresh.review ? known : { time: Date.now(), ...fresh };
  copies.set(
    known ? copies.value.map((old) => (old === known ? copy : old)) : [...copies.value, copy],
  );
  if (copy.you && !stored.has(copy)) {
    await inDatabase((games) => games.put(copy)).then(
      () => stored.add(copy),
      () => {},
    );
  }
  return stored.has(copy);
}

/** Returns a copy's review. It asks the room only if none is stored. Rejects with a Refusal. */
export async function fetchReview(name: string): Promise<Review> {
  const copy = copyNamed(name);
  if (!copy) throw new Refusal("This page can review only the games that it has seen.");
  if (copy.review) return copy.review;
  const review = await requestWithRetries<Review>(copy.code, { do: "review", number: copy.place });
  await storeCopy({ ...copy, review });
  return review;
}

/** Returns the latest copy of the game that a review's address describes. */
export function copyAt(link: Link): StoredCopy | undefined {
  const same = copies.value.filter((copy) => isSameGame(copy.link, link));
  return same.filter(({ you }) => you === link.you).at(-1) ?? same.at(-1);
}
