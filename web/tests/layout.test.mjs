import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { box, element, eventually, inChromium } from "./support/browser.mjs";

const size = () => [game.offsetWidth, game.offsetHeight];
const picture = () => {
  const { width, height } = game.shadowRoot.querySelector("canvas");
  return [width, height];
};

/** Every pixel on the screen is exactly the canvas's pixel, `scale` times as large. */
async function assertCrisp(tab, scale) {
  const drawn = PNG.sync.read(Buffer.from((await tab.pixels()).split(",")[1], "base64"));
  const shown = PNG.sync.read(await tab.page.screenshot());
  let wrong = 0;
  // The last row and column may lie partly outside the window.
  for (let y = 0; y < shown.height - 1; y++) {
    for (let x = 0; x < shown.width - 1; x++) {
      const source = Math.floor(y / scale) * drawn.width + Math.floor(x / scale);
      if (shown.data.readUInt32LE(4 * (y * shown.width + x)) !== drawn.data.readUInt32LE(4 * source)) wrong++;
    }
  }
  assert.equal(wrong, 0);
  assert.ok(new Set(drawn.data).size > 30, "the picture is not blank");
}

const crispAt = (width, height, deviceScaleFactor, scale) => async (visit) => {
  const device = { viewport: { width, height }, deviceScaleFactor };
  const tab = await visit.open(element('style="position:fixed;inset:0"'), { device });
  await assertCrisp(tab, scale);
};

inChromium("size", {
  async "with no CSS it is as wide as its column and 512 px high"(visit) {
    const tab = await visit.open(`<div style="width:330px">${element()}</div>`);
    assert.deepEqual(
      [await tab.read(size), await tab.read(picture)],
      [
        [330, 512],
        [330, 512],
      ],
    );
    await tab.read(() => (game.parentNode.style = "float:left"));
    assert.deepEqual(await tab.read(size), [288, 512]);
  },

  async "it fills the box that it is given, and follows it"(visit) {
    const tab = await visit.open(`<div ${box(400, 560)}>${element()}</div>`);
    assert.deepEqual(await tab.read(picture), [400, 560]);
    await tab.read(() => (game.parentNode.style = "display:flex;width:560px;height:460px"));
    await tab.until(picture, [560, 460]);
    await tab.read(() => (game.style = "height:auto;aspect-ratio:1;align-self:start"));
    await tab.until(picture, [560, 560]);
  },

  "it is crisp on an upright phone": crispAt(390, 844, 3, 4),
  "it is crisp on a phone on its side": crispAt(844, 390, 3, 2),
  "it is crisp at a fractional density": crispAt(800, 720, 1.5, 2),
  "it is crisp in a large window": crispAt(1920, 1080, 1, 2),

  async "it follows the density, and repaints a paused round"(visit) {
    const tab = await visit.open(element(box(300, 600)));
    await tab.start();
    await tab.press("p");
    const metrics = { width: 640, height: 600, deviceScaleFactor: 1.25, mobile: false };
    await tab.cdp("Emulation.setDeviceMetricsOverride", metrics);
    await tab.until(picture, [375, 750]);
    const colours = () =>
      new Set(game.shadowRoot.querySelector("canvas").getContext("2d").getImageData(0, 0, 375, 750).data)
        .size;
    assert.ok((await tab.read(colours)) > 30);
  },

  async "it plays at 1x1 and at 8K, and comes back from no size at all"(visit) {
    const tab = await visit.open(element(box(1, 1)));
    await tab.start();
    await tab.read(() => (game.style = "width:7680px;height:4320px"));
    await eventually(async () => (await tab.read(picture))[0] > 900);
    await tab.fall();
    await tab.read(() => (game.hidden = true));
    await tab.until(() => probe.requests.size, 0);
    await tab.read(() => Object.assign(game, { hidden: false, style: "width:288px" }));
    await tab.until(picture, [288, 512]);
    await tab.button("Next course").click();
    assert.equal(await tab.state(), "ready");
  },
});
