import { test } from "node:test";
import { inWebKit } from "./drivers.mjs";
import { playRound } from "./round.mjs";

test("WebKit plays a round to Game Over", () => inWebKit(playRound));
