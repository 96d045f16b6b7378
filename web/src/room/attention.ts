// Tells a player who is in another tab, or on another screen, that the room is waiting for them.

import { calling, notify } from "../notices";
import { go, route } from "../routing";
import { playSound } from "../sound";
import { showToast } from "../ui/toast";
import { otherSide } from "../words";
import { visit } from "./current";
import type { Room } from "./shapes";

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
  if (room.allows.includes("drop") && !before.allows.includes("drop")) return "Your move";
  if (!line || (line.isAboutPresence && room.presence[otherSide(room.you ?? "first")] !== "left")) {
    return undefined;
  }
  return line.from === "friend" ? `${friend}: ${line.text}` : line.text;
}

export function watchForAttention(): void {
  let before: Room | undefined;
  let unseen = "";
  function look(): void {
    const { code = "", room: any, cut } = visit.value ?? {};
    const room = any?.you ? any : undefined;
    const isElsewhere = route.value.address !== code;
    const isInSight = !document.hidden && document.hasFocus();
    const toTheGame = { label: "Go to the game", run: () => go(code) };
    const question = room && !cut ? questionIn(room) : undefined;
    const news = room && before?.id === room.id ? newsBetween(before, room) : undefined;
    before = room;
    if (news && (isElsewhere || !isInSight)) playSound("turn");
    if (news && isElsewhere && !(question && news.startsWith(question))) showToast(news, toTheGame);
    unseen = isInSight ? "" : (news ?? unseen);
    const answer = { ...toTheGame, label: "Answer" };
    notify("room", isElsewhere && question ? { words: question, action: answer } : undefined);
    const words = question ?? (room?.allows.includes("drop") && !cut ? "Your move" : unseen);
    if (words !== calling.value) calling.set(words);
  }
  showInIcon();
  visit.subscribe(look);
  route.subscribe(look);
  addEventListener("focus", look);
  document.addEventListener("visibilitychange", look);
}
