// A reload, Back, a new tab and a link each lead to the place that the person expects.

import assert from "node:assert/strict";
import { lostGame, someGames } from "./samples.js";
import { testBoth } from "./visitor.js";

/** Reloads, and expects the same words and the same discs. */
async function reloadInPlace(visitor) {
  const { page } = visitor;
  const shown = async () => [
    await page.getByRole("status").allInnerTexts(),
    await page.locator("[aria-label^=Column]").evaluateAll((all) => all.map((c) => c.ariaLabel)),
  ];
  const before = await shown();
  assert.equal(before[1].length, 7);
  await page.reload();
  await visitor.comesTo(before, shown);
}

testBoth("a reload before the first move keeps the computer as the opponent", async (ann) => {
  await ann.open();
  await ann.press(/^Play the computer/);
  await ann.seesStatus("Your move");
  await ann.page.reload();
  await ann.seesPlayers("blue You 0", "yellow Computer 0");
  await ann.drop("4");
  await ann.button(/^Move 2, /).waitFor();
  await ann.seesStatus("Your move");
});

testBoth("the result, names, colours and tally last through reloads and rematches", async (ann) => {
  await ann.open();
  await ann.startForTwo("Ann", "Bo");
  await ann.drop("1212121");
  await ann.sees("The game is saved.");
  await ann.page.reload();
  await ann.seesStatus("Ann wins!");
  await ann.seesMoves("1212121");
  await ann.seesPlayers("blue Ann 1", "yellow Bo 0");

  await ann.press("Play again");
  await ann.seesStatus("Bo to move");
  await ann.page.reload();
  await ann.seesPlayers("blue Ann 1", "yellow Bo 0");
  await ann.drop("3434343");
  await ann.seesStatus("Bo wins!");
  await ann.press("Play again");
  await ann.seesStatus("Ann to move");
  await ann.page.reload();
  await ann.seesPlayers("blue Ann 1", "yellow Bo 1");
  const saved = (await ann.savedGames()).map(({ first, moves }) => `${first} ${moves}`);
  assert.deepEqual(saved, ["Ann 1212121", "Bo 3434343"]);
});

testBoth("each of two tabs reloads its own game", async (ann) => {
  await ann.open();
  await ann.startForTwo("Ann", "Bo");
  await ann.drop("44");
  const cy = await ann.newTab();
  await cy.open();
  await cy.startForTwo("Cy", "Di");
  await cy.drop("123");
  await cy.seesMoves("123");
  for (const tab of [ann, cy]) await tab.page.reload();
  await ann.seesMoves("44");
  await ann.seesPlayers("blue Ann 0", "yellow Bo 0");
  await cy.seesMoves("123");
  await cy.seesPlayers("blue Cy 0", "yellow Di 0");
});

testBoth("a reload keeps the step of a review, and whom it speaks to", async (ann) => {
  await ann.open(`#review=${lostGame}&first-level=5&second=Ann`);
  await ann.sees("You are Yellow");
  const first = await ann.page.getByRole("status").innerText();
  await ann.press("Next");
  assert.notEqual(await ann.page.getByRole("status").innerText(), first);
  await reloadInPlace(ann);
  await ann.sees("You are Yellow");
  await ann.press("Whole game");
  await ann.press("Earlier move");
  await ann.page.waitForURL(/move=17/);
  await reloadInPlace(ann);
});

testBoth("a reload keeps the place in a lesson and in a workout", async (ann) => {
  await ann.open("#learn=block");
  await ann.sees("A threat is an empty cell");
  await ann.press("Next");
  await ann.drop("3");
  await ann.seesStatus("Solved");
  await reloadInPlace(ann);

  await ann.open("#workout");
  await ann.press("Skip");
  await ann.press("Hint");
  await ann.button("Why that column?").waitFor();
  await reloadInPlace(ann);
});

testBoth(
  "a lesson whose exercises were skipped is not done, and leads back to them",
  async (ann) => {
    await ann.open("#learn=block&page=5");
    await ann.drop("4");
    await ann.seesStatus("Solved");
    await ann.press("Next");
    await ann.sees("0 of 11 lessons done");
    await ann.press("Solve the rest");
    await ann.sees("Find it and block it.");
  },
);

testBoth("a reload keeps the lines on the analysis board", async (ann) => {
  await ann.open("#pos=4453");
  await ann.drop("3");
  await ann.press("Earlier move");
  await ann.seesStatus("Blue to move");
  await ann.drop("6");
  await ann.sees("Column 6 on move 5");
  await ann.page.reload();
  await ann.seesMoves("44536");
  await ann.press("Main line");
  await ann.seesMoves("44533");
});

testBoth("the bare address offers to continue the game of a closed tab", async (ann) => {
  await ann.open();
  await ann.startForTwo("Ann", "Bo");
  await ann.drop("445");
  await ann.seesMoves("445");
  const later = await ann.newTab();
  await ann.page.close();
  await later.page.goto(ann.address.split("?")[0]);
  await later.press(/^Continue.*Ann against Bo/);
  await later.seesMoves("445");
  await later.seesStatus("Bo to move");
});

