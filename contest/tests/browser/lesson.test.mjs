// The owner's page, the projector's and the pupils' together, against the real server.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { eventually, inChromium } from "../../../web/tests/support/browser.mjs";
import { played, tiedRuns, withContests } from "./contest.mjs";
import { assertAccessible, open, Player, scanQrCode } from "./player.mjs";
import { native } from "../../../web/tests/support/programs.mjs";

const course = ["--seed", 4711, "--rate", 0];

const texts = (locator) =>
  locator.evaluateAll((all) => all.map((one) => one.textContent.replace(/\s+/g, " ").trim()));

async function ownerAt(contest, visit, viewport = { width: 1100, height: 800 }) {
  const tab = await open(visit.friend(), contest.ownerLink, { device: { viewport } });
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
  const tab = await open(visit.friend(), `${url}screen`, {
    device: { viewport: { width: 1024, height: 576 } },
  });
  return {
    tab,
    page: tab.page,
    rows: () => texts(tab.page.locator("#list li")),
    podium: () => texts(tab.page.locator("#podium li")),
  };
}

const tests = withContests({
  async "a timed list, from the start to the podium and the CSV"(contest, visit) {
    await contest.start(course);
    const owner = await ownerAt(contest, visit);
    const projector = await projectorAt(contest.url, visit);
    await owner.page.getByLabel("Approve typed names").click();
    await contest.owner("end", { minutes: 45 });
    await projector.page.getByText(/^4[45]:\d\d$/).waitFor();

    const [shorter, longer] = tiedRuns();
    const ann = await Player.at(visit.friend(), contest.url);
    await ann.fly(shorter);
    await ann.signs("Rude");
    await ann.reads(/Rude waits/);
    await owner.press("Decline: Rude");
    await ann.reads(/Choose another/);
    await eventually(projector.rows, ["1 Comet Swift 2"]);
    await ann.signs("Ann");
    await owner.press("Approve: Ann");
    await eventually(projector.rows, ["1 Ann 2"]);

    // A round is in the air at the end.
    const other = await Player.at(visit.friend(), contest.url);
    const announced = other.tab.page.waitForResponse(/internal\/round$/);
    await other.tab.flap(longer);
    await announced;
    await owner.press("End now");
    await projector.page.getByText("Rounds in the air still count.").waitFor();
    assert.deepEqual(await projector.podium(), []);
    await other.tab.fall();
    await eventually(projector.podium, ["Mango Swan 1 2 points", "Ann 2 2 points"]);
    await projector.page.getByText("At equal scores the longer flight comes first.").waitFor();

    const [download] = await Promise.all([owner.page.waitForEvent("download"), owner.press("Download CSV")]);
    assert.match(readFileSync(await download.path(), "utf8"), /\n1,"Mango Swan",2,.*\n2,"Ann",2,/);
  },

  async "the owner starts on a chosen and on a pasted course, and returns to an earlier contest"(
    contest,
    visit,
  ) {
    const [{ name, course: code }] = native(["journey"]).flat();
    await contest.start(course);
    await contest.enter("Ann", played(2));
    const owner = await ownerAt(contest, visit);
    const present = async () => (await contest.ask("api/contest")).body;
    await owner.page.getByLabel("Mode").selectOption("Chimneys");
    await owner.page.getByLabel("Minutes").fill("45");
    await owner.press("Start");
    await owner.page.getByText(/^4[45]:\d\d$/).waitFor();
    assert.equal((await present()).mode, "chimneys");

    const choice = owner.page.getByRole("combobox", { name: "Course" });
    await choice.selectOption({ label: name });
    await owner.page.getByText("This course has a finish").waitFor();
    await owner.press("Start");
    const player = await Player.at(visit, contest.url);
    await player.tab.until(() => game.course, code);
    await player.fly(played(2, 0, code));
    await player.signs("Bob");
    await owner.sees("Bob");

    await choice.selectOption("A pasted course");
    await owner.page.getByLabel("Its code or link").fill(code.slice(0, -3));
    await owner.press("Start");
    await owner.page.getByText(/damaged|cut short/).waitFor();
    await owner.page.getByLabel("Its code or link").fill(`Try this! https://example.org/#course=${code}\n`);
    await owner.press("Start");
    await owner.page.locator("wingbeat-game").waitFor();
    await owner.tab.reach("watching");
    await owner.press("Start on this course");
    await player.sees();

    await owner.page.getByRole("button", { name: "Look" }).last().click();
    await owner.sees("Ann");
    await owner.press("Reopen");
    await player.sees("1 Ann Score 2");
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
      "New contest",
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

  async "the projector shows a code that scans, or how to get one, and flies the best runs"(contest, visit) {
    await contest.start(course);
    const local = await projectorAt(contest.url, visit);
    await local.page.getByText("Press Let the room in").waitFor();
    await local.page.close();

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
    // For two seconds of flight, no name covers another.
    const overlaps = () =>
      Array.from({ length: 60 }, () => {
        probe.run(50);
        const boxes = Array.from(document.querySelectorAll("#arena .chip"), (chip) =>
          chip.getBoundingClientRect(),
        );
        return boxes.some((one) => boxes.some((other) => one.top < other.top && other.top < one.bottom));
      }).includes(true);
    assert.equal(await projector.tab.read(overlaps), false);
    assert.ok((await picture()) !== (await picture()), "it moves");
    await contest.owner("status", { ids: [2, 3], status: "removed" });
    await eventually(projector.rows, ["1 Ann 6"]);
    assert.deepEqual(await tags(), ["Ann"]);
  },
});

inChromium("a lesson", tests, {
  flags: ["--host-resolver-rules=MAP room.test 127.0.0.1", "--no-proxy-server"],
});
