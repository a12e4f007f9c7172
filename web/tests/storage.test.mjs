import assert from "node:assert/strict";
import { box, element, eventually, inChromium } from "./support/browser.mjs";
import { autoplay } from "./support/programs.mjs";
import { script } from "./support/site.mjs";

const stored = (tab) => tab.read(() => ({ ...localStorage }));
const withSave = (text) => `<script>localStorage.wingbeat = ${JSON.stringify(text)}</script>`;
const fillStorage = `<script>
  let filler = "";
  for (let size = 1 << 23; size; size >>= 1) {
    try { localStorage.filler = filler + "x".repeat(size); filler = localStorage.filler } catch {}
  }</script>`;

async function reload(tab) {
  await tab.page.reload();
  await tab.ready();
}

/** As a phone does with a hidden page: the page is told nothing. */
async function drop(tab) {
  await tab.read(() => (Storage.prototype.setItem = () => undefined));
  await tab.page.close();
}

async function roundsShown(tab) {
  await tab.click("Records");
  return Number(/Rounds played (\d+)/.exec(await tab.text())[1]);
}

async function assertOnlySavingIsLost(tab) {
  await tab.fly(autoplay(4711, 1));
  assert.equal(await tab.read(() => game.best), 1);
  await tab.run(6000);
  await tab.press("Space");
  await tab.start();
  await tab.fall();
  assert.doesNotMatch(await tab.text(), /Cannot save/);
}

inChromium("records", {
  async "a visit without a round stores nothing"(visit) {
    assert.deepEqual(await stored(await visit.open()), {});
  },

  async "the best run and the settings survive a reload"(visit) {
    const run = autoplay(4711, 2);
    const tab = await visit.open();
    await tab.click("Settings");
    await tab.click("High contrast");
    await tab.click("Back");
    await tab.fly(run);
    await reload(tab);
    assert.equal(await tab.read(() => game.best), 2);
    assert.ok((await stored(tab)).wingbeat.includes(run.replay));
    await tab.click("Settings");
    assert.equal(await tab.button("High contrast").getAttribute("aria-pressed"), "true");
  },

  async "a round under way counts once, however it is left"(visit) {
    const endings = {
      reloaded: (tab) => tab.page.reload(),
      closed: (tab) => tab.page.close({ runBeforeUnload: true }),
      removed: async (tab) => (await tab.read(() => game.remove()), drop(tab)),
      "hidden and dropped": async (tab) => (await tab.setHidden(true), drop(tab)),
      "paused twice, then flown out": async (tab) => {
        await tab.read(() => (game.pause(), game.resume(), game.pause(), game.resume(), probe.run(3000)));
        await tab.fall();
      },
    };
    for (const [name, end] of Object.entries(endings)) {
      const player = visit.friend();
      const tab = await player.open();
      await tab.flyToScore(autoplay(4711, 1));
      await end(tab);
      const later = await player.open();
      await eventually(async () => [name, await later.read(() => game.best)], [name, 1]);
      assert.equal(await roundsShown(later), 1, name);
    }
  },

  async "a window that is closed with one tab paused and one flying loses neither round"(visit) {
    const tabs = [await visit.open(), await visit.open()];
    await tabs[0].flyToScore(autoplay(4711, 2));
    await tabs[0].read(() => game.pause());
    await tabs[1].flyToScore(autoplay(4711, 1));
    await Promise.all(tabs.map(({ page }) => page.close({ runBeforeUnload: true })));
    const later = await visit.open();
    await later.until(() => game.best, 2);
    assert.equal(await roundsShown(later), 2);
  },

  async "two tabs merge their records"(visit) {
    const runs = [autoplay(4711, 2), autoplay(4711, 1, "chimneys")];
    const first = await visit.open();
    const second = await visit.open(element('mode="chimneys"'));
    await first.fly(runs[0]);
    await second.until(() => localStorage.length, 1);
    await second.fly(runs[1]);
    await first.read(() => (game.restart(), (game.mode = "chimneys")));
    await first.until(() => game.best, 1);
    const { wingbeat } = await stored(first);
    for (const { replay } of runs) assert.ok(wingbeat.includes(replay));
    assert.equal(await roundsShown(first), 1);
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

  async "a damaged save stays where there is no room to set it aside"(visit) {
    const tab = await visit.open(withSave("wreck ".repeat(99)) + fillStorage + element());
    await assertOnlySavingIsLost(tab);
    assert.equal(await tab.read(() => localStorage.wingbeat), "wreck ".repeat(99));
  },

  async "a save from a newer version is left untouched"(visit) {
    const wingbeat = "wingbeat-save 99\nnovelty 1\n";
    const tab = await visit.open(withSave(wingbeat) + element());
    assert.match(await tab.text(), /newer version/);
    await assertOnlySavingIsLost(tab);
    assert.deepEqual(await stored(tab), { wingbeat });
  },

  async "full storage costs only the saving, with one notice"(visit) {
    const tab = await visit.open(fillStorage + element());
    await tab.start();
    await tab.fall();
    assert.match(await tab.text(), /Cannot save/);
    await tab.click("Same course");
    await assertOnlySavingIsLost(tab);
  },

  async "so does blocked storage"(visit) {
    const tab = await visit.open(element(), {
      headers: { "content-security-policy": "sandbox allow-scripts" },
    });
    assert.match(await tab.text(), /Cannot save/);
    await assertOnlySavingIsLost(tab);
  },
});
