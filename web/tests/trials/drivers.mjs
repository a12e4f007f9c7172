// Other browsers than Chromium, each behind `goto(url)`, `read(expression)`, `click(x, y)` and `press(key)`.
import { spawn } from "node:child_process";
import { firefox } from "playwright-core";
import { eventually } from "../support/browser.mjs";
import { onPath } from "../support/programs.mjs";
import { Site } from "../support/site.mjs";

export async function inFirefox(use) {
  // This channel drives an ordinary Firefox, through WebDriver BiDi.
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath: onPath("firefox-esr", "firefox"),
  });
  try {
    const page = await browser.newPage();
    await use({
      goto: (url) => page.goto(url),
      read: (expression) => page.evaluate(expression),
      click: (x, y) => page.mouse.click(x, y),
      press: (key) => page.keyboard.press(key),
    });
  } finally {
    await browser.close();
  }
}

async function freeOrigin() {
  const site = await Site.start();
  site.stop();
  return site.origin;
}

export async function inWebKit(use) {
  const origin = await freeOrigin();
  const driver = spawn(onPath("WebKitWebDriver"), [`--port=${new URL(origin).port}`], { stdio: "ignore" });
  const send = async (method, path, body) => {
    const response = await fetch(origin + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  let session;
  try {
    await eventually(() => send("GET", "/status").then(({ ready }) => ready, String));
    session = `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
    const perform = (type, actions) =>
      send("POST", `${session}/actions`, { actions: [{ id: type, type, actions }] });
    await use({
      goto: (url) => send("POST", `${session}/url`, { url }),
      read: (expression) =>
        send("POST", `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      click: (x, y) =>
        perform("pointer", [
          { type: "pointerMove", x, y },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ]),
      press: (value) =>
        perform("key", [
          { type: "keyDown", value },
          { type: "keyUp", value },
        ]),
    });
  } finally {
    if (session) await send("DELETE", session);
    driver.kill();
  }
}
