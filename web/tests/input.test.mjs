import assert from "node:assert/strict";
import { box, element, eventually, inChromium } from "./support/browser.mjs";
import { script } from "./support/site.mjs";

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

inChromium("keys and mouse", {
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

  async "a click is one flap, on the press"(visit) {
    const tab = await visit.open();
    await tab.page.mouse.click(200, 250);
    await tab.run(204);
    await tab.page.mouse.down();
    await tab.run(100);
    await tab.page.mouse.up();
    await tab.page.mouse.click(200, 250, { button: "right" });
    assert.deepEqual((await tab.fall()).flaps, [0, 25]);
  },

  async "a clicked button does not swallow the next Space"(visit) {
    const tab = await visit.open();
    await tab.click(/^Sound/);
    await tab.press("Space");
    assert.deepEqual(await tab.read(() => [game.state, game.muted]), ["playing", true]);
  },

  async "a click on a choice's left arrow steps back, also under a transform"(visit) {
    const tab = await visit.open(`<div style="scale:0.8">${element()}</div>`);
    await tab.click("Settings");
    await tab.run(500);
    const { x, y, width, height } = await tab.button(/^Game speed/).boundingBox();
    await tab.page.mouse.click(x + width * 0.56, y + height / 2);
    assert.match(await tab.text(), /Game speed 90/);
  },

  async "the full screen button goes there and back"(visit) {
    const tab = await visit.open(element(box(300, 512)));
    await tab.click("Full screen");
    await tab.until(() => document.fullscreenElement === game && game.offsetWidth === innerWidth);
    await tab.click("Full screen");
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
    await tab.run(800);
    assert.deepEqual(await tab.read(() => [game.state, probe.requests.size]), ["paused", 0]);
    await changePad(tab, () => (window.pad.axes[1] = 0.9));
    assert.equal(await tab.focused(), "Settings");
    await pressPad(tab, 0);
    assert.equal(await tab.state(), "menu");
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

  async "two pads are two players"(visit) {
    const tab = await visit.open(element('players="2"'), { init: fakePad });
    await changePad(tab, () => {
      // The browser leaves holes where pads have been unplugged.
      window.pads = [window.pad, { ...structuredClone(window.pad), index: 3 }];
      navigator.getGamepads = () => (window.polls++, [null, window.pads[0], null, window.pads[1]]);
      game.focus();
    });
    const pressOn = async (which) => {
      await changePad(tab, (at) => (window.pad = window.pads[at]), which);
      await pressPad(tab, 0);
    };
    for (const which of [0, 1]) await pressOn(which);
    await tab.run(2400);
    await pressOn(1);
    await tab.fall();
    assert.deepEqual(
      (await tab.runs()).map(({ player, flaps }) => [player, flaps.length]),
      [
        [1, 1],
        [2, 2],
      ],
    );
  },

  async "a pad keeps the screen saver off, until a minute after its last press or the game's removal"(visit) {
    const tab = await visit.open(element(), { init: fakePad });
    await tab.read(() => {
      window.locks = 0;
      navigator.wakeLock.request = async () => (window.locks++, { release: async () => window.locks-- });
    });
    await tab.start();
    assert.equal(await tab.read(() => window.locks), 0);
    await changePad(tab, () => game.focus());
    for (let press = 0; press < 2; press++) await pressPad(tab, 0);
    await changePad(tab, () => probe.wait(59_000));
    assert.equal(await tab.read(() => window.locks), 1);
    await changePad(tab, () => probe.wait(2000));
    await tab.until(() => window.locks, 0);
    await pressPad(tab, 0);
    await tab.until(() => window.locks, 1);
    await tab.read(() => game.remove());
    await tab.until(() => window.locks, 0);
  },

  async "it plays where the page forbids gamepads"(visit) {
    const tab = await visit.open(element(), { headers: { "permissions-policy": "gamepad=()" } });
    await tab.start();
    await tab.fall();
  },
});
