// Decides how far each bird of a race is shown to have flown. It draws nothing.
import type { Engine, Sighting } from "./engine";

/** Somebody's bird, as far as its flight is known. */
export interface Flyer {
  /** It picks the colours. */
  key: number;
  name: string;
  /** The tick up to which `flaps` are complete. */
  known: number;
  flaps: number[];
  /** Nothing more will be known. */
  hasEnded: boolean;
  /** In place of `flaps`, for a run that is over. */
  replay?: string;
}

/** A flyer that is on show. */
export interface Shown {
  flyer: Flyer;
  /** Its number in the engine. */
  bird: number;
  flapsGiven: number;
  /** In ticks. Below 0, the bird is still on its way to the start. */
  age: number;
  at: Sighting;
  /** Ticks since it was seen to crash, finish or drop out. */
  sinceEnd: number | undefined;
}

/** For so many ticks after its end, a bird is still drawn. One that has finished stays on its perch. */
export const ticksToFade = 240;
/** A bird that is more than a second late hurries. */
const farBehind = 120;

/**
 * All birds of a race are in one column at any tick, so each is shown a little later than the one before, and they
 * fly in a line. A bird's age only ever grows: where news of it is late, it waits, and then catches up.
 */
export class Flyers {
  readonly all: Flyer[];
  shown: Shown[] = [];

  readonly #engine: Engine;
  readonly #most: number;
  readonly #begun = new Set<Flyer>();

  /** At most `most` are shown at once. Another takes the place of one that is down. */
  constructor(engine: Engine, all: Flyer[], most: number) {
    this.#engine = engine;
    this.all = all;
    this.#most = most;
  }

  get flying(): Shown[] {
    return this.shown.filter(({ sinceEnd }) => sinceEnd === undefined);
  }

  /** How many seem to be in the air, shown or not. */
  get left(): number {
    return this.flying.length + this.all.filter((flyer) => !flyer.hasEnded && !this.#begun.has(flyer)).length;
  }

  /**
   * @param front The age at which the first bird should be shown.
   * @param length How many ticks later the last one may be.
   * @param elapsed Ticks since the last call.
   */
  advance(front: number, length: number, elapsed: number): void {
    const newcomers = this.#admit(front);
    const { flying } = this;
    // The last few fly close together, so that they are seen to crash in their true order.
    const gap = Math.min(flying.length > 3 ? 40 : 24, length / Math.max(1, flying.length - 1));
    for (const [place, one] of flying.entries()) {
      const wanted = front - place * gap;
      const late = wanted - one.age;
      const step = Math.min(Math.max(late, 0.85 * elapsed), (late > farBehind + length ? 3 : 1.25) * elapsed);
      this.#fly(one, newcomers.includes(one) || front <= 0 ? wanted : one.age + step);
    }
    for (const one of this.shown) {
      if (one.sinceEnd === undefined) continue;
      one.sinceEnd += elapsed;
      if (one.at.isDown) one.at = this.#engine.fly(one.bird, (one.age += elapsed));
    }
    this.shown = this.shown.filter(({ sinceEnd = 0, at }) => sinceEnd < ticksToFade || at.hasFinished);
  }

  #admit(front: number): Shown[] {
    const room = this.#most - this.flying.length;
    if (room <= 0 || this.#begun.size === this.all.length) return [];
    const waiting = this.all.filter(
      (flyer) => !this.#begun.has(flyer) && (!flyer.hasEnded || flyer.known > front),
    );
    return waiting.slice(0, room).map((flyer) => {
      const bird = this.#engine.exports.add_bird();
      if (flyer.replay) {
        this.#engine.write(flyer.replay);
        this.#engine.exports.add_run(bird);
      }
      const one = { flyer, bird, flapsGiven: 0, age: 0, at: this.#engine.fly(bird, 0), sinceEnd: undefined };
      this.#begun.add(flyer);
      this.shown.push(one);
      return one;
    });
  }

  #fly(one: Shown, age: number): void {
    const { flyer, bird } = one;
    for (const flap of flyer.flaps.slice(one.flapsGiven)) this.#engine.exports.add_flap(bird, flap);
    one.flapsGiven = flyer.flaps.length;
    one.age = Math.min(age, flyer.known);
    one.at = this.#engine.fly(bird, Math.max(0, one.age));
    if (one.at.isDown || (flyer.hasEnded && one.age >= flyer.known)) one.sinceEnd = 0;
  }
}
