// A guest who has only a browser, on loopback.

import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { program } from "./harness.js";
import { desktop, newVisitor, phone } from "./visitor.js";

/** Ann, whose lines are read when it is her turn. */
async function host({ account }, port = 0) {
  const words = `host --listen 127.0.0.1 --port ${port} --code 123-456 --name Ann`.split(" ");
  const ann = account.start(program, words);
  return { ...ann, link: (await ann.expect(/http:/)).trim() };
}

async function enter(guest, link) {
  await guest.page.goto(link);
  await guest.page.getByLabel("Your name").fill("<i>Bo</i>");
  await guest.looksAt("invited", "You are invited");
  await guest.press("Go on");
  await guest.sees("Connected to Ann");
}

async function say(user, words) {
  await user.page.getByLabel("Say", { exact: true }).fill(words);
  await user.press("Send");
}

test("a reload, a dropped line and a host's restart lose nothing", async (t) => {
  const bo = await newVisitor(t, phone);
  const ann = await host(bo);
  await bo.page.goto(ann.link.replace("456", "457"));
  await bo.looksAt("wrong-code", "That is not the code");
  await bo.page.goto("about:blank");
  await enter(bo, ann.link);
  ann.type("4");
  await bo.sees("Ann plays column 4");
  await say(bo, "<b>hi</b>");
  await ann.expect(/<i>Bo<\/i> says: <b>hi<\/b>/);
  await bo.page.reload();
  await bo.sees("You say: <b>hi</b>");
  await bo.page.context().setOffline(true);
  await bo.drop("3");
  await bo.looksAt("dropped", "can't be reached");
  await bo.page.context().setOffline(false);
  await ann.expect(/plays column 3/);
  await bo.account.stopAll();
  await bo.sees("Ann has left");
  assert.match(await bo.download("Claim the game"), /moves: 43\nresult: second by forfeit/);
  const again = await host(bo, new URL(ann.link).port);
  await again.expect(/Connected to <i>Bo<\/i>/);
});

test("one hosts from the page, and they chat, undo, review and play again", async (t) => {
  const [ann, bo] = [await newVisitor(t, desktop), await newVisitor(t, phone)];
  await ann.open("#settings");
  await ann.page.getByLabel("Your name").fill("Ann");
  await ann.press("Back");
  await ann.press(/^Play a friend host/);
  await ann.page.getByAltText("QR code").evaluate((image) => image.decode());
  await ann.looksAt("hosting", "Waiting for your friend");
  await enter(bo, await ann.page.getByLabel("The link to send").inputValue());
  await ann.drop("7");
  await say(ann, "oops");
  await ann.press("Undo");
  await bo.sees("Ann says: oops");
  await bo.looksAt("guest", "Ann asks to take back");
  await bo.press("Yes");
  await ann.seesDiscs("Column 7, empty");
  for (const [turn, number] of [..."1212121"].entries()) {
    const mover = turn % 2 === 0 ? ann : bo;
    await mover.sees(turn % 2 === 0 ? "Ann to move" : "<i>Bo</i> to move");
    await mover.drop(number);
  }
  await ann.looksAt("host", "The winner is Ann!");
  await bo.press("Review");
  await bo.sees("Next time:");
  await bo.press("‹ Back");
  await bo.press("Play again");
  await ann.press("Yes");
  await bo.sees("<i>Bo</i> to move");
  await bo.drop("5");
  await bo.sees("Ann to move");
  assert.deepEqual((await bo.download("Keep as a file")).match(/moves: \d+/g), [
    "moves: 1212121",
    "moves: 5",
  ]);
  bo.page.once("dialog", (dialog) => dialog.accept());
  await bo.press("‹ Back");
  await ann.press("Claim");
  await ann.sees("<i>Bo</i> forfeits. The winner is Ann!");
});

test("a guest plays through Caddy, with HTTPS", async (t) => {
  const bo = await newVisitor(t, { ...phone, ignoreHTTPSErrors: true });
  const ann = await host(bo);
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  // What `caddy reverse-proxy` sets up, but on loopback and with a certificate of its own making.
  const config = join(bo.account.home, "Caddyfile");
  const options =
    "admin off\nskip_install_trust\nauto_https disable_redirects\nlog {\noutput stdout\n}";
  const proxy = `bind 127.0.0.1\ntls internal\nreverse_proxy ${new URL(ann.link).host}`;
  writeFileSync(config, `{\n${options}\n}\nlocalhost:${port} {\n${proxy}\n}\n`);
  await bo.account.start("caddy", ["run", "--config", config]).expect(/certificate obtained/);
  await enter(bo, `https://localhost:${port}/#123-456`);
  for (const number of "1111") ann.type(number);
  for (const discs of ["Ann", "Ann, Ann", "Ann, Ann, Ann"]) {
    await bo.seesDiscs(`Column 1, from the bottom: ${discs}`);
    await bo.drop("2");
  }
  // Her program ends with the game, and the page has all of it.
  await bo.sees("The winner is Ann!");
  await bo.sees("can't be reached");
  assert.match(await bo.download("Keep as a file"), /moves: 1212121\nresult: first/);
});
