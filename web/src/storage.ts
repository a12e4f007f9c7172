import type { Game } from "./game";

const key = "wingbeat";
const notePrefix = `${key}-unfinished-`;

/** The storage event reaches only other windows, so the games of this one tell each other. */
const savesInWindow = new Set<Save>();

/**
 * Keeps a game's records in localStorage, which has no lock. If two tabs write at once, the loser hears of
 * the winner's write, merges and writes again. A tab that is closing cannot, so it also leaves a note under
 * a key of its own, for the next game that starts.
 */
export class Save {
  readonly #game: Game;
  readonly #noteKey = notePrefix + Math.random().toString(36).slice(2);

  constructor(game: Game) {
    this.#game = game;
  }

  /** Call it before adding other listeners that pause the game when the page is hidden. */
  listen(signal: AbortSignal): void {
    const { window } = this.#game.view;
    const { document } = window;
    const options = { signal };
    // A removed save is the player clearing the site's data, which must not bring it straight back.
    window.addEventListener(
      "storage",
      (event) => event.key === key && event.newValue && this.#reload(),
      options,
    );
    // Browsers differ in which of these two a closing page gets first.
    window.addEventListener("pagehide", () => this.#leaveNote(), options);
    document.addEventListener("visibilitychange", () => document.hidden && this.#leaveNote(), options);
    // A page in the back-forward cache hears no storage events.
    window.addEventListener("pageshow", ({ persisted }) => persisted && this.#reload(), options);
    savesInWindow.add(this);
    signal.addEventListener("abort", () => savesInWindow.delete(this));
    // Only a game that is starting removes notes, since one that was there before may be closing too.
    this.#game.update(() => {
      const notes = this.#mergeNotes();
      if (this.sync()) for (const name of notes) localStorage.removeItem(name);
    });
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
      this.#mergeNotes();
      this.sync();
    });
  }

  #leaveNote(): void {
    this.#game.update((core) => {
      const note = core.pause_for_closing();
      if (note) tryStorage(() => localStorage.setItem(this.#noteKey, note));
    });
  }

  /** Returns the keys of the notes that were merged. */
  #mergeNotes(): string[] {
    const merged: string[] = [];
    tryStorage(() => {
      for (const name of Object.keys(localStorage).filter((each) => each.startsWith(notePrefix))) {
        if (this.#game.core.merge_note(localStorage.getItem(name) ?? "")) merged.push(name);
      }
    });
    return merged;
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
