import type { Core } from "./core";
import { create, place } from "./dom";

/** A box of CSS pixels, and the screen that it is on. */
interface Display {
  width: number;
  height: number;
  density: number;
  touch: boolean;
}

/**
 * The core's pixels on the screen. A browser's own hard-edged scaling by a fraction makes some pixels wider
 * than others, which shimmers as they scroll. So the picture is enlarged by a whole factor with hard edges,
 * and the browser only shrinks it a little, smoothly. A `desynchronized` canvas would halve the cost of that
 * without a GPU, but it may tear.
 */
export class Picture {
  /** Holds the canvas and the controls. It may be slightly larger than the element, which clips it. */
  readonly frame = create("div", { class: "picture" });
  readonly canvas = create("canvas", { "aria-hidden": "true" });
  /** In the core's pixels. */
  width = 0;
  height = 0;

  #shown: CanvasRenderingContext2D | null = null;
  /** Holds the picture before it is enlarged, where the scale is not whole. */
  #source: CanvasRenderingContext2D | null = null;

  constructor() {
    this.frame.append(this.canvas);
  }

  fit(core: Core, { density, touch, ...box }: Display): void {
    const { picture_width, picture_height, enlargement, left, top, width, height } = core.resize(
      Math.round(box.width * density),
      Math.round(box.height * density),
      Math.round(100 * density),
      touch,
    );
    const size = { width: picture_width, height: picture_height };
    Object.assign(this, size);
    const whole = size.width * enlargement === width && size.height * enlargement === height;
    const factor = whole ? 1 : enlargement;
    Object.assign(this.canvas, { width: size.width * factor, height: size.height * factor });
    this.canvas.classList.toggle("whole", whole);
    place(
      this.frame,
      [left, top, width, height].map((pixels) => `${pixels / density}px`),
    );
    this.#shown = opaqueContext(this.canvas);
    this.#source = factor > 1 ? opaqueContext(Object.assign(create("canvas"), size)) : null;
    this.paint(core);
  }

  paint(core: Core): void {
    const shown = this.#shown;
    const source = this.#source;
    if (!shown) return;
    (source ?? shown).putImageData(new ImageData(core.paint(), this.width), 0, 0);
    if (!source) return;
    shown.imageSmoothingEnabled = false;
    shown.drawImage(source.canvas, 0, 0, this.canvas.width, this.canvas.height);
  }

  /** Where a pointer is in the core's pixels, whatever transforms the page applies to the element's size. */
  locate({ clientX, clientY }: MouseEvent): [x: number, y: number] {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return [
      Math.floor(((clientX - left) * this.width) / width),
      Math.floor(((clientY - top) * this.height) / height),
    ];
  }
}

const opaqueContext = (canvas: HTMLCanvasElement) => canvas.getContext("2d", { alpha: false });
