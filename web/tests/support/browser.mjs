import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { PNG } from "pngjs";
import { installProbe } from "./probe.mjs";
import { launchChromium } from "./programs.mjs";
import { html, script, Site } from "./site.mjs";

const patience = Number(process.env.WINGBEAT_PATIENCE ?? 60_000);
const timeToRead = 800;
const tick = 1000 / 120;

export const element = (attributes = "") =>
  `<wingbeat-game init-seed="4711" init-intro="false" ${attributes}></wingbeat-game>`;
export const box = (width, height) => `style="width:${width}px;height:${height}px"`;
export const tall = '<div style="height:3000px"></div>';
export const phone = { device: { hasTouch: true, isMobile: true, viewport: { width: 390, height: 700 } } };

/** Waits until `read` gives `expected`. */
export async function eventually(read, expected = true) {
  const deadline = Date.now() + patience;
  let actual;
  while (!isDeepStrictEqual((actual = await read()), expected) && Date.now() < deadline) await sleep(15);
  assert.deepEqual(actual, expected);
}

/** A page, or a frame in one, whose first game is the subject. */
export class Tab {
  warnings = [];

  constructor(page, frame = page) {
    this.page = page;
    this.frame = frame;
    page.on("console", (message) => message.type() === "warning" && this.warnings.push(message.text()));
  }

