import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dist } from "../scripts/paths.mjs";
import { box, element, eventually, inChromium } from "./support/browser.mjs";
import { autoplay } from "./support/programs.mjs";
import { script } from "./support/site.mjs";

/** The listeners on an object in the page, as the debugger sees them. */
async function listeners(tab, expression) {
  const { result } = await tab.cdp("Runtime.evaluate", { expression });
  const found = await tab.cdp("DOMDebugger.getEventListeners", { objectId: result.objectId });
  return found.listeners.map(({ type }) => type);
}

inChromium("attributes, properties and methods", {
  async "two lines are all that a page needs, and each round takes the next seed"(visit) {
    const tab = await visit.open('<wingbeat-game init-seed="4711"></wingbeat-game>');
    assert.equal(await tab.state(), "intro");
    await tab.run(2000);
    await tab.start();
    assert.equal((await tab.fall()).seed, 4711);
    await tab.press("Space");
    assert.deepEqual(await tab.read(() => [game.state, game.seed]), ["ready", 4712]);
    assert.deepEqual(tab.warnings, []);
  },

  async "spaces and letter case do not matter"(visit) {
    const run = autoplay(-7, 1, "chimneys");
    const tab = await visit.open(
      '<wingbeat-game init-seed=" -7 " init-intro=" FALSE " mode=" Chimneys " lang=" DE " muted=" True "></wingbeat-game>',
    );
    const seen = await tab.read(() => [game.state, game.seed, game.mode, game.muted]);
    assert.deepEqual(seen, ["ready", -7, "chimneys", true]);
    await tab.read((code) => (game.ghost = code), ` ${run.replay.toUpperCase()}\n`);
    assert.match(await tab.text(), /Zu schlagen 1/);
    assert.deepEqual(tab.warnings, []);
  },

  async "each invalid attribute gives its default and one warning, and is never markup"(visit) {
    const names = ["init-seed", "init-intro", "mode", "lang", "muted", "share-url", "ghost"];
    names.push("players", "fixed-course", "course");
    const bad = names.map((name) => `${name}="<img src=x onerror=alert(1)>"`).join(" ");
    const tab = await visit.open(`<wingbeat-game ${bad}></wingbeat-game>`);
    await tab.read(() => game.setAttribute("mode", game.getAttribute("mode")));
    assert.deepEqual(await tab.read(() => [game.state, game.mode, game.muted]), ["intro", "classic", false]);
    assert.deepEqual(tab.warnings.map((text) => /ignoring ([\w-]+)=/.exec(text)[1]).sort(), names.sort());
    assert.match(tab.warnings.join(), /classic, chimneys.*one of: en, .*de, .*zh/);
    assert.equal(await tab.frame.locator("img").count(), 0);
    await tab.run(2000);
    await tab.start();
  },

  async "the largest seed is exact, and one more is refused"(visit) {
    const tab = await visit.load(`${script}
      <wingbeat-game init-seed="9007199254740991" ${box(288, 200)}></wingbeat-game>
      <wingbeat-game init-seed="9007199254740992" ${box(288, 200)}></wingbeat-game>`);
    await tab.ready(2);
    const seeds = await tab.read(() => [game.seed, game.nextElementSibling.seed]);
    assert.equal(seeds[0], Number.MAX_SAFE_INTEGER);
    assert.ok(seeds[1] < 1e9);
    assert.equal(tab.warnings.length, 1);
  },

  async "live attributes apply at once, and init- attributes only at first"(visit) {
    const tab = await visit.open();
    await tab.read(() => {
      game.setAttribute("init-seed", "1");
      Object.assign(game, { mode: "chimneys", lang: "de", muted: true, shareUrl: "/play" });
    });
    const attributes = () => ["mode", "lang", "muted", "share-url"].map((name) => game.getAttribute(name));
    assert.deepEqual(await tab.read(attributes), ["chimneys", "de", "", "/play"]);
    assert.deepEqual(await tab.read(() => [game.seed, game.mode, game.muted]), [4711, "chimneys", true]);
    assert.match(await tab.text(), /Beste/);

    // React takes a property away by setting it to undefined.
    await tab.read(() =>
      Object.assign(game, { mode: null, lang: undefined, muted: false, shareUrl: undefined }),
    );
    assert.deepEqual(await tab.read(attributes), [null, null, null, null]);
    assert.deepEqual(await tab.read(() => [game.mode, game.muted]), ["classic", false]);
    assert.match(await tab.text(), /Best 0/);
  },

  async "course moves a waiting game at once, and one in flight from its next round"(visit) {
    const tab = await visit.open(element('course=" 12 " fixed-course'));
    const seed = () => tab.read(() => game.seed);
    assert.equal(await seed(), 12);
    assert.deepEqual(await tab.read(() => ((game.course = 0), [game.course, game.seed])), ["0", 0]);
    await tab.start();
    await tab.read(() => (game.course = -5));
    assert.equal((await tab.fall()).seed, 0);
    await tab.choose("Space");
    assert.equal(await seed(), -5);

    await tab.read(
      () => (game.removeAttribute("fixed-course"), probe.run(1000), game.flap(), game.restart()),
    );
    assert.equal(await seed(), -4);
    await tab.read(() => (game.course = -5));
    assert.equal(await seed(), -5);
    await tab.read(() => (game.course = null));
    assert.equal(await seed(), -5);
    assert.deepEqual(tab.warnings, []);
    assert.equal(await tab.read(() => ((game.course = 1.5), game.seed)), -5);
    assert.match(tab.warnings.join(), /course="1.5". Use a whole number.*course code/);
  },

  async "under fixed-course the page still chooses the mode, and a ghost that comes with it the course"(
    visit,
  ) {
    const course = () => [game.mode, game.seed];
    const tab = await visit.open(element(`fixed-course ghost="${autoplay(8, 1).replay}"`));
    assert.deepEqual(await tab.read(course), ["classic", 8]);
    await tab.read(() => Object.assign(game, { ghost: null, mode: "chimneys" }));
    assert.deepEqual(await tab.read(course), ["chimneys", 8]);
  },

  async "muted follows the player, and the page can still overrule"(visit) {
    const tab = await visit.open(element('muted="false"'));
    await tab.read(() => game.removeAttribute("muted"));
    await tab.focus();
    await tab.press("m");
    assert.equal(await tab.read(() => game.muted), true);
    assert.equal(await tab.read(() => ((game.muted = false), game.muted)), false);
    assert.deepEqual(tab.warnings, []);
  },

  async "the methods play a round without the focus, and the events tell of it"(visit) {
    const run = autoplay(4711, 2);
    const tab = await visit.open();
    tab.focus = () => undefined;
    assert.deepEqual(await tab.fly(run, () => tab.read(() => game.flap())), run);
    const names = await tab.read(() => probe.events.map(({ name }) => name));
    assert.deepEqual(names, ["start", "score", "score", "over"]);
    assert.deepEqual(await tab.read(() => [game.score, game.best]), [2, 2]);
    const states = await tab.read(() =>
      ["restart", "pause", "flap", "pause", "resume", "restart"].map((name) => (game[name](), game.state)),
    );
    assert.deepEqual(states, ["ready", "ready", "playing", "paused", "playing", "ready"]);
    assert.equal(await tab.focused(), null);
  },

  async "events leave a shadow tree, and a listener may restart or remove the game"(visit) {
    const tab = await visit.open(`<div><template shadowrootmode="open">${element()}</template></div>`);
    const states = await tab.read(() => {
      const inner = document.querySelector("div").shadowRoot.firstChild;
      addEventListener("wingbeat-over", () => inner.restart());
      inner.flap();
      probe.run(4000);
      const restarted = inner.state;
      addEventListener("wingbeat-start", () => inner.remove());
      inner.flap();
      return [restarted, inner.state, probe.requests.size];
    });
    assert.deepEqual(states, ["ready", "paused", 0]);
  },

  async "its public surface is what custom-elements.json lists"(visit) {
    const [declared] = JSON.parse(readFileSync(`${dist}/custom-elements.json`)).modules[0].declarations;
    const tab = await visit.open();
    const actual = await tab.read(() => ({
      members: [...Object.getOwnPropertyNames(Object.getPrototypeOf(game)), ...Object.keys(game)],
      observed: game.constructor.observedAttributes,
      attributes: game.getAttributeNames(),
    }));
    const names = (list) => list.map(({ name }) => name).sort();
    const members = actual.members.filter((name) => !/^constructor$|Callback$/.test(name));
    assert.deepEqual(members.sort(), names(declared.members));
    assert.deepEqual([...actual.observed, ...actual.attributes].sort(), names(declared.attributes));
  },
});

