import { listenerOf } from "./dom";
import type { Game } from "./game";

/** CSS pixels that a finger may slip in a tap. */
const slip = 16;
/** Milliseconds within which a click follows the pointer that caused it. */
const clickDelay = 1000;

/**
 * The core decides what a mouse or finger hits. A browser's click would not do: it never comes while another
 * finger is down, and it comes too late for a flap.
 */
export function listenToPointers(game: Game, signal: AbortSignal): void {
  const { core, controls, view } = game;
  const { picture } = view;
  const on = listenerOf(view.stage, signal);
  /** Where fingers came down that may yet turn out to scroll or zoom the page. */
  const taps = new Map<number, PointerEvent>();
  let lastRelease = -Infinity;

  function press(place: PointerEvent, moment = place): void {
    // Not the button: Space would go to it instead of to the bird.
    view.surface.classList.add("used");
    view.focusSurface();
    const device = place.pointerType === "mouse" ? "mouse" : "touch";
    game.input((_, time) => core.press_at(...picture.locate(place), device, time), moment);
  }

  on("pointerdown", (event) => {
    if (event.button !== 0) return;
    const drags = event.target === controls.slider;
    if (drags) controls.slider?.setPointerCapture(event.pointerId);
    if (drags || event.pointerType === "mouse" || core.state() === "playing") press(event);
    else taps.set(event.pointerId, event);
  });

  on("pointermove", (event) => {
    const start = taps.get(event.pointerId);
    // The other finger of a pinch may keep still.
    if (start && Math.hypot(event.screenX - start.screenX, event.screenY - start.screenY) > slip)
      taps.clear();
    if (controls.slider?.hasPointerCapture(event.pointerId)) {
      game.input(() => core.drag(...picture.locate(event)));
    } else if (event.pointerType === "mouse") game.act(() => core.hover(...picture.locate(event)));
  });

  on("pointerup", (event) => {
    lastRelease = event.timeStamp;
    const start = taps.get(event.pointerId);
    taps.delete(event.pointerId);
    if (start) press(start, event);
    // A touch counts as a gesture only when it ends.
    game.input(() => core.release());
  });

  // The browser or the system has taken the touch for a gesture of its own.
  on("pointercancel", () => {
    taps.clear();
    game.pause();
  });
  on("pointerleave", () => game.act(() => core.end_hover()));

  // From assistive technology, which may pretend to be a mouse.
  on("click", (event) => {
    const control = controls.idOf(event.target);
    const byPointer = event.detail > 0 && event.timeStamp - lastRelease < clickDelay;
    if (control && !byPointer) game.input((_, time) => core.activate(control, time), event);
  });

  // Its default would move the focus again.
  on("mousedown", (event) => event.preventDefault());
  // A long touch would open the menu over the round.
  on("contextmenu", (event) => core.state() === "playing" && event.preventDefault());
}
