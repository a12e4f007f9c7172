// Prints the size of the one script that a page needs, and fails above the limit.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { dist } from "../scripts/paths.mjs";

const limit = 58_000;
const script = readFileSync(`${dist}/wingbeat.js`);
// At the level that servers use unless told otherwise.
const gzipped = gzipSync(script, { level: 6 }).length;

console.log(`wingbeat.js: ${script.length} bytes, ${gzipped} gzipped (limit ${limit})`);
if (gzipped > limit) {
  console.error(`That is ${gzipped - limit} bytes too many.`);
  process.exitCode = 1;
}
