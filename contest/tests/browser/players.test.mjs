// Every run that the game counts reaches its own player's row, or that player is told why not.
import assert from "node:assert/strict";
import { eventually, inChromium } from "../../../web/tests/support/browser.mjs";
import { played, secretOf, tiedRuns, withContests } from "./contest.mjs";
import { assertAccessible, Player } from "./player.mjs";
import { native } from "../../../web/tests/support/programs.mjs";

const course = ["--seed", 4711, "--rate", 0];

/** Opens the page in a browser that has this in its storage for the server. */
async function returning(contest, visit, kept) {
  const tab = await visit.goto(`${contest.url}api/contest`);
  await tab.read(
    ([url, value]) => localStorage.setItem(`wingbeat-board ${url}`, value),
    [contest.url, JSON.stringify(kept)],
  );
  return Player.at(visit.goto(contest.url));
}

const isInSight = (locator) =>
  locator.evaluate((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return [y + 2, y + height - 2].every((row) => document.elementFromPoint(x + width / 2, row) === part);
  });

const tests = withContests({
  async "players who share a laptop each keep their own row, and can correct their own name"(contest, visit) {
    await contest.start(course);
    const laptop = await Player.at(visit.goto(contest.url));
    await laptop.fly(played(4));
    await laptop.signs("A");
    await laptop.passesTo("B");
    await laptop.fly(played(1));
    await laptop.sees("1 A Score 4", "2 B (you) Score 1");

    // A round that is left paused is still its player's.
    await laptop.tab.read(() => (game.restart(), probe.run(1000)));
    await laptop.tab.flyToScore(played(2));
    await laptop.passesTo("A");
    await laptop.sees("1 A (you) Score 4", "2 B Score 2");

    await laptop.button("Correct my name").click();
    await laptop.board.getByText("This renames A, who keeps their score.").waitFor();
    await laptop.button("No, someone else is playing").click();
    await assertAccessible(laptop);
    await laptop.button("Cancel").click();
    await laptop.signs("Ann");
    await laptop.sees("1 Ann (you) Score 4", "2 B Score 2");
  },

  async "a pupil who types nothing keeps their points, and late flaps open no field"(contest, visit) {
    await contest.start(course);
    const laptop = await Player.at(visit.goto(contest.url));
    await laptop.board.getByText("Playing: Comet Swift").waitFor();
    await laptop.fly(played(4));
    await laptop.tab.page.keyboard.type("www");
    assert.equal(await laptop.field.count(), 0);
    await laptop.passesTo("Max");
    await laptop.fly(played(2));
    await laptop.sees("1 Comet Swift Score 4", "2 Max (you) Score 2");
    await laptop.tab.until(() => game.best, 2);

    await laptop.button("Next player").click();
    await laptop.button("New player").click();
    await laptop.signs("Max");
    await laptop.fly(played(1));
    await laptop.sees("1 Comet Swift Score 4", "2 Max Score 2", "3 Max (you) Score 1");
    await contest.owner("rename", { id: 2, name: "Max B" });
    await laptop.button("Next player").click();
    await laptop.button("Max B (2)").click();
    await laptop.sees("1 Comet Swift Score 4", "2 Max B (you) Score 2", "3 Max Score 1");
  },

  async "a notice goes when it is no longer true"(contest, visit) {
    await contest.start(course);
    const player = await Player.at(visit.goto(contest.url));
    await player.fly(played(1));
    await player.reads(/place 1/);
    await contest.owner("status", { ids: [1], status: "keptOut" });
    await player.fly(played(2));
    await player.reads(/2 is not on the list.*has taken you out/);
    await contest.owner("status", { ids: [1], status: "listed" });
    await player.reads(/^You are in place 1/);

    await contest.owner("end", { minutes: 0 });
    await player.board.getByText(/Time is up|has ended/).waitFor();
    await player.fly(played(3));
    await player.reads(/began after the end/);
    await contest.owner("end");
    await player.reads(/^You are in place 1/);
  },

  async "a paused round is entered after a reload, and one whose tab was killed is owned up to"(
    contest,
    visit,
  ) {
    await contest.start(course);
    const player = await Player.at(visit.goto(contest.url));
    await player.tab.flyToScore(played(2));
    await player.tab.read(() => game.pause());
    await player.tab.page.reload();
    await player.signs("Ann");
    await player.sees("1 Ann (you) Score 2");

    await player.tab.ready();
    await player.tab.run(2000);
    await player.tab.flyToScore(played(3));
    await player.tab.setHidden(true);
    // What the storage holds now is all that a kill would leave.
    const kept = await player.tab.read(
      (url) => JSON.parse(localStorage.getItem(`wingbeat-board ${url}`)),
      contest.url,
    );
    await (await returning(contest, visit.friend(), kept)).reads(/3 is not on the list. Its tab was closed/);
  },

  async "yesterday's unsent run is not entered, and its player is told"(contest, visit) {
    await contest.start(course);
    await contest.owner("start", { kind: "daily", mode: "classic" });
    await contest.owner("settle", { contest: 1 });
    const turn = secretOf("Ann");
    const unsent = [{ ...played(2), player: turn, contest: 1, began: Date.now() - 86_400_000 }];
    const player = await returning(contest, visit, { players: [{ secret: turn, name: "" }], turn, unsent });
    await player.reads(/2 is not on the list. Its contest has ended/);
    assert.equal(await player.field.count(), 0);
  },

  async "a browser that played under version 1.1 keeps its row and its unsent run"(contest, visit) {
    await contest.start(course);
    await contest.enter("Ann", played(2));
    const player = await returning(contest, visit, {
      player: secretOf("Ann"),
      name: "Ann",
      unsent: [played(3)],
      own: null,
    });
    await player.sees("1 Ann (you) Score 3");
  },

  async "why a run is not on the list comes into sight from full screen, and on a small phone held sideways"(
    contest,
    visit,
  ) {
    await contest.start(course);
    for (let n = 0; n < 10; n++) await contest.enter(`P${n}`, played(3, n));
    const device = { hasTouch: true, isMobile: true, locale: "de", viewport: { width: 568, height: 270 } };
    const sideways = await Player.at(visit.friend().goto(contest.url, { device }));
    await sideways.board.evaluate((board) => board.scrollTo(0, 300));
    await sideways.fly(played(3));
    await sideways.reads(/nicht auf der Liste/);
    await eventually(() => isInSight(sideways.board.getByRole("status")));

    const player = await Player.at(visit.goto(contest.url));
    await player.tab.read(() => game.requestFullscreen());
    await player.tab.page.screenshot();
    await player.fly(played(3));
    await player.reads(/Someone else/);
    await eventually(() => isInSight(player.board.getByRole("status")));
  },

  async "a long message leaves the time left on a phone's screen"(contest, visit) {
    await contest.start(course);
    await contest.owner("end", { contest: 1, minutes: 10 });
    const [shorter, longer] = tiedRuns();
    await contest.enter("Ann", longer);
    const viewport = { width: 360, height: 600 };
    const player = await Player.at(visit.goto(contest.url, { device: { viewport } }));
    await player.fly(shorter);
    await player.signs("Bob");
    await player.reads(/At equal scores/);
    await player.tab.read(() => scrollTo(0, 0));
    const { y, height } = await player.board.getByText("Time left").boundingBox();
    assert.ok(y + height <= viewport.height);
  },

  async "the page says why a tied or slowed run ranks lower, and a player is not their own rival"(
    contest,
    visit,
  ) {
    await contest.start(course);
    const [shorter, longer] = tiedRuns();
    await contest.enter("Ann", longer);
    const player = await Player.at(visit.goto(contest.url));
    await player.fly(shorter);
    await player.signs("Bob");
    await player.reads(/place 2, with a score of 2. At equal scores the longer flight comes first/);
    await eventually(player.flock, ["Ann"]);

    const [slowed] = native([
      "verify",
      "wbrunr3110ywm2j39yx61v1sv4wnkf3wsq6as4g84c9p6grmg8sf8cxjh33wxmg20e41np",
    ]);
    const tell = (detail) => game.dispatchEvent(new CustomEvent("wingbeat-over", { detail }));
    await player.tab.read(() => game.dispatchEvent(new CustomEvent("wingbeat-start")));
    await player.tab.read(tell, slowed);
    await player.reads(/9 is not on the list. It was slowed/);
    await player.passesTo("Cy");
    await player.tab.read(() => game.dispatchEvent(new CustomEvent("wingbeat-start")));
    await player.tab.read(tell, slowed);
    await player.reads(/place 3, with a score of 9. Slowed runs come after/);
  },

  async "a race keeps its way out after Show fewer, and at 320 px no name breaks in mid-word"(
    contest,
    visit,
  ) {
    await contest.start(course);
    for (let n = 0; n < 10; n++) await contest.enter(`Maximiliane${n}`, played(3, n));
    await contest.enter("Anna Schwarzenberger", played(2));
    const device = { locale: "de", viewport: { width: 320, height: 600 } };
    const player = await Player.at(visit.goto(contest.url, { device }));
    await player.button("Alle 11 zeigen").click();
    const brokenWords = (names) =>
      names.flatMap(({ firstChild: text }) =>
        [...text.data.matchAll(/\S+/g)].filter(({ index, 0: word }) => {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          return range.getClientRects().length > 1;
        }),
      );
    assert.deepEqual(await player.board.locator(".wingbeat-name").evaluateAll(brokenWords), []);
    assert.equal(await player.tab.read(() => document.documentElement.scrollWidth), 320);

    await player.button("Duell: Anna Schwarzenberger").click();
    await player.button("Weniger zeigen").click();
    await player.board.getByText("Duell gegen Anna Schwarzenberger").waitFor();
    await player.button("Beenden").click();
    assert.equal((await player.flock()).length, 11);
  },
});

inChromium("players", tests);
