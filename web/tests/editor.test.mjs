import assert from "node:assert/strict";
import { box, element, inChromium, phone, tall } from "./support/browser.mjs";

/** Opens a new course in a box with one CSS pixel to a pixel of the game, and returns a finder of its pixels. */
async function openEditor(tab) {
  await tab.click("Ways to play");
  await tab.click(/Make a course/);
  await tab.run(1000);
  await tab.shows(/Draw a line/);
  // The browser learns of a change of touch-action when it next draws.
  await tab.page.screenshot();
  const { left, top } = await tab.read(() => game.getBoundingClientRect().toJSON());
  return (x, y, id = 0) => ({ x: left + x, y: top + y, id });
}

const savedCourse = (tab) =>
  tab.read(() => /wbcourse\w+/.exec(Object.values(localStorage).join())?.[0] ?? "");

inChromium("editor", {
  async "a finger draws beside a resting palm without scrolling the page, and a pinch zooms"(visit) {
    const tab = await visit.open(element(box(288, 540)) + tall, phone);
    const at = await openEditor(tab);
    const palm = at(250, 400, 1);
    await tab.touch("touchStart", palm);
    await tab.run(500);
    await tab.touch("touchStart", palm, at(30, 300));
    for (let x = 50; x <= 170; x += 20) await tab.touch("touchMove", palm, at(x, 330 - x));
    await tab.touch("touchEnd");
    await tab.run(1000);
    await tab.shows(/Draw on/);
    assert.equal(await tab.read(() => scrollY), 0);
    await tab.until(() => Object.values(localStorage).some((text) => text.includes("wbcourse")));
    const drawn = await savedCourse(tab);

    await tab.touch("touchStart", at(120, 200), at(160, 200, 1));
    for (let by = 20; by <= 100; by += 20)
      await tab.touch("touchMove", at(120 - by, 200), at(160 + by, 200, 1));
    await tab.touch("touchEnd");
    await tab.run(1000);
    await tab.shows(/Zoom 9\d%|Zoom 100%/);
    assert.equal(await savedCourse(tab), drawn);
  },

  async "the wheel zooms, Ctrl+Z and Ctrl+Y work, and a mouse's edit is there after a reload"(visit) {
    const tab = await visit.open(element(box(288, 540)) + tall);
    const at = await openEditor(tab);
    await tab.click("Tools");
    await tab.run(1000);
    const { x, y } = at(210, 230);
    await tab.page.mouse.click(x, y);
    await tab.shows(/Delete/);
    await tab.page.mouse.wheel(0, -100);
    await tab.shows(/Zoom 2\d%/);
    assert.equal(await tab.read(() => scrollY), 0);
    await tab.press("Control+z");
    await tab.shows(/Select/);
    await tab.press("Control+y");
    await tab.shows(/Delete/);
    await tab.run(1000);
    await tab.page.reload();
    await tab.ready();
    await tab.click("Ways to play");
    await tab.click(/Make a course/);
    await tab.shows(/Best 0\/5/);
  },
});
