// Random taps, reloads and Backs in two tabs lose, double and change no game.
// STEPS=1000 wanders for longer, and SEED=2 takes another way.

import assert from "node:assert/strict";
import { desktop, testBoth } from "./visitor.js";

const steps = Number(process.env.STEPS ?? 30);
const seed = Number(process.env.SEED ?? 1);

/** Gives a function that picks from a list, by Park and Miller's generator. */
function newPicker(state) {
  return (choices) => {
    state = (state * 48_271) % 2_147_483_647;
    return choices[state % choices.length];
  };
}

/** It runs in the page, and counts the calls that have no reply yet. */
function countCalls() {
  window.unanswered = new Set();
  const { fetch } = window;
  window.fetch = (address, init) => {
    const reply = fetch(address, init);
    if (address !== "api/call") return reply;
    unanswered.add(reply);
    return reply
      .then((response) =>
        response
          .clone()
          .arrayBuffer()
          .then(() => response),
      )
      .finally(() => unanswered.delete(reply));
  };
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, transfer) {
    if (message.task) unanswered.add(message.id);
    unanswered.delete(message.abort);
    this.addEventListener("message", noteReply);
    postMessage.call(this, message, transfer);
  };
  const noteReply = ({ data }) => unanswered.delete(data.id);
}

/** It runs in the page. Once the screen is at rest, it gives the game that is shown, if any. */
async function gameAtRest() {
  const status = () => document.querySelector("[role=status]")?.textContent ?? "";
  const isBusy = () =>
    unanswered.size > 0 || !document.querySelector("main") || status().includes("is thinking");
  for (let calm = 0; calm < 3; calm = isBusy() ? 0 : calm + 1) {
    await new Promise((resolve) => setTimeout(resolve, 15));
  }
  const id = location.hash.match(/^#game=(.*)/)?.[1];
  if (!id) return undefined;
  const texts = (selector, read) => [...document.querySelectorAll(selector)].map(read);
  return {
    id,
    moves: texts("[aria-label^='Move ']", (move) => move.ariaLabel.at(-1)).join(""),
    names: texts(".player bdi", (name) => name.textContent),
    isOver: /wins?\b|draw/.test(document.querySelector("[role=status] h2")?.textContent),
  };
}

/** What the tabs have shown of each game, and the checks that each next sight follows from it. */
class Ledger {
  games = new Map();

  /** `shown` was on the screen before the step, which was a drop in `column`, an undo or neither. */
  note(game, shown, { column, isUndo }) {
    assert.equal(game.names.length, 2, `${game.id} can't be opened`);
    const known = this.games.get(game.id) ?? { ...game, moves: "" };
    const wasCurrent = shown?.id === game.id && shown.moves === known.moves;
    const answer = game.names.includes("Computer") ? "\\d?" : "";
    let allowed = known.moves;
    if (!this.games.has(game.id)) allowed = answer;
    else if (wasCurrent && column) allowed += column + answer;
    else if (wasCurrent && isUndo) allowed = known.moves.slice(0, answer ? -2 : -1);
    assert.match(game.moves, new RegExp(`^${allowed}$`));
    assert.deepEqual(game.names, known.names);
    this.games.set(game.id, game);
  }

  /** The moves of the games that are over, or of the others that have begun. */
  moves(areOver) {
    const games = [...this.games.values()].filter(({ isOver }) => isOver === areOver);
    return games
      .map(({ moves }) => moves)
      .filter(Boolean)
      .sort();
  }
}

/** What can be done on the tab's screen. What is listed more often is done more often. */
async function choicesIn(tab, game, pick, newName) {
  const { page } = tab;
  const choices = [];
  const offer = (times, name, run, more) =>
    choices.push(...Array(times).fill({ name, run, ...more }));
  async function offerTap(times, targets, more) {
    const usable = await targets.and(page.locator(":not([aria-disabled=true])")).all();
    if (usable.length === 0) return;
    const target = pick(usable);
    offer(times, `${target}`, () => tab.tap(target), more);
  }
  const buttons = (name) => page.getByRole("button", { name });

  offer(2, "reload", () => page.reload());
  if (await page.evaluate(() => history.state?.depth > 0)) offer(1, "back", () => page.goBack());
  if (await page.evaluate(() => navigation.canGoForward))
    offer(2, "forward", () => page.goForward());
  await offerTap(game || !page.url().includes("#review") ? 1 : 10, buttons(/^Back$/));
  await offerTap(2, page.getByRole("link", { name: /^(Play|Games)$/ }));
  await offerTap(8, buttons(/^Continue|^Play again|^Review$|^See why/));
  await offerTap(8, page.locator(".game-row").getByRole("button", { name: /^(?!More for)/ }));
  await offerTap(2, buttons(/^Play the computer/));
  if (await tab.button(/^Two players/).isVisible()) {
    offer(4, "two players", () => tab.startForTwo(newName(), newName()));
  }
  if (game && !game.isOver) {
    await offerTap(1, buttons(/^Undo$/), { isUndo: true });
    // Each side has a favourite column, so that games end soon.
    const favourite = `${1 + (game.moves.length % 2)}`;
    const open = [..."1234567"].filter((number) => game.moves.split(number).length <= 6);
    for (const column of open) {
      const target = buttons(`Column ${column},`);
      offer(column === favourite ? 16 : 0, `key ${column}`, () => page.keyboard.press(column), {
        column,
      });
      offer(1, `tap ${column}`, () => tab.tap(target), { column });
    }
  }
  return choices;
}

/** The moves of each game under "In progress" that has begun. */
async function movesInProgress(tab) {
  await tab.open("#games");
  await tab.seesStatus(/\d games?/);
  const rows = tab.page.locator(".in-progress").getByRole("button", { name: /^(?!More for)/ });
  const moves = [];
  for (const row of await rows.all()) {
    await tab.tap(row);
    moves.push((await tab.page.evaluate(gameAtRest)).moves);
    await tab.page.goBack();
  }
  return moves.filter(Boolean).sort();
}

testBoth(
  `${steps} random steps in two tabs, from seed ${seed}, keep every game as it was shown`,
  async (first, t) => {
    await first.page.context().addInitScript(countCalls);
    const pick = newPicker(seed);
    const ledger = new Ledger();
    let people = 0;
    const newName = () => `Player ${++people}`;

    // Both tabs start in one game, which is two moves from its end.
    await first.open();
    await first.startForTwo(newName(), newName());
    await first.drop("12121");
    const start = await first.page.evaluate(gameAtRest);
    ledger.games.set(start.id, start);
    const second = await first.newTab();
    await second.open();
    await second.press(/^Continue/);
    const tabs = [first, second];

    const trail = [];
    let tab = first;
    try {
      while (trail.length < steps) {
        tab = pick([tab, tab, tab, ...tabs]);
        const shown = await tab.page.evaluate(gameAtRest);
        const step = pick(await choicesIn(tab, shown, pick, newName));
        trail.push(`tab ${tabs.indexOf(tab) + 1}, ${shown?.id} ${shown?.moves}: ${step.name}`);
        await step.run();
        const game = await tab.page.evaluate(gameAtRest);
        if (game) ledger.note(game, shown, step);
      }
    } catch (error) {
      t.diagnostic(trail.slice(-20).join("\n"));
      throw error;
    }

    const [finished, unfinished] = [ledger.moves(true), ledger.moves(false)];
    t.diagnostic(`${finished.length} games were finished, and ${unfinished.length} were not.`);
    assert.ok(finished.length > 0, "no game was finished, so take more steps");
    assert.deepEqual(await movesInProgress(second), unfinished);
    const saved = await first.savedGames();
    assert.deepEqual(saved.map(({ moves }) => moves).sort(), finished);
  },
  { ...desktop, viewport: { width: 800, height: 600 }, reducedMotion: "reduce" },
);
