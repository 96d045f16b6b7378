// The connection to the program over HTTP, using the routes of app/web/server.cpp. The URLs are
// relative, so that a proxy can serve the page at any path.

import type { Connection } from "../api/connection";
import { setNotice } from "../notices";

export interface Access {
  key(): string;
  /** Called when the server refuses the key. It resolves once there is another key to try. */
  renewKey(refused: string): Promise<void>;
}

const unreachable =
  "connect4 web can't be reached. Your game is kept. If it has stopped, start it again and " +
  "open its address.";

/** The timeout of a call. The program answers within 5 s, if only to say that it is not ready. */
const callMilliseconds = 10_000;
const fileMilliseconds = 60_000;

/** Works like fetch(), but also reads the body, and rejects on a timeout or on going offline. */
export async function fetchWithin(milliseconds: number, route: string, init: RequestInit) {
  const attempt = new AbortController();
  const abort = () => attempt.abort();
  const timer = setTimeout(abort, milliseconds);
  init.signal?.addEventListener("abort", abort);
  addEventListener("offline", abort);
  try {
    const response = await fetch(`api/${route}`, { ...init, signal: attempt.signal });
    return { status: response.status, body: await response.arrayBuffer() };
  } finally {
    clearTimeout(timer);
    init.signal?.removeEventListener("abort", abort);
    removeEventListener("offline", abort);
  }
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Repeats a request until the program answers it. Rejects only if the request's signal aborts. */
async function fetchUntilAnswered(
  route: string,
  init: RequestInit,
  milliseconds = callMilliseconds,
): Promise<{ status: number; body: ArrayBuffer }> {
  for (let failures = 0; ; ) {
    init.signal?.throwIfAborted();
    const reply = await fetchWithin(milliseconds, route, init).catch(() => undefined);
    init.signal?.throwIfAborted();
    // A proxy that can't reach the program answers with a 5xx status.
    const wasReached = reply && reply.status < 500;
    if (wasReached) setNotice("connection");
    if (wasReached && reply.status !== 202 && reply.status !== 429) return reply;
    if (reply?.status === 202) continue;
    failures += 1;
    if (!wasReached && failures >= 2) setNotice("connection", { words: unreachable });
    await pause(Math.min(50 * 2 ** failures, 1000));
  }
}

export const textOf = (body: ArrayBuffer): string => new TextDecoder().decode(body);

/** A ticket identifies a request, so the program carries it out once however often it is sent. */
function newTicket(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

export function connectByHttp(access: Access): Required<Omit<Connection, "kind">> {
  const unanswered = new Set<string>();

  const headersFor = (key: string, ticket: string, body?: BodyInit | null) => ({
    "Connect4-Key": key,
    "Connect4-Ticket": ticket,
    "Content-Type": body instanceof Blob ? "application/octet-stream" : "application/json",
  });

  /** Stops the ticket's search. If this request is lost, the program stops a few seconds later. */
  function cancel(ticket: string): void {
    const headers = headersFor(access.key(), ticket);
    fetch("api/cancel", { method: "POST", headers, keepalive: true }).catch(() => {});
  }

  async function ask(route: string, init: RequestInit = {}, milliseconds?: number) {
    init.signal?.throwIfAborted();
    const ticket = newTicket();
    unanswered.add(ticket);
    try {
      for (;;) {
        const key = access.key();
        const headers = headersFor(key, ticket, init.body);
        const reply = await fetchUntilAnswered(route, { ...init, headers }, milliseconds);
        if (reply.status !== 403) return reply;
        await access.renewKey(key);
      }
    } catch (aborted) {
      cancel(ticket);
      throw aborted;
    } finally {
      unanswered.delete(ticket);
    }
  }

  async function post(route: string, init: RequestInit, milliseconds?: number): Promise<unknown> {
    const { status, body } = await ask(route, { ...init, method: "POST" }, milliseconds);
    return status === 200 ? JSON.parse(textOf(body)) : { error: textOf(body).trim() };
  }

  async function download(route: string, type: string): Promise<Blob> {
    const { status, body } = await ask(route, {}, fileMilliseconds);
    if (status !== 200) throw new Error(textOf(body).trim());
    return new Blob([body], { type });
  }

  // The searches of a closed page are cancelled, because they would delay those of the next page.
  addEventListener("pagehide", (event) => {
    if (!event.persisted) unanswered.forEach(cancel);
  });

  return {
    async send(request, signal) {
      const body = new TextEncoder().encode(JSON.stringify(request));
      if (body.length > 128 << 10) return { error: "A request can take at most 128 KB." };
      return post("call", { body, signal: signal ?? null });
    },
    importFile: (bytes) => post("import", { body: new Blob([bytes]) }, fileMilliseconds),
    exportFile: (which) => download(`export?file=${which}`, "text/plain"),
    headers: () => ({ "Connect4-Key": access.key() }),
  };
}
