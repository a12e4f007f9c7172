// The owner's page, the projector's and the pupils' together, against the real server.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { eventually, inChromium } from "../../../web/tests/support/browser.mjs";
import { attempted, marathons, played, tiedRuns, withContests } from "./contest.mjs";
import { assertAccessible, flyInPage, Player, scanQrCode } from "./player.mjs";
import { native } from "../../../web/tests/support/programs.mjs";

const course = ["--seed", 4711, "--rate", 0];

const texts = (locator) =>
  locator.evaluateAll((all) => all.map((one) => one.textContent.replace(/\s+/g, " ").trim()));

async function ownerAt(contest, visit, viewport = { width: 1100, height: 800 }) {
  const tab = await visit.friend().goto(contest.ownerLink, { device: { viewport } });
  const button = (name) => tab.page.getByRole("button", { name, exact: true });
  const names = () => texts(tab.page.locator("#listed li:not([inert]) bdi"));
  await button("Start").waitFor();
  return {
    tab,
    page: tab.page,
    press: (name) => button(name).click(),
    sees: (...wanted) => eventually(names, wanted),
  };
}

async function projectorAt(url, visit) {
  const tab = await visit
    .friend()
    .goto(`${url}screen`, { device: { viewport: { width: 1024, height: 576 } } });
  return {
    tab,
    page: tab.page,
    rows: () => texts(tab.page.locator("#list li")),
    podium: () => texts(tab.page.locator("#podium li")),
  };
}

