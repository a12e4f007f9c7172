// A pupil's part in a game of heats: their own bird, and the reports that the server judges it by.
import { longestHeat } from "../server";
import type { Receipt, Refusal } from "../wire";
import type { Own } from "../common/arena";
import type { Engine } from "../common/engine";
import type { Heat, LiveRoom } from "../common/live-room";
import { server, tr } from "../common/page";

// All in milliseconds.
const betweenReports = { afterFlap: 50, inFlight: 200, waiting: 1000 };
const betweenJoins = 3000;
/** A report that takes longer is given up. The next one has its flaps too. */
const patience = 1500;
const mostAtOnce = 4;
/** A page that hears of a heat late still gives its player so long to get ready. */
const leastWarning = 1000;
/** A page may set off so much later than the others. The server puts it out at six seconds. */
const latestStart = 4000;

/** The player's own flight in one heat. It goes by this device's clock alone, and never waits for the network. */
export interface Flight extends Own {
  heat: Heat;
  start: number;
  flaps: number[];
  /** When it ended, by `performance.now()`. */
  ended: number | undefined;
}

export class Racer {
  /** The server's number for the player, once they have joined. */
  player: number | undefined;
  flight: Flight | undefined;

  readonly #engine: Engine;
  readonly #live: LiveRoom;
  #secret = "";
  #receipt: Receipt | undefined;
  #sent = { time: -Infinity, tick: 0 };
  #lastJoin = -Infinity;
  #underWay = 0;

  constructor(engine: Engine, live: LiveRoom) {
    this.#engine = engine;
    this.#live = live;
  }

  /** What the server has said of the player's part in the room's heat, if they are in it. */
  get receipt(): Receipt | undefined {
    return this.#receipt?.start === this.#live.heat?.id ? this.#receipt : undefined;
  }

  /** Says whose turn it is on this device. */
  seat(secret: string): void {
    if (secret === this.#secret) return;
    this.#secret = secret;
    this.player = this.flight = this.#receipt = undefined;
    this.#lastJoin = -Infinity;
  }

  /** Readies the player's bird, unless they are not in this heat or it is too late. The engine has its course. */
  board(heat: Heat, now: number): void {
    const own = heat.flyers.find(({ key }) => key === this.player);
    const start = Math.max(heat.start, now + leastWarning);
    const mayFly = own?.known === 0 && !own.hasEnded && start - heat.start < latestStart;
    this.flight = mayFly
      ? { key: own.key, heat, start, age: 0, at: this.#engine.fly(0, 0), flaps: [], ended: undefined }
      : undefined;
  }

  /** `time` is that of the press, which a dropped frame does not change. */
  flap(time: number): void {
    const { flight } = this;
    if (!flight || flight.ended || time <= flight.start) return;
    const tick = Math.max(flight.at.tick, Math.ceil(this.#live.ticksIn(time - flight.start)));
    if (tick <= (flight.flaps.at(-1) ?? 0)) return;
    flight.flaps.push(tick);
    this.#engine.exports.add_flap(0, tick);
  }

  /** Flies the bird up to a time, and returns the cues of sound that fell due. */
  fly(now: number): number {
    const { flight } = this;
    if (!flight) return 0;
    const flown = flight.at.isDown ? now - flight.start : Math.min(now - flight.start, longestHeat);
    if (!this.receipt?.foul) flight.age = Math.max(flight.age, this.#live.ticksIn(flown));
    const at = this.#engine.fly(0, flight.age);
    flight.at = at;
    if (at.isDown || flown === longestHeat || this.receipt?.foul) flight.ended ??= now;
    return at.cues;
  }

  /** Sends a report if one is due. It is cheap to call often. */
  report(now: number): void {
    const { flight } = this;
    const [tick, confirmed] = [flight?.at.tick ?? 0, this.receipt?.tick ?? 0];
    const flaps = flight?.flaps.filter((flap) => flap >= confirmed && flap < tick) ?? [];
    const hasNews = (flaps.at(-1) ?? -1) >= this.#sent.tick || (!!flight?.ended && tick > this.#sent.tick);
    const isFlying = tick > confirmed && !this.receipt?.foul;
    const rest = betweenReports[!isFlying ? "waiting" : hasNews ? "afterFlap" : "inFlight"];
    if (!this.#secret || now - this.#sent.time < rest || this.#underWay >= mostAtOnce) return;
    this.#sent = { time: now, tick };
    this.#underWay++;
    void this.#send({ player: this.#secret, start: flight?.heat.id, tick, flaps })
      .catch(() => undefined)
      .finally(() => this.#underWay--);
  }

  async #send(report: {
    player: string;
    start: number | undefined;
    tick: number;
    flaps: number[];
  }): Promise<void> {
    const post = { method: "POST", body: JSON.stringify(report), signal: AbortSignal.timeout(patience) };
    const receipt = (await (await fetch(`${server.address}internal/report`, post)).json()) as
      Receipt | Refusal;
    if ("reason" in receipt || report.player !== this.#secret) return;
    this.player = receipt.player ?? undefined;
    // Answers may overtake each other.
    if (receipt.start !== this.#receipt?.start || receipt.tick >= this.#receipt.tick) this.#receipt = receipt;
    if (
      this.player !== undefined ||
      this.#live.room?.over ||
      performance.now() - this.#lastJoin < betweenJoins
    )
      return;
    this.#lastJoin = performance.now();
    await server.ask("internal/join", [], { player: report.player, language: tr.tag });
  }
}
