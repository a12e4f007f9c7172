// Serves web/dist on loopback until it is interrupted.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { dist } from "./paths.mjs";
import { staticServer } from "./static-server.mjs";

// Browsers keep records by port, so it is the same one whenever that is free.
const usualPort = 4711;
const anyPort = 0;

try {
  const { port } = parseArgs({ options: { port: { type: "string" } } }).values;
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) < 65536)) {
    throw new Error(`--port takes a number from 0 to 65535, not "${port}".`);
  }
  if (!existsSync(`${dist}/index.html`))
    throw new Error('There is nothing to serve. Run "npm run build" first.');

  const server = staticServer(dist);
  const listen = (number) => once(server.listen(number, "127.0.0.1"), "listening");
  await (port ? listen(Number(port)) : listen(usualPort).catch(() => listen(anyPort)));
  console.log(`Wingbeat is at http://127.0.0.1:${server.address().port}/ (Ctrl+C stops it)`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
