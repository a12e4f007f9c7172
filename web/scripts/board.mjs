import { copyFileSync } from "node:fs";
import { dist, fromRoot } from "./paths.mjs";

/** Makes the top list's script and types, and the page that the contest server carries. */
export async function buildBoard(bundle) {
  await bundle("board/index.ts", "wingbeat-board.js", { banner: { js: "/*! Wingbeat (MIT) */" } });
  copyFileSync(fromRoot("web/board/api.ts"), `${dist}/wingbeat-board.d.ts`);
  await bundle("board/page/contest.ts", "contest/contest.js");
  for (const file of ["index.html", "contest.css"]) {
    copyFileSync(fromRoot(`web/board/page/${file}`), `${dist}/contest/${file}`);
  }
}
