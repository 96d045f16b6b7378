// Follows rooms by long polling, and sends commands to them. The tab keeps following a room on
// every screen, until the user leaves that room.

import { Refusal } from "../api/client";
import { overview } from "../api/overview";
import {
  cardOf,
  forgetRemoteGame,
  isByLink,
  isOpen,
  remoteGameAt,
  remoteGames,
  updateRemoteGame,
} from "../game/remote_games";
import { pause } from "../program/http";
import { go, redirect } from "../routing";
import { persistentStore } from "../store";
import { NoAnswer, requestOnce, requestWithRetries, serverKind } from "./requests";
import { newGameSaver, saveCopy } from "./saving";
import type { Opened, Request, Room } from "./shapes";
import { type FollowedRoom, followedRooms, hasStarted, updateFollowedRoom } from "./state";

/**
 * A browser opens at most six connections to a server, and each followed room occupies one. The
 * host's own page has only one room.
 */
const maxFollowedRooms = serverKind === "owner" ? 1 : 3;
/** The codes are kept in sessionStorage, so that the rooms are followed again after a reload. */
const followedCodes = persistentStore<string[]>("connect4-rooms", [], () => sessionStorage);
const following = new Map<string, AbortController>();

function updateListEntry(code: string, room: Room): void {
  const { you, id } = room;
  const kept = remoteGameAt(code)?.id === id ? remoteGameAt(code)?.kept : 0;
  if (you)
    updateRemoteGame(code, { card: cardOf(room), you, id, kept, isInvitation: !hasStarted(room) });
}

async function followUntil(signal: AbortSignal, code: string): Promise<never> {
  const saveFinishedGames = newGameSaver(code);
  let seen: number | undefined;
  for (let failures = 0, lastReplyTime = Date.now(); ; ) {
    try {
      const before = followedRooms.value[code]?.room;
      const kept = before && !before.you ? before.place : (remoteGameAt(code)?.kept ?? 0);
      const changed = await requestOnce<Room>(code, { do: "look", kept, seen }, signal);
      if (changed) {
        updateListEntry(code, changed);
        updateFollowedRoom(code, { room: changed, outage: undefined });
        seen = changed.seen;
      }
      [failures, lastReplyTime] = [0, Date.now()];
      const room = changed ?? before;
      if (room) saveFinishedGames(room, changed !== undefined);
    } catch (error) {
      if (!(error instanceof NoAnswer)) throw error;
      seen = undefined;
      const silence = Date.now() - lastReplyTime;
      const isOutage = !error.isBusy && (++failures >= 2 || silence >= 10_000);
      if (isOutage) updateFollowedRoom(code, { outage: silence >= 120_000 ? "long" : "short" });
      await pause(failures === 1 ? 100 : 1000);
    }
  }
}

function stopFollowing(code: string): void {
  following.get(code)?.abort();
  following.delete(code);
  followedCodes.set([...following.keys()]);
}

function forget(code: string): void {
  stopFollowing(code);
  const { [code]: _, ...others } = followedRooms.value;
  followedRooms.set(others);
}

export function follow(code: string): void {
  if (following.has(code) || followedRooms.value[code]?.isClaimedOffline) return;
  if (following.size >= maxFollowedRooms) {
    const codes = [...following.keys()];
    const isLive = ({ room }: FollowedRoom) => room?.you && room.ending === "unfinished";
    forget(
      codes.find((other) => !isLive(followedRooms.value[other] as FollowedRoom)) ??
        (codes[0] as string),
    );
  }
  const controller = new AbortController();
  following.set(code, controller);
  followedCodes.set([...following.keys()]);
  followedRooms.set({ ...followedRooms.value, [code]: { code } });
  followUntil(controller.signal, code).catch((error) => {
    if (controller.signal.aborted) return;
    stopFollowing(code);
    if (!(error instanceof Refusal)) throw error;
    if (error.isMissing) forgetRemoteGame(code);
    updateFollowedRoom(code, { refusal: error });
  });
}

/**
 * Call this when the page opens. It follows the rooms from before a reload. The other listed rooms
 * are polled once, because their games may have moved on.
 */
export function resumeFollowing(): void {
  followedCodes.value.forEach(follow);
  const listed = remoteGames.value.filter((game) => isOpen(game) && !isByLink(game));
  for (const { address, kept = 0 } of serverKind === "owner" ? [] : listed.slice(0, 10)) {
    if (following.has(address)) continue;
    requestOnce<Room>(address, { do: "look", kept }).then(
      (room) => {
        if (!room) return;
        updateListEntry(address, room);
        newGameSaver(address)(room, true);
      },
      (error) => error.isMissing && forgetRemoteGame(address),
    );
  }
}

/** Sends a command for the version of the room that is shown. Rejects with a Refusal. */
export function sendCommand({ code, room }: FollowedRoom, request: Request): Promise<unknown> {
  return requestWithRetries(code, { ...request, seen: room?.seen });
}

/** Creates a room and opens its screen. Rejects with a Refusal. */
export async function invite(): Promise<void> {
  const { name, size } = overview.value?.settings ?? {};
  const opened = await requestOnce<Opened>("", { do: "open", text: name, size });
  if (opened) go(opened.code);
}

export async function leave(followed: FollowedRoom): Promise<void> {
  forget(followed.code);
  // The list entry is kept, because it records which games this device has already received.
  updateRemoteGame(followed.code, { isLeft: true });
  redirect("");
  // If this request fails, the room still notices that the page has stopped polling.
  await sendCommand(followed, { do: "leave" }).catch(() => {});
}

/**
 * True if the guest may claim the win without the room's agreement. A hosted room disappears with
 * its host, so this is allowed once the host has left or has long been unreachable.
 */
export function mayClaimOffline({ room, outage }: FollowedRoom): boolean {
  const hasLeft = room?.presence[room.inviter] === "left";
  return Boolean(
    room?.ifClaimedAlone && outage && (hasLeft || (outage === "long" && navigator.onLine)),
  );
}

export async function claimOffline({ code, room }: FollowedRoom): Promise<void> {
  const claimed = room?.ifClaimedAlone;
  if (!room?.you || !claimed) return;
  stopFollowing(code);
  const copy = { ...claimed, place: room.place };
  const tally = { ...room.tally, [room.you]: room.tally[room.you] + 1 };
  const over = { allows: [], asks: undefined, ifClaimedAlone: undefined, finished: [copy] };
  updateRemoteGame(code, { isLeft: true });
  updateFollowedRoom(code, { room: { ...room, ...copy, ...over, tally }, isClaimedOffline: true });
  await saveCopy(code, copy, true);
}
