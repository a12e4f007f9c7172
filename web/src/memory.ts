/** See the end of src/wasm/exchange.cpp. */
interface Plumbing {
  memory: WebAssembly.Memory;
  _initialize(): void;
  room_for_text(size: number): number;
  room_for_result(): number;
}

const littleEndian = true;

/** Only numbers cross between C++ and JavaScript, so all else travels through the module's memory. */
export class Memory {
  /** Where a call leaves what does not fit in a number. */
  readonly result: number;
  readonly #wasm: Plumbing;

  constructor(exports: WebAssembly.Exports) {
    this.#wasm = exports as unknown as Plumbing;
    this.#wasm._initialize();
    this.result = this.#wasm.room_for_result();
  }

  /** Returns the address of a `Text`. */
  put(text: string): number {
    const bytes = new TextEncoder().encode(text);
    const at = this.#wasm.room_for_text(bytes.length);
    const room = new Uint8Array(...this.#array(at));
    room.set(bytes.subarray(0, room.length));
    return at;
  }

  byte(at: number): number {
    return this.#data.getUint8(at);
  }
  int(at: number): number {
    return this.#data.getInt32(at, littleEndian);
  }
  double(at: number): number {
    return this.#data.getFloat64(at, littleEndian);
  }
  text(at: number): string {
    return new TextDecoder().decode(new Uint8Array(...this.#array(at)));
  }
  integers(at: number): number[] {
    return [...new Int32Array(...this.#array(at))];
  }

  // These two are not copies, and are valid until the next call.
  samples(at: number): Float32Array {
    return new Float32Array(...this.#array(at));
  }
  pixels(at: number): ImageDataArray {
    const [buffer, start, count] = this.#array(at);
    return new Uint8ClampedArray(buffer, start, 4 * count);
  }

  /** Never kept, since the buffer is replaced when the memory grows. */
  get #data(): DataView {
    return new DataView(this.#wasm.memory.buffer);
  }

  #array(at: number): [buffer: ArrayBuffer, start: number, count: number] {
    return [this.#wasm.memory.buffer, this.int(at), this.int(at + 4)];
  }
}
