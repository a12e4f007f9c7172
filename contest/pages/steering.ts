import type { WingbeatGame } from "../../web/src/api";
import { internalsOf } from "../../web/src/internals";
import { fullSpeed } from "./server";
import type { Contest, Row } from "./wire";

/** Another player's run that the game is busy with. A shared link's has no name. */
export interface Engagement {
  kind: "racing" | "watching";
  id?: number;
  name?: string;
}

type Chosen = Row & { replay: string };

/** Keeps one game on the contest's course, with the list's runs as its flock. */
export class Steering {
  readonly game: WingbeatGame;
  readonly #wasFixed: boolean;
  #contest: number | undefined;
  #best: number | undefined;
  #flock = "[]";
  #challenger: Chosen | undefined;
  /** The row whose run the game races, which a shared link may also have brought. */
  #rival: Row | undefined;
  #watched: Chosen | undefined;

  constructor(game: WingbeatGame) {
    this.game = game;
    this.#wasFixed = game.hasAttribute("fixed-course");
  }

  /** The game has its own ways out of both, so this asks it. */
  get engagement(): Engagement | undefined {
    const { ghost, state } = this.game;
    if (state !== "watching" && state !== "loading") this.#watched = undefined;
    if (this.#watched) return { ...this.#watched, kind: "watching" };
    if (!ghost) return undefined;
    return { ...this.#rival, kind: "racing" };
  }

  /** `listed` are the list's rows, with the player's `own` among them. */
  follow({ id, mode, seed, course, heats }: Contest, listed: Row[], own: Row | undefined): void {
    const { game } = this;
    const rivals = listed.filter((row) => row !== own);
    if (id !== this.#contest) {
      if (this.#contest !== undefined) game.removeAttribute("ghost");
      this.#contest = id;
      game.setAttribute("mode", mode);
      game.setAttribute("course", course ?? String(seed ?? id));
    }
    if (game.getAttribute("fixed-course") !== "") game.setAttribute("fixed-course", "");
    // Players who share a browser share its records, so the game is told the present one's best.
    this.#tellBest(heats ? undefined : (own?.score ?? 0));
    this.#followRows(listed);

    // A challenger flies alone, and takes its name from here. A slowed run's score is none to beat.
    const challenger = [this.#challenger, ...rivals].find(
      (row) => row?.replay && game.ghost?.includes(row.replay),
    );
    this.#rival = challenger;
    if (challenger?.replay) this.#challenger = { ...challenger, replay: challenger.replay };
    const rows = game.ghost
      ? challenger
        ? [challenger]
        : []
      : rivals.filter(({ speed }) => speed === fullSpeed);
    const ghosts = rows.flatMap(({ replay, name }) => (replay ? [{ replay, name }] : []));
    const flock = JSON.stringify(ghosts);
    // The game reads every ghost's code, which must not make a round stutter.
    if (flock === this.#flock || game.state === "playing") return;
    this.#flock = flock;
    game.ghosts = ghosts;
  }

  #tellBest(best: number | undefined): void {
    const loaded = internalsOf(this.game);
    if (!loaded || best === this.#best) return;
    this.#best = best;
    loaded.update((core) => core.set_best(best));
  }

  /** A row that is raced or watched may get another name, or leave the list. */
  #followRows(listed: Row[]): void {
    const update = (chosen: Chosen | undefined) => {
      const row = listed.find(({ id }) => id === chosen?.id);
      return chosen && row && { ...chosen, name: row.name };
    };
    const [challenger, watched] = [this.#challenger, this.#watched];
    [this.#challenger, this.#watched] = [update(challenger), update(watched)];
    if (watched && !this.#watched && this.game.state === "watching") this.game.restart();
    if (challenger && !this.#challenger && this.game.ghost?.includes(challenger.replay))
      this.game.ghost = null;
  }

  watch(row: Chosen): void {
    this.game.watch(row.replay);
    this.#watched = row;
  }

  race(row: Chosen): void {
    this.game.restart();
    this.#challenger = row;
    this.game.ghost = row.replay;
  }

  /** Ends the watching, or else the race. */
  stop(): void {
    const wasWatching = this.engagement?.kind === "watching";
    this.game.restart();
    if (!wasWatching) this.game.ghost = null;
  }

  /** Brings the game before the player, and gives it the keys. */
  present(): void {
    this.game.scrollIntoView({ block: "nearest" });
    this.game.focus({ preventScroll: true });
  }

  release(): void {
    if (this.#flock !== "[]") this.game.ghosts = [];
    if (this.game.ghost === this.#challenger?.replay) this.game.ghost = null;
    if (this.#contest !== undefined) this.game.removeAttribute("course");
    if (!this.#wasFixed) this.game.removeAttribute("fixed-course");
    this.#tellBest(undefined);
  }
}
