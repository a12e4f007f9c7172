// A contest beyond loopback. ./check contest runs it in a network namespace of its own, where it may
// make a network and take any port, and from where it can reach nothing else.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { fromRoot } from "../../../web/scripts/paths.mjs";
import { eventually, inChromium } from "../../../web/tests/support/browser.mjs";
import { played, withContests } from "../browser/contest.mjs";
import { Player, scanQrCode } from "../browser/player.mjs";

const run = (command, options) =>
  execFileSync(command.split(" ")[0], command.split(" ").slice(1), { stdio: "pipe", ...options });

assert.doesNotMatch(
  String(run("ip -oneline address")),
  /inet/,
  "Run this under `unshare --map-root-user --net`.",
);
run("ip link set lo up");
run("ip link add name room type veth peer name switch");
run("ip address add 192.0.2.1/24 dev room");
for (const name of ["room", "switch"]) run(`ip link set dev ${name} up`);

/** A pupil scans the projector's code and enters, and the owner removes the row. */
async function holdLesson(contest, visit, { screen, address, ownerLink }) {
  const device = { ignoreHTTPSErrors: true, viewport: { width: 1024, height: 576 } };
  const projector = await visit.goto(screen, { device });
  await eventually(() => scanQrCode(projector.page), address);
  const player = await Player.at(visit, address);
  await player.fly(played(2));
  await player.signs("Ann");
  await projector.page.getByText("Ann").waitFor();

  const owner = await visit.goto(ownerLink);
  await owner.page.getByRole("button", { name: "On my phone" }).click();
  await eventually(() => scanQrCode(owner.page), `${address}owner#${contest.key}`);
  const phone = await visit.goto(await scanQrCode(owner.page));
  await phone.page.getByRole("button", { name: "Remove: Ann" }).click();
  await player.reads(/removed/);
}

/** A proxy that held events back would never let the countdown through. */
async function flyHeat(contest, visit, address) {
  await contest.owner("start", { kind: "random", mode: "classic", heats: 1 });
  const { page } = await visit.goto(address, { probe: false });
  await contest.owner("hold", { held: false });
  await page.getByRole("heading", { name: "Get ready!" }).waitFor();
  await page.getByRole("heading", { name: "You win this heat!" }).waitFor();
}

function startNginx(folder) {
  const [, block] = /```nginx\n([^]*?)```/.exec(readFileSync(fromRoot("docs/contest-server.md"), "utf8"));
  run(
    "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=contest.example.org -keyout privkey.pem -out fullchain.pem",
    { cwd: folder },
  );
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${folder};`,
  );
  writeFileSync(
    `${folder}/nginx.conf`,
    `daemon off; master_process off; user root; pid nginx.pid; events {}
    http { access_log access.log; ${paths.join(" ")} ${block.replaceAll("/etc/letsencrypt/live/contest.example.org", folder)} }`,
  );
  return spawn("/usr/sbin/nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
}

const tests = withContests({
  async "the projector leads to the machine's address in the room's network"(contest, visit) {
    await contest.start(["--seed", 4711, "--host", "0.0.0.0"]);
    const address = `http://192.0.2.1:${contest.port}/`;
    await holdLesson(contest, visit, {
      screen: `${contest.url}screen`,
      address,
      ownerLink: contest.ownerLink,
    });
  },

  async "all three pages work behind the docs' nginx block, whose log gets no key"(contest, visit) {
    contest.port = 4712;
    await contest.start(["--seed", 4711]);
    const nginx = startNginx(contest.folder);
    try {
      await eventually(() => once(connect(443, "127.0.0.1").end(), "connect").then(() => true, String));
      const address = "https://contest.example.org/";
      await holdLesson(contest, visit, {
        screen: `${address}screen`,
        address,
        ownerLink: `${address}owner#${contest.key}`,
      });
      await flyHeat(contest, visit, address);
      const log = readFileSync(`${contest.folder}/access.log`, "utf8");
      assert.ok(log.includes("/internal/owner/status") && !log.includes(contest.key));
    } finally {
      nginx.kill();
      await once(nginx, "exit");
    }
  },
});

inChromium("a network", tests, {
  flags: ["--host-resolver-rules=MAP contest.example.org 127.0.0.1", "--no-proxy-server"],
});
