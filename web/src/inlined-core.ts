import deflated from "wingbeat.wasm";
import { coreLoader } from "./core";

/** Loads the module that the build has put into the script itself, so that no request is made. */
export const loadCore = coreLoader(() => deflated);
