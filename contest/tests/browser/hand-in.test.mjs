import assert from "node:assert/strict";
import { eventually, inChromium } from "../../../web/tests/support/browser.mjs";
import { withContests } from "./contest.mjs";
import { assertAccessible } from "./player.mjs";

inChromium(
  "the whole game at /play/",
  withContests({
    async "a pupil hands in a course, which outlives a restart and becomes the contest's"(contest, visit) {
      await contest.start(["--seed", 4711]);
      const pupil = await (await visit.goto(`${contest.url}play`)).ready();
      assert.equal(await pupil.read(() => game.shareUrl), `${contest.url}play/`);
      await pupil.run(3000);
      assert.equal(await pupil.button("Hand in").isDisabled(), true);
      for (const label of ["Ways to play", /^Make a course/, "Try"]) await pupil.click(label);
      const handed = pupil.page.waitForRequest(/hand-in$/);
      await pupil.button("Hand in").click();
      const { course } = (await handed).postDataJSON();
      const [, maker] = /by (.*)\./.exec(await pupil.page.getByText("Handed in by").textContent());
      const back = pupil.page.getByRole("link", { name: "To the contest" });
      assert.equal(await back.evaluate((link) => link.href), contest.url);
      await pupil.choose("Space");
      assert.equal(await pupil.state(), "playing", "The keys are the game's again.");

      await contest.stop("SIGKILL");
      await contest.start();
      const owner = await visit.friend().goto(contest.ownerLink);
      const card = owner.page.getByRole("listitem").filter({ hasText: maker });
      const colours = await card.locator("canvas").evaluate((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new Set(new Uint32Array(data.buffer)).size;
      });
      assert.ok(colours > 4, "The picture shows more than a sky.");
      await assertAccessible({ tab: owner });
      assert.equal(await owner.button("Stop the server").isVisible(), false);
      await card.getByRole("button", { name: "Choose" }).click();
      await owner.page.locator("#start:focus").click();
      await owner.button("Start on this course").click();
      await eventually(async () => (await contest.ask("api/contest")).body.course, course);
    },
  }),
);
