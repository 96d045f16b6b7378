// Tabs of the site: whole ones, and bare ones that have only its connection and its Worker.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { after } from "node:test";
import { inProject, launchBrowser, serveSite } from "./harness.js";

const browser = await launchBrowser();
after(() => browser.close());

export const nameInSite = (start) =>
  readdirSync(inProject("build/site")).find((name) => name.startsWith(start));

const connectionScript = execFileSync("esbuild", ["--bundle"], {
  cwd: inProject("web/src/site"),
  input: `import { WorkerConnection } from "./worker_connection";
    const worker = new Worker("worker.js");
    window.connection = new WorkerConnection(worker, "1", (status) => { window.latest = status; });`,
}).toString();

class BareTab {
  constructor(page) {
    this.page = page;
  }

  call(call, fields = {}) {
    return this.page.evaluate((request) => connection.send(request), { call, ...fields });
  }

  /** Drops the discs in that game, or else in a new one for two, and gives its last state. */
  async play(columns, game) {
    let state = game ?? (await this.call("start", { against: "person" }));
    for (const digit of columns) {
      const { id, version } = state;
      state = await this.call("command", { id, version, kind: "drop", column: Number(digit) });
    }
    return state;
  }

  list() {
    return this.call("games", { first: 0, count: 100 });
  }

  /** The moves of each game that is listed, in the order of the alphabet. */
  async moves() {
    const { games, inProgress } = await this.list();
    const movesOf = (cards) => cards.map((card) => card.board.moves).sort();
    return { saved: movesOf(games), inProgress: movesOf(inProgress) };
  }

  async export(which = "games") {
    const read = async (name) => [
      ...new Uint8Array(await (await connection.exportFile(name)).arrayBuffer()),
    ];
    return Buffer.from(await this.page.evaluate(read, which));
  }

  import(bytes) {
    const send = (numbers) => connection.importFile(Uint8Array.from(numbers).buffer);
    return this.page.evaluate(send, [...Buffer.from(bytes)]);
  }

  giveBook() {
    const give = async (name) => connection.giveBook(await (await fetch(name)).arrayBuffer());
    return this.page.evaluate(give, `../${nameInSite("book-")}`);
  }

  /** Waits until the Worker's status has that value in that field. */
  hasStatus(field, value) {
    return this.page.waitForFunction(([f, v]) => window.latest?.[f] === v, [field, value]);
  }

  inWorker(code) {
    return this.page.workers()[0].evaluate(code);
  }
}

/** A browser with nothing stored, and a server of the site. The test fails if a page throws. */
export async function newProfile(t, options = {}) {
  const site = await serveSite();
  const context = await browser.newContext({ viewport: { width: 360, height: 640 }, ...options });
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().message));
  context.on("console", (line) => /Content.Security/.test(line.text()) && errors.push(line.text()));
  t.after(async () => {
    await context.close();
    site.close();
    assert.deepEqual(errors, []);
  });

  async function open(address) {
    const page = await context.newPage();
    await page.goto(new URL(address, site.address).href);
    return page;
  }
  // Any document of the origin will do, so long as it runs no script.
  const emptyTab = () => open(`${nameInSite("v-")}/page.css`);
  return {
    site,
    context,
    emptyTab,
    wholeTab: (fragment = "") => open(site.address + fragment),
    async bareTab() {
      const page = await emptyTab();
      await Promise.all([page.waitForEvent("worker"), page.evaluate(connectionScript)]);
      return new BareTab(page);
    },
  };
}
