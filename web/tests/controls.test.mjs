// The page's real buttons lie over the painted ones. tests/present/layout_test.cpp has every size and language.
import assert from "node:assert/strict";
import { box, element, inChromium } from "./support/browser.mjs";
import { tour } from "./support/tour.mjs";

/** Asks the browser what lies at each corner of each control. */
function findFaults(least) {
  const faults = [];
  const controls = game.shadowRoot.querySelectorAll("button, [role=slider]");
  if (!controls.length) faults.push("no controls");
  for (const control of controls) {
    // Only what is in view counts: the picture may overhang its box by one of its pixels.
    const { left, top, ...whole } = control.getBoundingClientRect().toJSON();
    const [right, bottom] = [Math.min(whole.right, innerWidth), Math.min(whole.bottom, innerHeight)];
    const [width, height] = [right - left, bottom - top];
    if (whole.right - right > 3 || whole.bottom - bottom > 3)
      faults.push(`${control.textContent} sticks out`);
    const name = `"${control.textContent}" ${width}x${height} at ${left},${top}`;
    if (!control.textContent) faults.push(`${name} has no label`);
    if (Math.min(width, height) < least - 0.05) faults.push(`${name} is too small`);
    const corners = [left + 1, right - 2].flatMap((x) => [top + 1, bottom - 2].map((y) => [x, y]));
    if (corners.some((at) => game.shadowRoot.elementFromPoint(...at) !== control)) {
      faults.push(`${name} is covered or cut off`);
    }
  }
  return faults;
}

const checkControls = (width, height, density, touch) => async (visit) => {
  const device = { viewport: { width, height }, deviceScaleFactor: density, hasTouch: touch };
  const tab = await visit.open(`<body style="margin:0">${element(box(width, height))}`, { device });
  await tour(tab, async (screen) =>
    assert.deepEqual(await tab.read(findFaults, touch ? 44 : 24), [], screen),
  );

  await tab.run(950);
  for (const [name, state] of [
    ["Settings", "menu"],
    ["Back", "ready"],
  ]) {
    const button = await tab.button(name).boundingBox();
    // Near a corner, where a neighbour is closest.
    const at = [button.x + button.width - 4, button.y + button.height - 4];
    await (touch ? tab.page.touchscreen.tap(...at) : tab.page.mouse.click(...at));
    await tab.run(950);
    assert.equal(await tab.state(), state);
  }
};

inChromium("every control is large enough, whole and uncovered, and a press hits it", {
  "in a small box, whose scene is shrunk": checkControls(300, 250, 1, false),
  "on a phone": checkControls(414, 796, 3, true),
  "on a phone held sideways, whose controls are painted at twice the size": checkControls(667, 331, 2, true),
});
