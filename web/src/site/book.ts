// Fetches the opening book and caches it. The book's file name changes whenever its content does.

import { setNotice } from "../notices";

declare const BOOK: string;
declare const BOOK_BYTES: number;

const cacheName = "connect4-book";

/** Fetches the book in the background, and shows a notice only while a search is waiting for it. */
export class BookFetcher {
  private state: "unasked" | "fetching" | "failed" | "fetched" = "unasked";
  private isAwaited = false;
  private percent = 0;

  constructor(private readonly onFetched: (bytes: ArrayBuffer) => void) {
    addEventListener("online", () => this.state === "failed" && this.fetch());
  }

  /**
   * Records whether a search is waiting for the book. The first call starts the fetch, and a failed
   * fetch is tried again when a search begins to wait.
   */
  setAwaited(isAwaited: boolean): void {
    const hasChanged = isAwaited !== this.isAwaited;
    this.isAwaited = isAwaited;
    if (this.state === "unasked" || (this.state === "failed" && hasChanged && isAwaited)) {
      this.fetch();
    } else if (hasChanged) {
      this.show();
    }
  }

  private show(): void {
    if (!this.isAwaited || this.state === "fetched") {
      setNotice("book");
    } else if (this.state === "failed") {
      setNotice("book", {
        words: "This needs the opening book, which could not be fetched.",
        action: { label: "Try again", run: () => this.fetch() },
      });
    } else {
      setNotice("book", { words: "Fetching the opening book", progress: this.percent / 100 });
    }
  }

  private async fetch(): Promise<void> {
    this.state = "fetching";
    this.percent = 0;
    this.show();
    try {
      // If the browser refuses to cache the book, the downloaded bytes are still used.
      const cache = await globalThis.caches?.open(cacheName).catch(() => undefined);
      let bytes = await cache
        ?.match(BOOK)
        .then((kept) => kept?.arrayBuffer())
        .catch(() => undefined);
      if (!bytes) {
        bytes = await this.download();
        await cache?.put(BOOK, new Response(bytes)).catch(console.warn);
      }
      this.onFetched(bytes);
      this.state = "fetched";
    } catch {
      this.state = "failed";
    }
    this.show();
  }

  private async download(): Promise<ArrayBuffer> {
    const response = await fetch(BOOK, { priority: "low" });
    const reader = response.body?.getReader();
    const bytes = new Uint8Array(BOOK_BYTES);
    let length = 0;
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      bytes.set(part.value, length);
      length += part.value.length;
      const percent = Math.floor((100 * length) / BOOK_BYTES);
      if (percent > this.percent) {
        this.percent = percent;
        this.show();
      }
    }
    if (!response.ok || length !== BOOK_BYTES) throw new Error("that is not the book");
    return bytes.buffer;
  }
}
