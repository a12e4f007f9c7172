import type { DomEventName } from "./core";
import { ancestorsOf, create } from "./dom";
import { Picture } from "./picture";
import style from "./style.css";

/** Milliseconds after which a screen reader has surely taken an announcement. */
const timeToHear = 3000;

/** The shadow tree. */
export class View {
  /** The root element, on which all input is handled. */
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
  copyField: HTMLTextAreaElement | undefined;
  readonly #live = create("div", { class: "live", role: "log", "aria-live": "polite" });
  readonly #root: ShadowRoot;
  #ancestors: Node[] = [];
  #lastAnnounced = 0;

  constructor(readonly host: HTMLElement) {
    this.#root = host.attachShadow({ mode: "open", delegatesFocus: true });
    this.stage.append(this.surface, this.help, this.picture.frame, this.#live);
    this.#root.append(this.stage);
  }

  /** The element's window, which is not the script's own once the element has been moved to another. */
  get window(): Window & typeof globalThis {
    return this.host.ownerDocument.defaultView ?? window;
  }

  /** The node in the shadow tree that has the keyboard focus, if any. */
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

  /** Adds the styles as a constructed sheet, which a strict CSP allows. Each document needs its own. */
  adoptStyle(): void {
    if (!this.host.ownerDocument.defaultView) return;
    const sheet = new this.window.CSSStyleSheet();
    sheet.replaceSync(style);
    this.#root.adoptedStyleSheets = [sheet];
  }

  /** Sets the element's height, unless the page's own styles give it one. */
  setDefaultHeight(height: string): void {
    const [hostRule] = this.#root.adoptedStyleSheets[0]?.cssRules ?? [];
    (hostRule as CSSStyleRule | undefined)?.style.setProperty("height", height);
  }

  /** Remembers where in the page the element is, for the events that its removal causes. */
  noteAncestors(): void {
    this.#ancestors = this.host.isConnected ? ancestorsOf(this.host) : [];
  }

  emit(name: DomEventName | "error", detail?: unknown): void {
    const { host } = this;
    const event = () => new CustomEvent(`wingbeat-${name}`, { bubbles: true, composed: true, detail });
    const formerParent = host.isConnected ? undefined : this.#ancestors.find((node) => node.isConnected);
    host.dispatchEvent(event());
    // An event cannot bubble from a removed element to the page, so it goes on from where the element was.
    formerParent?.dispatchEvent(Object.defineProperty(event(), "target", { value: host }));
  }

  /** Has a screen reader speak. Each text is a new node, so a repeat is read again and cuts nothing short. */
  announce(text: string): void {
    const now = performance.now();
    if (now - this.#lastAnnounced > timeToHear) this.#live.replaceChildren();
    this.#lastAnnounced = now;
    this.#live.append(Object.assign(create("p"), { textContent: text }));
    const mostKept = 8;
    if (this.#live.children.length > mostKept) this.#live.firstChild?.remove();
  }

  /** Replaces or removes the field of text to copy. If the old one had the focus, the game keeps it. */
  setCopyField(field: HTMLTextAreaElement | undefined): void {
    const last = this.copyField;
    this.copyField = field;
    if (last && this.focused === last) this.focusSurface();
    last?.remove();
    if (field) this.picture.frame.append(field);
  }

  showFailure(message: string): void {
    const alert = create("p", { class: "failure", role: "alert", lang: "en" });
    alert.append(message);
    this.stage.replaceChildren(alert);
  }
}
