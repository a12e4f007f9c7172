// Makes web/dist.
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { zlibAsync } from "@gfx/zopfli";
import { build, transform } from "esbuild";
import { PNG } from "pngjs";
import { dist, fromRoot } from "./paths.mjs";
import { buildModules } from "./wasm.mjs";

const modules = buildModules();
// Base64 hides repetition from a server's gzip, so the module is deflated first.
const packed = Buffer.from(await zlibAsync(modules.game, { numiterations: 15 })).toString("base64");

const banner = { js: "/*! Wingbeat (MIT), with glyphs of GNU Unifont (OFL-1.1) */" };

const inline = {
  name: "inline",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^wingbeat\.wasm$/ }, ({ path }) => ({ path, namespace: "wasm" }));
    onLoad({ filter: /./, namespace: "wasm" }, () => ({ contents: packed, loader: "text" }));
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });
  },
};

function bundle(source, name, options) {
  return build({
    entryPoints: [fromRoot(`web/${source}`)],
    outfile: `${dist}/${name}`,
    bundle: true,
    minify: true,
    target: "es2022",
    plugins: [inline],
    ...options,
  });
}

async function writeIcon(side) {
  const { exports } = (await WebAssembly.instantiate(modules.icon)).instance;
  exports._initialize();
  const at = exports.icon(side);
  const data = Buffer.from(exports.memory.buffer, at, side * side * 4);
  writeFileSync(`${dist}/icon-${side}.png`, PNG.sync.write({ width: side, height: side, data }));
}

rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);

// The stand-alone page comes first: the service worker keeps all that is there by then.
await bundle("src/classic.ts", "wingbeat.js", { banner });
await bundle("page/page.ts", "page.js");
for (const file of ["index.html", "manifest.webmanifest"]) {
  copyFileSync(fromRoot(`web/page/${file}`), `${dist}/${file}`);
}
for (const side of [192, 512]) await writeIcon(side);

const files = readdirSync(dist).sort();
const hash = createHash("sha256");
for (const file of files) hash.update(readFileSync(`${dist}/${file}`));
await bundle("page/worker/service-worker.ts", "service-worker.js", {
  define: { BUILD: JSON.stringify({ version: hash.digest("hex").slice(0, 12), files }) },
});

await bundle("src/module.ts", "wingbeat.mjs", { banner, format: "esm" });
copyFileSync(fromRoot("web/src/api.ts"), `${dist}/wingbeat.d.mts`);
copyFileSync(fromRoot("web/custom-elements.json"), `${dist}/custom-elements.json`);
