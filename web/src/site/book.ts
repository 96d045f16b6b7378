// Fetches the opening book, and keeps it for next time. Its name changes with its content.

import { button, html, setText } from "../dom";
import { notify } from "../notices";

declare const BOOK: string;
declare const BOOK_BYTES: number;

const cacheName = "connect4-book";

export class BookFetcher {
  private readonly words = html("span");
  private readonly bar = html("progress", { max: BOOK_BYTES, value: 0 });
  private readonly label = html("label", { class: "fetching note" }, this.words, this.bar);
  private readonly element = html("footer", {}, this.label);

  constructor(private readonly take: (bytes: ArrayBuffer) => void) {
    this.setAwaited(false);
    this.start();
  }

  /** Whether the screen is waiting for it. */
  setAwaited(isAwaited: boolean): void {
    setText(this.words, `${isAwaited ? "Waiting for" : "Fetching"} the opening book`);
  }

  private async start(): Promise<void> {
    notify("book");
    // A browser that refuses to keep it can still use it.
    const cache = await globalThis.caches?.open(cacheName).catch(() => undefined);
    try {
      const kept = await cache?.match(BOOK);
      const bytes = await (kept ? kept.arrayBuffer() : this.download());
      if (!kept) await cache?.put(BOOK, new Response(bytes)).catch(console.warn);
      this.take(bytes);
    } catch {
      const words =
        "The opening book could not be fetched. Two people can play, but the computer and the coach wait for it. ";
      notify(
        "book",
        words,
        button({}, () => this.start(), "Try again"),
      );
    }
    this.element.remove();
  }

  private async download(): Promise<ArrayBuffer> {
    this.bar.value = 0;
    document.body.append(this.element);
    const response = await fetch(BOOK);
    const reader = response.body?.getReader();
    const bytes = new Uint8Array(BOOK_BYTES);
    let length = 0;
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      bytes.set(part.value, length);
      length += part.value.length;
      this.bar.value = length;
    }
    if (!response.ok || length !== BOOK_BYTES) throw new Error("that is not the book");
    return bytes.buffer;
  }
}
