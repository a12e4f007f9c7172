// Writes the stand-alone page into web/dist.
import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { asText } from "./as-text.mjs";
import { bundle } from "./bundle.mjs";
import { dist, fromRoot } from "./paths.mjs";

/** The page's whole address, or "" for none. An address that names no HTML file is a folder's. */
export function readPublicUrl(given = "") {
  if (!given.trim()) return "";
  const url = URL.canParse(given) && new URL(given);
  if (!url || !/^https?:$/.test(url.protocol)) {
    console.error(`WINGBEAT_URL must start with https:// or http://, but is "${given}".`);
    process.exit(1);
  }
  url.hash = "";
  if (!/(\/|\.html?)$/.test(url.pathname)) url.pathname += "/";
  return url.href;
}

const versionOf = (files) =>
  files
    .reduce((hash, file) => hash.update(readFileSync(`${dist}/${file}`)), createHash("sha256"))
    .digest("hex")
    .slice(0, 10);

/** Names a file after its content, so that no cache can give a page that of another version. Returns the name. */
function addVersion(file) {
  const name = file.replace(".", `-${versionOf([file])}.`);
  renameSync(`${dist}/${file}`, `${dist}/${name}`);
  return name;
}

/** By this mark a browser reads a file as UTF-8, whatever its host says. */
const byteOrderMark = "\ufeff";

function writeWords({ tag, bytes }, banner) {
  // JSON would spell out every control character, which a script need not.
  const literal = `"${asText(bytes).replace(/["\\\n]/g, (mark) => JSON.stringify(mark).slice(1, -1))}"`;
  writeFileSync(
    `${dist}/words-${tag}.js`,
    `${byteOrderMark}${banner.js}document.currentScript.words=${literal}`,
  );
  return [tag, addVersion(`words-${tag}.js`)];
}

function fillInPreview(html, publicUrl) {
  const quoted = (url) => `"${url.replaceAll("&", "&amp;")}"`;
  return html
    .replace('"preview.png"', () => quoted(new URL("preview.png", publicUrl).href))
    .replace(
      '<meta property="og:title"',
      (tag) => `<meta property="og:url" content=${quoted(publicUrl)} />${tag}`,
    );
}

/** Browsers take Brotli only over HTTPS and on loopback, so a server in a classroom needs both. */
function writeCompressedCopies(file) {
  const bytes = readFileSync(`${dist}/${file}`);
  writeFileSync(`${dist}/${file}.br`, brotliCompressSync(bytes));
  writeFileSync(`${dist}/${file}.gz`, gzipSync(bytes, { level: 9 }));
}

/** The icons and posters must be there already. */
export async function writePage({ module, translations, banner, publicUrl }) {
  const words = Object.fromEntries(translations.map((translation) => writeWords(translation, banner)));
  await bundle("web/page/page.ts", "page.js", {
    banner,
    define: { WORDS: JSON.stringify(words), PUBLIC_URL: JSON.stringify(publicUrl) },
  });
  for (const file of ["page.css", "manifest.webmanifest"]) {
    copyFileSync(fromRoot(`web/page/${file}`), `${dist}/${file}`);
  }

  const script = addVersion("page.js");
  let html = readFileSync(fromRoot("web/page/index.html"), "utf8").replace('"page.js"', `"${script}"`);
  for (const file of ["page.css", "poster.png", "poster-wide.png"]) {
    html = html.replace(`"${file}"`, `"${addVersion(file)}"`);
  }
  if (publicUrl) html = fillInPreview(html, publicUrl);
  html = html.replace('id="module">', (tag) => tag + asText(module));
  writeFileSync(`${dist}/index.html`, byteOrderMark + html);

  const files = readdirSync(dist).sort();
  await bundle("web/page/worker/service-worker.ts", "service-worker.js", {
    define: { BUILD: JSON.stringify({ version: versionOf(files), files, script }) },
  });
  for (const file of files) if (/\.(html|js)$/.test(file)) writeCompressedCopies(file);
}
