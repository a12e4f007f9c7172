import type { Key } from "./core";
import type { Game } from "./game";
import { WakeLock } from "./wake-lock";

/** By index in the standard mapping. */
const buttonKeys: Record<number, Key> = {
  0: "confirm",
  1: "cancel",
  8: "escape",
  9: "pause",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
};
/** Buttons from this index up belong to the system. */
const homeButton = 16;
const stickKeys = ["left", "right", "up", "down"] as const;
/** A stick counts as pressed beyond the first tilt, and as released only within the second. */
const stickPress = 0.6;
const stickRelease = 0.3;
const pollInterval = 20;

/** Browsers send no events for a pad's buttons, so the focused game polls them. */
export class Gamepads {
  readonly #game: Game;
  readonly #wakeLock = new WakeLock();
  /** What was down at the last poll; nothing where the game was not listening. */
  #held: Set<string> | undefined;
  #timer: number | undefined;

  constructor(game: Game) {
    this.#game = game;
  }

  listen(signal: AbortSignal): void {
    const { stage, window } = this.#game.view;
    const options = { signal };
    // After the focus has settled, as a press may move it.
    const pollSoon = () => this.#pollAfter(0);
    stage.addEventListener("focusin", pollSoon, options);
    window.addEventListener("focus", pollSoon, options);
    window.addEventListener("gamepadconnected", pollSoon, options);
    window.addEventListener(
      "gamepaddisconnected",
      () => this.#game.view.focused && this.#game.pause(),
      options,
    );
    // The browser drops the lock of a hidden page, so the next press has to ask again.
    window.document.addEventListener("visibilitychange", () => this.#wakeLock.release(), options);
    signal.addEventListener("abort", () => {
      this.#pollAfter();
      this.#wakeLock.release();
    });
    pollSoon();
  }

  /** Does nothing while there is no pad: `gamepadconnected` starts the polling. */
  pollBeforeFrame(): void {
    if (this.#timer) this.#poll();
  }

  readonly #poll = (): void => {
    this.#pollAfter();
    const { view } = this.#game;
    const before = this.#held;
    const held = new Set<string>();
    this.#held = view.focused && view.host.ownerDocument.hasFocus() ? held : undefined;
    const pads = this.#held ? connectedPads(view.window) : [];
    if (!pads.length) return this.#wakeLock.release();

    this.#wakeLock.releaseIfIdle();
    // A still screen has no frames to poll in.
    this.#pollAfter(pollInterval);
    for (const [gamepad, pad] of pads.entries()) {
      const track = (name: string, key: Key | undefined, isDown: (wasDown: boolean) => boolean) => {
        const id = `${pad.index} ${name}`;
        const wasDown = before?.has(id) ?? true;
        if (!isDown(wasDown)) return;
        held.add(id);
        if (wasDown || key === undefined) return;
        this.#wakeLock.notePress(view.window);
        this.#game.input((core, time) => core.press({ device: "gamepad", gamepad, key }, time));
      };
      pad.buttons.slice(0, homeButton).forEach(({ pressed }, index) => {
        // On a pad without the standard mapping, every button confirms.
        track(`button ${index}`, pad.mapping ? (buttonKeys[index] ?? "other") : "confirm", () => pressed);
      });
      stickKeys.forEach((key, index) => {
        const push = (pad.axes[index >> 1] ?? 0) * (index & 1 ? 1 : -1);
        const isTilted = (wasDown: boolean) => push > (wasDown ? stickRelease : stickPress);
        // A thumb that rests on the stick must not flap.
        track(`stick ${index}`, this.#game.core.status().state === "playing" ? undefined : key, isTilted);
      });
    }
  };

  /** Cancels the next poll and, given a delay, schedules another. */
  #pollAfter(delay?: number): void {
    clearTimeout(this.#timer);
    this.#timer = delay === undefined ? undefined : setTimeout(this.#poll, delay);
  }
}

function connectedPads({ navigator }: Window): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Missing on an insecure page, or forbidden by its permissions policy.
    return [];
  }
}
