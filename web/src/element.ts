import type { Ghost, State, WingbeatGame } from "./api";
import {
  applyGhosts,
  liveAttributes,
  meansTrue,
  quote,
  readInitAttributes,
  textOf,
  tidy,
  warn,
} from "./attributes";
import type { Core, LoadCore } from "./core";
import { Game } from "./game";
import { View } from "./view";

const properties = ["mode", "muted", "ghost", "ghosts", "shareUrl"] as const;

type Command = (core: Core, time: number) => void;

/** The class is made in here because a server has no `HTMLElement` to extend. */
export function defineElement(tag: string, loadCore: LoadCore): void {
  class GameElement extends HTMLElement implements WingbeatGame {
    static observedAttributes = Object.keys(liveAttributes);

    readonly #view = new View(this);
    readonly #warned = new Map<string, string | null>();
    /** Those given before the game has loaded. */
    readonly #waitingCommands: Command[] = [];
    #ghosts: readonly Ghost[] = [];
    #hasBeenConnected = false;
    #game: Game | undefined;
    #failed = false;

    get mode(): string {
      return this.#game?.core.mode() ?? tidy(this.getAttribute("mode"));
    }
    set mode(name: string | null) {
      this.#reflect("mode", name);
    }
    // React takes a property away by setting it to undefined, which the built-in one would store as text.
    override get lang(): string {
      return super.lang;
    }
    override set lang(tag: string) {
      this.#reflect("lang", tag);
    }
    get muted(): boolean {
      return this.#game?.core.muted() ?? meansTrue("muted", this.getAttribute("muted"));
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
    get ghosts(): readonly Ghost[] {
      return this.#ghosts;
    }
    set ghosts(ghosts: readonly Ghost[] | null | undefined) {
      const isList = Array.isArray(ghosts);
      if (ghosts && !isList) warn("ghosts", "Use an array.");
      this.#ghosts = Object.freeze(isList ? [...(ghosts as Ghost[])] : []);
      this.#game?.act((core) => applyGhosts(core, this.#ghosts));
    }
    get shareUrl(): string | null {
      return this.getAttribute("share-url");
    }
    set shareUrl(url: string | null) {
      this.#reflect("share-url", url);
    }

    get state(): State {
      return this.#game?.core.state() ?? (this.#failed ? "error" : "loading");
    }
    get score(): number {
      return this.#game?.core.score() ?? 0;
    }
    get best(): number {
      return this.#game?.core.best() ?? 0;
    }
    get seed(): number {
      return this.#game?.core.seed() ?? 0;
    }

    flap(): void {
      this.#command((core, time) => core.flap(time));
    }
    pause(): void {
      this.#command((core) => core.pause());
    }
    resume(): void {
      this.#command((core) => core.resume());
    }
    restart(): void {
      this.#command((core) => core.restart());
    }
    watch(replay: string): void {
      const text = textOf(replay);
      this.#command((core) => {
        const fault = core.watch(text);
        if (fault) warn(`watch(${quote(text)})`, fault);
      });
    }
    /** Not public: with it, `<wingbeat-board>` puts a running game on its contest's course. */
    [Symbol.for("wingbeat.setSeed")](seed: number): void {
      this.#command((core) => core.set_seed(String(seed)));
    }

    connectedCallback(): void {
      this.#view.adoptStyle();
      if (!this.#hasBeenConnected) this.#load().catch(this.#fail);
      this.#hasBeenConnected = true;
      // This may run late, after the element has left again.
      if (this.isConnected) this.#game?.attach();
    }

    disconnectedCallback(): void {
      this.#game?.detach();
    }

    attributeChangedCallback(name: string): void {
      this.#game?.act((core) => this.#apply(core, name));
    }

    async #load(): Promise<void> {
      this.#reclaimProperties();
      const init = readInitAttributes(this);
      const game = new Game(await loadCore(), this.#view, init, this.#fail);
      this.#game = game;
      game.act((core) => {
        for (const name of GameElement.observedAttributes)
          if (this.hasAttribute(name)) this.#apply(core, name);
        if (this.#ghosts.length) applyGhosts(core, this.#ghosts);
      });
      if (this.isConnected) game.attach();
      for (const command of this.#waitingCommands.splice(0)) game.input(command);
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

    #apply(core: Core, name: string): void {
      const value = this.getAttribute(name)?.trim() ?? null;
      const fault = liveAttributes[name]?.(core, value, this);
      if (fault && this.#warned.get(name) !== value) warn(`${name}=${quote(value ?? "")}`, fault);
      this.#warned.set(name, value);
    }

    #command(command: Command): void {
      if (this.#game) this.#game.input(command);
      else if (!this.#failed) this.#waitingCommands.push(command);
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
