import type * as api from "./api";
import { type Core, loadCore } from "./core";
import { readRun } from "./run";
import "./classic";

let verifier: Promise<Core> | undefined;

// A server passes on whatever its client sent, which need not be a string.
export const verify: typeof api.verify = async (replay: unknown) => {
  const core = await (verifier ??= loadCore());
  const error = core.text(core.call.verify(core.put(typeof replay === "string" ? replay : "")));
  const run = readRun(core);
  return error ? { ...(run.ticks > 0 && run), valid: false, error } : { ...run, valid: true };
};
