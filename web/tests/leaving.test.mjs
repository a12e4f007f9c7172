import assert from "node:assert/strict";
import { element, eventually, inChromium } from "./support/browser.mjs";
import { autoplay } from "./support/programs.mjs";

/** Notes who hears of a round's end, in storage that outlasts the page. */
const listeners = `<script>
  const note = (who) => ({ type, target, detail }) =>
    (sessionStorage.heard = (sessionStorage.heard ?? "") + [who, type, target.localName, detail.score] + ";");
  for (const type of ["wingbeat-abandon", "wingbeat-over"]) {
    for (const node of [document, ...document.querySelectorAll("main, section, wingbeat-game")])
      node.addEventListener(type, note(node.localName ?? "document"));
  }</script>`;
const nested = `<main><section>${element()}</section></main>${listeners}`;
const heard = (tab) => tab.read(() => sessionStorage.heard ?? "");
const byAll = (type) =>
  ["wingbeat-game", "section", "main", "document"]
    .map((name) => `${name},wingbeat-${type},wingbeat-game,1;`)
    .join("");

async function assertCountedOnce(tab) {
  await tab.click("Records");
  assert.match(await tab.text(), /1\. 1\n2\. -[^]*Rounds played 1\b/);
}

inChromium("a round that is left in mid-air", {
  async "removing what holds the game tells each listener once"(visit) {
    const removals = [
      () => document.querySelector("section").remove(),
      () => (game.pause(), (document.body.innerHTML = "")),
    ];
    for (const remove of removals) {
      const tab = await visit.friend().open(nested);
      const run = autoplay(4711, 1);
      await tab.flyToScore(run);
      await tab.read(remove);
      assert.equal(await heard(tab), byAll("abandon"));
      assert.deepEqual(await tab.runs("abandon"), [run]);
      await assertCountedOnce(await tab.reload());
    }
  },

  async "removing it between the crash and Game Over sends the result instead"(visit) {
    const tab = await visit.open(nested);
    await tab.flyToScore(autoplay(4711, 1));
    await tab.until(() => (probe.run(50), localStorage.length), 1);
    assert.equal(await tab.state(), "playing");
    await tab.read(() => game.remove());
    assert.equal(await heard(tab), byAll("over"));
  },

  async "moving it, in one step or two, only pauses"(visit) {
    const tab = await visit.open(nested);
    await tab.start();
    await tab.read(() => document.body.append(game));
    await tab.read((moved = game) => (moved.remove(), document.querySelector("main").append(moved)));
    assert.deepEqual([await tab.state(), await heard(tab)], ["paused", ""]);
  },

  async "leaving the page tells each listener once"(visit) {
    const tab = await visit.open(nested);
    await tab.flyToScore(autoplay(4711, 1));
    await tab.reload();
    await eventually(() => heard(tab), byAll("abandon"));
    await assertCountedOnce(tab);
  },

  async "a page that comes back from the browser's cache cannot fly that round on"(visit) {
    const tab = await visit.open(nested);
    await tab.flyToScore(autoplay(4711, 1));
    // Playwright turns the back-forward cache off, so these events stand in for it.
    for (const type of ["pagehide", "pageshow", "pagehide", "pageshow"])
      await tab.read((name) => dispatchEvent(new PageTransitionEvent(name, { persisted: true })), type);
    assert.deepEqual([await tab.state(), await heard(tab)], ["ready", byAll("abandon")]);
    await assertCountedOnce(await tab.reload());
  },
});
