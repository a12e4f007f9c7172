import { Speaker } from "./audio";
import { Clock } from "./clock";
import { followColours } from "./colours";
import { Configurator, type PageSettings } from "./config";
import { Controls } from "./controls";
import type { Core, Environment, GameEvent, Status } from "./core";
import { currentDate, currentMinute, readEnvironment, watchEnvironment } from "./environment";
import { Gamepads } from "./gamepads";
import { listenToKeys } from "./keyboard";
import { listenToPasteAndDrop, pasteFromClipboard } from "./paste";
import { listenToPointers } from "./pointer";
import { downloadRecords, pickRecords } from "./records-file";
import { publicRun } from "./run";
import { share } from "./share";
import { followSize } from "./size";
import { Save } from "./storage";
import type { View } from "./view";

/** What a game tells its element. */
interface Owner {
  fail: (cause: unknown) => void;
  updated: (game: Game, status: Status) => void;
}

/** Drives one core: input and time go in through `update`, then its events, controls and pixels come out. */
export class Game {
  readonly controls: Controls;
  /** Whether so little of the game is in view that it leaves all keys to the page. Undefined until that is known. */
  scrolledAway: boolean | undefined;

  readonly #clock = new Clock();
  readonly #configurator: Configurator;
  readonly #speaker: Speaker;
  readonly #save = new Save(this);
  readonly #gamepads = new Gamepads(this);
  readonly #owner: Owner;
  /** Aborting it ends every listener and observer. */
  #attachment: AbortController | undefined;
  /** Undefined from `attach` until the browser first reports whether the element is in view. */
  #visible: boolean | undefined;
  #cancelFrame: (() => void) | undefined;
  #minutes = currentMinute();
  #broken = false;
  /** True from telling a closing page of the round in mid-air until that round has been recorded. */
  #toldOfAbandon = false;

  constructor(
    readonly core: Core,
    readonly view: View,
    settings: PageSettings,
    owner: Owner,
  ) {
    this.controls = new Controls(core, view);
    this.#speaker = new Speaker(core);
    this.#owner = owner;
    this.#configurator = new Configurator(core, readEnvironment(view), settings);
  }

  attach(): void {
    if (this.#attachment || this.#broken) return;
    this.#attachment = new AbortController();
    this.#visible = undefined;
    const { signal } = this.#attachment;
    listenToKeys(this, signal);
    listenToPointers(this, signal);
    listenToPasteAndDrop(this, signal);
    this.#gamepads.listen(signal);
    this.#save.listen(signal);
    watchEnvironment(this, signal);
    this.view.window.addEventListener("pagehide", this.#leavePage, { signal });
    this.view.window.addEventListener("pageshow", () => this.#toldOfAbandon && this.abandon(), { signal });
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
    if (!visible) this.#speaker.suspend();
    this.update();
  }

  /**
   * Gives up the focus if the game is scrolled away and not in flight, and tells whether it is. So the keys stay the
   * page's while the reader scrolls back, until they click the game or tab to it.
   */
  leaveKeysToPage(): boolean {
    if (!this.scrolledAway || this.core.status().state === "playing") return false;
    (this.view.focused as HTMLElement | null)?.blur();
    return true;
  }

  configure(settings: PageSettings): void {
    this.update(() => this.#configurator.apply(settings));
  }

  setEnvironment(values: Partial<Environment>): void {
    this.update(() => this.#configurator.setEnvironment(values));
  }

  /** Pausing also saves the round, so nothing is lost if the page closes without warning. */
  readonly pause = (): void => {
    this.update((core) => core.pause());
  };

  /** Records the round that is in mid-air, if there is one, and tells the page. */
  abandon(): void {
    this.update((core) => core.unfinished_run() && core.restart());
  }

  /** Tells a closing page of the round in mid-air, which `Save` has paused and saved by now. */
  readonly #leavePage = (): void => {
    this.update((core) => {
      const run = core.unfinished_run();
      if (!run || this.#toldOfAbandon) return;
      this.#toldOfAbandon = true;
      this.view.emit("abandon", publicRun(run));
    });
  };

  /** Runs an action that may be the player's gesture, which is what lets sound start. */
  input(action?: (core: Core, time: number) => void, event?: Event): void {
    // Opening the audio device can take so long that the game would take it for a stall.
    const opened = this.#attachment && this.#speaker.resume();
    const time = this.#clock.timeOf(this.view.window, opened ? undefined : event?.timeStamp);
    this.update((core) => action?.(core, time));
    if (!this.#broken) this.controls.syncSlider();
  }

  /** Runs an action on the core and shows what came of it. */
  update(action?: (core: Core) => void): void {
    if (this.#broken) return;
    const { core } = this;
    try {
      this.#updateDate();
      action?.(core);
      if (this.#visible === false) core.pause();
      for (let event; (event = core.next_event());) this.#handle(event);
      this.#show();
    } catch (cause) {
      this.#broken = true;
      this.#owner.fail(cause);
    }
  }

  #updateDate(): void {
    const minutes = currentMinute();
    if (minutes !== this.#minutes) this.#configurator.setEnvironment(currentDate());
    this.#minutes = minutes;
  }

  #show(): void {
    const { core, view } = this;
    const status = core.status();
    this.#owner.updated(this, status);
    this.controls.sync(status);
    if (!this.#visible || !status.animating) {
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
    this.#gamepads.pollBeforeFrame();
    this.update((core) => {
      core.advance(this.#clock.timeOf(this.view.window, timeStamp));
      // `#show` paints a screen that has stopped animating.
      if (core.status().animating) this.view.picture.paint(core);
    });
  };

  #handle(event: GameEvent): void {
    if (event.dispatch?.name === "abandon" && this.#toldOfAbandon) this.#toldOfAbandon = false;
    else if (event.dispatch)
      this.view.emit(event.dispatch.name, event.dispatch.detail && publicRun(event.dispatch.detail));
    if (event.sound !== undefined) this.#speaker.play(event.sound);
    if (event.announcement) this.view.announce(event.announcement);
    if (event.share) void share(this, event.share);
    if (event.records_file) downloadRecords(this, event.records_file);
    if (event.pick_records_file) pickRecords(this);
    if (event.paste) void pasteFromClipboard(this, event.paste);
    if (event.save) this.#save.sync();
    if (event.toggle_fullscreen) toggleFullscreen(this.view.host);
  }
}

function toggleFullscreen(host: Element): void {
  const change = host.matches(":fullscreen") ? host.ownerDocument.exitFullscreen() : host.requestFullscreen();
  // The browser refuses it without a gesture, and then the game stays as it is.
  change.catch(() => undefined);
}
