// How soon the stand-alone page shows something and is playable. Name commits, or folders like web/dist, to compare with.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { dist, fromRoot } from "../scripts/paths.mjs";
import { staticServer } from "../scripts/static-server.mjs";
import { Tab } from "../tests/support/browser.mjs";
import { launchChromium } from "../tests/support/programs.mjs";
import { median } from "./median.mjs";

const rounds = 7;
const scratch = fromRoot("build/bench-start");
const slowNetwork = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};
const slowProcessor = { rate: 4 };

/** Marks the end of the task that first puts pixels on a canvas. A press starts a round from then on. */
function markFirstFrame() {
  const { prototype } = CanvasRenderingContext2D;
  const { putImageData } = prototype;
  window.firstFrame = new Promise((resolve) => {
    prototype.putImageData = function (...args) {
      prototype.putImageData = putImageData;
      putImageData.apply(this, args);
      queueMicrotask(() => (console.timeStamp("first frame"), resolve(performance.now())));
    };
  });
}

/** Marks the first time that the browser draws the page after an image has arrived. */
function markPoster() {
  const mark = () => requestAnimationFrame(() => (window.posterTime ??= performance.now()));
  document.addEventListener("load", ({ target }) => target.localName === "img" && mark(), true);
}

/** Each visit has a new profile, so nothing is cached. */
async function visit({ url, locale }, prepare, measure) {
  const page = await browser.newPage({
    viewport: { width: 390, height: 720 },
    deviceScaleFactor: 2,
    serviceWorkers: "block",
    locale,
  });
  const tab = new Tab(page);
  await page.addInitScript(markFirstFrame);
  await page.addInitScript(markPoster);
  await prepare(tab);
  await page.goto(url);
  const playable = await tab.read(() => window.firstFrame);
  const seen = Math.min(playable, (await tab.read(() => window.posterTime)) ?? playable);
  const result = await measure({ seen, playable });
  await page.close();
  await sleep(100);
  return result;
}

const slowDown = async (tab) => {
  await tab.cdp("Network.emulateNetworkConditions", slowNetwork);
  await tab.cdp("Emulation.setCPUThrottlingRate", slowProcessor);
};
const wallTimes = (trial) => visit(trial, slowDown, (times) => times);

/** Milliseconds of the main thread's CPU time from the first script's start to the first frame, at full speed. */
const processorTime = (trial) =>
  visit(
    trial,
    ({ page }) => browser.startTracing(page, { categories: ["devtools.timeline"] }),
    async () => {
      const { traceEvents } = JSON.parse(await browser.stopTracing());
      const start = traceEvents.find(
        ({ name, args }) => name === "EvaluateScript" && args.data.url?.includes(".js"),
      );
      const end = traceEvents.find(({ args }) => args?.data?.message === "first frame");
      return (end.tts - start.tts) / 1000;
    },
  );

/** Builds a commit's web/dist, once. */
function buildOf(commit) {
  const git = (...args) => execFileSync("git", args, { cwd: fromRoot(""), maxBuffer: 1 << 30 });
  const checkout = `${scratch}/${String(git("rev-parse", "--verify", `${commit}^{commit}`)).trim()}`;
  if (!existsSync(`${checkout}/web/dist/wingbeat.js`)) {
    rmSync(checkout, { recursive: true, force: true });
    mkdirSync(checkout, { recursive: true });
    execFileSync("tar", ["-xC", checkout], { input: git("archive", commit) });
    symlinkSync(fromRoot("node_modules"), `${checkout}/node_modules`);
    execFileSync(process.execPath, ["web/scripts/build.mjs"], { cwd: checkout, stdio: "inherit" });
  }
  return `${checkout}/web/dist`;
}

/** Serves a build as a host does that gzips all text, and sends any Brotli copies unless `brotli` is false. */
async function host({ name, folder, locale = "en", brotli = true }, index) {
  const copy = `${scratch}/site-${index}`;
  rmSync(copy, { recursive: true, force: true });
  cpSync(folder, copy, { recursive: true, filter: (file) => brotli || !file.endsWith(".br") });
  for (const file of readdirSync(copy).filter((each) => /\.(html|css|js)$/.test(each))) {
    writeFileSync(`${copy}/${file}.gz`, gzipSync(readFileSync(`${copy}/${file}`)));
  }
  const server = staticServer(copy).unref();
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { name, locale, url: `http://127.0.0.1:${server.address().port}/?seed=4711`, visits: [] };
}

const builds = [
  { name: "this build", folder: dist },
  { name: "this build in German", folder: dist, locale: "de" },
  { name: "this build without Brotli", folder: dist, brotli: false },
  ...process.argv.slice(2).map((name) => ({ name, folder: existsSync(name) ? name : buildOf(name) })),
];
const trials = await Promise.all(builds.map(host));
const browser = await launchChromium();
try {
  for (let round = 0; round < rounds; round++) {
    for (const trial of trials) {
      trial.visits.push({ processor: await processorTime(trial), ...(await wallTimes(trial)) });
    }
  }
  console.log(`Chromium ${browser.version()}, headless, without a GPU; medians of ${rounds} visits`);
  for (const { name, visits } of trials) {
    const middle = (figure) => median(visits.map((each) => each[figure])).toFixed(0);
    console.log(name);
    console.log(`  from script to first frame: ${middle("processor")} ms of the main thread`);
    console.log(
      `  on a slow phone: something to see after ${middle("seen")} ms, playable after ${middle("playable")} ms`,
    );
  }
} finally {
  await browser.close();
}
