// The real program, with files of its own, and a real Chromium.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const program =
  process.env.CONNECT4 ?? fileURLToPath(new URL("../../build/check/connect4", import.meta.url));

export function launchBrowser() {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  return chromium.launch({ executablePath });
}

/** A user with no files yet. */
export function newAccount() {
  const home = mkdtempSync(join(tmpdir(), "connect4-page-"));
  const env = { HOME: home, LANG: "C.UTF-8" };
  const file = join(home, "games.txt");
  const servers = [];
  const stopAll = () =>
    Promise.all(servers.splice(0).map((server) => server.kill("SIGINT") && once(server, "exit")));
  return {
    file,
    stopAll,
    run: (...words) => execFileSync(program, [...words, "--file", file], { env }).toString(),
    /** Returns the address. */
    async serve() {
      const words = ["web", "--no-open", "--seed", "1", "--file", file];
      const server = spawn(program, words, { env, stdio: ["ignore", "pipe", "inherit"] });
      servers.push(server);
      const [line] = await once(createInterface(server.stdout), "line");
      return line.split(" ").at(-1);
    },
    async close() {
      await stopAll();
      rmSync(home, { recursive: true });
    },
  };
}

export function column(page, number) {
  return page.getByRole("button", { name: `Column ${number},`, exact: false }).first();
}
