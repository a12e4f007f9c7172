import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import axe from "axe-core";
import { eventually } from "../../../web/tests/support/browser.mjs";
import { onPath } from "../../../web/tests/support/programs.mjs";

/** Runs in a page that has the probe, and flies a run there without a round trip for each flap. */
export function flyInPage({ flaps }) {
  game.restart();
  probe.run(1000, 200);
  let flown = 0;
  for (const at of flaps) {
    // Half a tick early, since a press takes effect at the next tick.
    const time = (Math.max(0, at - 0.5) * 1000) / 120;
    probe.run(time - flown, 100);
    flown = time;
    game.flap();
  }
  probe.run(4000, 190);
  return probe.events.at(-1).detail.replay;
}

/** Runs in a page, and makes it ask the server five times as often, so that no test waits for its next look. */
function hurry() {
  for (const name of ["setTimeout", "setInterval"]) {
    const real = window[name];
    window[name] = (act, delay, ...rest) => real(act, delay >= 700 ? delay / 5 : delay, ...rest);
  }
}

/** Opens a page that is in a hurry. The options are those of `visit.goto`. */
export const open = (visit, url, { init = () => undefined, ...options } = {}) =>
  visit.goto(url, { ...options, init: `(${hurry})(); (${init})();` });

/** A player at a page that has the game and the list. */
export class Player {
  static async at(visit, url, options) {
    const player = Object.assign(new Player(), { tab: await (await open(visit, url, options)).ready() });
    player.board = player.tab.page.locator("wingbeat-board");
    player.field = player.board.getByRole("textbox");
    await player.reads(/^(?!.*…$)./);
    await player.tab.run(2000);
    return player;
  }

  button = (name) => this.board.getByRole("button", { name, exact: true });
  rows = () =>
    this.board
      .getByRole("listitem")
      .evaluateAll((rows) => rows.map((row) => row.textContent.replace(/ Watch Race$/, "")));
  sees = (...rows) => eventually(this.rows, rows);
  flock = () => this.tab.read(() => game.ghosts.map(({ name }) => name));

  reads(words) {
    return eventually(async () => {
      const text = await this.board.getByRole("status").textContent();
      return words.test(text) || text;
    });
  }

  async fly(run) {
    assert.equal(await this.tab.read(flyInPage, run), run.replay);
  }

  /** Types a name of one's own. */
  async signs(name) {
    await this.button(/^(Type|Correct) my name$/).click();
    await this.field.fill(name);
    await this.field.press("Enter");
  }

  /** Hands the device to a new player, or back to one whom it knows. */
  async passesTo(name) {
    await this.button("Next player").click();
    const known = this.board
      .locator(".wingbeat-choice")
      .filter({ has: this.tab.page.getByText(name, { exact: true }) });
    if (await known.count()) await known.click();
    else {
      await this.button("New player").click();
      await this.signs(name);
    }
    await this.board.getByText(`Playing: ${name}`).waitFor();
  }
}

export async function assertAccessible({ tab }) {
  await tab.read(axe.source);
  const { violations } = await tab.read(() =>
    window.axe.run({ rules: { "target-size": { enabled: true } } }),
  );
  assert.deepEqual(
    violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]),
    [],
  );
}

/** What a phone's camera would read from the page. */
export async function scanQrCode(page) {
  const input = await page.screenshot();
  return spawnSync(onPath("zbarimg"), ["--quiet", "--raw", "--nodbus", "png:-"], {
    input,
    encoding: "utf8",
  }).stdout.trim();
}
