// Adds the top list's script, and the pages that the server carries, to web/dist. The game's build runs first.
import { copyFileSync } from "node:fs";
import { basename } from "node:path";
import { bundle } from "../web/scripts/bundle.mjs";
import { dist, fromRoot } from "../web/scripts/paths.mjs";

await bundle("contest/pages/index.ts", "wingbeat-board.js", { banner: { js: "/*! Wingbeat (MIT) */" } });
copyFileSync(fromRoot("contest/pages/api.ts"), `${dist}/wingbeat-board.d.ts`);

const pages = ["page/contest", "owner/owner", "screen/screen"];
for (const page of pages) await bundle(`contest/pages/${page}.ts`, `contest/${basename(page)}.js`);
const files = ["page/index.html", "owner/owner.html", "screen/screen.html", "page/look.css"];
for (const file of [...files, ...pages.map((page) => `${page}.css`)]) {
  copyFileSync(fromRoot(`contest/pages/${file}`), `${dist}/contest/${basename(file)}`);
}
copyFileSync(fromRoot("build/wasm/flock.wasm"), `${dist}/contest/flock.wasm`);
