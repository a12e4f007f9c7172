import type * as api from "./api";
import type { Core } from "./core";
import { loadCore } from "./inlined-core";
import { publicRun } from "./run";
import "./classic";

let verifier: Promise<Core> | undefined;

// A server passes on whatever its client sent, which need not be a string.
export const verify: typeof api.verify = async (replay: unknown) => {
  const core = await (verifier ??= loadCore());
  const { error, run } = core.verify(typeof replay === "string" ? replay : "");
  if (!run) return { valid: false, error };
  return error ? { ...publicRun(run), valid: false, error } : { ...publicRun(run), valid: true };
};
