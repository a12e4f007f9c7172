// A game of live heats, with real pages beside simulated players. These tests run by the real clock.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { eventually, inChromium } from "../../../web/tests/support/browser.mjs";
import { withContests } from "./contest.mjs";
import { Crowd, flapsFor } from "./crowd.mjs";
import { assertAccessible } from "./player.mjs";

/** Runs in a page. It notes when the heat starts, and presses Space at each of `window.flaps`, as if on time. */
function installThumb() {
  const { EventSource } = window;
  let [start, id] = [Infinity];
  window.EventSource = class extends EventSource {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => {
        const { room, clock } = JSON.parse(data);
        if (room?.racing && room.start !== id) [start, id] = [performance.now() - clock, room.start];
      });
    }
  };
  window.flaps = [];
  const pressWhatIsDue = () => {
    const timeOf = (tick) => start + ((tick - 0.5) * 1000) / 120;
    while (timeOf(window.flaps[0]) < performance.now() + 2000) {
      const press = new KeyboardEvent("keydown", { code: "Space", bubbles: true });
      document.activeElement.dispatchEvent(
        Object.defineProperty(press, "timeStamp", { value: timeOf(window.flaps.shift()) }),
      );
    }
  };
  setInterval(pressWhatIsDue, 100);
}

const open = (visit, url, width, height, more = {}) =>
  visit
    .friend()
    .goto(url, { probe: false, init: installThumb, device: { viewport: { width, height }, ...more } });
const shows = (tab, text) => tab.page.getByText(text).filter({ visible: true }).first().waitFor();
const press = (tab, name) => tab.page.getByRole("button", { name, exact: true }).click();

async function withCrowd(contest, options, count, play) {
  const crowd = await new Crowd(contest.url, options).join(count);
  try {
    await play(crowd);
  } finally {
    crowd.close();
  }
}

const tests = withContests({
  async "a whole game, from the lobby to the podium and the CSV"(contest, visit) {
    await contest.start(["--rate", 0]);
    const owner = await open(visit, contest.ownerLink, 1000, 700);
    await owner.page.getByLabel("Live heats").check();
    await owner.page.getByLabel("Heats", { exact: true }).fill("2");
    await press(owner, "Open the lobby");
    await shows(owner, "0 players are ready.");
    assert.equal((await contest.ask("api/contest")).body.kind, "heats");
    const projector = await open(visit, `${contest.url}screen`, 640, 360);
    const pupil = await open(visit, contest.url, 300, 540, { hasTouch: true, isMobile: true });
    await shows(pupil, "Heat 1 of 2 starts soon");
    await shows(projector, "Comet Swift");

    const options = { lastsOf: (n) => 3 + 2 * n, nameOf: (n) => ["Ann", "Bob", "Cy"][n] };
    await withCrowd(contest, options, 3, async (crowd) => {
      await shows(owner, "4 players are ready.");
      assert.deepEqual([crowd.room.course, (await contest.ask("api/contest")).body.seed], [null, null]);
      await press(owner, "Start heat 1");
      await shows(pupil, "Get ready!");
      const first = crowd.room.course;
      await pupil.read((flaps) => (window.flaps = flaps), flapsFor(first, 20).slice(1));
      await press(owner, "Hold the next heat");

      // The Wi-Fi is gone for three seconds of the flight.
      await pupil.page.locator("#card").waitFor({ state: "hidden" });
      await pupil.page.context().setOffline(true);
      await pupil.page.waitForTimeout(3000);
      await pupil.page.context().setOffline(false);
      await shows(pupil, "You win this heat!");
      assert.match(await pupil.page.getByRole("alert").textContent(), /You win this heat! You get 7 points/);
      await shows(projector, "Winner of the heat");
      await shows(projector, "Next: heat 2 of 2");
      assert.deepEqual(await contest.standings(), ["Comet Swift 7", "Cy 5", "Bob 3", "Ann 1"]);

      await pupil.page.reload();
      await shows(pupil, "You are in place 1, with 7 points.");
      await shows(owner, "4 players are ready.");
      await press(owner, "Start heat 2");
      await shows(pupil, "Place 4 of 4");
      assert.notEqual(crowd.room.course, first);
      await press(pupil, "Practise meanwhile");
      await pupil.page.locator("wingbeat-game").waitFor();
      await shows(projector, "Final results");
    });
    const podium = () => projector.page.locator("#podium li").allTextContents();
    await eventually(podium, ["Cy 1 12 points", "Comet Swift Bob 2 8 points"]);
    await assertAccessible({ tab: owner });

    const [download] = await Promise.all([owner.page.waitForEvent("download"), press(owner, "Download CSV")]);
    assert.match(
      readFileSync(await download.path(), "utf8"),
      /\n2,"Comet Swift",8,1,4,100%,"Classic",wbrun\w+ \| wbrun\w+\n/,
    );
  },

  async "a latecomer flies the next heat, a pupil who is gone is told why, and a kill costs only the broken heat"(
    contest,
    visit,
  ) {
    await contest.start(["--rate", 0]);
    await contest.owner("start", { kind: "random", mode: "cranes", heats: 3 });
    const owner = await open(visit, contest.ownerLink, 400, 700);
    let pupil;
    await withCrowd(contest, { lastsOf: (n) => [7, 30][n] }, 2, async (crowd) => {
      await shows(owner, "2 players are ready.");
      await press(owner, "Start heat 1");
      await eventually(() => crowd.room.racing);
      pupil = await open(visit, contest.url, 540, 300, { locale: "de" });
      await shows(pupil, "Ab dem nächsten Lauf fliegst du mit.");
      await assertAccessible({ tab: pupil });

      crowd.lastsOf = () => 60;
      await eventually(() => crowd.room.flown, 1);
      await press(owner, "Start heat 2");
      await shows(pupil, "Mach dich bereit!");
      await pupil.page.context().setOffline(true);
      await pupil.page.waitForTimeout(12_000);
      await pupil.page.context().setOffline(false);
      await shows(pupil, "Deine Verbindung war zu lange weg");
      await contest.stop("SIGKILL");
    });

    await contest.start(["--rate", 0]);
    assert.deepEqual(
      contest.listed().map(({ score, heats }) => [score, heats.length]),
      [
        [5, 1],
        [3, 1],
        [0, 0],
      ],
    );
    await owner.page.goto(contest.ownerLink);
    await shows(owner, "This heat was broken off. All earlier ones are kept. 1 player is ready.");
    await press(owner, "Fly heat 2 again");
    await shows(pupil, "Du gewinnst diesen Lauf!");
  },
});

inChromium("live heats", tests);
