import type { Run } from "../../web/src/api";
import { type Flown, Memory, newPlayer, type Player, type Takeoff } from "./memory";
import { isSlowed, type Result, type Server } from "./server";
import type * as wire from "./wire";
import type { Contest, Refusal, Row, Standing, State } from "./wire";

/** After these refusals the same run may still get in. */
const temporaryReasons = ["rate", "store", "origin"];

/** What became of a run, where the player's row does not show it. */
export type Notice = { name: string; score: number } & (
  | { kind: "refused"; refusal: Refusal }
  | { kind: "late"; rank: number }
  | { kind: "ended" | "party" | "slowed" }
);

/** Whether `a` surely ranks above `b`. Between equal scores, the server decides. */
const outscores = (a: Result, b: Result) => (isSlowed(a) === isSlowed(b) ? a.score > b.score : isSlowed(b));

const ageOf = ({ began }: Takeoff) =>
  began ? Math.max(0, Math.floor((Date.now() - began) / 1000)) : undefined;

/** The part that this browser's players take in one server's contest. It knows nothing of the page. */
export class Entrant {
  /** Unknown until the server first gives it. */
  state: State | undefined;
  serverIsDown = false;
  /** Why a run has to wait, although the server answers. */
  delay: Refusal | undefined;
  /** Why the name that the player last typed was not taken. */
  nameRefusal: Refusal | undefined;
  /** In which a new player's name is dealt. */
  language = "en";
  /** A list without a game makes no player known to the server. */
  isPlaying = false;

  readonly server: Server;
  readonly #memory: Memory;
  readonly #changed: () => void;
  #notices: { notice: Notice; situation: string }[] = [];
  #standing: (Standing & { secrets: string[]; askedFor: string }) | undefined;
  #takeoff: (Takeoff & { afterEnd: boolean; isDown: boolean }) | undefined;
  /** The rounds that the server takes to be in the air. */
  #announced: Takeoff[] = [];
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

  /** A notice stays until the next round that scores, or until the contest or the player's part in it changes. */
  get notices(): Notice[] {
    this.#notices = this.#notices.filter(({ situation }) => situation === this.#situation);
    return this.#notices.map(({ notice }) => notice);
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
    return standing?.secrets[0] === this.player.secret && standing.contest === this.contest?.id
      ? standing
      : undefined;
  }

  /** The player's row: the list's own object, if the list reaches that far. */
  get own(): Row | undefined {
    const row = this.standing?.row ?? undefined;
    return row && (this.state?.rows.find(({ id }) => id === row.id) ?? row);
  }

  /** What the server last said of one of this device's players. */
  knownOf({ secret }: Player): wire.Player | undefined {
    const standing = this.#standing;
    return (standing && [standing.player, ...standing.others][standing.secrets.indexOf(secret)]) ?? undefined;
  }

  /** Whether a round has begun during this visit. */
  get hasFlown(): boolean {
    return !!this.#takeoff;
  }

  /** Whether the server must go on hearing from this page, even if it is hidden. */
  get isAwaited(): boolean {
    return this.#roundsInAir().length > 0 || this.#announced.length > 0;
  }

  /** The player's newest run that has yet to reach the server. */
  unsentOf({ secret }: Player): Flown | undefined {
    return this.#memory
      .read()
      .unsent.filter((run) => run.player === secret)
      .at(-1);
  }

