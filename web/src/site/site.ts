// The page with no server: the program runs in a Worker.

import { button } from "../dom";
import type { Send } from "../messages";
import { notify } from "../notices";
import { showPage } from "../page";
import { BookFetcher } from "./book";
import type { FromWorker, ToWorker } from "./mail";
import { changedFiles, store } from "./storage";

/** The folder of this version's files, from scripts/site. */
declare const VERSION: string;

const seed = new URLSearchParams(location.search).get("seed")?.match(/^\d{1,18}$/)?.[0] ?? "";

showPage((first, listener) => {
  const worker = new Worker(`${VERSION}/worker.js`);
  const tell = (mail: ToWorker, ...transfer: Transferable[]) => worker.postMessage(mail, transfer);
  let book: BookFetcher | undefined;

  worker.onerror = () => {
    const words =
      "The game could not be started, or has stopped. It needs a browser of 2023 or later. ";
    notify(
      "program",
      words,
      button({}, () => location.reload(), "Try again"),
    );
  };
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if ("change" in data) store(data.change);
    else if ("isOutOfDate" in data) location.reload();
    else if ("problem" in data) listener.onProblem(data.problem);
    else if ("waitsForBook" in data) book?.setAwaited(data.waitsForBook);
    else listener.onView(data.view);
    // Only now, so that nothing competes with what two people need to play.
    if ("view" in data && !book) {
      book = new BookFetcher((bytes) => tell({ book: bytes }, bytes));
      // Without HTTPS there is none, and the page needs the network each time.
      navigator.serviceWorker?.register("offline.js").catch(console.warn);
    }
  };

  // A busy Worker gets no mail, and a static host allows no shared memory. But it can see that an
  // address has stopped working.
  let untilNext = "";
  const send: Send = (message) => {
    URL.revokeObjectURL(untilNext);
    untilNext = URL.createObjectURL(new Blob(["."]));
    tell({ message, files: changedFiles(), seed, untilNext });
  };
  send(first);
  // It does nothing but take in what other tabs have changed.
  addEventListener("focus", () => send({ screen: 0, actions: [] }));
  return send;
});
