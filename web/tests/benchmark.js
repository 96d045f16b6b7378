// The page's size and speed: node web/tests/benchmark.js

import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { column, launchBrowser, newAccount, summary } from "./harness.js";

const account = newAccount();
const record = (number) =>
  `connect4 game v1\ndate: 2019-03-27\ntime: 12:00\nfirst: Player ${number}\nsecond: Y\n` +
  "size: 7x6\nmoves: 4734536\nresult: first\nend\n\n";
writeFileSync(account.file, Array.from({ length: 100_000 }, (_, n) => record(n)).join(""));
const address = await account.serve();
const browser = await launchBrowser();
const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
const tools = await page.context().newCDPSession(page);

async function timed(work) {
  const start = performance.now();
  await work();
  return `${Math.round(performance.now() - start)} ms`;
}

let bytes = 0;
for (const file of ["", "owner.js", "page.css", "icon.svg"]) {
  bytes += gzipSync(await (await fetch(address.replace("?", `${file}?`))).arrayBuffer()).length;
}
console.log("gzipped:", bytes, "bytes");

await page.goto(address);
await page.getByText("Start here").waitFor();
console.log("ready within:", Math.round(await page.evaluate(() => performance.now())), "ms");

await page.getByText("Two players").click();
await column(page, 1).waitFor();
await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
const [delays, frames] = [[], []];
for (const number of "12345672345671345671") {
  const drop = await column(page, number).evaluate(async (button) => {
    const nextFrame = () => new Promise(requestAnimationFrame);
    const start = performance.now();
    button.click();
    do await nextFrame();
    while (document.getAnimations().length === 0);
    const delay = performance.now() - start;
    const times = [];
    while (document.getAnimations().length > 0) times.push(await nextFrame());
    return { delay, frames: times.slice(1).map((time, place) => time - times[place]) };
  });
  delays.push(drop.delay);
  frames.push(...drop.frames);
}
console.log("from a tap to the first frame of the fall, throttled 4 times:", summary(delays));
const rate = (1000 * frames.length) / frames.reduce((sum, frame) => sum + frame);
console.log("frames a second:", rate.toFixed(1));
await tools.send("Emulation.setCPUThrottlingRate", { rate: 1 });

await tools.send("Performance.enable");
const busySeconds = async () =>
  (await tools.send("Performance.getMetrics")).metrics.find((m) => m.name === "TaskDuration").value;
const before = await busySeconds();
await page.waitForTimeout(3000);
console.log("work in 3 idle seconds:", (1000 * ((await busySeconds()) - before)).toFixed(1), "ms");

const opening = await timed(async () => {
  await page.goto(`${address.split("?")[0]}#saved-games/load-a-game`);
  await page.getByText("100000 games").waitFor();
});
const search = await timed(async () => {
  await page.getByLabel("Search").fill("Player 54321 27 March 2019");
  await page.getByText("100000 games").waitFor({ state: "detached" });
});
console.log("100,000 saved games: open in", opening, "and search in", search);

await browser.close();
await account.close();
