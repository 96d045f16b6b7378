// Games, names, settings and progress are kept once, and can be found again.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { record } from "./samples.js";
import { newVisitor, phone, testBoth } from "./visitor.js";

const win = (first, second, date) =>
  record({ first, second, date, moves: "1212121", result: "first" });
const movesOf = (games) => games.map(({ moves }) => moves);

testBoth("names are offered before a game, and can be given after it", async (ann) => {
  await ann.open();
  await ann.startForTwo();
  await ann.drop("1212121");
  await ann.seesStatus("Blue wins!");
  await ann.press(/^Blue/);
  await ann.page.getByLabel("Blue's name").fill("Ann");
  await ann.press("Done");
  await ann.seesStatus("Ann wins!");
  await ann.press("Back");
  await ann.goTo("Games");
  await ann.press("More for: Ann beat Yellow");
  await ann.press("Names");
  await ann.page.getByLabel("Yellow's name").fill("Bo");
  await ann.press("Done");
  await ann.seesGames("Ann beat Bo");
  const saved = (await ann.savedGames()).map(({ first, second, moves }) => [first, second, moves]);
  assert.deepEqual(saved, [["Ann", "Bo", "1212121"]]);
});

testBoth("a name with markup stays text", async (ann) => {
  const [blue, yellow] = ["<img src=x>", "<u>&amp;#=</u>"];
  const seesAsText = async (words) => {
    await ann.sees(words);
    assert.equal(await ann.page.locator("img[src=x], u").count(), 0);
  };
  await ann.open();
  await ann.startForTwo(blue, yellow);
  await ann.drop("1212121");
  await seesAsText(`${blue} wins!`);
  await ann.press("Review");
  await seesAsText(`This review is for ${yellow}.`);
  await ann.open("#games");
  await seesAsText(`${blue} beat ${yellow}`);
  await ann.press("Statistics");
  await seesAsText(yellow);
});

testBoth("a search finds only what matches, and exact names first", async (ann) => {
  await ann.has(
    win("B", "Y", "2024-01-01") +
      win("Barbara", "Di", "2024-01-02") +
      win("Ann", "Ed", "2024-01-03") +
      win("Annabel", "Flo", "2024-01-04") +
      win("Chris", "Gus", "2023-05-05") +
      win("Chris", "Hal", "2024-05-05") +
      win("Ivy", "Chris", "2025-05-05"),
  );
  await ann.open("#games");
  for (const [words, ...found] of [
    ["Barbara", "Barbara beat Di"],
    ["Annabel", "Annabel beat Flo"],
    ["Ann", "Ann beat Ed", "Annabel beat Flo"],
    ["Chris 2024", "Chris beat Hal"],
    ["Chris", "Ivy beat Chris", "Chris beat Hal", "Chris beat Gus"],
  ]) {
    await ann.page.getByRole("searchbox").fill(words);
    await ann.seesGames(...found);
  }
  await ann.press("Wins only");
  await ann.seesGames("Chris beat Hal", "Chris beat Gus");
  await ann.page.getByLabel("Date").fill("2023-05-05");
  await ann.seesGames("Chris beat Gus");
});

testBoth("a date whose year is half typed hides no game", async (ann) => {
  await ann.has(win("Ann", "Bo", "2019-03-03") + win("Cy", "Di", "2024-01-01"));
  await ann.open("#games");
  const field = ann.page.getByLabel("Date");
  await field.pressSequentially("0303201");
  assert.equal(await field.inputValue(), "0201-03-03");
  // The reply to a later search shows that the date has had its effect, if it has any.
  await ann.page.getByRole("searchbox").fill("Cy");
  await ann.seesGames("Cy beat Di");
  await ann.page.getByRole("searchbox").fill("");
  await field.fill("2019-03-03");
  await ann.seesGames("Ann beat Bo");
});

testBoth("a file of more than 16 MB is refused", async (ann) => {
  await ann.open("#settings");
  await ann.import(win("Ann", "Bo").padEnd((16 << 20) + 1, "\n"));
  await ann.sees("A file can take at most 16 MB.");
});

// storage.test.js checks the same for the site.
test("program: an export keeps the bytes of a record that is not UTF-8", async (t) => {
  const ann = await newVisitor(t, phone);
  const bytes = Buffer.from(win("José", "Bo") + win("Cy", "Di"), "latin1");
  writeFileSync(ann.account.file, bytes);
  await ann.open("#settings");
  const download = ann.page.waitForEvent("download");
  await ann.press("Export games");
  assert.deepEqual(readFileSync(await (await download).path()), bytes);
});

testBoth("all of 1,000 games can be scrolled to, and one deleted and brought back", async (ann) => {
  const names = Array.from({ length: 1000 }, (_, number) => `Player ${number}`);
  const winners = async (tab) => (await tab.savedGames()).map(({ first }) => first);
  await ann.has(names.map((name) => win(name, "Bo", "2019-03-27")).join(""));
  await ann.open("#games");
  await ann.sees("Player 999 beat Bo");
  const scrollTo = (part) =>
    ann.page.getByRole("main").evaluate((main, p) => main.scrollTo(0, p * main.scrollHeight), part);
  await scrollTo(0.5);
  await ann.sees("Player 498 beat Bo");
  await scrollTo(1);
  await ann.sees("Player 0 beat Bo");

  const remove = async (name) => {
    await ann.press(`More for: ${name} beat Bo`);
    await ann.press("Delete");
    await ann.seesStatus("999 games");
  };
  await remove("Player 1");
  await ann.press("Undo");
  await ann.seesStatus("1,000 games");
  await remove("Player 2");
  assert.deepEqual(await winners(ann), names.toSpliced(2, 1));
});

