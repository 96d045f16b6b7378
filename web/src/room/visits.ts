// What this tab knows of each room that it has opened.

import type { Refusal } from "../api/client";
import { Store } from "../store";
import { otherSide } from "../words";
import type { Room } from "./shapes";

export interface Visit {
  code: string;
  room?: Room;
  /** The room can't be reached. After two minutes, a host's guest may claim the game. */
  cut?: "lately" | "long";
  /** Each of these says why the room is no longer followed. */
  refusal?: Refusal;
  isClaimedAlone?: boolean;
  /** What is known of the copy of the game on the board, once that is over. */
  keeping?: { name: string; isSaved: boolean; problem?: string };
}

/** By their codes. */
export const visits = new Store<Record<string, Visit>>({});

export function update(code: string, changed: Partial<Visit>): void {
  const known = visits.value[code];
  if (known) visits.set({ ...visits.value, [code]: { ...known, ...changed } });
}

export function hasStarted({ presence, inviter }: Room): boolean {
  return presence[otherSide(inviter)] !== "awaited";
}
