// Someone at the page, with a browser and an account of their own.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import axe from "axe-core";
import { column, launchBrowser, newAccount, serveSite } from "./harness.js";

const browser = await launchBrowser();
after(() => browser.close());

export const phone = { viewport: { width: 360, height: 640 }, colorScheme: "light" };
export const desktop = { viewport: { width: 1440, height: 900 }, colorScheme: "dark" };

class Visitor {
  /** With no `site`, the page is the program's. */
  constructor(page, account, site) {
    Object.assign(this, { page, account, site, address: site?.address });
  }

  async open(fragment = "") {
    this.address ??= await this.account.serve();
    await this.page.goto(this.address + fragment);
  }

  press(name) {
    return this.page.getByRole("button", { name }).first().click();
  }

  async drop(columns) {
    for (const number of columns) await column(this.page, number).click({ force: true });
  }

  /** Saves a game between two who give no names. */
  async saveUnnamed() {
    await this.press(/^Save$/);
    for (const symbol of "BY") {
      await this.sees(`Player ${symbol}, what is your name?`);
      await this.press("Go on");
    }
  }

  sees(words) {
    return this.page.getByText(words).first().waitFor();
  }

  /** `column` is such as "Column 4, from the bottom: B, Y". */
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

  /** Also checks the screen with axe-core, and that it is no wider than the window. */
  async looksAt(name, words) {
    await this.sees(words);
    await this.page.evaluate(() =>
      Promise.allSettled(document.getAnimations().map((a) => a.finished)),
    );
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() => axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`),
      [],
    );
    assert.ok(
      await this.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
      name,
    );
    if (process.env.PICTURES) {
      const path = `${process.env.PICTURES}/${this.page.viewportSize().width}-${name}.png`;
      await this.page.screenshot({ path });
    }
  }
}

/** The test fails if their page throws, or breaks its security policy. */
export async function newVisitor(t, screen, where = "program") {
  const account = newAccount();
  const site = where === "site" ? await serveSite() : undefined;
  const flipped = { light: "dark", dark: "light" }[screen.colorScheme];
  const context = await browser.newContext(
    process.env.FLIP ? { ...screen, colorScheme: flipped } : screen,
  );
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (line) => /Content.Security/.test(line.text()) && errors.push(line.text()));
  t.after(async () => {
    await context.close();
    await account.close();
    site?.close();
    assert.deepEqual(errors, []);
  });
  return new Visitor(page, account, site);
}
