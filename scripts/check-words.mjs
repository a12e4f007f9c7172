// Names each text on which the sources, po/wingbeat.pot and the translations disagree.
// The tests in tests/text name the entries that lack a glyph, and those in tests/present what does not fit.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { po } from "gettext-parser";
import { entriesOf, isTranslated, keyOf, placesOf, poFiles, readPo } from "./po.mjs";

/** The sources of each place that an entry's "#:" line may name. */
const places = {
  game: /^(src|assets)\/.*\.[ch]pp$/,
  server: /^contest\/server\/.*\.[ch]pp$/,
  "desktop-menu": /^packaging\/.*\.desktop\.in$/,
  "top-list": /^contest\/pages\/[^/]*\.ts$/,
  "players-page": /^contest\/pages\/page\/.*\.(ts|html)$/,
  "hand-in": /^contest\/pages\/play\/.*\.ts$/,
  owner: /^contest\/pages\/owner\/.*\.(ts|html)$/,
  projector: /^contest\/pages\/screen\/.*\.(ts|html)$/,
};

function xgettext(language, keywords, paths) {
  if (!paths.length) return [];
  const options = [`--language=${language}`, "--from-code=UTF-8", "--force-po", "--output=-", "--keyword"];
  const named = keywords.map((keyword) => `--keyword=${keyword}`);
  return entriesOf(po.parse(execFileSync("xgettext", [...options, ...named, ...paths])));
}

function textsInHtml(path) {
  const marked = readFileSync(path, "utf8").matchAll(/\bdata-translate\b[^>]*>([^<]+)/g);
  return Array.from(marked, ([, text]) => ({ msgid: text.trim().replace(/\s+/g, " ") }));
}

function textsIn(paths) {
  const endingIn = (end) => paths.filter((path) => path.endsWith(end));
  const cppKeywords = ["tr", "plural:1,2", "in_context:1c,2", "key_in_context:1c,2", "translatable"];
  const ofPages = [
    ...xgettext("JavaScript", ["tr", "plural:1,2"], endingIn(".ts")),
    ...endingIn(".html").flatMap(textsInHtml),
  ];
  return [
    ...xgettext("C++", cppKeywords, endingIn("pp")),
    ...xgettext("Desktop", ["Comment"], endingIn(".desktop.in")),
    ...ofPages.map((entry) => ({ ...entry, msgctxt: "contest" })),
  ];
}

const byKey = (entries) => new Map(entries.map((entry) => [keyOf(entry), entry]));

function* faultsOfTemplate(template) {
  const sources = ["src", "assets", "packaging", "contest/pages", "contest/server"].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((path) => `${folder}/${path}`),
  );
  const used = new Map();
  for (const [place, pattern] of Object.entries(places)) {
    used.set(place, byKey(textsIn(sources.filter((path) => pattern.test(path)))));
    for (const [key, { msgid_plural }] of used.get(place)) {
      const entry = template.get(key);
      if (!entry || !placesOf(entry).includes(place)) yield `${key} is missing for "#: ${place}".`;
      else if (entry.msgid_plural !== msgid_plural) yield `${key} has another plural in the sources.`;
    }
  }
  for (const [key, entry] of template) {
    if (!entry.comments?.extracted) yield `${key} has no note for the translator.`;
    if (!placesOf(entry).length) yield `${key} is unused.`;
    for (const place of placesOf(entry)) {
      if (!used.get(place)?.has(key)) yield `${key} is unused by "#: ${place}".`;
    }
  }
}

/** A stray brace counts as a blank too, and so as a wrong one. */
const blanksOf = (text) => [...new Set(text.match(/\{\w*\}|[{}]/g))].sort();

/** A plural form may spell out its number, as in "one bird". */
function hasRightBlanks(form, { msgid, msgid_plural }) {
  const wanted = blanksOf(msgid_plural ?? msgid).join();
  return [form, ...(msgid_plural ? [`${form}{count}`] : [])].some((text) => blanksOf(text).join() === wanted);
}

function* faultsOfTranslation(file, template) {
  const pluralForms = Number(/nplurals *= *(\d+)/.exec(file.headers["Plural-Forms"])?.[1]);
  if (!pluralForms)
    yield "It has no plural forms. In Poedit, choose its language under Translation, Properties.";
  const entries = byKey(entriesOf(file));
  for (const [key, english] of template) {
    const entry = entries.get(key);
    const forms = english.msgid_plural ? pluralForms : 1;
    if (!entry || !isTranslated(entry)) yield `${key} is missing, or marked as needing work.`;
    else if (entry.msgstr.length !== forms)
      yield `${key} has ${entry.msgstr.length} forms and needs ${forms}.`;
    else if (!entry.msgstr.every((form) => hasRightBlanks(form, english)))
      yield `${key} has wrong blanks. It needs ${blanksOf(english.msgid).join(" ") || "none"}.`;
  }
  for (const key of entries.keys()) if (!template.has(key)) yield `${key} is unused.`;
}

function report(path, faults) {
  for (const fault of faults) {
    console.log(`${path}: ${fault}`);
    process.exitCode = 1;
  }
}

const template = byKey(entriesOf(readPo("po/wingbeat.pot")));
report("po/wingbeat.pot", faultsOfTemplate(template));
for (const { path } of poFiles("po")) report(path, faultsOfTranslation(readPo(path), template));