const tests = withContests({
  async "30 pupils on six devices, from the start to the podium and the CSV"(contest, visit) {
    await contest.start();
    const owner = await ownerAt(contest, visit);
    const projector = await projectorAt(contest.url, visit);
    await owner.page.getByLabel("Mode").selectOption("Chimneys");
    await owner.page.getByLabel("Minutes").fill("45");
    await owner.press("Start");
    await projector.page.getByText(/^4[45]:\d\d$/).waitFor();
    const { mode, seed, ends } = (await contest.ask("api/contest")).body;
    assert.equal(mode, "chimneys");
    assert.ok(Math.abs(Date.parse(ends) - Date.now() - 45 * 60_000) < 300_000);

    const used = new Set();
    let hand = 0;
    const newRun = (score) => {
      // Without any slip, it is the autopilot's own.
      used.add(attempted(score, -1, seed, mode).replay);
      let run;
      do run = attempted(score, hand++, seed, mode);
      while (run.score !== score || used.has(run.replay));
      used.add(run.replay);
      return run;
    };
    const scores = new Map();
    const fly = async (device, name, score) => {
      await device.tab.read(flyInPage, newRun(score));
      scores.set(name, Math.max(score, scores.get(name) ?? 0));
    };
    const standings = async () => (await contest.standings()).sort();
    const expected = () => [...scores].map((row) => row.join(" ")).sort();

    const devices = [];
    const small = { device: { viewport: { width: 320, height: 560 } } };
    for (let n = 0; n < 6; n++) devices.push(await Player.at(visit.friend().goto(contest.url, small)));
    for (let n = 0; n < 30; n++) {
      const [device, name] = [devices[n % 6], `Pupil ${n}`];
      if (n >= 6) await device.passesTo(name);
      await fly(device, name, n < 6 ? 3 : 2);
      if (n < 6) await device.signs(name);
      await device.reads(/You are in place/);
    }
    await eventually(standings, expected());

    await devices[0].passesTo("Pupil 0");
    await devices[0].reads(/with a score of 3/);
    await fly(devices[0], "Pupil 0", 6);
    await devices[1].passesTo("Idiot");
    await fly(devices[1], "Idiot", 7);
    await eventually(async () => (await projector.rows()).slice(0, 2), ["1 Idiot 7", "2 Pupil 0 6"]);
    await owner.press("Remove: Idiot");
    scores.delete("Idiot");
    await devices[1].reads(/removed this name/);
    await fly(devices[1], "Sorry", 4);
    await devices[1].signs("Sorry");
    await eventually(standings, expected());

    // One round is in the air at the end, and another begins after it.
    const last = newRun(5);
    await devices[2].tab.read(() => (game.restart(), probe.run(1000)));
    await devices[2].tab.flap(last);
    await owner.press("End now");
    await devices[3].board.getByText("Time is up.").waitFor();
    await projector.page.getByText("Rounds in the air still count.").waitFor();
    await devices[3].tab.read(flyInPage, newRun(8));
    await devices[3].reads(/8 is not on the list. That round began after the end/);
    assert.deepEqual(await projector.podium(), []);
    await devices[2].tab.fall();
    scores.set("Pupil 26", 5);
    await eventually(projector.podium, ["Pupil 0 1 6 points", "Pupil 26 2 5 points", "Sorry 3 4 points"]);
    assert.deepEqual(await standings(), expected());

    const [download] = await Promise.all([owner.page.waitForEvent("download"), owner.press("Download CSV")]);
    const csv = readFileSync(await download.path(), "utf8");
    assert.match(csv, /"Place","Name","Points",.*\n1,"Pupil 0",6,/);
    assert.equal(csv.trim().split("\n").length, 1 + 31);
  },

  async "the owner can undo every change, on a phone too"(contest, visit) {
    await contest.start(course);
    for (const [name, score] of [
      ["Ann", 4],
      ["Bob", 3],
      ["<b>Cy", 2],
    ])
      await contest.enter(name, played(score));
    const owner = await ownerAt(contest, visit, { width: 340, height: 640 });
    const tick = (name) => owner.page.getByRole("checkbox", { name }).click();
    const reasonFor = async (name, score) => (await contest.enter(name, played(score))).body.error;
    await owner.sees("Ann", "Bob", "<b>Cy");
    await assertAccessible(owner);
    assert.deepEqual(await owner.tab.read(() => [location.hash, document.documentElement.scrollWidth]), [
      "",
      340,
    ]);

    await tick("Bob");
    await owner.press("Watch: Bob");
    await owner.page.locator("wingbeat-game").waitFor();
    await owner.tab.reach("watching");
    await owner.page.keyboard.press("Escape");
    await owner.press("Rename: Bob");
    await owner.page.keyboard.type("Robert\n");
    await owner.sees("Ann", "Robert", "<b>Cy");
    await tick("Ann");
    await owner.press("Remove");
    await owner.sees("<b>Cy");
    await tick("<b>Cy");
    await owner.press("Keep out");
    await owner.sees();
    assert.match(await reasonFor("<b>Cy", 5), /keeps this player out/);
    await owner.press("Close to new players");
    await owner.page.getByText("Closed to new players.").waitFor();
    assert.match(await reasonFor("Dee", 5), /closed/);
    await owner.press("End now");
    await owner.page.getByText("Ended", { exact: true }).waitFor();
    await owner.press("Start");

    const commands = [
      "Start the new contest",
      "End now",
      "Close to new players",
      "Keep out <b>Cy",
      "Remove 2 players",
      "Rename Bob",
    ];
    for (const command of commands) await owner.press(`Undo: ${command}`);
    await owner.sees("Ann", "Bob", "<b>Cy");
    assert.deepEqual((await contest.ask("api/contest")).body, {
      mode: "classic",
      seed: 4711,
      course: null,
      ends: null,
      kind: "list",
    });
    assert.equal((await contest.enter("Dee", played(5))).status, 201);
    await owner.page.reload();
    await owner.sees("Dee", "Ann", "Bob", "<b>Cy");

    const stranger = await visit.friend().goto(`${contest.url}owner`);
    await stranger.page.getByText("needs the owner's link").waitFor();
    assert.equal(await stranger.page.getByText(/Ann/).count(), 0);
  },

  async "the owner's presses never hit another pupil, and the screens stay awake"(contest, visit) {
    await contest.start(course);
    await contest.owner("end", { minutes: 10 });
    for (const [n, name] of ["Ann", "Bob", "Cy"].entries()) await contest.enter(name, played(4 - n));
    const owner = await ownerAt(contest, visit);
    const button = (name) => owner.page.getByRole("button", { name, exact: true });
    await owner.press("Add 5 minutes");
    await button("Remove: Ann").hover();
    const place = await button("Remove: Bob").boundingBox();
    await contest.enter("Cy", played(6));
    await contest.enter("Dee", played(7));
    await owner.sees("Ann", "Bob", "Cy", "Dee");
    await button("Remove: Ann").dblclick({ delay: 150 });
    await owner.sees("Bob", "Cy", "Dee");
    assert.deepEqual(await button("Remove: Bob").boundingBox(), place);
    await button("Undo: Remove Ann").dblclick({ delay: 150 });
    await owner.sees("Dee", "Cy", "Ann", "Bob");
    await button("Undo: Add 5 minutes").waitFor();

    const init = () => (navigator.wakeLock.request = async (kind) => void (window.keptAwake = kind));
    for (const url of [contest.ownerLink, `${contest.url}screen`])
      await (await visit.goto(url, { init })).until(() => window.keptAwake, "screen");
  },

  async "a typed name waits for an owner who approves names"(contest, visit) {
    await contest.start(course);
    const owner = await ownerAt(contest, visit);
    await owner.page.getByLabel("Approve typed names").click();
    const player = await Player.at(visit.goto(contest.url));
    await player.fly(played(2));
    await player.signs("Rude");
    await player.reads(/Rude waits/);
    await owner.press("Decline: Rude");
    await player.reads(/Choose another/);
    assert.deepEqual(await contest.standings(), ["Comet Swift 2"]);
    await player.signs("Ann");
    await owner.press("Approve: Ann");
    await player.sees("1 Ann (you) Score 2");
  },

  async "an earlier contest can be looked at and reopened, and its players have their rows back"(
    contest,
    visit,
  ) {
    await contest.start(course);
    const player = await Player.at(visit.goto(contest.url));
    await player.fly(played(2));
    await player.signs("Ann");
    await player.sees("1 Ann (you) Score 2");
    const owner = await ownerAt(contest, visit);
    await owner.page.getByRole("combobox", { name: "Course" }).selectOption("Daily course");
    await owner.page.getByLabel("No time limit").check();
    await owner.press("Start");
    await player.board.getByText("A new course comes each day").waitFor();
    await player.sees();
    await owner.press("Look");
    await owner.sees("Ann");
    assert.deepEqual(await contest.standings(), []);
    await owner.press("Reopen");
    await player.sees("1 Ann (you) Score 2");
    await player.fly(played(3));
    await player.sees("1 Ann (you) Score 3");
  },

  async "two classes fly one course of the journey, chosen and then pasted, each with its own list"(
    contest,
    visit,
  ) {
    const [{ name, course: code }] = native(["journey"]).flat();
    await contest.start(course);
    const player = await Player.at(visit.goto(contest.url));
    const owner = await ownerAt(contest, visit);
    const choice = owner.page.getByRole("combobox", { name: "Course" });
    const finishHint = owner.page.getByText("This course has a finish");
    await finishHint.waitFor({ state: "hidden" });
    await choice.selectOption({ label: name });
    await finishHint.waitFor();
    await owner.press("Start");
    await player.tab.until(() => game.course, code);
    await player.fly(played(2, 0, code));
    await player.signs("Ann");
    await owner.sees("Ann");

    await choice.selectOption("A pasted course");
    await owner.page.getByLabel("Its code or link").fill(code.slice(0, -3));
    await owner.press("Start");
    await owner.page
      .getByRole("status")
      .filter({ hasText: /damaged|cut short/ })
      .waitFor();
    await owner.page.getByLabel("Its code or link").fill(`Try this! https://example.org/#course=${code}\n`);
    await owner.press("Start");
    await owner.page.locator("wingbeat-game").waitFor();
    await owner.tab.reach("watching");
    assert.deepEqual(await contest.standings(), ["Ann 2"]);
    await owner.press("Start on this course");
    await player.sees();
    await player.passesTo("Bob");
    await player.fly(played(4, 1, code));
    await owner.sees("Bob");
    assert.match(
      contest.command("list").stdout,
      new RegExp(`${name}\\n.*\\n.*Bob\\n\\n.*${name}\\n.*\\n.*Ann\\n$`),
    );
  },

  async "the projector shows a code that scans, or how to get one, and flies the best runs"(contest, visit) {
    await contest.start(course);
    const local = await projectorAt(contest.url, visit);
    await local.page.getByText("--host 0.0.0.0").waitFor();
    assert.equal(await scanQrCode(local.page), "");

    const named = contest.url.replace("127.0.0.1", "room.test");
    const projector = await projectorAt(named, visit);
    await projector.page.getByText(`room.test:${contest.port}`).waitFor();
    for (const [n, name] of ["Ann", "Bob", "Cy"].entries()) await contest.enter(name, played(6 - n, n));
    await eventually(projector.rows, ["1 Ann 6", "2 Bob 5", "3 Cy 4"]);
    assert.equal(await scanQrCode(projector.page), named);
    await assertAccessible(projector);

    const tags = async () => {
      await projector.tab.run(50);
      return (await projector.page.locator("#arena .chip").allTextContents()).sort();
    };
    const picture = () =>
      projector.tab.read(() => (probe.run(200), document.querySelector("canvas").toDataURL()));
    await eventually(tags, ["Ann", "Bob", "Cy"]);
    assert.ok((await picture()) !== (await picture()), "it moves");
    await contest.owner("status", { ids: [2, 3], status: "removed" });
    await eventually(projector.rows, ["1 Ann 6"]);
    assert.deepEqual(await tags(), ["Ann"]);
  },

  async "the podium says why one of two equal scores won"(contest, visit) {
    await contest.start(course);
    const projector = await projectorAt(contest.url, visit);
    for (const [n, name] of ["Ann", "Bob"].entries()) await contest.enter(name, tiedRuns()[n]);
    const footer = () => texts(projector.page.getByRole("status"));
    await eventually(footer, ["2 players"]);
    await (await ownerAt(contest, visit)).press("End now");
    await eventually(footer, ["2 players At equal scores the longer flight comes first."]);
  },

  async "100 runs of an hour leave a page little to read, and go in one step"(contest, visit) {
    await contest.start(course);
    await contest.enter("Ann", played(2));
    const runs = marathons(100);
    assert.ok(runs[0].ticks > 50 * 60 * 120);
    await Promise.all(runs.map((run, n) => contest.enter(`Bot ${n}`, run)));
    const size = async (path) => (await (await fetch(contest.url + path)).text()).length;
    assert.ok((await size("api/runs")) > 800_000 && (await size("internal/state")) < 64_000);

    const player = await Player.at(visit.goto(contest.url));
    assert.ok((await player.flock()).length <= 6);
    await player.fly(played(3));
    await player.signs("Bob");
    await player.reads(/place 101/);
    await player.board
      .getByRole("button", { name: /^Watch/ })
      .nth(9)
      .click();
    await player.tab.reach("watching");

    await (await ownerAt(contest, visit)).press("Remove them");
    await player.sees("1 Bob (you) Score 3", "2 Ann Score 2");
  },
});

inChromium("a lesson", tests, {
  flags: ["--host-resolver-rules=MAP room.test 127.0.0.1", "--no-proxy-server"],
});
