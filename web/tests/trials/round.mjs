import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { element, eventually } from "../support/browser.mjs";
import { native } from "../support/programs.mjs";
import { html, script, Site } from "../support/site.mjs";

const recorder = `<script>
  window.errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
  addEventListener("wingbeat-over", ({ detail }) => (window.run = detail));</script>`;

/**
 * Plays a round with real input on the browser's own clock, and has the native program check it.
 * The driver has `goto(url)`, `read(expression)`, `click(x, y)` and `press(key)`.
 */
export async function playRound(driver) {
  const site = await Site.start();
  const game = 'document.querySelector("wingbeat-game")';
  try {
    await driver.goto(site.put("/round.html", html(recorder + script + element())));
    await eventually(() => driver.read(`${game}.state`), "ready");
    await eventually(() => driver.read(`${game}.shadowRoot.querySelector("canvas").height >= 448`));
    await driver.click(200, 250);
    // On a busy machine, a stall pauses the round and swallows a press.
    await driver.press(" ");
    await eventually(() => driver.read(`(${game}.resume(), ${game}.state)`), "over");
    const run = await driver.read("window.run");
    assert.deepEqual(native(["verify", run.replay]), [{ ...run, valid: true }]);

    // Game Over takes no press at first.
    await eventually(
      async () => (await sleep(500), await driver.press("r"), driver.read(`${game}.state`)),
      "ready",
    );
    await driver.press(" ");
    assert.match(await driver.read(`${game}.state`), /playing|paused/);
    const colours = `new Set(${game}.shadowRoot.querySelector("canvas").getContext("2d").getImageData(0, 0, 288, 448).data).size`;
    assert.ok((await driver.read(colours)) > 30, "the picture is not blank");
    assert.ok((await driver.read("localStorage.wingbeat")).includes(run.replay));
    assert.deepEqual(await driver.read("window.errors"), []);
  } finally {
    site.stop();
  }
}
