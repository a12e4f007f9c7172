// The whole wingbeat-board program, as an owner and a client meet it.
import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  copyFileSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { fromRoot } from "../../../web/scripts/paths.mjs";
import { eventually } from "../../../web/tests/support/browser.mjs";
import { declarations, declarationsFile } from "../../wire.mjs";
import { played, program, secretOf, withContests } from "./contest.mjs";
import { native } from "../../../web/tests/support/programs.mjs";

const course = ["--seed", 4711];
const unlimited = [...course, "--rate", 0];

let crowd;
const runs = () => (crowd ??= Array.from({ length: 40 }, (_, n) => played(3 + (n % 5), Math.floor(n / 5))));

function assertRefused({ status, body }, expectedStatus, reason, words) {
  assert.deepEqual([status, body.reason], [expectedStatus, reason]);
  assert.match(body.error, words);
}

const tests = withContests({
  async "takes the score from the flight, lists the best first, and shows no secret"(contest) {
    await contest.start(course);
    assert.match(contest.url, /^http:\/\/127\.0\.0\.1:\d+\/$/);
    assert.deepEqual((await contest.ask("api/contest")).body, {
      mode: "classic",
      seed: 4711,
      course: null,
      ends: null,
      kind: "list",
    });
    const { ticks, replay, flaps } = played(2);
    const body = JSON.stringify({ name: " 李雷 ", replay, player: "0123456789abcdef", score: 999 });
    const entered = await contest.ask("api/runs", { method: "POST", body });
    const entry = { id: 1, rank: 1, name: "李雷", score: 2, ticks, speed: 100, replay, flaps: flaps.length };
    assert.deepEqual([entered.status, entered.body], [201, entry]);

    await contest.enter("Ann", played(5));
    assert.deepEqual((await contest.ask("api/runs")).body.runs[1], { ...entry, rank: 2 });
    assert.equal((await contest.ask("api/runs?limit=1")).body.runs.length, 1);
    for (const format of [[], ["--json"], ["--csv"]]) {
      const { stdout } = contest.command("list", ...format);
      assert.match(stdout, /Ann[^]*李雷/);
      assert.doesNotMatch(stdout, /0123456789abcdef/);
    }
  },

  async "says why it refuses"(contest) {
    await contest.start(course);
    await contest.enter("Ann", played(2));
    assertRefused(await contest.enter("Bob", played(2)), 409, "taken", /Someone else/);
    assertRefused(await contest.enter("Bob", played(2, 0, 4712)), 422, "course", /course 4711 of classic/);
    assertRefused(await contest.enter("Bob", { replay: "42" }), 422, "replay", /not a replay/);
    assertRefused(await contest.enter("B".repeat(25), played(3)), 422, "name", /24 characters/);
    assertRefused(await contest.enter("Bob", { replay: 42 }), 400, "request", /"replay"/);
    assertRefused(await contest.enter("Bob", { replay: "x".repeat(70_000) }), 413, "size", /65536 bytes/);
    assertRefused(await contest.enter("Bob", { replay: "x".repeat(2e6) }), 413, "size", /65536 bytes/);
    const stream = { method: "POST", body: new Blob(["x".repeat(1e6)]).stream(), duplex: "half" };
    assertRefused(await contest.ask("api/runs", stream), 413, "size", /65536 bytes/);
    for (const body of ["", "{", "[]", "null", "name=Bob"]) {
      assertRefused(await contest.ask("api/runs", { method: "POST", body }), 400, "request", /JSON object/);
    }
    for (const limit of ["101", "0", "-1", "ten", ""]) {
      assertRefused(await contest.ask(`api/runs?limit=${limit}`), 400, "request", /1 to 100/);
    }
    assert.deepEqual(await contest.standings(), ["Ann 2"]);
  },

  async "gets its refusal to a client that sends all before it reads, and waits for no huge body"(contest) {
    await contest.start(course);
    const answerTo = async (announced, pieces) => {
      const client = connect(contest.port, "127.0.0.1").on("error", () => undefined);
      client.write(`POST /api/runs HTTP/1.0\r\nContent-Length: ${announced}\r\n\r\n`);
      for (const piece of pieces) {
        await sleep(50);
        assert.ifError(await new Promise((sent) => client.write(piece, sent)));
      }
      return text(client);
    };
    assert.match(await answerTo(300_000, Array(3).fill("x".repeat(100_000))), / 413 [^]*65536 bytes/);
    assert.match(await answerTo(1e9, []), / 413 [^]*65536 bytes/);
  },

  async "lets a class of 30 enter from one address, and limits each client behind a proxy"(contest) {
    await contest.start(course);
    const answers = await Promise.all(runs().map((run, n) => contest.enter(`Pupil ${n % 30}`, run)));
    assert.deepEqual(new Set(answers.map(({ status }) => status)), new Set([201]));

    await contest.stop();
    await contest.start(["--rate", 2]);
    const from = (address) => contest.enter("Pupil 0", runs()[0], { "X-Forwarded-For": address });
    await from("192.0.2.1");
    await from("192.0.2.1");
    const refused = await from("192.0.2.9, 192.0.2.1");
    assertRefused(refused, 429, "rate", /Try again in \d+ s/);
    assert.ok(refused.headers.get("Retry-After") > 0);
    assert.equal((await from("192.0.2.2")).status, 201);
  },

  async "goes on with the same contest after a restart, and keeps earlier ones"(contest) {
    const restart = async (...args) => {
      assert.equal(await contest.stop(), 0);
      return (await (await contest.start(args)).ask("api/contest")).body;
    };
    const chosen = (await (await contest.start()).ask("api/contest")).body;
    assert.deepEqual(await restart(), chosen);
    await restart(...course);
    await contest.enter("Ann", played(2));
    assert.deepEqual(await restart("--mode", "Chimneys"), {
      mode: "chimneys",
      seed: 4711,
      course: null,
      ends: null,
      kind: "list",
    });
    assert.deepEqual(await contest.standings(), []);
    await restart("--daily");
    await restart();
    await eventually(() =>
      /new course comes at midnight[^]*classic, course 4711, with 1 entry/.test(contest.complaints),
    );
    await restart("--mode", "classic", ...course);
    assert.deepEqual(await contest.standings(), ["Ann 2"]);
  },

  async "goes on with the owner's contest and its clock when the same command is run again"(contest) {
    const [{ course: code }] = native(["journey"]).flat();
    for (const options of [["--daily"], course, ["--course", code], []]) {
      await contest.start(options);
      await contest.owner("start", { kind: "random", mode: "chimneys", minutes: 10 });
      const running = (await contest.ask("internal/state")).body.contest;
      await contest.stop("SIGKILL");
      await contest.start(options);
      assert.deepEqual((await contest.ask("internal/state")).body.contest, running, options.join(" "));
      await contest.stop();
    }
  },

  async "makes whole and private backups while entries pour in"(contest) {
    await contest.start(unlimited);
    await Promise.all(
      runs()
        .slice(0, 8)
        .map((run, n) => contest.enter(`Player ${n}`, run)),
    );
    let isPouring = true;
    const pour = async (run, n) => {
      const player = secretOf(`Player ${n}`);
      for (let count = 0; isPouring; count++) {
        const body = JSON.stringify({ name: `Name ${count}`, replay: run.replay, player });
        assert.equal((await contest.ask("api/runs", { method: "POST", body })).status, 201);
      }
    };
    const writers = Promise.all(runs().slice(0, 8).map(pour));
    const copies = Array.from(
      { length: Number(process.env.WINGBEAT_BACKUPS ?? 6) },
      (_, n) => `copy-${n}.db`,
    );
    try {
      for (const copy of copies)
        await promisify(execFile)(program, ["backup", copy], { cwd: contest.folder });
    } finally {
      isPouring = false;
      await writers;
    }
    for (const copy of copies) {
      assert.equal(statSync(`${contest.folder}/${copy}`).mode & 0o777, 0o600);
      assert.equal(contest.command("list", "--json", "--db", copy).stdout.match(/.+/g).length, 8);
    }
    assert.match(contest.command("backup", copies[0]).stderr, /exists already/);
    assert.equal(contest.command("backup", "--db", "missing.db", "new.db").status, 1);
    assert.equal(readdirSync(contest.folder).length, 1 + copies.length);
  },

  async "has the types that its pages are checked against"() {
    assert.equal(readFileSync(declarationsFile, "utf8"), await declarations(), "Run node contest/wire.mjs");
  },

  async "keeps every accepted entry through kills, and enters no retry twice"(contest) {
    const ids = new Map();
    const send = async (run, n) => {
      const { status, body } = await contest.enter(`Player ${n}`, run);
      assert.deepEqual([status, body.id], [201, ids.get(n) ?? body.id]);
      ids.set(n, body.id);
    };
    for (const count of [15, 40]) {
      await contest.start(unlimited);
      const sending = runs().slice(0, count).map(send);
      // Before the kill, or a request that it cuts off would count as an unhandled rejection.
      const settled = Promise.allSettled(sending);
      await sending[count - 10];
      await contest.stop("SIGKILL");
      for (const { reason } of await settled) assert.ok(reason?.code !== "ERR_ASSERTION", reason);
      const stored = new Set(contest.listed().map(({ id }) => id));
      for (const id of ids.values()) assert.ok(stored.has(id), `entry ${id} is lost`);
    }
    await contest.start();
    await Promise.all([...runs().map(send), ...runs().map(send)]);
    await contest.stop("SIGHUP");
    assert.deepEqual(readdirSync(contest.folder), ["wingbeat-board.db"]);
    assert.equal(contest.listed().length, 40);
  },

  async "says at each start which store it has, and refuses a read-only or damaged one"(contest) {
    const file = `${realpathSync(contest.folder)}/wingbeat-board.db`;
    const says = (...parts) =>
      eventually(() => parts.every((part) => contest.complaints.includes(part)) || contest.complaints);
    await contest.start(course);
    await says(`new store: ${file}`, "course 4711, with 0 entries");
    await contest.enter("Ann", played(2));
    await contest.stop();
    await contest.start();
    await says(`Going on with the store ${file}`, "course 4711, with 1 entry");
    await contest.stop();

    copyFileSync(file, `${contest.folder}/cut.db`);
    truncateSync(`${contest.folder}/cut.db`, 20_000);
    await assert.rejects(contest.start(["--db", "cut.db"]), /cut.db: the store is damaged/);
    chmodSync(file, 0o400);
    await assert.rejects(contest.start(), /read-only/);
  },

  async "does nothing for the owner's routes without the key, or from another origin"(contest) {
    const club = "https://club.example";
    await contest.start(course);
    const earlierKey = contest.key;
    await contest.stop();
    await contest.start(["--allow-origin", club]);
    assert.match(contest.ownerLink, /^http:\/\/127\.0\.0\.1:\d+\/owner#[0-9a-f]{32}$/);
    await contest.enter("Ann", played(2));

    const source = readFileSync(fromRoot("contest/server/owner_actions.cpp"), "utf8");
    const actions = [.../actions\{[^;]*;/.exec(source)[0].matchAll(/"(\w+)"/g)].map(([, name]) => name);
    assert.ok(actions.length >= 9);
    const body = JSON.stringify({
      language: "en",
      kind: "daily",
      mode: "cranes",
      minutes: 1,
      closed: true,
      id: 1,
      ids: [1],
      status: "removed",
      name: "X",
    });
    const bearing = (key) => ({ Authorization: `Bearer ${key}` });
    const own = bearing(contest.key);
    const strangers = [
      {},
      ...["", earlierKey, contest.key.slice(0, -1), `${contest.key}0`].map(bearing),
      ...[club, "null", "http://127.0.0.1:1"].map((Origin) => ({ ...own, Origin })),
      { ...own, Origin: contest.url.slice(0, -1), "Sec-Fetch-Site": "cross-site" },
    ];
    const before = await contest.owner("overview");
    for (const path of actions.map((action) => `internal/owner/${action}`)) {
      for (const headers of strangers) {
        const answer = await contest.ask(path, { method: "POST", body, headers });
        assertRefused(answer, 403, "key", /owner's link/);
        assert.equal(answer.headers.get("Access-Control-Allow-Origin"), null);
      }
      for (const method of ["GET", "OPTIONS"]) {
        assert.equal((await contest.ask(path, { method, headers: { ...own, Origin: club } })).status, 404);
      }
    }
    assert.deepEqual(await contest.owner("overview"), before);
    for (const action of ["start", "rename", "status"]) await contest.owner(action, JSON.parse(body));

    const pages = await Promise.all(
      ["", "owner", "screen", "internal/state"].map((path) =>
        fetch(contest.url + path).then((reply) => reply.text()),
      ),
    );
    const store = readFileSync(`${contest.folder}/wingbeat-board.db`, "latin1");
    assert.ok(![contest.complaints, store, ...pages].join().includes(contest.key));
  },

  async "serves a made course from a file only if it is proved, and goes on with it"(contest) {
    const write = (gap) => {
      const obstacles = [300, 500, 700].map((x) => ({ x, gap_top: 140, gap_bottom: 140 + gap }));
      writeFileSync(`${contest.folder}/course.json`, JSON.stringify({ mode: "classic", obstacles }));
    };
    write(30);
    await assert.rejects(contest.start(["--course", "course.json"]), /Obstacle 1 cannot be passed/);
    assert.deepEqual(readdirSync(contest.folder), ["course.json"]);

    write(130);
    const [proof] = native(["prove", `${contest.folder}/course.json`]);
    await (await contest.start(["--course", "course.json"])).stop();
    await contest.start();
    assert.deepEqual((await contest.ask("api/contest")).body, {
      mode: "classic",
      seed: null,
      course: proof.course,
      ends: null,
      kind: "list",
    });
    assertRefused(await contest.enter("Ann", proof), 422, "autopilot", /autopilot/);
    assertRefused(await contest.enter("Ann", played(2)), 422, "course", /made course/);
    assert.equal((await contest.enter("Ann", played(3, 0, proof.course))).body.score, 3);
    assert.deepEqual(
      contest.listed().map(({ seed, course }) => [seed, course]),
      [[null, proof.course]],
    );
  },

  // A limit on the size of its files stands in for the disk.
  async "gives an error on a full disk, loses nothing, and goes on once there is room"(contest) {
    await (await contest.start(unlimited)).stop();
    await contest.start(unlimited, `-S -f ${statSync(`${contest.folder}/wingbeat-board.db`).size / 1024}`);
    let accepted = 0;
    let answer;
    while ((answer = await contest.enter(`Player ${accepted}`, runs()[accepted])).status === 201) accepted++;
    assertRefused(answer, 503, "store", /disk may be full/);
    assert.ok(accepted > 0);
    assert.equal((await contest.standings()).length, accepted);

    await contest.stop();
    await contest.start([], "-S -f 0");
    await eventually(() => /cannot store entries: wingbeat-board.db/.test(contest.complaints));
    assert.equal((await contest.standings()).length, accepted);
    assert.equal((await contest.enter("Late", runs()[accepted])).status, 503);
    execFileSync("prlimit", [`--pid=${contest.pid}`, "--fsize=unlimited:"]);
    assert.equal((await contest.enter("Late", runs()[accepted])).status, 201);
    assert.equal(contest.listed().length, accepted + 1);
  },

  async "lists and removes while it serves"(contest) {
    await contest.start(course);
    const { id } = (await contest.enter("Rude", played(5))).body;
    await contest.enter("Ann", played(2));
    assert.deepEqual(await contest.standings(), ["Rude 5", "Ann 2"]);
    assert.match(
      contest.command("list").stdout,
      /^classic, course 4711\n.*Name\n +1 +1 +5 .* Rude\n +2 +2 +2 .* Ann\n$/,
    );
    assert.match(contest.command("remove", id).stdout, /^Removed 1, .*Rude\n$/);
    assert.deepEqual(await contest.standings(), ["Ann 2"]);
    assertRefused(await contest.enter("Rude", played(5)), 410, "removed", /owner/);
  },

  async "answers while a thousand connections are idle or slow"(contest) {
    await contest.start(course, "-S -n 256");
    const beginnings = [
      "",
      "GET /api/ru",
      "POST /api/runs HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{",
    ];
    const idlers = [];
    try {
      for (let n = 0; n < 1000; n++) {
        idlers.push(connect(contest.port, "127.0.0.1").on("error", () => undefined));
        await once(idlers[n].resume(), "connect");
        idlers[n].write(beginnings[n % 3]);
      }
      assert.equal((await contest.enter("Ann", played(2))).status, 201);
      assert.deepEqual(await contest.standings(), ["Ann 2"]);
      assert.equal(idlers.filter((idler) => idler.closed).length, 0);
    } finally {
      for (const idler of idlers) idler.destroy();
    }
  },

  async "sends the list again only when it has changed"(contest) {
    await contest.start(course);
    const headers = { "If-None-Match": (await contest.ask("api/runs")).headers.get("ETag") };
    assert.equal((await fetch(`${contest.url}api/runs`, { headers })).status, 304);
    await contest.enter("Ann", played(2));
    assert.equal((await contest.ask("api/runs", { headers })).body.runs.length, 1);
  },

  async "names what is wrong with a command, and changes nothing"(contest) {
    const assertFails = (args, expectedStatus, words) => {
      const { status, stderr, stdout } = contest.command(...args);
      assert.deepEqual([status, stdout], [expectedStatus, ""]);
      assert.match(stderr, words);
    };
    assertFails(["serve", "--mode", "hard"], 2, /--mode: 'hard' is not one of classic, chimneys/);
    assertFails(["serve", "--seed", "1.5"], 2, /--seed: '1.5' is not a whole number/);
    assertFails(["serve", "--seed", "1", "--daily"], 2, /excludes/);
    assertFails(["serve", "--port", "70000"], 2, /0 to 65535/);
    assertFails(["serve", "--allow-origin", "club.example"], 2, /such as https:/);
    assertFails(["list"], 1, /no store wingbeat-board.db.*--db ".*contest\/wingbeat-board.db"/);
    assert.deepEqual(readdirSync(contest.folder), []);

    await contest.start(course);
    assertFails(["serve", "--port", contest.port, "--seed", 1], 1, /in use; choose another with --port/);
    assertFails(["remove", "7"], 1, /no entry 7/);
    await contest.stop();
    assert.equal((await (await contest.start()).ask("api/contest")).body.seed, 4711);
  },
});

describe("wingbeat-board", () => Object.entries(tests).forEach(([title, body]) => it(title, body)));
