// What the site stores, what it says when it can't, and how it takes over from release 3.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inProject } from "./harness.js";
import { newProfile } from "./site_tab.js";

const sample = (name) => JSON.parse(readFileSync(inProject(`tests/data/${name}.json`)));

function record(moves, result = "unfinished", first = "Ann") {
  return `connect4 game v1\ndate: 2026-12-29\ntime: 12:00\nfirst: ${first}\nsecond: Bo\nsize: 7x6\nmoves: ${moves}\nresult: ${result}\nend\n`;
}
const won = (moves, first) => record(moves, "first", first);
const journal = (moves, result) => `${record(moves, result)}\n# saved-games file: \n`;

/** Gives a function that sets the origin's quota in bytes, or takes the limit away. */
async function quotaOf(profile) {
  const tools = await profile.context.newCDPSession(await profile.emptyTab());
  const { origin } = new URL(profile.site.address);
  return (quotaSize) => tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
}

function refuseStorage({ context, site }) {
  const refusal = `indexedDB.open = () => { throw new DOMException("denied", "SecurityError"); };`;
  return context.route("**/worker.js", (route) => {
    const file = join(site.folder, route.request().url().match(/v-.*/)[0]);
    return route.fulfill({ contentType: "text/javascript", body: refusal + readFileSync(file) });
  });
}

/** A tab of release 3. `write` takes files' texts, or null for those that are removed. */
async function oldTabOf(profile) {
  const page = await profile.emptyTab();
  let second = 0;
  return {
    entries: () => page.evaluate(() => ({ ...localStorage })),
    async write(files) {
      const time = new Date(Date.UTC(2026, 11, 29, 12, 0, ++second)).toISOString();
      const entries = Object.entries(files).map(([name, text]) => [
        `connect4/${name}`,
        text && `${time}\n${text}`,
      ]);
      await page.evaluate((all) => {
        for (const [key, value] of all) {
          if (value) localStorage.setItem(key, value);
          else localStorage.removeItem(key);
        }
      }, entries);
      // Other tabs hear of a change a moment later.
      for (const other of profile.context.pages()) {
        const hasHeard = (all) => all.every(([key, value]) => localStorage.getItem(key) === value);
        await other.waitForFunction(hasHeard, entries);
      }
    },
  };
}

test("two tabs that save at once lose nothing, and each exports all", async (t) => {
  const profile = await newProfile(t);
  const tabs = [await profile.bareTab(), await profile.bareTab()];
  const games = ["1212121", "3434343"];
  for (let round = 0; round < 10; round++) {
    const states = await Promise.all(tabs.map((tab, n) => tab.play(games[n].slice(0, -1))));
    const ends = await Promise.all(tabs.map((tab, n) => tab.play(games[n].at(-1), states[n])));
    assert.ok(ends.every((state) => state.isSaved));
  }
  const saved = games.flatMap((moves) => Array(10).fill(moves));
  assert.deepEqual(await (await profile.bareTab()).moves(), { saved, inProgress: [] });
  await tabs[0].play("5656565");
  assert.equal(String(await tabs[1].export()).match(/^moves:/gm).length, 21);
});

test("a setting from each of two tabs holds, and a game goes on in either", async (t) => {
  const profile = await newProfile(t);
  const [one, other] = [await profile.bareTab(), await profile.bareTab()];
  const seen = await one.play("4");
  await one.hasStatus("hasUserData", false);
  await other.play("55", seen);
  assert.equal((await one.play("1", seen)).board.moves, "455");
  await Promise.all([
    one.call("settings", { change: { name: "Ann" } }),
    other.call("settings", { change: { warns: true } }),
  ]);
  const { settings } = await one.call("overview");
  assert.deepEqual([settings.name, settings.warns], ["Ann", true]);
  await one.hasStatus("hasUserData", true);
});

