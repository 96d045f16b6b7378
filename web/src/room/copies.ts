// The finished games of a page that has no program of its own, each with its review. They are in
// the browser's IndexedDB, so they outlast the room.

import { Refusal } from "../api/client";
import type { Link, Review } from "../api/shapes";
import { resultOf } from "../indexed_db";
import { Store } from "../store";
import { tellRoom } from "./line";
import type { Copy } from "./shapes";

export interface KeptCopy extends Copy {
  code: string;
  /** When this device got it, in milliseconds since 1970. */
  time?: number;
  review?: Review;
}

/** The oldest comes first. A watcher's are here too, but are not stored. */
export const copies = new Store<KeptCopy[]>([]);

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
  const stored = await inDatabase<KeptCopy[]>((games) => games.getAll()).catch(() => []);
  copies.set(stored.sort((a, b) => (a.time ?? 0) - (b.time ?? 0)));
}

const copyNamed = (name: string) => copies.value.find((copy) => copy.name === name);
const isSameGame = (one: Link, other: Link) =>
  ["moves", "size", "first", "second", "resigned", "forfeit"].every(
    (field) => one[field] === other[field],
  );

const stored = new WeakSet<KeptCopy>();

/** Gives true if the copy is stored. Where the browser refuses, it lasts while the tab is open. */
export async function storeCopy(fresh: KeptCopy): Promise<boolean> {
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

/** It asks the room only if this device has no review yet. It throws a Refusal. */
export async function fetchReview(name: string): Promise<Review> {
  const copy = copyNamed(name);
  if (!copy) throw new Refusal("This page can review only the games that it has seen.");
  if (copy.review) return copy.review;
  const review = await tellRoom<Review>(copy.code, { do: "review", number: copy.place });
  await storeCopy({ ...copy, review });
  return review;
}

/** The latest copy of the game that a review's address names. */
export function copyAt(link: Link): KeptCopy | undefined {
  const same = copies.value.filter((copy) => isSameGame(copy.link, link));
  return same.filter(({ you }) => you === link.you).at(-1) ?? same.at(-1);
}
