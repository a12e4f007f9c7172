// A lesson with a downloaded server, from its double click to a kill and a new start. trial.sh runs this in a
// network namespace of its own, with the scripts SERVER and WINGBEAT_BINARY, which run the download's programs.
import assert from "node:assert/strict";
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { after } from "node:test";
import { promisify } from "node:util";
import { eventually, inChromium } from "../../web/tests/support/browser.mjs";
import { native } from "../../web/tests/support/programs.mjs";
import { Player } from "../../contest/tests/browser/player.mjs";

const { SERVER, DATA, OPENED } = process.env;
/** Wine gives the user's own Unix group whatever Windows gives the user alone. */
const othersRights = process.env.WINEPREFIX ? 0o07 : 0o77;
const run = (command) => String(execFileSync(command.split(" ")[0], command.split(" ").slice(1)));

// This machine is 192.0.2.1, and a phone in a namespace of its own is 192.0.2.2.
assert.doesNotMatch(run("ip -oneline address"), /inet/, "This needs a network namespace of its own.");
const phone = spawn("unshare", ["--net", "sh", "-c", "echo && exec cat"]);
await once(phone.stdout, "data");
const onPhone = `nsenter --target ${phone.pid} --net`;
run("ip link set lo up");
run(`ip link add name room type veth peer name phone netns ${phone.pid}`);
run("ip address add 192.0.2.1/24 dev room");
run("ip link set dev room up");
run(`${onPhone} ip address add 192.0.2.2/24 dev phone`);
run(`${onPhone} ip link set dev phone up`);

function phoneOpens(address) {
  const script = "fetch(process.argv[1]).then(({ok}) => console.log(ok), () => console.log(false))";
  const [command, ...words] = onPhone.split(" ");
  return promisify(execFile)(command, [...words, process.execPath, "-e", script, address]).then(
    ({ stdout }) => JSON.parse(stdout),
  );
}

const servers = [];
const isRunning = (server) => server.exitCode === null && server.signalCode === null;
const kill = (server) => isRunning(server) && process.kill(-server.pid, "SIGKILL");
const squatter = createServer().listen(4712, "127.0.0.1");
after(() => {
  servers.forEach(kill);
  phone.stdin.end();
  squatter.close();
});

/** Starts the server with no arguments, and returns the link that it has had the browser open. */
async function doubleClick() {
  rmSync(OPENED, { force: true });
  const server = spawn(SERVER, { detached: true, stdio: ["ignore", "ignore", "inherit"] });
  servers.push(server);
  const linkOpened = () => existsSync(OPENED) && /http:\S+#\w{32}/.exec(readFileSync(OPENED, "utf8"))?.[0];
  await eventually(() => Boolean(linkOpened()));
  return { server, link: linkOpened() };
}

inChromium(
  "a contest by double click",
  {
    async "lets a room in, keeps every entry through a kill, and stops"(visit) {
      const { server, link } = await doubleClick();
      assert.match(link, /^http:\/\/127\.0\.0\.1:4713\/owner#/, "The usual port is taken.");
      const second = await doubleClick();
      assert.equal(second.link, link);
      await eventually(() => second.server.exitCode, 0);

      const address = "http://192.0.2.1:4713/";
      const { page: owner } = await visit.goto(link);
      assert.equal(await phoneOpens(address), false);
      await owner.getByRole("button", { name: "Let the room in" }).click();
      await owner.getByText(address, { exact: true }).waitFor();
      await owner.getByText("No other device has got through yet.").waitFor();
      assert.equal(await phoneOpens(address), true);
      await owner.getByText("1 other device has got through.").waitFor();

      const { seed } = await (await fetch(`${address}api/contest`)).json();
      const names = ["Zoë", "李雷"];
      for (const [index, name] of names.entries()) {
        // The server refuses the autopilot's own run, so one more flap follows its last.
        const [{ flaps }] = native(["autoplay", "--seed", seed, "--score", index + 1]);
        const [flight] = native(["simulate", "--seed", seed, "--flaps", [...flaps, flaps.at(-1) + 9].join()]);
        const player = await Player.at(visit.friend(), address);
        await player.fly(flight);
        await player.signs(name);
        await owner.getByText(name).first().waitFor();
        await player.tab.page.close();
      }
      await (await visit.friend().goto(`${address}play/`)).ready();

      kill(server);
      await eventually(() => fetch(address).then(Boolean, () => false), false);
      const again = await doubleClick();
      assert.notEqual(again.link, link);
      const { page: back } = await visit.goto(again.link);
      for (const name of names) await back.getByText(name).first().waitFor();
      for (const file of ["", "/wingbeat-board.db", "/owner-link"])
        assert.equal(
          statSync(`${DATA}/contest${file}`).mode & othersRights,
          0,
          `Others may use contest${file}.`,
        );

      await back.getByRole("button", { name: "Stop the server" }).click();
      await back.getByRole("dialog").getByRole("button", { name: "Stop the server" }).click();
      await back.getByText("The server has stopped.").waitFor();
      await eventually(() => again.server.exitCode, 0);
    },
  },
  { flags: ["--no-proxy-server"] },
);
