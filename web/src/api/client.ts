// How the screens ask the program.

import { useEffect, useState } from "react";
import type { Calls } from "./calls";
import type { Connection } from "./connection";

/** The program has answered, and says no. The message can be shown as it is. */
export class Refusal extends Error {
  constructor(
    message: string,
    /** The game that was asked for does not exist. */
    readonly isMissing = false,
  ) {
    super(message);
  }
}

export let connection: Connection;

export function connect(chosen: Connection): void {
  connection = chosen;
}

/** Throws a Refusal for a reply that is one. */
export function checked<Reply>(reply: unknown): Reply {
  const { error, isMissing } = reply as { error?: string; isMissing?: boolean };
  if (error !== undefined) throw new Refusal(error, isMissing);
  return reply as Reply;
}

export async function call<Name extends keyof Calls>(
  name: Name,
  request: Calls[Name][0],
  signal?: AbortSignal,
): Promise<Calls[Name][1]> {
  const reply = await connection.send({ call: name, ...request }, signal);
  signal?.throwIfAborted();
  return checked(reply);
}

/** Counts the times that the tab has come back into use, when another may have changed things. */
export function useReturns(): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const note = () => document.hidden || setCount((before) => before + 1);
    addEventListener("focus", note);
    document.addEventListener("visibilitychange", note);
    return () => {
      removeEventListener("focus", note);
      document.removeEventListener("visibilitychange", note);
    };
  }, []);
  return count;
}

export interface Asked<Reply> {
  /** The reply to the present request, once it has come. */
  reply?: Reply;
  /** The same, or meanwhile the reply to the request before. */
  latest?: Reply;
  error?: string;
}

/**
 * Makes the call whenever the request or `occasion` changes, and gives up the one before. With no
 * request it asks nothing.
 */
export function useCall<Name extends keyof Calls>(
  name: Name,
  request: Calls[Name][0] | undefined,
  occasion = 0,
): Asked<Calls[Name][1]> {
  const text = JSON.stringify(request);
  const [last, setLast] = useState<{ text?: string; reply?: Calls[Name][1]; error?: string }>({});
  // biome-ignore lint/correctness/useExhaustiveDependencies: A new occasion is a reason to ask again.
  useEffect(() => {
    if (text === undefined) return;
    const wanted = new AbortController();
    call(name, JSON.parse(text), wanted.signal).then(
      (reply) => setLast({ text, reply }),
      (error) => error instanceof Refusal && setLast({ text, error: error.message }),
    );
    return () => wanted.abort();
  }, [name, text, occasion]);
  const isPresent = text !== undefined && last.text === text;
  return isPresent ? { ...last, latest: last.reply } : { latest: last.reply };
}
