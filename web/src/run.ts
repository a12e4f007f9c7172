import type { Run } from "./api";
import type { Core } from "./core";

/** The run that the core last finished or verified. */
export function readRun(core: Core): Run {
  const { call } = core;
  const [seed, score, ticks, speed] = core.numbers(call.run_numbers());
  return {
    mode: core.text(call.run_mode()),
    seed,
    score,
    ticks,
    cause: core.text(call.run_cause()) as Run["cause"],
    flaps: [...core.view(Int32Array, call.run_flaps())],
    speed,
    replay: core.text(call.run_code()),
  };
}
