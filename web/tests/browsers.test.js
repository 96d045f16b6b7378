// The page in Firefox and in WebKit. With PICTURES=FOLDER it keeps a picture of each screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newAccount, serveSite, whatIsCutOff } from "./harness.js";
import { engines, openWindow } from "./webdriver.js";

/** Firefox makes no window narrower than about 500 pixels. */
const sizes = { program: { width: 1280, height: 800 }, site: { width: 500, height: 800 } };

const movesShown = () =>
  [...document.querySelectorAll("[aria-label^='Move ']")]
    .map((move) => move.getAttribute("aria-label").at(-1))
    .join("");
const isOver = () => /The game is saved/.test(document.querySelector("[role=status]").textContent);

async function play(tab, address, looksAt) {
  await tab.post("url", { url: address });
  await tab.find("button", /to play and win/);
  await looksAt("home");
  await tab.press(/^Choose a level/);
  await looksAt("level");
  // The browser's Back closes the sheet, which must be gone before its opener can be pressed again.
  await tab.post("back");
  await tab.press(/^Choose a level/);
  await tab.press(/^Close$/);
  await tab.press(/^Choose a level/);
  await tab.post(`element/${await tab.find("input", /^Level 6,/)}/click`);
  await tab.press(/^Play$/);

  /** Plays the leftmost open column, waits for the answer, and gives the moves so far. */
  async function move() {
    const count = (await tab.evaluate(movesShown)).length;
    await tab.press(/^Column \d/);
    await tab.find("button", new RegExp(`^Move ${count + 1},`));
    await tab.seesStatus(/Your move|The game is saved/);
    return tab.evaluate(movesShown);
  }
  await tab.seesStatus(/Your move/);
  let moves = await move();
  assert.match(moves, /^1\d$/);
  await tab.post("refresh");
  await tab.seesStatus(/Your move/);
  assert.equal(await tab.evaluate(movesShown), moves);
  await looksAt("game");
  while (!(await tab.evaluate(isOver))) moves = await move();
  await tab.seesStatus(/The computer wins/);
  await looksAt("result");

  await tab.press(/^Back$/);
  await tab.press(/^Games$/);
  await tab.post("refresh");
  await tab.find("button", /^The computer beat you/);
  await looksAt("games");
  await tab.press(/^The computer beat you/);
  await tab.press(/^See why$/);
  await tab.seesStatus(/You are Blue/);
  assert.match(await tab.evaluate(() => location.hash), new RegExp(`^#review=${moves}&`));
  await tab.press(/^Next$/);
  await tab.seesStatus(/followed|ended|Your turn|third disc|Earlier/);
  await looksAt("review");
}

for (const engine of Object.keys(engines)) {
  // Each has a window of its own, because WebKit draws nothing after a second change of size.
  for (const [where, size] of Object.entries(sizes)) {
    test(`${where}: ${engine} plays, reloads, saves and reviews`, async (t) => {
      const account = newAccount();
      const site = where === "site" ? await serveSite() : undefined;
      let tab;
      t.after(async () => {
        await Promise.allSettled([tab?.close()]);
        await account.close();
        site?.close();
      });
      tab = await openWindow(engine, account);
      await tab.post("window/rect", size);
      await play(tab, site?.address ?? (await account.serve()), async (name) => {
        await tab.settle();
        const folder = process.env.PICTURES;
        if (folder) await tab.savePicture(`${folder}/${engine}-${where}-${name}.png`);
        assert.deepEqual(await tab.evaluate(whatIsCutOff), []);
      });
    });
  }
}
