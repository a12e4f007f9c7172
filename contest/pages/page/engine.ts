// The module of contest/projector/flock.cpp, which describes each of its functions.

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
    reducedMotion: boolean,
  ): number;
  measures(): number;
  hovering_pose(step: number): number;
  bird_parts(pose: number): number;
  synthesise(cue: number): number;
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

/** Even steps round the circle would give four greens that look alike. */
const hues = [0, 205, 50, 275, 125, 325, 26, 180, 232, 78, 300, 345];
const hueOf = (key: number) => hues[key % hues.length] ?? 0;
/** A bird's back is light, middling or dark, and its breast differs again, so that 36 in a row are all unlike. */
const lightnessOf = (key: number) => [54, 78, 32][Math.floor(key / 12) % 3] ?? 0;

/** The colour of the back of the bird with this key. */
export const colourOf = (key: number, lighter = 0) => `hsl(${hueOf(key)} 85% ${lightnessOf(key) + lighter}%)`;

function feathersOf(key: number): string[] {
  const breast = (lighter: number) =>
    `hsl(${hueOf(key) + (key % 2 ? 25 : 160)} 90% ${(lightnessOf(key) > 70 ? 50 : 82) + lighter}%)`;
  const back = [-16, 0, 13].map((lighter) => colourOf(key, lighter));
  return ["", "#241a2e", ...back, ...[-12, 0, 10].map(breast), "#33324d", "#fffdf5"];
}

export class Engine {
  readonly exports: Exports;
  readonly measures: Record<
    "leastWidth" | "leastHeight" | "ceiling" | "ground" | "startHeight" | "birdSize",
    number
  >;
  readonly #pictures = new Map<number, HTMLCanvasElement>();
  readonly #sounds: AudioBuffer[] = [];

  static async load(): Promise<Engine> {
    const { instance } = await WebAssembly.instantiateStreaming(fetch("flock.wasm"));
    return new Engine(instance.exports as unknown as Exports);
  }

  constructor(exports: Exports) {
    this.exports = exports;
    exports._initialize();
    const [leastWidth = 0, leastHeight = 0, ceiling = 0, ground = 0, startHeight = 0, birdSize = 0] =
      this.#numbers(exports.measures());
    this.measures = { leastWidth, leastHeight, ceiling, ground, startHeight, birdSize };
  }

  /** Sets the text that `open_course` or `add_run` reads. */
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
  picture(key: number, pose: number): HTMLCanvasElement {
    const id = (key % 36) * 256 + pose;
    const known = this.#pictures.get(id);
    if (known) return known;
    const size = this.measures.birdSize;
    const picture = Object.assign(document.createElement("canvas"), { width: size, height: size });
    const at = this.exports.bird_parts(pose);
    const parts = new Uint8Array(this.exports.memory.buffer, at, size * size);
    const pen = picture.getContext("2d");
    for (const [part, colour] of feathersOf(key).entries()) {
      if (!pen || !colour) continue;
      pen.fillStyle = colour;
      parts.forEach(
        (shown, index) => shown === part && pen.fillRect(index % size, Math.floor(index / size), 1, 1),
      );
    }
    this.#pictures.set(id, picture);
    return picture;
  }

  /** Plays each cue whose bit is set. */
  play(cues: number, audio: AudioContext): void {
    for (let cue = 0; cues >> cue; cue++) {
      if (!((cues >> cue) & 1)) continue;
      const voice = new AudioBufferSourceNode(audio, {
        buffer: (this.#sounds[cue] ??= this.#synthesise(cue)),
      });
      voice.connect(audio.destination);
      voice.start();
    }
  }

  #synthesise(cue: number): AudioBuffer {
    const [at = 0, length = 0, sampleRate = 0] = this.#numbers(this.exports.synthesise(cue));
    const buffer = new AudioBuffer({ length, sampleRate });
    buffer.getChannelData(0).set(new Float32Array(this.exports.memory.buffer, at, length));
    return buffer;
  }

  #numbers(at: number): Int32Array {
    return new Int32Array(this.exports.memory.buffer, at, 6);
  }
}

/** How far through its last tick an age is, in 256ths. */
export const fractionOf = (age: number) => 256 - Math.floor(256 * (Math.ceil(age) - age));
