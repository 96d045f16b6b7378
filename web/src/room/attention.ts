// Alerts a player who is in another tab, or on another screen, when a room is waiting for them.

import { type Notice, setNotice, tabAlert } from "../notices";
import { go, route } from "../routing";
import { playSound } from "../sound";
import { showToast } from "../ui/toast";
import { otherSide } from "../words";
import type { Room } from "./shapes";
import { type FollowedRoom, followedRooms, hasStarted } from "./state";

const alertIcon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
<rect width="32" height="32" rx="7" fill="#e5383b"/><circle cx="16" cy="16" r="10" fill="#ffc933"/></svg>`;

export function questionIn({ asks, players, you }: Room): string | undefined {
  if (!asks || !you) return undefined;
  return `${players[otherSide(you)].name} asks to ${asks === "undo" ? "take back a move" : "play again"}`;
}

function showAlertInIcon(): void {
  const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]");
  const normalUrl = icon?.href ?? "";
  const alertUrl = URL.createObjectURL(new Blob([alertIcon], { type: "image/svg+xml" }));
  tabAlert.subscribe(() => icon?.setAttribute("href", tabAlert.value ? alertUrl : normalUrl));
}

/** Describes the change between two states of a room, if the player would want to know of it. */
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
  let unseenNews = "";
  let questionNotice: Notice | undefined;
  /**
   * Announces one room's news, and returns what the room is waiting for the player to do, if
   * anything.
   */
  function checkRoom(
    { code, room, outage }: FollowedRoom,
    isTabInUse: boolean,
  ): string | undefined {
    if (!room?.you) return undefined;
    const isElsewhere = route.value.address !== code;
    const toTheGame = { label: "Go to the game", run: () => go(code) };
    const question = outage ? undefined : questionIn(room);
    const earlier = before.get(room.id);
    const news = earlier && newsBetween(earlier, room);
    before.set(room.id, room);
    if (news && (isElsewhere || !isTabInUse)) playSound("turn");
    if (news && isElsewhere && !(question && news.startsWith(question))) showToast(news, toTheGame);
    unseenNews = news ?? unseenNews;
    if (isElsewhere && question)
      questionNotice = { words: question, action: { ...toTheGame, label: "Answer" } };
    return question ?? (room.allows.includes("drop") && !outage ? "Your move" : undefined);
  }
  function checkAllRooms(): void {
    const isTabInUse = !document.hidden && document.hasFocus();
    questionNotice = undefined;
    const alerts = Object.values(followedRooms.value).map((followed) =>
      checkRoom(followed, isTabInUse),
    );
    setNotice("room", questionNotice);
    unseenNews = isTabInUse ? "" : unseenNews;
    const words = alerts.find(Boolean) ?? unseenNews;
    if (words !== tabAlert.value) tabAlert.set(words);
  }
  showAlertInIcon();
  followedRooms.subscribe(checkAllRooms);
  route.subscribe(checkAllRooms);
  addEventListener("focus", checkAllRooms);
  document.addEventListener("visibilitychange", checkAllRooms);
}
