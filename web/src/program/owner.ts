// The page of `connect4 web`. Its access key arrives in the URL and is then kept in localStorage.
// Unlike a cookie, localStorage is hidden from servers on other ports of the same machine.

import { showPage } from "../app";
import { setNotice } from "../notices";
import { connectByHttp } from "./http";

const storageName = "connect4-key";

function storedKey(): string {
  try {
    return localStorage.getItem(storageName) ?? "";
  } catch {
    return "";
  }
}

function takeKeyFromAddress(): string | null {
  const key = new URLSearchParams(location.search).get("key");
  if (!key) return null;
  try {
    localStorage.setItem(storageName, key);
    history.replaceState(history.state, "", location.pathname + location.hash);
  } catch {
    // The key could not be stored, so it stays in the URL, where a reload will find it.
  }
  return key;
}

/** Resolves as soon as the condition holds. It is checked now, and again after each such event. */
async function when(condition: () => boolean, event: string): Promise<void> {
  while (!condition()) {
    await new Promise((resolve) => addEventListener(event, resolve, { once: true }));
  }
}

export function openOwnerPage(): void {
  let key = takeKeyFromAddress() ?? storedKey();
  const refusedKeys = new Set([""]);

  async function renewKey(refused: string): Promise<void> {
    refusedKeys.add(refused);
    const hasNewKey = () => !refusedKeys.has(storedKey());
    if (!hasNewKey()) {
      setNotice("key", { words: "Open the address that connect4 web printed, with its key." });
    }
    // When the user opens that address in another tab, that tab stores the key for this one too.
    await when(hasNewKey, "storage");
    setNotice("key");
    key = storedKey();
  }

  showPage({ ...connectByHttp({ key: () => key, renewKey }), kind: "program" });
}
