// Someone at the page, with a browser and an account of their own.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import axe from "axe-core";
import {
  betweenTaps,
  column,
  gamesIn,
  launchBrowser,
  newAccount,
  patience,
  serveSite,
  whatIsCutOff,
} from "./harness.js";

const browser = await launchBrowser();
after(() => browser.close());

export const phone = {
  viewport: { width: 360, height: 640 },
  colorScheme: "light",
  hasTouch: true,
};
export const sideways = {
  viewport: { width: 640, height: 280 },
  colorScheme: "light",
  hasTouch: true,
};
export const desktop = { viewport: { width: 1440, height: 900 }, colorScheme: "dark" };

class Visitor {
  /** With no `site`, the page is the program's. */
  constructor(page, account, site, faults) {
    Object.assign(this, { page, account, site, faults, address: site?.address, lastTap: 0 });
  }

  async open(fragment = "") {
    this.address ??= await this.account.serve();
    await this.page.goto(this.address + fragment);
  }

  /** Another tab of the same browser, which is still empty. */
  async newTab() {
    const tab = new Visitor(
      await this.page.context().newPage(),
      this.account,
      this.site,
      this.faults,
    );
    return Object.assign(tab, { address: this.address });
  }

  /** Goes to one of the sections, such as Games, from a screen that shows them. */
  goTo(section) {
    return this.tap(this.page.getByRole("navigation").getByRole("link", { name: section }));
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" }).first();
  }

  /** Waits, if need be, so that the tap is not taken for the second of a double tap. */
  async tap(target) {
    await target.waitFor();
    await this.page.waitForTimeout(Math.max(this.lastTap + betweenTaps - Date.now(), 0));
    await target.click();
    this.lastTap = Date.now();
  }

  /** `name` is the whole name of a button, or a pattern. */
  press(name) {
    return this.tap(this.button(name));
  }

  /** Plays each column by its key, once the board takes it, and waits for its disc. */
  async drop(columns) {
    for (const number of columns) {
      const target = column(this.page, number).and(this.page.locator("[aria-disabled=false]"));
      const before = await target.getAttribute("aria-label");
      await this.page.keyboard.press(number);
      await target.and(this.page.getByLabel(before, { exact: true })).waitFor({ state: "hidden" });
    }
  }

  /** From the first screen. */
  async startForTwo(blue = "", yellow = "") {
    await this.press(/^Two players/);
    await this.page.getByLabel("Blue's name").fill(blue);
    await this.page.getByLabel("Yellow's name").fill(yellow);
    await this.press("Play");
    await this.seesStatus("to move");
  }

  seesStatus(words) {
    return this.page.getByRole("status").filter({ hasText: words }).first().waitFor();
  }

  sees(words) {
    return this.page.getByText(words).filter({ visible: true }).first().waitFor();
  }

  /** `column` is such as "Column 4, from the bottom: Blue, Yellow". */
  seesDiscs(column) {
    return this.page.getByRole("button", { name: column }).waitFor();
  }

  /** Waits until `read` gives what is expected, and otherwise fails with the difference. */
  async comesTo(expected, read) {
    const deadline = Date.now() + patience;
    while (!isDeepStrictEqual(await read(), expected) && Date.now() < deadline) {
      await this.page.waitForTimeout(50);
    }
    assert.deepEqual(await read(), expected);
  }

  /** `moves` is the whole list beside the board, such as "4453". */
  async seesMoves(moves) {
    const list = this.page.getByRole("region", { name: "Moves", includeHidden: true });
    await list.waitFor({ state: "attached" });
    const columnsOf = (buttons) => buttons.map((button) => button.ariaLabel.at(-1)).join("");
    await this.comesTo(moves, () => list.locator("li button").evaluateAll(columnsOf));
  }

  /** Each card is such as "blue Ann 2", for a colour, a name and a number of wins. */
  seesPlayers(...cards) {
    const inWords = (card) => {
      const colour = card.classList.contains("blue") ? "blue" : "yellow";
      const wins = card.textContent.match(/, (\d+) wins?/)?.[1] ?? "";
      return `${colour} ${card.querySelector("bdi").textContent} ${wins}`.trim();
    };
    return this.comesTo(cards, async () => {
      const all = await this.page.locator(".player").all();
      return Promise.all(all.map((card) => card.evaluate(inWords)));
    });
  }

  /** The titles of the rows under Games, such as "Ann beat Bo", from the top. */
  seesGames(...titles) {
    const titlesOf = (buttons) =>
      buttons.map(({ ariaLabel }) => ariaLabel.replace("More for: ", ""));
    const buttons = this.page.getByRole("button", { name: /^More for: / });
    return this.comesTo(titles, () => buttons.evaluateAll(titlesOf));
  }

  /** Exports the saved games, and gives each as its fields. It leaves the tab at Settings. */
  async savedGames() {
    await this.open("#settings");
    return gamesIn(await this.download("Export games"));
  }

  /** Adds those records by importing them. It leaves the tab at Settings. */
  async has(records) {
    await this.open("#settings");
    await this.import(records);
    await this.sees(/games? added/);
  }

  /** Returns the text of the file that the button gives. */
  async download(name) {
    const download = this.page.waitForEvent("download");
    await this.press(name);
    return readFileSync(await (await download).path(), "utf8");
  }

  async import(text) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("Import a file");
    await (await chooser).setFiles({
      name: "a.txt",
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    });
  }

  /** Also checks the screen with axe-core, and that nothing is cut off. */
  async looksAt(name, words) {
    await this.sees(words);
    await this.page.evaluate(() => {
      const ending = document.getAnimations().filter((a) => a.effect.getTiming().iterations === 1);
      return Promise.allSettled(ending.map((animation) => animation.finished));
    });
    if (process.env.PICTURES) {
      const shade = await this.page.evaluate(() =>
        matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light",
      );
      const path = `${process.env.PICTURES}/${this.page.viewportSize().width}-${shade}-${name}.png`;
      await this.page.screenshot({ path });
    }
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() => axe.run());
    const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    faults.push(...(await this.page.evaluate(whatIsCutOff)).map((part) => `cut off: ${part}`));
    this.faults.push(...faults.map((fault) => `${name}: ${fault}`));
  }
}

/** The test fails if their page throws, breaks its security policy, or has a fault in looksAt(). */
export async function newVisitor(t, screen, where = "program") {
  const account = newAccount();
  const site = where === "site" ? await serveSite() : undefined;
  const flipped = { light: "dark", dark: "light" }[screen.colorScheme];
  const context = await browser.newContext(
    process.env.FLIP ? { ...screen, colorScheme: flipped } : screen,
  );
  context.setDefaultTimeout(patience);
  const page = await context.newPage();
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().message));
  context.on("console", (line) => /Content.Security/.test(line.text()) && errors.push(line.text()));
  t.after(async () => {
    await context.close();
    await account.close();
    site?.close();
    assert.deepEqual(errors, []);
  });
  return new Visitor(page, account, site, errors);
}

/** Makes one test of the program's page and one of the site. `visit` is given a new visitor. */
export function testBoth(name, visit, screen = phone) {
  for (const where of ["program", "site"]) {
    test(`${where}: ${name}`, async (t) => visit(await newVisitor(t, screen, where), t));
  }
}
