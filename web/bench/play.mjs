// What playing costs in Chromium: time a frame, frames from a press to the screen, and memory. Any folders
// that are named are other builds to compare with.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { box, element, eventually, Tab } from "../tests/support/browser.mjs";
import { installProbe } from "../tests/support/probe.mjs";
import { autoplay, launchChromium } from "../tests/support/programs.mjs";
import { html, script, Site } from "../tests/support/site.mjs";
import { median } from "./median.mjs";

const rounds = 5;
const roundSeconds = 3;
const gamePage = script + element(box(288, 512));

/** The least that any game does: it uploads a picture that has changed, and has it scaled as the game's is. */
const barePage = ({ picture, canvas, css, rendering }) => `<canvas width="${canvas[0]}" height="${canvas[1]}"
  style="width:${css[0]}px;height:${css[1]}px;image-rendering:${rendering}"></canvas><script>
  const shown = document.querySelector("canvas").getContext("2d", { alpha: false });
  const image = new ImageData(${picture});
  const source = image.width === shown.canvas.width ? shown :
    Object.assign(document.createElement("canvas"), { width: image.width, height: image.height })
      .getContext("2d", { alpha: false });
  image.data.fill(255);
  shown.imageSmoothingEnabled = false;
  requestAnimationFrame(function frame(time) {
    image.data[0] = time % 256;
    source.putImageData(image, 0, 0);
    if (source !== shown) shown.drawImage(source.canvas, 0, 0, ${canvas});
    requestAnimationFrame(frame);
  });</script>`;

const site = await Site.start();
const browser = await launchChromium();

async function open(body, ...inits) {
  const page = await browser.newPage({ viewport: { width: 1300, height: 820 } });
  for (const init of inits) await page.addInitScript(init);
  await page.goto(site.put("/bench.html", html(body)));
  return new Tab(page);
}

/** Frames come at the browser's own pace, but each moves the game's clock by 1/60 s, so no flap is late. */
function installPacedClock() {
  const request = requestAnimationFrame;
  const tick = 1000 / 120;
  const pilot = (window.pilot = { frames: 0, flaps: [], now: 0 });
  performance.now = () => pilot.now;
  window.requestAnimationFrame = (callback) =>
    request(() => {
      const end = pilot.now + 2 * tick;
      while (pilot.flaps[0] <= end) {
        pilot.now = pilot.flaps.shift();
        document.querySelector("wingbeat-game").flap();
      }
      pilot.frames++;
      callback((pilot.now = end));
    });
  pilot.fly = (ticks) => (pilot.flaps = ticks.map((at) => pilot.now + Math.max(0, at - 0.5) * tick));
}

/** Milliseconds of the main thread's CPU time a frame, with all its tasks counted. */
async function frameTime(body, flaps) {
  const tab = await open(body, installPacedClock);
  await tab.cdp("Performance.enable", { timeDomain: "threadTicks" });
  await tab.until(() => window.pilot.frames > 5);
  await tab.read(
    (ticks) => (document.querySelector("wingbeat-game")?.focus(), window.pilot.fly(ticks)),
    flaps,
  );
  await sleep(1500);
  const sample = async () => {
    const { metrics } = await tab.cdp("Performance.getMetrics");
    return [
      metrics.find(({ name }) => name === "TaskDuration").value,
      await tab.read(() => window.pilot.frames),
    ];
  };
  const before = await sample();
  await sleep(1000 * roundSeconds);
  const after = await sample();
  const state = await tab.read(() => document.querySelector("wingbeat-game")?.state ?? "playing");
  if (state !== "playing") throw new Error(`The round did not last: it is ${state}.`);
  await tab.page.close();
  return (1000 * (after[0] - before[0])) / (after[1] - before[1]);
}

/** How the game's picture gets to the screen. */
async function scalingOf(body) {
  const tab = await (await open(body, installProbe)).ready();
  const scaling = await tab.read(() => {
    let picture;
    CanvasRenderingContext2D.prototype.putImageData = ({ width, height }) => (picture = [width, height]);
    probe.run(0);
    const canvas = game.shadowRoot.querySelector("canvas");
    const { width, height } = canvas.getBoundingClientRect();
    const rendering = getComputedStyle(canvas).imageRendering;
    return { picture, canvas: [canvas.width, canvas.height], css: [width, height], rendering };
  });
  await tab.page.close();
  return scaling;
}

