// The service worker. A version is stored whole or not at all, and its index names only files in
// its own folder, so two versions never mix.

declare const VERSION: string;
declare const FILES: string[];

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = globalThis as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};
const { scope } = worker.registration;
const family = `connect4 ${scope} `;

/** The index goes in last, so that a cache which has it has the whole version. */
async function fill(): Promise<void> {
  const index = await fetch(scope, { cache: "reload" });
  if (!(await index.clone().text()).includes(VERSION)) throw new Error("the site is being updated");
  const cache = await caches.open(family + VERSION);
  await cache.addAll(FILES);
  await cache.put(scope, index);
}

/** Every app on the origin shares the caches, and some delete all that are not their own. */
async function refill(): Promise<void> {
  const cache = await caches.open(family + VERSION);
  const kept = await Promise.all(
    [scope, ...FILES].map((file) => cache.match(file, { ignoreVary: true })),
  );
  if (kept.includes(undefined)) await fill();
}

/** The version before stays, for a tab that is just loading it. */
async function activate(): Promise<void> {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(family) && name !== family + VERSION,
  );
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const isIndex = [scope, `${scope}index.html`].includes(request.url.replace(/[?#].*/, ""));
  const kept = isIndex
    ? caches.match(scope, { cacheName: family + VERSION, ignoreVary: true })
    : caches.match(request, { ignoreVary: true });
  return (await kept.catch(() => undefined)) ?? fetch(request);
}

worker.addEventListener("install", (event) =>
  event.waitUntil(fill().then(() => worker.skipWaiting())),
);
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  // The requests to a room are none of its business.
  const { url } = event.request;
  if (url.startsWith(scope) && !url.startsWith(`${scope}api/`))
    event.respondWith(answer(event.request));
  // This fails while there is no network, and the next visit tries again.
  if (event.request.mode === "navigate") event.waitUntil(refill().catch(console.warn));
});

export {};
