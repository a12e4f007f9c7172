import { Device } from "./enums";
import type { Game } from "./game";

export function listenToPointers(game: Game, signal: AbortSignal): void {
  const { controls, view } = game;
  const on = <K extends keyof HTMLElementEventMap>(
    type: K,
    listener: (event: HTMLElementEventMap[K]) => void,
  ) => view.stage.addEventListener(type, listener, { signal });
  /** A tap may bring up a button under the finger, and its click would then land on that button. */
  let pressedSurface = false;

  on("pointerdown", (event) => {
    pressedSurface = event.target === view.surface;
    if (event.button !== 0 || !(pressedSurface || controls.actionOf(event.target))) return;
    // Not the button: Space would go to it instead of to the bird.
    view.surface.classList.add("used");
    view.surface.focus({ preventScroll: true });
    if (!pressedSurface) return;
    const device = event.pointerType === "mouse" ? Device.mouse : Device.touch;
    game.input((call, time) => call.point(...view.locate(event), device, time), event);
  });
  // Its default would move the focus again.
  on("mousedown", (event) => event.preventDefault());
  // A touch counts as a gesture only when it ends.
  on("pointerup", () => game.input());
  // The touch turned out to be a swipe that scrolls the page.
  on("pointercancel", () => {
    pressedSurface = false;
    game.pause();
  });

  on("click", (event) => {
    const action = controls.actionOf(event.target);
    const byPointer = event.detail > 0;
    if (action && !(byPointer && pressedSurface)) {
      game.input((call, time) => call.activate(action, byPointer ? view.locate(event)[0] : -1, time), event);
    }
    pressedSurface = false;
  });

  on("pointermove", (event) => {
    if (event.pointerType === "mouse") game.act((call) => call.hover(...view.locate(event)));
  });
  on("pointerleave", () => game.act((call) => call.hover(-1, -1)));
  // A long touch would open the menu over the round.
  on("contextmenu", (event) => game.state === "playing" && event.preventDefault());
}
