import { bind, type Core } from "./generated/bindings";

export type * from "./generated/bindings";

/** Starts a new instance of the game's WebAssembly module. */
export type LoadCore = () => Promise<Core>;

/**
 * `readModule` gives the module deflated, in base64. It is compiled when the first instance is needed, and all
 * instances share it.
 */
export function coreLoader(readModule: () => string | Promise<string>): LoadCore {
  let compiled: Promise<WebAssembly.Module> | undefined;
  const compile = async () => WebAssembly.compile(await inflate(fromBase64(await readModule())));
  return async () => bind((await WebAssembly.instantiate(await (compiled ??= compile()))).exports);
}

function inflate(deflated: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer> {
  const { readable, writable } = new DecompressionStream("deflate");
  const writer = writable.getWriter();
  // Not through a Blob, whose bytes make a trip to another process. The reader gets any error as well.
  Promise.all([writer.write(deflated), writer.close()]).catch(() => undefined);
  return new Response(readable).arrayBuffer();
}

/** A plain loop is many times as fast as `Uint8Array.from`, which counts at the start on a slow phone. */
export function fromBase64(digits: string): Uint8Array<ArrayBuffer> {
  const text = atob(digits);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
