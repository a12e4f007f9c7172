// Follows a game of heats by the server's events.
import { fullSpeed, ticksPerSecond } from "../server";
import type { Bird, Room, Update } from "../wire";
import type { Flyer } from "./flyers";
import { server } from "./page";

/** The server speaks twice a second. After a gap in the Wi-Fi, a new connection is quicker than the old one. */
const longestSilence = 2500;
/** Other birds are shown so many milliseconds late, by when their flaps have arrived. */
const delay = 450;
const resultShownFor = 5000;

/** The heat that flies, or last flew. */
export interface Heat {
  /** The server's name for it. */
  id: number;
  /** From 1. */
  number: number;
  course: string;
  /** When the birds set off, by `performance.now()`. */
  start: number;
  /** When its decision arrived, likewise. It is long ago for a page that came later. */
  decided: number | undefined;
  flyers: Flyer[];
}

export class LiveRoom {
  room: Room | undefined;
  heat: Heat | undefined;

  readonly #changed: () => void;
  /** When the next countdown begins, by `performance.now()`. */
  #next: number | undefined;
  #source: EventSource | undefined;
  #watchdog: ReturnType<typeof setTimeout> | undefined;

  /** `changed` is called when `room` has changed. */
  constructor(changed: () => void = () => undefined) {
    this.#changed = changed;
  }

  /** The game's speed, where 1 is full. */
  get pace(): number {
    return (this.room?.speed ?? fullSpeed) / fullSpeed;
  }

  /** Until the next countdown. Undefined while that waits for the owner. */
  get secondsToNext(): number | undefined {
    return this.#next && Math.max(0, Math.ceil((this.#next - performance.now()) / 1000));
  }

  /** The heat that fills the screens: from its countdown until its result has been read. */
  get heatOnShow(): Heat | undefined {
    return performance.now() < (this.heat?.decided ?? Infinity) + resultShownFor ? this.heat : undefined;
  }

  /** Those who won the last heat. */
  get winners(): Bird[] {
    return this.room?.racers.filter(({ place }) => place === 1) ?? [];
  }

  ticksIn(milliseconds: number): number {
    return (milliseconds * this.pace * ticksPerSecond) / 1000;
  }

  /** The age at which the first of the other birds is shown. In the countdown, it waits behind the start. */
  frontAt(now: number): number {
    return this.ticksIn(Math.max(0, now - (this.heat?.start ?? now)) - delay);
  }

  /** A list needs no events, and a browser has only six connections to a server. */
  listen(isWanted: boolean): void {
    if (isWanted === !!this.#source) return;
    if (isWanted) return this.#connect();
    clearTimeout(this.#watchdog);
    this.#source?.close();
    this.#source = this.room = this.heat = this.#next = undefined;
    this.#changed();
  }

  #connect(): void {
    this.#source?.close();
    this.#source = new EventSource(`${server.address}internal/room`);
    this.#source.onmessage = ({ data }) => this.#take(JSON.parse(data as string) as Update);
    this.#expectMore();
  }

  #expectMore(): void {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.#connect(), longestSilence);
  }

  #take({ room, clock, next_in, moves }: Update): void {
    this.#expectMore();
    const now = performance.now();
    if (room) this.#takeRoom(room, now);
    this.#next = next_in === null ? undefined : now + next_in;
    // The quickest event tells the start best.
    if (this.heat) this.heat.start = Math.min(this.heat.start, now - clock);
    for (const [index = 0, tick = 0, fliesOn, ...flaps] of moves) {
      const flyer = this.heat?.flyers[index];
      if (!flyer) continue;
      // After a new connection, all flaps come again.
      flyer.flaps.push(...flaps.filter((flap) => flap > (flyer.flaps.at(-1) ?? 0)));
      flyer.known = tick;
      flyer.hasEnded = !fliesOn;
    }
    if (room) this.#changed();
  }

  #takeRoom(room: Room, now: number): void {
    this.room = room;
    const { start: id, course, racers, racing, flown } = room;
    if (id === null || course === null) this.heat = undefined;
    else if (id !== this.heat?.id) {
      const flyers = racers.map(({ player, name }) => ({
        key: player,
        name,
        known: 0,
        flaps: [],
        hasEnded: false,
      }));
      const number = racing ? flown + 1 : flown;
      this.heat = { id, number, course, start: Infinity, decided: racing ? undefined : -Infinity, flyers };
    }
    if (this.heat && !racing) this.heat.decided ??= now;
    for (const [index, flyer] of this.heat?.flyers.entries() ?? []) flyer.name = racers[index]?.name ?? "";
  }
}
