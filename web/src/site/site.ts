// The page with no server: the program runs in a Worker.

import { showPage } from "../app";
import { notify } from "../notices";
import { BookFetcher } from "./book";
import type { Status } from "./mail";
import { WorkerConnection } from "./worker_connection";

/** The folder of this version's files, from scripts/site. */
declare const VERSION: string;

const seed = new URLSearchParams(location.search).get("seed")?.match(/^\d{1,18}$/)?.[0] ?? "";
const worker = new Worker(`${VERSION}/worker.js`);
const connection = new WorkerConnection(worker, seed, showStatus);
const book = new BookFetcher((bytes) => connection.giveBook(bytes));
let shown: Status | undefined;

/** The first status follows the first reply, so no download competes with the first screen. */
function showStatus(status: Status): void {
  book.setAwaited(status.waitsForBook);
  // Without HTTPS there is no service worker, and the page needs the network each time.
  if (!shown) navigator.serviceWorker?.register("offline.js").catch(console.warn);
  // Firefox asks the person about this, so it waits until they have something to lose.
  if (status.hasValuables && !shown?.hasValuables) {
    navigator.storage?.persist?.().catch(console.warn);
  }
  if (status.trouble !== shown?.trouble) {
    const words = `Games in progress last only while this tab is open, because ${status.trouble}.`;
    notify("storage", status.trouble ? { words } : undefined);
  }
  shown = status;
}

worker.onerror = () =>
  notify("program", {
    words: "The game could not be started, or has stopped. It needs a browser of 2024 or later.",
    action: { label: "Try again", run: () => location.reload() },
  });

showPage(connection);
