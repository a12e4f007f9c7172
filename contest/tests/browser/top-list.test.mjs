// <wingbeat-board>, the game and the real server together.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dist, fromRoot } from "../../../web/scripts/paths.mjs";
import { eventually, inChromium } from "../../../web/tests/support/browser.mjs";
import { played, withContests } from "./contest.mjs";
import { assertAccessible, Player } from "./player.mjs";
import { autoplay } from "../../../web/tests/support/programs.mjs";

const course = ["--seed", 4711, "--rate", 0];
/** 9 points on course 4711 at half speed. */
const slowed = { replay: "wbrunr3110ywm2j39yx61v1sv4wnkf3wsq6as4g84c9p6grmg8sf8cxjh33wxmg20e41np" };

/** The example in the docs, which loads both scripts from the contest's server. */
const clubPage = (contest) =>
  /```html\n([^]*?)```/
    .exec(readFileSync(fromRoot("docs/contests.md"), "utf8"))[1]
    .replaceAll("https://contest.example.org/", contest.url);

const tests = withContests({
  async "a newcomer is on the list without typing, and their row follows their best"(contest, visit) {
    await contest.start(course);
    await contest.enter("Ann", played(3));
    const player = await Player.at(visit.goto(contest.url));
    await player.sees("1 Ann Score 3");
    await player.tab.start();
    await player.tab.fall();
    assert.equal(await player.field.count(), 0);

    await player.fly(played(2));
    await player.sees("1 Ann Score 3", "2 Mango Swan (you) Score 2");
    await player.button("Type my name").click();
    await assertAccessible(player);
    await player.tab.page.keyboard.type("Mary Ross \n");
    await player.sees("1 Ann Score 3", "2 Mary Ross (you) Score 2");
    await player.reads(/place 2, with a score of 2/);

    // The keys are the game's again, and the second try is on the same course.
    await player.tab.run(1000);
    await player.tab.press("Space");
    assert.deepEqual(await player.tab.read(() => [game.state !== "over", game.seed]), [true, 4711]);
    await player.fly(played(4));
    await player.sees("1 Mary Ross (you) Score 4", "2 Ann Score 3");

    const again = await Player.at(visit.goto(contest.url));
    const paths = [];
    again.tab.page.on("request", (request) => paths.push(new URL(request.url()).pathname));
    await again.fly(played(1));
    await eventually(() => paths.length >= 2);
    assert.deepEqual([paths.includes("/internal/enter"), await again.field.count()], [false, 0]);
    await again.signs("Mary");
    await eventually(contest.standings, ["Mary 4", "Ann 3"]);
  },

  async "another site takes part once the owner has named it"(contest, visit) {
    await contest.start([...course, "--mode", "chimneys"]);
    const player = await Player.at(visit.load(clubPage(contest)));
    await player.fly(played(1, 0, 4711, "chimneys"));
    await player.signs("Ann");
    await player.reads(/has not allowed entries from this site/);
    assert.deepEqual(await contest.standings(), []);

    await contest.stop();
    await contest.start(["--allow-origin", `${visit.site.origin}/`]);
    await player.refresh();
    await player.sees("1 Ann (you) Score 1");
    // A page's own script may post as JSON, for which the browser asks first.
    const post = (url) =>
      fetch(url, { method: "POST", headers: { "Content-Type": "application/json" }, body: "{}" }).then(
        ({ status }) => status,
      );
    assert.equal(await player.tab.read(post, `${contest.url}api/runs`), 400);
  },

  async "with the server down the game plays on, and the entry is sent later"(contest, visit) {
    await contest.start([...course, "--allow-origin", visit.site.origin]);
    const page = clubPage(contest).replaceAll(`${contest.url}wingbeat`, "/wingbeat");
    const player = await Player.at(visit.load(page));
    await contest.stop("SIGKILL");
    await player.fly(played(2));
    await player.signs("Ann");
    await player.reads(/cannot be reached.*2 will be sent later/);
    await player.tab.page.close();

    const later = await Player.at(visit.load(page));
    await later.fly(played(3));
    await later.reads(/3 will be sent later/);
    await contest.start(["--allow-origin", visit.site.origin]);
    await later.sees("1 Ann (you) Score 3");
  },

  async "the player sees why a run or a name was refused"(contest, visit) {
    await contest.start(course);
    await contest.enter("Ann", played(2));
    const player = await Player.at(visit.goto(contest.url));
    await player.signs("B".repeat(25));
    await player.reads(/1 to 24 characters/);
    await player.signs("Bob");
    await player.fly(played(2));
    await player.reads(/Someone else has already entered/);
    await player.fly(autoplay(4711, 3));
    await player.reads(/autopilot/);

    await player.fly(played(4));
    await player.reads(/place 1/);
    contest.command("remove", contest.listed()[0].id);
    await player.refresh();
    await player.reads(/owner has removed this name/);
    await player.fly(played(1));
    await player.signs("BOB");
    await player.reads(/owner has removed this name/);
    await eventually(contest.standings, ["Ann 2", "Mango Swan 1"]);
    await player.board.getByText("Playing: Mango Swan").waitFor();
    await player.signs("Robert");
    await player.sees("1 Ann Score 2", "2 Robert (you) Score 1");
  },

  async "the player's rank shows below the cut, and keeps up"(contest, visit) {
    await contest.start(course);
    await Promise.all(
      Array.from({ length: 104 }, (_, n) => contest.enter(`P${n}`, played(3 + (n % 8), n >> 3))),
    );
    const player = await Player.at(visit.goto(contest.url));
    await player.fly(played(1));
    await player.signs("Last");
    await eventually(async () => (await player.rows()).slice(10), ["105 Last (you) Score 1"]);
    await player.button("Show all 100").click();
    assert.equal((await player.rows()).length, 101);
    assert.equal((await player.flock()).length, 100);

    await contest.enter("Ann", played(2));
    await (await Player.at(visit.goto(contest.url))).reads(/place 106/);
  },

  async "names stay text, and a slowed run is marked and comes last"(contest, visit) {
    await contest.start(course);
    await contest.enter("Slow", slowed);
    await contest.enter("<img src=x onerror=a()>", played(2));
    await contest.enter("שרה", played(1));
    const player = await Player.at(visit.goto(contest.url));
    await player.sees("1 <img src=x onerror=a()> Score 2", "2 שרה Score 1", "3 Slow slowed to 50% Score 9");
    assert.equal(await player.board.locator("img").count(), 0);
    assert.equal((await player.flock()).includes("Slow"), false);
  },

  async "anyone can watch a run or race it, and that enters nothing"(contest, visit) {
    await contest.start(course);
    await contest.enter("Ann", played(3));
    await contest.enter("Bob", played(2));
    const player = await Player.at(visit.goto(contest.url));
    assert.deepEqual(await player.flock(), ["Ann", "Bob"]);

    await player.button("Watch: Bob").click();
    await player.tab.reach("watching");
    await player.board.getByText("Watching Bob").waitFor();
    await player.tab.run(15_000);
    assert.equal(await player.field.count(), 0);

    await player.button("Race: Bob").click();
    assert.deepEqual([await player.tab.state(), await player.flock()], ["ready", ["Bob"]]);
    await player.tab.run(1000);
    await player.tab.press("Space");
    assert.equal((await player.tab.fall()).seed, 4711);
    await player.button("Race: Bob").click();
    assert.deepEqual(await player.flock(), ["Ann", "Bob"]);

    await player.button("Watch: Ann").focus();
    await contest.enter("Cy", played(4));
    await player.refresh();
    await eventually(player.flock, ["Cy", "Ann", "Bob"]);
    assert.equal(await player.tab.read(() => document.activeElement.ariaLabel), "Watch: Ann");

    const invited = await visit.goto(`${contest.url}#replay=${played(2).replay}`);
    await invited.page.getByText("Racing Bob").waitFor();
    await invited.page.getByRole("button", { name: "Race: Ann" }).click();
    await invited.page.getByText("Racing Ann").waitFor();
    assert.deepEqual(await invited.read(() => [game.ghost, game.ghosts.length]), [played(3).replay, 1]);
    await contest.owner("rename", { id: 1, name: "Anne" });
    await invited.page.getByText("Racing Anne").waitFor();
    await contest.owner("status", { ids: [1], status: "removed" });
    await invited.page.getByText("Racing").waitFor({ state: "hidden" });
    await invited.until(() => [game.ghost, game.ghosts.length], [null, 2]);
  },

  async "a new course leaves the round under way alone, and the next round flies it"(contest, visit) {
    await contest.start(course);
    await contest.enter("Ann", played(3));
    const player = await Player.at(visit.goto(contest.url));
    await player.tab.start();
    await contest.stop();
    await contest.start(["--seed", 7]);
    await player.refresh();
    await player.sees();
    assert.equal((await player.tab.fall()).seed, 4711);
    await player.fly(played(1, 0, 7));
    await player.signs("Bob");
    await player.sees("1 Bob (you) Score 1");
  },

  async "a round that is left in mid-air counts, also without storage"(contest, visit) {
    await contest.start(course);
    const init = () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("blocked") });
    const player = await Player.at(visit.goto(contest.url, { init }));
    await player.tab.flyToScore(played(2));
    await player.tab.read(() => game.restart());
    await player.signs("Ann");
    await eventually(contest.standings, ["Ann 2"]);
  },

  async "it speaks the game's languages, and a site can style it"(contest, visit) {
    await contest.start([...course, "--allow-origin", visit.site.origin]);
    await contest.enter("Ann", played(3));
    const german = await Player.at(visit.goto(contest.url, { device: { locale: "de-AT" } }));
    await german.reads(/Hol einen Punkt/);
    assert.equal(await german.tab.page.title(), "Wingbeat-Wettbewerb");

    const club = await Player.at(visit.load(`<style>li { padding: 9px }</style>${clubPage(contest)}`));
    await club.tab.read(() => (document.documentElement.lang = "zh-Hans"));
    await club.reads(/上榜/);
    assert.equal(await club.board.locator("li").evaluate((row) => getComputedStyle(row).padding), "9px");
  },

  async "its public surface is what custom-elements.json lists"(contest, visit) {
    const { modules } = JSON.parse(readFileSync(`${dist}/custom-elements.json`));
    const declared = modules
      .flatMap((one) => one.declarations)
      .find((one) => one.tagName === "wingbeat-board");
    const { board } = await Player.at(visit.goto((await contest.start(course)).url));
    const { members, observed } = await board.evaluate((element) => ({
      members: [...Object.getOwnPropertyNames(Object.getPrototypeOf(element)), ...Object.keys(element)],
      observed: element.constructor.observedAttributes,
    }));
    assert.deepEqual(observed.sort(), declared?.attributes.map(({ name }) => name).sort());
    assert.deepEqual(
      members.filter((name) => !/^constructor$|Callback$/.test(name)),
      [],
    );
  },
});

inChromium("a contest", tests);
