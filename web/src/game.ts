import type { State } from "./api";
import { warn } from "./attributes";
import { Speaker } from "./audio";
import { Controls } from "./controls";
import type { Core, Exports } from "./core";
import { Device, EventKind, states } from "./enums";
import { Gamepads } from "./gamepads";
import { listenToKeys } from "./keyboard";
import { listenToPointers } from "./pointer";
import { readRun } from "./run";
import { share } from "./share";
import { Save } from "./storage";
import { watchSurroundings } from "./surroundings";
import type { View } from "./view";

const today = () => Math.floor(Date.now() / 86_400_000);

/** Drives one core: input and time go in through `act`, then its events, controls and pixels come out. */
export class Game {
  readonly controls: Controls;
  readonly #speaker: Speaker;
  readonly #save = new Save(this);
  readonly #gamepads = new Gamepads(this);
  readonly #fail: (cause: unknown) => void;
  /** Aborting it ends every listener and observer. */
  #attachment: AbortController | undefined;
  /** Unknown from attaching until the browser first tells. */
  #visible: boolean | undefined;
  #cancelFrame: (() => void) | undefined;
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
    const device = matchMedia("(pointer: coarse)").matches ? Device.touch : Device.keyboard;
    const entropy = Math.random() * Number.MAX_SAFE_INTEGER;
    const seeded = core.call.start(
      core.put(seed),
      intro,
      entropy,
      today(),
      device,
      document.fullscreenEnabled,
    );
    if (seed && !seeded) warn("init-seed", seed, "Use a whole number within ±(2^53 - 1).");
    this.#save.sync();
  }

  get state(): State {
    return states[this.core.call.state()] ?? "error";
  }

  get mode(): string {
    return this.core.text(this.core.call.mode());
  }

  attach(): void {
    if (this.#attachment || this.#broken) return;
    this.#attachment = new AbortController();
    this.#visible = undefined;
    const { signal } = this.#attachment;
    listenToKeys(this, signal);
    listenToPointers(this, signal);
    this.#gamepads.listen(signal);
    this.#save.listen(signal);
    watchSurroundings(this, signal);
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

  readonly pause = (): void => {
    this.act((call) => call.pause());
  };

  /** Runs an action that may be the player's gesture, which is what lets sound start. */
  input(action?: (call: Exports, time: number) => void, event?: Event): void {
    // Opening the audio device can take so long that the game would take it for a stall.
    const opened = this.#attachment && this.#speaker.wake();
    const time = this.#clock(opened ? undefined : event?.timeStamp);
    this.act((call) => action?.(call, time));
  }

  /** Runs an action on the core and shows what came of it. */
  act(action?: (call: Exports) => void): void {
    if (this.#broken) return;
    const { call } = this.core;
    try {
      call.set_today(today());
      action?.(call);
      if (this.#visible === false) call.pause();
      for (let event; (event = call.next_event()) >= 0;) this.#handle(event & 0xff, event >> 8);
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
    if (this.state !== "over") view.offer();
    this.controls.sync();
    view.stage.classList.toggle("playing", this.state === "playing");
    if (!this.#visible || !core.call.animating()) {
      this.#stopFrames();
      view.paint(core);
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
    this.act((call) => {
      call.advance(this.#clock(timeStamp));
      // A still screen is painted when it is shown.
      if (call.animating()) this.view.paint(this.core);
    });
  };

  #handle(kind: EventKind, value: number): void {
    const { core, view } = this;
    switch (kind) {
      case EventKind.sound:
        return this.#speaker.play(value);
      case EventKind.start:
        return view.emit("start");
      case EventKind.score:
        return view.emit("score");
      case EventKind.over:
        return view.emit("over", readRun(core));
      case EventKind.announce:
        return view.announce(core.text(core.call.announcement()));
      case EventKind.save:
        return this.#save.sync();
      case EventKind.share:
        return void share(this);
      case EventKind.fullscreen:
        return toggleFullscreen(view.host);
    }
  }
}

function toggleFullscreen(host: Element): void {
  const change = host.matches(":fullscreen") ? host.ownerDocument.exitFullscreen() : host.requestFullscreen();
  // Refused without a gesture; the game stays as it is.
  change.catch(() => undefined);
}
