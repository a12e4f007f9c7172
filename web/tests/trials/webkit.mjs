import { spawn } from "node:child_process";
import { test } from "node:test";
import { eventually } from "../support/browser.mjs";
import { onPath } from "../support/programs.mjs";
import { Site } from "../support/site.mjs";
import { playRound } from "./round.mjs";

async function freeOrigin() {
  const site = await Site.start();
  site.stop();
  return site.origin;
}

test("WebKit plays a round to Game Over", async () => {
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
    await playRound({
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
});
