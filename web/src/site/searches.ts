// Decides which search runs next, and when a search stops so that the Worker can read a message.

import type { InterruptUrls } from "./messages";
import type { Program } from "./program";

interface Search {
  id: number;
  isComputersMove: boolean;
  needsBook: boolean;
  /** The time for which the search keeps running even if a non-urgent message is waiting. */
  graceMilliseconds: number;
}

const millisecondsBetweenChecks = 100;

export class Searches {
  /** The URLs from the latest message. A URL is cleared once it has been found to be revoked. */
  interruptUrls: InterruptUrls = { anyMessage: "", urgentMessage: "" };
  private waiting: Search[] = [];

  constructor(private readonly program: Program) {}

  get waitsForBook(): boolean {
    return this.waiting.some((search) => search.needsBook);
  }

  get canRun(): boolean {
    return this.waiting.some((search) => !search.needsBook);
  }

  add(id: number, isComputersMove: boolean): void {
    this.waiting.push({
      id,
      isComputersMove,
      needsBook: false,
      graceMilliseconds: millisecondsBetweenChecks,
    });
  }

  remove(id: number): void {
    this.waiting = this.waiting.filter((search) => search.id !== id);
    this.program.forget(id);
  }

  resumeAfterBook(): void {
    for (const search of this.waiting) search.needsBook = false;
  }

  /** Runs the next search, and returns its id if it finished. */
  runNext(): number | undefined {
    const ready = this.waiting.filter((search) => !search.needsBook);
    const search = ready.find((one) => one.isComputersMove) ?? ready[0];
    if (!search) return undefined;
    const start = performance.now();
    let lastCheck = start;
    const outcome = this.program.search(search.id, () => {
      if (performance.now() - lastCheck < millisecondsBetweenChecks) return false;
      lastCheck = performance.now();
      return this.isRevoked(
        lastCheck - start < search.graceMilliseconds ? "urgentMessage" : "anyMessage",
      );
    });
    search.needsBook = outcome === "needs-book";
    // A stopped search starts over, so with a fixed grace period a stream of requests would starve
    // it.
    if (outcome === "stopped") search.graceMilliseconds *= 2;
    return outcome === "done" ? search.id : undefined;
  }

  private isRevoked(kind: keyof InterruptUrls): boolean {
    if (!this.interruptUrls[kind]) return false;
    try {
      const request = new XMLHttpRequest();
      request.open("GET", this.interruptUrls[kind], false);
      request.send();
      return false;
    } catch {
      // Clearing the URL means that it stops at most one search. A browser whose Workers can't read
      // blob URLs at all therefore still finishes its searches.
      this.interruptUrls[kind] = "";
      return true;
    }
  }
}
