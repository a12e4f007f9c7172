// No wait lasts for ever, and no hint is false.
import assert from "node:assert/strict";
import { element, inChromium, phone } from "./support/browser.mjs";

/** Crashes, presses every 300 ms, and returns for how many milliseconds Game Over stayed. */
async function timeOnGameOver(tab, press) {
  await tab.start();
  await tab.until(() => {
    for (let frame = 0; frame < 200 && game.state !== "over"; frame++) probe.run(20);
    return game.state;
  }, "over");
  let waited = 0;
  for (; waited < 6000; waited += 300) {
    await press(tab);
    if ((await tab.state()) !== "over") break;
    await tab.run(300);
  }
  return waited;
}

const onMainButton = (act) => async (tab) => {
  const { x, y } = await tab.centreOf("Play again");
  await act(tab.page, x, y);
};

inChromium("waiting ends", {
  async "what may be a late flap waits at most 2 s, however often it comes"(visit) {
    const presses = [(tab) => tab.press("Space"), (tab) => tab.read(() => game.flap())];
    presses.push(onMainButton((page, x, y) => page.touchscreen.tap(x, y)));
    for (const press of presses) {
      const waited = await timeOnGameOver(await visit.open(element(), phone), press);
      assert.ok(waited >= 400 && waited <= 2000, `${waited} ms for ${press}`);
    }
  },

  async "R and a mouse that moves to the main button do not wait"(visit) {
    for (const press of [(tab) => tab.press("r"), onMainButton((page, x, y) => page.mouse.click(x, y))])
      assert.equal(await timeOnGameOver(await visit.open(), press), 0);
  },

  async "a count-in ends with Go"(visit) {
    const tab = await visit.open();
    await tab.start();
    await tab.read(() => (game.pause(), game.resume()));
    await tab.until(() => (probe.run(50), /Go!/.test(game.shadowRoot.querySelector(".picture").innerText)));
    assert.equal(await tab.state(), "playing");
  },
});

inChromium("Press Space to flap", {
  async "is true after a menu was used by keyboard"(visit) {
    const tab = await visit.open();
    await tab.button("Settings").focus();
    await tab.choose("Enter");
    await tab.choose("Escape");
    assert.equal(await tab.focused(), "Settings");
    await tab.shows(/Press Space to flap/);
    await tab.choose("Space");
    assert.equal(await tab.state(), "playing");
  },

  async "is true after Tab in flight"(visit) {
    const tab = await visit.open();
    await tab.start();
    await tab.run(204);
    await tab.press("Tab");
    await tab.press("Space");
    assert.deepEqual((await tab.fall()).flaps, [0, 25]);
  },
});
