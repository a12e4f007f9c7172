// The routes of wingbeat-board.
import type { Contest, Refusal, Row, Standing, State } from "./wire";

export type Result = Pick<Row, "score" | "ticks" | "speed">;

export interface Entry {
  replay: string;
  player: string;
  contestId: number | undefined;
  /** Seconds since the round began. */
  roundAge: number | undefined;
}

/** In percent. Any lower speed is a slowed run's. */
export const fullSpeed = 100;
/** A row of heats has no run of its own, and all its rivals fly at its speed. */
export const isSlowed = ({ speed, ticks }: Result): boolean => speed < fullSpeed && ticks > 0;
/** A row of heats has no rank to speak of until its player has flown. */
export const hasRank = ({ score, ticks }: Result): boolean => score > 0 || ticks > 0;
export const ticksPerSecond = 120;
/** A heat ends after this many milliseconds. */
export const longestHeat = 120_000;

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

  /** `others` are the secrets of those who share the device. */
  standing(player: string, others: string[]): Promise<Standing> {
    return this.ask("internal/standing", ["contest"], { player, others });
  }

  /** Makes a player known. Without a typed name, the server deals one in their language. */
  name(player: string, language: string, name: string | undefined): Promise<{ name: string } | Refusal> {
    return this.ask("internal/name", ["name", "reason"], { player, language, name });
  }

  /** At its end, a contest waits for the rounds that it has been told of. */
  round(player: string, contest: number, flying: boolean): Promise<unknown> {
    return this.ask("internal/round", [], { player, contest, flying });
  }

  enter(entry: Entry): Promise<Row | Refusal> {
    return this.ask("internal/enter", ["rank", "reason"], entry);
  }

  /** The addresses at which other devices reach the contest, best first. There may be none. */
  async reachableAddresses(): Promise<string[]> {
    const isLocal = /^((.*\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
    if (!isLocal) return [this.address];
    return (await this.ask<{ addresses: string[] }>("internal/addresses", ["addresses"], {})).addresses;
  }

  async replayOf(row: Row): Promise<string | null | undefined> {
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
