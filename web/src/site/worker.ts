// Answers the page's mail in the order in which it came, and searches while there is none.

import { Files } from "./files";
import type { FromWorker, Task, ToWorker } from "./mail";
import { loadModule, type Program } from "./program";
import { Searches } from "./searches";

const tell = (mail: FromWorker) => postMessage(mail);
const files = new Files();
const inbox: ToWorker[] = [];
let wake = () => {};

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  inbox.push(data);
  wake();
});

/** Waits until there is mail, or else for that long. */
function waitForMail(milliseconds?: number): Promise<void> {
  return new Promise((resolve) => {
    wake = resolve;
    if (inbox.length > 0) resolve();
    else if (milliseconds !== undefined) setTimeout(resolve, milliseconds);
  });
}

/** Gives the reply, or undefined if that needs a search. */
async function carryOut(program: Program, id: number, task: Task): Promise<unknown> {
  if ("request" in task) {
    const reply = await files.run(() => program.take(id, task.request));
    return reply ? JSON.parse(reply) : undefined;
  }
  if ("exportFile" in task) {
    return files
      .look(() => new Blob([program.exportFile(task.exportFile)], { type: "text/plain" }))
      .catch((error: Error) => ({ error: error.message }));
  }
  return JSON.parse(await files.run(() => program.importFile(new Uint8Array(task.importFile))));
}

async function serve(): Promise<never> {
  const [module] = await Promise.all([loadModule(), waitForMail()]);
  const program = new module.Program(files, inbox[0]?.seed ?? "");
  const searches = new Searches(program);

  async function take(mail: ToWorker): Promise<void> {
    const { bells, oldEntries } = mail;
    searches.bells = bells;
    if (oldEntries?.length) files.migration = () => program.migrate(oldEntries);
    if ("abort" in mail) {
      searches.remove(mail.abort);
    } else if ("book" in mail) {
      module.setBook(new Uint8Array(mail.book));
      searches.noteBook();
    } else {
      const { id, task } = mail;
      const reply = await carryOut(program, id, task);
      if (reply) tell({ id, reply });
      else searches.add(id, "request" in task && task.isComputersMove);
    }
  }

  async function search(): Promise<void> {
    const id = searches.runNext();
    if (id === undefined) return;
    tell({ id, reply: JSON.parse(await files.run(() => program.finish(id))) });
    searches.remove(id);
  }

  for (;;) {
    const millisecondsBetweenRetries = 5000;
    const idle = files.trouble ? millisecondsBetweenRetries : undefined;
    await waitForMail(searches.canRun ? 0 : idle);
    const mail = inbox.shift();
    if (mail) await take(mail);
    else if (searches.canRun) await search();
    else await files.run(() => {});
    const { trouble, hasValuables } = files;
    tell({ status: { waitsForBook: searches.waitsForBook, trouble, hasValuables } });
  }
}

// The page hears of this as the Worker's error.
serve().catch(reportError);
