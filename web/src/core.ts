import packed from "wingbeat.wasm";
import type { Device, Key, Notice, Part } from "./enums";

/** The size of the text last given to `Core.put`. */
type Text = number;
/** Where a result lies; `Core` reads it as text or as the numbers `T`. */
export type Slice<T = string> = number & { readonly holds: T };
type Flag = 0 | 1;

/** What src/wasm exports. Times are in milliseconds and places in picture pixels. */
export interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  text_buffer(size: number): Slice;

  verify(replay: Text): Slice;
  run_numbers(): Slice<[seed: number, score: number, ticks: number, speed: number]>;
  run_mode(): Slice;
  run_cause(): Slice;
  run_flaps(): Slice<Int32Array>;
  run_code(): Slice;

  start(seed: Text, intro: boolean, entropy: number, day: number, device: Device, fullscreen: boolean): Flag;
  advance(time: number): void;
  press(key: Key, device: Device, time: number): void;
  point(x: number, y: number, device: Device, time: number): void;
  hover(x: number, y: number): void;
  activate(action: number, x: number, time: number): void;
  focus(action: number): void;
  flap(time: number): void;
  pause(): void;
  resume(): void;
  restart(): void;

  resize(width: number, height: number): Slice<[width: number, height: number, ...target: Rect]>;
  set_today(day: number): void;
  set_system(languages: Text, reducedMotion: boolean): void;
  set_muted(muted: boolean): void;
  set_share_url(url: Text): void;
  notify(notice: Notice): void;
  set_mode(name: Text): Slice;
  set_language(tag: Text): Slice;
  race(replay: Text): Slice;
  dismiss_ghost(): void;

  sync_save(stored: Text, exists: boolean): Flag;
  save_text(): Slice;
  finish_save(succeeded: boolean): void;

  next_event(): number;
  paint(): number;
  sample_rate(): number;
  synthesise(cue: number): Slice<Float32Array>;
  widget_count(): number;
  widget_numbers(index: number): Slice<[part: Part, action: number, ...rect: Rect]>;
  widget_text(index: number): Slice;
  animating(): Flag;
  revision(): number;
  focused(): number;
  state(): number;
  score(): number;
  best(): number;
  seed(): number;
  mode(): Slice;
  muted(): Flag;
  volume(): number;
  language(): Slice;
  share_text(): Slice;
  announcement(): Slice;
}

export type Rect = [left: number, top: number, width: number, height: number];

/** One instance of the C++ core, with the means to pass it text and read its results. */
export class Core {
  constructor(readonly call: Exports) {
    call._initialize();
  }

  /** Makes `text` the next call's text argument. */
  put(text: string): Text {
    const mostBytesPerUnit = 3;
    const room = this.view(Uint8Array, this.call.text_buffer(text.length * mostBytesPerUnit));
    return new TextEncoder().encodeInto(text, room).written;
  }

  text(slice: Slice): string {
    return new TextDecoder().decode(this.view(Uint8Array, slice));
  }

  numbers<T extends number[]>(slice: Slice<T>): T {
    return [...this.view(Float64Array, slice)] as T;
  }

  /** Valid until the next call. */
  view<T>(type: new (buffer: ArrayBuffer, at?: number, size?: number) => T, slice: number): T {
    const { buffer } = this.call.memory;
    const [at, size] = new Uint32Array(buffer, slice, 2);
    return new type(buffer, at, size);
  }
}

let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const deflated = new Response(Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0)));
  const inflated = new Response(deflated.body?.pipeThrough(new DecompressionStream("deflate")));
  return WebAssembly.compile(await inflated.arrayBuffer());
}

export async function loadCore(): Promise<Core> {
  const { exports } = await WebAssembly.instantiate(await (compiled ??= compile()));
  return new Core(exports as unknown as Exports);
}
