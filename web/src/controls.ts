import { placeCopyField } from "./copy-field";
import type { Core, State, Status, Widget } from "./core";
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
  #state: State | undefined;

  constructor(core: Core, view: View) {
    this.#core = core;
    this.#view = view;
  }

  /** The id of the control that `target` is; 0 if it is none. */
  idOf(target: EventTarget | null): number {
    return [...this.#nodes].find(([key, node]) => key > 0 && node === target)?.[0] ?? 0;
  }

  /** Makes the next `sync` place every node again. */
  invalidate(): void {
    this.#revision = undefined;
  }

  /** Brings the DOM up to date, if the widgets have changed. */
  sync({ revision, takes_drags, state }: Status): void {
    // Until the picture has a size, nodes have no place, and measuring the element would lay out their text.
    if (!this.#view.picture.width) return;
    if (this.#revision === revision) return;
    this.#revision = revision;
    const { widgets, focused, language, how_to_play } = this.#core.screen();
    const { stage, help } = this.#view;
    if (stage.lang !== language) stage.lang = language;
    if (help.textContent !== how_to_play) help.textContent = how_to_play;
    stage.classList.toggle("editing", takes_drags);
    if (this.#state !== state) {
      this.#state = state;
      stage.classList.toggle("playing", state === "playing");
      this.#view.setCopyField(undefined);
    }
    this.#arrange(this.#nodesFor(widgets), focused);
    placeCopyField(this.#view, widgets);
    this.syncSlider();
  }

  /** Updates the slider's value. This is not done in each frame, since a screen reader would read out every value. */
  syncSlider(): void {
    this.slider?.setAttribute("aria-valuenow", String(this.#core.screen().percent_watched));
  }

  #nodesFor(widgets: Widget[]): Map<number, HTMLElement> {
    const nodes = new Map<number, HTMLElement>();
    let texts = 0;
    this.slider = undefined;
    for (const widget of widgets) {
      const key = widget.control || --texts;
      const isButton = widget.role === "button" || widget.role === "toggle";
      const node = this.#nodes.get(key) ?? create(isButton ? "button" : "div");
      if (widget.role === "slider") this.slider = node;
      this.#updateNode(widget, node);
      nodes.set(key, node);
    }
    return nodes;
  }

  #updateNode({ role, label, on, waiting, left, top, width, height }: Widget, node: HTMLElement): void {
    if (node.textContent !== label) node.textContent = label;
    const attributes = {
      role: (role === "heading" || role === "slider") && role,
      tabindex: role === "slider" && "0",
      "aria-label": role === "slider" && label,
      "aria-level": role === "heading" && "2",
      "aria-pressed": role === "toggle" && String(on),
      "aria-disabled": waiting && "true",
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

  /** Puts the nodes in reading order. If the game has the focus, it moves to `focusedControl`. */
  #arrange(nodes: Map<number, HTMLElement>, focusedControl: number): void {
    const view = this.#view;
    const { focused, surface } = view;
    const followsFocus = focused === surface || this.idOf(focused) > 0;
    const target = nodes.get(focusedControl) ?? surface;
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
