// Shows each view that comes, and keeps the browser's history in step.

import { BoardScreen } from "./board_screen";
import { button, html, setText } from "./dom";
import { gamesScreen, menuScreen, textScreen } from "./list_screens";
import { type Act, type Connect, offers, type Screen, type Send, type View } from "./messages";
import { notices } from "./notices";

const longestFile = 16 << 20;

let send: Send = () => {};
let keepsHistory = true;
let view: View | undefined;
let screen: Screen | undefined;
/** The next screen comes of the history, and so adds nothing to it. */
let followsHistory = true;
/** The history is following a screen that has closed. */
let isGoingBack = false;

const act: Act = (...actions) => {
  followsHistory = false;
  const file = actions[0]?.file;
  if (file && file.size > longestFile) setText(problem, "A file can take at most 16 MB.");
  else if (view) send(file ?? { screen: view.screen, actions });
};

function goBack(): void {
  const leavesFriend = view && offers(view, "chat") && !view.board?.isOver;
  if (!leavesFriend || confirm("Leave this game? Your friend may then claim it."))
    act({ act: "back" });
}

const back = button({ class: "back" }, goBack, "‹ Back");
const heading = html("h1", { tabindex: -1 }, "Connect Four");
const problem = html("p", { class: "problem", role: "alert" });
const main = html("main");
back.hidden = true;
document.body.replaceChildren(html("header", {}, back, heading, problem, notices), main);

function screenFor(first: View): Screen {
  if (first.kind === "board") return new BoardScreen(act, () => send({ settled: true }));
  return { menu: menuScreen, games: gamesScreen, text: textScreen }[first.kind](first, act);
}

/** An entry of the history has its screen and link, and the screen of the entry before. */
function remember(next: View): void {
  // This also takes the key out of the address. And a friend who is sent it has not "moved".
  const address = `${location.pathname}#${next.link.replace(/&moved$/, "")}`;
  const entry = { screen: next.screen, link: next.link };
  const { previous } = history.state ?? {};
  if (!view || followsHistory || next.screen === view.screen) {
    if (next.screen !== view?.screen || next.link !== view.link) {
      history.replaceState({ ...entry, previous }, "", address);
    }
  } else if (next.screen === previous) {
    isGoingBack = true;
    history.back();
  } else {
    history.pushState({ ...entry, previous: view.screen }, "", address);
  }
}

function wantedLink(): string {
  return history.state?.link ?? location.hash.slice(1);
}

function onView(next: View): void {
  const isNew = next.screen !== view?.screen;
  const hadFocus = view !== undefined;
  if (keepsHistory) remember(next);
  view = next;
  if (isNew || !screen) {
    screen = screenFor(next);
    main.replaceChildren(screen.element);
  }
  const name = (next.kind === "board" ? next.context : next.title) || "Connect Four";
  setText(heading, name);
  setText(problem, next.problem);
  back.hidden = next.isHome;
  document.body.classList.toggle("at-home", next.isHome);
  screen.show(next);
  if (isNew && hadFocus) {
    (main.querySelector<HTMLElement>(".text-screen input") ?? heading).focus();
  }
}

/** Without history, the address stays as it is. */
export function showPage(connect: Connect, options = { keepsHistory: true }): void {
  keepsHistory = options.keepsHistory;
  send = connect(
    { open: wantedLink(), isLoading: true },
    { onView, onProblem: (words) => setText(problem, words) },
  );
}

addEventListener("popstate", () => {
  if (keepsHistory && !isGoingBack) {
    followsHistory = true;
    send({ open: wantedLink(), isLoading: false, screen: history.state?.screen });
  }
  isGoingBack = false;
});

addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
  if (event.key === "Escape") goBack();
  if (!view || isTyping || event.ctrlKey || event.altKey || event.metaKey) return;
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step && view.board && offers(view, "step")) act({ act: "step", number: step });
  else if (/^[1-9]$/.test(event.key) && screen instanceof BoardScreen && !event.repeat) {
    screen.drop(Number(event.key));
  }
});

// A field would lose the line ends of a board.
addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text");
  if (view && text && offers(view, "paste")) {
    event.preventDefault();
    act({ act: "paste", text });
  }
});
