// The entry point of the site, which has no server and runs the program in a Worker.

import { showPage } from "../app";
import { setNotice } from "../notices";
import { BookFetcher } from "./book";
import type { Status } from "./messages";
import { WorkerConnection } from "./worker_connection";

/** The name of the folder with this version's files. scripts/site defines it. */
declare const VERSION: string;

const seed = new URLSearchParams(location.search).get("seed")?.match(/^\d{1,18}$/)?.[0] ?? "";
const worker = new Worker(`${VERSION}/worker.js`);
const connection = new WorkerConnection(worker, seed, showStatus);
const book = new BookFetcher((bytes) => connection.giveBook(bytes));
let shown: Status | undefined;

/**
 * Reacts to the Worker's status. The first status arrives after the first reply, so the downloads
 * that start here do not compete with the first screen.
 */
function showStatus(status: Status): void {
  book.setAwaited(status.waitsForBook);
  // Without HTTPS there is no service worker, so the page then needs the network on every visit.
  if (!shown) navigator.serviceWorker?.register("offline.js").catch(console.warn);
  // Firefox asks the user to allow persistent storage, so the page waits until there is data to
  // lose.
  if (status.hasUserData && !shown?.hasUserData) {
    navigator.storage?.persist?.().catch(console.warn);
  }
  if (status.storageProblem !== shown?.storageProblem) {
    const words = `Games in progress last only while this tab is open, because ${status.storageProblem}.`;
    setNotice("storage", status.storageProblem ? { words } : undefined);
  }
  shown = status;
}

worker.onerror = () =>
  setNotice("program", {
    words: "The game could not be started, or has stopped. It needs a browser of 2024 or later.",
    action: { label: "Try again", run: () => location.reload() },
  });

showPage(connection);
