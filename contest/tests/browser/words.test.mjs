// The pages' translations, and the check of the words. Neither needs a browser.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { build } from "esbuild";
import { fromRoot } from "../../../web/scripts/paths.mjs";
import { catalogsPlugin } from "../../catalogs.mjs";

const { outputFiles } = await build({
  entryPoints: [fromRoot("contest/pages/words.ts")],
  bundle: true,
  format: "esm",
  write: false,
  plugins: [catalogsPlugin("top-list", fromRoot("tests/text/samples"))],
});
const { chooseLanguage } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

test("a page counts by its language's own rule, and fills blanks by name", () => {
  const points = (tag, count) => chooseLanguage([tag]).plural("{count} point", "{count} points", count);
  assert.deepEqual(
    [1, 22, 12].map((count) => points("pl", count)),
    ["1 punkt", "22 punkty", "12 punktów"],
  );
  assert.deepEqual(
    [1, 0].map((count) => points("en", count)),
    ["1 point", "0 points"],
  );
  assert.equal(chooseLanguage(["pl"])("Racing {name}", { name: "$& {name}" }), "$& {name} kontra ty");
});

test("a page shows English for what is missing, needs work or is another page's", () => {
  assert.equal(chooseLanguage(["ru"]).plural("{count} point", "{count} points", 21), "21 points");
  assert.equal(chooseLanguage(["pl"])("Stop"), "Stop");
  assert.equal(chooseLanguage(["pl"])("Undo"), "Undo");
});

test("a page takes the first language that it has, by the whole tag before its first part", () => {
  assert.equal(chooseLanguage([null, "fi", "PT_br", "pl"]).tag, "pt-BR");
  assert.equal(chooseLanguage(["pt-PT"]).tag, "pt");
  assert.equal(chooseLanguage(["", "fi"]).tag, "en");
});

test("the check of the words names each faulty entry, and no other", (context) => {
  const cwd = mkdtempSync(`${tmpdir()}/words-`);
  context.after(() => rmSync(cwd, { recursive: true }));
  for (const folder of ["src", "assets", "packaging", "contest/pages", "contest/server", "po"])
    mkdirSync(`${cwd}/${folder}`, { recursive: true });
  const header = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=n != 1;\\n"\n';
  const entry = (msgid, msgstr = "", comments = "#. A note.\n#: game") =>
    `\n${comments}\nmsgid "${msgid}"\nmsgstr "${msgstr}"\n`;
  const files = {
    "src/screen.cpp": 'auto all = {tr("Good"), tr("New"), tr("Bare"), tr("Hello {name}"), tr("Rough")};',
    "contest/pages/view.ts": 'tr("Good");',
    "po/wingbeat.pot": [
      header,
      entry("Good"),
      entry("Bare", "", "#: game"),
      entry("Hello {name}"),
      entry("Rough"),
      entry("Old"),
    ],
    "po/xx.po": [
      header,
      entry("Good", "Gut"),
      entry("Hello {name}", "Hallo {Name}"),
      entry("Rough", "Roh", "#, fuzzy"),
      entry("Old", "Alt"),
      entry("Older", "Früher"),
    ],
  };
  for (const [path, parts] of Object.entries(files)) writeFileSync(`${cwd}/${path}`, [parts].flat().join(""));

  const { status, stdout } = spawnSync("node", [fromRoot("scripts/check-words.mjs")], {
    cwd,
    encoding: "utf8",
  });
  assert.deepEqual(stdout.trim().split("\n"), [
    'po/wingbeat.pot: "New" is missing for "#: game".',
    'po/wingbeat.pot: "Good" (contest) is missing for "#: top-list".',
    'po/wingbeat.pot: "Bare" has no note for the translator.',
    'po/wingbeat.pot: "Old" is unused by "#: game".',
    'po/xx.po: "Bare" is missing, or marked as needing work.',
    'po/xx.po: "Hello {name}" has wrong blanks. It needs {name}.',
    'po/xx.po: "Rough" is missing, or marked as needing work.',
    'po/xx.po: "Older" is unused.',
  ]);
  assert.equal(status, 1);
});
