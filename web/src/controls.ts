import type { Core, State, Widget } from "./core";
import { create, place } from "./dom";
import type { View } from "./view";

/** Mirrors the painted widgets in transparent DOM: real controls, and plain text for the rest. */
export class Controls {
  /** True while focus moves because the game changed, not the player. */
  syncing = false;
  /** A replay's timeline, if one is shown. */
  slider: HTMLElement | undefined;

  readonly #core: Core;
  readonly #view: View;
  /** Controls by their id; text by its position on the screen, counting down from -1. */
  #nodes = new Map<number, HTMLElement>();
  #revision: number | undefined;
  #takesPresses = true;
  #state: State | undefined;

  constructor(core: Core, view: View) {
    this.#core = core;
    this.#view = view;
  }

  /** 0 for anything but a control. */
  idOf(target: EventTarget | null): number {
    return [...this.#nodes].find(([key, node]) => key > 0 && node === target)?.[0] ?? 0;
  }

  invalidate(): void {
    this.#revision = undefined;
  }

  sync(): void {
    const core = this.#core;
    if (this.#revision === core.revision() && this.#takesPresses === core.takes_presses()) return;
    this.#revision = core.revision();
    this.#takesPresses = core.takes_presses();
    const { stage, help } = this.#view;
    if (stage.lang !== core.language()) {
      stage.lang = core.language();
      help.textContent = core.how_to_play();
    }
    if (this.#state !== core.state()) {
      this.#state = core.state();
      stage.classList.toggle("playing", this.#state === "playing");
      this.#view.offer();
    }
    this.#arrange(this.#describe());
    this.syncSlider();
  }

  /** Not done in each frame, since a screen reader would read out every value. */
  syncSlider(): void {
    this.slider?.setAttribute("aria-valuenow", String(this.#core.percent_watched()));
  }

  #describe(): Map<number, HTMLElement> {
    const nodes = new Map<number, HTMLElement>();
    let texts = 0;
    this.slider = undefined;
    for (let index = 0; index < this.#core.widget_count(); index++) {
      const widget = this.#core.widget(index);
      if (widget.part === "decoration") continue;
      const key = widget.control || --texts;
      const isButton = widget.part === "button" || widget.part === "toggle";
      const node = this.#nodes.get(key) ?? create(isButton ? "button" : "div");
      if (widget.part === "slider") this.slider = node;
      this.#mirror(widget, node);
      nodes.set(key, node);
    }
    return nodes;
  }

  #mirror({ part, control, words, on, left, top, width, height }: Widget, node: HTMLElement): void {
    if (node.textContent !== words) node.textContent = words;
    const attributes = {
      role: (part === "heading" || part === "slider") && part,
      tabindex: part === "slider" && "0",
      "aria-label": part === "slider" && words,
      "aria-level": part === "heading" && "2",
      "aria-pressed": part === "toggle" && String(on),
      "aria-disabled": control > 0 && !this.#takesPresses && "true",
    };
    for (const [name, value] of Object.entries(attributes)) {
      if (value) node.setAttribute(name, value);
      else node.removeAttribute(name);
    }
    const { picture } = this.#view;
    const across = (pixels: number) => `${(100 * pixels) / picture.width}%`;
    const down = (pixels: number) => `${(100 * pixels) / picture.height}%`;
    place(node, [across(left), down(top), across(width), down(height)]);
  }

  /** Puts the nodes in reading order. Where the game has the focus, it goes to the core's choice. */
  #arrange(nodes: Map<number, HTMLElement>): void {
    const view = this.#view;
    const { focused, surface } = view;
    const followsFocus = focused === surface || this.idOf(focused) > 0;
    const target = nodes.get(this.#core.focused()) ?? surface;
    this.syncing = true;
    // A button that is removed or moved while it has the focus would drop it to the page.
    if (followsFocus && focused !== target) view.focusSurface();
    for (const [key, node] of this.#nodes) if (!nodes.has(key)) node.remove();
    let previous: Element = view.picture.canvas;
    for (const node of nodes.values()) {
      if (previous.nextSibling !== node) previous.after(node);
      previous = node;
    }
    this.#nodes = nodes;
    if (followsFocus && view.focused !== target) target.focus({ preventScroll: true });
    this.syncing = false;
  }
}
