// The page's size and speed: node web/tests/benchmark.js
// It prints figures and judges none. Add --test-name-pattern=WORD before the path for one part.
//
// The processor is throttled four times. Chromium's own throttle slows the page's thread, but reaches
// neither the site's Worker nor the program. So where the Worker's time counts, the whole renderer is
// stopped for 6 ms in every 8 instead. The program always runs at full speed.

import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { betweenTaps, column, newAccount, summary } from "./harness.js";
import { daysAgo, record } from "./samples.js";
import { newProfile } from "./site_tab.js";

const kilobytes = (files) =>
  `${Math.round(files.reduce((sum, file) => sum + gzipSync(file).length, 0) / 1000)} KB`;
const button = (page, name) => page.getByRole("button", { name }).first();

/** `gaps` are the milliseconds between frames. */
function frameRate(gaps) {
  const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
  return `${rate.toFixed(1)} frames a second; a frame takes ${summary(gaps)}`;
}

/** Gives the function that ends the throttling. */
async function throttlePage(page) {
  const tools = await page.context().newCDPSession(page);
  const setRate = (rate) => tools.send("Emulation.setCPUThrottlingRate", { rate });
  await setRate(4);
  return () => setRate(1);
}

/** Gives the function that ends the throttling. */
async function throttleRenderers(browser) {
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

/** Opens the program's page or the site on a phone, and waits until it fetches nothing more. */
async function openPage(t, where, fragment) {
  const { context, site } = await newProfile(t, { hasTouch: true });
  const account = newAccount();
  t.after(() => account.close());
  const page = await context.newPage();
  const address = where === "site" ? site.address : await account.serve();
  await page.goto(address + fragment, { waitUntil: "networkidle" });
  return page;
}

test("the size of the program's page", async (t) => {
  const page = await openPage(t, "program", "");
  const addresses = await page.evaluate(() => [
    location.href,
    ...[...document.querySelectorAll("script, link")].map(({ src, href }) => src ?? href),
  ]);
  const files = await Promise.all(addresses.map(async (one) => (await fetch(one)).arrayBuffer()));
  console.log(`the program's page: ${kilobytes(files)} gzipped, in ${files.length} files`);
});

test("the size of the site without its book", async (t) => {
  // The service worker would fetch the same files again, which a real host lets the browser cache.
  const { site, wholeTab } = await newProfile(t, { serviceWorkers: "block" });
  site.fails = /^book/;
  const page = await wholeTab("#play");
  await column(page, 4).click();
  await button(page, "Move 1,").waitFor();
  for (let level = 1; level <= 6; level++) {
    await page.goto(site.address);
    await button(page, "Choose a level").click();
    await page.getByRole("radio", { name: `Level ${level},` }).check({ force: true });
    await page.waitForTimeout(betweenTaps);
    await button(page, /^Play$/).click();
    await page.getByRole("status").getByText("Your move").waitFor();
    await page.keyboard.press("4");
    await button(page, "Move 2,").waitFor();
  }
  const sizeOf = (names) => kilobytes(names.map((name) => readFileSync(join(site.folder, name))));
  const names = [...new Set(site.served)];
  const ofPage = names.filter((name) => !/program|worker/.test(name));
  console.log(`the site's page: ${sizeOf(ofPage)} gzipped`);
  console.log(`two players and levels 1 to 6 play after ${sizeOf(names)} gzipped`);
});

/** It runs in the page, and times the fall that the next tap starts, from when the finger lifts. */
function watchFall() {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const falls = () => document.getAnimations().some((a) => a.effect.target?.matches(".disc"));
  window.fall = new Promise((resolve) =>
    addEventListener("pointerup", resolve, { once: true }),
  ).then(async (tap) => {
    do await nextFrame();
    while (!falls());
    // A task that is queued in a frame's callback runs once that frame has been painted.
    await new Promise((resolve) => setTimeout(resolve));
    const delay = performance.now() - tap.timeStamp;
    const times = [];
    while (falls()) times.push(await nextFrame());
    return { delay, gaps: times.slice(1).map((time, place) => time - times[place]) };
  });
}

/** It runs in the page, and flings the list for five seconds at 3,000 pixels a second. */
async function scroll(main) {
  const times = [await new Promise(requestAnimationFrame)];
  let blank = 0;
  while (times.at(-1) - times[0] < 5000) {
    main.scrollTop = 3 * (times.at(-1) - times[0]);
    times.push(await new Promise(requestAnimationFrame));
    const isInView = (row) => row.getBoundingClientRect().top < innerHeight;
    if ([...main.querySelectorAll(".game-row:empty")].some(isInView)) blank++;
  }
  main.scrollTop = 0;
  return { blank, gaps: times.slice(1).map((time, place) => time - times[place]) };
}

/** It runs in the page, and times the next input until the list has that count. */
function watchSearch(count) {
  const status = document.querySelector("[role=status]");
  window.found = new Promise((resolve) => addEventListener("input", resolve, { once: true })).then(
    async (input) => {
      do await new Promise(requestAnimationFrame);
      while (status.textContent !== count);
      return performance.now() - input.timeStamp;
    },
  );
}

for (const where of ["program", "site"]) {
  test(`${where}: falling discs`, async (t) => {
    const page = await openPage(t, where, "#play");
    await throttlePage(page);
    const falls = [];
    for (const number of "12345672345671345671") {
      const { x, y, width, height } = await column(page, number).boundingBox();
      await page.waitForTimeout(betweenTaps);
      await page.evaluate(watchFall);
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      falls.push(await page.evaluate(() => fall));
    }
    const delays = falls.map(({ delay }) => delay);
    console.log(
      `${where}: from each of 20 taps to the first frame of the fall: ${summary(delays)}`,
    );
    console.log(`${where}: while discs fall: ${frameRate(falls.flatMap(({ gaps }) => gaps))}`);
  });

  test(`${where}: 10,000 saved games`, async (t) => {
    const games = Array.from({ length: 10_000 }, (_, number) =>
      record({
        date: daysAgo(Math.floor((9999 - number) / 10)),
        first: `Player ${number}`,
        second: ["Ann", "Bo", "Bo", "José"][number % 4],
        moves: "44533455667",
        result: "first",
      }),
    );
    const page = await openPage(t, where, "#games");
    await button(page, "Export or import").click();
    await page.waitForTimeout(betweenTaps);
    const chooser = page.waitForEvent("filechooser");
    await button(page, "Import a file").click();
    const buffer = Buffer.from(games.join(""));
    await (await chooser).setFiles({ name: "games.txt", mimeType: "text/plain", buffer });
    await page.getByText("Player 9999 beat").waitFor();

    let release = await throttlePage(page);
    const { gaps, blank } = await page.getByRole("main").evaluate(scroll);
    console.log(
      `${where}: while scrolling: ${frameRate(gaps)}; ${blank} of ${gaps.length} lack a row`,
    );
    if (where === "site") {
      await release();
      release = await throttleRenderers(page.context().browser());
    }
    const waits = [];
    try {
      for (const [words, count] of [
        ["Ann", "2,500 games"],
        ["Player 5432", "1 game"],
        ["Bo", "5,000 games"],
        ["Nobody", "0 games"],
        ["Player", "10,000 games"],
        ["jose", "2,500 games"],
      ]) {
        await page.evaluate(watchSearch, count);
        await page.getByRole("searchbox").fill(words);
        await page.getByRole("status").getByText(count, { exact: true }).waitFor();
        waits.push(await page.evaluate(() => found));
      }
    } finally {
      await release();
    }
    console.log(
      `${where}: from typing to the result, in ${waits.length} searches: ${summary(waits)}`,
    );
  });
}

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

test("the waits for the site's Worker", async (t) => {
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
  const importCopies = (all) =>
    connection.importFile(new TextEncoder().encode(all.repeat(250)).buffer);
  await tab.page.evaluate(importCopies, text);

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

  const release = await throttleRenderers(profile.context.browser());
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
