import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { fromRoot } from "../../../web/scripts/paths.mjs";
import { autoplay, native } from "../../../web/tests/support/programs.mjs";

/** It is built beside the native program. */
export const program = join(
  dirname(process.env.WINGBEAT_BINARY ?? fromRoot("build/native/wingbeat")),
  "wingbeat-board",
);

if (!existsSync(program)) throw new Error(`Build ${program} first, as ./play --contest does.`);

const known = new Map();

/** A run that is not the autopilot's: each `hand` is a tick early or late on some of its first flaps. */
export function played(score, hand = 0, seed = 4711, mode = "classic") {
  const run = attempted(score, hand, seed, mode);
  assert.equal(run.score, score);
  return run;
}

/** The same for any seed or course code, on which a slip may end the run early. */
export function attempted(score, hand, seed, mode) {
  const course = typeof seed === "string" ? ["--course", seed] : ["--seed", seed, "--mode", mode];
  const key = [score, seed, mode].join();
  if (!known.has(key)) known.set(key, native(["autoplay", ...course, "--score", score])[0].flaps);
  const slip = (place) => [0, 1, -1][Math.floor((hand + 1) / 3 ** (place - 1)) % 3];
  const flaps = known.get(key).map((tick, place) => (place > 0 ? tick + slip(place) : 0));
  return native(["simulate", ...course, "--flaps", flaps.join()])[0];
}

/** Two runs with 2 points, the shorter one first. */
export function tiedRuns() {
  const run = played(2);
  const longer = Array.from({ length: 8 }, (_, n) => run.flaps.at(-1) + 20 + 10 * n)
    .map((flap) => native(["simulate", "--seed", 4711, "--flaps", [...run.flaps, flap].join()])[0])
    .find(({ score, ticks }) => score === 2 && ticks > run.ticks);
  return [run, longer];
}

/** Different runs of nearly an hour: the autopilot's, with two more flaps before it falls. */
export function marathons(count) {
  const { flaps } = autoplay(4711, 3600);
  return Array.from({ length: count }, (_, n) => {
    const first = flaps.at(-1) + 1 + (n % 10);
    return native([
      "simulate",
      "--seed",
      4711,
      "--flaps",
      [...flaps, first, first + 1 + Math.floor(n / 10)].join(),
    ])[0];
  });
}

export const secretOf = (name) => Buffer.from(name).toString("hex").padEnd(16, "x").slice(0, 64);

/** The real server, alone in a folder of its own. */
export class Contest {
  folder = mkdtempSync(join(tmpdir(), "wingbeat-board-"));
  port = 0;
  complaints = "";
  #process;

  /** A restart takes the same port. `limits` are options of the shell's ulimit. */
  async start(args = [], limits = "") {
    const script = `${limits && `ulimit ${limits} && `}exec "$@"`;
    const command = [program, "serve", "--port", this.port, ...args].map(String);
    this.#process = spawn("bash", ["-c", script, "bash", ...command], { cwd: this.folder });
    this.complaints = "";
    this.#process.stderr.on("data", (text) => (this.complaints += text));
    const closed = once(this.#process, "close");
    const lines = [];
    for await (const line of createInterface(this.#process.stdout)) {
      if (lines.push(line) < 2) continue;
      [this.url, this.ownerLink] = lines;
      this.port = Number(new URL(this.url).port);
      return this;
    }
    await closed;
    throw new Error(`wingbeat-board did not start. ${this.complaints}`);
  }

  get pid() {
    return this.#process.pid;
  }

  /** Resolves to the exit status. */
  async stop(signal = "SIGTERM") {
    const running = this.#process;
    this.#process = undefined;
    return running?.kill(signal) ? (await once(running, "exit"))[0] : undefined;
  }

  async end() {
    await this.stop("SIGKILL");
    rmSync(this.folder, { recursive: true });
  }

  command = (...args) =>
    spawnSync(program, args.map(String), { cwd: this.folder, encoding: "utf8", maxBuffer: Infinity });
  /** All that the store holds. */
  listed = () => (this.command("list", "--json").stdout.match(/.+/g) ?? []).map((line) => JSON.parse(line));

  async ask(path, init) {
    const response = await fetch(this.url + path, init);
    return { status: response.status, headers: response.headers, body: await response.json() };
  }

  enter(name, { replay }, headers = {}) {
    const body = JSON.stringify({ name, replay, player: secretOf(name) });
    return this.ask("api/runs", { method: "POST", body, headers });
  }

  get key() {
    return new URL(this.ownerLink).hash.slice(1);
  }

  /** Does what the owner's page does. */
  async owner(action, body = {}) {
    const headers = { Authorization: `Bearer ${this.key}` };
    const answer = await this.ask(`internal/owner/${action}`, {
      method: "POST",
      body: JSON.stringify(body),
      headers,
    });
    assert.equal(answer.status, 200, answer.body.error);
    return answer.body;
  }

  /** As "Ann 5". */
  standings = async () => (await this.ask("api/runs")).body.runs.map(({ name, score }) => `${name} ${score}`);
}

/** Gives each test a contest as its first argument, and ends that afterwards. */
export function withContests(tests) {
  const wrap = (body) => async (context) => {
    const contest = new Contest();
    try {
      await body(contest, context);
    } finally {
      await contest.end();
    }
  };
  return Object.fromEntries(Object.entries(tests).map(([title, body]) => [title, wrap(body)]));
}
