import assert from "node:assert/strict";
import { box, element, inChromium } from "./support/browser.mjs";
import { autoplay } from "./support/programs.mjs";
import { script } from "./support/site.mjs";

const stored = (tab) => tab.read(() => ({ ...localStorage }));
const withSave = (text, key = "wingbeat") =>
  `<script>localStorage["${key}"] = ${JSON.stringify(text)}</script>`;
const oneRound = "wingbeat-save 4\ndevice 5\nrounds 1 0 0 0 0 100 classic 1 5\nend\n";
const fillStorage = `<script>
  for (let size = 1 << 22; size; size >>= 1) {
    try { localStorage[size] = "x".repeat(size) } catch {}
  }</script>`;

async function roundsShown(tab) {
  await tab.click("Records");
  return Number(/Rounds played (\d+)/.exec(await tab.text())[1]);
}

inChromium("records", {
  async "a visit stores nothing until there is a round, which survives a reload"(visit) {
    const run = autoplay(4711, 2);
    const tab = await visit.open();
    assert.deepEqual(await stored(await tab.reload()), {});
    await tab.fly(run);
    assert.equal(await (await tab.reload()).read(() => game.best), 2);
    assert.ok((await stored(tab)).wingbeat.includes(run.replay));
  },

  async "a round counts once if its page is hidden and comes back, or is dropped without a word"(visit) {
    const tab = await visit.open();
    await tab.start();
    await tab.setHidden(true);
    await tab.setHidden(false);
    await tab.read(() => (game.restart(), probe.run(1000)));
    await tab.flyToScore(autoplay(4712, 1));
    await tab.setHidden(true);
    await tab.read(() => (Storage.prototype.setItem = () => undefined));
    await tab.reload();
    assert.deepEqual([await tab.read(() => game.best), await roundsShown(tab)], [1, 2]);
  },

  async "a window that is closed with two tabs flying loses neither round"(visit) {
    const tabs = [await visit.open(withSave(oneRound) + element()), await visit.open()];
    for (const [index, tab] of tabs.entries()) {
      await tab.flyToScore(autoplay(4711, 2 - index));
      // Whether a closing tab still sees the other's write is luck. These two never do.
      await tab.read(() => {
        const before = localStorage.wingbeat;
        Storage.prototype.getItem = (key) => (key === "wingbeat" ? before : null);
      });
    }
    await Promise.all(
      tabs.map(({ page }) => (page.close({ runBeforeUnload: true }), page.waitForEvent("close"))),
    );
    const later = await visit.open();
    await later.click("Records");
    await later.shows(/1\. 2\n2\. 1\n3\. -[^]*Rounds played 3\b/);
    await later.reload();
    assert.equal(await roundsShown(later), 3);
    assert.deepEqual(Object.keys(await stored(later)), ["wingbeat"]);
  },

  async "a round that a closing tab of version 1.2 has left is counted"(visit) {
    const note =
      "wingbeat-save 3\nunfinished 5093112847 29969400 -480 1 wbrunh1110ywm200kg113hyf0vqmqrs -\nend\n";
    const tab = await visit.open(withSave(oneRound) + withSave(note, "wingbeat-unfinished-x") + element());
    assert.equal(await roundsShown(tab), 2);
  },

  async "a tab puts back a best that another overwrote at the same moment"(visit) {
    const run = autoplay(4711, 1);
    const tab = await visit.open();
    const other = await visit.load("");
    await tab.fly(run);
    await other.until(() => localStorage.length, 1);
    await other.read(
      () => (localStorage.wingbeat = localStorage.wingbeat.replace(/^(best|score) .*\n/gm, "")),
    );
    await other.until(() => /^best /m.test(localStorage.wingbeat));
  },

  async "a page that comes back from the browser's cache takes in the records that it missed"(visit) {
    const tab = await visit.open(withSave(oneRound) + element());
    const best = await tab.read(() => {
      localStorage.wingbeat = localStorage.wingbeat.replace("end", "score 7 2000 5 100 classic 1 0\nend");
      dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
      return game.best;
    });
    assert.equal(best, 7);
  },

  async "a save that the player removes does not come straight back"(visit) {
    const tab = await visit.open(withSave(oneRound) + element());
    await tab.read(() => addEventListener("storage", () => (window.keysAfter = localStorage.length)));
    await (await visit.load("")).read(() => localStorage.removeItem("wingbeat"));
    await tab.until(() => window.keysAfter, 0);
  },

  async "two games on a page share their records"(visit) {
    const tab = await visit.load(script + element(box(288, 280)).repeat(2));
    await tab.ready(2);
    await tab.fly(autoplay(4711, 1));
    assert.equal(await tab.read(() => game.nextElementSibling.best), 1);
  },

  async "each damaged save is set aside, and the player is told"(visit) {
    for (const damaged of ["first \u0000 wreck", "second wreck"]) {
      const tab = await visit.open(withSave(damaged) + element());
      assert.match(await tab.text(), /damaged and has been set aside/);
      await tab.page.close();
    }
    const { wingbeat, ...aside } = await stored(await visit.open());
    assert.match(wingbeat, /^wingbeat-save \d/);
    assert.deepEqual(aside, {
      "wingbeat-damaged-1": "first \u0000 wreck",
      "wingbeat-damaged-2": "second wreck",
    });
  },

  async "a damaged save stays where there is no room to set it aside, and the game plays on"(visit) {
    const tab = await visit.open(withSave("wreck ".repeat(99)) + fillStorage + element());
    assert.match(await tab.text(), /Cannot save/);
    await tab.fly(autoplay(4711, 1));
    assert.deepEqual(await tab.read(() => [game.best, localStorage.wingbeat]), [1, "wreck ".repeat(99)]);
  },

  async "blocked storage costs only the saving"(visit) {
    const headers = { "content-security-policy": "sandbox allow-scripts" };
    const tab = await visit.open(element(), { headers });
    assert.match(await tab.text(), /Cannot save/);
    await tab.fly(autoplay(4711, 1));
    assert.equal(await tab.read(() => game.best), 1);
  },
});
