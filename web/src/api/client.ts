// The functions and hooks through which the screens call the C++ program.

import { useEffect, useState } from "react";
import type { Calls } from "./calls";
import type { Connection } from "./connection";

/** The error for a request that was refused. Its message is fit to show to the user. */
export class Refusal extends Error {
  constructor(
    message: string,
    /** True if the game or the room that was asked for does not exist. */
    readonly isMissing = false,
  ) {
    super(message);
  }
}

export let connection: Connection;

export function connect(chosen: Connection): void {
  connection = chosen;
}

/** Returns the reply, or throws a Refusal if the reply is an error. */
export function unwrapReply<Reply>(reply: unknown): Reply {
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
  return unwrapReply(reply);
}

/**
 * Counts how often the user has come back to this tab. Screens reload their data when the count
 * changes, because another tab may have changed that data.
 */
export function useTabReturns(): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const countReturn = () => document.hidden || setCount((before) => before + 1);
    addEventListener("focus", countReturn);
    document.addEventListener("visibilitychange", countReturn);
    return () => {
      removeEventListener("focus", countReturn);
      document.removeEventListener("visibilitychange", countReturn);
    };
  }, []);
  return count;
}

export interface CallState<Reply> {
  /** The reply to the current request, once it has arrived. */
  reply?: Reply;
  /** The most recent reply, which may belong to an earlier request. */
  latest?: Reply;
  error?: string;
}

/**
 * Makes the call whenever `request` or `refreshKey` changes, and cancels the previous call. No call
 * is made while `request` is undefined.
 */
export function useCall<Name extends keyof Calls>(
  name: Name,
  request: Calls[Name][0] | undefined,
  refreshKey = 0,
): CallState<Calls[Name][1]> {
  const text = JSON.stringify(request);
  const [last, setLast] = useState<{ text?: string; reply?: Calls[Name][1]; error?: string }>({});
  // biome-ignore lint/correctness/useExhaustiveDependencies: A new refreshKey must repeat the call.
  useEffect(() => {
    if (text === undefined) return;
    const controller = new AbortController();
    call(name, JSON.parse(text), controller.signal).then(
      (reply) => setLast({ text, reply }),
      (error) => error instanceof Refusal && setLast({ text, error: error.message }),
    );
    return () => controller.abort();
  }, [name, text, refreshKey]);
  const isCurrent = text !== undefined && last.text === text;
  return isCurrent ? { ...last, latest: last.reply } : { latest: last.reply };
}
