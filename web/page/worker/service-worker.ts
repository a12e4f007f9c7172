// Keeps the stand-alone page playable offline. The network comes first, so a new version shows at once.
declare const self: ServiceWorkerGlobalScope;
/** From the build. A new version changes this script, which makes the browser install it again. */
declare const BUILD: { version: string; files: string[] };

const { scope } = self.registration;
/** All copies of the game on one origin share its caches. */
const cachePrefix = `wingbeat ${scope} `;
const cacheName = cachePrefix + BUILD.version;
/** Milliseconds to wait for the network before the cached file is used. */
const networkTimeout = 3000;

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(BUILD.files.map((file) => new Request(file, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function dropOldVersions(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
  }
  await self.clients.claim();
}

async function respond(request: Request, file: string): Promise<Response> {
  const fresh = fetch(request, { cache: "no-cache" });
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, networkTimeout));
  const response = await Promise.race([fresh, timeout]).catch(() => undefined);
  if (response && response.status < 400) return response;
  const cached = await caches.match(file, { cacheName });
  // Some hosts redirect index.html, and a navigation refuses a response that remembers that.
  return cached ? new Response(cached.body, cached) : fresh;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
self.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  const file = url.replace(/[?#].*/, "").slice(scope.length) || "index.html";
  // The host's other files in this folder are left to the browser.
  if (method === "GET" && url.startsWith(scope) && BUILD.files.includes(file)) {
    event.respondWith(respond(event.request, file));
  }
});

export {};
