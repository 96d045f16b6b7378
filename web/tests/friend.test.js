// Friends in a room, on loopback: with a host's program, with `serve`, and through Caddy.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { freePort, gamesIn, inProject, program } from "./harness.js";
import { desktop, newVisitor, phone, sideways } from "./visitor.js";

const slow = { timeout: 180_000 };

/** Ann in a terminal, whose lines are read when it is her turn. */
async function host({ account }) {
  const words = "host --listen 127.0.0.1 --port 0 --code 123-456 --name Ann".split(" ");
  const ann = account.start(program, words);
  return { ...ann, link: (await ann.expect(/http:/)).trim() };
}

async function serve({ account }, ...options) {
  const server = account.start(program, ["serve", "--port", "0", ...options]);
  return (await server.expect(/http:/)).split(" ").at(-1);
}

async function invite(inviter, address, name = "Ann") {
  await (address ? inviter.page.goto(address) : inviter.open());
  await inviter.press(/^Invite a friend/);
  const link = await inviter.page.getByRole("textbox", { name: "Link" }).inputValue();
  await inviter.page.getByLabel("Your name").fill(name);
  return link;
}

async function enter(guest, link, name = "Bo") {
  await guest.page.goto(link);
  await guest.sees("with Ann");
  await guest.page.getByLabel("Your name").fill(name);
  await guest.press("Join the game");
  await guest.seesStatus("Ann to move");
}

async function say(visitor, words) {
  const isWide = visitor.page.viewportSize().width > 900;
  if (!isWide) await visitor.press("Chat");
  await visitor.page.getByRole("textbox", { name: "Say" }).fill(words);
  await visitor.press("Send");
  await visitor.page.getByRole("log").getByText(words).waitFor();
  if (!isWide) await visitor.press("Close");
}

async function playOut(first, second, moves) {
  for (const [turn, number] of [...moves].entries()) {
    const mover = turn % 2 === 0 ? first : second;
    await mover.seesMoves(moves.slice(0, turn));
    await mover.drop(number);
  }
}

const inBrief = (games) => games.map(({ moves, result }) => `${moves} ${result}`);

test("a host's guest keeps the game and its review when the host has gone", slow, async (t) => {
  const bo = await newVisitor(t, phone);
  const ann = await host(bo);
  await bo.page.goto(ann.link.replace("456", "457"));
  await bo.looksAt("wrong-code", "That is not the code");
  await bo.page.goto(`${ann.link}).`);
  await bo.page.getByLabel("Your name").fill("ann");
  await bo.press("Join the game");
  await bo.looksAt("invited", "Your friend is Ann too");
  await enter(bo, ann.link, "<i>Bo</i>");
  ann.type("1");
  await bo.seesStatus("Your move");
  await say(bo, "<b>hi</b>");
  await ann.expect(/<i>Bo<\/i> says: <b>hi<\/b>/);
  await bo.page.reload();
  await bo.seesMoves("1");

  // A tap with no connection is not played, then or later.
  await bo.page.context().setOffline(true);
  await bo.page.keyboard.press("7");
  await bo.looksAt("cut-line", "No connection");
  await bo.page.context().setOffline(false);
  for (const moves of ["1", "121", "12121"]) {
    await bo.seesMoves(moves);
    await bo.drop("2");
    ann.type("1");
  }
  await bo.seesStatus("Ann wins!");
  await ann.ended;
  await bo.press("See why");
  await bo.looksAt("guest-review", "You are Yellow");
  await bo.press("Back");
  await bo.press("Back");
  await bo.looksAt("guest-home", "Ann beat <i>Bo</i>");
  assert.deepEqual(inBrief(gamesIn(await bo.download("Keep as a file"))), ["1212121 first"]);

  // They are still there on another evening, when the room is long gone.
  await bo.page.goto("about:blank");
  await bo.account.start(program, ["serve", "--port", new URL(ann.link).port]).expect(/http:/);
  await bo.page.goto(new URL("/", ann.link).href);
  await bo.press(/^Ann beat/);
  await bo.sees("You are Yellow");
});

test("a host whose program is killed is away, and can be claimed against", slow, async (t) => {
  const bo = await newVisitor(t, phone);
  await bo.page.clock.install();
  const ann = await host(bo);
  await enter(bo, ann.link);
  ann.type("4");
  await bo.seesStatus("Your move");
  ann.kill();
  await bo.looksAt("host-gone", "Ann is not connected");
  assert.equal(await bo.page.getByText("Connected", { exact: true }).count(), 0);
  assert.equal(await bo.button("Claim the game").count(), 0);
  await bo.page.clock.fastForward("02:00");
  await bo.press("Claim the game");
  await bo.seesStatus("You win!");
  assert.equal(await bo.button("Review").getAttribute("aria-disabled"), "true");
  await bo.press("More");
  assert.deepEqual(inBrief(gamesIn(await bo.download("Keep as a file"))), ["4 second by forfeit"]);
});

