// Packs a module with src/wasm/packing.

/** A module's last section is its data. This gives the size of all before it. */
function sizeBeforeData(module) {
  const dataSection = 11;
  let at = 8;
  while (at < module.length && module[at] !== dataSection) {
    let size = 0;
    let shift = 0;
    do size |= (module[++at] & 0x7f) << (7 * shift++);
    while (module[at] & 0x80);
    at += 1 + size;
  }
  return at;
}

function load(program, input) {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(program));
  const memory = Buffer.from(exports.memory.buffer);
  memory.set(input, exports.input());
  return { ...exports, memory };
}

/** Returns the `PackedCore` of web/src/core.ts, once it has seen that unpack to the same bytes. */
export function pack(module, programs) {
  const size = module.length;
  const codeSize = sizeBeforeData(module);
  const packer = load(programs.pack, module);
  const packed = packer.memory.subarray(packer.pack(size, codeSize), packer.output_end());

  const unpacker = load(programs.unpack, packed);
  const start = unpacker.unpack(size, codeSize);
  if (!module.equals(unpacker.memory.subarray(start, start + size)))
    throw new Error("Packing lost something.");
  return { size, codeSize, unpacker: programs.unpack.toString("base64"), packed: packed.toString("base64") };
}
