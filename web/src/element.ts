import type { State, WingbeatGame } from "./api";
import { liveAttributes, meansMuted, readInitAttributes, tidy, warn } from "./attributes";
import { loadCore } from "./core";
import { Game } from "./game";
import { View } from "./view";

const properties = ["mode", "muted", "ghost", "shareUrl"] as const;

/** The class is made in here because a server has no `HTMLElement` to extend. */
export function defineElement(tag: string): void {
  class GameElement extends HTMLElement implements WingbeatGame {
    static observedAttributes = Object.keys(liveAttributes);

    readonly #view = new View(this);
    readonly #warned = new Map<string, string>();
    #loading?: Promise<void>;
    #game: Game | undefined;
    #failed = false;

    get mode(): string {
      return this.#game?.mode ?? tidy(this.getAttribute("mode"));
    }
    set mode(name: string | null) {
      this.#reflect("mode", name);
    }
    get muted(): boolean {
      return this.#game ? !!this.#game.core.call.muted() : meansMuted(this.getAttribute("muted"));
    }
    set muted(muted: boolean) {
      this.#reflect("muted", muted ? "" : null);
    }
    get ghost(): string | null {
      return this.getAttribute("ghost");
    }
    set ghost(replay: string | null) {
      this.#reflect("ghost", replay);
    }
    get shareUrl(): string | null {
      return this.getAttribute("share-url");
    }
    set shareUrl(url: string | null) {
      this.#reflect("share-url", url);
    }

    get state(): State {
      return this.#game?.state ?? (this.#failed ? "error" : "loading");
    }
    get score(): number {
      return this.#game?.core.call.score() ?? 0;
    }
    get best(): number {
      return this.#game?.core.call.best() ?? 0;
    }
    get seed(): number {
      return this.#game?.core.call.seed() ?? 0;
    }

    flap(): void {
      this.#command("flap");
    }
    pause(): void {
      this.#command("pause");
    }
    resume(): void {
      this.#command("resume");
    }
    restart(): void {
      this.#command("restart");
    }

    connectedCallback(): void {
      this.#view.adoptStyle();
      this.#loading ??= this.#load().catch(this.#fail);
      // This may run late, after the element has left again.
      if (this.isConnected) this.#game?.attach();
    }

    disconnectedCallback(): void {
      this.#game?.detach();
    }

    attributeChangedCallback(name: string): void {
      this.#game?.act(() => {
        this.#apply(name);
      });
    }

    async #load(): Promise<void> {
      this.#reclaimProperties();
      const init = readInitAttributes(this);
      const game = new Game(await loadCore(), this.#view, init, this.#fail);
      this.#game = game;
      game.act(() => {
        for (const name of GameElement.observedAttributes) if (this.hasAttribute(name)) this.#apply(name);
      });
      if (this.isConnected) game.attach();
    }

    /** A property set before the upgrade hides its accessor. */
    #reclaimProperties(): void {
      for (const name of properties) {
        if (!Object.hasOwn(this, name)) continue;
        const value = this[name];
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
    }

    #reflect(name: string, value: string | null | undefined): void {
      if (value !== null && value !== undefined) this.setAttribute(name, value);
      else if (this.hasAttribute(name)) this.removeAttribute(name);
      // No attribute changes, but the player may have changed the setting.
      else if (name === "muted") this.attributeChangedCallback(name);
    }

    #apply(name: string): void {
      if (!this.#game) return;
      const value = this.getAttribute(name)?.trim() ?? "";
      const fault = liveAttributes[name]?.(this.#game.core, value, this.hasAttribute(name), this);
      if (fault && this.#warned.get(name) !== value) warn(name, value, fault);
      this.#warned.set(name, value);
    }

    #command(name: "flap" | "pause" | "resume" | "restart"): void {
      const run = () => this.#game?.input((call, time) => call[name](time));
      if (this.#game) run();
      else void this.#loading?.then(run);
    }

    readonly #fail = (cause: unknown): void => {
      this.#game?.detach();
      this.#game = undefined;
      this.#failed = true;
      const message =
        "Wingbeat cannot run here. It needs WebAssembly in a recent browser, and a Content Security Policy " +
        "must allow 'wasm-unsafe-eval' in script-src.";
      console.error(message, cause);
      this.#view.showFailure(message);
      this.#view.emit("error");
    };
  }

  customElements.define(tag, GameElement);
}
