import assert from "node:assert/strict";
import axe from "axe-core";
import { box, element, eventually, inChromium } from "./support/browser.mjs";

/** Goes through every screen that has controls. */
async function tour(tab, inspect) {
  const go = async (name, state) => {
    await tab.button(name).dispatchEvent("click");
    await tab.run(500);
    assert.equal(await tab.state(), state);
  };
  await inspect("ready");
  for (const menu of ["Settings", "Records"]) {
    await go(menu, "menu");
    await inspect(menu);
    await go("Back", "ready");
  }
  await tab.start();
  await inspect("playing");
  await go("Pause", "paused");
  await inspect("paused");
  await go("Resume", "playing");
  await tab.run(3000);
  await tab.fall();
  await inspect("over");
  await go("Watch replay", "watching");
  await inspect("watching");
}

async function assertNoViolation(tab, screen) {
  await tab.read(axe.source);
  const rules = { "target-size": { enabled: true } };
  const { violations } = await tab.read((options) => window.axe.run(options), { rules });
  const found = violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)]);
  assert.deepEqual(found, [], `${screen}: ${JSON.stringify(found)}`);
}

inChromium("access", {
  async "axe finds no violation on any screen"(visit) {
    const tab = await visit.open(`<main><h1>Host</h1>${element()}</main>`);
    await tab.read(() => (document.documentElement.lang = "en"));
    await tour(tab, (screen) => assertNoViolation(tab, screen));
  },

  async "axe finds none on the stand-alone page"(visit) {
    const tab = await (await visit.goto(`${visit.site.origin}/`)).ready();
    await tab.run(2000);
    await assertNoViolation(tab, "stand-alone");
  },

  async "every control is a labelled button of 24 px or more, also scaled down"(visit) {
    const tab = await visit.open(element(box(180, 300)));
    await tour(tab, async (screen) => {
      const buttons = await tab.frame
        .getByRole("button")
        .evaluateAll((all) => all.map((each) => [each.textContent, each.offsetWidth, each.offsetHeight]));
      assert.ok(buttons.length > 0, screen);
      for (const [label, ...size] of buttons)
        assert.ok(label && Math.min(...size) >= 24, `${screen}: ${label}`);
    });
  },

  async "Tab visits each control with a visible ring, and then leaves"(visit) {
    const tab = await visit.open(`${element()}<a href="#">After</a>`);
    for (const label of ["Wingbeat", ...(await tab.frame.getByRole("button").allTextContents())]) {
      await tab.press("Tab");
      assert.equal(await tab.focused(), label);
      assert.equal(
        await tab.read(() => getComputedStyle(game.shadowRoot.activeElement).outlineStyle),
        "solid",
      );
    }
    await tab.press("Tab");
    assert.equal(await tab.read(() => document.activeElement.textContent), "After");
  },

  async "Tab and the arrows move one focus, and Space presses a button once"(visit) {
    const tab = await visit.open();
    await tab.focus();
    await tab.press("Tab");
    await tab.press("ArrowDown");
    assert.equal(await tab.focused(), "Daily");
    await tab.press("Space");
    assert.equal(await tab.button("Daily").getAttribute("aria-pressed"), "true");
    assert.equal(await tab.focused(), "Daily");
  },

  async "the focus stays in the game when its button disappears"(visit) {
    const tab = await visit.open();
    await tab.start();
    await tab.button("Restart").focus();
    await tab.fall();
    assert.equal(await tab.focused(), "Wingbeat");
    await tab.button("Retry this course").focus();
    await tab.press("Enter");
    await tab.press("Space");
    assert.deepEqual(await tab.read(() => [game.state, game.seed]), ["playing", 4711]);
  },

  async "a polite live region announces the start and the result"(visit) {
    const tab = await visit.open();
    const live = tab.frame.locator('[aria-live="polite"]');
    await tab.start();
    assert.equal(await live.textContent(), "Flying");
    await tab.fall();
    assert.match(await live.textContent(), /^Game Over\. Score 0\./);
    assert.equal(await tab.frame.getByRole("heading").textContent(), "Game Over");
  },

  async "the language is the attribute's, else the page's, else the system's"(visit) {
    const tab = await visit.open(element(), { device: { locale: "de-AT" } });
    const language = () => tab.read(() => game.shadowRoot.querySelector("[lang]").lang);
    assert.match(await tab.text(), /Beste/);
    await tab.read(() => (document.documentElement.lang = "zh-Hans-CN"));
    await eventually(language, "zh");
    await tab.read(() => (game.lang = "en-GB"));
    assert.equal(await language(), "en");
    await tab.read(() => (game.removeAttribute("lang"), (document.documentElement.lang = "fr")));
    await eventually(language, "de");

    const alone = await (await visit.goto(`${visit.site.origin}/`)).ready();
    await alone.run(2000);
    assert.match(await alone.text(), /Beste/);
  },

  async "reduced motion follows the system"(visit) {
    const tab = await visit.open(element(), { device: { reducedMotion: "reduce" } });
    await tab.button("Settings").click();
    const pressed = () => tab.button("Reduced motion").getAttribute("aria-pressed");
    assert.equal(await pressed(), "true");
    await tab.page.emulateMedia({ reducedMotion: "no-preference" });
    await eventually(pressed, "false");
  },
});
