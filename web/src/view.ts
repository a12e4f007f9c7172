import { create } from "./dom";
import { Picture } from "./picture";
import style from "./style.css";

/** Milliseconds after which a screen reader has surely taken an announcement. */
const timeToHear = 3000;

/** The shadow tree. */
export class View {
  /** Holds everything, and hears all input. */
  readonly stage = create("div", { class: "stage" });
  /** Has the focus when no control has. Its role makes screen readers pass keys on. */
  readonly surface = create("div", {
    class: "surface",
    tabindex: "0",
    role: "application",
    "aria-label": "Wingbeat",
    "aria-describedby": "help",
  });
  readonly help = create("div", { id: "help", hidden: "" });
  readonly picture = new Picture();
  readonly #live = create("div", { class: "live", role: "log", "aria-live": "polite" });
  readonly #root: ShadowRoot;
  #lastAnnounced = 0;
  #field: HTMLInputElement | undefined;

  constructor(readonly host: HTMLElement) {
    this.#root = host.attachShadow({ mode: "open", delegatesFocus: true });
    this.stage.append(this.surface, this.help, this.picture.frame, this.#live);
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

  focusSurface(): void {
    this.surface.focus({ preventScroll: true });
  }

  /** A strict Content Security Policy refuses a style element, but not this. A sheet serves one document. */
  adoptStyle(): void {
    if (!this.host.ownerDocument.defaultView) return;
    const sheet = new this.window.CSSStyleSheet();
    sheet.replaceSync(style);
    this.#root.adoptedStyleSheets = [sheet];
  }

  /** Any height that the page gives it beats this one. */
  setDefaultHeight(height: string): void {
    const [hostRule] = this.#root.adoptedStyleSheets[0]?.cssRules ?? [];
    (hostRule as CSSStyleRule | undefined)?.style.setProperty("height", height);
  }

  emit(name: "start" | "score" | "over" | "abandon" | "error", detail?: unknown): void {
    this.host.dispatchEvent(new CustomEvent(`wingbeat-${name}`, { bubbles: true, composed: true, detail }));
  }

  /** Each is a new node, so the same words are read again, and the last ones stay until they were heard. */
  announce(text: string): void {
    const now = performance.now();
    if (now - this.#lastAnnounced > timeToHear) this.#live.replaceChildren();
    this.#lastAnnounced = now;
    this.#live.append(Object.assign(create("p"), { textContent: text }));
    const mostKept = 8;
    if (this.#live.children.length > mostKept) this.#live.firstChild?.remove();
  }

  /** Shows a field of text to copy, in place of the last one. The focus does not leave with it. */
  offer(field?: HTMLInputElement): void {
    const last = this.#field;
    this.#field = field;
    if (last && this.focused === last) this.focusSurface();
    last?.remove();
    if (field) this.stage.append(field);
  }

  showFailure(message: string): void {
    const alert = create("p", { class: "failure", role: "alert", lang: "en" });
    alert.append(message);
    this.stage.replaceChildren(alert);
  }
}
