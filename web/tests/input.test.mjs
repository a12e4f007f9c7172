import assert from "node:assert/strict";
import { box, element, eventually, inChromium, tall } from "./support/browser.mjs";
import { script } from "./support/site.mjs";

const phone = { device: { hasTouch: true, isMobile: true, viewport: { width: 390, height: 700 } } };

const touch = (tab, type, ...touchPoints) => tab.cdp("Input.dispatchTouchEvent", { type, touchPoints });

async function swipeUp(tab) {
  await touch(tab, "touchStart", { x: 200, y: 380 });
  for (let y = 360; y >= 200; y -= 20) await touch(tab, "touchMove", { x: 200, y });
  await touch(tab, "touchEnd");
}

/** No real pad can be plugged into a headless browser. */
function fakePad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  window.pad = { index: 1, mapping: "standard", buttons, axes: [0, 0, 0, 0] };
  window.polls = 0;
  navigator.getGamepads = () => (window.polls++, [null, window.pad, null, null]);
}

async function changePad(tab, change, argument) {
  await tab.read(`(${change})(${argument ?? ""}), (window.polls = 0)`);
  await tab.until(() => window.polls > 0);
}

async function pressPad(tab, index) {
  await changePad(tab, (at) => (window.pad.buttons[at].pressed = true), index);
  await changePad(tab, (at) => (window.pad.buttons[at].pressed = false), index);
}

inChromium("keys, mouse and touch", {
  async "a held key is one flap"(visit) {
    const tab = await visit.open();
    await tab.focus();
    for (let repeat = 0; repeat < 4; repeat++) {
      await tab.page.keyboard.down("Space");
      await tab.run(100);
    }
    await tab.page.keyboard.up("Space");
    assert.deepEqual((await tab.fall()).flaps, [0]);
  },

  async "a press shows in the very next frame"(visit) {
    const frameAfter = async (key) => {
      const tab = await visit.open();
      await tab.start();
      await tab.run(500);
      await tab.press(key);
      await tab.run(1);
      return tab.pixels();
    };
    const untouched = await frameAfter("Shift");
    assert.equal(await frameAfter("Shift"), untouched);
    assert.notEqual(await frameAfter("Space"), untouched);
  },

  async "P pauses on a keyboard without Latin letters too"(visit) {
    const tab = await visit.open();
    await tab.start();
    await tab.cdp("Input.dispatchKeyEvent", { type: "keyDown", key: "з", code: "KeyP" });
    assert.equal(await tab.state(), "paused");
  },

  async "a touch and a click are one flap each, on the press"(visit) {
    const tab = await visit.open(element(), phone);
    await touch(tab, "touchStart", { x: 200, y: 250 });
    await tab.reach("playing");
    await tab.run(104);
    await touch(tab, "touchEnd");
    await tab.run(100);
    await tab.page.mouse.move(200, 250);
    await tab.page.mouse.down();
    await tab.run(100);
    await tab.page.mouse.up();
    await tab.page.mouse.click(200, 250, { button: "right" });
    assert.deepEqual((await tab.fall()).flaps, [0, 25]);
  },

  async "fast taps neither zoom nor select"(visit) {
    const tab = await visit.open(`<p>Words</p>${element()}<p>More words</p>`, phone);
    await tab.cdp("Input.synthesizeTapGesture", { x: 200, y: 250, tapCount: 2, gestureSourceType: "touch" });
    await tab.page.mouse.click(200, 250, { clickCount: 3 });
    const seen = await tab.read(() => [game.state, visualViewport.scale, String(getSelection())]);
    assert.deepEqual(seen, ["playing", 1, ""]);
  },

  async "a tap does not also press the button that it brings up"(visit) {
    const tab = await visit.open(element(), phone);
    const { x, y } = await tab.button("Watch the autopilot").boundingBox();
    await tab.start();
    await tab.fall();
    await tab.read(() => addEventListener("click", () => (window.clicked = true)));
    await tab.page.touchscreen.tap(x + 20, y + 15);
    await tab.until(() => window.clicked);
    assert.equal(await tab.state(), "ready");
  },

  async "a swipe across an idle game scrolls the page and loses no round"(visit) {
    const tab = await visit.open(element() + tall, phone);
    await swipeUp(tab);
    await tab.until(() => scrollY > 0);
    await tab.run(4000);
    assert.deepEqual(await tab.runs(), []);
  },

  async "a finger that slips during a round does not scroll"(visit) {
    const tab = await visit.open(element() + tall, phone);
    await tab.start();
    // The browser learns of the change of touch-action when it next draws.
    await tab.page.screenshot();
    await swipeUp(tab);
    assert.deepEqual(await tab.read(() => [game.state, scrollY]), ["playing", 0]);
  },

  async "a clicked button does not swallow the next Space"(visit) {
    const tab = await visit.open();
    await tab.button(/^Sound/).click();
    await tab.press("Space");
    assert.deepEqual(await tab.read(() => [game.state, game.muted]), ["playing", true]);
  },

  async "a click on a choice's left arrow steps back, also under a transform"(visit) {
    const tab = await visit.open(`<div style="scale:0.8">${element()}</div>`);
    await tab.button("Settings").click();
    await tab.run(500);
    const { x, y, width, height } = await tab.button(/^Game speed/).boundingBox();
    await tab.page.mouse.click(x + width * 0.56, y + height / 2);
    assert.match(await tab.text(), /Game speed 90/);
  },

  async "the full screen button goes there and back"(visit) {
    const tab = await visit.open(element(box(300, 512)));
    await tab.button("Full screen").click();
    await tab.until(() => document.fullscreenElement === game && game.offsetWidth === innerWidth);
    await tab.button("Full screen").click();
    await tab.until(() => document.fullscreenElement, null);
  },

  async "there is no full screen button where the page may not go there"(visit) {
    const tab = await visit.open(element(), { headers: { "permissions-policy": "fullscreen=()" } });
    assert.deepEqual([await tab.button("Settings").count(), await tab.button("Full screen").count()], [1, 0]);
  },
});

