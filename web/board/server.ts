// The routes of wingbeat-board.

export interface Course {
  mode: string;
  seed: number;
}

export interface Result {
  score: number;
  ticks: number;
  speed: number;
  replay: string;
}

export interface Row extends Result {
  id: number;
  rank: number;
  name: string;
}

export interface Refusal {
  error: string;
  reason: string;
}

/** In percent. Any lower speed is a slowed run's. */
export const fullSpeed = 100;
/** The most rows that the server lists. */
export const listLength = 100;

const patience = 15_000;

/** Each method rejects where there is no answer, or one from something else, such as a proxy's error page. */
export class Server {
  /** Ends in a slash. */
  readonly address: string;
  readonly #signal: AbortSignal;

  constructor(src: string, base: string, signal: AbortSignal) {
    const { origin, pathname } = new URL(src, base);
    // "./" is the page's folder, and "/contest" is a folder even without its slash.
    this.address = origin + pathname.replace(/\/?$/, "/");
    this.#signal = signal;
  }

  course(): Promise<Course> {
    return this.#ask<Course>("contest", "seed");
  }

  async rows(): Promise<Row[]> {
    return (await this.#ask<{ runs: Row[] }>(`runs?limit=${listLength}`, "runs")).runs;
  }

  /** Sent as plain text, which spares a request for permission and lets any page read a refusal. */
  enter(entry: { name: string; replay: string; player: string }): Promise<Row | Refusal> {
    return this.#ask<Row | Refusal>("runs", "rank reason", { method: "POST", body: JSON.stringify(entry) });
  }

  async #ask<Answer>(route: string, oneOfKeys: string, init?: RequestInit): Promise<Answer> {
    this.#signal.throwIfAborted();
    const signal = AbortSignal.timeout(patience);
    const response = await fetch(`${this.address}api/${route}`, { ...init, signal });
    const answer = (await response.json()) as object;
    if (!oneOfKeys.split(" ").some((key) => key in answer)) throw new Error(`Status ${response.status}`);
    return answer as Answer;
  }
}
