// Adds the top list's script to web/dist, and makes web/dist/contest: all that the server carries.
// The game's build runs first.
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { bundle } from "../web/scripts/bundle.mjs";
import { dist, fromRoot } from "../web/scripts/paths.mjs";
import { catalogsPlugin } from "./catalogs.mjs";

rmSync(`${dist}/contest`, { recursive: true, force: true });

/** The stand-alone page and what it loads. The rest of web/dist is for other people's pages. */
const wholeGame = readdirSync(dist).filter(
  (name) => !/^(wingbeat[.-]|custom-elements)|^index\.html\./.test(name),
);

await bundle("contest/pages/index.ts", "wingbeat-board.js", {
  banner: { js: "/*! Wingbeat (MIT) */" },
  plugins: [catalogsPlugin("top-list")],
});
copyFileSync(fromRoot("contest/pages/api.ts"), `${dist}/wingbeat-board.d.ts`);

/** Each page's name in the "#:" lines of po/wingbeat.pot. */
const places = {
  "page/contest": "players-page",
  "owner/owner": "owner",
  "screen/screen": "projector",
  "play/play": "hand-in",
};
const pages = Object.keys(places);
for (const page of pages)
  await bundle(`contest/pages/${page}.ts`, `contest/${basename(page)}.js`, {
    plugins: [catalogsPlugin(places[page])],
  });
const files = [
  "page/index.html",
  "owner/owner.html",
  "screen/screen.html",
  "common/look.css",
  "owner/room.css",
];
for (const file of [...files, ...pages.map((page) => `${page}.css`)]) {
  copyFileSync(fromRoot(`contest/pages/${file}`), `${dist}/contest/${basename(file)}`);
}
copyFileSync(fromRoot("build/wasm/flock.wasm"), `${dist}/contest/flock.wasm`);
for (const name of ["wingbeat.js", "wingbeat-board.js", "icon-192.png"])
  copyFileSync(`${dist}/${name}`, `${dist}/contest/${name}`);

mkdirSync(`${dist}/contest/play`);
for (const name of wholeGame) copyFileSync(`${dist}/${name}`, `${dist}/contest/play/${name}`);
const handInBar = '<link rel="stylesheet" href="../play.css" /><script src="../play.js" defer></script>';
const page = readFileSync(`${dist}/index.html`, "utf8").replace("</head>", `${handInBar}$&`);
writeFileSync(`${dist}/contest/play/index.html`, page);

// The server sends whichever copy a browser takes.
for (const name of readdirSync(`${dist}/contest`, { recursive: true })) {
  const path = `${dist}/contest/${name}`;
  if (/\.(png|br|gz)$/.test(name) || statSync(path).isDirectory() || existsSync(`${path}.br`)) continue;
  const bytes = readFileSync(path);
  writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
  writeFileSync(
    `${path}.br`,
    brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } }),
  );
}