test("one hosts from the page, and they chat, undo, review and play again", slow, async (t) => {
  const [ann, bo] = [await newVisitor(t, desktop), await newVisitor(t, phone)];
  const link = await invite(ann);
  await ann.page.getByAltText("QR code").evaluate((image) => image.decode());
  await ann.looksAt("lobby", "Waiting for your friend");
  await enter(bo, link);
  await ann.drop("7");
  await say(ann, "oops");
  await bo.sees("oops");
  await ann.press("Undo");
  await bo.looksAt("guest", "Ann asks to take back");
  await bo.press("Yes");
  await ann.sees("Bo agrees, and the move is taken back.");

  // Neither Back nor another game ends this one.
  await ann.page.goBack();
  await ann.looksAt("home-with-room", "Ann against Bo");
  await ann.press(/^Invite a friend/);
  await ann.sees("finish it or leave it first");
  await ann.press(/^Play the computer/);
  await ann.press("Back");
  await ann.press(/^Continue/);
  await playOut(ann, bo, "1212121");
  await ann.looksAt("host", "The game is saved.");
  await bo.looksAt("guest-result", "Ann wins!");

  await ann.press("Review");
  await ann.sees("You are Blue");
  assert.equal(await ann.page.getByText("You lost").count(), 0);
  await say(bo, "one more?");
  await ann.sees("Bo: one more?");
  await bo.press("Play again");
  await ann.looksAt("asked-in-review", "Bo asks to play again");
  await ann.press("Answer");
  await ann.press("Yes");
  await bo.drop("5");

  // The host's program is started again, and has the room with its tally.
  await ann.seesMoves("5");
  await ann.account.stopAll();
  ann.address = undefined;
  await ann.open();
  await ann.press(/^Continue/);
  await bo.seesStatus("Ann to move");
  for (const player of [ann, bo]) await player.seesPlayers("blue Ann 1", "yellow Bo 0");
  for (const step of ["More", "Leave", "Leave"]) await bo.press(step);
  await ann.press("Claim the game");
  await ann.seesStatus("The game is saved.");
  assert.deepEqual(inBrief(await ann.savedGames()), ["1212121 first", "5 second by forfeit"]);
});

test(
  "a third person watches, and may take an empty seat until its player is back",
  slow,
  async (t) => {
    const [ann, bo, cy] = await Promise.all(
      [phone, phone, sideways].map((size) => newVisitor(t, size)),
    );
    const address = await serve(ann);
    await ann.page.goto(address);
    await ann.looksAt("club", "Invite a friend");
    const link = await invite(ann, address);
    await ann.looksAt("club-lobby", "Waiting for your friend");
    await enter(bo, link);
    await say(ann, "a secret");
    await cy.page.goto(link);
    await cy.looksAt("watching", "You are watching");
    await cy.page.keyboard.press("1");
    // Bo goes to another tab, and the pitch of each note that his page plays is written down.
    await bo.page.evaluate(() => {
      document.hasFocus = () => false;
      const { start } = OscillatorNode.prototype;
      globalThis.pitches = [];
      OscillatorNode.prototype.start = function (time) {
        pitches.push(this.frequency.value);
        start.call(this, time);
      };
    });
    await ann.drop("4");
    await bo.page.waitForFunction(() => pitches.includes(1047));
    await cy.seesMoves("4");
    assert.doesNotMatch(await cy.page.content(), /a secret|take my seat/);

    await bo.comesTo(true, async () => /^● Your move/.test(await bo.page.title()));
    assert.match(await bo.page.locator("link[rel=icon]").getAttribute("href"), /^blob:/);
    assert.doesNotMatch(await ann.page.title(), /Your move/);

    await bo.page.goto("about:blank");
    await ann.seesStatus("Bo is not connected");
    await cy.looksAt("empty-seat", "take my seat");
    await cy.press(/take my seat/);
    await ann.looksAt("seat-taken", "Someone has taken Bo's seat");
    await cy.seesStatus("Your move");
    assert.doesNotMatch(await cy.page.content(), /a secret/);
    await bo.page.goto(link);
    await bo.seesStatus("Your move");
    await cy.seesStatus("You are watching");
  },
);

