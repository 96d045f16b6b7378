// Someone at the page, with a browser and an account of their own.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import axe from "axe-core";
import { column, launchBrowser, newAccount, serveSite } from "./harness.js";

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
/** The page takes two taps in one place for one, unless there is this long between them. */
const betweenTaps = 340;

/** It runs in the page. Nothing may pass the window's sides, nor a board or its actions any edge. */
function whatIsCutOff() {
  const faults = [...document.querySelectorAll("main, dialog[open]")].filter(
    (part) => part.scrollWidth > part.clientWidth + 1,
  );
  for (const part of document.querySelectorAll(".board, .actions button, nav a")) {
    const { top, right, bottom, left } = part.getBoundingClientRect();
    if (top < 0 || left < 0 || right > innerWidth + 1 || bottom > innerHeight + 1)
      faults.push(part);
  }
  return faults.map((part) => part.cloneNode().outerHTML);
}

class Visitor {
  /** With no `site`, the page is the program's. */
  constructor(page, account, site, faults) {
    Object.assign(this, { page, account, site, faults, address: site?.address, lastTap: 0 });
  }

  async open(fragment = "") {
    this.address ??= await this.account.serve();
    await this.page.goto(this.address + fragment);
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
    return this.page.getByText(words).first().waitFor();
  }

  /** `column` is such as "Column 4, from the bottom: Blue, Yellow". */
  seesDiscs(column) {
    return this.page.getByRole("button", { name: column }).waitFor();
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
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (line) => /Content.Security/.test(line.text()) && errors.push(line.text()));
  t.after(async () => {
    await context.close();
    await account.close();
    site?.close();
    assert.deepEqual(errors, []);
  });
  return new Visitor(page, account, site, errors);
}
