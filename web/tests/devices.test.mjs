// What real phones, tablets and sleeping laptops do, acted out in Chromium.
import assert from "node:assert/strict";
import { box, element, eventually, inChromium, phone } from "./support/browser.mjs";

inChromium("a clock that cannot be trusted", {
  async "a press from the far future or past counts as the present"(visit) {
    const tab = await visit.open();
    await tab.read(() => {
      const falsify = (event) =>
        Object.defineProperty(event, "timeStamp", { value: event.timeStamp + window.clockError });
      addEventListener("keydown", falsify, { capture: true });
    });
    for (const error of [3_600_000, Date.now(), -3_600_000, NaN]) {
      await tab.read((wrong) => ((window.clockError = wrong), game.restart(), probe.run(1000)), error);
      await tab.start();
      await tab.run(204);
      await tab.press("Space");
      assert.deepEqual((await tab.fall()).flaps, [0, 25], String(error));
    }
  },

  async "so does a frame"(visit) {
    const tab = await visit.open();
    await tab.start();
    await tab.read(() => {
      for (const [request, frame] of [...probe.requests]) {
        probe.requests.delete(request);
        frame(performance.now() + 3_600_000);
      }
    });
    await tab.fall();
  },

  async "a step in timeOrigin, either way, changes nothing"(visit) {
    const tab = await visit.open();
    await tab.start();
    for (const step of [-3_600_000, 7_200_000]) {
      await tab.read((by) => {
        Object.defineProperty(performance, "timeOrigin", {
          value: performance.timeOrigin + by,
          configurable: true,
        });
        probe.run(102);
      }, step);
    }
    await tab.press("Space");
    assert.deepEqual((await tab.fall()).flaps, [0, 25]);
  },
});

inChromium("iOS", {
  // Safari zooms and magnifies unless the touch events are cancelled, which is all that Chromium can show.
  async "touches in a round and quick taps after it are kept from Safari, and a lone tap is not"(visit) {
    const tab = await visit.open(element(), phone);
    await tab.read(() => {
      for (const type of ["touchstart", "touchend"])
        addEventListener(type, (event) => event.defaultPrevented && window.cancelled.push(type));
    });
    const tap = async () => {
      await tab.read(() => (window.cancelled = []));
      await tab.page.touchscreen.tap(200, 100);
      return tab.read(() => window.cancelled);
    };
    assert.deepEqual(await tap(), []);
    await tab.run(600);
    assert.deepEqual(await tap(), ["touchstart"]);
    await tab.until(() => (probe.run(50), game.state), "over");
    await tap();
    await tab.run(200);
    assert.deepEqual(await tap(), ["touchend"]);
  },

  async "an iPad, which calls itself a Mac, is not offered full screen, and a Mac is"(visit) {
    const userAgent = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15";
    for (const fingers of [5, 0]) {
      const init = `Object.defineProperty(navigator, "maxTouchPoints", { value: ${fingers} })`;
      const tab = await visit.friend().open(element(), { device: { userAgent }, init });
      assert.equal(await tab.button("Full screen").count(), fingers ? 0 : 1);
    }
  },
});

const emulate = (tab, width, height) =>
  tab.cdp("Emulation.setDeviceMetricsOverride", {
    ...{ width, height, deviceScaleFactor: 1, mobile: true },
    screenOrientation:
      width > height ? { type: "landscapePrimary", angle: 90 } : { type: "portraitPrimary", angle: 0 },
  });

inChromium("a phone", {
  async "turning the phone pauses, also where the game keeps its size"(visit) {
    const tab = await visit.open(element(box(300, 300)), phone);
    await emulate(tab, 390, 700);
    await tab.page.screenshot();
    await tab.start();
    await emulate(tab, 700, 390);
    await tab.reach("paused");
  },

  async "an address bar that slides away does not, but resizing the window does"(visit) {
    const tab = await visit.open(element('style="position:fixed;inset:0"'), phone);
    const shownHeight = async () => (await tab.frame.locator("canvas").boundingBox()).height;
    await tab.start();
    await tab.page.setViewportSize({ width: 390, height: 756 });
    await eventually(async () => (await shownHeight()) >= 756);
    assert.equal(await tab.state(), "playing");
    await tab.page.setViewportSize({ width: 320, height: 500 });
    await tab.reach("paused");
  },
});
