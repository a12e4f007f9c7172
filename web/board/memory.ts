import type { Course, Result, Row } from "./server";

export type Flown = Course & Result;

/** What a browser keeps for one server. */
export interface Kept {
  /** The secret by which the server knows this player. */
  player: string;
  name: string;
  /** The best run of each course that the server has not answered yet. */
  unsent: Flown[];
  /** The player's row, as the server last gave it. */
  own: (Course & Row) | null;
}

function newSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** It reads the storage each time, because other tabs share it. Without storage it lasts for the visit. */
export class Memory {
  readonly #key: string;
  #kept: Kept = { player: newSecret(), name: "", unsent: [], own: null };
  #storageIsBehind = false;

  constructor(server: string) {
    this.#key = `wingbeat-board ${server}`;
  }

  read(): Kept {
    if (this.#storageIsBehind) return this.#kept;
    try {
      const stored = JSON.parse(localStorage.getItem(this.#key) ?? "{}") as Partial<Kept>;
      if (stored.player && Array.isArray(stored.unsent)) this.#kept = { ...this.#kept, ...stored };
    } catch {
      // Blocked or damaged; the next change writes it anew if it can.
    }
    return this.#kept;
  }

  change(edit: (kept: Kept) => void): void {
    edit(this.read());
    try {
      localStorage.setItem(this.#key, JSON.stringify(this.#kept));
      this.#storageIsBehind = false;
    } catch {
      this.#storageIsBehind = true;
    }
  }
}