inChromium("life in a page", {
  async "the script may come late and twice, after properties were set"(visit) {
    const tab = await visit.load(`${element()}<script>game.mode = "chimneys"; game.muted = true</script>
      ${script}${script}<script type="module" src="/wingbeat.mjs"></script>`);
    await tab.ready();
    assert.deepEqual(await tab.read(() => [game.mode, game.muted, Object.keys(game)]), [
      "chimneys",
      true,
      [],
    ]);
  },

  async "a method called while it loads is not lost"(visit) {
    const tab = await visit.open(`${element()}<script>window.early = game.state; game.flap()</script>`);
    assert.deepEqual(await tab.read(() => [window.early, game.state]), ["loading", "playing"]);
  },

  async "a key reaches only the focused one of two"(visit) {
    const tab = await visit.load(script + element(box(288, 280)).repeat(2));
    await tab.ready(2);
    const states = () => tab.read(() => [game.state, game.nextElementSibling.state]);
    await tab.start();
    assert.deepEqual(await states(), ["playing", "ready"]);
    await tab.read(() => game.nextElementSibling.focus());
    await tab.press("Space");
    assert.deepEqual(await states(), ["paused", "playing"]);
  },

  async "a round survives a move, paused, even to another document"(visit) {
    const tab = await visit.open(`${element()}<section></section><iframe srcdoc="<!doctype html>"></iframe>`);
    await tab.start();
    await tab.run(100);
    await tab.read(() => document.querySelector("section").append(game));
    assert.equal(await tab.state(), "paused");
    await tab.click("Resume");
    await tab.ready();
    await tab.run(3000);
    assert.deepEqual((await tab.fall()).flaps, [0]);

    await tab.read(() => {
      const moved = game;
      moved.restart();
      moved.flap();
      document.querySelector("iframe").contentDocument.body.append(moved);
    });
    const inner = tab.page.frameLocator("iframe");
    // The frame has a test clock of its own, which must first catch up.
    const framed = tab.inFrame();
    await eventually(async () => (await framed.run(1000), framed.button("Restart").isEnabled()));
    await inner.getByRole("button", { name: "Restart" }).click();
    assert.equal(await inner.locator("wingbeat-game").evaluate((moved) => moved.state), "ready");
  },

  async "removal leaves no frame, listener, observer or audio"(visit) {
    const tab = await visit.load(script);
    const held = async () => ({
      window: await listeners(tab, "window"),
      document: await listeners(tab, "document"),
      ...(await tab.read(() => ({ frames: probe.requests.size, observers: probe.observers.size }))),
    });
    const before = await held();
    await tab.read((markup) => (document.body.innerHTML = markup), element());
    await tab.ready();
    await tab.start();
    assert.notDeepEqual(await held(), before);
    await tab.read(() => (window.removed = game).remove());
    await tab.read(() => window.removed.flap());
    assert.deepEqual(await held(), before);
    await tab.until(() => probe.audio.map(({ state }) => state), ["closed"]);
  },

  async "removal while it loads starts nothing"(visit) {
    const tab = await visit.load(`${script}${element()}<script>(window.removed = game).remove()</script>`);
    await tab.until(() => window.removed.state, "ready");
    assert.deepEqual(await tab.read(() => [probe.requests.size, probe.observers.size]), [0, 0]);
  },

  async "twenty elements come and go, and are all collected"(visit) {
    const tab = await visit.load(
      `${script}<main style="display:flex;flex-wrap:wrap">${element(box(45, 80)).repeat(20)}`,
    );
    await tab.ready(20);
    const states = await tab.read(() => {
      const games = [...document.querySelectorAll("wingbeat-game")];
      for (const each of games) each.flap();
      probe.run(100);
      window.born = games.map((each) => new WeakRef(each));
      return games.map((each) => [each.state, (each.remove(), each.state)]);
    });
    assert.deepEqual(states, Array(20).fill(["playing", "paused"]));
    await tab.read(() => probe.audio.splice(0));
    await eventually(async () => {
      await tab.cdp("HeapProfiler.collectGarbage");
      return tab.read(() => window.born.filter((each) => each.deref()).length);
    }, 0);
  },
});