async function reportFrameTime(width, height) {
  const { flaps } = autoplay(4711, 20);
  const body = script + element(box(width, height));
  const scaling = await scalingOf(body);
  const baselines = [
    { name: "a bare page", page: barePage(scaling), flaps: [], times: [] },
    ...process.argv.slice(2).map((folder, index) => {
      const source = site.put(`/${index}/wingbeat.js`, readFileSync(`${folder}/wingbeat.js`));
      const page = `<script src="${source}"></script>${element(box(width, height))}`;
      return { name: folder, page, flaps, times: [] };
    }),
  ];
  const own = [];
  for (let round = 0; round < rounds; round++) {
    own.push(await frameTime(body, flaps));
    for (const baseline of baselines) baseline.times.push(await frameTime(baseline.page, baseline.flaps));
  }
  console.log(`Main thread a frame at ${width}x${height}: ${median(own).toFixed(3)} ms`);
  for (const { name, times } of baselines) {
    const ratios = own.map((time, round) => time / times[round]);
    const range = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`;
    console.log(
      `  ${median(ratios).toFixed(2)} times (${range}) the ${median(times).toFixed(3)} ms of ${name}`,
    );
  }
}

/** Two games fly alike until one gets a key press, at each phase of a tick in turn. */
async function reportResponse() {
  const tab = await open(script + element(box(288, 270)).repeat(2), installProbe);
  await tab.ready(2);
  const delays = [];
  for (let phase = 0; phase < 17; phase++) {
    await tab.read((wait) => {
      game.focus();
      for (const each of [game, game.nextElementSibling]) (each.restart(), each.flap());
      probe.run(400);
      probe.wait(wait);
    }, phase);
    await tab.press("Space");
    const framesUntilDifferent = (left) => {
      const pixels = (each) => each.shadowRoot.querySelector("canvas").toDataURL();
      for (let frames = 1; frames < 10; frames++) {
        probe.run(frames === 1 ? left : 17);
        if (pixels(game) !== pixels(game.nextElementSibling)) return frames;
      }
      return Infinity;
    };
    delays.push(await tab.read(framesUntilDifferent, 17 - phase));
    await tab.run(4000);
  }
  await tab.page.close();
  console.log(
    `A press shows in frame ${Math.max(...delays)} after it (the worst of ${delays.length} phases; target 1)`,
  );
}

function keepMemory() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (module) => {
    const made = await instantiate(module);
    window.memory = made.exports.memory;
    return made;
  };
}

/** Ten minutes of the game's time, every frame painted, in rounds of about a minute. */
async function reportMemory() {
  const tab = await (await open(gamePage, installProbe, keepMemory)).ready();
  const rows = [];
  for (let minute = 1; minute <= 10; minute++) {
    const { flaps, score } = autoplay(await tab.read(() => game.seed), 55);
    const flown = await tab.read((ticks) => {
      let last = 0;
      for (const at of ticks.map((each) => (Math.max(0, each - 0.5) * 1000) / 120)) {
        probe.run(at - last, 1000 / 60);
        game.flap();
        last = at;
      }
      probe.run(4000, 1000 / 60);
      const reached = game.score;
      game.restart();
      probe.events.length = probe.sounds.length = 0;
      return reached;
    }, flaps);
    if (flown !== score) throw new Error(`The round ended at ${flown}, not ${score}.`);
    await eventually(tab.state, "ready");
    await tab.cdp("HeapProfiler.collectGarbage");
    const { usedSize } = await tab.cdp("Runtime.getHeapUsage");
    const { nodes } = await tab.cdp("Memory.getDOMCounters");
    const wasm = await tab.read(() => window.memory.buffer.byteLength);
    rows.push({ minute, "wasm KiB": wasm >> 10, "JavaScript KiB": usedSize >> 10, "DOM nodes": nodes });
  }
  console.table(rows);
}

try {
  console.log(`Chromium ${browser.version()}, headless, without a GPU`);
  await import("./size.mjs");
  await reportFrameTime(288, 512);
  await reportFrameTime(390, 720);
  await reportFrameTime(1280, 800);
  await reportResponse();
  await reportMemory();
} finally {
  await browser.close();
  site.stop();
}
