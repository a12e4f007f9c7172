// The game in the layouts, dialogs, frames and colours of other people's pages.
import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { dist } from "../scripts/paths.mjs";
import { box, element, eventually, inChromium, phone, tall } from "./support/browser.mjs";
import { example } from "./support/examples.mjs";

const article = (height) => `<article style="height:${height}px">Words</article>`;
const openDialog = `<script>document.querySelector("dialog").showModal()</script>`;

/** Waits until the picture leaves no black bar above or below it, and returns the element's height. */
async function heightWithoutBars(tab) {
  await tab.until(() => game.shadowRoot.querySelector("canvas").offsetHeight >= game.offsetHeight);
  return tab.read(() => game.offsetHeight);
}

inChromium("beside an article", {
  async "it keeps its usual height in a sidebar that the article stretches"(visit) {
    const sidebars = [
      `<aside style="width:300px">${element()}</aside>`,
      `<aside style="width:300px"><h2>Take a break</h2>${element()}</aside>`,
      `<aside style="width:300px;display:flex">${element()}</aside>`,
      `<aside style="width:300px"><div style="height:100%">${element()}</div></aside>`,
      element('style="width:300px"'),
    ];
    const tab = await visit.open();
    for (const display of ["display:flex", "display:grid;grid-template-columns:1fr auto"]) {
      for (const sidebar of sidebars) {
        const markup = `<main style="${display}">${article(2737)}${sidebar}</main>`;
        await tab.read((body) => (document.body.innerHTML = body), markup);
        await tab.ready();
        assert.equal(await heightWithoutBars(tab), 512, markup);
      }
    }
  },

  async "also where the article comes later, or is lower than the window"(visit) {
    const tab = await visit.open(
      `<main style="display:flex">${article(0)}<aside style="width:260px">${element()}</aside></main>`,
      { device: { viewport: { width: 640, height: 1200 } } },
    );
    for (const height of [3000, 1100]) {
      await tab.read((px) => (document.querySelector("article").style.height = `${px}px`), height);
      await tab.page.screenshot();
      assert.equal(await heightWithoutBars(tab), 512);
    }
  },

  async "it still fills the rest of a window, and a tall box that was made for it"(visit) {
    const tab = await visit.open(`<div style="display:grid;grid-template-rows:20px 1fr;min-height:100vh">
      <header></header><main>${element()}</main></div>`);
    assert.equal(await tab.read(() => game.offsetHeight), 580);
    await tab.read(() => (game.parentNode.style.height = "900px"));
    await tab.until(() => game.offsetHeight, 900);
  },
});

inChromium("in a dialog", {
  async "it fits, whatever else the dialog holds"(visit) {
    const [heading, close] = ["<h2>Take a break</h2>", "<button autofocus>Close</button>"];
    const dialogs = [
      `<dialog ${box(360, 480)}>${heading}${element()}${close}</dialog>`,
      `<dialog ${box(360, 480)}><form method="dialog">${heading}${element()}${close}</form></dialog>`,
      `<dialog ${box(360, 400)}><div>${element()}</div></dialog>`,
      `<dialog style="width:360px">${heading}${element()}${close}</dialog>`,
    ];
    const tab = await visit.open();
    for (const markup of dialogs) {
      await tab.read((body) => (document.body.innerHTML = body), markup);
      await tab.reach("ready");
      await tab.read(() => document.querySelector("dialog").showModal());
      const fit = () => {
        const { scrollHeight, clientHeight } = document.querySelector("dialog");
        return { overflow: scrollHeight - clientHeight, isLarge: game.offsetHeight > 350 };
      };
      await eventually(async () => [markup, await tab.read(fit)], [markup, { overflow: 0, isLarge: true }]);
    }
  },

  async "in a round the first Esc pauses and the second closes, however soon"(visit) {
    const tab = await visit.open(`<dialog>${element()}</dialog>${openDialog}`);
    const seen = () => [game.state, document.querySelector("dialog").open];
    await tab.start();
    await tab.press("Escape");
    assert.deepEqual(await tab.read(seen), ["paused", true]);
    await tab.press("Escape");
    await tab.until(seen, ["paused", false]);
  },

  async "so it does in a dialog of the page's own making, and at once on Game Over"(visit) {
    const tab = await visit.open(`<div role="dialog" onkeydown="window.key = event.key">${element()}</div>`);
    await tab.start();
    await tab.until(() => (probe.run(50), game.state), "over");
    await tab.press("Escape");
    assert.equal(await tab.read(() => window.key), "Escape");
  },
});

