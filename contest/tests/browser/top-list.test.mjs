// <wingbeat-board>, the game and the real server together.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dist, fromRoot } from "../../../web/scripts/paths.mjs";
import { eventually, inChromium } from "../../../web/tests/support/browser.mjs";
import { html } from "../../../web/tests/support/site.mjs";
import { played, slowedReplay, tiedRuns, withContests } from "./contest.mjs";
import { assertAccessible, open, Player } from "./player.mjs";

const course = ["--seed", 4711, "--rate", 0];

/** The example in the docs, which loads both scripts from the contest's server. */
const clubPage = (contest) =>
  /```html\n([^]*?)```/
    .exec(readFileSync(fromRoot("docs/contest-server.md"), "utf8"))[1]
    .replaceAll("https://contest.example.org/", contest.url);

const hosted = (visit, body) => visit.site.put("/club.html", html(body));

const tests = withContests({
  async "a newcomer is on the list without typing, and their row follows their best"(contest, visit) {
    await contest.start(course);
    await contest.enter("Ann", played(3));
    const player = await Player.at(visit, contest.url);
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

    await player.tab.page.reload();
    await player.signs("Mary");
    await eventually(contest.standings, ["Mary 4", "Ann 3"]);
  },

  async "another site takes part once the owner has named it, in its own style and language"(contest, visit) {
    await contest.start([...course, "--mode", "chimneys"]);
    const player = await Player.at(
      visit,
      hosted(visit, `<style>li { padding: 9px }</style>${clubPage(contest)}`),
    );
    await player.fly(played(1, 0, 4711, "chimneys"));
    await player.signs("Ann");
    await player.reads(/has not allowed entries from this site/);
    assert.deepEqual(await contest.standings(), []);

    await contest.stop();
    await contest.start(["--allow-origin", `${visit.site.origin}/`]);
    await player.sees("1 Ann (you) Score 1");
    assert.equal(await player.board.locator("li").evaluate((row) => getComputedStyle(row).padding), "9px");
    await player.tab.read(() => (document.documentElement.lang = "zh-Hans"));
    await player.reads(/名/);

    const { modules } = JSON.parse(readFileSync(`${dist}/custom-elements.json`));
    const declared = modules
      .flatMap((one) => one.declarations)
      .find((one) => one.tagName === "wingbeat-board");
    assert.deepEqual(
      await player.board.evaluate((element) => element.constructor.observedAttributes.toSorted()),
      declared.attributes.map(({ name }) => name).sort(),
    );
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
    const player = await Player.at(visit, hosted(visit, page));
    await contest.stop("SIGKILL");
    const [shorter, longer] = tiedRuns();
    await player.fly(shorter);
    await player.signs("Ann");
    await player.reads(/cannot be reached.*2 will be sent later/);
    await player.tab.page.close();

    const later = await Player.at(visit, hosted(visit, page));
    await later.fly(longer);
    await later.fly(played(1));
    await later.reads(/2 will be sent later/);
    await contest.start(["--allow-origin", visit.site.origin]);
    await later.sees("1 Ann (you) Score 2");
    await eventually(() => contest.listed()[0].replay, longer.replay);
  },

  async "the player sees why a run or a name was refused"(contest, visit) {
    await contest.start(course);
    await contest.enter("Ann", played(2));
    const player = await Player.at(visit, contest.url);
    await player.signs("B".repeat(25));
    await player.reads(/1 to 24 characters/);
    await player.signs("Bob");
    await player.fly(played(2));
    await player.reads(/Someone else has already entered/);

    await player.fly(played(4));
    await player.reads(/place 1/);
    contest.command("remove", contest.listed()[0].id);
    await player.reads(/owner has removed this name/);
    await player.fly(played(1));
    await player.signs("BOB");
    await player.reads(/owner has removed this name/);
    await eventually(contest.standings, ["Ann 2", "Mango Swan 1"]);
    await player.board.getByText("Playing: Mango Swan").waitFor();
    await player.signs("Robert");
    await player.sees("1 Ann Score 2", "2 Robert (you) Score 1");
  },

  async "names stay text, a slowed run is marked, and the player's row shows below the cut"(contest, visit) {
    await contest.start(course);
    await contest.enter("Slow", { replay: slowedReplay });
    await contest.enter("<img src=x onerror=a()>", played(2));
    for (let n = 0; n < 9; n++) await contest.enter(`P${n}`, played(3, n));
    // A browser that allows no storage still takes part.
    const init = () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("blocked") });
    const player = await Player.at(visit, contest.url, { init });
    await player.fly(played(1));
    await player.signs("שרה");
    const lastRows = async () => (await player.rows()).slice(9);
    await eventually(lastRows, ["10 <img src=x onerror=a()> Score 2", "11 שרה (you) Score 1"]);
    await player.button("Show all 12").click();
    assert.equal((await lastRows()).at(-1), "12 Slow slowed to 50% Score 9");
    assert.equal((await player.flock()).includes("Slow"), false);
  },

  async "anyone can watch a run or race it, and that enters nothing"(contest, visit) {
    await contest.start(course);
    await contest.enter("Ann", played(3));
    await contest.enter("Bob", played(2));
    const player = await Player.at(visit, contest.url);
    assert.deepEqual(await player.flock(), ["Ann", "Bob"]);

    await player.button("Watch: Bob").click();
    await player.tab.reach("watching");
    await player.board.getByText("Watching Bob").waitFor();
    await player.tab.run(8000);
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
    await eventually(player.flock, ["Cy", "Ann", "Bob"]);
    assert.equal(await player.tab.read(() => document.activeElement.ariaLabel), "Watch: Ann");

    const invited = await open(visit, `${contest.url}#replay=${played(2).replay}`);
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
    const player = await Player.at(visit, contest.url);
    await player.tab.start();
    await contest.stop();
    await contest.start(["--seed", 7]);
    await player.sees();
    assert.equal((await player.tab.fall()).seed, 4711);
    await player.fly(played(1, 0, 7));
    await player.signs("Bob");
    await player.sees("1 Bob (you) Score 1");
  },
});

inChromium("a contest", tests);
