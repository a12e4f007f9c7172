// A contest with other people's programs: Firefox, WebKit and LibreOffice. ./check contest runs it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { it } from "node:test";
import { eventually } from "../../../web/tests/support/browser.mjs";
import { played, withContests } from "../browser/contest.mjs";
import { flyInPage } from "../browser/player.mjs";
import { installProbe } from "../../../web/tests/support/probe.mjs";
import { onPath } from "../../../web/tests/support/programs.mjs";
import { inFirefox, inWebKit } from "../../../web/tests/trials/drivers.mjs";

async function holdLesson(contest, driver) {
  const find = (selector) => `document.querySelector(${JSON.stringify(selector)})`;
  const shows = (selector, words) =>
    eventually(async () => {
      const text = await driver.read(`${find(selector)}?.textContent ?? ""`);
      return words.test(text) || text;
    });
  const click = async (selector) => {
    const box = `${find(selector)}.getBoundingClientRect()`;
    await driver.read(`${find(selector)}.scrollIntoView({ block: "center" })`);
    await driver.click(...(await driver.read(`[Math.round(${box}.x + 9), Math.round(${box}.y + 9)]`)));
  };
  const type = async (name) => {
    await click(".wingbeat-give");
    for (const key of name) await driver.press(key);
    await click(".wingbeat-submit");
  };
  const fly = (run) => driver.read(`(${flyInPage})(${JSON.stringify(run)})`);

  await contest.start(["--seed", 4711]);
  await driver.goto(contest.url);
  await shows(".wingbeat-status", /Score a point/);
  // A new game runs by the probe's clock, so a busy machine changes no flight.
  await driver.read(`((${installProbe})(), game.replaceWith(game.cloneNode()))`);
  await eventually(
    () => driver.read("(probe.run(100), [game.state, game.seed, game.ghosts.length])"),
    ["ready", 4711, 0],
  );
  await eventually(() => driver.read("probe.requests.size"), 1);
  await driver.read("game.focus()");
  await fly(played(3));
  await shows(".wingbeat-status", /place 1/);
  await type("mary");
  await click(".wingbeat-next");
  await click(".wingbeat-choice");
  await type("bob");
  await fly(played(2));
  await eventually(contest.standings, ["mary 3", "bob 2"]);

  await driver.goto(contest.ownerLink);
  await shows("#listed", /mary.*bob/);
  await click('[aria-label="Remove: mary"]');
  await eventually(contest.standings, ["bob 2"]);
  await click("#end");
  await shows("#phase", /Ended/);

  await driver.goto(`${contest.url}screen`);
  await shows("#podium", /^bob 1 2 points$/);
  const pixels = `${find("canvas")}?.getContext("2d").getImageData(0, 0, 200, 400).data`;
  await eventually(() => driver.read(`new Set(${pixels}).size > 30`));
}

/** The kind of value that LibreOffice makes of each cell of a column, with special numbers detected. */
function kindsInColumn(folder, csv, column, locale) {
  writeFileSync(`${folder}/list.csv`, csv);
  const options = [
    `-env:UserInstallation=file://${folder}/office`,
    "--headless",
    `--infilter=CSV:44,34,76,1,,${locale},false,true`,
  ];
  execFileSync(onPath("soffice"), [...options, "--convert-to", "fods", "list.csv"], {
    cwd: folder,
    stdio: "ignore",
  });
  const rows = readFileSync(`${folder}/list.fods`, "utf8").split("<table:table-row").slice(2);
  return rows.map((row) => {
    const cells = row
      .match(/<table:table-cell[^>]*>/g)
      .flatMap((cell) => Array(Number(/columns-repeated="(\d+)"/.exec(cell)?.[1] ?? 1)).fill(cell));
    return cells[column].includes("table:formula")
      ? "formula"
      : /office:value-type="(\w+)"/.exec(cells[column])[1];
  });
}

const tests = withContests({
  "Firefox holds a lesson": (contest) => inFirefox((driver) => holdLesson(contest, driver)),
  "WebKit holds a lesson": (contest) => inWebKit((driver) => holdLesson(contest, driver)),

  async "LibreOffice opens every name in the CSV as text"(contest) {
    const names = [
      "Mar 5",
      "True",
      "=1+1",
      "007",
      "5 March",
      "5. März",
      "WAHR",
      "1/2",
      "5 pm",
      "12:30",
      "50%",
      "$5",
      "5 €",
      "1e5",
      "(5)",
      "Sam 2",
      'A, "B"',
      "李雷",
    ];
    await contest.start(["--seed", 4711]);
    for (const [n, name] of names.entries()) await contest.enter(name, played(3, n));
    const csv = contest.command("list", "--csv").stdout;
    const unguarded = [",,,,,Mar 5", ",,,,,True"].join("\n");
    const [english, german] = [1033, 1031];
    const text = names.map(() => "string");
    assert.deepEqual(kindsInColumn(contest.folder, csv + unguarded, 5, english), [
      ...text,
      "date",
      "boolean",
    ]);
    assert.deepEqual(kindsInColumn(contest.folder, csv, 5, german), text);
  },
});

for (const [title, body] of Object.entries(tests)) it(title, body);
