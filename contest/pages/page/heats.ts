// What a pupil sees of a game of heats. Between heats the page has the usual game, for practice.
import type { WingbeatGame } from "../../../web/src/api";
import { isolate, setText } from "../dom";
import { Arena } from "./arena";
import type { Engine } from "./engine";
import { type Heat, LiveRoom } from "./live-room";
import { Pilot } from "./pilot";
import { part, tr } from "./shared";

/** More would only cost a phone its frames. */
const mostOthers = 12;
// All in milliseconds.
const crashShownFor = 1200;
const decisionShownFor = 4500;
const goShownFor = 700;

export class Heats {
  readonly #engine: Engine;
  readonly #game: WingbeatGame;
  readonly #live = new LiveRoom(() => this.#tick());
  readonly #pilot: Pilot;
  readonly #arena: Arena;
  readonly #stage = part("heat");
  /** The heat that the arena has open, and for whom. */
  #heat: Heat | undefined;
  #player: number | undefined;
  /** The player has left this heat's picture for a round of practice. */
  #isPractising = false;
  #mayPlay = false;
  #audio: AudioContext | undefined;

  constructor(engine: Engine, game: WingbeatGame) {
    this.#engine = engine;
    this.#game = game;
    this.#pilot = new Pilot(engine, this.#live);
    this.#arena = new Arena(engine, part("arena"), mostOthers);
    this.#listenForPresses();
    setInterval(() => this.#tick(), 50);
  }

  /** `mayPlay` is false for someone who is kept out, and who only watches. */
  follow(isHeats: boolean, secret: string, mayPlay: boolean): void {
    this.#mayPlay = isHeats && mayPlay;
    this.#pilot.seat(secret);
    this.#live.listen(isHeats);
  }

  #listenForPresses(): void {
    const flap = (event: Event) => {
      if ((event.target as Element).closest("button")) return;
      event.preventDefault();
      this.#pilot.flap(event.timeStamp);
      this.#audio ??= new AudioContext();
      void this.#audio.resume();
    };
    this.#stage.addEventListener("pointerdown", flap);
    // Without this, iOS takes quick taps for a zoom.
    this.#stage.addEventListener(
      "touchend",
      (event) => (event.target as Element).closest("button") ?? event.preventDefault(),
    );
    addEventListener("keydown", (event) => {
      const isFlap = ["Space", "ArrowUp", "KeyW", "Enter"].includes(event.code);
      if (isFlap && !event.repeat && !this.#stage.hidden) flap(event);
    });
    const choose = (isPractising: boolean) => () => {
      this.#isPractising = isPractising;
      this.#tick();
    };
    part("practise").onclick = choose(true);
    part("watch").onclick = choose(false);
  }

