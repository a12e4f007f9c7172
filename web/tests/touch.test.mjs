import assert from "node:assert/strict";
import { element, eventually, inChromium, phone, tall } from "./support/browser.mjs";
import { autoplay } from "./support/programs.mjs";

async function swipeUp(tab) {
  await tab.touch("touchStart", { x: 200, y: 380 });
  for (let y = 360; y >= 200; y -= 20) await tab.touch("touchMove", { x: 200, y });
  await tab.touch("touchEnd");
}

/** One finger keeps still. */
async function pinch(tab) {
  const still = { id: 1, x: 150, y: 250 };
  await tab.touch("touchStart", still, { id: 2, x: 200, y: 250 });
  for (let x = 220; x <= 360; x += 20) await tab.touch("touchMove", still, { id: 2, x, y: 250 });
  await tab.touch("touchEnd");
}

/** The browser learns of a change of touch-action when it next draws. */
const draw = (tab) => tab.page.screenshot();

inChromium("touch", {
  async "a tap starts the round as it ends, and in the round a flap comes on the way down"(visit) {
    const tab = await visit.open(element(), phone);
    await tab.shows(/Tap to fly/);
    await tab.touch("touchStart", { x: 200, y: 250 });
    assert.equal(await tab.state(), "ready");
    await tab.touch("touchEnd");
    await tab.reach("playing");
    await tab.run(204);
    await tab.touch("touchStart", { x: 200, y: 250 });
    await tab.run(100);
    await tab.touch("touchEnd");
    assert.deepEqual((await tab.fall()).flaps, [0, 25]);
  },

  async "fast taps neither zoom nor select"(visit) {
    const tab = await visit.open(`<p>Words</p>${element()}<p>More words</p>`, phone);
    await tab.cdp("Input.synthesizeTapGesture", { x: 200, y: 250, tapCount: 2, gestureSourceType: "touch" });
    await tab.page.mouse.click(200, 250, { clickCount: 3 });
    const seen = await tab.read(() => [game.state, visualViewport.scale, String(getSelection())]);
    assert.deepEqual(seen, ["playing", 1, ""]);
  },

  async "a tap presses one button, and not also the one that it brings up"(visit) {
    const tab = await visit.open(element(), phone);
    const { x, y } = await tab.centreOf("Settings");
    await tab.read(() => addEventListener("click", () => (window.clicked = true)));
    await tab.page.touchscreen.tap(x, y);
    await tab.until(() => window.clicked);
    assert.deepEqual([await tab.state(), await tab.read(() => localStorage.length)], ["menu", 0]);
  },

  async "Pause works while another finger is down"(visit) {
    const tab = await visit.open(element(), phone);
    await tab.start();
    await tab.run(100);
    const thumb = { id: 1, x: 200, y: 300 };
    await tab.touch("touchStart", thumb);
    await tab.run(500);
    await tab.touch("touchStart", thumb, { id: 2, ...(await tab.centreOf("Pause")) });
    await tab.touch("touchEnd");
    await tab.reach("paused");
  },

  async "a swipe over the start screen only scrolls, and leaves a field its focus"(visit) {
    const tab = await visit.open(`<input>${element()}${tall}`, phone);
    await tab.frame.locator("input").focus();
    await swipeUp(tab);
    await tab.until(() => scrollY > 0);
    assert.deepEqual(await tab.read(() => [game.state, document.activeElement.tagName]), ["ready", "INPUT"]);
  },

  async "a swipe over Game Over only scrolls"(visit) {
    const tab = await visit.open(element() + tall, phone);
    await tab.start();
    await tab.fall();
    await draw(tab);
    await swipeUp(tab);
    await tab.until(() => scrollY > 0);
    assert.equal(await tab.state(), "over");
  },

  async "a pinch only zooms"(visit) {
    const tab = await visit.open(element(), phone);
    await pinch(tab);
    await tab.until(() => visualViewport.scale > 1);
    assert.equal(await tab.state(), "ready");
  },

  async "neither is a tap on a page that cannot move"(visit) {
    const tab = await visit.open(`<style>html { touch-action: none }</style>${element()}`, phone);
    await swipeUp(tab);
    await pinch(tab);
    assert.equal(await tab.state(), "ready");
  },

  async "a finger that slips during a round does not scroll, and one that the system takes pauses it"(visit) {
    const tab = await visit.open(element() + tall, phone);
    await tab.start();
    await draw(tab);
    await swipeUp(tab);
    assert.deepEqual(await tab.read(() => [game.state, scrollY]), ["playing", 0]);
    await tab.touch("touchStart", { x: 200, y: 250 });
    await tab.touch("touchCancel");
    await tab.reach("paused");
  },

  async "a finger or the mouse drags the replay's knob, also past the game's edge"(visit) {
    const tab = await visit.open(element() + tall, phone);
    await tab.read((replay) => game.watch(replay), autoplay(4711, 20).replay);
    await tab.run(1000);
    await draw(tab);
    const slider = tab.frame.getByRole("slider");
    const { x, y, width, height } = await slider.boundingBox();
    const at = (share, down = 0) => ({ x: x + share * width, y: y + height / 2 + down });
    const near = (score) => eventually(async () => Math.abs((await tab.read(() => game.score)) - score) <= 2);

    await tab.touch("touchStart", at(0.1));
    await tab.touch("touchMove", at(0.3, -40));
    await tab.touch("touchMove", at(0.5, -80));
    await near(9);
    await tab.run(6000);
    await near(9);
    await tab.touch("touchEnd");
    assert.ok(Math.abs((await slider.getAttribute("aria-valuenow")) - 50) <= 2);
    assert.equal(await tab.read(() => scrollY), 0);

    await tab.run(6000);
    assert.ok((await tab.read(() => game.score)) > 12);
    await tab.page.mouse.move(...Object.values(at(0.5)));
    await tab.page.mouse.down();
    await tab.page.mouse.move(...Object.values(at(0.85, 120)));
    await near(18);
    await tab.page.mouse.up();
    await tab.page.mouse.move(...Object.values(at(0.1)));
    await near(18);
  },
});
