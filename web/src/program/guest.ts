// The page of a host's friend. Its address ends with the code, which it trades for a key.

import { showPage } from "../app";
import { askForCode } from "../screens/code_question";
import { connectByHttp, persist, textOf } from "./http";

const unreachable = "Your friend's program can't be reached. This page keeps trying.";

/** Chat apps may put a full stop or a bracket after a link. */
function codeInAddress(): string {
  return location.hash
    .slice(1)
    .replace(/%20/g, " ")
    .replace(/[)\],.!]+$/, "");
}

/** The answer goes into the address, so this page ends here and the promise never resolves. */
function startOverWithCode(words: string): Promise<never> {
  askForCode(words);
  return new Promise(() => {});
}

async function keyFor(code: string): Promise<string> {
  if (!code) return startOverWithCode("Your friend's invitation has a code.");
  const headers = { "Content-Type": "application/json" };
  const reply = await persist(unreachable, "enter", { method: "POST", headers, body: code });
  if (reply.status === 200) return textOf(reply.body);
  return startOverWithCode("That is not the code. Check the invitation.");
}

export async function openGuestsPage(): Promise<void> {
  const code = codeInAddress();
  // A new code changes only the hash, for which the browser loads nothing by itself.
  addEventListener("hashchange", () => location.reload());
  let key = await keyFor(code);
  let renewal: Promise<void> | undefined;

  /** A host who has started again has a new key. Requests that it refused share one trade. */
  async function renewKey(refused: string): Promise<void> {
    if (refused !== key) return;
    renewal ??= keyFor(code).then((next) => {
      key = next;
      renewal = undefined;
    });
    await renewal;
  }

  const { send } = connectByHttp({ key: () => key, renewKey, unreachable });
  const error = "A guest's page keeps no files.";
  showPage({
    kind: "guest",
    send,
    importFile: async () => ({ error }),
    exportFile: () => Promise.reject(new Error(error)),
  });
}
