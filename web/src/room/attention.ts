// Tells a player who is in another tab, or on another screen, that the room is waiting for them.

import { calling, type Notice, notify } from "../notices";
import { go, route } from "../routing";
import { playSound } from "../sound";
import { showToast } from "../ui/toast";
import { otherSide } from "../words";
import type { Room } from "./shapes";
import { hasStarted, type Visit, visits } from "./visits";

const callingIcon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
<rect width="32" height="32" rx="7" fill="#e5383b"/><circle cx="16" cy="16" r="10" fill="#ffc933"/></svg>`;

export function questionIn({ asks, players, you }: Room): string | undefined {
  if (!asks || !you) return undefined;
  return `${players[otherSide(you)].name} asks to ${asks === "undo" ? "take back a move" : "play again"}`;
}

function showInIcon(): void {
  const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]");
  const usual = icon?.href ?? "";
  const other = URL.createObjectURL(new Blob([callingIcon], { type: "image/svg+xml" }));
  calling.subscribe(() => icon?.setAttribute("href", calling.value ? other : usual));
}

/** What has happened between two states that the player would want to know of. */
function newsBetween(before: Room, room: Room): string | undefined {
  const friend = room.players[otherSide(room.you ?? "first")].name;
  const line = room.chat.filter((one) => one.at > before.seen && !one.isOwn).at(-1);
  if (room.ending !== "unfinished" && before.ending === "unfinished") return "The game is over";
  if (hasStarted(room) && !hasStarted(before)) return `${friend} has joined`;
  if (room.allows.includes("drop") && !before.allows.includes("drop")) return "Your move";
  if (!line || (line.isAboutPresence && room.presence[otherSide(room.you ?? "first")] !== "left")) {
    return undefined;
  }
  return line.from === "friend" ? `${friend}: ${line.text}` : line.text;
}

export function watchForAttention(): void {
  const before = new Map<string, Room>();
  let unseen = "";
  let asking: Notice | undefined;
  /** Tells of one room's news, and gives what that room is waiting for, if anything. */
  function lookAt({ code, room, cut }: Visit, isInSight: boolean): string | undefined {
    if (!room?.you) return undefined;
    const isElsewhere = route.value.address !== code;
    const toTheGame = { label: "Go to the game", run: () => go(code) };
    const question = cut ? undefined : questionIn(room);
    const earlier = before.get(room.id);
    const news = earlier && newsBetween(earlier, room);
    before.set(room.id, room);
    if (news && (isElsewhere || !isInSight)) playSound("turn");
    if (news && isElsewhere && !(question && news.startsWith(question))) showToast(news, toTheGame);
    unseen = news ?? unseen;
    if (isElsewhere && question)
      asking = { words: question, action: { ...toTheGame, label: "Answer" } };
    return question ?? (room.allows.includes("drop") && !cut ? "Your move" : undefined);
  }
  function look(): void {
    const isInSight = !document.hidden && document.hasFocus();
    asking = undefined;
    const waits = Object.values(visits.value).map((visit) => lookAt(visit, isInSight));
    notify("room", asking);
    unseen = isInSight ? "" : unseen;
    const words = waits.find(Boolean) ?? unseen;
    if (words !== calling.value) calling.set(words);
  }
  showInIcon();
  visits.subscribe(look);
  route.subscribe(look);
  addEventListener("focus", look);
  document.addEventListener("visibilitychange", look);
}
