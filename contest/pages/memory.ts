import type { Result } from "./server";
import type { Contest } from "./wire";

export interface Player {
  /** The server knows the player by it. */
  secret: string;
  /** As the server last gave it, or as they have just typed it. Empty until the server has dealt one. */
  name: string;
  /** The server chose the name. */
  dealt?: boolean;
  /** The server has yet to get the name. */
  corrected?: boolean;
  /** They have scored, or typed a name, so the device offers them again. */
  played?: boolean;
}

/** Whose round it is, and when and in which contest it began. */
export interface Takeoff {
  player: string;
  contest?: number | undefined;
  /** Milliseconds since 1970. */
  began?: number | undefined;
}

export type Flown = Result & Takeoff & { replay: string };

/** What a browser keeps for one server. The rows are the server's to remember. */
export interface Kept {
  players: Player[];
  /** The secret of the player whose turn it is. */
  turn: string;
  /** The runs that the server has not answered yet. */
  unsent: Flown[];
  /** The last one that was flown, for a visit while the server is down. */
  contest: Contest | null;
}

export function newPlayer(): Player {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return {
    secret: Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""),
    name: "",
    dealt: true,
  };
}

const keptFor = (player: Player, unsent: Flown[] = []): Kept => ({
  players: [player],
  turn: player.secret,
  unsent: unsent.map((run) => ({ ...run, player: player.secret })),
  contest: null,
});

/** It reads the storage each time, because other tabs share it. Without storage it lasts for the visit. */
export class Memory {
  readonly #key: string;
  #kept = keptFor(newPlayer());
  #storageIsBehind = false;

  constructor(server: string) {
    this.#key = `wingbeat-board ${server}`;
  }

  read(): Kept {
    if (this.#storageIsBehind) return this.#kept;
    try {
      const stored = JSON.parse(localStorage.getItem(this.#key) ?? "{}") as Partial<Kept> & {
        // Version 1.1 kept one player.
        player?: string;
        name?: string;
      };
      if (!Array.isArray(stored.unsent)) return this.#kept;
      if (stored.player)
        this.#kept = keptFor({ secret: stored.player, name: stored.name ?? "" }, stored.unsent);
      else if (stored.players?.some(({ secret }) => secret === stored.turn))
        this.#kept = { ...this.#kept, ...stored };
    } catch {
      // Blocked or damaged; the next change writes it anew if it can.
    }
    return this.#kept;
  }

  change(edit: (kept: Kept) => void): void {
    const kept = this.read();
    edit(kept);
    // An edit that reads the storage again has replaced it.
    this.#kept = kept;
    try {
      localStorage.setItem(this.#key, JSON.stringify(this.#kept));
      this.#storageIsBehind = false;
    } catch {
      this.#storageIsBehind = true;
    }
  }
}
