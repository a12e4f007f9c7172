import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { verify } from "wingbeat";
import { fromRoot } from "../scripts/paths.mjs";
import { element, inChromium } from "./support/browser.mjs";
import { autoplay, native } from "./support/programs.mjs";

const replaySet = () =>
  readFileSync(fromRoot("tests/replay/runs.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

describe("verify() in Node", () => {
  it("is all that the module exports", async () => {
    assert.deepEqual(Object.keys(await import("wingbeat")), ["verify"]);
  });

  it("gives every run of the replay set its recorded result", async () => {
    const runs = replaySet();
    assert.ok(runs.length > 10);
    const verdicts = await Promise.all(runs.map(({ replay }) => verify(replay)));
    assert.deepEqual(
      verdicts,
      runs.map((run) => ({ valid: true, ...run })),
    );
  });

  it("answers as the native program does", async () => {
    const { replay } = autoplay(-Number.MAX_SAFE_INTEGER, 30, "chimneys");
    const link = `https://example.com/play?a=1#replay=${replay}`;
    for (const text of [replay, link, `Beat this! ${link}.`, replay.slice(0, -3), "wbrun", "hello"]) {
      assert.deepEqual(await verify(text), native(["verify", "-"], text)[0]);
    }
  });

  it("refuses whatever else a client may send, and carries on", async () => {
    const { replay } = autoplay(1, 1);
    for (const junk of [undefined, null, 7, { replay }, [replay], "", "\0\ud800"]) {
      assert.match((await verify(junk)).error, /not a replay/);
    }
    assert.match((await verify(replay + "€".repeat(20_000_000))).error, /too long/);
    assert.equal((await verify(replay)).valid, true);
  });
});

inChromium("one game everywhere", {
  async "real key presses fly the native program's run, and it accepts the code"(visit) {
    const expected = autoplay(4711, 5, "cranes");
    const run = await (await visit.open(element('mode="cranes"'))).fly(expected);
    assert.deepEqual(run, expected);
    assert.deepEqual(native(["verify", run.replay]), [{ valid: true, ...run }]);
  },

  async "so does a round on the browser's own clock"(visit) {
    const tab = await visit.load(`<script src="/wingbeat.js"></script>${element()}`, { probe: false });
    await tab.read(() => {
      window.game = document.querySelector("wingbeat-game");
      addEventListener("wingbeat-over", ({ detail }) => (window.run = detail));
    });
    await tab.reach("ready");
    await tab.focus();
    for (let flap = 0; flap < 3; flap++) await tab.press("Space");
    // On a busy machine, a stall pauses the round.
    await tab.until(() => (game.resume(), game.state), "over");
    const run = await tab.read(() => window.run);
    assert.deepEqual(native(["verify", run.replay]), [{ valid: true, ...run }]);
  },

  async "the replay set gives the same results in the browser"(visit) {
    const runs = replaySet();
    const tab = await visit.load("");
    const verdicts = await tab.read(
      async (codes) => {
        const module = await import("/wingbeat.mjs");
        return JSON.stringify(await Promise.all(codes.map(module.verify)));
      },
      runs.map(({ replay }) => replay),
    );
    assert.deepEqual(
      JSON.parse(verdicts),
      runs.map((run) => ({ valid: true, ...run })),
    );
  },
});
