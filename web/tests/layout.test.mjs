import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { box, element, eventually, inChromium } from "./support/browser.mjs";

const size = () => [game.offsetWidth, game.offsetHeight];

/** Waits until the picture covers a box of this size, with less than one of its pixels to spare. */
const covers = (tab, width, height) =>
  eventually(async () => {
    const shown = await tab.frame.locator("canvas").boundingBox();
    return [shown.width - width, shown.height - height].every((spare) => spare > -0.1 && spare < 3);
  });

/** The mean column of the screen's pixels that have the bird's bright orange, between the logo and the roofs. */
async function breastColumn(tab) {
  const { data, width } = await tab.screenshot();
  const columns = [];
  for (let at = 195 * width; at < 290 * width; at++) {
    const [r, g, b] = data.subarray(4 * at);
    if (r > 200 && g > 90 && g < 170 && b < 80) columns.push(at % width);
  }
  return columns.reduce((sum, column) => sum + column) / columns.length;
}

inChromium("size", {
  async "with no CSS it is as wide as its column and 512 px high"(visit) {
    const tab = await visit.open(`<div style="width:330px">${element()}</div>`);
    assert.deepEqual(await tab.read(size), [330, 512]);
    await covers(tab, 330, 512);
    await tab.read(() => (game.parentNode.style = "float:left"));
    assert.deepEqual(await tab.read(size), [288, 512]);
  },

  async "it is no higher than a low window"(visit) {
    const device = { viewport: { width: 667, height: 331 }, deviceScaleFactor: 1.5 };
    assert.equal((await (await visit.open(element(), { device })).read(size))[1], 331);
  },

  async "it fills the box that it is given, and follows it"(visit) {
    const tab = await visit.open(`<div ${box(400, 560)}>${element()}</div>`);
    await covers(tab, 400, 560);
    await tab.read(() => (game.parentNode.style = "display:flex;width:560px;height:460px"));
    await covers(tab, 560, 460);
    await tab.read(() => (game.style = "height:auto;aspect-ratio:1;align-self:start"));
    await covers(tab, 560, 560);
  },

  async "it stays within a card in a grid or flex row, and fills it once it is alone there"(visit) {
    const card = `<aside style="padding:12px"><h2>Take a break</h2>${element()}<p>Words below</p></aside>`;
    for (const display of ["display:grid;grid-template-columns:1fr 320px", "display:flex"]) {
      const tab = await visit.open(`<script>onerror = (message) => console.warn(message)</script>
        <div style="${display}"><article>Words</article>${card}</div><footer>What follows</footer>`);
      const edges = () => {
        const [words, aside] = ["p", "aside"].map((tag) =>
          document.querySelector(tag).getBoundingClientRect(),
        );
        return [game.offsetHeight, words.bottom < aside.bottom];
      };
      assert.deepEqual(await tab.read(edges), [512, true]);
      await tab.read(() => {
        for (const each of document.querySelectorAll("h2, p")) each.hidden = true;
        game.parentNode.style.height = "700px";
      });
      await tab.until(() => game.offsetHeight, 700);
      await tab.read(() => {
        for (const each of document.querySelectorAll("h2, p")) each.hidden = false;
        game.parentNode.style.height = "";
      });
      await tab.until(edges, [512, true]);
      assert.deepEqual(tab.warnings, []);
    }
  },

  async "in a card of fixed height it takes the room that the card's words leave"(visit) {
    const tab = await visit.open(`<div style="display:grid;grid-template-rows:400px">
      <aside><h2 style="margin:0;height:60px">Take a break</h2>${element()}</aside></div>`);
    await tab.until(() => game.offsetHeight, 340);
    await tab.read(() => (game.parentNode.parentNode.style.gridTemplateRows = "300px"));
    await tab.until(() => game.offsetHeight, 240);
  },

  async "in a dialog it gets its height back when a phone is turned back"(visit) {
    const tab = await visit.open(
      `<dialog style="width:300px"><h2>Break</h2>${element()}</dialog>
      <script>document.querySelector("dialog").showModal()</script>`,
      { device: { viewport: { width: 390, height: 720 } } },
    );
    await tab.page.setViewportSize({ width: 720, height: 340 });
    await tab.until(() => game.offsetHeight < 300);
    await tab.page.setViewportSize({ width: 390, height: 720 });
    await tab.until(() => game.offsetHeight, 512);
  },

  async "a label beside it may change as a round starts, and the bird stays where it is"(visit) {
    for (const direction of ["row", "row-reverse"]) {
      const tab = await visit.open(`<div style="display:flex;flex-direction:${direction}">
        <output style="white-space:nowrap">Game over: 3 points, well done</output>${element()}</div>
        <script>addEventListener("wingbeat-start", () => (document.querySelector("output").value = "Score: 0"))</script>`);
      await tab.read(() => game.focus());
      const [before, [width]] = [await breastColumn(tab), await tab.read(size)];
      await tab.start();
      await tab.page.screenshot();
      await tab.run(0);
      assert.ok((await tab.read(size))[0] > width + 67);
      assert.equal(await tab.state(), "playing");
      assert.ok(Math.abs((await breastColumn(tab)) - before) <= 4, direction);
    }
  },

  async "it follows the density, and repaints a paused round"(visit) {
    const tab = await visit.open(element(box(300, 512)));
    await tab.start();
    await tab.press("p");
    // As when zooming to 200%. Chromium tells a page of an emulated density only if its size changes too.
    const metrics = { width: 320, height: 300, deviceScaleFactor: 1.25, mobile: false };
    const before = await tab.pixels();
    await tab.cdp("Emulation.setDeviceMetricsOverride", metrics);
    await eventually(async () => (await tab.pixels()) !== before);
    assert.ok(new Set(decode(await tab.pixels()).data).size > 30);
  },

  async "it plays at 1x1 and at 8K, and comes back from no size at all"(visit) {
    const tab = await visit.open(element(box(1, 1)));
    await tab.read(() => game.flap());
    await tab.fall();
    await tab.read(() => ((game.style = "width:7680px;height:4320px"), game.restart()));
    await eventually(async () => (await tab.frame.locator("canvas").boundingBox()).width >= 7680);
    await tab.read(() => (game.flap(), probe.run(400)));
    assert.equal(await tab.state(), "playing");
    await tab.read(() => (game.hidden = true));
    await tab.until(() => probe.requests.size, 0);
    await tab.read(() => Object.assign(game, { hidden: false, style: "width:288px" }));
    await covers(tab, 288, 512);
    await tab.click("Restart");
    assert.equal(await tab.state(), "ready");
  },
});

