import { bind, type Core } from "./generated/bindings";

export type * from "./generated/bindings";

/** Starts a new instance of the game's WebAssembly module. */
export type LoadCore = () => Promise<Core>;

export const instantiate = async (module: WebAssembly.Module) =>
  bind((await WebAssembly.instantiate(module)).exports);

/** A plain loop is many times as fast as `Uint8Array.from`, which counts at the start on a slow phone. */
export function fromBase64(digits: string): Uint8Array<ArrayBuffer> {
  const text = atob(digits);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
