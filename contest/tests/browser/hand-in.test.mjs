import assert from "node:assert/strict";
import { eventually, inChromium, phone } from "../../../web/tests/support/browser.mjs";
import { withContests } from "./contest.mjs";
import { assertAccessible, open } from "./player.mjs";

inChromium(
  "the whole game at /play/",
  withContests({
    async "a pupil hands in a course, which outlives a restart and becomes the contest's"(contest, visit) {
      await contest.start(["--seed", 4711]);
      const pupil = await (await visit.goto(`${contest.url}play`, phone)).ready();
      assert.equal(await pupil.read(() => game.shareUrl), `${contest.url}play/`);
      await pupil.run(3000);
      assert.equal(await pupil.button("Hand in").isDisabled(), true);
      const handIn = async () => {
        const request = pupil.page.waitForRequest(/hand-in$/);
        await pupil.button("Hand in").tap();
        await pupil.page.getByText("Handed in by Comet Swift.").waitFor();
        return (await request).postDataJSON().course;
      };
      for (const label of ["Ways to play", /^Make a course/]) await pupil.tap(label);
      const first = await handIn();

      await pupil.run(800);
      await pupil.page.mouse.move(60, 300);
      await pupil.page.mouse.down();
      await pupil.page.mouse.move(360, 330, { steps: 6 });
      await pupil.page.mouse.up();
      await pupil.page.getByText("Offer this course").waitFor();
      await pupil.run(2000);
      await pupil.tap("Try");
      const course = await handIn();
      assert.notEqual(course, first);
      const back = pupil.page.getByRole("link", { name: "To the contest" });
      assert.equal(await back.evaluate((link) => link.href), contest.url);
      await pupil.choose("Space");
      assert.equal(await pupil.state(), "playing", "The keys are the game's again.");

      await contest.stop("SIGKILL");
      await contest.start();
      const owner = await open(visit.friend(), contest.ownerLink);
      const card = owner.page.getByRole("listitem").filter({ hasText: "Comet Swift" });
      const colours = await card.locator("canvas").evaluate((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new Set(new Uint32Array(data.buffer)).size;
      });
      assert.ok(colours > 4, "The picture shows more than a sky.");
      await assertAccessible({ tab: owner });
      assert.equal(await owner.button("Stop the server").isVisible(), false);
      const [{ title }] = (await contest.owner("handIns", { language: "en" })).courses;
      await card.getByRole("button", { name: "Choose" }).click();
      await owner.page.locator("#start:focus").click();
      await owner.page.getByRole("dialog", { name: title }).waitFor();
      await owner.button("Start on this course").click();
      await owner.page.getByText(`Classic · ${title}`).waitFor();
      await eventually(async () => (await contest.ask("api/contest")).body.course, course);
    },
  }),
);