inChromium("gamepads", {
  async "a pad reaches only the focused game, and a held button is one flap"(visit) {
    const tab = await visit.load(script + element(box(288, 280)).repeat(2), { init: fakePad });
    await tab.ready(2);
    await changePad(tab, () => game.focus());
    await changePad(tab, () => (window.pad.buttons[0].pressed = true));
    await tab.run(300);
    await changePad(tab, () => (window.pad.axes[0] = 1));
    assert.deepEqual((await tab.fall()).flaps, [0]);
    assert.equal(await tab.read(() => game.nextElementSibling.state), "ready");
  },

  async "it works the paused screen, which has no frames"(visit) {
    const tab = await visit.open(element(), { init: fakePad });
    await changePad(tab, () => game.focus());
    await pressPad(tab, 0);
    await pressPad(tab, 9);
    assert.deepEqual(await tab.read(() => [game.state, probe.requests.size]), ["paused", 0]);
    await changePad(tab, () => (window.pad.axes[1] = 0.9));
    assert.equal(await tab.focused(), "Restart");
    await pressPad(tab, 0);
    assert.equal(await tab.state(), "ready");
  },

  async "a button that is down when the focus arrives is no press, and unplugging pauses"(visit) {
    const tab = await visit.open(element(), { init: fakePad });
    await changePad(tab, () => ((window.pad.buttons[3].pressed = true), game.focus()));
    assert.equal(await tab.state(), "ready");
    await pressPad(tab, 2);
    assert.equal(await tab.state(), "playing");
    await tab.read(() => dispatchEvent(new Event("gamepaddisconnected")));
    await eventually(tab.state, "paused");
  },

  async "nothing is polled until a pad is plugged in, whose first press flaps"(visit) {
    const tab = await visit.open(element(), { init: fakePad });
    await changePad(tab, () => (([window.spare, window.pad] = [window.pad, null]), game.focus()));
    assert.equal(await tab.read(() => ((window.polls = 0), probe.run(500), window.polls)), 0);
    await changePad(tab, () => {
      window.pad = window.spare;
      window.pad.buttons[0].pressed = true;
      dispatchEvent(new Event("gamepadconnected"));
    });
    assert.equal(await tab.state(), "playing");
  },

  async "it plays where the page forbids gamepads"(visit) {
    const tab = await visit.open(element(), { headers: { "permissions-policy": "gamepad=()" } });
    await tab.start();
    await tab.fall();
  },
});
