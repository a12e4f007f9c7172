import deflated from "wingbeat.wasm";
import { coreLoader, fromBase64 } from "./core";

/** Loads the module that the build has put into the script itself, so that no request is made. */
export const loadCore = coreLoader(async () => {
  const inflated = new Blob([fromBase64(deflated)]).stream().pipeThrough(new DecompressionStream("deflate"));
  return WebAssembly.compile(await new Response(inflated).arrayBuffer());
});
