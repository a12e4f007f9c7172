import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { verify } from "wingbeat";
import { fromRoot } from "../scripts/paths.mjs";
import { element, eventually, inChromium } from "./support/browser.mjs";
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

async function crash(tab) {
  await tab.start();
  return tab.fall();
}

const told = (tab, words) => eventually(async () => words.test(await tab.text()));

inChromium("one game everywhere", {
  async "real key presses fly the native program's run, and it accepts the code"(visit) {
    for (const mode of ["classic", "chimneys"]) {
      const expected = autoplay(4711, 5, mode);
      const tab = await visit.open(element(`mode="${mode}"`));
      const run = await tab.fly(expected);
      assert.deepEqual(run, expected);
      assert.deepEqual(native(["verify", run.replay]), [{ valid: true, ...run }]);
    }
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

inChromium("racing and sharing", {
  async "a ghost brings its own mode and seed, and never affects the run"(visit) {
    const [ghost, better] = [autoplay(99, 1, "chimneys"), autoplay(99, 2, "chimneys")];
    const tab = await visit.open(
      element(`mode="classic" ghost="https://example.com/#replay=${ghost.replay}"`),
    );
    assert.match(await tab.text(), /Score to beat 1/);
    assert.deepEqual(await tab.fly(better), better);
    assert.match(await tab.text(), /You beat the ghost/);
  },

  async "a bad ghost says why and leaves the game playable"(visit) {
    const { replay } = autoplay(99, 1);
    const tab = await visit.open(element(`ghost="${replay}"`));
    await tab.read((code) => (game.ghost = code), replay.slice(0, -2));
    assert.match(await tab.text(), /damaged or cut short/);
    assert.doesNotMatch(await tab.text(), /Score to beat/);
    assert.match(tab.warnings.join(), /ghost=.*damaged/);
    await crash(tab);
  },

  async "Share copies the code, and pasting it starts the race"(visit) {
    const tab = await visit.open(element(), {
      device: { permissions: ["clipboard-read", "clipboard-write"] },
    });
    const run = await tab.fly(autoplay(4711, 1));
    await tab.button("Share").click();
    await told(tab, /Copied/);
    assert.equal(await tab.read(() => navigator.clipboard.readText()), run.replay);
    await tab.press("Space");
    await tab.press("ControlOrMeta+v");
    await told(tab, /Score to beat 1/);
    assert.equal(await tab.read(() => game.seed), 4711);
  },

  async "Share hands a link to the share sheet, during the gesture"(visit) {
    const init = () =>
      (navigator.share = async (data) => (window.shared = [data, navigator.userActivation.isActive]));
    const tab = await visit.open(element('share-url=" /Play?a=1#old "'), { init });
    const { replay } = await crash(tab);
    await tab.button("Share").focus();
    await tab.press("Enter");
    await told(tab, /Shared/);
    const url = `${visit.site.origin}/Play?a=1#replay=${replay}`;
    assert.deepEqual(await tab.read(() => window.shared), [{ url }, true]);
  },

  async "a closed share sheet is the end of it"(visit) {
    const init = () => {
      navigator.share = () => Promise.reject(new DOMException("", "AbortError"));
      navigator.clipboard.writeText = async () => (window.copied = true);
    };
    const tab = await visit.open(element(), { init });
    await crash(tab);
    await tab.button("Share").click();
    assert.equal(await tab.read(() => window.copied), undefined);
    assert.doesNotMatch(await tab.text(), /Shared|Copied|Select/);
  },

  async "where the clipboard is refused, the text is shown selected"(visit) {
    const tab = await visit.open(element(), { headers: { "permissions-policy": "clipboard-write=()" } });
    const { replay } = await crash(tab);
    await tab.button("Share").click();
    const field = tab.frame.getByRole("textbox", { name: "Select this text and copy it." });
    const selected = (input) =>
      input.matches(":focus") && input.value.slice(input.selectionStart, input.selectionEnd);
    assert.equal(await field.evaluate(selected), replay);
    await tab.run(6000);
    await field.click();
    await tab.press("Escape");
    assert.deepEqual([await tab.state(), await tab.focused(), await field.count()], ["over", "Wingbeat", 1]);
    await tab.press("Space");
    assert.deepEqual([await tab.state(), await field.count()], ["ready", 0]);
  },
});