  /** A page that has just been loaded may learn of a heat before it learns who its player is. */
  #followRoom(): void {
    const { heat } = this.#live;
    const { player, flight } = this.#pilot;
    if (heat === this.#heat && (flight || player === this.#player)) return;
    [this.#heat, this.#player] = [heat, player];
    this.#isPractising = false;
    this.#pilot.flight = undefined;
    if (heat) this.#openHeat(heat);
  }

  #openHeat(heat: Heat): void {
    // Each pupil sees those who follow them in the list, so that in a crowd everyone is seen by someone.
    const own = heat.flyers.findIndex(({ key }) => key === this.#pilot.player);
    this.#arena.open(heat.course, [...heat.flyers.slice(own + 1), ...heat.flyers.slice(0, Math.max(0, own))]);
    this.#pilot.board(heat, performance.now());
  }

  /** All that must go on without frames. */
  #tick(): void {
    this.#followRoom();
    const now = performance.now();
    // A visible page flies in its frames, which come after any presses that were waiting.
    if (document.hidden || this.#stage.hidden) this.#pilot.fly(now);
    if (this.#mayPlay && (!document.hidden || this.#pilot.flight)) this.#pilot.report(now);

    const heat = this.#heat;
    const isOn = !!heat && now < (heat.decided ?? Infinity) + decisionShownFor;
    if (!isOn) this.#pilot.flight = undefined;
    this.#showStage(isOn && !this.#isPractising);
    part("heats").hidden = !this.#live.room?.heats;
    part("terms").hidden = !!this.#live.room?.heats;
    part("watch").hidden = !isOn;
    setText(part("phase"), this.#phaseAt(now));
    if (heat && isOn) this.#showWords(heat, now);
  }

  #showStage(isShown: boolean): void {
    if (this.#stage.hidden !== isShown) return;
    this.#stage.hidden = !isShown;
    part("main").hidden = isShown;
    if (!isShown) return this.#game.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
    this.#game.restart();
    if (document.fullscreenElement) void document.exitFullscreen();
    this.#stage.focus();
    requestAnimationFrame(this.#frame);
  }

  readonly #frame = (): void => {
    if (this.#stage.hidden) return;
    requestAnimationFrame(this.#frame);
    const now = performance.now();
    const cues = this.#pilot.fly(now);
    if (this.#audio?.state === "running" && !this.#game.muted) this.#engine.play(cues, this.#audio);
    if (this.#mayPlay) this.#pilot.report(now);
    const { flight } = this.#pilot;
    const isWatching = now > (flight?.ended ?? Infinity) + crashShownFor && this.#arena.flyers.left > 0;
    this.#arena.race(now, this.#live.frontAt(now), this.#live.pace, isWatching ? undefined : flight);
  };

  #phaseAt(now: number): string {
    const { room, next } = this.#live;
    if (!room) return "";
    const blanks = { heat: room.flown + 1, heats: room.heats };
    if (room.over) return tr("The game is over. Thanks for flying!");
    if (room.racing) return tr("Heat {heat} of {heats} is in the air.", blanks);
    if (next === undefined) return tr("Warm up! Heat {heat} of {heats} starts soon.", blanks);
    const seconds = Math.max(0, Math.ceil((next - now) / 1000));
    return tr("Heat {heat} of {heats} starts in {seconds} s.", { ...blanks, seconds });
  }

  #showWords(heat: Heat, now: number): void {
    const { flight } = this.#pilot;
    const isFlying = !!flight && !flight.ended;
    const toStart = (flight?.start ?? heat.start) - now;
    const name = tr("Heat {heat} of {heats}", { heat: heat.number, heats: this.#live.room?.heats ?? 0 });
    const left = this.#arena.flyers.left + Number(isFlying);
    setText(part("heat-name"), name);
    setText(part("score"), flight ? String(flight.at.score) : "");
    setText(part("left"), tr.plural("{count} flying", "{count} flying", left));
    const count = toStart > 0 ? String(Math.ceil(toStart / 1000)) : toStart > -goShownFor ? tr("Go!") : "";
    setText(part("count"), count);

    const [headline, detail] = this.#newsOf(heat, toStart);
    setText(part("headline"), headline);
    setText(part("detail"), detail);
    part("card").hidden = !headline;
    // It comes late, and never where a finger flaps.
    part("practise").hidden =
      (!!flight && now < (flight.ended ?? Infinity) + crashShownFor) || !!heat.decided;
    // A screen reader hears the last seconds, the last few birds and the result, but not every change.
    const inFlight = count || (left <= 3 ? part("left").textContent : "");
    const ready = toStart > 3000 ? `${name}. ${headline} ${detail}` : inFlight;
    setText(part("news"), isFlying && !heat.decided ? ready : `${headline} ${detail}`);
  }

  /** A headline and a line below it, or neither while the player flies. */
  #newsOf(heat: Heat, toStart: number): [string, string] {
    const { flight, receipt, player } = this.#pilot;
    const own = this.#live.room?.racers.find((racer) => racer.player === player);
    const of = heat.flyers.length;
    const fouls: Partial<Record<string, string>> = {
      behind: tr("Your connection was gone for too long, so you are out of this heat. You keep your points."),
      ahead: tr("This device's clock ran ahead, so you are out of this heat. You keep your points."),
    };
    const foul = fouls[receipt?.foul ?? ""];
    if (own?.place) {
      const headline =
        own.place === 1 ? tr("You win this heat!") : tr("Place {place} of {of}", { place: own.place, of });
      const points = tr.plural("You get {count} point.", "You get {count} points.", own.points);
      return [headline, foul ?? points];
    }
    if (heat.decided) {
      const names = this.#live.winners.slice(0, 3).map(({ name }) => isolate(name));
      return [tr("First place: {names}", { names: names.join(", ") }), ""];
    }
    if (!own) return [tr("You are watching."), this.#mayPlay ? tr("You fly from the next heat on.") : ""];
    if (!flight || foul) return [tr("You are out."), foul ?? fouls.behind ?? ""];
    if (toStart > 0)
      return [tr("Get ready!"), tr("Your bird sets off by itself. Tap or press Space to flap.")];
    if (!flight.ended) return ["", ""];
    const score = tr("Your score: {score}", { score: flight.at.score });
    return [receipt?.place ? tr("Place {place} of {of}", { place: receipt.place, of }) : "…", score];
  }
}
