// The real program with files of its own, the site on a plain file server, and a real Chromium.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const program = process.env.CONNECT4 ?? inProject("build/check/connect4");

/** The page takes two taps in one place for one, unless there is this long between them. */
export const betweenTaps = 340;
/** How many milliseconds anything may take to be shown. */
export const patience = 30_000;

/** It runs in the page. Nothing may pass the window's sides, nor a board or its actions any edge. */
export function whatIsCutOff() {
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

export function launchBrowser() {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  return chromium.launch({ executablePath });
}

/** A user with no files yet. */
export function newAccount() {
  const home = mkdtempSync(join(tmpdir(), "connect4-page-"));
  const env = { HOME: home, LANG: "C.UTF-8", PATH: process.env.PATH };
  const file = join(home, "games.txt");
  const running = [];
  const stopAll = () =>
    Promise.all(running.splice(0).map((child) => child.kill("SIGINT") && once(child, "exit")));

  /** `expect` returns the next line of its output that matches. */
  function start(command, words, variables = {}) {
    const child = spawn(command, words, {
      env: { ...env, ...variables },
      stdio: ["pipe", "pipe", "ignore"],
    });
    running.push(child);
    const ended = once(child, "exit");
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
    async function expect(pattern) {
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        if (pattern.test(line.value)) return line.value;
      }
      throw new Error(`${command} ended without ${pattern}`);
    }
    return {
      expect,
      ended,
      kill: () => child.kill("SIGKILL"),
      type: (line) => child.stdin.write(`${line}\n`),
    };
  }

  return {
    home,
    file,
    start,
    stopAll,
    run: (...words) =>
      execFileSync(program, [...words, "--file", file], { env, stdio: "pipe" }).toString(),
    /** Returns the address. */
    async serve() {
      const server = start(program, [
        ..."web --no-open --listen 127.0.0.1 --seed 1 --file".split(" "),
        file,
      ]);
      return (await server.expect(/http/)).split(" ").at(-1);
    },
    async close() {
      await stopAll();
      rmSync(home, { recursive: true });
    },
  };
}

/** Serves `site.folder` from a folder of the host, but for the files that `site.fails` matches. */
export async function serveSite() {
  const types = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".wasm": "application/wasm",
    ".svg": "image/svg+xml",
  };
  const server = createServer((request, response) => {
    const name = request.url.replace(/^\/games\/four\/|\?.*/g, "") || "index.html";
    try {
      if (site.fails?.test(name)) throw new Error("it is to fail");
      const content = readFileSync(join(site.folder, name));
      site.served.push(name);
      response.writeHead(200, {
        "Content-Type": types[extname(name)] ?? "application/octet-stream",
      });
      response.end(content);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const site = {
    folder: inProject("build/site"),
    address: `http://127.0.0.1:${server.address().port}/games/four/?seed=1`,
    served: [],
    close: () => server.close().closeAllConnections(),
  };
  return site;
}

export function column(page, number) {
  return page.getByRole("button", { name: `Column ${number},`, exact: false }).first();
}

/** The records in the text of a games file, each as an object of its fields. */
export function gamesIn(text) {
  const fieldsOf = (record) =>
    [...record.matchAll(/^([\w-]+): ?(.*)$/gm)].map(([, ...pair]) => pair);
  return text
    .split(/^connect4 game v\d+\n/m)
    .slice(1)
    .map((record) => Object.fromEntries(fieldsOf(record)));
}

/** A port of loopback that was free a moment ago, for a program that can't choose its own. */
export async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export function summary(values) {
  const sorted = [...values].sort((a, b) => a - b).map((value) => value.toFixed(1));
  return `median ${sorted[sorted.length >> 1]} ms, worst ${sorted.at(-1)} ms`;
}