testBoth("an export has the game that another tab has just saved", async (ann) => {
  await ann.has(win("Cy", "Di"));
  const other = await ann.newTab();
  await other.open();
  await other.startForTwo("Ann", "Bo");
  await other.drop("3434343");
  await other.sees("The game is saved.");
  assert.match(await ann.download("Export games"), /moves: 1212121\n.*moves: 3434343\n/s);
});

testBoth("a setting from each of two tabs or programs holds", async (ann) => {
  const switchIn = (tab, name) => tab.page.getByRole("switch", { name });
  await ann.open("#settings");
  const other = await ann.newTab();
  if (!ann.site) other.address = await ann.account.serve();
  await other.open("#settings");
  await switchIn(other, "Sound").waitFor();
  await switchIn(ann, "Sound").uncheck();
  await switchIn(other, "Warn before a losing move").check();

  // A switch moves before its change is stored, so a third tab tells what is stored.
  const third = await ann.newTab();
  await third.open("#settings");
  await third.comesTo([false, true], async () => {
    await third.page.reload();
    return Promise.all(["Sound", "Warn"].map((name) => switchIn(third, name).isChecked()));
  });
});

testBoth("two tabs that finish at once each have their game saved", async (ann) => {
  await ann.open();
  const cy = await ann.newTab();
  if (!ann.site) cy.address = await ann.account.serve();
  await cy.open();
  await Promise.all([ann.startForTwo("Ann", "Bo"), cy.startForTwo("Cy", "Di")]);
  await Promise.all([ann.drop("121212"), cy.drop("343434")]);
  await Promise.all([ann.seesMoves("121212"), cy.seesMoves("343434")]);
  await Promise.all([ann.drop("1"), cy.drop("3")]);
  await Promise.all([ann.sees("The game is saved."), cy.sees("The game is saved.")]);
  assert.deepEqual(movesOf(await ann.savedGames()).sort(), ["1212121", "3434343"]);
});

testBoth("an unfinished game that is loaded and finished is one record", async (ann) => {
  await ann.has(record({ first: "Ann", second: "Bo", moves: "121212", result: "unfinished" }));
  await ann.open("#games");
  await ann.press(/^Ann against Bo/);
  await ann.drop("1");
  await ann.sees("The game is saved.");
  await ann.page.reload();
  await ann.seesStatus("Ann wins!");
  await ann.open();
  await ann.button(/^Play the computer/).waitFor();
  assert.equal(await ann.button(/^Continue/).count(), 0);
  await ann.goTo("Games");
  await ann.seesGames("Ann beat Bo");
  assert.deepEqual(movesOf(await ann.savedGames()), ["1212121"]);
});

testBoth("with keeping switched off, a game is saved only when that is asked for", async (ann) => {
  await ann.open("#settings");
  await ann.page.getByRole("switch", { name: "Save every game" }).uncheck();
  await ann.press("Back");
  await ann.startForTwo("Ann", "Bo");
  await ann.drop("1212121");
  await ann.button("Save this game").waitFor();
  assert.equal(await ann.page.getByText("The game is saved.").count(), 0);
  await ann.press("Play again");
  await ann.seesStatus("Bo to move");
  await ann.drop("3434343");
  await ann.press("Save this game");
  await ann.sees("The game is saved.");
  assert.deepEqual(movesOf(await ann.savedGames()), ["3434343"]);
});

testBoth("progress that was made with no name takes the name", async (ann) => {
  /** Solves the puzzle on the screen by following its hints. */
  async function solve() {
    const solved = ann.page.getByRole("heading", { name: "Solved" });
    for (;;) {
      await solved.or(ann.button("Hint")).waitFor();
      if (await solved.isVisible()) return;
      await ann.press("Hint");
      const hinted = ann.button(/; the hint$/);
      await ann.drop((await hinted.getAttribute("aria-label")).charAt("Column ".length));
      await ann.button("Why that column?").waitFor({ state: "hidden" });
    }
  }
  async function figures() {
    await ann.open("#progress");
    await ann.sees("Daily streak");
    return (await ann.page.locator("dl").innerText()).replace(/\s+/g, " ");
  }
  for (const address of ["#workout", "#puzzle=daily"]) {
    await ann.open(address);
    await solve();
    await ann.open();
  }
  await ann.open("#puzzle=daily");
  await ann.sees("Puzzle solved");
  const before = await figures();
  assert.match(before, /rating \d+|\d{3} Puzzle rating/i);
  assert.match(before, /\b1 day\b/);

  await ann.open("#settings");
  await ann.page.getByLabel("Your name").fill("Ann");
  await ann.press("Back");
  await ann.open("#progress");
  await ann.page.getByText("Ann", { exact: true }).waitFor();
  assert.equal(await figures(), before);
  await ann.goTo("Play");
  await ann.sees("Solved. A new one comes tomorrow.");
  await ann.open("#settings");
  assert.equal((await ann.download("Export progress")).match(/^player:/gm).length, 1);
});
