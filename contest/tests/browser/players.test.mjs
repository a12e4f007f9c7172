// Every run that the game counts reaches its own player's row, or that player is told why not.
import assert from "node:assert/strict";
import { eventually, inChromium } from "../../../web/tests/support/browser.mjs";
import { played, secretOf, slowedReplay, tiedRuns, withContests } from "./contest.mjs";
import { assertAccessible, Player } from "./player.mjs";
import { native } from "../../../web/tests/support/programs.mjs";

const course = ["--seed", 4711, "--rate", 0];

const isInSight = (locator) =>
  locator.evaluate((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return [y + 2, y + height - 2].every((row) => document.elementFromPoint(x + width / 2, row) === part);
  });

const tests = withContests({
  async "players who share a laptop each keep their own row, and can correct their own name"(contest, visit) {
    await contest.start(course);
    const laptop = await Player.at(visit, contest.url);
    await laptop.fly(played(4));
    await laptop.signs("A");
    await laptop.passesTo("B");
    await laptop.fly(played(1));
    await laptop.sees("1 A Score 4", "2 B (you) Score 1");
    await laptop.tab.until(() => game.best, 1);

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

    // So is one that a reload ends.
    await laptop.tab.read(() => (game.restart(), probe.run(1000)));
    await laptop.tab.flyToScore(played(5));
    await laptop.tab.page.reload();
    await laptop.sees("1 Ann (you) Score 5", "2 B Score 2");
  },

  async "a notice goes when it is no longer true"(contest, visit) {
    await contest.start(course);
    const player = await Player.at(visit, contest.url);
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

  async "a browser that played under version 1.1 keeps its row and its unsent run"(contest, visit) {
    await contest.start(course);
    await contest.enter("Ann", played(2));
    const kept = JSON.stringify({ player: secretOf("Ann"), name: "Ann", unsent: [played(3)], own: null });
    const tab = await visit.goto(`${contest.url}api/contest`);
    await tab.read((entry) => localStorage.setItem(...entry), [`wingbeat-board ${contest.url}`, kept]);
    const player = await Player.at(visit, contest.url);
    await player.sees("1 Ann (you) Score 3");
  },

  async "a small phone shows the way to the editor, whole names, the time left and why a run is refused"(
    contest,
    visit,
  ) {
    await contest.start(course);
    await contest.owner("end", { contest: 1, minutes: 10 });
    for (let n = 0; n < 9; n++) await contest.enter(`Maximiliane${n}`, played(3, n));
    const device = { locale: "de", viewport: { width: 320, height: 560 } };
    const phone = await Player.at(visit, contest.url, { device });
    const { page } = phone.tab;
    assert.equal(await page.title(), "Wingbeat-Wettbewerb");
    assert.ok(await isInSight(page.getByRole("link")));
    assert.ok(await isInSight(phone.board.locator(".wingbeat-clock")));
    const linesOf = (names) => Math.max(...names.map((name) => name.getClientRects().length));
    assert.equal(await phone.board.locator(".wingbeat-name").evaluateAll(linesOf), 1);
    assert.equal(await phone.tab.read(() => document.documentElement.scrollWidth), 320);

    await page.setViewportSize({ width: 568, height: 270 });
    await phone.board.evaluate((board) => board.scrollTo(0, 300));
    await phone.tab.read(() => game.requestFullscreen());
    await page.screenshot();
    await phone.fly(played(3));
    await phone.reads(/nicht auf der Liste/);
    await eventually(() => isInSight(phone.board.getByRole("status")));
  },

  async "the page says why a tied or slowed run ranks lower, and a player is not their own rival"(
    contest,
    visit,
  ) {
    await contest.start(course);
    const [shorter, longer] = tiedRuns();
    await contest.enter("Ann", longer);
    const player = await Player.at(visit, contest.url);
    await player.fly(shorter);
    await player.signs("Bob");
    await player.reads(/place 2, with a score of 2. At equal scores the longer flight comes first/);
    await eventually(player.flock, ["Ann"]);

    const [slowed] = native(["verify", slowedReplay]);
    const tell = (detail) => game.dispatchEvent(new CustomEvent("wingbeat-over", { detail }));
    await player.tab.read(() => game.dispatchEvent(new CustomEvent("wingbeat-start")));
    await player.tab.read(tell, slowed);
    await player.reads(/9 is not on the list. It was slowed/);
    await player.passesTo("Cy");
    await player.tab.read(() => game.dispatchEvent(new CustomEvent("wingbeat-start")));
    await player.tab.read(tell, slowed);
    await player.reads(/place 3, with a score of 9. Slowed runs come after/);
  },
});

inChromium("players", tests);
