// When a request, the history or a file fails, the page says so and loses nothing.
// storage.test.js and offline.test.js have the troubles that only the site can have.

import assert from "node:assert/strict";
import { mkdirSync, rmdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { column } from "./harness.js";
import { newVisitor, phone, testBoth } from "./visitor.js";

const lockOf = ({ account }) => join(account.home, ".games.txt.connect4-lock");

/** A visitor to the program's page, who is about to win in column 1. */
async function aboutToWin(t) {
  const ann = await newVisitor(t, phone);
  await ann.open();
  await ann.startForTwo("Ann", "Bo");
  await ann.drop("121212");
  await ann.seesMoves("121212");
  return ann;
}

async function isSavedOnce(ann) {
  assert.deepEqual(
    (await ann.savedGames()).map(({ moves }) => moves),
    ["1212121"],
  );
}

test("program: a request or a reply that is lost is tried again, and plays one move", async (t) => {
  const ann = await newVisitor(t, phone);
  await ann.open();
  await ann.startForTwo();
  const losses = [(route) => route.abort(), (route) => route.fetch().then(() => route.abort())];
  await ann.page.route("**/api/call", (route) => {
    const lose = route.request().postDataJSON().call === "command" && losses.shift();
    return lose ? lose(route) : route.continue();
  });
  await ann.drop("4");
  await ann.seesMoves("4");
  assert.deepEqual(losses, []);
  await ann.drop("5");
  await ann.seesMoves("45");
  assert.equal(await ann.page.getByText("can't be reached").count(), 0);
});

test("program: taps while it can't be reached play no unseen move", async (t) => {
  const ann = await newVisitor(t, phone);
  await ann.open();
  await ann.startForTwo();
  await ann.page.context().setOffline(true);
  await ann.drop("4");
  await ann.sees("can't be reached");
  for (const number of "123") await ann.tap(column(ann.page, number));
  // A tap may wait a moment for the move before it, so the line must stay down for longer.
  await ann.page.waitForTimeout(1000);
  await ann.page.context().setOffline(false);
  await ann.page.getByText("can't be reached").waitFor({ state: "hidden" });
  await ann.seesMoves("4");
  await ann.drop("7");
  await ann.seesMoves("47");
  await ann.page.reload();
  await ann.seesMoves("47");
});

testBoth("a move is not played on a board that another tab has changed", async (ann) => {
  await ann.open();
  await ann.startForTwo();
  const other = await ann.newTab();
  await other.page.goto(ann.page.url());
  await other.seesStatus("Blue to move");
  await ann.drop("4");
  await ann.seesMoves("4");
  await other.page.keyboard.press("1");
  await other.seesMoves("4");
  await other.seesDiscs("Column 1, empty");
});

testBoth("play goes on while the history refuses writes, which are made later", async (ann) => {
  await ann.open();
  await ann.page.evaluate(() => {
    history.pushState = history.replaceState = () => {
      throw new DOMException("Attempt to use history too often", "SecurityError");
    };
  });
  await ann.startForTwo("Ann", "Bo");
  await ann.drop("44");
  await ann.seesMoves("44");
  assert.doesNotMatch(ann.page.url(), /#game=/);
  await ann.page.evaluate(() => {
    delete history.pushState;
    delete history.replaceState;
  });
  await ann.page.waitForURL(/#game=/);
  await ann.page.reload();
  await ann.seesMoves("44");
  await ann.page.goBack();
  await ann.button(/^Continue/).waitFor();
});

test("program: a game that can't be stored is not called saved, and stays in progress", async (t) => {
  const ann = await aboutToWin(t);
  // Root may write to a file that is read-only, but not to a folder in its place.
  mkdirSync(ann.account.file);
  await ann.drop("1");
  await ann.seesStatus("Not saved");
  assert.equal(await ann.page.getByText("The game is saved.").count(), 0);
  await ann.open("#games");
  await ann.sees("Not saved yet");
  rmdirSync(ann.account.file);
  await ann.press(/^Ann beat Bo/);
  await ann.sees("The game is saved.");
  await isSavedOnce(ann);
});

test("program: the page says that another program holds the file's lock", async (t) => {
  const ann = await aboutToWin(t);
  const script = 'exec 3>>"$0"; flock 3; echo held; read line; flock -u 3; echo free; exec cat';
  const holder = ann.account.start("sh", ["-c", script, lockOf(ann)]);
  await holder.expect(/held/);
  await ann.drop("1");
  await ann.seesStatus("another program");
  await ann.seesStatus("Ann wins!");
  assert.equal(await ann.page.getByText("The game is saved.").count(), 0);
  holder.type("");
  await holder.expect(/free/);
  await ann.press("Save this game");
  await ann.sees("The game is saved.");
  await isSavedOnce(ann);
});
