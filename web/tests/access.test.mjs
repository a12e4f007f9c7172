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
  if (await tab.read(() => !window.axe)) await tab.read(axe.source);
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
    const tab = await (await visit.goto(`${visit.site.origin}/`)).pastLogo();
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

  async "a screen reader's click presses a button, whether or not it claims to be a mouse's"(visit) {
    const tab = await visit.open();
    for (const detail of [0, 1]) {
      await tab.run(1000);
      await tab.button(/^Sound/).dispatchEvent("click", { detail });
      assert.equal(await tab.read(() => game.muted), detail === 0);
    }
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

  async "Space flaps after a menu has given the focus back to its button, and after Tab in flight"(visit) {
    const tab = await visit.open();
    await tab.button("Settings").focus();
    await tab.choose("Enter");
    await tab.choose("Escape");
    assert.equal(await tab.focused(), "Settings");
    await tab.choose("Space");
    await tab.run(204);
    await tab.press("Tab");
    await tab.press("Space");
    assert.deepEqual((await tab.fall()).flaps, [0, 25]);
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

  async "announcements in a row are all heard, and Game Over has a heading and buttons that wait"(visit) {
    const tab = await visit.open();
    await tab.run(5000);
    await tab.read(() => ((game.ghost = "nonsense"), game.flap()));
    assert.match((await tab.heard()).join("|"), /not a replay.*\|Flying$/);
    await tab.until(() => (probe.run(100), game.state), "over");
    assert.match((await tab.heard()).at(-1), /^Game Over\. Score 0\./);
    assert.equal(await tab.frame.getByRole("heading").textContent(), "Game Over");
    assert.equal(await tab.button("Same course").isDisabled(), true);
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
