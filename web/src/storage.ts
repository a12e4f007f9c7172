import type { Game } from "./game";

const key = "wingbeat";

/** The storage event reaches only other windows, so the games of this one tell each other. */
const neighbours = new Set<Save>();

/**
 * Keeps a game's records in localStorage, which has no lock. If two tabs write at once, the loser hears of
 * the winner's write, merges and writes again.
 */
export class Save {
  readonly #game: Game;

  constructor(game: Game) {
    this.#game = game;
  }

  listen(signal: AbortSignal): void {
    const { window } = this.#game.view;
    const options = { signal };
    // A removed save is the player clearing the site's data, which must not bring it straight back.
    window.addEventListener(
      "storage",
      (event) => event.key === key && event.newValue && this.#refresh(),
      options,
    );
    // A page in the back-forward cache hears no storage events.
    window.addEventListener("pageshow", ({ persisted }) => persisted && this.#refresh(), options);
    neighbours.add(this);
    signal.addEventListener("abort", () => neighbours.delete(this));
    this.#refresh();
  }

  sync(): void {
    const { core } = this.#game;
    const { call } = core;
    try {
      const stored = localStorage.getItem(key);
      const damaged = call.sync_save(core.put(stored ?? ""), stored !== null);
      const text = core.text(call.save_text());
      if (damaged) setAside(stored ?? "");
      if (!text) return;
      localStorage.setItem(key, text);
    } catch (cause) {
      if (cause instanceof WebAssembly.RuntimeError) throw cause;
      // Storage is blocked or full.
      return call.finish_save(false);
    }
    call.finish_save(true);
    for (const save of neighbours) if (save !== this) queueMicrotask(() => save.#refresh());
  }

  #refresh(): void {
    this.#game.act(() => this.sync());
  }
}

/** Throws, with the save still in its place, where there is no room for the copy. */
function setAside(stored: string): void {
  let number = 1;
  while ((localStorage.getItem(`${key}-damaged-${number}`) ?? stored) !== stored) number++;
  localStorage.setItem(`${key}-damaged-${number}`, stored);
  localStorage.removeItem(key);
}
