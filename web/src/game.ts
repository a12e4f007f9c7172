import { quote, warn } from "./attributes";
import { Speaker } from "./audio";
import { followColours } from "./colours";
import { Controls } from "./controls";
import type { Core, EventKind } from "./core";
import { Gamepads } from "./gamepads";
import { listenToKeys } from "./keyboard";
import { listenToPointers } from "./pointer";
import { receiveReplays } from "./receive";
import { share } from "./share";
import { followSize } from "./size";
import { Save } from "./storage";
import { reportPreferences, watchSurroundings } from "./surroundings";
import type { View } from "./view";

const currentMinute = () => Math.floor(Date.now() / 60_000);
const zoneMinutes = () => -new Date().getTimezoneOffset();

/** Drives one core: input and time go in through `act`, then its events, controls and pixels come out. */
export class Game {
  readonly controls: Controls;
  /** So much of the game is out of view that keys are the page's again. */
  scrolledAway = false;

  readonly #speaker: Speaker;
  readonly #save = new Save(this);
  readonly #gamepads = new Gamepads(this);
  readonly #fail: (cause: unknown) => void;
  /** Aborting it ends every listener and observer. */
  #attachment: AbortController | undefined;
  /** Unknown from attaching until the browser first tells. */
  #visible: boolean | undefined;
  #cancelFrame: (() => void) | undefined;
  #minute = currentMinute();
  #broken = false;

  constructor(
    readonly core: Core,
    readonly view: View,
    { seed, intro }: { seed: string; intro: boolean },
    fail: (cause: unknown) => void,
  ) {
    this.controls = new Controls(core, view);
    this.#speaker = new Speaker(core);
    this.#fail = fail;
    const seeded = core.start(
      seed,
      intro,
      Math.random() * Number.MAX_SAFE_INTEGER,
      this.#minute,
      zoneMinutes(),
      matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard",
      document.fullscreenEnabled,
      "share" in navigator,
    );
    if (seed && !seeded) warn(`init-seed=${quote(seed)}`, "Use a whole number within ±(2^53 - 1).");
    // First of all, since any notice is to come in the player's language.
    reportPreferences(core, view);
  }

  attach(): void {
    if (this.#attachment || this.#broken) return;
    this.#attachment = new AbortController();
    this.#visible = undefined;
    const { signal } = this.#attachment;
    listenToKeys(this, signal);
    listenToPointers(this, signal);
    receiveReplays(this, signal);
    this.#gamepads.listen(signal);
    watchSurroundings(this, signal);
    this.#save.listen(signal);
    followColours(this, signal);
    followSize(this, signal);
  }

  detach(): void {
    this.#attachment?.abort();
    this.#attachment = undefined;
    this.#speaker.close();
    this.#stopFrames();
    this.setVisible(false);
  }

  setVisible(visible: boolean): void {
    this.#visible = visible;
    if (!visible) this.#speaker.rest();
    this.act();
  }

  /** This also saves the round, so nothing is lost if the page goes without another word. */
  readonly pause = (): void => {
    this.act((core) => core.pause());
  };

  /** Runs an action that may be the player's gesture, which is what lets sound start. */
  input(action?: (core: Core, time: number) => void, event?: Event): void {
    // Opening the audio device can take so long that the game would take it for a stall.
    const opened = this.#attachment && this.#speaker.wake();
    const time = this.#clock(opened ? undefined : event?.timeStamp);
    this.act((core) => action?.(core, time));
    if (!this.#broken) this.controls.syncSlider();
  }

  /** Runs an action on the core and shows what came of it. */
  act(action?: (core: Core) => void): void {
    if (this.#broken) return;
    const { core } = this;
    try {
      if (this.#minute !== currentMinute()) core.set_date((this.#minute = currentMinute()), zoneMinutes());
      action?.(core);
      if (this.#visible === false) core.pause();
      for (let kind; (kind = core.next_event()) !== "none";) this.#handle(kind);
      this.#show();
    } catch (cause) {
      this.#broken = true;
      this.#fail(cause);
    }
  }

  /** Windows count from different origins, and the element may move between them. */
  #clock(timeStamp?: number): number {
    const { performance } = this.view.window;
    return performance.timeOrigin + (timeStamp ?? performance.now());
  }

  #show(): void {
    const { core, view } = this;
    this.controls.sync();
    if (!this.#visible || !core.animating()) {
      this.#stopFrames();
      // Until the browser has told whether it is in view, a frame is about to be painted anyway.
      if (this.#visible !== undefined) view.picture.paint(core);
    } else if (!this.#cancelFrame) {
      const { window } = view;
      const request = window.requestAnimationFrame(this.#frame);
      this.#cancelFrame = () => window.cancelAnimationFrame(request);
    }
  }

  #stopFrames(): void {
    this.#cancelFrame?.();
    this.#cancelFrame = undefined;
  }

  readonly #frame = (timeStamp: number): void => {
    this.#cancelFrame = undefined;
    this.#gamepads.catchUp();
    this.act((core) => {
      core.advance(this.#clock(timeStamp));
      // A still screen is painted when it is shown.
      if (core.animating()) this.view.picture.paint(core);
    });
  };

  #handle(kind: Exclude<EventKind, "none">): void {
    const { core, view } = this;
    switch (kind) {
      case "sound":
        return this.#speaker.play(core.cue());
      case "start":
      case "score":
        return view.emit(kind);
      case "over": {
        const player = core.player();
        return view.emit(kind, { ...core.ended_run(), ...(player > 0 && { player }) });
      }
      case "abandon":
        return view.emit(kind, core.ended_run());
      case "announcement":
        return view.announce(core.announcement());
      case "save":
        return void this.#save.sync();
      case "share":
        return void share(this);
      case "fullscreen":
        return toggleFullscreen(view.host);
    }
  }
}

function toggleFullscreen(host: Element): void {
  const change = host.matches(":fullscreen") ? host.ownerDocument.exitFullscreen() : host.requestFullscreen();
  // Refused without a gesture; the game stays as it is.
  change.catch(() => undefined);
}
