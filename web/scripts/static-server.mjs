import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

export const contentTypes = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** Content codings, the best first, and the endings of their copies. */
const copies = Object.entries({ br: ".br", gzip: ".gz" });

/** A server for a folder's files, which sends a compressed copy where there is one. It is not listening yet. */
export const staticServer = (folder) =>
  createServer(({ url, headers }, response) => {
    // Joining to the root first takes out every "..".
    const file = join(folder, join("/", url.replace(/\?.*/, "").replace(/\/$/, "/index.html")));
    if (!existsSync(file) || !statSync(file).isFile()) return response.writeHead(404).end("Not found");
    const accepted = (headers["accept-encoding"] ?? "").split(/\s*,\s*/);
    const [coding, ending = ""] =
      copies.find(([name, end]) => accepted.includes(name) && existsSync(file + end)) ?? [];
    response.writeHead(200, {
      "content-type": contentTypes[extname(file)] ?? "text/plain",
      "cache-control": "no-cache",
      vary: "accept-encoding",
      ...(coding && { "content-encoding": coding }),
    });
    response.end(readFileSync(file + ending));
  });
