import type { Run } from "../../web/src/api";
import { type Flown, Memory, newPlayer, type Player, type Takeoff } from "./memory";
import {
  type Contest,
  fullSpeed,
  type Refusal,
  type Result,
  type Row,
  type Server,
  type Standing,
  type State,
  ticksPerSecond,
} from "./server";

/** After these refusals the same run may still get in. */
const temporaryReasons = ["rate", "store", "origin"];
/** How long after its contest's end, beyond its own length, the server takes a run. */
const lateSeconds = 15 * 60;

/** What became of a run, where the player's row does not show it. */
export type Notice = { name: string; score: number } & (
  | { kind: "refused"; refusal: Refusal }
  | { kind: "late"; rank: number }
  | { kind: "ended" | "expired" | "cutOff" | "party" | "slowed" }
);

/** As the server ranks: full speed before any slowed run, then by score, then by the longer flight. */
function beats(a: Result, b: Result): boolean {
  const bySpeed = Number(a.speed === fullSpeed) - Number(b.speed === fullSpeed);
  return (bySpeed || a.score - b.score || a.ticks - b.ticks) > 0;
}

const sameList = (a: Flown, b: Flown) =>
  a.player === b.player && a.contest === b.contest && a.mode === b.mode && a.seed === b.seed;

const ageOf = ({ began }: Takeoff) =>
  began ? Math.max(0, Math.floor((Date.now() - began) / 1000)) : undefined;

/** The part that this browser's players take in one server's contest. It knows nothing of the page. */
export class Entrant {
  /** Unknown until the server first gives it. */
  state: State | undefined;
  serverIsDown = false;
  /** Why a run has to wait, although the server answers. */
  delay: Refusal | undefined;
  /** They stay until the next round that scores. */
  notices: Notice[] = [];

  readonly server: Server;
  readonly #memory: Memory;
  readonly #changed: () => void;
  /** By the player's secret. */
  readonly #refusedNames = new Map<string, Refusal>();
  #standing: (Standing & { player: string; askedFor: string }) | undefined;
  #takeoff: (Takeoff & { afterEnd: boolean }) | undefined;
  #syncing = false;
  #syncAgain = false;

  constructor(server: Server, changed: () => void) {
    this.server = server;
    this.#memory = new Memory(server.address);
    this.#changed = changed;
  }

