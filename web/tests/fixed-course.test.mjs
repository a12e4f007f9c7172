import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { element, eventually, inChromium, Tab } from "./support/browser.mjs";
import { example } from "./support/examples.mjs";
import { autoplay } from "./support/programs.mjs";
import { Site } from "./support/site.mjs";

const course = () => [game.mode, game.seed];

inChromium("a fixed course", {
  async "round after round flies it, and its best is the one shown"(visit) {
    const tab = await visit.open();
    await tab.fly(autoplay(4711, 3));
    await tab.choose("Space");
    await tab.read(() => game.setAttribute("fixed-course", ""));
    assert.deepEqual(await tab.read(() => [game.seed, game.best]), [4712, 0]);
    for (const score of [2, 1]) {
      const run = autoplay(4712, score);
      await tab.run(1000);
      assert.deepEqual(await tab.fly(run), run);
      await tab.choose("Space");
    }
    assert.deepEqual(await tab.read(() => [game.seed, game.best]), [4712, 2]);
    await tab.read(() => game.setAttribute("fixed-course", "false"));
    assert.equal(await tab.read(() => game.best), 3);
  },

  async "no button and no pasted replay leads off it"(visit) {
    const tab = await visit.open(element("fixed-course"), {
      headers: { "permissions-policy": "fullscreen=()" },
    });
    const screens = {
      start: () => undefined,
      settings: () => tab.click("Settings"),
      over: async () => (await tab.start(), tab.fall()),
    };
    for (const [screen, open] of Object.entries(screens)) {
      const reset = async () => (await tab.read(() => (game.restart(), probe.run(800))), open());
      await reset();
      const count = await tab.frame.getByRole("button").count();
      for (let index = 0; index < count; index++) {
        await tab.run(800);
        await tab.frame.getByRole("button").nth(index).dispatchEvent("click");
        await tab.read(() => (game.restart(), (game.lang = "en"), game.setAttribute("players", 1)));
        assert.deepEqual(await tab.read(course), ["classic", 4711], `${screen}, button ${index}`);
        await reset();
      }
    }
    await tab.paste(autoplay(5, 1).replay);
    await tab.read(() => game.restart());
    assert.deepEqual(await tab.read(course), ["classic", 4711]);
  },

  async "the page can still choose the mode, and a ghost that comes with it the course"(visit) {
    const tab = await visit.open(element(`fixed-course ghost="${autoplay(8, 1).replay}"`));
    assert.deepEqual(await tab.read(course), ["classic", 8]);
    await tab.read(() => Object.assign(game, { ghost: null, mode: "chimneys" }));
    assert.deepEqual(await tab.read(course), ["chimneys", 8]);
  },

  async "the stand-alone page takes it from its address, and tells a parent of another origin all"(visit) {
    const host = await Site.start();
    try {
      const outer = await visit.goto(
        host.put(
          "/host.html",
          `<script>window.told = []; onmessage = ({ data }) => told.push(data)</script>
          <iframe src="${visit.site.origin}/?seed=4711&fixed-course" height="520"></iframe>`,
        ),
      );
      const tab = await new Tab(outer.page, outer.page.frames()[1]).ready();
      await tab.run(2000);
      const run = autoplay(4711, 1);
      await tab.fly(run, () => tab.read(() => game.flap()));
      await tab.read(() => (game.restart(), probe.run(800), game.flap(), game.restart()));
      const [abandoned] = await tab.runs("abandon");
      assert.equal(abandoned.seed, 4711);
      const told = [["start"], ["score"], ["over", run], ["start"], ["abandon", abandoned]];
      await outer.until(
        () => window.told,
        told.map(([name, detail = null]) => ({ type: `wingbeat-${name}`, detail })),
      );
    } finally {
      host.stop();
    }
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

  async "each changes the picture, and one that is no colour changes nothing"(visit) {
    const picture = async (style) => {
      const tab = await visit.open(element(`style="${style}"`));
      await tab.read(() => {
        for (let flap = 0; flap < 3; flap++) (game.flap(), probe.run(550));
        game.pause();
        probe.run(1000);
      });
      const pixels = await tab.pixels();
      await tab.page.close();
      return pixels;
    };
    const plain = await picture("");
    assert.ok((await picture("--wingbeat-sky: 12px; --wingbeat-bird: transparent")) === plain);
    for (const name of ["bird", "obstacle", "sky", "panel"]) {
      assert.ok((await picture(`--wingbeat-${name}: black`)) !== plain, name);
    }
  },

  async "high contrast wins over the docs' example"(visit) {
    const tab = await visit.open(`<style>${example("Plain HTML", 1)}</style>${element()}`);
    await tab.click("Settings");
    await tab.click("High contrast");
    await tab.run(1000);
    const styled = await tab.pixels();
    await tab.read(() => document.querySelector("style").remove());
    await tab.page.screenshot();
    await tab.page.screenshot();
    await tab.run(0);
    assert.ok((await tab.pixels()) === styled);
  },
});
