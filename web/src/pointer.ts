import { listenerFor } from "./dom";
import type { Game } from "./game";

/** CSS pixels that a finger may slip in a tap. */
const maxTapDistance = 16;
/** Milliseconds within which a click follows the pointer that caused it. */
const clickDelay = 1000;
/** Milliseconds within which Safari may take two taps for a double tap. */
const doubleTapDelay = 500;
/** What the core counts for one notch of a wheel, and about as many pixels as a browser reports. */
const wheelNotch = 100;

/**
 * The core decides what a mouse or finger hits. A browser's click would not do: it never comes while another
 * finger is down, and it comes too late for a flap.
 */
export function listenToPointers(game: Game, signal: AbortSignal): void {
  const { core, controls, view } = game;
  const { picture } = view;
  const on = listenerFor(view.stage, signal);
  /** Where fingers came down that may yet turn out to scroll or zoom the page. */
  const taps = new Map<number, PointerEvent>();
  /** Where those came down that hold a replay's slider or touch the course in the editor. */
  const draggers = new Map<number, PointerEvent>();
  let lastRelease = -Infinity;
  let lastTouchEnd = -Infinity;

  const deviceOf = ({ pointerType }: PointerEvent) => (pointerType === "mouse" ? "mouse" : "touch");

  /** Presses where `down` happened, at the time of `trigger`. */
  function press(down: PointerEvent, trigger = down): void {
    // The focus goes to the surface, since a focused button would take Space away from the bird.
    view.surface.classList.add("used");
    view.focusSurface();
    game.input(
      (_, time) =>
        core.press({ device: deviceOf(down), at: picture.locate(down), pointer: down.pointerId }, time),
      trigger,
    );
  }

  on("pointerdown", (event) => {
    if (event.button !== 0) return;
    const { takes_drags, state } = core.status();
    if (event.isPrimary) draggers.clear();
    // A second finger must not take over a slider. The editor has its own uses for several.
    if (draggers.size > 0 && !takes_drags) return;
    const drags = event.target === controls.slider || (takes_drags && !controls.idOf(event.target));
    if (drags) {
      draggers.set(event.pointerId, event);
      view.stage.setPointerCapture(event.pointerId);
    }
    if (drags || event.pointerType === "mouse" || state === "playing") press(event);
    else taps.set(event.pointerId, event);
  });

  on("pointermove", (event) => {
    const start = taps.get(event.pointerId) ?? draggers.get(event.pointerId);
    // This cancels every tap, since the other finger of a pinch may keep still, and so may a palm.
    if (start && Math.hypot(event.screenX - start.screenX, event.screenY - start.screenY) > maxTapDistance)
      taps.clear();
    const move = () => core.move_pointer(deviceOf(event), event.pointerId, picture.locate(event));
    if (draggers.has(event.pointerId)) game.input(move);
    else if (event.pointerType === "mouse") game.update(move);
  });

  on("pointerup", (event) => {
    lastRelease = event.timeStamp;
    const start = taps.get(event.pointerId);
    taps.delete(event.pointerId);
    if (start) press(start, event);
    const lifted = draggers.delete(event.pointerId) || draggers.size === 0;
    // A touch counts as a gesture only when it ends.
    game.input(() => lifted && core.release(event.pointerId, false));
  });

  // The browser or the system has taken the touch for a gesture of its own, or for a palm.
  on("pointercancel", ({ pointerId }) => {
    taps.clear();
    draggers.delete(pointerId);
    game.update(() => (core.status().takes_drags ? core.release(pointerId, true) : core.pause()));
  });
  on("pointerleave", ({ pointerId }) => game.update(() => core.move_pointer("mouse", pointerId, undefined)));

  // The wheel scrolls the page, unless the player is at work in the editor.
  on("wheel", (event) => {
    if (!core.status().takes_drags || !view.focused) return;
    event.preventDefault();
    const { deltaX, deltaY, deltaMode, ctrlKey, shiftKey } = event;
    // A pinch on a trackpad comes as small turns with Ctrl held.
    const scale = deltaMode !== WheelEvent.DOM_DELTA_PIXEL ? wheelNotch / 3 : ctrlKey ? 4 : 1;
    const turn = (delta: number) => Math.round(Math.max(-wheelNotch, Math.min(delta * scale, wheelNotch)));
    const by = shiftKey ? { x: turn(deltaX + deltaY), y: 0 } : { x: turn(deltaX), y: turn(deltaY) };
    game.update(() => core.wheel(picture.locate(event), by));
  });

  // On iOS, CSS does not always stop a double tap from zooming or a held finger from bringing up the magnifier
  // (WebKit bugs 218015 and 231161). Cancelling the touch does, but at its start that also stops scrolling.
  on("touchstart", (event) => {
    // Only a touch that stops the page's scrolling cannot be cancelled, and that is no tap.
    if (!event.cancelable) taps.clear();
    else if (core.status().state === "playing" || draggers.size > 0) event.preventDefault();
  });
  on("touchend", (event) => {
    if (event.cancelable && event.timeStamp - lastTouchEnd < doubleTapDelay) event.preventDefault();
    lastTouchEnd = event.timeStamp;
  });

  // A click that no pointer caused comes from a script or assistive technology, which may pretend to be a mouse.
  on("click", (event) => {
    if (event.detail > 0 && event.timeStamp - lastRelease < clickDelay) return;
    const control = controls.idOf(event.target);
    game.input((_, time) => (control ? core.activate(control, time) : core.flap(time)), event);
  });
  listenerFor(view.host, signal)("click", (event) => {
    if (!event.isTrusted && event.composedPath()[0] === view.host) game.input((_, time) => core.flap(time));
  });

  // The default action of `mousedown` would move the focus again.
  on("mousedown", (event) => event.preventDefault());
  // A long touch would open the menu over the round.
  on(
    "contextmenu",
    (event) => (core.status().state === "playing" || draggers.size > 0) && event.preventDefault(),
  );
}