const decode = (url) => PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));
const red = (image, x, y) => image.data[4 * (y * image.width + x)];

/** Paints a board of black and white pixels in place of the game's, and returns the size of one on screen. */
function paintChequers() {
  const { prototype } = CanvasRenderingContext2D;
  const { putImageData } = prototype;
  let columns;
  prototype.putImageData = function ({ width, height }) {
    const board = new ImageData((columns = width), height);
    new Uint32Array(board.data.buffer).forEach((_, at, all) => {
      all[at] = ((at % width) + Math.floor(at / width)) % 2 ? 0xffffffff : 0xff000000;
    });
    putImageData.call(this, board, 0, 0);
  };
  probe.run(0);
  return (game.shadowRoot.querySelector("canvas").getBoundingClientRect().width * devicePixelRatio) / columns;
}

/** How much white each of the white pixels along a line adds up to, and the most greys in a row. */
function measure(line) {
  const widths = [];
  let [greys, mostGreys] = [0, 0];
  line.forEach((value, at) => {
    const darkest = value <= line[at - 1] && value < line[at + 1];
    if (widths.length) widths[widths.length - 1] += (darkest ? value / 2 : value) / 255;
    if (darkest) widths.push(value / 2 / 255);
    greys = value % 255 ? greys + 1 : 0;
    mostGreys = Math.max(mostGreys, greys);
  });
  return { widths: widths.slice(0, -1), mostGreys };
}

// An emulated density rounds boxes to CSS pixels, as no real screen does, so each gets its own browser.
for (const [width, height, density, isWhole] of [
  [390, 720, 3, true],
  [1280, 800, 1, false],
  [412, 840, 2.625, false],
]) {
  const flags = [`--force-device-scale-factor=${density}`, `--window-size=${width + 200},${height + 200}`];
  const even = async (visit) => {
    const body = `<div style="position:fixed;inset:0">${element(box(width, height))}</div>`;
    const tab = await visit.open(body, { device: { viewport: null } });
    const scale = await tab.read(paintChequers);
    const shown = await tab.screenshot();
    const across = Array.from({ length: Math.floor(width * density) }, (_, x) => red(shown, x, 0));
    const down = Array.from({ length: height * density }, (_, y) => red(shown, 0, y));
    for (const line of [across, down]) {
      const { widths, mostGreys } = measure(line);
      // The white pixel at each end of the line is not measured.
      const expected = line.length / scale / 2 - 2;
      assert.ok(Math.abs(widths.length - expected) <= 1.5, `${widths.length} of ${expected} are shown`);
      // Hard edges alone would make them differ by a whole pixel of the screen.
      const spread = Math.max(...widths) - Math.min(...widths);
      assert.ok(spread <= (isWhole ? 0 : 0.6), `widths differ by ${spread}`);
      if (isWhole || scale > 2) assert.equal(mostGreys, isWhole ? 0 : 1);
    }
  };
  inChromium(
    `${width}x${height} at density ${density}`,
    { "its pixels are even and sharp": even },
    { flags },
  );
}
