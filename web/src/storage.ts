import type { Game } from "./game";

const key = "wingbeat";
const partingPrefix = `${key}-unfinished-`;

/** The storage event reaches only other windows, so the games of this one tell each other. */
const neighbours = new Set<Save>();

/**
 * Keeps a game's records in localStorage, which has no lock. If two tabs write at once, the loser hears of
 * the winner's write, merges and writes again. A tab that is closing cannot, so it also leaves its round
 * under a key of its own, for the next game that starts.
 */
export class Save {
  readonly #game: Game;
  readonly #partingKey = partingPrefix + Math.random().toString(36).slice(2);

  constructor(game: Game) {
    this.#game = game;
  }

  listen(signal: AbortSignal): void {
    const { window } = this.#game.view;
    const options = { signal };
    // A removed save is the player clearing the site's data, which must not bring it straight back.
    window.addEventListener(
      "storage",
      (event) =>
        (event.key === key || event.key?.startsWith(partingPrefix)) && event.newValue && this.#refresh(),
      options,
    );
    window.addEventListener("pagehide", () => this.#part(), options);
    // A page in the back-forward cache hears no storage events.
    window.addEventListener("pageshow", ({ persisted }) => persisted && this.#takeOver(), options);
    neighbours.add(this);
    signal.addEventListener("abort", () => neighbours.delete(this));
    this.#takeOver();
  }

  /** Returns whether all is stored. */
  sync(): boolean {
    const { core } = this.#game;
    const synced = attempt(() => {
      const stored = localStorage.getItem(key) ?? "";
      const { set_aside, text } = core.sync_save(stored);
      if (set_aside) setAside(stored);
      if (!text) return;
      localStorage.setItem(key, text);
      core.finish_save(true);
      for (const save of neighbours) if (save !== this) queueMicrotask(() => save.#refresh());
    });
    if (!synced) core.finish_save(false);
    return synced;
  }

  #refresh(): void {
    this.#game.act(() => {
      this.#adoptNotes();
      this.sync();
    });
  }

  #part(): void {
    this.#game.pause();
    this.#game.act((core) => {
      const note = core.parting_note();
      if (note) attempt(() => localStorage.setItem(this.#partingKey, note));
    });
  }

  /** Returns the keys of the notes that closing tabs have left. */
  #adoptNotes(): string[] {
    let adopted: string[] = [];
    attempt(() => {
      adopted = Object.keys(localStorage).filter(
        (name) => name.startsWith(partingPrefix) && this.#game.core.adopt(localStorage.getItem(name) ?? ""),
      );
    });
    return adopted;
  }

  /** Only a game that starts removes notes. By then their writers have stopped overwriting the save. */
  #takeOver(): void {
    this.#game.act(() => {
      const adopted = this.#adoptNotes();
      if (this.sync()) for (const name of adopted) localStorage.removeItem(name);
    });
  }
}

/** False where storage is blocked or full. */
function attempt(step: () => void): boolean {
  try {
    step();
    return true;
  } catch (cause) {
    if (cause instanceof WebAssembly.RuntimeError) throw cause;
    return false;
  }
}

/** Throws where there is no room for the copy. The save stays in its place until its successor is whole. */
function setAside(stored: string): void {
  let number = 1;
  while ((localStorage.getItem(`${key}-damaged-${number}`) ?? stored) !== stored) number++;
  localStorage.setItem(`${key}-damaged-${number}`, stored);
}
