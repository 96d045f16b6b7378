// All that knows where the program is.

import type { Message, View } from "./messages";

export interface Listener {
  onView(view: View): void;
  onProblem(words: string): void;
}

const stopped =
  "connect4 web has stopped. Your game is kept: start it again, and open its address.";

/** Sends `first`, and then gives each view from its answer on. Returns how to send more, in order. */
export function connect(first: Message, listener: Listener): (message: Message) => void {
  let queue = Promise.resolve();

  async function post(message: Message): Promise<void> {
    const response = await fetch("message", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(message),
    });
    if (!response.ok) listener.onProblem(await response.text());
  }

  async function viewAfter(version: number): Promise<{ version: number; view: View }> {
    const response = await fetch(`view?after=${version}`);
    if (!response.ok) throw new Error("refused");
    return response.json();
  }

  // A browser has few connections for one server, so a tab that is not seen holds none.
  function seen(): Promise<void> {
    return new Promise((resolve) => {
      if (document.hidden) addEventListener("visibilitychange", () => resolve(), { once: true });
      else resolve();
    });
  }

  async function watch(): Promise<void> {
    let { version } = await viewAfter(0);
    await post(first);
    for (;;) {
      const next = await viewAfter(version);
      version = next.version;
      listener.onView(next.view);
      await seen();
    }
  }

  watch().catch(() => listener.onProblem(stopped));
  return (message) => {
    queue = queue.then(() => post(message)).catch(() => listener.onProblem(stopped));
  };
}
