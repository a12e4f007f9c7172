import type { Core } from "./core";
import { create, place } from "./dom";

interface Point {
  x: number;
  y: number;
}
type Corners = [DOMRect, DOMRect, DOMRect, DOMRect];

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

  /** Empty boxes at the corners, in reading order. */
  readonly #corners = ["0 auto auto 0", "0 0 auto auto", "auto auto 0 0", "auto 0 0 auto"].map((inset) => {
    const corner = create("span");
    corner.style.inset = inset;
    return corner;
  });
  #shown: CanvasRenderingContext2D | null = null;
  /** Holds the picture before it is enlarged, where the scale is not whole. */
  #source: CanvasRenderingContext2D | null = null;

  constructor() {
    this.frame.append(...this.#corners, this.canvas);
  }

  /** The box's left edge has `moved` by so many CSS pixels. */
  fit(core: Core, { density, touch, ...box }: Display, moved: number): void {
    const { picture_width, picture_height, widget_scale, enlargement, left, top, width, height } =
      core.resize(
        Math.round(box.width * density),
        Math.round(box.height * density),
        Math.round(100 * density),
        touch,
        Math.round(moved * density),
      );
    Object.assign(this, { width: picture_width, height: picture_height });
    const size = { width: picture_width * widget_scale, height: picture_height * widget_scale };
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
    const first = source ?? shown;
    first.putImageData(new ImageData(core.paint(), first.canvas.width), 0, 0);
    if (!source) return;
    shown.imageSmoothingEnabled = false;
    shown.drawImage(source.canvas, 0, 0, this.canvas.width, this.canvas.height);
  }

  /**
   * Where a pointer is in the core's pixels. Whatever the page's transforms are, perspective included, they
   * come to the one projection that takes the picture's corners to where they are seen.
   */
  locate({ clientX, clientY }: MouseEvent): { x: number; y: number } {
    const [origin, right, below, far] = this.#corners.map((corner) =>
      corner.getBoundingClientRect(),
    ) as Corners;
    const cross = (a: Point, b: Point, from: Point) =>
      (a.x - from.x) * (b.y - from.y) - (a.y - from.y) * (b.x - from.x);
    // The homogeneous weights of two corners, if the origin's is 1. Without perspective, they are 1 too.
    const area = cross(right, below, far);
    const [across, down] = [cross(origin, below, far) / area, cross(right, origin, far) / area];
    const column = ({ x, y }: Point, weight: number) => [
      x * weight - origin.x,
      y * weight - origin.y,
      0,
      weight - 1,
    ];
    const projection = [
      ...column(right, across),
      ...column(below, down),
      0,
      0,
      1,
      0,
      origin.x,
      origin.y,
      0,
      1,
    ];
    const { x, y, w } = new DOMMatrix(projection).inverse().transformPoint({ x: clientX, y: clientY });
    return { x: Math.floor((x / w) * this.width), y: Math.floor((y / w) * this.height) };
  }
}

const opaqueContext = (canvas: HTMLCanvasElement) => canvas.getContext("2d", { alpha: false });
