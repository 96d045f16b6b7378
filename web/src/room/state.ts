// The state of each room that this tab has opened.

import type { Refusal } from "../api/client";
import { Store } from "../store";
import { otherSide } from "../words";
import type { Room } from "./shapes";

export interface FollowedRoom {
  code: string;
  room?: Room;
  /**
   * Set while the room can't be reached. It becomes "long" after two minutes, when a host's guest
   * may claim the game.
   */
  outage?: "short" | "long";
  /** If `refusal` or `isClaimedOffline` is set, the tab has stopped following the room. */
  refusal?: Refusal;
  isClaimedOffline?: boolean;
  /** The outcome of saving the room's latest finished game on this device. */
  saveStatus?: { name: string; isSaved: boolean; problem?: string };
}

/** The keys are the rooms' codes. */
export const followedRooms = new Store<Record<string, FollowedRoom>>({});

export function updateFollowedRoom(code: string, changed: Partial<FollowedRoom>): void {
  const known = followedRooms.value[code];
  if (known) followedRooms.set({ ...followedRooms.value, [code]: { ...known, ...changed } });
}

export function hasStarted({ presence, inviter }: Room): boolean {
  return presence[otherSide(inviter)] !== "awaited";
}
