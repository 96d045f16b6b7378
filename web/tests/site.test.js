// The program in the site's Worker: it answers as the native one does, and shares its one thread.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { test } from "node:test";
import { inProject, newAccount, program } from "./harness.js";
import { newProfile } from "./site_tab.js";

const slowGame = { link: { moves: "551991288273376446", size: "9x9" } };

/** Gives a function like a bare tab's `call`, for `connect4 web` with the same seed. */
async function nativeCaller(t) {
  const account = newAccount();
  t.after(() => account.close());
  const address = new URL(await account.serve());
  return async (call, fields) => {
    const headers = {
      "Connect4-Key": address.searchParams.get("key"),
      "Connect4-Ticket": randomUUID(),
      "Content-Type": "application/json",
      Origin: address.origin,
    };
    const request = { method: "POST", headers, body: JSON.stringify({ call, ...fields }) };
    for (;;) {
      const response = await fetch(new URL("api/call", address), request);
      if (response.status !== 202) return response.json();
    }
  };
}

/** Plays the leftmost open column against the computer, and gives the moves of the whole game. */
async function gameAgainst(call, choice) {
  let state = await call("start", { against: "computer", ...choice });
  while (state.ending === "unfinished") {
    const { id, version, board } = state;
    const column = board.landings.findIndex((row) => row > 0) + 1;
    state = await (state.isComputersTurn
      ? call("think", { id })
      : call("command", { id, version, kind: "drop", column }));
  }
  return state.board.moves;
}

test("scores match the program's", () => {
  const moves = "4453\n274552224131661\n3246313\n427566236745127177115664464254\n";
  const native = execFileSync(program, ["solve"], { input: moves }).toString();
  const solver = inProject("build/wasm/app/site/site_solver.js");
  assert.equal(execFileSync(process.execPath, [solver], { input: moves }).toString(), native);
});

test("seeded requests get the program's answers", async (t) => {
  const native = await nativeCaller(t);
  const tab = await (await newProfile(t)).bareTab();
  await tab.giveBook();
  for (const [call, fields] of [
    ["review", { link: { moves: "4242442453525567673" } }],
    ["review", { link: { moves: "45454362", size: "8x7" } }],
    ["analysis", { link: { moves: "771667722651" } }],
    ["analysis", { link: { moves: "3344", size: "5x4" } }],
    ["explanation", { link: { moves: "44455554221" }, tried: [] }],
    ["exercises", { series: { kind: "puzzles" } }],
    [
      "attempt",
      { series: { kind: "opening" }, puzzle: { link: {}, aim: "", seed: 1 }, tries: [4, 1] },
    ],
    ["exercises", { series: { kind: "lesson", lesson: "two-threats" } }],
  ]) {
    const [ours, theirs] = await Promise.all([tab.call(call, fields), native(call, fields)]);
    assert.equal(ours.error, undefined);
    assert.deepEqual(ours, theirs);
  }
  for (const level of [1, 3, 6, 7, 10]) {
    const ours = await gameAgainst(tab.call.bind(tab), { level });
    assert.equal(ours, await gameAgainst(native, { level }));
  }
});

test("levels 1 to 6 need no book, and a search that waits for it holds up no other", async (t) => {
  const tab = await (await newProfile(t)).bareTab();
  const analysis = tab.call("analysis", { link: { moves: "4" } });
  await tab.hasStatus("waitsForBook", true);
  for (const level of [0, 1, 2, 3, 4, 5, 6]) {
    assert.ok(await gameAgainst(tab.call.bind(tab), { level, computerStarts: level % 2 === 0 }));
  }
  const { lessons } = await tab.call("overview");
  for (const [call, fields] of [
    ["games", { first: 0, count: 10 }],
    ["position", { link: { moves: "44" } }],
    ["exercises", { series: { kind: "daily" } }],
    ...lessons.map(({ name }) => ["exercises", { series: { kind: "lesson", lesson: name } }]),
  ]) {
    assert.equal((await tab.call(call, fields)).error, undefined);
  }
  await tab.giveBook();
  assert.equal((await analysis).verdicts.length, 7);
  await tab.hasStatus("waitsForBook", false);
});

test("a search gives way to the computer's move, and ends when it is aborted", async (t) => {
  const tab = await (await newProfile(t)).bareTab();
  const { id } = await tab.call("start", { against: "computer", level: 1, computerStarts: true });
  const order = await tab.page.evaluate(
    async ([review, id]) => {
      const ended = [];
      const ask = (request, signal) =>
        connection.send(request, signal).then(
          () => ended.push(request.call),
          (error) => ended.push(error.name),
        );
      const stop = new AbortController();
      const reviewing = ask({ call: "review", ...review }, stop.signal);
      await new Promise((resolve) => setTimeout(resolve, 200));
      await ask({ call: "think", id });
      stop.abort();
      await reviewing;
      await ask({ call: "analysis", link: { moves: "3344", size: "5x4" } });
      return ended;
    },
    [slowGame, id],
  );
  assert.deepEqual(order, ["think", "AbortError", "analysis"]);
});

test("a stream of quick requests does not starve a search", async (t) => {
  const tab = await (await newProfile(t)).bareTab();
  let analysis;
  tab.call("analysis", slowGame).then((reply) => {
    analysis = reply;
  });
  while (!analysis) {
    await tab.call("overview");
    await tab.page.waitForTimeout(20);
  }
  assert.equal(analysis.verdicts.length, 9);
});
