import deflated from "wingbeat.wasm";
import { fromBase64, instantiate, type LoadCore } from "./core";

let compiled: Promise<WebAssembly.Module> | undefined;

function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer> {
  const { readable, writable } = new DecompressionStream("deflate");
  const writer = writable.getWriter();
  // Not through a Blob, whose bytes make a trip to another process. The reader gets any error as well.
  Promise.all([writer.write(bytes), writer.close()]).catch(() => undefined);
  return new Response(readable).arrayBuffer();
}

/**
 * Loads the module that the build has put into the script itself, with every translation, so that no request is
 * made. It is compiled when the first instance is needed, and all instances share it.
 */
export const loadCore: LoadCore = async () => {
  const module = await (compiled ??= inflate(fromBase64(deflated)).then((bytes) =>
    WebAssembly.compile(bytes),
  ));
  const core = await instantiate(module);
  for (const words of WebAssembly.Module.customSections(module, "words"))
    core.add_words(new Uint8Array(words));
  return core;
};
