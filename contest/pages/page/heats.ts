// What a pupil sees of a game of heats. Between heats the page has the usual game, for practice.
import type { WingbeatGame } from "../../../web/src/api";
import { Speaker } from "../../../web/src/audio";
import { internalsOf } from "../../../web/src/internals";
import { isolate, setText } from "../dom";
import type { Seat } from "../element";
import { Arena } from "../common/arena";
import type { Engine } from "../common/engine";
import { type Heat, LiveRoom } from "../common/live-room";
import { Racer } from "./racer";
import { part, showParts, tr } from "../common/page";

/** More would only cost a phone its frames. */
const mostOthers = 12;
// All in milliseconds.
const crashShownFor = 1200;
const goShownFor = 700;

export class Heats {
  readonly #game: WingbeatGame;
  readonly #live = new LiveRoom(() => this.#tick());
  readonly #racer: Racer;
  readonly #arena: Arena;
  readonly #stage = part("heat");
  /** The heat that the arena has open, and for whom. */
  #heat: Heat | undefined;
  #player: number | undefined;
  /** The player has left this heat's picture for a round of practice. */
  #isPractising = false;
  #mayPlay = false;
  /** It has the sounds and the volume of the usual game, which is silent while it is hidden. */
  #speaker: Speaker | undefined;

  constructor(engine: Engine, game: WingbeatGame) {
    this.#game = game;
    this.#racer = new Racer(engine, this.#live);
    this.#arena = new Arena(engine, part("arena"), mostOthers);
    this.#listenForPresses();
    setInterval(() => this.#tick(), 50);
  }

  /** The server's number for the player, once they have joined. */
  get player(): number | undefined {
    return this.#racer.player;
  }

  follow({ isHeats, secret, mayPlay }: Seat): void {
    this.#mayPlay = isHeats && mayPlay;
    this.#racer.seat(secret);
    this.#live.listen(isHeats);
  }

  #listenForPresses(): void {
    const flap = (event: Event) => {
      if ((event.target as Element).closest("button")) return;
      event.preventDefault();
      this.#racer.flap(event.timeStamp);
      const core = internalsOf(this.#game)?.core;
      if (core) (this.#speaker ??= new Speaker(core)).resume();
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
    const { player, flight } = this.#racer;
    if (heat === this.#heat && (flight || player === this.#player)) return;
    [this.#heat, this.#player] = [heat, player];
    this.#isPractising = false;
    this.#racer.flight = undefined;
    if (heat) this.#openHeat(heat);
  }

  #openHeat(heat: Heat): void {
    // Each pupil sees those who follow them in the list, so that in a crowd everyone is seen by someone.
    const own = heat.flyers.findIndex(({ key }) => key === this.#racer.player);
    this.#arena.open(heat, heat.course, [
      ...heat.flyers.slice(own + 1),
      ...heat.flyers.slice(0, Math.max(0, own)),
    ]);
    this.#racer.board(heat, performance.now());
  }

  /** All that must go on without frames. */
  #tick(): void {
    this.#followRoom();
    const now = performance.now();
    // A visible page flies in its frames, which come after any presses that were waiting.
    if (document.hidden || this.#stage.hidden) this.#racer.fly(now);
    if (this.#mayPlay && (!document.hidden || this.#racer.flight)) this.#racer.report(now);

    const heat = this.#live.heatOnShow;
    if (!heat) this.#racer.flight = undefined;
    this.#showStage(!!heat && !this.#isPractising);
    const isHeats = !!this.#live.room?.heats;
    showParts({ heats: isHeats, terms: !isHeats, watch: heat });
    setText(part("phase"), this.#phase);
    if (heat) this.#showWords(heat, now);
  }

  #showStage(isShown: boolean): void {
    if (this.#stage.hidden !== isShown) return;
    this.#stage.hidden = !isShown;
    part("main").hidden = isShown;
    if (!isShown) return this.#game.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
    this.#game.restart();
    this.#arena.look = internalsOf(this.#game)?.core.status() ?? this.#arena.look;
    if (document.fullscreenElement) void document.exitFullscreen();
    this.#stage.focus();
    requestAnimationFrame(this.#frame);
  }

  readonly #frame = (): void => {
    if (this.#stage.hidden) return;
    requestAnimationFrame(this.#frame);
    const now = performance.now();
    const cues = this.#racer.fly(now);
    for (let cue = 0; cues >> cue; cue++) if ((cues >> cue) & 1) this.#speaker?.play(cue);
    if (this.#mayPlay) this.#racer.report(now);
    const { flight } = this.#racer;
    const isWatching = now > (flight?.ended ?? Infinity) + crashShownFor && this.#arena.flyers.left > 0;
    this.#arena.race(now, this.#live.frontAt(now), this.#live.pace, isWatching ? undefined : flight);
  };

  get #phase(): string {
    const { room, secondsToNext: seconds } = this.#live;
    if (!room) return "";
    const blanks = { heat: room.flown + 1, heats: room.heats };
    if (room.over) return tr("The game is over. Thanks for flying!");
    if (room.racing) return tr("Heat {heat} of {heats} is in the air.", blanks);
    if (seconds === undefined) return tr("Warm up! Heat {heat} of {heats} starts soon.", blanks);
    return tr("Heat {heat} of {heats} starts in {seconds} s.", { ...blanks, seconds });
  }

  #showWords(heat: Heat, now: number): void {
    const { flight } = this.#racer;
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
    const { flight, receipt, player } = this.#racer;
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
    return receipt?.place ? [tr("Place {place} of {of}", { place: receipt.place, of }), score] : [score, ""];
  }
}
