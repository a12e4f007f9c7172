// Only numbers cross between C++ and JavaScript, so all else is copied through the module's memory, in the
// layout that Clang and libc++ give it. The other half is src/wasm/marshal.hpp.

/** Longer than any text that the core accepts, so a text that is cut to this is still refused as too long. */
export const maxTextLength = 1 << 24;

interface Heap {
  /** Do not keep it across `allocate`: the buffer is replaced when the memory grows. */
  view(): DataView<ArrayBuffer>;
  /** Zeroed bytes that last until the end of the present call. */
  allocate(size: number): number;
}

/** Reads and writes one C++ type. */
interface Codec<T> {
  size: number;
  alignment: number;
  read(heap: Heap, at: number): T;
  /** Missing for a type that only C++ makes. */
  write?(heap: Heap, at: number, value: T): void;
  /** Present for a type that is passed and returned as a number, not by its address. */
  direct?: { encode(value: T): number; decode(number: number): T };
}

const littleEndian = true;
const roundUp = (bytes: number, multiple: number) => Math.ceil(bytes / multiple) * multiple;

function scalar<T>(
  kind: "Uint8" | "Int32" | "Float64",
  encode: (value: T) => number,
  decode: (number: number) => T,
): Codec<T> {
  const size = { Uint8: 1, Int32: 4, Float64: 8 }[kind];
  const [get, set] = [`get${kind}`, `set${kind}`] as const;
  return {
    size,
    alignment: size,
    read: (heap, at) => decode(heap.view()[get](at, littleEndian)),
    write: (heap, at, value) => heap.view()[set](at, encode(value), littleEndian),
    direct: { encode, decode },
  };
}

export const nothing = scalar<undefined>("Uint8", Number, () => undefined);
export const bool = scalar<boolean>("Uint8", Number, Boolean);
export const int = scalar<number>("Int32", Number, Number);
export const double = scalar<number>("Float64", Number, Number);
export const enumeration = <T>(names: T[]) =>
  scalar<T>(
    "Uint8",
    (name) => names.indexOf(name),
    (index) => names[index] as T,
  );

/** A `std::span` or `std::string_view`: an address and a count, which `write` returns for a value. */
function span<T>(
  read: (heap: Heap, start: number, count: number) => T,
  write?: (heap: Heap, value: T) => [start: number, count: number],
): Codec<T> {
  return {
    size: 8,
    alignment: 4,
    read: (heap, at) => read(heap, int.read(heap, at), int.read(heap, at + 4)),
    write: (heap, at, value) =>
      write?.(heap, value).forEach((word, i) => int.write?.(heap, at + 4 * i, word)),
  };
}

const bytesAt = (heap: Heap, start: number, count: number) =>
  new Uint8Array(heap.view().buffer, start, count);

function copyIn(heap: Heap, value: Uint8Array): [start: number, count: number] {
  const start = heap.allocate(value.length);
  bytesAt(heap, start, value.length).set(value);
  return [start, value.length];
}

export const bytes = span<Uint8Array>((heap, start, count) => bytesAt(heap, start, count).slice(), copyIn);
const decoder = new TextDecoder();
export const text = span<string>(
  (heap, start, count) => decoder.decode(bytesAt(heap, start, count)),
  (heap, value) => copyIn(heap, new TextEncoder().encode(value.slice(0, maxTextLength))),
);
export const samples = span((heap, start, count) =>
  new Float32Array(heap.view().buffer, start, count).slice(),
);
/** Not a copy, and valid only until the next call. */
export const pixels = span(
  (heap, start, count) => new Uint8ClampedArray(heap.view().buffer, start, 4 * count),
);

export const list = <T>(element: Codec<T>) =>
  span<T[]>(
    (heap, start, length) => Array.from({ length }, (_, i) => element.read(heap, start + i * element.size)),
    (heap, values) => {
      const start = heap.allocate(values.length * element.size);
      values.forEach((value, i) => element.write?.(heap, start + i * element.size, value));
      return [start, values.length];
    },
  );

/** A `std::optional`: the value, and then whether there is one. */
export const optional = <T>(inner: Codec<T>): Codec<T | undefined> => ({
  size: inner.size + inner.alignment,
  alignment: inner.alignment,
  read: (heap, at) => (bool.read(heap, at + inner.size) ? inner.read(heap, at) : undefined),
  write(heap, at, value) {
    if (value === undefined) return;
    inner.write?.(heap, at, value);
    bool.write?.(heap, at + inner.size, true);
  },
});

/** An optional field without a value is left out of the object. */
export function struct<T>(codecs: { [Name in keyof Required<T>]: Codec<T[Name]> }): Codec<T> {
  let end = 0;
  const fields = (Object.keys(codecs) as (keyof T)[]).map((name) => {
    const codec = codecs[name];
    const offset = roundUp(end, codec.alignment);
    end = offset + codec.size;
    return { name, codec, offset };
  });
  const alignment = Math.max(...fields.map(({ codec }) => codec.alignment));
  return {
    size: roundUp(end, alignment),
    alignment,
    read(heap, at) {
      const object = {} as T;
      for (const { name, codec, offset } of fields) {
        const value = codec.read(heap, at + offset);
        if (value !== undefined) object[name] = value;
      }
      return object;
    },
    write(heap, at, object) {
      for (const { name, codec, offset } of fields) codec.write?.(heap, at + offset, object[name]);
    },
  };
}

/** See src/wasm/marshal.cpp. */
interface Runtime {
  memory: WebAssembly.Memory;
  _initialize(): void;
  allocate: (size: number) => number;
  free_temporaries(): void;
}

/** Initialises an instance. Returns a function that wraps one of its exports to take and return JavaScript values. */
export function wrapperFor(exports: WebAssembly.Exports) {
  const runtime = exports as unknown as Runtime;
  runtime._initialize();
  let view = new DataView(runtime.memory.buffer);
  const heap: Heap = {
    view: () => (view.buffer.byteLength ? view : (view = new DataView(runtime.memory.buffer))),
    allocate: runtime.allocate,
  };

  function toArgument(codec: Codec<unknown>, value: unknown): number {
    if (codec.direct) return codec.direct.encode(value);
    const at = heap.allocate(codec.size);
    codec.write?.(heap, at, value);
    return at;
  }

  return <Result>(name: string, parameters: Codec<unknown>[], result: Codec<Result>) => {
    const call = exports[name] as (...numbers: number[]) => number;
    return (...values: unknown[]): Result => {
      try {
        const numbers = parameters.map((codec, index) => toArgument(codec, values[index]));
        if (result.direct) return result.direct.decode(call(...numbers));
        const at = heap.allocate(result.size);
        call(at, ...numbers);
        return result.read(heap, at);
      } finally {
        runtime.free_temporaries();
      }
    };
  };
}
