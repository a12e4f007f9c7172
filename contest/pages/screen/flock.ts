import { tr } from "../page/shared";
import { fullSpeed, ticksPerSecond } from "../server";
import type { Row, State } from "../wire";

/** src/wasm/flock.cpp describes these. */
interface Module {
  memory: WebAssembly.Memory;
  _initialize(): void;
  text_buffer(size: number): number;
  start(width: number, height: number): number;
  paint(tick: number): number;
  width(): number;
  height(): number;
}

const mostBirds = 30;
/** A flight is shown for at most this long, so that newer runs get their turn. */
const longestTicks = 60 * ticksPerSecond;
/** The last bird's fall. */
const restTicks = 1.5 * ticksPerSecond;
const pictureHeight = 480;
/** The bar has the score, and is left off while nobody flies. */
const barHeight = 32;

/** Flies the list's best runs on a canvas, again and again, each time as the list then stands. */
export async function flyFlock(canvas: HTMLCanvasElement, latest: () => State | undefined): Promise<void> {
  const { instance } = await WebAssembly.instantiateStreaming(fetch("flock.wasm"));
  const module = instance.exports as unknown as Module;
  module._initialize();
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");
  let flight = { began: 0, ticks: 0, birds: [] as Row[], setting: "", painted: -1 };

  function start(now: number, setting: string, { contest, rows }: State): void {
    const flyable = rows.filter(({ replay }) => replay);
    const fast = flyable.filter(({ speed }) => speed === fullSpeed);
    const birds = (fast.length ? fast : flyable).slice(0, mostBirds);
    const lines = [tr.tag, contest.mode, ...birds.map(({ replay, name }) => `${replay ?? ""} ${name}`)];
    const text = new TextEncoder().encode(lines.join("\n"));
    const at = module.text_buffer(text.length);
    new Uint8Array(module.memory.buffer).set(text, at);
    const ticks = module.start(
      Math.ceil((pictureHeight * canvas.clientWidth) / canvas.clientHeight),
      pictureHeight,
    );
    [canvas.width, canvas.height] = [module.width(), module.height() - (birds.length ? 0 : barHeight)];
    // Hard edges would drop whole rows of a picture that is shrunk.
    canvas.style.imageRendering =
      canvas.clientHeight * devicePixelRatio < 1.5 * pictureHeight ? "auto" : "pixelated";
    flight = { began: now, ticks: Math.min(ticks, longestTicks) + restTicks, birds, setting, painted: -1 };
  }

  function frame(now: number): void {
    requestAnimationFrame(frame);
    const state = latest();
    if (!state || !canvas.clientHeight) return;
    const elapsed = () => Math.floor(((now - flight.began) * ticksPerSecond) / 1000);
    const setting = [state.contest.id, state.rows.length > 0, canvas.clientWidth, canvas.clientHeight].join();
    // A name that the owner has removed or changed must leave the screen at once.
    const isCurrent = flight.birds.every(({ id, name }) =>
      state.rows.some((row) => row.id === id && row.name === name),
    );
    if (setting !== flight.setting || !isCurrent || elapsed() > flight.ticks) start(now, setting, state);

    const tick = !flight.birds.length ? 0 : stillness.matches ? Math.floor(flight.ticks / 3) : elapsed();
    if (tick === flight.painted) return;
    flight.painted = tick;
    const at = module.paint(tick) + 4 * canvas.width * (module.height() - canvas.height);
    const pixels = new Uint8ClampedArray(module.memory.buffer, at, 4 * canvas.width * canvas.height);
    canvas.getContext("2d")?.putImageData(new ImageData(pixels, canvas.width), 0, 0);
  }
  requestAnimationFrame(frame);
}
