// What only the site has to do.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { inProject, program } from "./harness.js";
import { desktop, newVisitor, phone } from "./visitor.js";

const isOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** All that a board screen says. */
async function wordsOf({ page }) {
  const columns = await page
    .locator(".columns button")
    .evaluateAll((all) => all.map((one) => one.ariaLabel));
  return [await page.getByRole("status").innerText(), ...columns];
}

test("scores match the program's", () => {
  const moves = "4453\n274552224131661\n3246313\n427566236745127177115664464254\n";
  const native = execFileSync(program, ["solve"], { input: moves }).toString();
  const solver = inProject("build/wasm/app/site/site_solver.js");
  assert.equal(execFileSync(process.execPath, [solver], { input: moves }).toString(), native);
});

test("verdicts, reviews and seeded games match the program's", async (t) => {
  const both = [await newVisitor(t, desktop), await newVisitor(t, desktop, "site")];
  async function compare(step) {
    const [native, site] = await Promise.all(
      both.map((user) => step(user).then(() => wordsOf(user))),
    );
    assert.deepEqual(site, native);
  }
  for (const [link, words] of [
    ["#review=4242442453525567673", "Next time:"],
    ["#review=7422341735647741166133573473242566", "Accuracy"],
    ["#review=45454362&size=8x7", "Accuracy"],
    ["#pos=771667722651", /can force|draw/],
    ["#pos=3344&size=5x4", /can force|draw/],
  ]) {
    await compare(async (user) => {
      await user.open("#menu");
      await user.sees("Start here");
      await user.open(link);
      await user.sees(words);
    });
  }
  for (let game = 0; game < 3; game++) {
    for (const user of both) {
      await user.open("#menu");
      await user.press("Play the computer: next");
      await user.press("Play the computer: next");
      await user.press(/^Play the computer \w/);
    }
    for (const [turn, number] of [..."4352"].entries()) {
      await compare(async (user) => {
        await user.sees("B to move");
        await user.drop(number);
        await user.page.waitForFunction(
          (discs) =>
            [...document.querySelectorAll(".columns button")].flatMap(
              (one) => one.ariaLabel.match(/[:,] (B|Computer)/g) ?? [],
            ).length === discs,
          2 * turn + 2,
        );
      });
      if (!(await wordsOf(both[0]))[0].includes("to move")) break;
    }
  }
});

test("two can play after 700 KB, and a book that failed can be fetched again", async (t) => {
  const user = await newVisitor(t, phone, "site");
  user.site.fails = /^book/;
  await user.open("#play");
  await user.drop("4");
  await user.looksAt("no-book", "could not be fetched");
  const sizes = [...new Set(user.site.served)].map(
    (name) => gzipSync(readFileSync(join(user.site.folder, name))).length,
  );
  assert.ok(sizes.reduce((sum, size) => sum + size) < 700_000);
  await user.press("Hint");
  await user.press("Hint");
  user.site.fails = undefined;
  await user.press("Try again");
  await user.sees("Play column");
});

test("after one visit it works offline, and can be installed", async (t) => {
  const user = await newVisitor(t, phone, "site");
  await user.open("#pos=4");
  await user.sees("can force a win");
  await isOffline(user.page);
  const tools = await user.page.context().newCDPSession(user.page);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  user.site.close();
  await user.page.goto("about:blank");
  await user.open("#review=4734536");
  await user.sees("Next time:");
});

test("an update comes whole or not at all", async (t) => {
  const user = await newVisitor(t, phone, "site");
  const { page, site } = user;
  await user.open("#play");
  await user.drop("4");
  await isOffline(page);
  const old = readdirSync(site.folder).find((name) => name.startsWith("v-"));
  const next = join(user.account.home, "site");
  cpSync(site.folder, next, { recursive: true });
  renameSync(join(next, old), join(next, "v-next"));
  for (const file of ["index.html", "offline.js", "v-next/site.js"].map((name) =>
    join(next, name),
  )) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, "v-next"));
  }
  async function versionsAfterUpdate() {
    await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing && !["activated", "redundant"].includes(installing.state)) {
        await new Promise((resolve) => installing.addEventListener("statechange", resolve));
      }
    });
    await page.reload();
    await user.seesDiscs("Column 4, from the bottom: B");
    const files = [await page.locator("script").getAttribute("src"), page.workers().at(-1).url()];
    return files.map((file) => file.match(/v-\w+/)[0]);
  }
  Object.assign(site, { folder: next, fails: /\.wasm$/ });
  assert.deepEqual(await versionsAfterUpdate(), [old, old]);
  site.fails = undefined;
  assert.deepEqual(await versionsAfterUpdate(), ["v-next", "v-next"]);
});

