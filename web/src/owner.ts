// The page of `connect4 web`.

import { showPage } from "./page";
import { post, viewAfter } from "./routes";

const stopped =
  "connect4 web has stopped. Your game is kept: start it again, and open its address.";

// A browser has few connections for one server, so a tab that is not seen holds none.
function seen(): Promise<void> {
  return new Promise((resolve) => {
    if (document.hidden) addEventListener("visibilitychange", () => resolve(), { once: true });
    else resolve();
  });
}

showPage((first, listener) => {
  async function watch(): Promise<void> {
    let { version } = await viewAfter(0);
    await post(first);
    for (;;) {
      const next = await viewAfter(version);
      version = next.version;
      listener.onView(next.view);
      await seen();
    }
  }

  const onStop = () => listener.onProblem(stopped);
  watch().catch(onStop);
  let queue = Promise.resolve();
  return (message) => {
    queue = queue
      .then(async () => {
        const complaint = await post(message);
        if (complaint) listener.onProblem(complaint);
      })
      .catch(onStop);
  };
});
