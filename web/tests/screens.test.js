// Every screen, at the three sizes, under axe-core. With PICTURES=FOLDER it keeps a picture of each.

import { test } from "node:test";
import { someGames, someProgress } from "./samples.js";
import { desktop, newVisitor, phone, sideways } from "./visitor.js";

async function playing(ann) {
  await ann.press("Choose a level");
  await ann.looksAt("level", "Who starts");
  await ann.press("Close");
  await ann.press(/^Two players/);
  await ann.looksAt("two-players", "Played before");
  await ann.press("José");
  await ann.press("Play");
  await ann.drop("445334");
  await ann.looksAt("game", "Ann to move");
  await ann.press("More");
  await ann.looksAt("game-menu", "Show the threats");
  await ann.press("Share");
  await ann.looksAt("share", "Save the picture");
  await ann.press("Close");
  await ann.press("Back");
  await ann.looksAt("home", /to play and win/);
  await ann.press(/^Continue/);
  for (const step of ["Hint", "Which column?", "Why?"]) await ann.press(step);
  await ann.looksAt("hint", /^Column \d /);
  await ann.drop("55667");
  await ann.looksAt("result", "The game is saved.");
  await ann.press("Back");
  await ann.press(/^Play the computer/);
  await ann.drop("4");
  await ann.seesStatus("Your move");
  await ann.looksAt("computer", "Your move");
}

async function reviewing(ann) {
  await ann.open("#review=4333545544673&first-level=5&second=Ann");
  await ann.looksAt("review-1", "You played column 4");
  await ann.press("Next");
  await ann.looksAt("review-2", "can make four in two places");
  await ann.press("Next");
  await ann.looksAt("review-3", "Your turn");
  await ann.drop("1");
  await ann.looksAt("review-wrong", "Not that one");
  await ann.press("Try again");
  await ann.seesDiscs("Column 1, empty");
  await ann.drop("3");
  await ann.looksAt("review-4", "You found it");
  await ann.sees("Next time:");
  await ann.press("Whole game");
  await ann.press("Next mistake");
  await ann.looksAt("whole-game", /^Move \d+: /);
}

async function analysing(ann) {
  await ann.open("#pos=44533");
  await ann.drop("4");
  await ann.sees("Blue to move");
  await ann.press("Earlier move");
  await ann.sees("Yellow to move");
  await ann.drop("2");
  await ann.sees("Column 2 on move 6");
  await ann.looksAt("analysis", "Best:");
  await ann.press("Why?");
  await ann.looksAt("explanation", "another defence");
  await ann.press("Back");
  await ann.press("Set up");
  await ann.looksAt("set-up", "Any order will do");
  await ann.press("Analyse");
  await ann.looksAt("who-moves", "Who moves?");
}

async function learning(ann) {
  await ann.open("#learn");
  await ann.looksAt("learn", "to try again");
  await ann.press(/^Progress/);
  await ann.looksAt("progress", "What goes wrong");
  await ann.open("#learn=block");
  await ann.looksAt("lesson", "A threat is an empty cell");
  await ann.press("Next");
  await ann.drop("1");
  await ann.looksAt("lesson-wrong", "Not that one");
  await ann.sees("Find it and block it.");
  await ann.drop("3");
  await ann.looksAt("lesson-right", "Solved");
  for (let exercise = 0; exercise < 3; exercise++) {
    await ann.press("Next");
    await ann.press("Hint");
    const hinted = ann.button(/; the hint$/);
    await ann.drop((await hinted.getAttribute("aria-label")).charAt(7));
    await ann.sees("Solved");
  }
  await ann.press("Next");
  await ann.looksAt("lesson-end", "Lesson complete");
  await ann.open("#workout");
  await ann.looksAt("drill", "Here you played");
  await ann.open("#opening");
  await ann.looksAt("opening", "can force a win");
  await ann.drop("4");
  await ann.seesStatus("Yellow plays column");
  await ann.drop("1");
  await ann.looksAt("opening-slip", "lets the win go");
  await ann.press("Finish");
  await ann.looksAt("opening-end", "Best: 1 move");
}

async function browsing(ann) {
  await ann.open("#games");
  await ann.looksAt("games", "Yesterday");
  await ann.page.getByRole("searchbox").fill("Bo");
  await ann.looksAt("games-found", "2 games");
  await ann.press(/^More for/);
  await ann.looksAt("games-menu", "Delete");
  await ann.press("Delete");
  await ann.looksAt("games-deleted", /^1 game$/);
  await ann.press("Undo");
  await ann.sees("2 games");
  await ann.press("Statistics");
  await ann.looksAt("statistics", "Head to head");
  await ann.open("#turn=4453&first=Ann&second=Bo");
  await ann.drop("3");
  await ann.looksAt("turn", "Send your friend this link");
  await ann.open("#game=gone");
  await ann.looksAt("failure", "no longer open");
}

const visits = [
  ["a phone", phone, "site"],
  ["a phone held sideways", sideways, "program"],
  ["a desktop", desktop, "program"],
];

for (const [name, screen, where] of visits) {
  test(`every screen can be read and used on ${name}`, async (t) => {
    const ann = await newVisitor(t, screen, process.env.WHERE ?? where);
    await ann.open();
    await ann.looksAt("home-new", /to play and win/);
    await ann.open("#games");
    await ann.looksAt("games-empty", "No games yet");
    await ann.open("#settings");
    await ann.import(someGames + someProgress);
    await ann.sees("5 games added");
    await ann.page.reload();
    await ann.looksAt("settings", "Save every game");
    await ann.open();
    for (const part of [playing, reviewing, analysing, learning, browsing]) await part(ann);
  });
}
