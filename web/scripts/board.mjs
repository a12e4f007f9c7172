import { copyFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { dist, fromRoot } from "./paths.mjs";

/** Makes the top list's script and types, and the pages that the contest server carries. */
export async function buildBoard(bundle, flockModule) {
  await bundle("board/index.ts", "wingbeat-board.js", { banner: { js: "/*! Wingbeat (MIT) */" } });
  copyFileSync(fromRoot("web/board/api.ts"), `${dist}/wingbeat-board.d.ts`);
  const pages = ["page/contest", "owner/owner", "screen/screen"];
  for (const page of pages) await bundle(`board/${page}.ts`, `contest/${basename(page)}.js`);
  const files = ["page/index.html", "owner/owner.html", "screen/screen.html", "page/look.css"];
  for (const file of [...files, ...pages.map((page) => `${page}.css`)]) {
    copyFileSync(fromRoot(`web/board/${file}`), `${dist}/contest/${basename(file)}`);
  }
  writeFileSync(`${dist}/contest/flock.wasm`, flockModule);
}
