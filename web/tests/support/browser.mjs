import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { installProbe } from "./probe.mjs";
import { launchChromium } from "./programs.mjs";
import { html, script, Site } from "./site.mjs";

const patience = 60_000;
const tick = 1000 / 120;

export const element = (attributes = "") =>
  `<wingbeat-game init-seed="4711" init-intro="false" ${attributes}></wingbeat-game>`;
export const box = (width, height) => `style="width:${width}px;height:${height}px"`;
export const tall = '<div style="height:3000px"></div>';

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
  runs = () =>
    this.read(() => probe.events.filter(({ name }) => name === "over").map(({ detail }) => detail));
  /** The label of the part that has the focus. */
  focused = () =>
    this.read(() => {
      const part = game.shadowRoot.activeElement;
      return part && (part.ariaLabel ?? part.textContent);
    });
  cdp = async (method, parameters) =>
    (await (this.session ??= this.page.context().newCDPSession(this.page))).send(method, parameters);

  /** Waits until this many games are loaded, in view and asking for frames, then paints one. */
  async ready(count = 1) {
    await this.until(() => probe.requests.size, count);
    await this.run(0);
    return this;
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
  async fly({ flaps }, flap = () => this.press("Space")) {
    await this.focus();
    let flown = 0;
    for (const at of flaps) {
      // Half a tick early, since a press takes effect at the next tick.
      const time = Math.max(0, at - 0.5) * tick;
      await this.run(time - flown);
      flown = time;
      await flap();
    }
    return this.fall();
  }
}

/** What one test has to itself: a site and a browser profile. */
class Visit {
  errors = [];
  #browser;
  #context;
  #pages = 0;

  constructor(browser, site) {
    this.#browser = browser;
    this.site = site;
  }

  /** Opens a tab. The first one's `device` holds for all. */
  async goto(url, { device, init, probe = true } = {}) {
    this.#context ??= await this.#browser.newContext({ viewport: { width: 640, height: 600 }, ...device });
    const page = await this.#context.newPage();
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

  async end() {
    await this.#context?.close();
    this.site.stop();
  }
}

/** Declares tests that share a Chromium. Any uncaught error in a page fails its test. */
export function inChromium(subject, tests, flags) {
  describe(subject, () => {
    let browser;
    before(async () => (browser = await launchChromium(flags)));
    after(() => browser?.close());
    for (const [title, body] of Object.entries(tests)) {
      it(title, async () => {
        const visit = new Visit(browser, await Site.start());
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
