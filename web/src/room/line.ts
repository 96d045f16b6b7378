// The requests to a room. docs/rooms.md describes them.

import { connection, Refusal } from "../api/client";
import { fetchWithin, pause, textOf } from "../program/http";
import { remembered } from "../store";
import type { Request } from "./shapes";

/** What the page's server is. On a static host it is empty, and there are no rooms. */
export const visitor = (document.documentElement.getAttribute("data-visitor") ?? "") as
  | "owner"
  | "guest"
  | "club"
  | "";

const newToken = () =>
  [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
const token = remembered("connect4-token", "");

/** The request may be sent again. It `isBusy` if the room was reached, and said so. */
export class NoAnswer extends Refusal {
  constructor(
    message: string,
    readonly isBusy = false,
  ) {
    super(message);
  }
}

/** Tries once, and gives nothing if the reply is not ready yet. It throws a Refusal. */
export async function askRoom<Reply>(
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
  // What a proxy or a gate says is not the room's answer.
  if (!reply || !textOf(reply.body).startsWith("{") || reply.status >= 500) {
    throw new NoAnswer("The game can't be reached just now, so that was not done.");
  }
  const answer = JSON.parse(textOf(reply.body));
  if (reply.status === 429) throw new NoAnswer(answer.error, true);
  if (answer.error) throw new Refusal(answer.error, reply.status === 404);
  return answer;
}

/** It bears a moment's trouble, but no more: a tap must not be played long after it was made. */
export async function tellRoom<Reply>(code: string, request: Request & { seen?: number }) {
  for (let tries = 1; ; tries++) {
    try {
      const reply = await askRoom<Reply>(code, request);
      if (reply) return reply;
    } catch (error) {
      if (!(error instanceof NoAnswer) || tries >= 3 || !navigator.onLine) throw error;
      await pause(400);
    }
  }
}