/** The recipe of docs/friends.md, but on loopback and with a certificate of Caddy's own making. */
async function serveThroughCaddy({ account }) {
  const unit = readFileSync(inProject("packaging/connect4-serve.service"), "utf8");
  const options = unit.match(/^ExecStart=\S+ serve (.*)$/m)[1].split(" ");
  const site = options.map((word) => (word.startsWith("/") ? inProject("build/site") : word));
  const { host } = new URL(await serve({ account }, ...site));
  const port = await freePort();
  const recipe = readFileSync(inProject("docs/friends.md"), "utf8").match(
    /^YOUR\.DOMAIN {[^}]*}/m,
  )[0];
  const local = recipe
    .replace("YOUR.DOMAIN {", `localhost:${port} {\nbind 127.0.0.1\ntls internal`)
    .replace("127.0.0.1:14444", host);
  const config = join(account.home, "Caddyfile");
  const quiet =
    "admin off\nskip_install_trust\nauto_https disable_redirects\nlog {\noutput stdout\n}";
  writeFileSync(config, `{\n${quiet}\n}\n${local}\n`);
  await account.start("caddy", ["run", "--config", config]).expect(/certificate obtained/);
  return `https://localhost:${port}/`;
}

test("two browsers, and a browser and a terminal, play the site through Caddy", slow, async (t) => {
  const secure = { ...phone, ignoreHTTPSErrors: true };
  const [ann, bo] = [await newVisitor(t, secure), await newVisitor(t, secure)];
  ann.address = bo.address = await serveThroughCaddy(ann);
  await enter(bo, await invite(ann));
  await playOut(ann, bo, "1212121");
  for (const player of [ann, bo]) await player.seesStatus("The game is saved.");
  await bo.page.reload();
  await bo.seesStatus("The game is saved.");
  const games = await bo.savedGames();
  assert.deepEqual(inBrief(games), ["1212121 first"]);
  assert.deepEqual(await ann.savedGames(), games);

  const link = await invite(ann);
  assert.throws(() => bo.account.run("join", link), /certificate can't be trusted/);
  const SSL_CERT_FILE = join(ann.account.home, ".local/share/caddy/pki/authorities/local/root.crt");
  const cy = bo.account.start(program, ["join", link, "--name", "Cy"], { SSL_CERT_FILE });
  for (const moves of ["", "12", "1212", "121212"]) {
    await ann.seesMoves(moves);
    await ann.drop("1");
    cy.type("2");
  }
  await cy.expect(/The winner is Ann!/);
  await ann.seesStatus("You win!");
});

test("a game by link knows its player, and which links are old", slow, async (t) => {
  const [ann, bo] = [await newVisitor(t, phone, "site"), await newVisitor(t, phone, "site")];
  const copy = async ({ page }) =>
    new URL(await page.getByRole("textbox", { name: "Link" }).inputValue()).hash;
  const open = async (player, hash) => {
    await player.page.goto("about:blank");
    await player.open(hash);
  };
  await ann.open();
  await ann.press(/^Invite a friend/);
  await ann.page.getByLabel("Your name").fill("Ann Jr.");
  await ann.looksAt("link-name", "You take turns");
  await ann.press("Play");
  await ann.drop("4");
  const first = await copy(ann);
  await open(ann, first);
  await ann.seesStatus("Send your friend this link");
  assert.equal(await copy(ann), first);

  await open(bo, `${first}).`);
  await bo.page.getByLabel("Your name").fill("Bo");
  await bo.press("Play");
  await bo.drop("1");
  await bo.press("Choose another move");
  await bo.drop("3");
  const second = await copy(bo);
  await open(bo, first);
  await bo.looksAt("link-old", "That link is an old one");
  await bo.seesStatus("Send your friend this link");
  assert.equal(await copy(bo), second);

  const elsewhere = await newVisitor(t, phone, "site");
  await elsewhere.open(second);
  await elsewhere.looksAt("link-who", "Which player are you?");
  await elsewhere.press("I am Bo");
  await elsewhere.seesStatus("Send your friend this link");

  await open(ann, second);
  await ann.seesStatus("Your move");
  await ann.seesPlayers("blue Ann Jr.", "yellow Bo");
  await open(ann, "#games");
  await ann.looksAt("link-listed", "Your move · By link");
  await ann.press(/^More for/);
  assert.equal(await copy(ann), second);
  await open(ann, "");
  await ann.press(/^Continue/);
  await ann.seesDiscs("Column 3, from the bottom: Bo");
  await open(ann, second.replace("turn=43", "turn=434343"));
  await ann.drop("4");
  await ann.looksAt("link-won", "You win!");
  assert.deepEqual(inBrief(await ann.savedGames()), ["4343434 first"]);
});

test("a game's first link can be continued by its sender in another browser", async (t) => {
  for (const [link, card] of [
    ["#turn=4&first=Ann&id=a1", "blue Ann"],
    ["#turn=4&id=a1", "blue You"],
  ]) {
    const ann = await newVisitor(t, phone, "site");
    await ann.open(link);
    await ann.looksAt("link-own", "This is my own link");
    await ann.press("This is my own link");
    await ann.seesStatus("Send your friend this link");
    const shown = await ann.page.getByRole("textbox", { name: "Link" }).inputValue();
    assert.equal(new URL(shown).hash, link);

    await ann.open(link.replace("turn=4", "turn=43&second=Bo"));
    await ann.seesStatus("Your move");
    await ann.seesPlayers(card, "yellow Bo");
  }
});

test("what a browser has stored of its games with friends still opens", async (t) => {
  const bo = await newVisitor(t, phone);
  const sample = JSON.parse(readFileSync(inProject("tests/data/browser-rooms-v1.json"), "utf8"));
  await bo.page.goto(await serve(bo));
  await bo.sees("Invite a friend");
  await bo.page.evaluate(async (stored) => {
    for (const [name, value] of Object.entries(stored.localStorage)) {
      localStorage.setItem(name, JSON.stringify(value));
    }
    const opening = indexedDB.open("connect4-rooms");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction("games", "readwrite");
    for (const game of stored.games) transaction.objectStore("games").put(game);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, sample);
  // This server never had the sample's room, and the page would take it off the list on asking.
  await bo.page.route("**/api/room", (route) => route.abort());
  await bo.page.reload();
  await bo.sees("Bo against Ann");
  assert.deepEqual(inBrief(gamesIn(await bo.download("Keep as a file"))), [
    "4 first by resignation",
  ]);
  await bo.press(/^Ann beat Bo/);
  await bo.sees("You are Yellow");
});

test(
  "a game that ends while the host's tab is closed is not lost to a new invitation",
  slow,
  async (t) => {
    const [ann, bo] = [await newVisitor(t, phone), await newVisitor(t, phone)];
    await enter(bo, await invite(ann));
    await ann.drop("4");
    await bo.seesStatus("Your move");
    await ann.page.goto("about:blank");
    for (const step of ["More", "Resign", "Resign"]) await bo.press(step);
    await bo.seesStatus("You resigned.");
    for (const step of ["More", "Leave"]) await bo.press(step);
    const later = await ann.newTab();
    await invite(later);
    await later.open("#games");
    await later.press(/^Ann (beat|against) Bo/);
    await later.seesStatus("The game is saved.");
  },
);

test(
  "a second invitation leaves a live game live, and a return finds how it ended",
  slow,
  async (t) => {
    const [ann, bo] = [await newVisitor(t, phone), await newVisitor(t, phone)];
    ann.address = await serve(ann, "--site", inProject("build/site"));
    await enter(bo, await invite(ann));
    await ann.drop("4");
    for (const step of ["Back", /^Invite a friend/, "Cancel the invitation"]) await ann.press(step);
    await bo.drop("3");
    await ann.sees("Your move · Live");
    await bo.sees("Connected");

    await ann.page.goto("about:blank");
    for (const step of ["More", "Resign", "Resign"]) await bo.press(step);
    await bo.seesStatus("The game is saved.");
    const later = await ann.newTab();
    await later.open();
    await later.comesTo(["43 first by resignation"], async () => inBrief(await later.savedGames()));
    await later.open("#games");
    await later.seesGames("Ann beat Bo");
  },
);

test("the guest of a game that release 3 hosted gives a name, and has their seat", async (t) => {
  const bo = await newVisitor(t, phone);
  const state = join(bo.account.home, ".local/state/connect4");
  const port = await freePort();
  const sample = readFileSync(inProject("tests/data/interrupted-hosted-game.txt"), "utf8");
  mkdirSync(state, { recursive: true });
  writeFileSync(
    join(state, "game-1-1.txt"),
    sample.replace("15002", port).replace("::1", "127.0.0.1"),
  );
  await enter(bo, (await bo.account.start(program, ["resume"]).expect(/http:/)).trim());
  await bo.seesPlayers("blue Bo 0", "yellow Ann 0");
});
