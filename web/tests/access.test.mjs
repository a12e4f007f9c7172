import assert from "node:assert/strict";
import axe from "axe-core";
import { element, eventually, inChromium } from "./support/browser.mjs";
import { tour } from "./support/tour.mjs";

/** Whether each edge of a box has an unbroken white line, two pixels wide, beside a dark one. */
function ringAround(shown, { x, y, width, height }) {
  const light = (column, row) => shown.data[4 * (Math.round(row) * shown.width + Math.round(column)) + 1];
  const isRing = (lights) => lights.filter((each) => each > 240).length >= 2 && Math.min(...lights) < 40;
  const depths = [0, 1, 2, 3, 4, 5];
  const along = Array.from({ length: 11 }, (_, step) => 0.25 + step / 20);
  return along.every(
    (share) =>
      isRing(depths.map((depth) => light(x + share * width, y + depth))) &&
      isRing(depths.map((depth) => light(x + share * width, y + height - 1 - depth))) &&
      isRing(depths.map((depth) => light(x + depth, y + share * height))) &&
      isRing(depths.map((depth) => light(x + width - 1 - depth, y + share * height))),
  );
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

  async "Tab visits the game and each control with a ring that can be seen, and then leaves"(visit) {
    const tab = await visit.open(`${element()}<a href="#">After</a>`);
    const assertRingComes = async (part) => {
      const place = await part.boundingBox();
      assert.equal(ringAround(await tab.screenshot(), place), false);
      await tab.press("Tab");
      await tab.run(0);
      assert.equal(ringAround(await tab.screenshot(), place), true, await tab.focused());
    };
    await assertRingComes(tab.frame.getByRole("application"));
    for (const button of await tab.frame.getByRole("button").all()) await assertRingComes(button);
    await tab.press("Tab");
    assert.equal(await tab.read(() => document.activeElement.textContent), "After");

    await tab.click("Settings");
    await tab.run(1000);
    await tab.button(/^Volume/).focus();
    await assertRingComes(tab.button(/^Language/));
  },

  async "leaving a menu returns the focus to the button that opened it"(visit) {
    const tab = await visit.open();
    for (const [menu, leave] of [
      ["Settings", () => tab.choose("Escape")],
      ["Records", async () => (await tab.button("Back").focus(), tab.choose("Enter"))],
    ]) {
      await tab.button(menu).focus();
      await tab.choose("Enter");
      assert.equal(await tab.state(), "menu");
      await leave();
      assert.equal(await tab.focused(), menu);
    }
  },

  async "the focused game tells a screen reader how to play, in its language"(visit) {
    const tab = await visit.open();
    const description = async () => {
      const { nodes } = await tab.cdp("Accessibility.getFullAXTree");
      return nodes.find(({ role }) => role.value === "application").description.value;
    };
    assert.match(await description(), /Space/);
    await tab.read(() => (game.lang = "de"));
    assert.match(await description(), /Leertaste/);
  },

  async "Tab and the arrows move one focus, and in a menu Space presses a button once"(visit) {
    const tab = await visit.open();
    await tab.click("Settings");
    await tab.button(/^Game speed/).focus();
    await tab.press("Tab");
    await tab.press("ArrowDown");
    assert.equal(await tab.focused(), "Reduced motion");
    await tab.choose("Space");
    assert.equal(await tab.button("Reduced motion").getAttribute("aria-pressed"), "true");
    assert.equal(await tab.focused(), "Reduced motion");
  },

  async "the focus stays in the game when its button disappears"(visit) {
    const tab = await visit.open();
    await tab.start();
    await tab.button("Restart").focus();
    await tab.fall();
    assert.equal(await tab.focused(), "Wingbeat");
    await tab.button("Same course").focus();
    await tab.press("Enter");
    await tab.press("Space");
    assert.deepEqual(await tab.read(() => [game.state, game.seed]), ["playing", 4711]);
  },

  async "each change of screen and of mute is announced"(visit) {
    const tab = await visit.open();
    const lastHeard = async () => (await tab.heard()).at(-1);
    await tab.click("Settings");
    assert.match(await lastHeard(), /^Settings/);
    await tab.choose("Escape");
    assert.doesNotMatch(await lastHeard(), /^Settings/);
    await tab.choose("m");
    assert.match(await lastHeard(), /Sound.*off/i);
    await tab.read(() => game.flap());
    assert.equal(await lastHeard(), "Flying");
    await tab.fall();
    assert.match(await lastHeard(), /^Game Over\. Score 0\./);
    assert.equal(await tab.frame.getByRole("heading").textContent(), "Game Over");
  },

  async "two announcements in a row are both heard"(visit) {
    const tab = await visit.open();
    await tab.run(5000);
    await tab.read(() => ((game.ghost = "nonsense"), game.flap()));
    assert.match((await tab.heard()).join("|"), /not a replay.*\|Flying$/);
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
    await tab.click("Settings");
    const pressed = () => tab.button("Reduced motion").getAttribute("aria-pressed");
    assert.equal(await pressed(), "true");
    await tab.page.emulateMedia({ reducedMotion: "no-preference" });
    await eventually(pressed, "false");
  },
});
