// The room that this tab follows. It goes on doing so on every screen, until the room is left.

import { call, connection, Refusal } from "../api/client";
import { overview } from "../api/overview";
import { forgetApart, gameApartAt, noteApart } from "../game/apart";
import { pause } from "../program/http";
import { go, redirect } from "../routing";
import { remembered, Store } from "../store";
import { otherSide } from "../words";
import { fetchReview, storeCopy } from "./copies";
import { askRoom, NoAnswer, tellRoom } from "./line";
import type { Copy, Opened, Request, Room } from "./shapes";

export interface Visit {
  code: string;
  room?: Room;
  /** The room can't be reached. After two minutes, a host's guest may claim the game. */
  cut?: "lately" | "long";
  /** Why the room is no longer followed. */
  refusal?: Refusal;
  /** What is known of the copy of the game on the board, once that is over. */
  keeping?: { name: string; isSaved: boolean; problem?: string };
}

export const visit = new Store<Visit | undefined>(undefined);
/** A reload goes on following the room, whichever screen it opens at. */
const followedCode = remembered("connect4-room", "", () => sessionStorage);
let following: AbortController | undefined;

function update(code: string, changed: Partial<Visit>): void {
  if (visit.value?.code === code) visit.set({ ...visit.value, ...changed });
}

export function hasStarted({ presence, inviter }: Room): boolean {
  return presence[otherSide(inviter)] !== "awaited";
}

/** Gives this device its copy of a finished game. It throws a Refusal. */
export async function keep(code: string, copy: Copy, saves: boolean): Promise<void> {
  const { name, record } = copy;
  try {
    const isSaved =
      connection.kind === "guest"
        ? await storeCopy({ ...copy, code })
        : (await call("keep", { record, saves })).isSaved;
    update(code, { keeping: { name, isSaved } });
  } catch (error) {
    const problem = `Not saved: ${(error as Error).message}`;
    update(code, { keeping: { name, isSaved: false, problem } });
    throw error;
  }
}

function isNewIn(code: string) {
  return ({ place, you }: Copy) => Boolean(you) && place >= (gameApartAt(code)?.kept ?? 0);
}

async function keepFinished(code: string, { finished }: Room): Promise<void> {
  const saves = overview.value?.settings.savesEveryGame ?? true;
  for (const copy of finished) await keep(code, copy, saves && isNewIn(code)(copy));
}

/** The room is told of each game that is here with its review, so that a host can wait for that. */
async function confirmFinished(code: string, { finished }: Room): Promise<void> {
  for (const copy of finished.filter(isNewIn(code))) {
    if (connection.kind === "guest") await fetchReview(copy.name).catch(unlessFinal);
    noteApart(code, { kept: copy.place + 1 });
    await askRoom(code, { do: "look", kept: copy.place + 1 });
  }
}

function unlessFinal(error: unknown): void {
  if (error instanceof NoAnswer) throw error;
}

function take(code: string, room: Room): void {
  const { board, players, ending, winner, link, you, id } = room;
  const kept = gameApartAt(code)?.id === id ? gameApartAt(code)?.kept : 0;
  const card = { board, players, ending, winner, link };
  if (you) noteApart(code, { card, you, id, kept, isInvitation: !hasStarted(room) });
  update(code, { room, cut: undefined });
}

/** Gives the function to call after each look. What fails is tried again after the next. */
function keeperFor(code: string) {
  let keeping = Promise.resolve();
  let confirming = keeping;
  return (room: Room, isNews: boolean) => {
    if (isNews || visit.value?.keeping?.problem) {
      keeping = keeping.catch(() => {}).then(() => keepFinished(code, room));
    }
    // A review may be slow to come, and must not hold up the copy of the next game.
    confirming = Promise.all([keeping, confirming])
      .then(() => confirmFinished(code, room))
      .catch(() => {});
  };
}

async function followUntil(signal: AbortSignal, code: string): Promise<never> {
  const keepUp = keeperFor(code);
  let seen: number | undefined;
  for (let failures = 0, heard = Date.now(); ; ) {
    try {
      const before = visit.value?.room;
      const kept = before && !before.you ? before.place : (gameApartAt(code)?.kept ?? 0);
      const news = await askRoom<Room>(code, { do: "look", kept, seen }, signal);
      if (news) take(code, news);
      seen = news?.seen ?? seen;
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

export function follow(code: string): void {
  if (visit.value?.code === code && following) return;
  stopFollowing();
  const mine = new AbortController();
  following = mine;
  followedCode.set(code);
  visit.set({ code });
  followUntil(mine.signal, code).catch((error) => {
    if (mine.signal.aborted) return;
    stopFollowing();
    if (!(error instanceof Refusal)) throw error;
    if (error.isMissing) forgetApart(code);
    update(code, { refusal: error });
  });
}

export function followAgain(): void {
  if (followedCode.value) follow(followedCode.value);
}

function stopFollowing(): void {
  following?.abort();
  following = undefined;
  followedCode.set("");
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
  stopFollowing();
  visit.set(undefined);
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
  stopFollowing();
  const copy = { ...claimed, place: room.place };
  const tally = { ...room.tally, [room.you]: room.tally[room.you] + 1 };
  const over = { allows: [], asks: undefined, ifClaimedAlone: undefined, finished: [copy] };
  noteApart(code, { isLeft: true });
  update(code, { room: { ...room, ...copy, ...over, tally } });
  await keep(code, copy, true);
}
