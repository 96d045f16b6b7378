// The waits for the site's Worker: node web/tests/site_benchmark.js
// Chromium throttles no Worker, so here the whole renderer is stopped for 6 ms in every 8.

import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { newAccount, summary } from "./harness.js";
import { newProfile } from "./site_tab.js";

/** Gives the text of 40 saved games between the computer's levels 3 to 7. */
async function seededGames() {
  const account = newAccount();
  for (let seed = 0; seed < 40; seed++) {
    account.run(...`--computer both --save --level ${3 + (seed % 5)} --seed ${seed}`.split(" "));
  }
  const text = readFileSync(account.file, "utf8");
  await account.close();
  return text;
}

/** Gives the function that ends the throttling. */
async function throttle(browser) {
  const tools = await browser.newBrowserCDPSession();
  const { processInfo } = await tools.send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const cycle = `const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
    const signal = (name) => [${renderers}].forEach((id) => process.kill(id, name));
    for (;;) { signal("SIGSTOP"); sleep(6); signal("SIGCONT"); sleep(2); }`;
  const child = spawn(process.execPath, ["-e", cycle], { stdio: "inherit" });
  child.on("exit", () => {
    for (const id of renderers) process.kill(id, "SIGCONT");
  });
  return () => child.kill();
}

test("the site's waits, throttled four times", async (t) => {
  const text = await seededGames();
  const games = text.match(/(?<=moves: )\d+/g);
  // Searches are longest just past the book. The first is the slowest position that we know.
  const positions = [
    "771667722651",
    ...games.filter((game) => game.length > 15).map((game, n) => game.slice(0, 12 + (n % 3))),
  ];
  const profile = await newProfile(t);
  const tab = await profile.bareTab();
  await tab.giveBook();
  await tab.page.evaluate((all) => connection.importFile(new Blob(Array(250).fill(all))), text);

  const waits = {};
  async function time(label, request) {
    const [reply, wait] = await tab.page.evaluate(async (sent) => {
      const start = performance.now();
      return [await connection.send(sent), performance.now() - start];
    }, request);
    if (reply.error) throw new Error(reply.error);
    waits[label] = [...(waits[label] ?? []), wait];
    return reply;
  }

  const release = await throttle(profile.context.browser());
  try {
    for (const moves of positions) {
      const { id } = await tab.call("start", { from: { moves } });
      await time("hints", { call: "hint", id });
    }
    for (const moves of games) await time("reviews", { call: "review", link: { moves } });
    for (const moves of games.slice(0, 5)) {
      let state = await tab.call("start", { against: "person" });
      for (const [place, digit] of [...moves].entries()) {
        const { id, version } = state;
        const drop = { call: "command", id, version, kind: "drop", column: Number(digit) };
        state = await time(place + 1 < moves.length ? "moves" : "saves among 10,000 games", drop);
      }
    }
  } finally {
    release();
  }
  for (const [label, values] of Object.entries(waits)) {
    console.log(`${values.length} ${label}: ${summary(values)}`);
  }
});