testBoth("Back from a finished game keeps it", async (ann) => {
  await ann.open();
  await ann.startForTwo("Ann", "Bo");
  await ann.drop("1212121");
  await ann.seesStatus("Ann wins!");
  await ann.page.goBack();
  await ann.button(/^Play the computer/).waitFor();
  await ann.page.goForward();
  await ann.seesStatus("Ann wins!");
  await ann.press("Back");
  await ann.goTo("Games");
  await ann.seesGames("Ann beat Bo");
});

testBoth("the browser's Back closes an open sheet, and stays on the screen", async (ann) => {
  const sheet = ann.page.getByRole("dialog");
  async function closeByBack() {
    await sheet.waitFor();
    await ann.page.goBack();
    await sheet.waitFor({ state: "detached" });
  }
  // The page was opened at this screen, so its history has no earlier entry.
  await ann.open();
  await ann.press("Choose a level");
  await closeByBack();
  await ann.startForTwo("Ann", "Bo");
  await ann.drop("44");
  await ann.press("More");
  await ann.press("Share");
  await ann.sees("Save the picture");
  await closeByBack();
  await ann.drop("5");
  await ann.seesMoves("445");
  await ann.page.goBack();
  await ann.button(/^Continue/).waitFor();
  assert.equal(await sheet.count(), 0);
});

testBoth("a sheet that has closed leaves no extra step for Back or Forward", async (ann) => {
  const { page } = ann;
  const isAtEntry = (expected) =>
    ann.comesTo(expected, () => page.evaluate(() => navigation.currentEntry.index));
  await ann.open();
  const home = await page.evaluate(() => navigation.currentEntry.index);
  await ann.goTo("Analyse");
  await ann.press("More");
  await isAtEntry(home + 2);
  await ann.press("Close");
  await isAtEntry(home + 1);

  // Forward leads to the closed sheet's entry, which must not bring back the empty board.
  await ann.drop("4");
  await page.goForward();
  await isAtEntry(home + 1);
  await ann.seesMoves("4");

  await ann.press("More");
  await page.reload();
  await isAtEntry(home + 1);
  await ann.seesMoves("4");

  // This item closes its sheet at once, and opens a screen when the program has answered.
  await ann.press("More");
  await ann.press("Play on against the computer");
  await page.waitForURL(/#game=/);
  await isAtEntry(home + 2);

  // This item replaces the screen that its sheet covers.
  await ann.press("More");
  await ann.press("New game");
  await ann.button(/^Continue/).waitFor();
  await isAtEntry(home + 2);
  await page.goBack();
  await page.waitForURL(/#pos=4$/);
  await ann.seesMoves("4");
});

testBoth("a file can be chosen and downloaded from a menu that has just closed", async (ann) => {
  await ann.open("#games");
  await ann.press("Export or import");
  await ann.import(someGames);
  await ann.sees("5 games added");
  await ann.press("Export or import");
  assert.match(await ann.download("Export games"), /first: Ann/);
});

testBoth("the links of release 3 open what they did", async (ann) => {
  await ann.open("#play");
  await ann.seesPlayers("blue Blue 0", "yellow Yellow 0");
  await ann.drop("44");
  await ann.seesMoves("44");
  assert.match(ann.page.url(), /#game=./);

  await ann.open("#pos=4453");
  await ann.seesMoves("4453");
  await ann.seesStatus("Best:");
  await ann.open("#pos=12121&size=5x4");
  await ann.seesMoves("12121");
  assert.equal(await ann.page.getByRole("button", { name: /^Column \d,/ }).count(), 5);
  await ann.open("#review=4734536");
  await ann.button("Next").waitFor();
  await ann.seesDiscs("Column 7, from the bottom: Yellow");
  await ann.open("#review=8787878&size=8x7");
  await ann.button("Next").waitFor();
  await ann.seesDiscs("Column 8, from the bottom: Blue, Blue, Blue");
  await ann.open("#learn=block");
  await ann.sees("A threat is an empty cell");
  await ann.open("#puzzle=daily");
  await ann.seesStatus(/to play and win/);
  assert.match(await ann.page.title(), /^Today's puzzle/);

  await ann.open("#turn=4453&first=Ann&second=Bo");
  await ann.seesDiscs("Column 4, from the bottom: Ann, Bo");
  await ann.drop("6");
  await ann.sees("Send your friend this link");
  const link = new URL(await ann.page.getByRole("textbox", { name: "Link" }).inputValue());
  assert.deepEqual(Object.fromEntries(new URLSearchParams(link.hash.slice(1))), {
    turn: "44536",
    first: "Ann",
    second: "Bo",
  });
  assert.equal(link.search, "");

  await ann.open("#play");
  await ann.seesMoves("44");
  await ann.open("#get-better/progress");
  await ann.button(/^Play the computer/).waitFor();
  await ann.open("#pos=4444444");
  await ann.sees("That position can't be opened");
});
