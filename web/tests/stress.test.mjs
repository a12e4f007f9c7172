import assert from "node:assert/strict";
import { element, inChromium } from "./support/browser.mjs";
import { native } from "./support/programs.mjs";

/** Set it higher for a longer run. */
const steps = Number(process.env.WINGBEAT_STRESS_STEPS ?? 200);
const keys = ["Space", "Space", "Enter", "Escape", "Tab", "p", "r", "m", "ArrowUp", "ArrowDown", "ArrowLeft"];

function seededRandom(state) {
  return (bound) => (state = (state * 48271) % 2147483647) % bound;
}

inChromium("stress", {
  async "random presses, resizes, moves and focus changes leave a game that plays"(visit) {
    const tab = await visit.open(`${element()}<input>`, {
      headers: { "permissions-policy": "fullscreen=()" },
    });
    const random = seededRandom(4711);
    const press = () => tab.press(keys[random(keys.length)]);
    const wait = () => tab.run(random(1200));
    const click = () => tab.page.mouse.click(random(400), random(520));
    const moves = [
      ...[press, press, press, press, wait, wait, wait, click, click, tab.focus],
      () =>
        tab.read((style) => (game.style = style), `width:${1 + random(640)}px;height:${1 + random(560)}px`),
      () => tab.read((name) => game[name](), ["flap", "pause", "resume", "restart"][random(4)]),
      () =>
        tab.read((lang) => ((game.lang = lang), document.body.prepend(game)), ["de", "zh", ""][random(3)]),
    ];
    const seen = new Set();
    for (let step = 0; step < steps; step++) {
      await moves[random(moves.length)]();
      seen.add(await tab.state());
    }
    assert.ok(seen.size >= 4 && !seen.has("error"), [...seen].join());

    await tab.read(() => ((game.style = ""), scrollTo(0, 0)));
    // A size that the game learned of only in flight would pause it. Its observer is called before this one.
    await tab.read(() => new Promise((seen) => new ResizeObserver(() => seen()).observe(game)));
    await tab.read(() => game.restart());
    await tab.ready();
    await tab.read(() => game.flap());
    await tab.run(4000);
    const run = await tab.fall();
    assert.equal(native(["verify", run.replay])[0].valid, true);
  },
});
