// Loads wingbeat-board with wrk. docs/performance.md explains the figures.
//   node contest/bench/load.mjs BUILD_FOLDER
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { connect } from "node:net";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { fromRoot } from "../../web/scripts/paths.mjs";
import { median } from "../../web/bench/median.mjs";

const build = resolve(process.argv[2] ?? "build/check");
const program = `${build}/wingbeat-board`;
const script = fromRoot("contest/bench/enter.lua");
const rounds = 7;
const run = (command, ...args) => execFileSync(command, args.map(String), { encoding: "utf8" });

mkdirSync(`${build}/board-bench`, { recursive: true });
process.chdir(`${build}/board-bench`);
if (!existsSync("bodies.jsonl")) {
  console.log("Flying a million runs, once, for the large store");
  for (const file of ["thousand.db", "million.db"]) rmSync(file, { force: true });
  run(`${build}/contest_fill`);
}
const bodies = readFileSync("bodies.jsonl", "utf8").trim().split("\n");

/** Serves a copy of a store. */
async function serve(store, size) {
  const file = `served-${store}`;
  rmSync(`${file}-journal`, { force: true });
  copyFileSync(store, file);
  const copy = openSync(file, "r+");
  fsyncSync(copy);
  closeSync(copy);
  const child = spawn(program, ["serve", "--db", file, "--port", "0", "--rate", "0"]);
  process.on("exit", () => child.kill());
  const [url] = await once(createInterface(child.stdout), "line");
  return { url, file, lastId: size, pid: child.pid };
}

function readsPerSecond({ url }, path) {
  const report = run("wrk", "-t1", "-c50", "-d1s", url + path);
  if (/Non-2xx|Socket errors/.test(report)) throw new Error(report);
  return Number(/Requests\/sec: +([\d.]+)/.exec(report)[1]);
}

/** Each is a new player's. They are removed afterwards, so that the store keeps its size. */
function entriesPerSecond(server, batch) {
  writeFileSync("batch.jsonl", batch.join("\n"));
  const report = run("wrk", "-t1", "-c50", "-d100s", "-s", script, server.url, "--", "batch.jsonl");
  run(program, "remove", "--db", server.file, ...batch.map(() => ++server.lastId));
  return batch.length / Number(/Seconds: ([\d.]+)/.exec(report)[1]);
}

async function besideIdlers({ url }, measure) {
  const beginnings = ["", "GET /api/ru", "POST /api/runs HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{"];
  const idlers = Array.from({ length: 1000 }, () => connect(new URL(url).port, "127.0.0.1"));
  await Promise.all(idlers.map((idler, n) => new Promise((sent) => idler.write(beginnings[n % 3], sent))));
  const result = measure();
  await Promise.all(idlers.map((idler) => once(idler.destroy(), "close")));
  return result;
}

const small = await serve("thousand.db", 1000);
const large = await serve("million.db", 1e6);
const top = "api/runs?limit=100";
const samples = [];
for (let round = 0; round < rounds; round++) {
  const batch = bodies.splice(0, 1000);
  samples.push({
    constant: readsPerSecond(small, "api/contest"),
    top: readsPerSecond(small, top),
    topOfMillion: readsPerSecond(large, top),
    topBesideIdlers: await besideIdlers(small, () => readsPerSecond(small, top)),
    enter: entriesPerSecond(small, batch),
    enterMillion: entriesPerSecond(large, batch),
  });
}

const usual = (figure) => median(samples.map(figure));
const figures = [
  ["Constant replies a second", usual((one) => one.constant)],
  ["Top 100 lists a second", usual((one) => one.top)],
  ["  as a share of the constant reply's rate", usual((one) => one.top / one.constant), 0.5],
  ["  beside 1,000 idle or slow connections, as a share", usual((one) => one.topBesideIdlers / one.top)],
  ["  with a million entries, as a share", usual((one) => one.topOfMillion / one.top), 0.5],
  ["Durable entries a second", usual((one) => one.enter), 500],
  ["  with a million entries, as a share", usual((one) => one.enterMillion / one.enter), 0.5],
  [
    "  with a million entries, 20,000 in a row, a second",
    entriesPerSecond(large, bodies.slice(0, 20_000)),
    500,
  ],
  ["Bytes in the top 100", (await (await fetch(large.url + top)).arrayBuffer()).byteLength],
  ["MB of disk for a million entries", statSync("million.db").size / 1e6],
  ["MB of memory at most", Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${large.pid}/status`))[1]) / 1e3],
];
for (const [name, value, least] of figures) {
  const verdict = least === undefined ? "" : `  ${value >= least ? "meets" : "MISSES"} ${least}`;
  console.log(name.padEnd(56) + value.toFixed(value < 10 ? 2 : 0).padStart(8) + verdict);
}
process.exit(figures.some(([, value, least]) => value < least) ? 1 : 0);
