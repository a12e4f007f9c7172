import assert from "node:assert/strict";
import { dist } from "../scripts/paths.mjs";
import { inChromium, Tab } from "./support/browser.mjs";
import { example } from "./support/examples.mjs";
import { autoplay } from "./support/programs.mjs";

// The examples that need an installed package are in trials/package.mjs.
inChromium("the examples in docs/embedding.md", {
  async "plain HTML"(visit) {
    const tab = await (await visit.load(example("Plain HTML"))).ready();
    await tab.run(2000);
    await tab.fly(autoplay(4711, 2));
    assert.equal(await tab.frame.locator("output").textContent(), "2 points");
  },

  async "an iframe"(visit) {
    visit.site.copy(dist, "/wingbeat/");
    const { page } = await visit.load(example("An iframe"));
    const tab = await new Tab(page, page.frames()[1]).ready();
    await tab.run(2000);
    await page.mouse.click(150, 250);
    await tab.run(100);
    await tab.press("Space");
    const { seed, flaps } = await tab.fall();
    assert.deepEqual([seed, flaps.length], [4711, 2]);
  },
});
