// Keeps the stand-alone page playable offline. For the page itself the network comes first, so a new version shows at
// once. Its scripts and styles are named after their content, so it can only get its own.
declare const self: ServiceWorkerGlobalScope;
/** From the build. A new version changes this script, which makes the browser install it again. */
declare const BUILD: { version: string; files: string[]; script: string };

const { scope } = self.registration;
/** All copies of the game on one origin share its caches. */
const cachePrefix = `wingbeat ${scope} `;
const cacheName = cachePrefix + BUILD.version;
/** Milliseconds to wait for the network before the cached page is used. */
const networkTimeout = 3000;

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(BUILD.files.map((file) => new Request(file, { cache: "no-cache" })));
  // A host that is being updated may still give the page of another version. The browser will try again.
  const page = await (await cache.match("index.html"))?.text();
  if (!page?.includes(BUILD.script)) throw new Error("index.html is of another version.");
  await self.skipWaiting();
}

async function dropOldVersions(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
  }
  await self.clients.claim();
}

async function respond(request: Request, file: string): Promise<Response> {
  const cached = await caches.match(file, { cacheName });
  if (!cached) return fetch(request);
  if (file !== "index.html") return cached;
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, networkTimeout));
  const fresh = await Promise.race([fetch(request, { cache: "no-cache" }), timeout]).catch(() => undefined);
  // Some hosts redirect index.html, and a navigation refuses a response that remembers that.
  return fresh && fresh.status < 400 ? fresh : new Response(cached.body, cached);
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
