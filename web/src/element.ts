import type { Ghost, State, WingbeatGame } from "./api";
import {
  initAttributes,
  liveAttributes,
  quote,
  readAttribute,
  readAttributes,
  readGhost,
  stringOrEmpty,
  warn,
} from "./attributes";
import type { Core, LoadCore, Status } from "./core";
import { Game } from "./game";
import { internals } from "./internals";
import { View } from "./view";

const properties = ["mode", "course", "muted", "ghost", "ghosts", "shareUrl"] as const;

type Command = (core: Core, time: number) => void;

/**
 * The class is made in here because a server has no `HTMLElement` to extend. The stand-alone page follows its
 * game through `onUpdate`.
 */
export function defineElement(
  tag: string,
  loadCore: LoadCore,
  onUpdate?: (game: Game, status: Status) => void,
): void {
  class GameElement extends HTMLElement implements WingbeatGame {
    static observedAttributes = liveAttributes;

    readonly #view = new View(this);
    /** Calls of methods that came before the game had loaded. */
    readonly #waitingCommands: Command[] = [];
    #ghosts: readonly Ghost[] = [];
    #hasBeenConnected = false;
    #game: Game | undefined;
    #failed = false;
    #droppingGhost = false;

    get mode(): string {
      return this.#game?.core.status().mode ?? (this.getAttribute("mode") ?? "").trim().toLowerCase();
    }
    set mode(name: string | null) {
      this.#reflect("mode", name);
    }
    get course(): string | null {
      return this.getAttribute("course");
    }
    set course(course: string | number | null) {
      this.#reflect("course", course?.toString());
    }
    // React takes a property away by setting it to undefined, which the built-in one would store as text.
    override get lang(): string {
      return super.lang;
    }
    override set lang(tag: string) {
      this.#reflect("lang", tag);
    }
    get muted(): boolean {
      return (
        this.#game?.core.status().muted ??
        /^\s*(true|muted)?\s*$/i.test(this.getAttribute("muted") ?? "false")
      );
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
      this.#game?.configure({ ghosts: this.#ghosts.map(readGhost) });
    }
    get shareUrl(): string | null {
      return this.getAttribute("share-url");
    }
    set shareUrl(url: string | null) {
      this.#reflect("share-url", url);
    }

    get state(): State {
      return this.#game?.core.status().state ?? (this.#failed ? "error" : "loading");
    }
    get score(): number {
      return this.#game?.core.status().score ?? 0;
    }
    get best(): number {
      return this.#game?.core.status().best ?? 0;
    }
    get seed(): number | null {
      return this.#game ? (this.#game.core.status().seed ?? null) : 0;
    }

    get [internals](): Game | undefined {
      return this.#game;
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
      const text = stringOrEmpty(replay);
      this.#command((core) => {
        const fault = core.watch(text);
        if (fault) warn(`watch(${quote(text)})`, fault);
      });
    }

    connectedCallback(): void {
      this.#view.adoptStyle();
      if (!this.#hasBeenConnected) this.#load().catch(this.#fail);
      this.#hasBeenConnected = true;
      // This may run late, after the element has left again.
      if (!this.isConnected) return;
      this.#view.noteAncestors();
      this.#game?.attach();
    }

    disconnectedCallback(): void {
      this.#game?.detach();
      // An element that is only being moved is back by then.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#game?.abandon();
        this.#view.noteAncestors();
      });
    }

    attributeChangedCallback(name: string): void {
      if (!this.#droppingGhost) this.#game?.configure({ attributes: [readAttribute(this, name)] });
    }

    async #load(): Promise<void> {
      this.#upgradeProperties();
      const init = readAttributes(this, initAttributes);
      const core = await loadCore();
      const attributes = [...init, ...readAttributes(this, liveAttributes)];
      const game = new Game(
        core,
        this.#view,
        { attributes, ghosts: this.#ghosts.map(readGhost) },
        { fail: this.#fail, updated: this.#updated },
      );
      this.#game = game;
      game.update();
      if (this.isConnected) game.attach();
      for (const command of this.#waitingCommands.splice(0)) game.input(command);
    }

    /** A property that was set before the element was defined hides its accessor, so it is set again. */
    #upgradeProperties(): void {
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

    #command(command: Command): void {
      if (this.#game) this.#game.input(command);
      else if (!this.#failed) this.#waitingCommands.push(command);
    }

    readonly #updated = (game: Game, status: Status): void => {
      if (status.left_ghost && this.hasAttribute("ghost")) {
        this.#droppingGhost = true;
        this.removeAttribute("ghost");
        this.#droppingGhost = false;
      }
      onUpdate?.(game, status);
    };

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
