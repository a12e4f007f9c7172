import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { fromRoot } from "../../../web/scripts/paths.mjs";
import { native } from "../../../web/tests/support/programs.mjs";

/** It is built beside the native program. */
export const program = join(
  dirname(process.env.WINGBEAT_BINARY ?? fromRoot("build/native/wingbeat")),
  "wingbeat-board",
);

if (!existsSync(program)) throw new Error(`Build ${program} first, as ./play --contest does.`);

const known = new Map();

/** Each answer of the native program is kept, since many tests want the same runs. */
function nativeRun(...args) {
  if (!known.has(args.join())) known.set(args.join(), native(args)[0]);
  return known.get(args.join());
}

/**
 * A run that is not the autopilot's: each `hand` is a tick early or late on some of its first flaps.
 * `seed` may also be a course's code.
 */
export function played(score, hand = 0, seed = 4711, mode = "classic") {
  const course = typeof seed === "string" ? ["--course", seed] : ["--seed", seed, "--mode", mode];
  const slip = (place) => [0, 1, -1][Math.floor((hand + 1) / 3 ** (place - 1)) % 3];
  const { flaps } = nativeRun("autoplay", ...course, "--score", score);
  const slipped = flaps.map((tick, place) => (place > 0 ? tick + slip(place) : 0));
  const run = nativeRun("simulate", ...course, "--flaps", slipped.join());
  assert.equal(run.score, score);
  return run;
}

/** 9 points on course 4711 at half speed. */
export const slowedReplay = "wbrunr3110ywm2j39yx61v1sv4wnkf3wsq6as4g84c9p6grmg8sf8cxjh33wxmg20e41np";

/** Two runs with 2 points, the shorter one first. */
export function tiedRuns() {
  const run = played(2);
  const longer = Array.from({ length: 8 }, (_, n) => run.flaps.at(-1) + 20 + 10 * n)
    .map((flap) => nativeRun("simulate", "--seed", 4711, "--flaps", [...run.flaps, flap].join()))
    .find(({ score, ticks }) => score === 2 && ticks > run.ticks);
  return [run, longer];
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
