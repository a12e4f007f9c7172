// The projector's picture of a timed list: its best runs fly again and again, each time as the list then stands.
import type { Arena } from "../common/arena";
import { ticksToFade } from "../common/flyers";
import { fullSpeed, ticksPerSecond } from "../server";
import type { State } from "../wire";

/** As many as the list shows, whose colours tell who is who. */
const mostBirds = 10;
/** A flight is shown for at most this long, so that newer runs get their turn. */
const longestTicks = 45 * ticksPerSecond;
/** The birds wait at the start for so long. */
const waitTicks = ticksPerSecond;

export class ListFlight {
  readonly #arena: Arena;
  #began = 0;

  constructor(arena: Arena) {
    this.#arena = arena;
  }

  draw(now: number, state: State): void {
    const { contest, rows } = state;
    const isStill = this.#arena.look.reduced_motion;
    const { all, shown } = this.#arena.flyers;
    const age = () => ((now - this.#began) * ticksPerSecond) / 1000 - waitTicks;
    const subject = [contest.id, rows.length > 0, isStill && state.revision].join();
    // A name that the owner has removed or changed must leave the screen at once.
    const isCurrent = all.every(({ key, name }) => rows.some((row) => row.id === key && row.name === name));
    const areDone = shown.every(({ sinceEnd = 0 }) => sinceEnd >= ticksToFade);
    const isOver = !isStill && all.length > 0 && (areDone || age() > longestTicks);
    if (subject !== this.#arena.subject || !isCurrent || isOver) {
      this.#began = now;
      this.#open(subject, state);
    }
    const birds = this.#arena.flyers.all;
    if (!birds.length || isStill) this.#arena.gather(now, birds);
    else this.#arena.race(now, Math.max(0, age()), 1);
  }

  #open(subject: string, { contest, rows }: State): void {
    const flyable = rows.filter(({ replay }) => replay);
    const fast = flyable.filter(({ speed }) => speed === fullSpeed);
    const flyers = (fast.length ? fast : flyable).slice(0, mostBirds).map(({ id, name, replay, ticks }) => ({
      key: id,
      name,
      replay: replay ?? "",
      known: ticks,
      flaps: [],
      hasEnded: true,
    }));
    this.#arena.open(subject, flyers[0]?.replay ?? contest.mode, flyers);
  }
}
