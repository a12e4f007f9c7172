// A game of live heats, with real pages beside simulated players. It runs by the real clock, so it is one test.
import assert from "node:assert/strict";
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

/** Runs in a page. It notes the loudness of each sound, and whether a frame of a race was shown black. */
function installWitness() {
  window.gains = new Set();
  window.GainNode = class extends GainNode {
    constructor(context, options) {
      super(context, options);
      window.gains.add(options.gain);
    }
  };
  const look = () => {
    const pen = document.querySelector(".racing #arena canvas")?.getContext("2d");
    if (pen && !pen.getImageData(50, 200, 1, 1).data.slice(0, 3).some(Boolean)) window.wasBlack = true;
    requestAnimationFrame(() => setTimeout(look));
  };
  look();
}

/** Runs in a page, and tells whether the race's picture has all these colours. */
function arenaShows(colours) {
  const canvas = document.querySelector("#arena canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const pixels = new Uint32Array(data.buffer);
  return colours.every((colour) =>
    pixels.includes(parseInt(`ff${colour.match(/\w\w/g).reverse().join("")}`, 16)),
  );
}

const init = `(${installThumb})(); (${installWitness})();`;
const open = (visit, url, width, height, more = {}) =>
  visit.friend().goto(url, { probe: false, init, device: { viewport: { width, height }, ...more } });
const shows = (tab, text) => tab.page.getByText(text).filter({ visible: true }).first().waitFor();
const press = (tab, name) => tab.page.getByRole("button", { name, exact: true }).click();

/** Ann crashes after about two seconds, and Bob after four. */
async function withAnnAndBob(contest, play) {
  const options = { lastsOf: (n) => [1.5, 3.5][n], score: 5, nameOf: (n) => ["Ann", "Bob"][n] };
  const crowd = await new Crowd(contest.url, options).join(2);
  try {
    await play(crowd);
  } finally {
    crowd.close();
  }
}

/** The game's menus take no press until they have come in, so this presses until something has changed. */
function pressInGame(tab, control, hasWorked) {
  return eventually(async () => {
    if (await hasWorked()) return true;
    const { x, y, width, height } = await control.boundingBox();
    await tab.page.mouse.click(x + width / 2, y + height / 2);
    return hasWorked();
  });
}

const tests = withContests({
  async "a whole game, with a gap in the Wi-Fi, a latecomer and a restart"(contest, visit) {
    await contest.start(["--rate", 0]);
    const owner = await open(visit, contest.ownerLink, 400, 700);
    await owner.page.getByLabel("Live heats").check();
    await owner.page.getByLabel("Heats", { exact: true }).fill("2");
    await press(owner, "Open the lobby");
    await shows(owner, "0 players are ready.");
    const projector = await open(visit, `${contest.url}screen`, 640, 360);
    const pupil = await open(visit, contest.url, 360, 740);
    await shows(pupil, "Heat 1 of 2 starts soon");
    const contrast = pupil.page.getByLabel("High contrast").or(pupil.button(/^High contrast/));
    await pressInGame(pupil, pupil.button("Settings"), () => contrast.isVisible());
    await pressInGame(pupil, contrast, async () => /On|checked|pressed/.test(await contrast.ariaSnapshot()));
    const tag = projector.page.locator("#arena .chip", { hasText: "Comet Swift" });
    const colour = await tag.evaluate((chip) => chip.style.getPropertyValue("--colour"));
    const warmUpColour = () =>
      document.querySelector("wingbeat-game").style.getPropertyValue("--wingbeat-bird");
    await pupil.until(warmUpColour, colour);

    let latecomer;
    await withAnnAndBob(contest, async (crowd) => {
      await shows(owner, "3 players are ready.");
      await press(owner, "Start heat 1");
      await shows(pupil, "Get ready!");
      await pupil.read((flaps) => (window.flaps = flaps), flapsFor(crowd.room.course, 20).slice(1));
      const plainSky = "#f4f8fc";
      await eventually(() => pupil.read(arenaShows, [colour, plainSky]));
      await press(owner, "Hold the next heat");
      latecomer = await open(visit, contest.url, 540, 300, { locale: "de" });
      await shows(latecomer, "Ab dem nächsten Lauf fliegst du mit.");

      await pupil.page.getByText("Get ready!", { exact: true }).waitFor({ state: "hidden" });
      await pupil.page.context().setOffline(true);
      await pupil.page.waitForTimeout(3000);
      await pupil.page.context().setOffline(false);
      await shows(pupil, "You win this heat!");
      assert.match(await pupil.page.getByRole("alert").textContent(), /You win this heat! You get 6 points/);
      await projector.page.locator("#winner", { hasText: "Comet Swift" }).waitFor();
      assert.deepEqual(
        await pupil.read(() => [...window.gains]),
        [0.8],
        "The sounds have the game's volume.",
      );
      assert.equal(await projector.read(() => window.wasBlack), undefined);

      // Of so many birds, the projector lists the names at its side.
      await crowd.join(8);
      await shows(owner, "12 players are ready.");
      await press(owner, "Start heat 2");
      await eventually(() => projector.page.locator("#roster .chip").count(), 12);
      await contest.stop("SIGKILL");
    });

    await contest.start(["--rate", 0]);
    await owner.page.goto(contest.ownerLink);
    await pupil.page.reload();
    await shows(pupil, "You are in place 1, with 6 points.");
    await withAnnAndBob(contest, async (crowd) => {
      await shows(owner, "This heat was broken off. All earlier ones are kept. 4 players are ready.");
      await press(owner, "Fly heat 2 again");
      await shows(pupil, "Get ready!");
      await shows(latecomer, "Mach dich bereit!");
      await latecomer.page.context().setOffline(true);
      await assertAccessible({ tab: pupil });
      await press(pupil, "Practise meanwhile");
      await pupil.page.locator("wingbeat-game").waitFor();
      await eventually(() => crowd.room.over);
      await latecomer.page.context().setOffline(false);
      await shows(latecomer, "Deine Verbindung war zu lange weg");
    });
    const podium = () => projector.page.locator("#podium li").allTextContents();
    await eventually(podium, ["Bob 1 11 points", "Comet Swift 2 9 points", "Ann 3 7 points"]);
  },
});

inChromium("live heats", tests);
