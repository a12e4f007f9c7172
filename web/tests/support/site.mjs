import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { dist } from "../../scripts/paths.mjs";
import { contentTypes } from "../../scripts/static-server.mjs";

export const script = '<script src="/wingbeat.js"></script>';

export const html = (body) =>
  `<!doctype html><html><head><title>Host</title><link rel="icon" href="data:,">` +
  `<meta name="viewport" content="width=device-width"></head><body>${body}</body></html>`;

/** A static host on loopback that has web/dist at its root. */
export class Site {
  /** The paths that were asked for. */
  requests = [];
  #files = new Map();
  #server = createServer((request, response) => {
    const path = request.url.replace(/\?.*/, "");
    this.requests.push(path);
    const name = path.replace(/\/$/, "/index.html");
    const { body, headers } = this.#files.get(name) ?? {};
    response.writeHead(body ? 200 : 404, {
      "content-type": contentTypes[extname(name)] ?? "text/plain",
      ...headers,
    });
    // A function sends the body at a pace of its own.
    if (typeof body === "function") body(response);
    else response.end(body);
  });

  static async start() {
    const site = new Site();
    site.copy(dist, "/");
    await once(site.#server.listen(0, "127.0.0.1"), "listening");
    site.origin = `http://127.0.0.1:${site.#server.address().port}`;
    return site;
  }

  /** Returns the file's address. */
  put(path, body, headers) {
    this.#files.set(path, { body, headers });
    return this.origin + path;
  }

  copy(folder, path, headers) {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const source = `${folder}/${entry.name}`;
      if (entry.isDirectory()) this.copy(source, `${path}${entry.name}/`, headers);
      else this.put(path + entry.name, readFileSync(source), headers);
    }
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
