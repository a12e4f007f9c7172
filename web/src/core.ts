import { bind, type Core } from "./generated/bindings";

export type * from "./generated/bindings";

/** Starts a new instance of the game's WebAssembly module. */
export type LoadCore = () => Promise<Core>;

/** All instances share one module, which is compiled when the first is needed. */
export function coreLoader(compile: () => Promise<WebAssembly.Module>): LoadCore {
  let compiled: Promise<WebAssembly.Module> | undefined;
  return async () => bind((await WebAssembly.instantiate(await (compiled ??= compile()))).exports);
}

/** A plain loop is many times as fast as `Uint8Array.from`, which counts at the start on a slow phone. */
export function fromBase64(digits: string): Uint8Array<ArrayBuffer> {
  const text = atob(digits);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
