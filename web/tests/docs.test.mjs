import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { dist, fromRoot } from "../scripts/paths.mjs";
import { eventually, inChromium, phone } from "./support/browser.mjs";
import { example } from "./support/examples.mjs";
import { autoplay } from "./support/programs.mjs";
import { html } from "./support/site.mjs";

// The examples that need an installed package are in trials/package.mjs.
inChromium("the examples in docs/embedding.md", {
  async "plain HTML"(visit) {
    const tab = await (await visit.load(example("Plain HTML"))).pastLogo();
    await tab.fly(autoplay(4711, 2));
    assert.equal(await tab.frame.locator("output").textContent(), "2 points");
  },

  async "shared links"(visit) {
    const address = visit.site.put("/index.html", html(example("Shared links"))).replace("index.html", "");
    const link = (seed) => `${address}#replay=${autoplay(seed, 2).replay}`;
    const tab = await (await visit.goto(link(8))).ready();
    const reload = async () => (await tab.page.reload(), tab.pastLogo());
    await reload();
    await tab.shows(/A friend scored 2/);
    await tab.click("Leave race");
    await reload();
    await tab.shows(/Ways to play/);
    await tab.page.goto(link(9));
    await tab.until(() => game.seed, 9);
    await tab.start();
    await tab.fall();
    await tab.page.goto(`${address}#course=wbcoursec11010jb2cgr002es3t1`);
    await tab.until(() => [game.state, game.seed, game.ghost, location.hash], ["ready", null, null, ""]);
  },

  async "buttons of your own"(visit) {
    for (const options of [{}, phone]) {
      const tab = await (await visit.friend().load(example("Buttons of your own"), options)).pastLogo();
      await tab.start();
      for (const [name, wait, state] of [
        ["Flap", 200, "playing"],
        ["Pause or resume", 200, "paused"],
        ["Pause or resume", 0, "playing"],
      ]) {
        await tab.run(100);
        const { x, y } = await tab.centreOf(name);
        await (options.device ? tab.page.touchscreen.tap(x, y) : tab.page.mouse.click(x, y));
        await tab.run(wait);
        assert.equal(await tab.state(), state, name);
      }
      await tab.run(2000);
      assert.equal((await tab.fall()).flaps.length, 2);
    }
  },

  async "an iframe"(visit) {
    visit.site.copy(dist, "/wingbeat/");
    const outer = await visit.load(example("An iframe"), {
      device: { viewport: { width: 320, height: 480 } },
    });
    const { page } = outer;
    const { x, width, height } = await page.locator("iframe").boundingBox();
    assert.ok(x + width <= 320 && height <= 480, "it fits a narrow phone");
    const tab = await outer.inFrame().pastLogo();
    await page.mouse.click(150, 250);
    await tab.run(100);
    await tab.press("Space");
    const { seed, flaps } = await tab.fall();
    assert.deepEqual([seed, flaps.length], [4711, 2]);
    await eventually(() => page.locator("output").textContent(), "0 points");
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
      const tab = await (await visit.goto(url)).pastLogo();
      for (const score of [1, 2]) {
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
