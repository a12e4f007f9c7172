// How soon the stand-alone page is playable. Any folders that are named are other builds to compare with.
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { dist } from "../scripts/paths.mjs";
import { Tab } from "../tests/support/browser.mjs";
import { launchChromium } from "../tests/support/programs.mjs";
import { Site } from "../tests/support/site.mjs";
import { median } from "./median.mjs";

const rounds = 7;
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

/** Each visit has a new profile, so nothing is cached. */
async function visit(url, prepare, measure) {
  const page = await browser.newPage({
    viewport: { width: 390, height: 720 },
    deviceScaleFactor: 2,
    serviceWorkers: "block",
  });
  const tab = new Tab(page);
  await page.addInitScript(markFirstFrame);
  await prepare(tab);
  await page.goto(url);
  const result = await measure(await tab.read(() => window.firstFrame));
  await page.close();
  await sleep(100);
  return result;
}

const slowDown = async (tab) => {
  await tab.cdp("Network.emulateNetworkConditions", slowNetwork);
  await tab.cdp("Emulation.setCPUThrottlingRate", slowProcessor);
};
const wallTime = (url) => visit(url, slowDown, (time) => time);

/** Milliseconds of the main thread's CPU time from the first script's start to the first frame, at full speed. */
const processorTime = (url) =>
  visit(
    url,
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

const site = await Site.start();
const browser = await launchChromium();
try {
  const builds = [dist, ...process.argv.slice(2)].map((folder, index) => {
    for (const file of readdirSync(folder).filter((name) => /\.(html|css|js)$/.test(name))) {
      const body = gzipSync(readFileSync(`${folder}/${file}`));
      site.put(`/${index}/${file}`, body, { "content-encoding": "gzip" });
    }
    return { folder, url: `${site.origin}/${index}/?seed=4711`, processor: [], wall: [] };
  });
  for (let round = 0; round < rounds; round++) {
    for (const { url, processor, wall } of builds) {
      processor.push(await processorTime(url));
      wall.push(await wallTime(url));
    }
  }
  console.log(`Chromium ${browser.version()}, headless, without a GPU; medians of ${rounds} visits`);
  for (const { folder, processor, wall } of builds) {
    console.log(folder);
    console.log(`  from script to first frame: ${median(processor).toFixed(1)} ms of the main thread`);
    console.log(`  playable on a slow phone after ${median(wall).toFixed(0)} ms`);
  }
} finally {
  await browser.close();
  site.stop();
}
