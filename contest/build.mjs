// Adds the top list's script, and the pages that the server carries, to web/dist. The game's build runs first.
import { copyFileSync } from "node:fs";
import { basename } from "node:path";
import { bundle } from "../web/scripts/bundle.mjs";
import { dist, fromRoot } from "../web/scripts/paths.mjs";
import { catalogsPlugin } from "./catalogs.mjs";

await bundle("contest/pages/index.ts", "wingbeat-board.js", {
  banner: { js: "/*! Wingbeat (MIT) */" },
  plugins: [catalogsPlugin("top-list")],
});
copyFileSync(fromRoot("contest/pages/api.ts"), `${dist}/wingbeat-board.d.ts`);

/** Each page's name in the "#:" lines of po/wingbeat.pot. */
const places = { "page/contest": "players-page", "owner/owner": "owner", "screen/screen": "projector" };
const pages = Object.keys(places);
for (const page of pages)
  await bundle(`contest/pages/${page}.ts`, `contest/${basename(page)}.js`, {
    plugins: [catalogsPlugin(places[page])],
  });
const files = ["page/index.html", "owner/owner.html", "screen/screen.html", "page/look.css"];
for (const file of [...files, ...pages.map((page) => `${page}.css`)]) {
  copyFileSync(fromRoot(`contest/pages/${file}`), `${dist}/contest/${basename(file)}`);
}
copyFileSync(fromRoot("build/wasm/flock.wasm"), `${dist}/contest/flock.wasm`);