  get contest(): Contest | undefined {
    return (
      this.state?.contest ?? (this.serverIsDown ? (this.#memory.read().contest ?? undefined) : undefined)
    );
  }

  get hasEnded(): boolean {
    return !!this.state && this.server.secondsLeft(this.state.contest) === 0;
  }

  get players(): Player[] {
    return this.#memory.read().players;
  }

  /** The one whose turn it is. */
  get player(): Player {
    return this.#playerWith(this.#memory.read().turn);
  }

  get standing(): Standing | undefined {
    const standing = this.#standing;
    return standing?.player === this.player.secret && standing.contest === this.contest?.id
      ? standing
      : undefined;
  }

  /** The player's row: the list's own object, if the list reaches that far. */
  get own(): Row | undefined {
    const row = this.standing?.row;
    return row && (this.state?.rows.find(({ id }) => id === row.id) ?? row);
  }

  get nameRefusal(): Refusal | undefined {
    return this.#refusedNames.get(this.player.secret);
  }

  /** Whether a round has begun during this visit. */
  get hasFlown(): boolean {
    return !!this.#takeoff;
  }

  get hasUnsent(): boolean {
    return this.#memory.read().unsent.length > 0;
  }

  /** The player's newest run that has yet to reach the server. */
  unsentOf({ secret }: Player): Flown | undefined {
    return this.#memory
      .read()
      .unsent.filter((run) => run.player === secret)
      .at(-1);
  }

  lacksName({ secret, name }: Player): boolean {
    return !name || this.#refusedNames.has(secret);
  }

  /** A tab that is killed gets no chance to enter its round, so its player is told on the next visit. */
  reportCutOffRound(): void {
    const { airborne } = this.#memory.read();
    if (!airborne) return;
    this.notices.push({
      kind: "cutOff",
      name: this.#playerWith(airborne.player).name,
      score: airborne.score,
    });
    this.#memory.change((kept) => (kept.airborne = null));
  }

  /** A round belongs to whoever's turn it was at its first flap. */
  roundStarted(): void {
    this.#takeoff = {
      player: this.player.secret,
      contest: this.contest?.id,
      began: Date.now(),
      afterEnd: this.hasEnded,
    };
  }

  roundScored(score: number): void {
    const takeoff = this.#takeoff;
    if (takeoff && !takeoff.afterEnd)
      this.#memory.change((kept) => (kept.airborne = { player: takeoff.player, score }));
  }

  /** Keeps the run if it is its player's best, before it returns, since the page may be closing. */
  roundEnded({ mode, seed, score, ticks, speed, replay, ...rest }: Run & { player?: number }): void {
    if (!this.#takeoff) this.roundStarted();
    if (!this.#takeoff || score === 0) return;
    const { afterEnd, ...takeoff } = this.#takeoff;
    const { name } = this.#playerWith(takeoff.player);
    if ((rest.player ?? 1) > 1) {
      if (!this.notices.some(({ kind }) => kind === "party"))
        this.notices.push({ kind: "party", name, score });
      return this.#changed();
    }

    const run = { mode, seed, score, ticks, speed, replay, ...takeoff };
    const own = run.player === this.player.secret && run.contest === this.contest?.id ? this.own : undefined;
    const earlier = [
      ...this.#memory.read().unsent.filter((other) => sameList(other, run)),
      ...(own ? [own] : []),
    ];
    const better = earlier.find((other) => !beats(run, other));
    this.notices = [];
    if (afterEnd) this.notices.push({ kind: "ended", name, score });
    else if (better && score > better.score) this.notices.push({ kind: "slowed", name, score });
    this.#memory.change((kept) => {
      kept.airborne = null;
      kept.contest = this.contest ?? null;
      if (!afterEnd && !better) kept.unsent = [...kept.unsent.filter((other) => !sameList(other, run)), run];
    });
    void this.sync();
  }

  /** Names or corrects the present player, who keeps their row. */
  rename(name: string): void {
    this.#refusedNames.delete(this.player.secret);
    this.#edit(this.player, { name, corrected: true });
    this.#standing &&= { ...this.#standing, askedFor: "" };
    void this.sync();
  }

  /** Gives the turn to the player of this name, who is new unless the device knows them. */
  passTo(who: Player | string): void {
    const isNamed = ({ name }: Player) => typeof who === "string" && name.toLowerCase() === who.toLowerCase();
    const next = typeof who === "string" ? (this.players.find(isNamed) ?? newPlayer(who)) : who;
    this.#memory.change((kept) => {
      const matters = ({ name, secret }: Player) => name || kept.unsent.some((run) => run.player === secret);
      // The one who has waited longest comes first in the choice.
      kept.players = [
        ...kept.players.filter((other) => other.secret !== next.secret && matters(other)),
        next,
      ];
      kept.turn = next.secret;
    });
    this.notices = [];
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
    }
    this.#syncing = false;
    if (this.#syncAgain) await this.sync();
    else this.#changed();
  }

  async #exchange(): Promise<void> {
    let delay;
    for (const run of this.#memory.read().unsent) {
      if (!this.lacksName(this.#playerWith(run.player))) delay ??= await this.#send(run);
    }
    await this.#fetch();
    if (await this.#sendCorrection()) await this.#fetch();
    this.delay = delay;
    for (const run of this.#memory.read().unsent)
      if (this.#hasExpired(run)) this.#settle(run, { kind: "expired" });
  }

  async #fetch(): Promise<void> {
    const state = await this.server.state();
    const { player } = this;
    const askedFor = JSON.stringify([state.revision, player.secret, player.name]);
    if (askedFor !== this.#standing?.askedFor) {
      const standing = await this.server.standing(player.secret, player.name);
      this.#standing = { ...standing, player: player.secret, askedFor };
      this.#noteName(player, standing.refusal);
    }
    if (state.revision !== this.state?.revision) this.state = state;
  }

  /** Returns a refusal after which the run must be sent again. */
  async #send(run: Flown): Promise<Refusal | undefined> {
    const player = this.#playerWith(run.player);
    const entry = { name: player.name, player: run.player, replay: run.replay };
    const answer = await this.server.enter({ ...entry, contestId: run.contest, roundAge: ageOf(run) });
    if ("rank" in answer) {
      await this.#fetch();
      const isLate =
        run.contest !== undefined && run.contest !== this.contest?.id && answer.id !== this.own?.id;
      this.#settle(run, isLate ? { kind: "late", rank: answer.rank } : undefined);
    } else if (temporaryReasons.includes(answer.reason)) return answer;
    else if (answer.reason === "name") this.#noteName(player, answer);
    else this.#settle(run, { kind: "refused", refusal: answer });
    return undefined;
  }

  /** A row takes a new name when its run is entered again. Returns whether it did. */
  async #sendCorrection(): Promise<boolean> {
    const { player, contest } = this;
    const replay = this.standing?.row?.replay;
    if (!player.corrected || !replay || this.nameRefusal) return false;
    const needed = player.name !== this.own?.name;
    const entry = { name: player.name, player: player.secret, replay, contestId: contest?.id, roundAge: 0 };
    const answer = needed ? await this.server.enter(entry) : undefined;
    const mustWait = answer && "reason" in answer && temporaryReasons.includes(answer.reason);
    if (!mustWait && this.#playerWith(player.secret).name === entry.name)
      this.#edit(player, { corrected: false });
    return needed;
  }

  #hasExpired(run: Flown): boolean {
    const isOver = this.hasEnded || (run.contest !== undefined && run.contest !== this.contest?.id);
    return isOver && (ageOf(run) ?? 0) > lateSeconds + (run.ticks * fullSpeed) / run.speed / ticksPerSecond;
  }

  /** Stops trying to send a run. */
  #settle(
    run: Flown,
    news?: { kind: "expired" } | { kind: "late"; rank: number } | { kind: "refused"; refusal: Refusal },
  ): void {
    if (news) this.notices.push({ ...news, name: this.#playerWith(run.player).name, score: run.score });
    this.#memory.change((kept) => {
      kept.unsent = kept.unsent.filter((other) => other.replay !== run.replay || other.player !== run.player);
    });
  }

  /** The answer may be about a name that the player has since replaced. */
  #noteName({ secret, name }: Player, refusal: Refusal | undefined): void {
    if (refusal?.reason === "name" && this.#playerWith(secret).name === name)
      this.#refusedNames.set(secret, refusal);
    else this.#refusedNames.delete(secret);
  }

  /** A copy, which later changes leave alone. */
  #playerWith(secret: string): Player {
    return { secret, name: "", ...this.players.find((player) => player.secret === secret) };
  }

  #edit({ secret }: Player, values: Partial<Player>): void {
    this.#memory.change((kept) => {
      kept.players = kept.players.map((player) =>
        player.secret === secret ? { ...player, ...values } : player,
      );
    });
  }
}