test("with storage full a game is not called saved, and is stored once there is room", async (t) => {
  const profile = await newProfile(t);
  const setQuota = await quotaOf(profile);
  const tab = await profile.bareTab();
  await tab.call("overview");
  await setQuota(1);
  const end = await tab.play("1212121");
  assert.equal(end.isSaved, false);
  assert.match(end.problem, /this browser's storage is full/);
  assert.match((await tab.import(won("3434343"))).error, /storage is full/);
  assert.deepEqual(await tab.moves(), { saved: [], inProgress: ["1212121"] });
  await tab.hasStatus("storageProblem", "this browser's storage is full");

  await setQuota();
  await tab.hasStatus("storageProblem", "");
  const later = await profile.bareTab();
  assert.equal((await later.call("game", { id: end.id })).isSaved, true);
  assert.deepEqual(await tab.moves(), { saved: ["1212121"], inProgress: [] });
});

test("with storage refused two can play, and nothing is called saved", async (t) => {
  const profile = await newProfile(t);
  await refuseStorage(profile);
  const tab = await profile.bareTab();
  const end = await tab.play("1212121");
  assert.equal(end.isSaved, false);
  assert.match(end.problem, /refuses to store/);
  assert.match((await tab.call("settings", { change: { name: "Ann" } })).error, /refuses/);
  await assert.rejects(tab.export(), /can't be read: this browser refuses/);
});

test("the page says that a game which is not stored lasts only while the tab is open", async (t) => {
  const profile = await newProfile(t, { serviceWorkers: "block" });
  await refuseStorage(profile);
  const page = await profile.wholeTab("#play");
  await page.getByText("last only while this tab is open").waitFor();
});

test("a connection that the browser has closed is opened again", async (t) => {
  const profile = await newProfile(t);
  const tab = await profile.bareTab();
  await tab.play("1212121");
  const tools = await profile.context.newCDPSession(tab.page);
  const { origin } = new URL(profile.site.address);
  await tools.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  assert.equal((await tab.play("3434343")).isSaved, true);
  assert.deepEqual((await (await profile.bareTab()).moves()).saved, ["3434343"]);
});

test("an import may be in UTF-16 or UTF-32", async (t) => {
  const tab = await (await newProfile(t)).bareTab();
  const text = (moves) => `\ufeff${won(moves, "Zoë 🐙")}`;
  const utf32 = (moves) =>
    Buffer.from(Uint32Array.from(text(moves), (letter) => letter.codePointAt(0)).buffer);
  await tab.import(Buffer.from(text("1212121"), "utf16le"));
  await tab.import(utf32("3434343"));
  await tab.import(utf32("5656565").swap32());
  assert.equal(String(await tab.export()).match(/first: Zoë 🐙\n/g).length, 3);
});

test("what this release has stored opens, and is exported byte for byte", async (t) => {
  const profile = await newProfile(t);
  const stores = sample("browser-storage-v2");
  stores.files["games.txt"] += "# \xff is no UTF-8\n";
  await (await profile.emptyTab()).evaluate(async ({ files, stamps }) => {
    const request = indexedDB.open("connect4", 1);
    request.onupgradeneeded = () => {
      const fileStore = request.result.createObjectStore("files");
      const stampStore = request.result.createObjectStore("stamps");
      for (const [name, text] of Object.entries(files)) {
        const bytes = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
        fileStore.put(bytes, name);
        stampStore.put(stamps[name], name);
      }
    };
    await new Promise((resolve) => request.addEventListener("success", resolve));
  }, stores);
  const tab = await profile.bareTab();
  assert.deepEqual(await tab.moves(), { saved: ["14243474"], inProgress: ["44"] });
  assert.equal((await tab.call("overview")).settings.name, "Ann");
  assert.deepEqual(await tab.export(), Buffer.from(stores.files["games.txt"], "latin1"));
});

test("what release 3 has stored is moved over whole, once, and left as it was", async (t) => {
  const profile = await newProfile(t);
  const entries = sample("browser-storage-v1");
  entries["connect4/games.txt"] += `# A comment.\n${record("99")}`;
  const old = await profile.emptyTab();
  await old.evaluate((all) => Object.assign(localStorage, all), entries);
  const tabs = [await profile.bareTab(), await profile.bareTab()];
  for (const moves of await Promise.all(tabs.map((tab) => tab.moves()))) {
    assert.deepEqual(moves, { saved: ["14243474"], inProgress: ["44"] });
  }
  const textOf = (name) => entries[`connect4/${name}`].replace(/.*\n/, "");
  assert.equal(String(await tabs[0].export()), textOf("games.txt"));
  assert.equal(String(await tabs[0].export("progress")), textOf("games.progress.txt"));
  assert.deepEqual(await old.evaluate(() => ({ ...localStorage })), entries);

  const { unfinished } = await tabs[0].call("overview");
  await tabs[0].play("12121", await tabs[0].call("game", { id: unfinished.id }));
  await tabs[0].play("21", await tabs[0].call("game", { id: unfinished.id }));
  assert.deepEqual(await (await profile.bareTab()).moves(), {
    saved: ["14243474", "441212121"],
    inProgress: [],
  });
});

test("an old tab's later saves arrive once, and bring back no deleted game", async (t) => {
  const profile = await newProfile(t);
  const old = await oldTabOf(profile);
  const [a, b] = [won("1212121"), won("3434343")];
  await old.write({ "games.txt": a + b + record("565") });
  const tab = await profile.bareTab();
  const { games } = await tab.list();
  await tab.call("remove", { record: games.find((game) => game.board.moves === "1212121").record });
  await tab.play("7676767");

  // It finishes its third game, and plays its second once more within the same minute.
  await old.write({ "games.txt": a + b + won("5656565") + b });
  const saved = ["3434343", "3434343", "5656565", "7676767"];
  assert.deepEqual((await tab.moves()).saved, saved);
  assert.deepEqual((await (await profile.bareTab()).moves()).saved, saved);

  // Another app clears localStorage, and the old tab starts a new file.
  await old.write({ "games.txt": null });
  assert.deepEqual((await tab.moves()).saved, saved);
  await old.write({ "games.txt": won("2323232") });
  assert.deepEqual((await tab.moves()).saved, ["2323232", ...saved]);
});

test("an old tab's later progress is merged, and reverts no setting", async (t) => {
  const profile = await newProfile(t);
  const old = await oldTabOf(profile);
  const progress = (lines) => ({ "games.progress.txt": `connect4 progress v1\n${lines}` });
  await old.write(progress("warn: yes\nanimation: no\n"));
  const tab = await profile.bareTab();
  await tab.call("settings", { change: { warns: false, name: "Ann" } });
  const lesson = (await tab.call("overview")).lessons[0].name;
  await old.write(progress(`warn: yes\nanimation: yes\nlessons: ${lesson}\n`));
  const { settings, lessons } = await tab.call("overview");
  assert.deepEqual(
    [settings.warns, settings.name, settings.animates, lessons[0].isTaken],
    [false, "Ann", true, true],
  );
});

test("a game that an old tab plays on is listed once, and never goes backwards", async (t) => {
  const profile = await newProfile(t);
  const old = await oldTabOf(profile);
  const tab = await profile.bareTab();
  async function after(files, inProgress, saved = []) {
    await old.write(files);
    assert.deepEqual(await tab.moves(), { saved, inProgress });
  }
  const [one, two, three, last] = [1, 2, 3, "last-finished"].map((id) => `state/game-${id}.txt`);

  await after({ [one]: journal("12") }, ["12"]);
  await after({ [one]: journal("121") }, ["121"]);
  await tab.play("21", await tab.call("game", { id: "1" }));
  await after({ [one]: journal("1212") }, ["12121"]);
  await after({ [one]: journal("1212121", "first") }, ["1212121"]);
  await after({ [last]: journal("1212121", "first"), [one]: null }, ["1212121"]);
  await after({ "games.txt": won("1212121"), [last]: null }, [], ["1212121"]);
  await tab.call("remove", { record: (await tab.list()).games[0].record });

  // Different moves on the two sides make two games.
  await after({ [two]: journal("4") }, ["4"]);
  await tab.play("5", await tab.call("game", { id: "2" }));
  await after({ [two]: journal("46") }, ["45", "46"]);
  await after({ [two]: journal("466") }, ["45", "466"]);

  await after({ [three]: journal("7") }, ["45", "466", "7"]);
  await tab.call("remove", { id: "3" });
  await after({ [three]: journal("77") }, ["45", "466"]);
  // An entry that goes with no trace of its moves was not saved, so the game stays.
  await after({ [two]: null }, ["45", "466"]);
});

test("a migration that fails loses nothing, and is done later", async (t) => {
  const profile = await newProfile(t);
  const old = await oldTabOf(profile);
  await old.write({ "games.txt": won("1212121"), "state/game-1.txt": journal("44") });
  const before = await old.entries();
  const tab = await profile.bareTab();
  // Each transaction is cut off when a part of it has been written.
  await tab.inWorker(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, name) {
      const request = put.call(this, value, name);
      if (name.startsWith("state/")) request.onsuccess = () => this.transaction.abort();
      return request;
    };
  });
  const all = { saved: ["1212121"], inProgress: ["44"] };
  assert.deepEqual(await tab.moves(), all);
  assert.equal(String(await tab.export()), won("1212121"));
  assert.equal((await tab.play("3434343")).isSaved, false);
  await tab.page.close();
  assert.deepEqual(await old.entries(), before);
  assert.deepEqual(await (await profile.bareTab()).moves(), all);
});
