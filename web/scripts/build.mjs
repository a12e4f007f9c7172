// Makes web/dist. WINGBEAT_URL may name the address at which its page will be published.
import { copyFileSync, mkdirSync, rmSync } from "node:fs";
import "./bindings.mjs";
import { bundle } from "./bundle.mjs";
import { readPublicUrl, writePage } from "./page.mjs";
import { dist, fromRoot } from "./paths.mjs";
import { drawIcon, drawIntro } from "./pictures.mjs";
import { buildModules, deflate } from "./wasm.mjs";

/** Each translation's tag and bytes, from src/wasm/page_parts.cpp. */
function readTranslations({ memory, tag, words }) {
  const translations = [];
  for (let index = 0; tag(index); index++) {
    const [tagAt, at] = [tag(index), words(index)];
    const heap = Buffer.from(memory.buffer);
    translations.push({
      tag: heap.toString("utf8", tagAt, heap.indexOf(0, tagAt)),
      bytes: Buffer.from(heap.subarray(at, at + heap.readUInt32LE(at))),
    });
  }
  return translations;
}

/** A custom section, which may follow the end of any WebAssembly module. */
function customSection(name, bytes) {
  const leb128 = (number) => (number < 128 ? [number] : [128 | (number & 127), ...leb128(number >> 7)]);
  const content = Buffer.concat([Buffer.from(leb128(name.length)), Buffer.from(name), bytes]);
  return Buffer.concat([Buffer.from([0, ...leb128(content.length)]), content]);
}

const publicUrl = readPublicUrl(process.env.WINGBEAT_URL);
const modules = buildModules();
const parts = (await WebAssembly.instantiate(modules.pageParts)).instance.exports;
parts._initialize();
const translations = readTranslations(parts);

const sections = translations.map(({ bytes }) => customSection("words", bytes));
const deflated = deflate(Buffer.concat([modules.game, ...sections])).toString("base64");
const inlineModule = {
  name: "inline-module",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^wingbeat\.wasm$/ }, ({ path }) => ({ path, namespace: "wasm" }));
    onLoad({ filter: /./, namespace: "wasm" }, () => ({ contents: deflated, loader: "text" }));
  },
};
const banner = { js: "/*! Wingbeat (MIT), with glyphs of GNU Unifont (OFL-1.1) */" };
const bundleGame = (source, name, options) =>
  bundle(`web/src/${source}`, name, { plugins: [inlineModule], banner, ...options });

const { outputFiles } = await bundleGame("inlined-core.ts", "core.mjs", { format: "esm", write: false });
const { loadCore } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);

// The stand-alone page comes first: its service worker keeps all that is there by then.
for (const side of [192, 512]) drawIcon(`icon-${side}.png`, parts, side);
drawIntro("poster.png", await loadCore(), { width: 288, height: 560, time: 0 });
drawIntro("poster-wide.png", await loadCore(), { width: 912, height: 512, time: 0 });
await writePage({ module: modules.game, translations, banner, publicUrl });

// For link previews, once the logo has come in.
drawIntro("preview.png", await loadCore(), { width: 915, height: 480, time: 980 });
await bundleGame("classic.ts", "wingbeat.js");
await bundleGame("module.ts", "wingbeat.mjs", { format: "esm" });
copyFileSync(fromRoot("web/src/api.ts"), `${dist}/wingbeat.d.mts`);
copyFileSync(fromRoot("web/custom-elements.json"), `${dist}/custom-elements.json`);