test("what a browser has stored opens", async (t) => {
  const user = await newVisitor(t, phone, "site");
  const sample = JSON.parse(readFileSync(inProject("tests/data/browser-storage-v1.json")));
  await user.page.addInitScript((entries) => Object.assign(localStorage, entries), sample);
  await user.open("#play");
  await user.seesDiscs("Column 4, from the bottom: Ann, José");
  await user.open("#saved-games/load-a-game");
  await user.page.getByLabel("Search").fill("JOSE");
  await user.sees("1 game");
  await user.open("#settings");
  assert.equal(await user.page.getByLabel("Other name").inputValue(), "José");
});

for (const [trouble, cause, words] of [
  [
    "full",
    () => localStorage.setItem("other", "x".repeat(5 * 1024 * 1024 - 50)),
    "storage is full",
  ],
  [
    "refused",
    () =>
      Object.defineProperty(window, "localStorage", {
        get: () => {
          throw new DOMException("denied", "SecurityError");
        },
      }),
    "refuses to store",
  ],
]) {
  test(`storage that is ${trouble} is told, and the game can still be exported`, async (t) => {
    const user = await newVisitor(t, phone, "site");
    await user.page.addInitScript(cause);
    await user.open("#play");
    await user.drop("45");
    await user.saveUnnamed();
    await user.looksAt(`storage-${trouble}`, words);
    for (const name of ["‹ Back", "Saved games", "Export or import"]) await user.press(name);
    assert.match(await user.download("Export games"), /moves: 45\n/);
  });
}

test("two tabs keep each other's games", async (t) => {
  const user = await newVisitor(t, desktop, "site");
  const other = Object.assign(Object.create(user), { page: await user.page.context().newPage() });
  for (const tab of [user, other]) await tab.open();
  for (const [number, tab] of [user, other].entries()) {
    await tab.press("Two players");
    await tab.drop(`${number + 1}`);
    await tab.saveUnnamed();
    await tab.sees(`Saved as game ${number + 1}`);
  }
});

test("a tab whose game has gone on in another catches up, and overwrites nothing", async (t) => {
  const user = await newVisitor(t, desktop, "site");
  const other = Object.assign(Object.create(user), { page: await user.page.context().newPage() });
  await user.open("#play");
  await user.drop("1");
  await user.sees("Y to move");
  await other.open("#play");
  await other.drop("22");
  await other.seesDiscs("Column 2, from the bottom: Y, B");
  await user.drop("7");
  await user.seesDiscs("Column 2, from the bottom: Y, B");
});

test("a long search gives way to the next action", async (t) => {
  const user = await newVisitor(t, desktop, "site");
  await user.open("#review=551991288273376446&size=9x9");
  await user.sees("Reviewing...");
  const gaveWay = user.page.waitForEvent("requestfailed", (request) =>
    request.url().startsWith("blob:"),
  );
  await user.press("‹ Back");
  await gaveWay;
  await user.sees("Start here");
});

test("two friends take turns by link", async (t) => {
  const [ann, bo] = [await newVisitor(t, phone, "site"), await newVisitor(t, phone, "site")];
  await ann.open("#settings");
  await ann.page.getByLabel("Your name").fill("Ann & Zoë #1");
  await ann.press("Back");
  await ann.press("Play a friend");
  for (const [turn, number] of [..."1212121"].entries()) {
    const [mover, other] = turn % 2 === 0 ? [ann, bo] : [bo, ann];
    await mover.sees("Your move");
    await mover.drop(number);
    if (turn === 1) {
      await mover.sees("Send your friend this link");
      await mover.page.reload();
      assert.match(mover.page.url(), /#turn=12&first=[^&]+$/);
    }
    const link = await mover.page.getByLabel("The link to send").inputValue();
    if (turn === 2) await mover.looksAt("by-link", "Send your friend this link");
    await other.open(new URL(link).hash);
  }
  await bo.sees("The winner is Ann & Zoë #1!");
  await bo.press(/^Save$/);
  await bo.sees("Saved as game 1");
  await bo.press(/^Save$/);
  await bo.sees("saved already");
  await bo.press("Review");
  await bo.sees("Next time:");
});
