// A guest who has only a browser, on loopback.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { freePort, gamesIn, program } from "./harness.js";
import { desktop, newVisitor, phone } from "./visitor.js";

/** Ann in a terminal, whose lines are read when it is her turn. */
async function host({ account }, port = 0) {
  const words = `host --listen 127.0.0.1 --port ${port} --code 123-456 --name Ann`.split(" ");
  const ann = account.start(program, words);
  return { ...ann, link: (await ann.expect(/http:/)).trim() };
}

async function enter(guest, link) {
  await guest.page.goto(link);
  await guest.page.getByLabel("Your name").fill("<i>Bo</i>");
  await guest.looksAt("invited", "You are invited");
  await guest.press("Join the game");
  await guest.seesStatus("Ann to move");
}

async function say(visitor, words) {
  await visitor.page.getByRole("textbox", { name: "Say" }).fill(words);
  await visitor.press("Send");
  await visitor.page.getByRole("log").getByText(words).waitFor();
}

/** Each game in the file that the button gives, such as "43 second by forfeit". */
async function gamesKeptBy(guest, button) {
  return gamesIn(await guest.download(button)).map(({ moves, result }) => `${moves} ${result}`);
}

test("a reload, a cut line and a host's restart lose nothing", { timeout: 180_000 }, async (t) => {
  const bo = await newVisitor(t, phone);
  const ann = await host(bo);
  await bo.page.goto(ann.link.replace("456", "457"));
  await bo.looksAt("wrong-code", "That is not the code");
  await bo.page.goto("about:blank");
  await enter(bo, ann.link);
  ann.type("4");
  await bo.seesStatus("Your move");
  await bo.press("Chat");
  await say(bo, "<b>hi</b>");
  await bo.looksAt("chat", "Send");
  await ann.expect(/<i>Bo<\/i> says: <b>hi<\/b>/);
  await bo.page.reload();
  await bo.seesMoves("4");
  await bo.press("Chat");
  await bo.page.getByRole("log").getByText("<b>hi</b>").waitFor();
  await bo.press("Close");

  await bo.page.context().setOffline(true);
  await bo.drop("3");
  await bo.looksAt("cut-line", "can't be reached");
  await bo.page.context().setOffline(false);
  await ann.expect(/plays column 3/);
  await bo.seesMoves("43");

  await bo.account.stopAll();
  await bo.looksAt("host-gone", "Ann is not connected");
  assert.deepEqual(await gamesKeptBy(bo, /^Claim the game/), ["43 second by forfeit"]);
  const again = await host(bo, new URL(ann.link).port);
  await again.expect(/Connected to <i>Bo<\/i>/);
  await bo.seesMoves("");
  again.type("7");
  await bo.seesMoves("7");
});

test("one hosts from the page, and they chat, undo, review and play again", async (t) => {
  const [ann, bo] = [await newVisitor(t, desktop), await newVisitor(t, phone)];
  await ann.open();
  await ann.press(/^Invite a friend/);
  await ann.page.getByLabel("Your name").fill("Ann");
  await ann.press("Get a link to send");
  await ann.page.getByAltText("QR code").evaluate((image) => image.decode());
  await ann.looksAt("lobby", "Waiting for your friend");
  await enter(bo, await ann.page.getByRole("textbox", { name: "Link" }).inputValue());
  await ann.drop("7");
  await ann.seesMoves("7");
  await say(ann, "oops");
  await bo.sees("oops");
  await ann.press("Undo");
  await bo.looksAt("guest", "Ann asks to take back");
  await bo.press("Yes");
  await ann.seesMoves("");
  for (const [turn, number] of [..."1212121"].entries()) {
    const mover = turn % 2 === 0 ? ann : bo;
    await mover.seesMoves("1212121".slice(0, turn));
    await mover.drop(number);
  }
  await ann.looksAt("host", "You win!");
  await bo.looksAt("guest-result", "Ann wins!");
  await bo.press("See why");
  await bo.looksAt("guest-review", "You are Yellow");
  await bo.press("Back");
  await bo.press("Play again");
  await ann.press("Yes");
  await bo.seesStatus("Your move");
  await bo.drop("5");
  await bo.seesStatus("Ann to move");
  for (const player of [ann, bo]) await player.seesPlayers("blue Ann 1", "yellow <i>Bo</i> 0");

  await bo.press("More");
  assert.deepEqual(await gamesKeptBy(bo, "Keep as a file"), ["1212121 first", "5 unfinished"]);
  for (const step of ["More", "Leave", "Leave"]) await bo.press(step);
  await bo.looksAt("left", "Keep the earlier games as a file");
  await ann.press("Claim the game");
  await ann.seesStatus("<i>Bo</i> left the game.");
  const saved = (await ann.savedGames()).map(({ moves, result }) => `${moves} ${result}`);
  assert.deepEqual(saved, ["1212121 first", "5 second by forfeit"]);
});

test("a guest plays through Caddy, with HTTPS", { timeout: 180_000 }, async (t) => {
  const bo = await newVisitor(t, { ...phone, ignoreHTTPSErrors: true });
  const ann = await host(bo);
  const port = await freePort();
  // What `caddy reverse-proxy` sets up, but on loopback and with a certificate of its own making.
  const config = join(bo.account.home, "Caddyfile");
  const options =
    "admin off\nskip_install_trust\nauto_https disable_redirects\nlog {\noutput stdout\n}";
  const proxy = `bind 127.0.0.1\ntls internal\nreverse_proxy ${new URL(ann.link).host}`;
  writeFileSync(config, `{\n${options}\n}\nlocalhost:${port} {\n${proxy}\n}\n`);
  await bo.account.start("caddy", ["run", "--config", config]).expect(/certificate obtained/);
  await enter(bo, `https://localhost:${port}/#123-456`);
  for (const number of "1111") ann.type(number);
  for (const moves of ["1", "121", "12121"]) {
    await bo.seesMoves(moves);
    await bo.drop("2");
  }
  // Her program ends with the game, and the page has all of it.
  await bo.seesStatus("Ann wins!");
  await bo.sees("can't be reached");
  await bo.press("More");
  assert.deepEqual(await gamesKeptBy(bo, "Keep as a file"), ["1212121 first"]);
});