  /** A round belongs to whoever's turn it was at its first flap. Beside a game of heats, it is only practice. */
  roundStarted(): void {
    this.#takeoff = undefined;
    if (this.contest?.heats) return;
    this.#takeoff = {
      player: this.player.secret,
      contest: this.contest?.id,
      began: Date.now(),
      afterEnd: this.hasEnded,
      isDown: false,
    };
    void this.sync();
  }

  /** Keeps the run if it may be its player's best, before it returns, since the page may be closing. */
  roundEnded({ score, ticks, speed, replay, player: seat = 1 }: Run & { player?: number }): void {
    if (!this.#takeoff) return;
    this.#takeoff.isDown = true;
    if (score === 0) return;
    const { afterEnd, player, contest, began } = this.#takeoff;
    const { name } = this.#playerWith(player);
    if (seat > 1) {
      if (!this.notices.some(({ kind }) => kind === "party")) this.#tell({ kind: "party", name, score });
      return this.#changed();
    }

    const run = { score, ticks, speed, replay, player, contest, began };
    const own = player === this.player.secret && contest === this.contest?.id ? this.own : undefined;
    const isSameRow = (other: Flown) => other.player === player && other.contest === contest;
    const better = [own, ...this.#memory.read().unsent.filter(isSameRow)].find(
      (one) => one && outscores(one, run),
    );
    this.#notices = [];
    if (afterEnd) this.#tell({ kind: "ended", name, score });
    else if (better && score > better.score) this.#tell({ kind: "slowed", name, score });
    this.#edit(player, { played: true });
    this.#memory.change((kept) => {
      kept.contest = this.contest ?? null;
      if (afterEnd || better) return;
      kept.unsent = [...kept.unsent.filter((other) => !isSameRow(other) || !outscores(run, other)), run];
    });
    void this.sync();
  }

  /** Gives the present player a name of their own. They keep their row. */
  rename(name: string): void {
    this.nameRefusal = undefined;
    this.#edit(this.player.secret, { name, dealt: false, corrected: true });
    void this.sync();
  }

  /** Gives the turn to a player whom the device knows, or else to a new one. */
  passTo(next: Player = newPlayer()): void {
    this.#memory.change((kept) => {
      const matters = (other: Player) => other.played ?? (!other.dealt || !!this.knownOf(other)?.score);
      // The one who has waited longest comes first in the choice.
      kept.players = [
        ...kept.players.filter((other) => other.secret !== next.secret && matters(other)),
        next,
      ];
      kept.turn = next.secret;
    });
    this.#notices = [];
    this.nameRefusal = undefined;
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
    await this.#fetch();
    for (const player of this.players) delay ??= await this.#introduce(player);
    for (const run of this.#memory.read().unsent) delay ??= await this.#send(run);
    this.delay = delay;
    await this.#announce();
  }

  async #fetch(): Promise<void> {
    const state = await this.server.state();
    const { secret } = this.player;
    const others = this.players.map((other) => other.secret).filter((other) => other !== secret);
    const askedFor = JSON.stringify([state.revision, secret, others]);
    if (askedFor !== this.#standing?.askedFor) {
      this.#standing = {
        ...(await this.server.standing(secret, others)),
        secrets: [secret, ...others],
        askedFor,
      };
    }
    for (const player of this.players) {
      const known = this.knownOf(player);
      if (known && !player.corrected && (known.name !== player.name || known.dealt !== player.dealt))
        this.#edit(player.secret, { name: known.name, dealt: known.dealt });
    }
    if (state.revision !== this.state?.revision) this.state = state;
  }

  /** Tells the server of a new player or a typed name. Returns a refusal after which that must be done again. */
  async #introduce(player: Player): Promise<Refusal | undefined> {
    const { secret, name, dealt, corrected } = player;
    const isNeeded = secret === this.player.secret || !!this.unsentOf(player);
    if (!corrected && (this.knownOf(player) || !isNeeded || !this.isPlaying)) return undefined;
    const answer = await this.server.name(secret, this.language, dealt || !name ? undefined : name);
    if ("reason" in answer && temporaryReasons.includes(answer.reason)) return answer;
    // They may have typed another name in the meantime.
    if (this.#playerWith(secret).name !== name) return undefined;
    this.#edit(secret, { corrected: false, dealt: true, ...(corrected && { played: true }) });
    if ("reason" in answer && secret === this.player.secret) this.nameRefusal = answer;
    await this.#fetch();
    return undefined;
  }

  /** Returns a refusal after which the run must be sent again. */
  async #send(run: Flown): Promise<Refusal | undefined> {
    const { player, replay, contest, score } = run;
    const answer = await this.server.enter({ player, replay, contestId: contest, roundAge: ageOf(run) });
    if ("reason" in answer && temporaryReasons.includes(answer.reason)) return answer;
    await this.#fetch();
    const { name } = this.#playerWith(player);
    if ("reason" in answer) {
      // An earlier try may have got in, although its answer was lost.
      if (this.standing?.row?.replay !== replay)
        this.#tell({ kind: "refused", refusal: answer, name, score });
    } else if (contest !== undefined && contest !== this.contest?.id && answer.id !== this.own?.id) {
      this.#tell({ kind: "late", rank: answer.rank, name, score });
    }
    this.#memory.change((kept) => {
      kept.unsent = kept.unsent.filter((other) => other.replay !== replay || other.player !== player);
    });
    return undefined;
  }

  /** A round is in the air until its run is entered. */
  #roundsInAir(): Takeoff[] {
    const takeoff = this.#takeoff;
    return [
      ...this.#memory.read().unsent,
      ...(takeoff && !takeoff.afterEnd && !takeoff.isDown ? [takeoff] : []),
    ];
  }

  async #announce(): Promise<void> {
    const inAir = this.#roundsInAir();
    const down = this.#announced.filter(
      (round) => !inAir.some(({ player, contest }) => player === round.player && contest === round.contest),
    );
    for (const round of [...inAir, ...down]) {
      if (round.contest !== undefined)
        await this.server.round(round.player, round.contest, inAir.includes(round));
    }
    this.#announced = inAir;
  }

  get #situation(): string {
    return JSON.stringify([this.contest?.id, this.hasEnded, this.#standing?.refusal?.reason]);
  }

  #tell(notice: Notice): void {
    this.#notices.push({ notice, situation: this.#situation });
  }

  /** A copy, which later changes leave alone. */
  #playerWith(secret: string): Player {
    return { secret, name: "", ...this.players.find((player) => player.secret === secret) };
  }

  #edit(secret: string, values: Partial<Player>): void {
    this.#memory.change((kept) => {
      kept.players = kept.players.map((player) =>
        player.secret === secret ? { ...player, ...values } : player,
      );
    });
  }
}
