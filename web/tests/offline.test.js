// What the site fetches, and how it gets on without the network.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { nameInSite, newProfile } from "./site_tab.js";

const button = (page, name) => page.getByRole("button", { name }).first();

/** Waits until the caches have the index, which goes in last, and the book. */
async function isKept(page) {
  const hasBoth = async (book) => Boolean((await caches.match(".")) && (await caches.match(book)));
  while (!(await page.evaluate(hasBoth, nameInSite("book-")))) await page.waitForTimeout(50);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Opens the analysis of a position that only the book can answer. */
const openAnalysis = (profile) => profile.wholeTab("#pos=4");
const seesVerdict = (page) => page.getByText("can force a win").first().waitFor();

test("the computer plays after 700 KB, and nothing speaks of a book that isn't needed", async (t) => {
  const profile = await newProfile(t);
  const { site } = profile;
  site.fails = /^book/;
  const page = await profile.wholeTab();
  await page.getByText("Play the computer").first().click();
  await button(page, /^Column 4/).click();
  await button(page, /^Column \d.*Computer/).waitFor();
  assert.equal(await page.getByText("opening book").count(), 0);
  const bytes = [...new Set(site.served)]
    .map((name) => gzipSync(readFileSync(join(site.folder, name))).length)
    .reduce((sum, size) => sum + size);
  t.diagnostic(`${bytes} bytes, gzipped`);
  assert.ok(bytes < 700_000);
});

for (const [how, retry] of [
  ["on request", (page) => button(page, "Try again").click()],
  ["once the browser is online", (page) => page.evaluate(() => dispatchEvent(new Event("online")))],
]) {
  test(`a book that could not be fetched is fetched again ${how}`, async (t) => {
    const profile = await newProfile(t);
    profile.site.fails = /^book/;
    const page = await openAnalysis(profile);
    await page.getByText("could not be fetched").waitFor();
    profile.site.fails = undefined;
    await retry(page);
    await seesVerdict(page);
    await page.getByText("opening book").waitFor({ state: "detached" });
  });
}

test("after one visit it works offline, and can be installed", async (t) => {
  const profile = await newProfile(t);
  const page = await profile.wholeTab();
  await isKept(page);
  const tools = await profile.context.newCDPSession(page);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  profile.site.close();
  await seesVerdict(await openAnalysis(profile));
});

test("caches that another app has cleared are filled again at the next visit", async (t) => {
  const profile = await newProfile(t);
  const page = await profile.wholeTab();
  await isKept(page);
  await page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
  await page.reload();
  await isKept(page);
  profile.site.close();
  await seesVerdict(await openAnalysis(profile));
});

test("an update comes whole or not at all, and keeps the game", async (t) => {
  const profile = await newProfile(t);
  const { site } = profile;
  const page = await profile.wholeTab("#play");
  await button(page, /^Column 4/).click();
  await isKept(page);

  const old = nameInSite("v-");
  const next = mkdtempSync(join(tmpdir(), "connect4-site-"));
  t.after(() => rmSync(next, { recursive: true }));
  cpSync(site.folder, next, { recursive: true });
  renameSync(join(next, old), join(next, "v-next"));
  for (const name of ["index.html", "offline.js", "v-next/site.js"]) {
    const file = join(next, name);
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
    await button(page, /^Column 4.*Blue/).waitFor();
    const files = [await page.locator("script").getAttribute("src"), page.workers().at(-1).url()];
    return files.map((file) => file.match(/v-\w+/)[0]);
  }
  Object.assign(site, { folder: next, fails: /\.wasm$/ });
  assert.deepEqual(await versionsAfterUpdate(), [old, old]);
  site.fails = undefined;
  assert.deepEqual(await versionsAfterUpdate(), ["v-next", "v-next"]);
});
