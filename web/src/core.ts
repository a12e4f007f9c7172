import { bind, type Core } from "./generated/bindings";

export type * from "./generated/bindings";

/** The game's module, packed, and the small module that unpacks it. Both are in base64. */
export interface PackedCore {
  unpacker: string;
  packed: string;
  size: number;
  codeSize: number;
}

/** See src/wasm/packing/unpack.cpp. */
interface Unpacker {
  memory: WebAssembly.Memory;
  input(): number;
  unpack(size: number, codeSize: number): number;
}

/** A plain loop is many times as fast as `Uint8Array.from`, which counts at the start on a slow phone. */
export function fromBase64(digits: string): Uint8Array<ArrayBuffer> {
  const text = atob(digits);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

async function compile({ packed, unpacker, size, codeSize }: PackedCore): Promise<WebAssembly.Module> {
  const { instance } = await WebAssembly.instantiate(fromBase64(unpacker));
  const wasm = instance.exports as unknown as Unpacker;
  new Uint8Array(wasm.memory.buffer).set(fromBase64(packed), wasm.input());
  return WebAssembly.compile(new Uint8Array(wasm.memory.buffer, wasm.unpack(size, codeSize), size));
}

let compiled: Promise<WebAssembly.Module> | undefined;

export async function loadCore(packed: PackedCore): Promise<Core> {
  const { exports } = await WebAssembly.instantiate(await (compiled ??= compile(packed)));
  return bind(exports);
}
