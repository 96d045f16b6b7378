// The site's waits and memory: node web/tests/site_benchmark.js
// Chromium throttles no Worker, so here the whole renderer is stopped for 6 ms in every 8.

import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { launchBrowser, newAccount, serveSite, summary } from "./harness.js";

const account = newAccount();
const games = Array.from({ length: 40 }, (_, seed) => {
  account.run(
    ..."--computer both --save --level".split(" "),
    `${3 + (seed % 5)}`,
    "--seed",
    `${seed}`,
  );
  return readFileSync(account.file, "utf8")
    .match(/(?<=moves: )\d+/g)
    .at(-1);
});
// Searches are longest just past the book. The first is the slowest position that we know.
const positions = [
  "771667722651",
  ...games.filter((game) => game.length > 15).map((game, n) => game.slice(0, 12 + (n % 3))),
];

const site = await serveSite();
const browser = await launchBrowser();
const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
await page.goto(`${site.address}#pos=4`);
await page.getByText("can force a win").waitFor();
const { processInfo } = await (await browser.newBrowserCDPSession()).send(
  "SystemInfo.getProcessInfo",
);
const renderers = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
const cycle = `const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
  const signal = (name) => [${renderers}].forEach((id) => process.kill(id, name));
  for (;;) { signal("SIGSTOP"); sleep(6); signal("SIGCONT"); sleep(2); }`;
const throttle = spawn(process.execPath, ["-e", cycle], { stdio: "inherit" });

const statusOf = (id) => readFileSync(`/proc/${id}/status`, "utf8");
const megabytes = () =>
  Math.max(...renderers.map((id) => statusOf(id).match(/RssAnon:\s*(\d+)/)[1] >> 10));
let mostMegabytes = 0;

/** Milliseconds from `step` until the status says something that matches. */
async function waitOf(step, argument, words) {
  const start = performance.now();
  await page.evaluate(step, argument);
  await page.waitForFunction(
    (pattern) => pattern.test(document.querySelector("[role=status]")?.textContent),
    words,
  );
  mostMegabytes = Math.max(mostMegabytes, megabytes());
  return performance.now() - start;
}

const open = (link) => location.assign(`#${link}`);
const goHome = async () => {
  await page.evaluate(() => document.querySelector(".back").click());
  await page.getByText("Start here").waitFor();
};
/** Makes it the game in progress. */
function keep(moves, fields = "") {
  const record = `connect4 game v1\ndate: 2019-03-27\nfirst: B\nsecond: Y\n${fields}size: 7x6\nmoves: ${moves}\nresult: unfinished\nend\n`;
  const entry = `${new Date().toISOString()}\n${record}`;
  return page.evaluate((text) => localStorage.setItem("connect4/state/game-1.txt", text), entry);
}

await goHome();
const [hints, reviews] = [[], []];
for (const moves of positions) {
  await keep(moves);
  await waitOf(open, "play", /to move/);
  hints.push(await waitOf(() => document.querySelector("[data-key=hint]").click(), 0, /to move./));
  await goHome();
}
for (const moves of games) {
  reviews.push(await waitOf(open, `review=${moves}`, /Accuracy/));
  await goHome();
}
throttle.kill();
for (const id of renderers) process.kill(id, "SIGCONT");
console.log(
  `${hints.length} hints: ${summary(hints)}\n${reviews.length} reviews: ${summary(reviews)}`,
);

// The computer has a table of its own.
await keep(positions[0], "first-level: 10\n");
await waitOf(open, "play", /plays column/);
await (await page.context().newCDPSession(page)).send("HeapProfiler.collectGarbage");
await page.waitForTimeout(2000);
console.log(
  `the renderer's own memory: ${megabytes()} MB, and with garbage at most ${mostMegabytes} MB`,
);

await browser.close();
await account.close();
site.close();