/** Swipes upwards so quickly that the page flies on. The events' own times set the speed. */
async function fling(tab) {
  const start = Date.now() / 1000;
  const send = (type, step, ...touchPoints) =>
    tab.cdp("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + step / 100 });
  await send("touchStart", 0, { x: 200, y: 450 });
  for (let step = 1; step <= 6; step++) await send("touchMove", step, { x: 200, y: 450 - 50 * step });
  await send("touchEnd", 6.5);
}

async function inDocsIframe(visit, around = (iframe) => iframe + tall) {
  visit.site.copy(dist, "/wingbeat/");
  const outer = await visit.load(around(example("An iframe")), phone);
  const tab = await outer.inFrame().pastLogo();
  await tab.page.screenshot();
  return { outer, tab };
}

/** Keeps the game under the finger, however far the page flies. */
const sticky = (game) => `<div style="height:90000px"><div style="position:sticky;top:0">${game}</div></div>`;

async function assertFlingIsOnlyStopped(tab) {
  const { page } = tab;
  const scrolled = () => page.evaluate(() => scrollY);
  // On a busy machine a fling may be over before the finger lands. Then it is tried again.
  await eventually(async () => {
    await tab.read(() => (game.restart(), probe.run(1000)));
    await page.screenshot();
    const start = await scrolled();
    await fling(tab);
    await eventually(async () => (await scrolled()) > start + 320);
    await page.touchscreen.tap(200, 250);
    return tab.state();
  }, "ready");
  await page.screenshot();
  await page.touchscreen.tap(200, 250);
  await tab.reach("playing");
}

inChromium("in a page that scrolls", {
  async "a swipe or the wheel over the docs' iframe scrolls the page around it"(visit) {
    const { outer, tab } = await inDocsIframe(visit);
    await tab.page.mouse.move(200, 300);
    await tab.page.mouse.wheel(0, 40);
    await outer.until(() => scrollY, 40);
    await fling(tab);
    await outer.until(() => scrollY > 200);
    assert.equal(await tab.state(), "ready");
  },

  async "a touch that stops a fling starts no round, and the next one does"(visit) {
    await assertFlingIsOnlyStopped(await visit.open(sticky(element()), phone));
  },

  async "so it is in the docs' iframe"(visit) {
    await assertFlingIsOnlyStopped((await inDocsIframe(visit, sticky)).tab);
  },
});

inChromium("presses", {
  async "land on the button that is seen, under any transform"(visit) {
    const tab = await visit.open(
      `<div style="margin:100px 170px;width:300px">${element(box(300, 400))}</div>`,
    );
    const transforms = ["rotate:90deg", "rotate:200deg", "scale:-1 1", "zoom:0.7"];
    transforms.push("transform:perspective(400px) rotateY(45deg) rotateX(20deg)");
    for (const transform of transforms) {
      await tab.read((style) => (game.parentNode.style.cssText += style), transform);
      await tab.page.screenshot();
      await tab.click("Settings");
      assert.equal(await tab.state(), "menu", transform);
      await tab.click("Back");
      assert.equal(await tab.state(), "ready", transform);
      await tab.read((name) => game.parentNode.style.removeProperty(name), transform.split(":")[0]);
    }
  },

  async "a script's click() is a tap, and on a button presses it"(visit) {
    const tab = await visit.open();
    await tab.button(/^Sound/).evaluate((button) => button.click());
    assert.deepEqual(await tab.read(() => [game.state, game.muted]), ["ready", true]);
    await tab.read(() => (game.click(), probe.run(204)));
    await tab.frame.getByRole("application").evaluate((surface) => surface.click());
    assert.deepEqual((await tab.fall()).flaps, [0, 25]);
  },
});

/** The share of the picture's pixels in which one channel is far above the other two. */
async function shareOf(tab, channel) {
  await tab.run(0);
  const { data } = PNG.sync.read(Buffer.from((await tab.pixels()).split(",")[1], "base64"));
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    if ([1, 2].every((step) => data[at + channel] > data[at + ((channel + step) % 3)] + 50)) count++;
  }
  return (4 * count) / data.length;
}
const [red, green] = [0, 1];

inChromium("a site's colours", {
  async "they are inherited, come in any notation, and follow the page, also while paused"(visit) {
    const tab = await visit.open(`<style>
      body { --wingbeat-sky: oklch(65% 0.25 27) }
      .spring { --wingbeat-sky: color-mix(in srgb, lime 80%, gray) }</style>${element()}`);
    assert.ok((await shareOf(tab, red)) > 0.15);
    await tab.start();
    await tab.press("p");
    await tab.read(() => (document.body.className = "spring"));
    await eventually(async () => (await shareOf(tab, green)) > 0.1);
  },

  async "each one of the docs' example changes the picture, and what is no colour gives the game's own"(
    visit,
  ) {
    const tab = await visit.open(
      `<style>body { --card-background: navy }</style><style></style>${element()}`,
    );
    await tab.read(() => {
      for (let flap = 0; flap < 3; flap++) (game.flap(), probe.run(550));
      game.pause();
      probe.run(1000);
    });
    const plain = await tab.pixels();
    const showsPlain = async (style, expected) => {
      await tab.read(
        (css) => (document.querySelector("style + style").textContent = `wingbeat-game { ${css} }`),
        style,
      );
      await eventually(async () => [style, (await tab.pixels()) === plain], [style, expected]);
    };
    const colours = example("Plain HTML", 1).match(/--wingbeat-.*;/g);
    assert.equal(colours.length, 4);
    for (const colour of colours) {
      await showsPlain(colour, false);
      await showsPlain("--wingbeat-sky: 12px; --wingbeat-bird: transparent", true);
    }
  },
});
