import { test } from "node:test";
import { inFirefox } from "./drivers.mjs";
import { playRound } from "./round.mjs";

test("Firefox plays a round to Game Over", () => inFirefox(playRound));
