// Each screen, from the program on a desktop and from the site on a phone.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { column, inProject } from "./harness.js";
import { desktop, newVisitor, phone } from "./visitor.js";

function visit(title, body) {
  for (const [where, screen] of Object.entries({ program: desktop, site: phone })) {
    test(`${title}, from the ${where}`, async (t) => {
      const user = await newVisitor(t, screen, where);
      await body(user, user.page);
    });
  }
}

visit("two play, save, find the game and review it", async (user, page) => {
  await user.open();
  await user.looksAt("menu", "Start here");
  await user.press("Settings");
  await page.getByLabel("Your name").fill("<b>Ann</b>");
  await user.looksAt("settings", "Columns");
  await user.press("Back");
  await user.press("Two players");
  await user.drop("4455");
  await user.press("Hint");
  await user.looksAt("game", "You have a win in 2");
  await user.drop("673");
  await user.looksAt("won", "The winner is <b>Ann</b>!");
  await page.goBack();
  await user.sees("Start here");
  await page.goForward();
  await user.press(/^Save$/);
  await user.sees("Saved as game 1");
  if (!user.site) assert.match(user.account.run("games"), /<b>Ann<\/b>/);
  await user.press("Load");
  await page.getByLabel("Search").fill("<b>ann</b> today");
  await user.looksAt("games", "1 game");
  await user.press("Review");
  await user.looksAt("review", "Next time:");
  await user.drop("3");
  await user.sees("Yes!");
  await user.press("Move 2:");
  await user.sees("after move 1 of 7");
});

visit("the path goes from a game to its review and next step", async (user, page) => {
  await user.open();
  await user.press("Start here");
  await page.getByLabel("Your name").fill("Cy");
  await user.looksAt("start", "What is your name?");
  await user.press("Go on");
  const status = page.getByRole("status");
  for (let turn = 0; !/winner|tie/i.test(await status.innerText()); turn++) {
    const free = page.locator('.columns [aria-disabled="false"]');
    await page.waitForTimeout(300);
    const count = await free.count();
    if (count > 0) await free.nth(turn % 2 === 0 ? 0 : count - 1).click({ force: true });
  }
  await user.sees("Accuracy: you");
  await user.press("Next step");
  await page.getByText("Accuracy: you").waitFor({ state: "detached" });
  await user.open("#puzzle=daily");
  await user.looksAt("daily", "to play and win in");
  await user.drop(`${JSON.parse(user.account.run("puzzle", "--daily", "--json")).solution}`);
  await user.sees("Right.");
  await user.open("#get-better/train");
  await user.press("Hint");
  await user.looksAt("train", "Play column");
  await user.open("#get-better/progress");
  await user.looksAt("progress", "Mistakes, by kind");
  await user.open("#saved-games/statistics");
  await user.looksAt("statistics", "Cy");
});

visit("a lesson is taken", async (user, page) => {
  await user.open("#learn=odd-even");
  await user.looksAt("lesson", "Who will run out of safe moves?");
  await page.getByText("column 6, row 3").hover();
  assert.equal(await page.locator('circle[stroke="#ff6fb1"]').count(), 1);
  await user.open("#get-better/lessons");
  await user.looksAt("lessons", "Opening traps");
  await user.press("Blocking");
  await user.press("Next");
  await user.sees("Find it and block it");
  await user.drop("1");
  await user.looksAt("refuted", "That loses.");
  await page.keyboard.press("3");
  await user.sees("Solved!");
});

visit("the analysis board takes links, boards and discs", async (user, page) => {
  await user.open("#pos=4453");
  await user.looksAt("analysis", "can force a win");
  await user.drop("6");
  await page.waitForURL(/#pos=44536$/);
  await page.getByLabel("Moves or a board").fill("d1 d2 e1 e2");
  await page.keyboard.press("Enter");
  await user.sees("win in 2");
  await page.getByText("Other actions").click();
  const download = page.waitForEvent("download");
  await user.press("Save picture");
  assert.equal(readFileSync(await (await download).path()).toString("latin1", 1, 4), "PNG");
  await user.press("Edit");
  await user.looksAt("set-up", "Set up a board");
  await user.open("#review=4242442453525567673");
  await user.looksAt("long-review", "Next time:");
  await user.press("Explain");
  await user.looksAt("proof", "Why");
  await user.open("#pos=1&size=9x9");
  await column(page, 9).waitFor();
  await user.open("#pos=44444444");
  await user.looksAt("bad-link", "column 4 is full");
});

visit("reload, Back, Forward, a second tab and a restart lose nothing", async (user, page) => {
  await user.open();
  await user.press("Two players");
  await user.drop("44");
  await user.seesDiscs("Column 4, from the bottom: B, Y");
  await page.reload();
  await user.seesDiscs("Column 4, from the bottom: B, Y");
  await page.goBack();
  await user.sees("Start here");
  await page.goForward();
  await user.seesDiscs("Column 4, from the bottom: B, Y");
  await user.press("Explain");
  await user.sees("Why");
  await page.goBack();
  await user.sees("B to move");
  await page.goForward();
  await user.sees("Why");
  await user.press("‹ Back");
  await user.sees("B to move");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await column(other, 5).click();
  await other.getByRole("button", { name: "Column 5, from the bottom: B" }).waitFor();
  if (user.site) {
    await page.reload();
  } else {
    await user.seesDiscs("Column 5, from the bottom: B");
    await user.account.stopAll();
    await user.sees("connect4 web has stopped");
    await page.goto(`${await user.account.serve()}#play`);
  }
  await user.seesDiscs("Column 5, from the bottom: B");
});

visit("games and progress go in and out, with none lost or doubled", async (user) => {
  const sample = (name) => readFileSync(inProject(`tests/data/${name}.txt`), "utf8");
  await user.open("#saved-games/export-or-import");
  await user.import(sample("saved-games-v1"));
  await user.looksAt("transfer", "Games added: 4.");
  await user.import(
    Buffer.from(`\ufeff${sample("saved-games-v1")}${sample("saved-games-v2")}`, "utf16le"),
  );
  await user.sees("Games added: 2. Here already: 4.");
  await user.import("a shopping list");
  await user.sees("neither saved games nor progress");
  await user.import(sample("progress-v1"));
  await user.sees("merged");
  await user.page.reload();
  assert.match(await user.download("Export progress"), /drill: 7x6 4343137/);
  writeFileSync(user.account.file, await user.download("Export games"));
  assert.equal(user.account.run("games").trim().split("\n").length, 1 + 6);
});
