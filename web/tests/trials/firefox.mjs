import { test } from "node:test";
import { firefox } from "playwright-core";
import { onPath } from "../support/programs.mjs";
import { playRound } from "./round.mjs";

test("Firefox plays a round to Game Over", async () => {
  // This channel drives an ordinary Firefox, through WebDriver BiDi.
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath: onPath("firefox-esr", "firefox"),
  });
  try {
    const page = await browser.newPage();
    await playRound({
      goto: (url) => page.goto(url),
      read: (expression) => page.evaluate(expression),
      click: (x, y) => page.mouse.click(x, y),
      press: (key) => page.keyboard.press(key),
    });
  } finally {
    await browser.close();
  }
});
