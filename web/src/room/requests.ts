// Sends HTTP requests to a room. docs/rooms.md describes the protocol.

import { connection, Refusal } from "../api/client";
import { fetchWithin, pause, textOf } from "../program/http";
import { persistentStore } from "../store";
import type { Request } from "./shapes";

/**
 * The kind of server behind the page: "owner" for `connect4 web`, "guest" for `connect4 host`, and
 * "club" for `connect4 serve`. It is empty on a static host, which has no rooms.
 */
export const serverKind = (document.documentElement.getAttribute("data-visitor") ?? "") as
  | "owner"
  | "guest"
  | "club"
  | "";

const newToken = () =>
  [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
const token = persistentStore("connect4-token", "");

/**
 * The error for a request that may be sent again. `isBusy` is true if the server was reached but
 * had too many requests.
 */
export class NoAnswer extends Refusal {
  constructor(
    message: string,
    readonly isBusy = false,
  ) {
    super(message);
  }
}

/** Sends a request once. Returns undefined if the reply is not ready. Rejects with a Refusal. */
export async function requestOnce<Reply>(
  code: string,
  request: Request & { seen?: number },
  signal?: AbortSignal,
): Promise<Reply | undefined> {
  if (!token.value) token.set(newToken());
  const zone = -new Date().getTimezoneOffset();
  const reply = await fetchWithin(10_000, "room", {
    method: "POST",
    headers: { "Content-Type": "application/json", ...connection.headers?.() },
    body: JSON.stringify({
      ...request,
      code: code.replace(/%20/g, ""),
      token: token.value,
      zone,
      isPage: true,
    }),
    signal,
  }).catch(() => undefined);
  signal?.throwIfAborted();
  if (reply?.status === 202) return undefined;
  // A reply that is not JSON comes from a proxy or from the server's key check, not from the room.
  if (!reply || !textOf(reply.body).startsWith("{") || reply.status >= 500) {
    throw new NoAnswer("The game can't be reached just now, so that was not done.");
  }
  const answer = JSON.parse(textOf(reply.body));
  if (reply.status === 429) throw new NoAnswer(answer.error, true);
  if (answer.error) throw new Refusal(answer.error, reply.status === 404);
  return answer;
}

/**
 * Sends a request, and tries three times at most if it gets no answer. It gives up that soon
 * because a move must not be played long after the user tapped it.
 */
export async function requestWithRetries<Reply>(
  code: string,
  request: Request & { seen?: number },
) {
  for (let tries = 1; ; tries++) {
    try {
      const reply = await requestOnce<Reply>(code, request);
      if (reply) return reply;
    } catch (error) {
      if (!(error instanceof NoAnswer) || tries >= 3 || !navigator.onLine) throw error;
      await pause(400);
    }
  }
}
