import type * as api from "./api";
import type { Run } from "./core";

/** A run as pages get it, where a made course's seed is null, not absent. */
export const publicRun = (run: Run) => ({ ...run, seed: run.seed ?? null }) as api.Run;
