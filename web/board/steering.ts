import type { WingbeatGame } from "../src/api";
import type { Course, Row } from "./server";

/** What the game offers this element alone: the seed of its next round, which a page cannot set. */
const seedSetter: unique symbol = Symbol.for("wingbeat.setSeed");
type Steerable = WingbeatGame & { [seedSetter]?: (seed: number) => void };

/** Keeps one game on the contest's course, with the list's runs as its flock. */
export class Steering {
  readonly game: WingbeatGame;
  readonly #wasFixed: boolean;
  #course = "";
  #flock = "[]";

  constructor(game: WingbeatGame) {
    this.game = game;
    this.#wasFixed = game.hasAttribute("fixed-course");
  }

  follow({ mode, seed }: Course, rows: Row[]): void {
    const { game } = this;
    const course = `${mode} ${seed}`;
    // It is not there until the game's script has run.
    const setSeed = (game as Steerable)[seedSetter]?.bind(game);
    if (!setSeed) return;
    if (course !== this.#course) {
      this.#course = course;
      game.setAttribute("mode", mode);
      setSeed(seed);
      game.setAttribute("fixed-course", "");
    }

    const ghosts = rows.map(({ replay, name }) => ({ replay, name }));
    const flock = JSON.stringify(ghosts);
    // The game flies every ghost to check it, which must not make a round stutter.
    if (flock === this.#flock || game.state === "playing") return;
    this.#flock = flock;
    game.ghosts = ghosts;
  }

  /** Brings the game before the player, and gives it the keys. */
  present(): void {
    this.game.scrollIntoView({ block: "nearest" });
    this.game.focus({ preventScroll: true });
  }

  release(): void {
    if (this.#flock !== "[]") this.game.ghosts = [];
    if (!this.#wasFixed) this.game.removeAttribute("fixed-course");
  }
}
