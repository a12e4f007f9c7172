// `npm run test:webkit` runs this. It needs the packages webkit2gtk-driver, xvfb and xauth.
import { test } from "node:test";
import { inWebKit } from "./drivers.mjs";
import { playRound } from "./round.mjs";

test("WebKit plays a round to Game Over", () => inWebKit(playRound));
