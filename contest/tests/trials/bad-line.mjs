// Live heats over a bad line. ./check contest runs it in a network namespace of its own. The players are on a
// second test host, and wirefilter delays and drops what passes between the two.
import assert from "node:assert/strict";
import { execFile, execFileSync, spawn } from "node:child_process";
import { it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { eventually } from "../../../web/tests/support/browser.mjs";
import { native } from "../../../web/tests/support/programs.mjs";
import { withContests } from "../browser/contest.mjs";

const players = 30;
const run = (command) => String(execFileSync("sh", ["-ec", command]));

assert.doesNotMatch(run("ip -oneline address"), /inet/, "Run this under `unshare --map-root-user --net`.");
run("ip link set lo up");

const crowdScript = (url) => `
  import { Crowd } from ${JSON.stringify(import.meta.resolve("../browser/crowd.mjs"))};
  const crowd = await new Crowd("${url}", { lastsOf: (n) => 2 + n * 0.4, nameOf: (n) => "Pupil " + n }).join(${players});
  setInterval(() => crowd.room.over && process.exit(), 100);`;

/** Each player's place in a heat whose players run behind the command `prefix`. */
async function placesOfHeat(contest, url, prefix) {
  const { course } = native(["journey"]).flat().at(-1);
  await contest.owner("start", { kind: "made", course, heats: 1 });
  const [program, ...options] = [
    ...prefix,
    process.execPath,
    "--input-type=module",
    "--eval",
    crowdScript(url),
  ];
  const crowd = promisify(execFile)(program, options);
  while ((await contest.standings()).length < players) await Promise.race([crowd, sleep(500)]);
  await sleep(4000);
  await contest.owner("hold", { held: false });
  await crowd;
  await eventually(async () => (await contest.ask("internal/state")).body.contest.settled);
  return Object.fromEntries(
    contest
      .listed()
      .slice(0, players)
      .map(({ name, heats }) => [name, heats[0]?.place]),
  );
}

const tests = withContests({
  async "150 ms of delay each way, jitter and 5% loss change no place"(contest) {
    const host = spawn("unshare", ["--net", "sleep", "600"]);
    const hub = `${contest.folder}/hub`;
    run("for tap in server pupils; do ip tuntap add $tap mode tap; done");
    const helpers = [host, spawn("vde_switch", ["--hub", "--tap", "server", "--sock", hub])];
    try {
      await sleep(1000);
      helpers.push(spawn("wirefilter", ["-v", `${hub}:tap://pupils`, "-d", "150+50", "-l", "5"]));
      await sleep(1000);
      const onHost = ["nsenter", `--net=/proc/${host.pid}/ns/net`];
      run(
        `ip link set pupils netns ${host.pid}; ip address add 192.0.2.1/24 dev server; ip link set server up`,
      );
      run(`${onHost.join(" ")} sh -c 'ip address add 192.0.2.2/24 dev pupils; ip link set pupils up'`);
      await contest.start(["--host", "0.0.0.0", "--rate", 0]);

      const url = `http://192.0.2.1:${contest.port}/`;
      const timing = `const start = Date.now(); fetch("${url}api/contest").then(() => console.log(Date.now() - start))`;
      const { stdout } = await promisify(execFile)(onHost[0], [
        onHost[1],
        process.execPath,
        "--eval",
        timing,
      ]);
      assert.ok(Number(stdout) > 400, "the line is slow");

      const clean = await placesOfHeat(contest, contest.url, []);
      assert.ok(new Set(Object.values(clean)).size > 10);
      assert.deepEqual(await placesOfHeat(contest, url, onHost), clean);
    } finally {
      for (const helper of helpers) helper.kill();
    }
  },
});

for (const [title, body] of Object.entries(tests)) it(title, body);
