// Makes web/dist.
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import "./bindings.mjs";
import { bundle } from "./bundle.mjs";
import { dist, fromRoot } from "./paths.mjs";
import { buildModules } from "./wasm.mjs";

const modules = buildModules();
const deflated = modules.deflatedGame.toString("base64");

const banner = { js: "/*! Wingbeat (MIT), with glyphs of GNU Unifont (OFL-1.1) */" };

const inlineModule = {
  name: "inline-module",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^wingbeat\.wasm$/ }, ({ path }) => ({ path, namespace: "wasm" }));
    onLoad({ filter: /./, namespace: "wasm" }, () => ({ contents: deflated, loader: "text" }));
  },
};

const bundleGame = (source, name, options) =>
  bundle(`web/${source}`, name, { plugins: [inlineModule], ...options });

async function writeIcon(side) {
  const { exports } = (await WebAssembly.instantiate(modules.icon)).instance;
  exports._initialize();
  const at = exports.icon(side);
  const data = Buffer.from(exports.memory.buffer, at, side * side * 4);
  writeFileSync(`${dist}/icon-${side}.png`, PNG.sync.write({ width: side, height: side, data }));
}

/** For link previews: the game's own picture once its logo has come in. */
async function writePreview(width, height) {
  const { outputFiles } = await bundleGame("src/inlined-core.ts", "core.mjs", {
    format: "esm",
    write: false,
  });
  const { loadCore } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  const core = await loadCore();
  const environment = { entropy: 0, first_device: "touch", languages: "en", colours: {} };
  core.configure({ environment, attributes: [{ name: "init-seed", value: "4711", url: "" }] });
  core.resize(width, height, 100, false);
  for (let time = 0; time < 1000; time += 20) core.advance(time);
  writeFileSync(`${dist}/preview.png`, PNG.sync.write({ width, height, data: Buffer.from(core.paint()) }));
}

const versionOf = (files) =>
  files
    .reduce((hash, file) => hash.update(readFileSync(`${dist}/${file}`)), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);

/** The script's address names its version, so that a browser does not run a cached one with a newer module. */
function writePage() {
  const page = readFileSync(fromRoot("web/page/index.html"), "utf8")
    .replace('src="page.js', `$&?${versionOf(["page.js"])}`)
    .replace('id="module">', `$&${deflated}`);
  writeFileSync(`${dist}/index.html`, page);
}

rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);

// The stand-alone page comes first: the service worker keeps all that is there by then.
await bundleGame("page/page.ts", "page.js", { banner });
writePage();
for (const file of ["page.css", "manifest.webmanifest"]) {
  copyFileSync(fromRoot(`web/page/${file}`), `${dist}/${file}`);
}
for (const side of [192, 512]) await writeIcon(side);

const files = readdirSync(dist).sort();
await bundleGame("page/worker/service-worker.ts", "service-worker.js", {
  define: { BUILD: JSON.stringify({ version: versionOf(files), files }) },
});

await writePreview(915, 480);
await bundleGame("src/classic.ts", "wingbeat.js", { banner });
await bundleGame("src/module.ts", "wingbeat.mjs", { banner, format: "esm" });
copyFileSync(fromRoot("web/src/api.ts"), `${dist}/wingbeat.d.mts`);
copyFileSync(fromRoot("web/custom-elements.json"), `${dist}/custom-elements.json`);
