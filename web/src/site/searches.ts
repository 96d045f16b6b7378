// Decides which search runs next, and when it gives way to mail.

import type { Bells } from "./mail";
import type { Program } from "./program";

interface Search {
  id: number;
  isComputersMove: boolean;
  needsBook: boolean;
  /** For how many milliseconds it goes on though ordinary mail has come. */
  grace: number;
}

const millisecondsBetweenLooks = 100;

export class Searches {
  /** Those of the latest mail. One that has rung is empty. */
  bells: Bells = { anyMail: "", urgentMail: "" };
  private waiting: Search[] = [];

  constructor(private readonly program: Program) {}

  get waitsForBook(): boolean {
    return this.waiting.some((search) => search.needsBook);
  }

  get canRun(): boolean {
    return this.waiting.some((search) => !search.needsBook);
  }

  add(id: number, isComputersMove: boolean): void {
    this.waiting.push({ id, isComputersMove, needsBook: false, grace: millisecondsBetweenLooks });
  }

  remove(id: number): void {
    this.waiting = this.waiting.filter((search) => search.id !== id);
    this.program.forget(id);
  }

  noteBook(): void {
    for (const search of this.waiting) search.needsBook = false;
  }

  /** Runs the next search, and gives its id if it came to its end. */
  runNext(): number | undefined {
    const ready = this.waiting.filter((search) => !search.needsBook);
    const search = ready.find((one) => one.isComputersMove) ?? ready[0];
    if (!search) return undefined;
    const start = performance.now();
    let lastLook = start;
    const outcome = this.program.search(search.id, () => {
      if (performance.now() - lastLook < millisecondsBetweenLooks) return false;
      lastLook = performance.now();
      return this.hasRung(lastLook - start < search.grace ? "urgentMail" : "anyMail");
    });
    search.needsBook = outcome === "needs-book";
    // A search starts over each time, so with a fixed grace a stream of requests would starve it.
    if (outcome === "stopped") search.grace *= 2;
    return outcome === "done" ? search.id : undefined;
  }

  private hasRung(bell: keyof Bells): boolean {
    if (!this.bells[bell]) return false;
    try {
      const request = new XMLHttpRequest();
      request.open("GET", this.bells[bell], false);
      request.send();
      return false;
    } catch {
      // Each bell stops one search at most, so a browser that can't read blobs here still gets on.
      this.bells[bell] = "";
      return true;
    }
  }
}
