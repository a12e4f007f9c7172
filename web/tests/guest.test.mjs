import assert from "node:assert/strict";
import { element, eventually, inChromium, tall } from "./support/browser.mjs";
import { html, script } from "./support/site.mjs";

const policy = (value) => ({ headers: { "content-security-policy": value } });

/** Waits for an idle game, then shows that time asks nothing more of it. */
async function assertAsleep(tab, state) {
  await tab.until(() => (probe.run(50), probe.requests.size), 0);
  await tab.run(1000);
  assert.deepEqual(await tab.read(() => [game.state, probe.requests.size]), [state, 0]);
}

inChromium("a good guest", {
  async "it makes no request, sets no cookie and adds no global"(visit) {
    const tab = await visit.load(`<script>const known = Object.keys(window)</script>${script}${element()}`);
    const requests = [];
    tab.page.on("request", (request) => requests.push(request.url()));
    await tab.ready();
    await tab.start();
    await tab.fall();
    assert.deepEqual(requests, []);
    assert.deepEqual(visit.site.requests, ["/host-1.html", "/wingbeat.js"]);
    assert.deepEqual(await tab.page.context().cookies(), []);
    assert.deepEqual(await tab.read("Object.keys(window).filter((name) => !known.includes(name))"), []);
  },

  async "it takes no focus and does not scroll on load"(visit) {
    const tab = await visit.load(`${script}<input autofocus>${tall}${element()}`);
    await tab.reach("ready");
    await tab.until(() => [document.activeElement.tagName, scrollY], ["INPUT", 0]);
    await assertAsleep(tab, "ready");
  },

  async "it asks for Space only while Space would reach it"(visit) {
    const tab = await visit.open(element());
    await tab.shows(/Click to fly/);
    await tab.press("Tab");
    await tab.shows(/Press Space to flap/);
    await tab.read(() => game.blur());
    await tab.shows(/Click to fly/);
  },

  async "typing in the page's fields is untouched, also while the game changes screens"(visit) {
    const tab = await visit.open(`<input>${element()}`);
    await tab.frame.locator("input").focus();
    await tab.page.keyboard.type("p r");
    assert.equal(await tab.state(), "ready");
    await tab.read(() => game.flap());
    await tab.fall();
    await tab.page.keyboard.type(" m");
    assert.equal(await tab.frame.locator("input").inputValue(), "p r m");
  },

  async "when focused it keeps Space and the arrows from the page, but not Tab and shortcuts"(visit) {
    const tab = await visit.open(element() + tall);
    await tab.read(() => {
      window.taken = [];
      addEventListener("keydown", (event) => event.defaultPrevented && window.taken.push(event.key));
    });
    await tab.start();
    const arrows = ["ArrowDown", "ArrowUp", "ArrowLeft", "ArrowRight"];
    for (const key of [...arrows, "Control+c", "Alt+x", "Meta+k", "F2", "Shift", "Tab"]) await tab.press(key);
    assert.deepEqual(await tab.read(() => [window.taken, scrollY]), [[" ", ...arrows], 0]);

    await tab.read(() => game.blur());
    await tab.press("Space");
    await tab.until(() => scrollY > 0);
  },

  async "lost focus pauses the round, and then it asks for no frames"(visit) {
    const tab = await visit.open(`<input>${element()}`);
    await tab.start();
    await tab.frame.locator("input").click();
    await assertAsleep(tab, "paused");
    assert.match(await tab.text(), /Paused/);
  },

  async "a window that loses the focus pauses the round"(visit) {
    const tab = await visit.open(`${element()}<iframe srcdoc="<input>" height="40"></iframe>`);
    await tab.frame.locator("body").click({ position: { x: 600, y: 540 } });
    await tab.read(() => game.flap());
    await tab.page.frameLocator("iframe").locator("input").click();
    await assertAsleep(tab, "paused");
  },

  async "a hidden tab pauses the round, and stops the start screen"(visit) {
    const tab = await visit.open();
    const { setHidden } = tab;
    await setHidden(true);
    await assertAsleep(tab, "ready");
    await setHidden(false);
    await tab.ready();
    await tab.start();
    await setHidden(true);
    await assertAsleep(tab, "paused");
    await setHidden(false);
    await assertAsleep(tab, "paused");
  },

  async "scrolling out of view pauses the round"(visit) {
    const tab = await visit.open(element() + tall);
    await tab.start();
    await tab.read(() => scrollTo(0, 2000));
    await assertAsleep(tab, "paused");
    await tab.press("Space");
    await assertAsleep(tab, "paused");
  },

  async "scrolled away, it gives Space and the arrows back to the page"(visit) {
    const tab = await visit.open(element() + tall);
    await tab.button("Settings").focus();
    for (const key of ["Space", "ArrowDown"]) {
      // A strip of its ground is still in view.
      await tab.read(() => scrollTo(0, 480));
      await tab.page.screenshot();
      await tab.page.screenshot();
      await tab.press(key);
      await tab.until(() => scrollY > 480);
      assert.equal(await tab.state(), "ready");
    }
  },

  async "a reader who scrolls back by the Up key passes it, until they click it"(visit) {
    const tab = await visit.open(`<div style="height:200px"></div>${element()}${tall}`);
    await tab.start();
    await tab.fall();
    await tab.read(() => scrollTo(0, 800));
    await tab.until(() => document.activeElement.tagName, "BODY");
    await eventually(async () => (await tab.press("ArrowUp"), tab.read(() => scrollY)), 0);
    assert.equal(await tab.state(), "over");
    await tab.page.mouse.click(30, 300);
    await tab.choose("ArrowUp");
    assert.equal(await tab.state(), "playing");
  },

  async "Esc closes the game's menu, and only the next one the page's dialog"(visit) {
    const tab = await visit.open(`<dialog style="width:320px">${element()}</dialog><script>
      document.querySelector("dialog").showModal();
      window.escapes = 0;
      addEventListener("keydown", () => escapes++)</script>`);
    const seen = () => [game.state, document.querySelector("dialog").open, window.escapes];
    await tab.click("Settings");
    await tab.run(800);
    for (let repeat = 0; repeat < 3; repeat++) await tab.page.keyboard.down("Escape");
    await tab.page.keyboard.up("Escape");
    assert.deepEqual(await tab.read(seen), ["ready", true, 0]);
    await tab.choose("Escape");
    await tab.until(seen, ["ready", false, 1]);
  },

  async "it plays in a sandboxed iframe"(visit) {
    visit.site.put("/inner.html", html(script + element()));
    const outer = await visit.load(
      '<iframe sandbox="allow-scripts" src="/inner.html" height="560"></iframe>',
    );
    const tab = await outer.inFrame().ready();
    // Input finds a frame in another process only once that has been drawn.
    await eventually(async () => (await tab.page.mouse.click(150, 250), tab.state()), "playing");
    await tab.run(200);
    await tab.press("Space");
    assert.equal((await tab.fall()).flaps.length, 2);
  },

  async "it plays, with its own styles, under a strict Content Security Policy"(visit) {
    const init = () => {
      window.violations = [];
      addEventListener("securitypolicyviolation", (event) => window.violations.push(event.violatedDirective));
    };
    const strict = policy(
      "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'",
    );
    const url = visit.site.put("/strict.html", `<!doctype html>${script}${element()}`, strict.headers);
    const tab = await (await visit.goto(url, { init })).ready();
    await tab.start();
    await tab.fall();
    await tab.click("Same course");
    assert.deepEqual(await tab.read(() => [game.state, game.offsetHeight, window.violations]), [
      "ready",
      512,
      [],
    ]);
  },

  async "where WebAssembly is forbidden, it says what to allow"(visit) {
    const tab = await visit.load(script + element(), policy("script-src 'self'"));
    await tab.reach("error");
    assert.match(await tab.frame.getByRole("alert").innerText(), /'wasm-unsafe-eval' in script-src/);
    await tab.read(() => (game.flap(), (game.mode = "chimneys"), document.body.append(game)));
    assert.deepEqual(await tab.read(() => probe.events.map(({ name }) => name)), ["error"]);
  },
});

