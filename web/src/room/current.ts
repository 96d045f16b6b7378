// The rooms that this tab follows. It goes on doing so on every screen, until a room is left.

import { Refusal } from "../api/client";
import { overview } from "../api/overview";
import {
  cardOf,
  forgetApart,
  gameApartAt,
  gamesApart,
  isByLink,
  isOpen,
  noteApart,
} from "../game/apart";
import { pause } from "../program/http";
import { go, redirect } from "../routing";
import { remembered } from "../store";
import { keep, keeperFor } from "./keeping";
import { askRoom, NoAnswer, tellRoom, visitor } from "./line";
import type { Opened, Request, Room } from "./shapes";
import { hasStarted, update, type Visit, visits } from "./visits";

/** A browser has six connections to one server, and each followed room holds one. A host has one room. */
const mostFollowed = visitor === "owner" ? 1 : 3;
/** A reload goes on following them, whichever screen it opens at. */
const followedCodes = remembered<string[]>("connect4-rooms", [], () => sessionStorage);
const following = new Map<string, AbortController>();

function list(code: string, room: Room): void {
  const { you, id } = room;
  const kept = gameApartAt(code)?.id === id ? gameApartAt(code)?.kept : 0;
  if (you) noteApart(code, { card: cardOf(room), you, id, kept, isInvitation: !hasStarted(room) });
}

async function followUntil(signal: AbortSignal, code: string): Promise<never> {
  const keepUp = keeperFor(code);
  let seen: number | undefined;
  for (let failures = 0, heard = Date.now(); ; ) {
    try {
      const before = visits.value[code]?.room;
      const kept = before && !before.you ? before.place : (gameApartAt(code)?.kept ?? 0);
      const news = await askRoom<Room>(code, { do: "look", kept, seen }, signal);
      if (news) {
        list(code, news);
        update(code, { room: news, cut: undefined });
        seen = news.seen;
      }
      [failures, heard] = [0, Date.now()];
      const room = news ?? before;
      if (room) keepUp(room, news !== undefined);
    } catch (error) {
      if (!(error instanceof NoAnswer)) throw error;
      seen = undefined;
      const silence = Date.now() - heard;
      const isCut = !error.isBusy && (++failures >= 2 || silence >= 10_000);
      if (isCut) update(code, { cut: silence >= 120_000 ? "long" : "lately" });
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
  const { [code]: _, ...others } = visits.value;
  visits.set(others);
}

export function follow(code: string): void {
  if (following.has(code) || visits.value[code]?.isClaimedAlone) return;
  if (following.size >= mostFollowed) {
    const codes = [...following.keys()];
    const isLive = ({ room }: Visit) => room?.you && room.ending === "unfinished";
    forget(codes.find((other) => !isLive(visits.value[other] as Visit)) ?? (codes[0] as string));
  }
  const mine = new AbortController();
  following.set(code, mine);
  followedCodes.set([...following.keys()]);
  visits.set({ ...visits.value, [code]: { code } });
  followUntil(mine.signal, code).catch((error) => {
    if (mine.signal.aborted) return;
    stopFollowing(code);
    if (!(error instanceof Refusal)) throw error;
    if (error.isMissing) forgetApart(code);
    update(code, { refusal: error });
  });
}

/** Call it when the page opens. The other listed rooms get one look, as they may have moved on. */
export function followAgain(): void {
  followedCodes.value.forEach(follow);
  const listed = gamesApart.value.filter((game) => isOpen(game) && !isByLink(game));
  for (const { address, kept = 0 } of visitor === "owner" ? [] : listed.slice(0, 10)) {
    if (following.has(address)) continue;
    askRoom<Room>(address, { do: "look", kept }).then(
      (room) => {
        if (!room) return;
        list(address, room);
        keeperFor(address)(room, true);
      },
      (error) => error.isMissing && forgetApart(address),
    );
  }
}

/** Sends a command about the board that is shown. It throws the room's Refusal. */
export function tell({ code, room }: Visit, request: Request): Promise<unknown> {
  return tellRoom(code, { ...request, seen: room?.seen });
}

/** Makes a room and opens it. It throws a Refusal. */
export async function invite(): Promise<void> {
  const { name, size } = overview.value?.settings ?? {};
  const opened = await askRoom<Opened>("", { do: "open", text: name, size });
  if (opened) go(opened.code);
}

export async function leave(left: Visit): Promise<void> {
  forget(left.code);
  // The entry stays, because it knows which games this device has had already.
  noteApart(left.code, { isLeft: true });
  redirect("");
  // A room that can't be told finds out by the silence.
  await tell(left, { do: "leave" }).catch(() => {});
}

/** A host's room goes with the host, so their guest claims a game with no room to agree to it. */
export function mayClaimAlone({ room, cut }: Visit): boolean {
  const hasLeft = room?.presence[room.inviter] === "left";
  return Boolean(room?.ifClaimedAlone && cut && (hasLeft || (cut === "long" && navigator.onLine)));
}

export async function claimAlone({ code, room }: Visit): Promise<void> {
  const claimed = room?.ifClaimedAlone;
  if (!room?.you || !claimed) return;
  stopFollowing(code);
  const copy = { ...claimed, place: room.place };
  const tally = { ...room.tally, [room.you]: room.tally[room.you] + 1 };
  const over = { allows: [], asks: undefined, ifClaimedAlone: undefined, finished: [copy] };
  noteApart(code, { isLeft: true });
  update(code, { room: { ...room, ...copy, ...over, tally }, isClaimedAlone: true });
  await keep(code, copy, true);
}
