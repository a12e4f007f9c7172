import assert from "node:assert/strict";
import { box, element, inChromium } from "./support/browser.mjs";
import { tour } from "./support/tour.mjs";

const displays = [
  { density: 1, touch: false, boxes: ["1280x800", "1366x650", "300x250", "600x150"] },
  { density: 2, touch: true, boxes: ["390x720", "667x331", "640x360", "300x250", "600x150"] },
  { density: 3, touch: true, boxes: ["414x796"] },
];

function open(visit, { density, touch }, size) {
  const [width, height] = size.split("x").map(Number);
  const device = { viewport: { width, height }, deviceScaleFactor: density, hasTouch: touch };
  const body = `<body style="margin:0">${element(box(width, height))}`;
  return visit.friend().open(body, { device });
}

/** Asks the browser what lies at each corner of each control, in every language. */
function findFaults(least) {
  const faults = [];
  for (const lang of ["de", "zh", "en"]) {
    game.lang = lang;
    const controls = game.shadowRoot.querySelectorAll("button, [role=slider]");
    if (!controls.length) faults.push(`${lang}: no controls`);
    for (const control of controls) {
      // Only what is in view counts: the picture may overhang its box by one of its pixels.
      const { left, top, ...whole } = control.getBoundingClientRect().toJSON();
      const [right, bottom] = [Math.min(whole.right, innerWidth), Math.min(whole.bottom, innerHeight)];
      const [width, height] = [right - left, bottom - top];
      if (whole.right - right > 3 || whole.bottom - bottom > 3)
        faults.push(`${control.textContent} sticks out`);
      const name = `${lang} "${control.textContent}" ${width}x${height} at ${left},${top}`;
      if (!control.textContent) faults.push(`${name} has no label`);
      if (Math.min(width, height) < least - 0.05) faults.push(`${name} is too small`);
      const corners = [left + 1, right - 2].flatMap((x) => [top + 1, bottom - 2].map((y) => [x, y]));
      if (corners.some((at) => game.shadowRoot.elementFromPoint(...at) !== control)) {
        faults.push(`${name} is covered or cut off`);
      }
    }
  }
  return faults;
}

/** Near a corner, where a neighbour is closest. */
async function pressCorner(tab, { touch }, button) {
  await tab.read(() => probe.run(950, 190));
  const { x, y, width, height } = await button.boundingBox();
  await (touch ? tab.page.touchscreen.tap : tab.page.mouse.click).call(
    touch ? tab.page.touchscreen : tab.page.mouse,
    x + width - 4,
    y + height - 4,
  );
}

const readButtons = () =>
  [...game.shadowRoot.querySelectorAll("button")].map((each) => [each.textContent, each.ariaPressed].join());

const tests = {};
for (const display of displays) {
  for (const size of display.boxes) {
    const where = `${size} at density ${display.density}`;
    const least = display.touch ? 44 : 24;

    tests[`${where}: every control is ${least} px or more, whole and uncovered`] = async (visit) => {
      const tab = await open(visit, display, size);
      await tour(tab, async (screen) => assert.deepEqual(await tab.read(findFaults, least), [], screen));
    };
    if (!["600x150", "300x250", "667x331"].includes(size)) continue;

    tests[`${where}: a press does what the control says`] = async (visit) => {
      const tab = await open(visit, display, size);
      const press = (name) => pressCorner(tab, display, tab.button(name));
      await tab.read(() => (game.flap(), probe.run(3000, 190)));
      await press("Same course");
      assert.deepEqual(await tab.read(() => [game.state, game.seed]), ["ready", 4711]);

      await press("Settings");
      const settings = ["Volume", "Language", "Game speed", "Coach"];
      for (const name of [...settings, "Reduced motion", "High contrast", "Show collisions"]) {
        const control = new RegExp(`^${name}`);
        for (let page = 0; page < 9 && !(await tab.button(control).count()); page++) await press(/^More/);
        const before = await tab.read(readButtons);
        await press(control);
        const changed = (await tab.read(readButtons)).filter((each) => !before.includes(each));
        assert.deepEqual(
          changed.map((each) => each.slice(0, name.length)),
          [name],
        );
      }
      await press("Back");
      assert.equal(await tab.state(), "ready");
    };
  }
}
inChromium("controls that can be hit", tests);
