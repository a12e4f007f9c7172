// The projector's picture of a game of heats: the lobby, and each heat at full size.
import { setText } from "../dom";
import { type Arena, chipOf } from "../page/arena";
import type { Engine } from "../page/engine";
import type { Heat, LiveRoom } from "../page/live-room";
import { part, setPixelText, tr } from "../page/shared";
import { formatSeconds, longestHeat } from "../server";

// All in milliseconds.
/** The last crash is shown a moment after the server knows of it, and the winner is named only then. */
const decisionDelay = 1300;
const decisionShownFor = 5500;
const bannerShownFor = 2200;
const goShownFor = 800;

const finalists = 3;
/** With so few birds, their names fly with them. */
const fewestInRoster = 11;
const mostInRoster = 30;
/** Of all cues of sound, a crowd makes only that of a crash. */
const crashCue = 1 << 2;

export class Race {
  readonly #engine: Engine;
  readonly #arena: Arena;
  readonly #live: LiveRoom;
  /** What the arena has open: a heat, or the lobby's mode. */
  #open: Heat | string | undefined;
  #finalSince: number | undefined;
  #roster = "";
  #audio: AudioContext | undefined;
  #lastSound = 0;

  constructor(engine: Engine, arena: Arena, live: LiveRoom) {
    this.#engine = engine;
    this.#arena = arena;
    this.#live = live;
    // A browser is silent until the page has been pressed, as it is for full screen.
    addEventListener("pointerdown", () => (this.#audio ??= new AudioContext()));
  }

  /** Something else has used the arena. */
  forget(): void {
    this.#open = undefined;
  }

  /** The heat that fills the screen, if one does. */
  heatAt(now: number): Heat | undefined {
    const { heat } = this.#live;
    return heat && now < (heat.decided ?? Infinity) + decisionShownFor ? heat : undefined;
  }

  draw(now: number, mode: string): void {
    const heat = this.heatAt(now);
    if ((heat ?? mode) !== this.#open) {
      this.#open = heat ?? mode;
      this.#finalSince = undefined;
      this.#arena.open(heat?.course ?? mode, heat?.flyers ?? []);
    }
    if (!heat) {
      const { present = [], over } = this.#live.room ?? {};
      return this.#arena.gather(now, over ? [] : present.map(({ player, name }) => ({ key: player, name })));
    }
    this.#arena.race(now, this.#live.frontAt(now), this.#live.pace);
    if (this.#audio && this.#arena.flyers.cues & crashCue && now > this.#lastSound + 150) {
      this.#lastSound = now;
      this.#engine.play(crashCue, this.#audio);
    }
    this.#showWords(heat, now);
    this.#showRoster();
  }

  #showWords(heat: Heat, now: number): void {
    const { left, flying } = this.#arena.flyers;
    const flown = Math.min(now, heat.decided ?? now) - heat.start;
    const score = Math.max(0, ...flying.map(({ at }) => at.score));
    setPixelText(
      part("heat-name"),
      tr("Heat {heat} of {heats}", { heat: heat.number, heats: this.#live.room?.heats ?? 0 }),
    );
    setPixelText(part("left"), tr.plural("{count} flying", "{count} flying", left));
    if (flying.length) setPixelText(part("gates"), tr("Score {score}", { score }));
    setPixelText(
      part("heat-clock"),
      formatSeconds(Math.ceil(Math.min(Math.max(longestHeat - flown, 0), longestHeat) / 1000)),
    );

    const isDecided = now > (heat.decided ?? Infinity) + decisionDelay;
    const isFinal = left <= finalists && left > 1 && heat.flyers.length > finalists;
    if (isFinal) this.#finalSince ??= now;
    document.body.classList.toggle("final", this.#finalSince !== undefined);
    let banner = "";
    if (flown < 0) banner = String(Math.ceil(-flown / 1000));
    else if (flown < goShownFor) banner = tr("Go!");
    else if (isFinal && now < (this.#finalSince ?? 0) + bannerShownFor)
      banner = left === finalists ? tr("The last three!") : tr("The last two!");
    setPixelText(part("banner"), banner);
    part("banner").hidden = !banner || isDecided;
    part("banner").classList.toggle("count", flown < goShownFor);

    const { winners } = this.#live;
    part("winner").hidden = !isDecided;
    setPixelText(
      part("winner-title"),
      tr.plural("Winner of the heat", "Winners of the heat", winners.length),
    );
    const names = winners.slice(0, 4).map(({ name }) => name);
    setText(part("winner-name"), names.join("\n") + (winners.length > 4 ? ` +${winners.length - 4}` : ""));
  }

  /** In a crowd, the names stand still at the side, and each is struck out as its bird falls. */
  #showRoster(): void {
    const { shown, left } = this.#arena.flyers;
    const listed = left < fewestInRoster ? [] : shown.slice(0, mostInRoster);
    const roster = JSON.stringify(listed.map(({ flyer, sinceEnd }) => [flyer.name, sinceEnd === undefined]));
    if (roster === this.#roster) return;
    this.#roster = roster;
    const chips = listed.map(({ flyer, sinceEnd, at }) => {
      const chip = chipOf(flyer);
      if (sinceEnd !== undefined) chip.dataset.kind = at.hasFinished ? "home" : "down";
      return chip;
    });
    part("roster").replaceChildren(...chips);
  }
}
