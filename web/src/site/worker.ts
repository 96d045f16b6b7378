// The Worker. It answers the page's messages in order, and runs searches while no message is
// waiting.

import { Files } from "./files";
import type { FromWorker, Task, ToWorker } from "./messages";
import { loadModule, type Program } from "./program";
import { Searches } from "./searches";

const postToPage = (message: FromWorker) => postMessage(message);
const files = new Files();
const inbox: ToWorker[] = [];
let wake = () => {};

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  inbox.push(data);
  wake();
});

/** Waits until a message is in the inbox, or until the timeout if one is given. */
function waitForMessage(milliseconds?: number): Promise<void> {
  return new Promise((resolve) => {
    wake = resolve;
    if (inbox.length > 0) resolve();
    else if (milliseconds !== undefined) setTimeout(resolve, milliseconds);
  });
}

/** Returns the reply, or undefined if the task needs a search. */
async function carryOut(program: Program, id: number, task: Task): Promise<unknown> {
  if ("request" in task) {
    const reply = await files.run(() => program.take(id, task.request));
    return reply ? JSON.parse(reply) : undefined;
  }
  if ("exportFile" in task) {
    return files
      .runReadOnly(() => new Blob([program.exportFile(task.exportFile)], { type: "text/plain" }))
      .catch((error: Error) => ({ error: error.message }));
  }
  return JSON.parse(await files.run(() => program.importFile(new Uint8Array(task.importFile))));
}

async function serve(): Promise<never> {
  const [module] = await Promise.all([loadModule(), waitForMessage()]);
  const program = new module.Program(files, inbox[0]?.seed ?? "");
  const searches = new Searches(program);

  async function take(message: ToWorker): Promise<void> {
    const { interruptUrls, oldEntries } = message;
    searches.interruptUrls = interruptUrls;
    if (oldEntries?.length) files.migration = () => program.migrate(oldEntries);
    if ("abort" in message) {
      searches.remove(message.abort);
    } else if ("book" in message) {
      module.setBook(new Uint8Array(message.book));
      searches.resumeAfterBook();
    } else {
      const { id, task } = message;
      const reply = await carryOut(program, id, task);
      if (reply) postToPage({ id, reply });
      else searches.add(id, "request" in task && task.isComputersMove);
    }
  }

  async function search(): Promise<void> {
    const id = searches.runNext();
    if (id === undefined) return;
    postToPage({ id, reply: JSON.parse(await files.run(() => program.finish(id))) });
    searches.remove(id);
  }

  for (;;) {
    const millisecondsBetweenRetries = 5000;
    const idle = files.storageProblem ? millisecondsBetweenRetries : undefined;
    await waitForMessage(searches.canRun ? 0 : idle);
    const message = inbox.shift();
    if (message) await take(message);
    else if (searches.canRun) await search();
    else await files.run(() => {});
    const { storageProblem, hasUserData } = files;
    postToPage({ status: { waitsForBook: searches.waitsForBook, storageProblem, hasUserData } });
  }
}

// The page receives a reported error through the Worker's `onerror`.
serve().catch(reportError);
