// The page of a host's friend. Its address ends with the code, and the line may drop at any time.

import { textField } from "./controls";
import { button, html } from "./dom";
import type { Download, Listener, Message, View } from "./messages";
import { notify } from "./notices";
import { showPage } from "./page";
import { enter, post, Refused, viewAfter } from "./routes";
import { downloadButtons } from "./sharing";

/** The host sends a view every 4 s. */
const silenceMilliseconds = 10_000;
const pauseMilliseconds = 700;
/** Chat apps may put a full stop or a bracket after a link. */
const code = location.hash
  .slice(1)
  .replace(/%20/g, " ")
  .replace(/[)\],.!]+$/, "");

let key = "";
let downloads: Download[] = [];
let queue: Promise<unknown> = Promise.resolve();

/** Tries until there is an answer. Throws only Refused. */
async function persist<T>(call: (init: RequestInit) => Promise<T | undefined>): Promise<T> {
  for (;;) {
    try {
      const signal = AbortSignal.timeout(silenceMilliseconds);
      const answer = await call({ headers: { "Connect4-Key": key }, signal });
      notify("line");
      if (answer !== undefined) return answer;
    } catch (error) {
      if (error instanceof Refused) throw error;
      const words = "Your friend's program can't be reached. This page keeps trying.";
      notify("line", words, downloadButtons(downloads));
    }
    await new Promise((resolve) => setTimeout(resolve, pauseMilliseconds));
  }
}

function send(message: Message, listener: Listener): void {
  const id = Math.random().toString(36).slice(2);
  queue = queue
    .then(async () => {
      const complaint = await persist((init) => post(message, init, id));
      if (complaint) listener.onProblem(complaint);
    })
    .catch(() => {}); // watch() is refused too, and deals with it.
}

/** The history's entry outlasts a reload, and so a host who starts again asks for no name. */
function keepSeat(view: View, isFirst: boolean, listener: Listener): void {
  const name = history.state?.name;
  if (view.isHome && isFirst && name !== undefined) {
    send(
      { screen: view.screen, actions: [{ act: "type", text: name }, { act: "next" }] },
      listener,
    );
  } else if (view.isHome && name !== undefined) {
    history.replaceState(null, "");
  } else if (view.friend && name === undefined) {
    history.replaceState({ name: view.board?.players[view.friend.you]?.name ?? "" }, "");
  }
}

async function watch(listener: Listener): Promise<void> {
  key = await persist((init) => enter(code, init));
  try {
    for (let version = 0; ; ) {
      const next = await persist((init) => viewAfter(version, init));
      keepSeat(next.view, version === 0, listener);
      version = next.version;
      downloads = next.view.downloads ?? downloads;
      listener.onView(next.view);
    }
  } catch {
    // The host has started again. If it is for another game, this one can still be kept.
    await persist((init) => enter(code, init));
    location.reload();
  }
}

function askForCode(words: string): void {
  const go = () => {
    location.hash = field.input.value.trim();
  };
  const field = textField("The code", "123-456-789", { onEnter: go });
  const buttons = html("div", { class: "buttons" }, button({ class: "primary" }, go, "Go on"));
  const content = [html("p", {}, words), field.element, buttons, downloadButtons(downloads)];
  document.body.replaceChildren(
    html("header", {}, html("h1", {}, "Connect Four")),
    html("main", {}, html("div", { class: "text-screen" }, ...content)),
  );
}

addEventListener("hashchange", () => location.reload());

showPage(
  (_first, listener) => {
    if (code)
      watch(listener).catch(() => askForCode("That is not the code. Check the invitation."));
    else askForCode("Your friend's invitation has a code.");
    return (message) => send(message, listener);
  },
  { keepsHistory: false },
);
