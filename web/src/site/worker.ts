// Runs the program. app/site/main.cpp is the other side.

import { characters } from "./characters";
import type { FromWorker, ToWorker } from "./mail";

interface Host {
  store(file: string, text: string | null): void;
  /** Whether a search should give way. */
  hasMessage(): boolean;
}

/** A job that was stopped for a message is "idle", and is done again after that. */
type Outcome = "done" | "idle" | "needs-book";

interface Program {
  setFile(file: string, text: string | null): boolean;
  take(json: string): void;
  upload(bytes: Uint8Array): void;
  view(): string;
  work(): Outcome;
}

interface Module {
  Program: new (host: Host, seed: string) => Program;
  setBook(bytes: Uint8Array): void;
  getExceptionMessage(error: unknown): [string, string];
}

declare function importScripts(file: string): void;
declare function loadProgram(properties: object): Promise<Module>;

const millisecondsBetweenLooks = 100;

const tell = (mail: FromWorker) => postMessage(mail);
/** An address that the page revokes when it sends another message. */
let untilNext = "";
let nextLook = 0;
let program: Program | undefined;
let timer = 0;

const host: Host = {
  store: (file, text) => tell({ change: [file, text] }),
  hasMessage() {
    if (!untilNext || performance.now() < nextLook) return false;
    try {
      const request = new XMLHttpRequest();
      request.open("GET", untilNext, false);
      request.send();
      nextLook = performance.now() + millisecondsBetweenLooks;
      return false;
    } catch {
      untilNext = "";
      return true;
    }
  },
};

/** Tells the page of what the program throws. Anything else has ended it. */
function guarded(module: Module, step: () => void): void {
  try {
    step();
  } catch (error) {
    if (error instanceof Error) throw error;
    tell({ problem: `That could not be done: ${module.getExceptionMessage(error)[1]}.` });
  }
}

/** Any mail goes first. */
function workSoon(module: Module, running: Program): void {
  clearTimeout(timer);
  timer = setTimeout(guarded, 0, module, () => {
    const wasListening = untilNext !== "";
    nextLook = performance.now() + millisecondsBetweenLooks;
    const outcome = running.work();
    tell({ waitsForBook: outcome === "needs-book" });
    if (outcome === "done") tell({ view: JSON.parse(running.view()) });
    if (outcome === "done" || (wasListening && !untilNext)) workSoon(module, running);
  });
}

async function take(module: Module, mail: ToWorker): Promise<void> {
  if ("book" in mail) {
    module.setBook(new Uint8Array(mail.book));
  } else {
    const { message, files, seed } = mail;
    const bytes = message instanceof Blob && new Uint8Array(await message.arrayBuffer());
    untilNext = mail.untilNext;
    guarded(module, () => {
      program ??= new module.Program(host, seed);
      for (const [file, text] of files) {
        if (!program.setFile(file, text)) {
          tell({ isOutOfDate: true });
          return close();
        }
      }
      if (bytes) program.upload(bytes);
      else program.take(JSON.stringify(message));
      tell({ view: JSON.parse(program.view()) });
    });
  }
  if (program) workSoon(module, program);
}

importScripts("program.js");
const loaded = loadProgram({ characters });
let queue: Promise<void> = Promise.resolve();
addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  queue = queue.then(async () => take(await loaded, data)).catch(reportError);
});
