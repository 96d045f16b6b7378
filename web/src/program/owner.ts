// The page of `connect4 web`. Its key comes in the address, and is then kept in localStorage. Unlike
// a cookie, that is hidden from other ports of the same machine.

import { showPage } from "../app";
import { notify } from "../notices";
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
    // The key stays in the address, where a reload will find it.
  }
  return key;
}

/** Resolves at the first such event after which the condition holds, or at once if it does now. */
async function when(condition: () => boolean, event: string): Promise<void> {
  while (!condition()) {
    await new Promise((resolve) => addEventListener(event, resolve, { once: true }));
  }
}

export function openOwnersPage(): void {
  let key = takeKeyFromAddress() ?? storedKey();
  const refusedKeys = new Set([""]);

  async function renewKey(refused: string): Promise<void> {
    refusedKeys.add(refused);
    const hasNewKey = () => !refusedKeys.has(storedKey());
    if (!hasNewKey()) {
      notify("key", { words: "Open the address that connect4 web printed, with its key." });
    }
    // The tab that is opened at that address stores the key for this one too.
    await when(hasNewKey, "storage");
    notify("key");
    key = storedKey();
  }

  showPage({ ...connectByHttp({ key: () => key, renewKey }), kind: "program" });
}
