// The routes of wingbeat-board. contest/server/json.cpp writes these forms.

/** An endless course has a seed, and a made one has its code. */
export interface Course {
  mode: string;
  seed: number | null;
  course?: string | null | undefined;
}

/** Its times are seconds since 1970. */
export interface Contest extends Course {
  id: number;
  /** Of a daily course, counted from 1970-01-01. */
  day: number | null;
  started: number;
  ends: number | null;
  /** To new players. */
  closed: boolean;
  entries: number;
}

export interface Result {
  score: number;
  ticks: number;
  speed: number;
}

export interface Row extends Result {
  id: number;
  rank: number;
  name: string;
  /** Left out where the list's replays would be too much to send with every change. */
  replay?: string;
  /** The owner gave the row its name. */
  renamed?: true;
}

export interface State {
  /** Changes with any change to the store. */
  revision: string;
  contest: Contest;
  /** A new contest follows at midnight UTC. */
  daily: boolean;
  rows: Row[];
}

export interface Refusal {
  error: string;
  reason: string;
  detail?: string;
}

/** How one player stands in the present contest. */
export interface Standing {
  contest: number;
  row?: Row;
  /** A row with the same score is above theirs. */
  tied: boolean;
  /** They have no row because the owner removed it. */
  removed: boolean;
  /** What their next run would meet. */
  refusal?: Refusal;
}

export interface Entry {
  name: string;
  replay: string;
  player: string;
  contestId: number | undefined;
  /** Seconds since the round began. */
  roundAge: number | undefined;
}

/** In percent. Any lower speed is a slowed run's. */
export const fullSpeed = 100;
export const isSlowed = ({ speed }: { speed: number }): boolean => speed < fullSpeed;
export const ticksPerSecond = 120;

const patience = 15_000;

/** Each method rejects where there is no answer, or one from something else, such as a proxy's error page. */
export class Server {
  /** Ends in a slash. */
  readonly address: string;
  readonly #signal: AbortSignal | undefined;
  /** How far the server's clock is ahead of this device's, in milliseconds. */
  #lead = 0;

  constructor(src: string, base: string, signal?: AbortSignal) {
    const { origin, pathname } = new URL(src, base);
    // "./" is the page's folder, and "/contest" is a folder even without its slash.
    this.address = origin + pathname.replace(/\/?$/, "/");
    this.#signal = signal;
  }

  /** By the server's clock, since a pupil's may be wrong. It is 0 after the end, and undefined without one. */
  secondsLeft({ ends }: Contest): number | undefined {
    return ends === null ? undefined : Math.max(0, Math.ceil(ends - (Date.now() + this.#lead) / 1000));
  }

  state(): Promise<State> {
    return this.ask("internal/state", ["revision"]);
  }

  standing(player: string, name: string): Promise<Standing> {
    return this.ask("internal/standing", ["contest"], { player, name });
  }

  enter(entry: Entry): Promise<Row | Refusal> {
    return this.ask("api/runs", ["rank", "reason"], entry);
  }

  async replayOf(row: Row): Promise<string | undefined> {
    if (row.replay) return row.replay;
    const { runs } = await this.ask<{ runs: Row[] }>("api/runs", ["runs"]);
    return runs.find(({ id }) => id === row.id)?.replay;
  }

  /**
   * A body is posted as plain text, which spares a request for permission and lets any page read a refusal.
   * @param keys The answer must have one of these, if there are any.
   */
  async ask<Answer>(
    route: string,
    keys: string[],
    body?: object,
    headers: HeadersInit = {},
  ): Promise<Answer> {
    this.#signal?.throwIfAborted();
    const post = body && { method: "POST", body: JSON.stringify(body), headers };
    const sent = Date.now();
    const response = await fetch(this.address + route, { ...post, signal: AbortSignal.timeout(patience) });
    this.#setClock(Date.parse(response.headers.get("Date") ?? ""), sent);
    const answer = (await response.json()) as object;
    if (keys.length && !keys.some((key) => key in answer)) throw new Error(`Status ${response.status}`);
    return answer as Answer;
  }

  /** The server's clock showed the second `date` at some moment since `sent`. The lead moves only as far as that needs. */
  #setClock(date: number, sent: number): void {
    if (date) this.#lead = Math.min(Math.max(this.#lead, date - Date.now()), date + 1000 - sent);
  }
}

/** As 4:05, or 1:04:05. */
export function formatSeconds(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (number: number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