  read = (...args) => this.frame.evaluate(...args);
  until = (read, expected) => eventually(() => this.read(read), expected);
  state = () => this.read(() => game.state);
  reach = (state) => eventually(this.state, state);
  run = (milliseconds) => this.read((span) => probe.run(span), milliseconds);
  press = (key) => this.page.keyboard.press(key);
  focus = () => this.read(() => game.focus());
  button = (name) => this.frame.getByRole("button", { name, exact: typeof name === "string" });
  text = () => this.read(() => game.shadowRoot.querySelector(".picture").innerText);
  pixels = () => this.read(() => game.shadowRoot.querySelector("canvas").toDataURL());
  /** The details of the events of one kind. */
  runs = (kind = "over") =>
    this.read(
      (wanted) => probe.events.filter(({ name }) => name === wanted).map(({ detail }) => detail),
      kind,
    );
  /** What a screen reader has been given lately. */
  heard = () => this.frame.getByRole("log").locator("p").allTextContents();
  setHidden = (hidden) =>
    this.read((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  /** The fingers that are down are `touchPoints`; for "touchEnd", those that lift. */
  touch = (type, ...touchPoints) => this.cdp("Input.dispatchTouchEvent", { type, touchPoints });
  /** What is on the screen, in device pixels. */
  screenshot = async () =>
    PNG.sync.read(Buffer.from((await this.cdp("Page.captureScreenshot")).data, "base64"));
  /** The label of the part that has the focus. */
  focused = () =>
    this.read(() => {
      const part = game.shadowRoot.activeElement;
      return part && (part.ariaLabel ?? part.textContent);
    });
  cdp = async (method, parameters) =>
    (await (this.session ??= this.page.context().newCDPSession(this.page))).send(method, parameters);

  /** The first frame in the page. */
  inFrame = () => new Tab(this.page, this.page.frames()[1]);

  async reload() {
    await this.page.reload();
    return this.ready();
  }

  /** Waits until this many games are loaded, in view and asking for frames, then paints one. */
  async ready(count = 1) {
    await this.until(() => probe.requests.size, count);
    await this.run(0);
    return this;
  }

  /** Likewise for one game, and then until its logo has gone. */
  async pastLogo() {
    await this.ready();
    await this.run(2000);
    return this;
  }

  async centreOf(name) {
    const { x, y, width, height } = await this.button(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Clicks a button as someone does who has first read the screen. */
  async click(name) {
    await this.run(timeToRead);
    const { x, y } = await this.centreOf(name);
    await this.page.mouse.click(x, y);
  }

  /** Likewise, with a finger. */
  async tap(name) {
    await this.run(timeToRead);
    const { x, y } = await this.centreOf(name);
    await this.page.touchscreen.tap(x, y);
  }

  /** Likewise, with a key. */
  async choose(key) {
    await this.run(timeToRead);
    await this.press(key);
  }

  async start() {
    await this.focus();
    await this.press("Space");
    assert.equal(await this.state(), "playing");
  }

  /** Lets the bird fall until Game Over takes input, and returns the run. */
  async fall() {
    await this.run(4000);
    assert.equal(await this.state(), "over");
    return (await this.runs()).at(-1);
  }

  /** Plays a run's flaps, by default with real key presses. */
  async flap({ flaps }, flap = () => this.press("Space")) {
    await this.focus();
    let flown = 0;
    for (const at of flaps) {
      // Half a tick early, since a press takes effect at the next tick.
      const time = Math.max(0, at - 0.5) * tick;
      await this.run(time - flown);
      flown = time;
      await flap();
    }
  }

  async fly(run, flap) {
    await this.flap(run, flap);
    return this.fall();
  }

  /** Leaves the bird in the air after its last flap, with the run's score. */
  async flyToScore(run) {
    await this.flap(run);
    await this.read((score) => {
      for (let frame = 0; frame < 400 && game.score < score; frame++) probe.run(25);
    }, run.score);
    assert.equal(await this.read(() => game.score), run.score);
  }

  /** With the real clipboard and keys. */
  async paste(text) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.read((pasted) => (game.focus(), navigator.clipboard.writeText(pasted)), text);
    await this.press("ControlOrMeta+v");
  }

  /** As from another program. */
  async drop(data) {
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await this.cdp("Input.dispatchDragEvent", {
        type,
        x: 200,
        y: 200,
        data: { ...data, dragOperationsMask: 1 },
      });
    }
  }

  shows = (words) => eventually(async () => words.test(await this.text()) || this.text());
}

/** What one test has to itself: a site and a browser profile. */
class Visit {
  errors = [];
  #browser;
  #context;
  #folder;
  #others = [];
  #pages = 0;

  constructor(browser, site) {
    this.#browser = browser;
    this.site = site;
  }

  /** Opens a tab. The first one's `device` holds for all. */
  async goto(url, { device, init, probe = true } = {}) {
    this.#context ??= this.#browser.newContext({ viewport: { width: 640, height: 600 }, ...device });
    const page = await (await this.#context).newPage();
    page.setDefaultTimeout(patience);
    page.on("pageerror", (error) => this.errors.push(error));
    if (probe) await page.addInitScript(installProbe);
    if (init) await page.addInitScript(init);
    const tab = new Tab(page);
    await page.goto(url);
    return tab;
  }

  load(body, options = {}) {
    return this.goto(this.site.put(`/host-${++this.#pages}.html`, html(body), options.headers), options);
  }

  /** Opens a page with the script and one game in view, and waits for it. */
  async open(body = element(), options = {}) {
    return (await this.load(script + body, options)).ready();
  }

  /** Someone else, with a profile of their own, who visits the same site. */
  friend() {
    const other = new Visit(this.#browser, this.site);
    other.errors = this.errors;
    this.#others.push(other);
    return other;
  }

  /** Returns the path of a new file with this content. */
  file = (content) => {
    const path = join((this.#folder ??= mkdtempSync(join(tmpdir(), "wingbeat-"))), `${++this.#pages}.txt`);
    writeFileSync(path, content);
    return path;
  };

  async end() {
    if (this.#folder) rmSync(this.#folder, { recursive: true });
    for (const other of this.#others) await other.end();
    await (await this.#context)?.close();
    this.site.stop();
  }
}

/** The Chromium that a file's suites share, and how many of them have yet to end. */
const usualChromium = { suites: 0 };

/** Declares a suite. With `options` it has a Chromium of its own. Any uncaught error in a page fails its test. */
export function inChromium(subject, tests, options) {
  const chromium = options ? { suites: 0 } : usualChromium;
  chromium.suites++;
  describe(subject, () => {
    before(async () => (chromium.browser ??= await launchChromium(options)));
    after(() => --chromium.suites || chromium.browser?.close());
    for (const [title, body] of Object.entries(tests)) {
      it(title, async () => {
        const visit = new Visit(chromium.browser, await Site.start());
        try {
          await body(visit);
          assert.deepEqual(visit.errors, []);
        } finally {
          await visit.end();
        }
      });
    }
  });
}
