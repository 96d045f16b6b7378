// Firefox and WebKit, which are driven by W3C WebDriver because Playwright needs builds of its own.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { betweenTaps, freePort, inProject, patience } from "./harness.js";

/** Firefox can look up no name, and is told not to try. */
const offTheNetwork = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.update.disabledForTesting": true,
  "app.normandy.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "toolkit.telemetry.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "dom.push.connection.enabled": false,
};

/** Each starts a driver on that port, and gives the capabilities to ask it for. */
export const engines = {
  async Firefox(account, port) {
    const words = `--host 127.0.0.1 --port ${port} --websocket-port 0 --binary /usr/bin/firefox-esr`;
    account.start(inProject("build/browser-tools/bin/geckodriver"), [
      ...words.split(" "),
      "--profile-root",
      account.home,
    ]);
    return { "moz:firefoxOptions": { args: ["-headless"], prefs: offTheNetwork } };
  },
  async WebKit(account, port) {
    const screen = account.start(
      "Xvfb",
      "-displayfd 1 -nolisten tcp -screen 0 1440x900x24".split(" "),
    );
    const DISPLAY = `:${await screen.expect(/^\d+$/)}`;
    account.start("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], {
      DISPLAY,
      NO_AT_BRIDGE: "1",
    });
    return {};
  },
};

/** Gives the first result of `attempt` that is truthy. */
async function eventually(what, attempt) {
  let failure;
  for (const deadline = Date.now() + patience; Date.now() < deadline; await pause(100)) {
    const result = await attempt().catch((error) => {
      failure = error;
    });
    if (result) return result;
  }
  assert.fail(`Waited in vain for ${what}. ${failure ?? ""}`);
}

async function ask(method, url, body) {
  const signal = AbortSignal.timeout(3 * patience);
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, {
    method,
    headers,
    body: body && JSON.stringify(body),
    signal,
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** It runs in the page, and gives the first element in view whose name matches. */
function findInPage(selector, pattern) {
  return [...document.querySelectorAll(selector)].find(
    (element) =>
      element.getClientRects().length > 0 &&
      new RegExp(pattern).test(element.getAttribute("aria-label") ?? element.textContent),
  );
}

class Window {
  constructor(session) {
    this.session = session;
  }

  post(route, body = {}) {
    return ask("POST", `${this.session}/${route}`, body);
  }

  evaluate(code, ...args) {
    return this.post("execute/sync", { script: `return (${code})(...arguments)`, args });
  }

  /** Waits for such an element, and gives its id. */
  async find(selector, pattern = /^/) {
    const look = () => this.evaluate(findInPage, selector, pattern.source);
    return Object.values(await eventually(`${selector} ${pattern}`, look))[0];
  }

  async press(pattern) {
    const element = await this.find(":is(button, a):not([aria-disabled=true])", pattern);
    await this.settle();
    await pause(betweenTaps);
    await this.post(`element/${element}/click`);
  }

  seesStatus(pattern) {
    return this.find("[role=status]", pattern);
  }

  settle() {
    const isAtRest = () =>
      document.getAnimations().every((a) => a.effect.getTiming().iterations !== 1);
    return eventually("the animations to end", () => this.evaluate(isAtRest));
  }

  async savePicture(path) {
    // WebKit's picture is of the last frame that it drew.
    await this.evaluate(
      () => new Promise((end) => requestAnimationFrame(() => setTimeout(end, 200))),
    );
    writeFileSync(path, await ask("GET", `${this.session}/screenshot`), "base64");
  }

  close() {
    return ask("DELETE", this.session);
  }
}

/** Close the window before the account, which stops the driver. */
export async function openWindow(engine, account) {
  const port = await freePort();
  const alwaysMatch = await engines[engine](account, port);
  const driver = `http://127.0.0.1:${port}`;
  await eventually("the driver", () => ask("GET", `${driver}/status`));
  const { sessionId } = await ask("POST", `${driver}/session`, { capabilities: { alwaysMatch } });
  return new Window(`${driver}/session/${sessionId}`);
}
