// The module of contest/projector/flock.cpp, which describes each of its functions.
import { make } from "../dom";
import { rgbOf } from "./colours";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  text_buffer(size: number): number;
  open_course(): void;
  add_bird(): number;
  add_run(bird: number): void;
  add_flap(bird: number, tick: number): void;
  fly(bird: number, age: number): number;
  look_at(bird: number, fraction: number): number;
  paint(
    bird: number,
    fraction: number,
    own: boolean,
    width: number,
    height: number,
    camera: number,
    drift: number,
    clock: number,
    highContrast: boolean,
    reducedMotion: boolean,
  ): number;
  measures(): number;
  hovering_pose(step: number): number;
  paint_bird(colour: number, pose: number): number;
  paint_course(width: number, height: number): number;
}

/** A bird at one moment, in the world's pixels. */
export interface Sighting {
  x: number;
  y: number;
  pose: number;
  score: number;
  tick: number;
  /** It has crashed or finished. */
  isDown: boolean;
  hasFinished: boolean;
}

export class Engine {
  readonly exports: Exports;
  readonly measures: Record<"leastWidth" | "leastHeight" | "ceiling" | "ground" | "birdSize", number>;
  readonly #birds = new Map<number, HTMLCanvasElement>();

  static async load(): Promise<Engine> {
    const { instance } = await WebAssembly.instantiateStreaming(fetch("flock.wasm"));
    return new Engine(instance.exports as unknown as Exports);
  }

  constructor(exports: Exports) {
    this.exports = exports;
    exports._initialize();
    const [leastWidth = 0, leastHeight = 0, ceiling = 0, ground = 0, birdSize = 0] = this.#numbers(
      exports.measures(),
    );
    this.measures = { leastWidth, leastHeight, ceiling, ground, birdSize };
  }

  /** Sets the text that the next call reads. */
  write(text: string): void {
    const bytes = new TextEncoder().encode(text);
    const at = this.exports.text_buffer(bytes.length);
    new Uint8Array(this.exports.memory.buffer).set(bytes, at);
  }

  /** Flies a bird on to an age in ticks, which need not be whole, and tells where it is and which cues fell due. */
  fly(bird: number, age: number): Sighting & { cues: number } {
    const cues = this.exports.fly(bird, Math.ceil(age));
    const [x = 0, y = 0, pose = 0, score = 0, tick = 0, end] = this.#numbers(
      this.exports.look_at(bird, fractionOf(age)),
    );
    return { x, y, pose, score, tick, isDown: !!end, hasFinished: end === 2, cues };
  }

  /** A bird in the colours of its key. */
  birdPicture(key: number, pose: number): HTMLCanvasElement {
    const id = rgbOf(key) * 256 + pose;
    const size = this.measures.birdSize;
    const picture =
      this.#birds.get(id) ?? this.#canvasOf(this.exports.paint_bird(rgbOf(key), pose), size, size);
    this.#birds.set(id, picture);
    return picture;
  }

  coursePicture(code: string, width: number, height: number): HTMLCanvasElement {
    this.write(code);
    return this.#canvasOf(this.exports.paint_course(width, height), width, height);
  }

  /** The pixels that one of the module's `paint` functions has left `at` an address. */
  imageAt(at: number, width: number, height: number): ImageData {
    return new ImageData(new Uint8ClampedArray(this.exports.memory.buffer, at, 4 * width * height), width);
  }

  #canvasOf(at: number, width: number, height: number): HTMLCanvasElement {
    const canvas = Object.assign(make("canvas", ""), { width, height, ariaHidden: "true" });
    canvas.getContext("2d")?.putImageData(this.imageAt(at, width, height), 0, 0);
    return canvas;
  }

  #numbers(at: number): Int32Array {
    return new Int32Array(this.exports.memory.buffer, at, 6);
  }
}

/** How far through its last tick an age is, in 256ths. */
export const fractionOf = (age: number) => 256 - Math.floor(256 * (Math.ceil(age) - age));
