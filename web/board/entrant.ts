import { type Flown, Memory } from "./memory";
import {
  type Course,
  fullSpeed,
  listLength,
  type Refusal,
  type Result,
  type Row,
  type Server,
} from "./server";

/** A rank below the list is learnt by entering the same run again, which counts towards the rate limit. */
const betweenRankChecks = 60_000;
/** After these refusals the same run may still get in. */
const temporaryReasons = ["rate", "store", "origin", "name"];

const sameCourse = (a: Course, b: Course | undefined) => a.mode === b?.mode && a.seed === b.seed;

/** As the server ranks: full speed before any slowed run, then by score, then by the longer flight. */
function beats(a: Result, b: Result): boolean {
  const bySpeed = Number(a.speed === fullSpeed) - Number(b.speed === fullSpeed);
  return (bySpeed || a.score - b.score || a.ticks - b.ticks) > 0;
}

/** This browser's part in one server's contest. It knows nothing of the page. */
export class Entrant {
  course: Course | undefined;
  /** Unknown until the server first gives them. */
  rows: Row[] | undefined;
  serverIsDown = false;
  /** The last one, until there is better news. */
  refusal: Refusal | undefined;
  /** The rank that a run took on a course which has closed since it began. */
  lateRank: number | undefined;

  readonly #server: Server;
  readonly #memory: Memory;
  readonly #changed: () => void;
  #rankCheckedAt = -Infinity;
  #syncing = false;
  #syncAgain = false;

  constructor(server: Server, changed: () => void) {
    this.#server = server;
    this.#memory = new Memory(server.address);
    this.#changed = changed;
  }

  get name(): string {
    return this.#memory.read().name;
  }

  /** The newest run that has yet to reach the server. */
  get unsent(): Flown | undefined {
    return this.#memory.read().unsent.at(-1);
  }

  /** The player's row on the present course. */
  get own(): Row | undefined {
    const { own } = this.#memory.read();
    if (!own || !sameCourse(own, this.course)) return undefined;
    return this.rows?.find((row) => row.replay === own.replay) ?? own;
  }

  /** Takes a round of the player's, and sends it if it is their best. */
  offer({ mode, seed, score, ticks, speed, replay }: Flown): void {
    const run = { mode, seed, score, ticks, speed, replay };
    const { own, unsent } = this.#memory.read();
    const earlier = [...unsent, ...(own ? [own] : [])].filter((other) => sameCourse(other, run));
    if (score > 0) this.refusal = this.lateRank = undefined;
    if (score > 0 && earlier.every((other) => beats(run, other))) {
      this.#memory.change((kept) => {
        // Of other courses, only yesterday's can still count.
        kept.unsent = [...kept.unsent.filter((other) => !sameCourse(other, run)).slice(-1), run];
      });
    }
    void this.sync();
  }

  rename(name: string): void {
    this.refusal = undefined;
    this.#memory.change((kept) => {
      kept.name = name;
      if (kept.own && sameCourse(kept.own, this.course) && !kept.unsent.length) kept.unsent = [kept.own];
    });
    void this.sync();
  }

  /** Sends what is waiting and fetches the list. One exchange runs at a time. */
  async sync(): Promise<void> {
    this.#changed();
    this.#syncAgain = this.#syncing;
    if (this.#syncing) return;
    this.#syncing = true;
    try {
      await this.#exchange();
      this.serverIsDown = false;
    } catch {
      this.serverIsDown = true;
      // The course that was last flown is the best guess.
      this.course ??= this.unsent ?? this.#memory.read().own ?? undefined;
    }
    this.#syncing = false;
    if (this.#syncAgain) await this.sync();
    else this.#changed();
  }

  async #exchange(): Promise<void> {
    const course = await this.#server.course();
    if (!sameCourse(course, this.course)) this.rows = undefined;
    this.course = course;
    for (const run of this.#memory.read().unsent) if (this.name) await this.#send(run);
    this.rows = await this.#server.rows();

    const { own } = this;
    const isUnlisted = own && !this.rows.includes(own);
    // A list with room must hold the player's row, unless the owner has removed it.
    const isDue = this.rows.length < listLength || Date.now() - this.#rankCheckedAt > betweenRankChecks;
    if (isUnlisted && isDue && !this.unsent) await this.#send({ ...own, ...course });
  }

  async #send(run: Flown): Promise<void> {
    const { name, player } = this.#memory.read();
    const answer = await this.#server.enter({ name, player, replay: run.replay });
    const accepted = "rank" in answer;
    const isLate = !sameCourse(run, this.course);
    this.#rankCheckedAt = Date.now();
    this.refusal = accepted ? this.#refusalAfter(run) : answer;
    if (accepted && isLate) this.lateRank = answer.rank;

    this.#memory.change((kept) => {
      // Meanwhile the player may have typed another name, which must be sent too.
      const isSettled = accepted ? kept.name === name : !temporaryReasons.includes(answer.reason);
      if (isSettled) kept.unsent = kept.unsent.filter((other) => other.replay !== run.replay);
      if (accepted) {
        if (!isLate) kept.own = { ...answer, mode: run.mode, seed: run.seed };
      } else if (answer.reason === "name") {
        if (kept.name === name) kept.name = kept.own?.name ?? "";
      } else if (isSettled && kept.own?.replay === run.replay) {
        kept.own = null;
      }
    });
  }

  /** A new best is better news than any refusal but the name's. A rank check only disproves "try later". */
  #refusalAfter(accepted: Flown): Refusal | undefined {
    const { refusal } = this;
    if (!refusal || refusal.reason === "name") return refusal;
    const isNew = accepted.replay !== this.own?.replay;
    return isNew || temporaryReasons.includes(refusal.reason) ? undefined : refusal;
  }
}
