import assert from "node:assert/strict";
import { autoplay } from "./programs.mjs";

let rival;

/** Goes through every screen that has controls, at any size, and ends where it began. */
export async function tour(tab, inspect) {
  rival ??= autoplay(4711, 1).replay;
  const use = (name) => tab.button(name).dispatchEvent("click");
  const look = async (screen, state = screen) => {
    await tab.run(state === "playing" ? 0 : 950);
    assert.equal(await tab.state(), state, screen);
    await inspect(screen);
  };

  await look("start", "ready");
  for (const menu of ["Ways to play", "Settings", "Records"]) {
    await use(menu);
    await look(menu, "menu");
    await use("Back");
    await tab.run(570);
  }
  await tab.read(() => game.flap());
  await look("playing");
  await tab.read(() => game.pause());
  await look("paused");
  await tab.read(() => game.resume());
  await tab.run(3000);
  await look("over");
  await tab.read((replay) => game.watch(replay), rival);
  await look("watching");
  await tab.read((replay) => (game.ghost = replay), rival);
  await look("challenge", "ready");
  await tab.read(() => game.flap());
  await tab.run(1900);
  await look("verdict", "over");
  await tab.read(() => ((game.ghost = null), game.setAttribute("players", 4), game.restart()));
  await look("lobby", "ready");
  await tab.read(() => game.removeAttribute("players"));
}
