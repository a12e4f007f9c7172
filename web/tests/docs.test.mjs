import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { dist, fromRoot } from "../scripts/paths.mjs";
import { eventually, inChromium, phone, Tab } from "./support/browser.mjs";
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
    await eventually(() => page.locator("output").textContent(), "0 points");
  },

  async "the iframe fits a narrow phone"(visit) {
    const tab = await visit.load(example("An iframe"), { device: { viewport: { width: 320, height: 480 } } });
    const { x, width, height } = await tab.page.locator("iframe").boundingBox();
    assert.ok(x + width <= 320 && height <= 480);
  },

  async "the server verifies try after try, and nothing else"(visit) {
    // The package finds itself by its name from within its own folder.
    const server = spawn(process.execPath, ["--input-type=module", "-e", example("Checking scores")], {
      cwd: fromRoot(""),
      env: { ...process.env, PORT: "0" },
    });
    try {
      const [line] = await once(server.stdout, "data", { signal: AbortSignal.timeout(60_000) });
      const url = `http://127.0.0.1:${/\d+/.exec(line)}/`;
      const tab = await (await visit.goto(url)).ready();
      await tab.run(2000);
      for (const score of [2, 3]) {
        await tab.fly(autoplay(4711, score));
        await eventually(() => tab.frame.locator("output").textContent(), `${score} points, verified`);
        await tab.choose("Space");
        await tab.run(500);
      }
      await tab.flyToScore(autoplay(4711, 1));
      await tab.read(() => game.restart());
      await eventually(() => tab.frame.locator("output").textContent(), "1 points, verified");
      const onPhone = await visit.friend().goto(url, phone);
      assert.equal(await onPhone.read(() => innerWidth), 390);
      for (const body of [autoplay(4712, 3).replay, "nonsense"]) {
        assert.equal((await fetch(url, { method: "POST", body })).status, 422);
      }
    } finally {
      server.kill();
    }
  },
});
