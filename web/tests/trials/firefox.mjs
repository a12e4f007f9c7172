// `npm run test:firefox` runs this. It needs the package firefox-esr.
import { test } from "node:test";
import { inFirefox } from "./drivers.mjs";
import { playRound } from "./round.mjs";

test("Firefox plays a round to Game Over", () => inFirefox(playRound));