inChromium("sound", {
  async "it starts only after a gesture"(visit) {
    // The test's own calls into a page count as gestures, so the page does this by itself.
    const tab = await visit.load(`${script}${element()}<script>
      addEventListener("wingbeat-start", () => console.log(probe.audio.length));
      setTimeout(function wait() { window.go ? game.flap() : setTimeout(wait, 10) });</script>`);
    const logged = tab.page.waitForEvent("console");
    await tab.cdp("Runtime.evaluate", { expression: "window.go = true", userGesture: false });
    assert.equal((await logged).text(), "0");
    await tab.ready();
    await tab.start();
    await tab.until(() => probe.audio.map(({ state }) => state), ["running"]);
    assert.ok(await tab.read(() => probe.sounds.length > 0 && probe.sounds.every((peak) => peak > 0.01)));
  },

  async "it comes back after the context was suspended"(visit) {
    const tab = await visit.open();
    await tab.start();
    await tab.until(() => probe.audio[0].state, "running");
    await tab.read(() => probe.audio[0].suspend());
    await tab.run(200);
    await tab.press("Space");
    await tab.until(() => [probe.audio.length, probe.audio[0].state, probe.sounds.length], [1, "running", 2]);
  },

  async "a muted game opens no audio, and then plays at the player's volume"(visit) {
    const tab = await visit.open(`<script>
      localStorage.wingbeat = "wingbeat-save 4\\nvolume 20\\nend";
      window.GainNode = class extends GainNode { constructor(...args) { window.loudness = super(...args).gain } };
      </script>${element("muted")}`);
    await tab.start();
    assert.equal(await tab.read(() => probe.audio.length), 0);
    await tab.read(() => ((game.muted = false), probe.run(200)));
    await tab.press("Space");
    assert.equal(await tab.read(() => window.loudness.value.toFixed(2)), "0.20");
  },

  async "it plays with audio missing or refused"(visit) {
    for (const sabotage of [
      "delete window.AudioContext",
      "window.AudioContext = class { constructor() { throw new DOMException('', 'NotSupportedError') } }",
      "window.AudioContext = class { state = 'suspended'; resume = () => Promise.reject(new Error()) }",
    ]) {
      const tab = await visit.open(`<script>${sabotage}</script>${element()}`);
      await tab.start();
      await tab.fall();
      await tab.read(() => game.remove());
    }
  },
});
