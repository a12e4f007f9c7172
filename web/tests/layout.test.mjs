import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { box, element, eventually, inChromium } from "./support/browser.mjs";

const size = () => [game.offsetWidth, game.offsetHeight];
const picture = () => {
  const { width, height } = game.shadowRoot.querySelector("canvas");
  return [width, height];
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

  async "it follows the density, and repaints a paused round"(visit) {
    const tab = await visit.open(element(box(300, 600)));
    await tab.start();
    await tab.press("p");
    // As when zooming to 125%. Chromium tells a page of an emulated density only if its size changes too.
    const metrics = { width: 512, height: 480, deviceScaleFactor: 1.25, mobile: false };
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

/** Counts the device pixels that are not exactly the canvas's pixel, `scale` times as large. */
async function blurredPixels(tab, width, height, scale) {
  const decode = (base64) => PNG.sync.read(Buffer.from(base64, "base64"));
  const drawn = decode((await tab.pixels()).split(",")[1]);
  const shown = decode((await tab.cdp("Page.captureScreenshot")).data);
  assert.ok(new Set(drawn.data).size > 30, "the picture is not blank");
  const at = (image, x, y) => image.data.readUInt32LE(4 * (y * image.width + x));
  let count = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (at(shown, x, y) !== at(drawn, Math.floor(x / scale), Math.floor(y / scale))) count++;
    }
  }
  return count;
}

// An emulated density rounds boxes to CSS pixels, as no real screen does, so each gets its own browser.
for (const [width, height, density, scale] of [
  [390, 844, 3, 4],
  [844, 390, 3, 2],
  [412, 840, 2.625, 3],
  [1920, 1080, 1, 2],
]) {
  const flags = [`--force-device-scale-factor=${density}`, `--window-size=${width + 200},${height + 200}`];
  const crisp = async (visit) => {
    const body = `<div style="position:fixed;inset:0">${element(box(width, height))}</div>`;
    const tab = await visit.open(body, { device: { viewport: null } });
    assert.equal(await blurredPixels(tab, Math.floor(width * density), height * density, scale), 0);
  };
  inChromium(`${width}x${height} at density ${density}`, { "it is crisp": crisp }, flags);
}
