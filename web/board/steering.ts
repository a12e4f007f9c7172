import type { WingbeatGame } from "../src/api";
import type { Course, Row } from "./server";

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
    if (course !== this.#course) {
      this.#course = course;
      game.setAttribute("mode", mode);
      game.setAttribute("course", String(seed));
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
    if (this.#course) this.game.removeAttribute("course");
    if (!this.#wasFixed) this.game.removeAttribute("fixed-course");
  }
}
