import type { Core } from "./core";
import { Part } from "./enums";
import { create, place, type View } from "./view";

/** Mirrors the painted widgets in transparent DOM: real buttons for controls, plain text for the rest. */
export class Controls {
  /** True while focus moves because the game changed, not the player. */
  syncing = false;

  readonly #core: Core;
  readonly #view: View;
  /** Controls by their action; text by its position on the screen, counting down from -1. */
  #nodes = new Map<number, HTMLElement>();
  #revision: number | undefined;

  constructor(core: Core, view: View) {
    this.#core = core;
    this.#view = view;
  }

  /** 0 for anything but a control. */
  actionOf(target: EventTarget | null): number {
    return [...this.#nodes].find(([key, node]) => key > 0 && node === target)?.[0] ?? 0;
  }

  invalidate(): void {
    this.#revision = undefined;
  }

  sync(): void {
    const { call } = this.#core;
    if (this.#revision === call.revision()) return;
    this.#revision = call.revision();
    const { stage, surface, canvas, focused } = this.#view;
    const language = this.#core.text(call.language());
    if (stage.lang !== language) stage.lang = language;

    const followsFocus = focused === surface || this.actionOf(focused) > 0;
    const nodes = this.#describe();
    const target = nodes.get(call.focused()) ?? surface;
    this.syncing = true;
    // A button that is removed or moved while it has the focus would drop it to the page.
    if (followsFocus && focused !== target) surface.focus({ preventScroll: true });
    for (const [key, node] of this.#nodes) if (!nodes.has(key)) node.remove();
    let previous: Element = canvas;
    for (const node of nodes.values()) {
      if (previous.nextSibling !== node) previous.after(node);
      previous = node;
    }
    this.#nodes = nodes;
    if (followsFocus && this.#view.focused !== target) target.focus({ preventScroll: true });
    this.syncing = false;
  }

  #describe(): Map<number, HTMLElement> {
    const core = this.#core;
    const { canvas } = this.#view;
    const across = (pixels: number) => `${(100 * pixels) / canvas.width}%`;
    const down = (pixels: number) => `${(100 * pixels) / canvas.height}%`;
    const nodes = new Map<number, HTMLElement>();
    let texts = 0;
    for (let index = 0; index < core.call.widget_count(); index++) {
      const [part, action, left, top, width, height] = core.numbers(core.call.widget_numbers(index));
      if (part === Part.decoration) continue;
      const key = action || --texts;
      const node = this.#nodes.get(key) ?? create(action ? "button" : "div");
      const text = core.text(core.call.widget_text(index));
      if (node.textContent !== text) node.textContent = text;
      setAttribute(node, "role", part === Part.heading && "heading");
      setAttribute(node, "aria-level", part === Part.heading && "2");
      setAttribute(node, "aria-pressed", part >= Part.switchOff && String(part === Part.switchOn));
      // By the centre, so that a button grows evenly to its least size.
      place(node, [across(left + width / 2), down(top + height / 2), across(width), down(height)]);
      nodes.set(key, node);
    }
    return nodes;
  }
}

function setAttribute(node: Element, name: string, value: string | false): void {
  if (value) node.setAttribute(name, value);
  else node.removeAttribute(name);
}
