import assert from "node:assert/strict";
import { box, element, inChromium, phone, tall } from "./support/browser.mjs";

/** Opens the editor in a box with one CSS pixel to a pixel of the game, and returns a finder of world pixels. */
async function openEditor(tab) {
  await tab.click("Ways to play");
  await tab.click(/Make a course/);
  await tab.run(1000);
  await tab.shows(/Difficulty 1\/5/);
  // The browser learns of a change of touch-action when it next draws.
  await tab.page.screenshot();
  const { left, top } = await tab.read(() => game.getBoundingClientRect().toJSON());
  const { height: bar } = await tab.button("Undo").boundingBox();
  return (x, y) => ({ x: left + 28 + x, y: top + bar + y });
}

inChromium("editor", {
  async "a finger drags a gap shut without scrolling the page, and a tap fixes it"(visit) {
    const tab = await visit.open(element(box(288, 540)) + tall, phone);
    const at = await openEditor(tab);
    await tab.touch("touchStart", at(206, 280));
    for (let y = 260; y >= 140; y -= 20) await tab.touch("touchMove", at(206, y));
    await tab.run(500);
    await tab.shows(/No bird gets past obstacle 1/);
    await tab.touch("touchEnd");
    assert.equal(await tab.read(() => scrollY), 0);

    await tab.touch("touchStart", await tab.centreOf("Fix it"));
    await tab.touch("touchEnd");
    await tab.run(3000);
    await tab.shows(/Difficulty/);
  },

  async "a mouse's edit is there after a reload"(visit) {
    const tab = await visit.open(element(box(288, 540)));
    const at = await openEditor(tab);
    const { x, y } = at(110, 200);
    await tab.page.mouse.click(x, y);
    await tab.run(1000);
    await tab.until(() => Object.values(localStorage).some((text) => text.includes("wbcourse")));
    await tab.page.reload();
    await tab.ready();
    await tab.click("Ways to play");
    await tab.click(/Make a course/);
    await tab.shows(/Your course 1 Best 0\/5/);
  },
});
