// Live heats with simulated players on loopback, the real server and real pages in Chromium.
//   node contest/bench/heats.mjs BUILD_FOLDER [PLAYERS]...    The default is 200 and then 1,000.
import { readFileSync } from "node:fs";
import { loadavg } from "node:os";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const [folder = "build/check", ...given] = process.argv.slice(2);
process.env.WINGBEAT_BINARY = resolve(folder, "wingbeat");
const { Contest } = await import("../tests/browser/contest.mjs");
const { Crowd, flapsFor } = await import("../tests/browser/crowd.mjs");
const { launchChromium } = await import("../../web/tests/support/programs.mjs");

const measuredSeconds = 10;
const phone = { viewport: { width: 390, height: 700 } };

/** Runs in a page. It notes when each flap arrives, and what each frame costs. */
function installMeters() {
  const meters = (window.meters = { arrivals: [], frames: new Map() });
  const { EventSource, requestAnimationFrame } = window;
  window.EventSource = class extends EventSource {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => {
        const { room, clock, moves } = JSON.parse(data);
        if (room?.racing) meters.start ??= performance.now() - clock;
        if (meters.notesFlaps)
          for (const [index, , , ...flaps] of moves)
            for (const flap of flaps) meters.arrivals.push([index, flap, Date.now()]);
      });
    }
  };
  window.requestAnimationFrame = (callback) =>
    requestAnimationFrame((time) => {
      const before = performance.now();
      callback(time);
      meters.frames.set(time, (meters.frames.get(time) ?? 0) + performance.now() - before);
    });
}

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

function cpuSeconds(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  return (Number(fields[11]) + Number(fields[12])) / 100;
}

async function open(browser, url, device) {
  const page = await (await browser.newContext(device)).newPage();
  await page.addInitScript(installMeters);
  await page.goto(url);
  return page;
}

/** Milliseconds for a frame: its own script, and all work of the main thread, such as the network's. */
async function frameCost(page, seconds) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const sample = async () => [
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value,
    await page.evaluate(() => [...window.meters.frames.values()]),
  ];
  const before = await sample();
  await sleep(seconds * 1000);
  const after = await sample();
  const frames = after[1].slice(before[1].length).sort((a, b) => a - b);
  // The page's clock is coarse, so this takes the mean of the middle half.
  const middle = frames.slice(frames.length / 4, (3 * frames.length) / 4);
  const script = middle.reduce((sum, time) => sum + time, 0) / middle.length;
  return { script, thread: (1000 * (after[0] - before[0])) / frames.length, rate: frames.length / seconds };
}

/** The solo bird flaps by the clock alone, and starts again after each crash. */
async function soloFrameCost(browser) {
  const contest = await new Contest().start(["--seed", 4711]);
  const page = await open(browser, contest.url, phone);
  await page.getByText("Score a point").waitFor();
  await page.evaluate(() => {
    const game = document.querySelector("wingbeat-game");
    setInterval(() => (game.state === "over" && game.restart(), game.flap()), 620);
    addEventListener("wingbeat-over", () => game.restart());
  });
  await sleep(2000);
  const cost = await frameCost(page, 6);
  await page.close();
  await contest.end();
  return cost;
}

async function measure(browser, count, soloCost) {
  const contest = await new Contest().start(["--rate", 0]);
  await contest.owner("start", { kind: "random", mode: "classic", heats: 1 });
  const crowd = await new Crowd(contest.url, { lastsOf: () => 60, score: 40 }).join(count - 1);
  const pupil = await open(browser, contest.url, phone);
  const projector = await open(browser, `${contest.url}screen`, { viewport: { width: 854, height: 480 } });
  while (crowd.room.present.length < count) await sleep(100);
  await contest.owner("hold", { held: false });
  await pupil.getByText("Get ready!").first().waitFor();
  await pupil.evaluate(
    (flaps) => {
      for (const tick of flaps.slice(1)) {
        const value = window.meters.start + ((tick - 0.5) * 1000) / 120;
        document.body.dispatchEvent(
          Object.defineProperty(new KeyboardEvent("keydown", { code: "Space", bubbles: true }), "timeStamp", {
            value,
          }),
        );
      }
    },
    flapsFor(crowd.room.course, 40),
  );

  await sleep(crowd.players[0].flight.start + 1000 - Date.now());
  await projector.evaluate(() => (window.meters.notesFlaps = true));
  const [began, cpuBefore] = [Date.now(), cpuSeconds(contest.pid)];
  await sleep(measuredSeconds * 1000);
  const cores = (cpuSeconds(contest.pid) - cpuBefore) / ((Date.now() - began) / 1000);
  const delays = (await projector.evaluate(() => window.meters.arrivals)).flatMap(([index, flap, time]) => {
    const flight = crowd.players[index]?.flight;
    return flight ? [time - (flight.start + flap * flight.tickLength)] : [];
  });
  // A pupil's device does not share its processor with the projector.
  await projector.close();
  const cost = await frameCost(pupil, 6);
  const out = crowd.players.filter(({ receipt }) => receipt?.foul).length;
  const cells = [
    count,
    `${quantile(delays, 0.5).toFixed(0)} ms`,
    `${quantile(delays, 0.99).toFixed(0)} ms`,
    cores.toFixed(2),
    ...["script", "thread"].map((kind) => (cost[kind] / soloCost[kind]).toFixed(2)),
    cost.rate.toFixed(0),
    out,
  ];
  console.log(`| ${cells.join(" | ")} |`);
  await pupil.close();
  crowd.close();
  await contest.end();
}

const browser = await launchChromium();
const soloCost = await soloFrameCost(browser);
console.log(
  `A solo frame takes ${soloCost.script.toFixed(2)} ms, or ${soloCost.thread.toFixed(2)} ms with all other work, at ${soloCost.rate.toFixed(0)} a second. The machine's load is ${loadavg()[0].toFixed(1)}.\n`,
);
console.log(
  "| Players | Flap to projector, median | 99th percentile | Server's cores | A pupil's frame, times solo | With all other work | Frames a second | Ruled out |",
);
console.log("|---|---|---|---|---|---|---|---|");
for (const count of given.length ? given.map(Number) : [200, 1000]) await measure(browser, count, soloCost);
await browser.close();
