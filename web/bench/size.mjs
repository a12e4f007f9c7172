// Prints the size of the one script that a page needs.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dist } from "../scripts/paths.mjs";

const script = readFileSync(`${dist}/wingbeat.js`);
// Not Node's zlib, whose result differs between builds of Node by hundreds of bytes.
const gzipped = execFileSync("gzip", { input: script }).length;

console.log(`wingbeat.js: ${script.length} bytes, ${gzipped} gzipped`);
