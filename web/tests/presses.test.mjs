import assert from "node:assert/strict";
import { box, element, eventually, inChromium, phone } from "./support/browser.mjs";
import { autoplay } from "./support/programs.mjs";

const fillsWindow = element('style="position:fixed;inset:0"');

async function tapAt(tab, point) {
  await tab.touch("touchStart", point);
  await tab.touch("touchEnd");
}

const emulate = (tab, width, height) =>
  tab.cdp("Emulation.setDeviceMetricsOverride", {
    ...{ width, height, deviceScaleFactor: 1, mobile: true },
    screenOrientation:
      width > height ? { type: "landscapePrimary", angle: 90 } : { type: "portraitPrimary", angle: 0 },
  });

inChromium("presses that nobody meant", {
  async "taps that go on through a crash press nothing, wherever they land"(visit) {
    const tab = await visit.open(element(), phone);
    await tapAt(tab, { x: 200, y: 250 });
    await tab.until(() => (probe.run(50), game.state), "over");
    const shown = await tab.frame.getByRole("button").allTextContents();
    for (const name of shown) {
      assert.equal(await tab.button(name).isDisabled(), true, name);
      await tapAt(tab, await tab.centreOf(name));
      await tab.run(166);
    }
    assert.deepEqual(
      [await tab.state(), await tab.frame.getByRole("button").allTextContents()],
      ["over", shown],
    );
    await tab.choose("Space");
    assert.equal(await tab.state(), "ready");
  },

  async "Pause works while another finger is down"(visit) {
    const tab = await visit.open(element(), phone);
    await tab.start();
    await tab.run(100);
    const thumb = { id: 1, x: 200, y: 300 };
    await tab.touch("touchStart", thumb);
    await tab.run(500);
    await tab.touch("touchStart", thumb, { id: 2, ...(await tab.centreOf("Pause")) });
    await tab.touch("touchEnd");
    await tab.reach("paused");
  },

  async "tapping Pause twice, and a flap just after, leave the round paused and audible"(visit) {
    const tab = await visit.open(element(), phone);
    await tab.start();
    await tab.run(550);
    const pause = await tab.centreOf("Pause");
    for (const point of [pause, pause, { x: 200, y: 250 }]) {
      await tapAt(tab, point);
      await tab.run(100);
    }
    assert.deepEqual(await tab.read(() => [game.state, game.muted]), ["paused", false]);
  },

  async "Enter presses a bar button that has the focus"(visit) {
    const tab = await visit.open();
    await tab.start();
    await tab.run(400);
    await tab.button("Pause").focus();
    await tab.press("Enter");
    assert.equal(await tab.state(), "paused");
    await tab.read(() => game.restart());
    assert.deepEqual((await tab.runs("abandon"))[0].flaps, [0]);
    await tab.button(/^Sound/).focus();
    await tab.choose("Enter");
    assert.deepEqual(await tab.read(() => [game.state, game.muted]), ["ready", true]);
  },

  async "a screen reader's click presses a button, whether or not it claims to be a mouse's"(visit) {
    const tab = await visit.open();
    for (const detail of [0, 1]) {
      await tab.run(1000);
      await tab.button(/^Sound/).dispatchEvent("click", { detail });
      assert.equal(await tab.read(() => game.muted), detail === 0);
    }
  },

  async "turning the phone pauses, also where the game keeps its size"(visit) {
    for (const body of [fillsWindow, element(box(300, 300))]) {
      const tab = await visit.open(body, phone);
      await emulate(tab, 390, 700);
      await tab.page.screenshot();
      await tab.start();
      await emulate(tab, 700, 390);
      await tab.reach("paused");
    }
  },

  async "an address bar that slides away does not, but resizing the window does"(visit) {
    const tab = await visit.open(fillsWindow, phone);
    const shownHeight = async () => (await tab.frame.locator("canvas").boundingBox()).height;
    await tab.start();
    await tab.page.setViewportSize({ width: 390, height: 756 });
    await eventually(async () => (await shownHeight()) >= 756);
    assert.equal(await tab.state(), "playing");
    await tab.page.setViewportSize({ width: 320, height: 500 });
    await tab.reach("paused");
  },
});

inChromium("what the page is told", {
  async "a round left by Restart is sent once as abandoned, with its true run"(visit) {
    const run = autoplay(4711, 1);
    const tab = await visit.open();
    await tab.flyToScore(run);
    await tab.page.mouse.click(...Object.values(await tab.centreOf("Restart")));
    await tab.run(4000);
    assert.deepEqual([await tab.runs("abandon"), await tab.runs("over")], [[run], []]);
  },

  async "mode is that of the round under way"(visit) {
    const tab = await visit.open();
    await tab.start();
    assert.equal(await tab.read(() => ((game.mode = "chimneys"), game.mode)), "classic");
    assert.equal((await tab.fall()).mode, "classic");
    await tab.choose("Space");
    assert.equal(await tab.read(() => game.mode), "chimneys");
  },
});
