import type { Game } from "./game";

const key = "wingbeat";
const unfinishedPrefix = `${key}-unfinished-`;

/** The storage event reaches only other windows, so the games of this one tell each other. */
const savesInWindow = new Set<Save>();

/**
 * Keeps a game's records in localStorage, which has no lock. If two tabs write at once, the loser hears of
 * the winner's write, merges and writes again. A tab that is closing cannot, so it also leaves its round
 * under a key of its own, for the next game that starts.
 */
export class Save {
  readonly #game: Game;
  readonly #unfinishedKey = unfinishedPrefix + Math.random().toString(36).slice(2);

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
        (event.key === key || event.key?.startsWith(unfinishedPrefix)) && event.newValue && this.#reload(),
      options,
    );
    window.addEventListener("pagehide", () => this.#storeUnfinished(), options);
    // A page in the back-forward cache hears no storage events.
    window.addEventListener("pageshow", ({ persisted }) => persisted && this.#load(), options);
    savesInWindow.add(this);
    signal.addEventListener("abort", () => savesInWindow.delete(this));
    this.#load();
  }

  /** Merges the stored save with the records and writes the result. Returns whether that worked. */
  sync(): boolean {
    const { core } = this.#game;
    const synced = tryStorage(() => {
      const stored = localStorage.getItem(key) ?? "";
      const { back_up, text } = core.sync_save(stored);
      if (back_up) backUp(stored);
      if (!text) return;
      localStorage.setItem(key, text);
      core.finish_save(true);
      askToPersist();
      for (const save of savesInWindow) if (save !== this) queueMicrotask(() => save.#reload());
    });
    if (!synced) core.finish_save(false);
    return synced;
  }

  #reload(): void {
    this.#game.update(() => {
      this.#mergeUnfinished();
      this.sync();
    });
  }

  #storeUnfinished(): void {
    this.#game.pause();
    this.#game.update((core) => {
      const text = core.unfinished_save();
      if (text) tryStorage(() => localStorage.setItem(this.#unfinishedKey, text));
    });
  }

  /** Merges the unfinished saves that closing tabs have left, and returns their keys. */
  #mergeUnfinished(): string[] {
    let merged: string[] = [];
    tryStorage(() => {
      merged = Object.keys(localStorage).filter(
        (name) =>
          name.startsWith(unfinishedPrefix) &&
          this.#game.core.merge_unfinished_save(localStorage.getItem(name) ?? ""),
      );
    });
    return merged;
  }

  /** Like `#reload`, but it also removes the unfinished saves: by now their tabs have stopped writing. */
  #load(): void {
    this.#game.update(() => {
      const merged = this.#mergeUnfinished();
      if (this.sync()) for (const name of merged) localStorage.removeItem(name);
    });
  }
}

let hasAskedToPersist = false;

/** Asks the browser not to evict the site's storage. Chromium and Safari decide silently; Firefox would prompt. */
function askToPersist(): void {
  if (hasAskedToPersist || !isSecureContext || navigator.userAgent.includes("Gecko/")) return;
  hasAskedToPersist = true;
  // A refusal changes nothing, and neither does a web view without the method.
  Promise.resolve()
    .then(() => navigator.storage.persist())
    .catch(() => undefined);
}

/** Runs a step that uses localStorage. False where that is blocked or full. */
function tryStorage(step: () => void): boolean {
  try {
    step();
    return true;
  } catch (cause) {
    if (cause instanceof WebAssembly.RuntimeError) throw cause;
    return false;
  }
}

/** Copies a damaged save to a key of its own. It throws if there is no room, so the save is not overwritten. */
function backUp(stored: string): void {
  let number = 1;
  while ((localStorage.getItem(`${key}-damaged-${number}`) ?? stored) !== stored) number++;
  localStorage.setItem(`${key}-damaged-${number}`, stored);
}
