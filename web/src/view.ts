import type { Core } from "./core";
import style from "./style.css";

export function create<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Record<string, string> = {},
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** The shadow tree and the pixels in it. */
export class View {
  /** Holds everything, and hears all input. */
  readonly stage = create("div", { class: "stage" });
  /** Has the focus when no control has. Its role makes screen readers pass keys on. */
  readonly surface = create("div", {
    class: "surface",
    tabindex: "0",
    role: "application",
    "aria-label": "Wingbeat",
  });
  /** As large as the canvas, which may overhang the stage. The controls lie in it. */
  readonly picture = create("div", { class: "picture" });
  readonly canvas = create("canvas", { "aria-hidden": "true" });
  readonly #live = create("div", { class: "live", role: "status", "aria-live": "polite" });
  readonly #root: ShadowRoot;
  #context: CanvasRenderingContext2D | null = null;
  #image: ImageData | undefined;
  #field: HTMLInputElement | undefined;

  constructor(readonly host: HTMLElement) {
    this.#root = host.attachShadow({ mode: "open", delegatesFocus: true });
    this.picture.append(this.canvas);
    this.stage.append(this.surface, this.picture, this.#live);
    this.#root.append(this.stage);
  }

  /** Not the script's own window, once the element has been moved to another. */
  get window(): Window & typeof globalThis {
    return this.host.ownerDocument.defaultView ?? window;
  }

  /** The part that keys go to, if they go to this element. */
  get focused(): Element | null {
    const { activeElement } = this.#root;
    // An iframe keeps its active element while the page around it has the focus.
    return activeElement && (this.window.top === this.window || this.host.ownerDocument.hasFocus())
      ? activeElement
      : null;
  }

  /** A strict Content Security Policy refuses a style element, but not this. A sheet serves one document. */
  adoptStyle(): void {
    if (!this.host.ownerDocument.defaultView) return;
    const sheet = new this.window.CSSStyleSheet();
    sheet.replaceSync(style);
    this.#root.adoptedStyleSheets = [sheet];
  }

  emit(name: "start" | "score" | "over" | "error", detail?: unknown): void {
    this.host.dispatchEvent(new CustomEvent(`wingbeat-${name}`, { bubbles: true, composed: true, detail }));
  }

  /** A new node each time, so that the same words are read out again. */
  announce(text: string): void {
    this.#live.replaceChildren(text);
  }

  /** Shows a field of text to copy, in place of the last one. The focus does not leave with it. */
  offer(field?: HTMLInputElement): void {
    const last = this.#field;
    this.#field = field;
    if (last && this.focused === last) this.surface.focus({ preventScroll: true });
    last?.remove();
    if (field) this.stage.append(field);
  }

  showFailure(message: string): void {
    const alert = create("p", { class: "failure", role: "alert", lang: "en" });
    alert.append(message);
    this.stage.replaceChildren(alert);
  }

  /** Fits the picture to a box of CSS pixels, so that each of its pixels covers whole device pixels. */
  fit(core: Core, box: DOMRectReadOnly): void {
    const density = this.window.devicePixelRatio;
    const [width, height, ...target] = core.numbers(
      core.call.resize(Math.round(box.width * density), Math.round(box.height * density)),
    );
    Object.assign(this.canvas, { width, height });
    place(
      this.picture,
      target.map((pixels) => `${pixels / density}px`),
    );
    this.#context ??= this.canvas.getContext("2d", { alpha: false });
    this.#image = undefined;
    this.paint(core);
  }

  paint({ call }: Core): void {
    if (!this.#context) return;
    const at = call.paint();
    const pixels = this.#image?.data;
    // The image looks straight into the core's memory, and is emptied when that grows.
    if (!this.#image || !pixels?.length || pixels.byteOffset !== at) {
      const { width, height } = this.canvas;
      this.#image = new ImageData(new Uint8ClampedArray(call.memory.buffer, at, width * height * 4), width);
    }
    this.#context.putImageData(this.#image, 0, 0);
  }

  /** Where a pointer is in picture pixels, whatever transforms the page applies to the element's size. */
  locate({ clientX, clientY }: MouseEvent): [x: number, y: number] {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return [
      Math.floor(((clientX - left) * this.canvas.width) / width),
      Math.floor(((clientY - top) * this.canvas.height) / height),
    ];
  }
}

export function place({ style }: HTMLElement, [left, top, width, height]: string[]): void {
  Object.assign(style, { left, top, width, height });
}
