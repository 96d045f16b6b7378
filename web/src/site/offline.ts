// The service worker, which lets the site work offline. A version is cached completely or not at
// all, and its index page refers only to files in its own folder, so two versions never mix.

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
const cachePrefix = `connect4 ${scope} `;

/** Caches this version. The index page goes in last, so a cache that has it is complete. */
async function fill(): Promise<void> {
  const index = await fetch(scope, { cache: "reload" });
  if (!(await index.clone().text()).includes(VERSION)) throw new Error("the site is being updated");
  const cache = await caches.open(cachePrefix + VERSION);
  await cache.addAll(FILES);
  await cache.put(scope, index);
}

/** Restores missing files. Other apps on the same origin sometimes delete our cache. */
async function refill(): Promise<void> {
  const cache = await caches.open(cachePrefix + VERSION);
  const cached = await Promise.all(
    [scope, ...FILES].map((file) => cache.match(file, { ignoreVary: true })),
  );
  if (cached.includes(undefined)) await fill();
}

/** Deletes old versions. The previous version is kept, because a tab may still be loading it. */
async function activate(): Promise<void> {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(cachePrefix) && name !== cachePrefix + VERSION,
  );
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const isIndex = [scope, `${scope}index.html`].includes(request.url.replace(/[?#].*/, ""));
  const cached = isIndex
    ? caches.match(scope, { cacheName: cachePrefix + VERSION, ignoreVary: true })
    : caches.match(request, { ignoreVary: true });
  return (await cached.catch(() => undefined)) ?? fetch(request);
}

worker.addEventListener("install", (event) =>
  event.waitUntil(fill().then(() => worker.skipWaiting())),
);
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  // Requests to a room go straight to the network.
  const { url } = event.request;
  if (url.startsWith(scope) && !url.startsWith(`${scope}api/`))
    event.respondWith(answer(event.request));
  // Refilling fails while the browser is offline, and is tried again on the next visit.
  if (event.request.mode === "navigate") event.waitUntil(refill().catch(console.warn));
});

export {};
