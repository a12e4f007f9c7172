import type { Game } from "./game";
import type { View } from "./view";

/** CSS pixels. A game that was squeezed below this could not be played. */
const minHeight = 150;

/**
 * Makes the element as high as its container, unless the container's other content would then overflow. That
 * happens in a grid or flex row, where a height comes from the content and CSS cannot tell it from a set one.
 */
function chooseDefaultHeight(view: View): void {
  const container = view.host.parentElement;
  // Trying another height could change the container's scroll position.
  if (!container || container.scrollTop) return;
  const overflowAt = (height: string) => {
    view.setDefaultHeight(height);
    return container.scrollHeight - container.clientHeight;
  };
  const overflow = overflowAt("100%");
  if (overflow <= 1 || overflowAt("auto") <= 1) return;
  if (overflowAt(`calc(100% - ${overflow}px)`) > 1 || view.host.offsetHeight < minHeight)
    view.setDefaultHeight("100%");
}

/** Keeps the element within its container, and the picture fitted to the element. */
export function followSize(game: Game, signal: AbortSignal): void {
  const { controls, view } = game;
  const { host, stage, window } = view;
  const touch = window.matchMedia("(any-pointer: coarse)");

  let fitted = "";
  const fit = () => {
    // Unlike a bounding rectangle, this ignores the page's transforms.
    const style = window.getComputedStyle(stage);
    const display = {
      width: parseFloat(style.width),
      height: parseFloat(style.height),
      density: window.devicePixelRatio,
      touch: touch.matches,
    };
    if (!display.width || !display.height || fitted === JSON.stringify(display)) return;
    fitted = JSON.stringify(display);
    game.update((core) => {
      view.picture.fit(core, display);
      controls.invalidate();
    });
  };

  let timer: number | undefined;
  const resizes = new window.ResizeObserver(() => {
    fit();
    // Deferred, because the browser reports a resize inside a ResizeObserver to the page as an error.
    clearTimeout(timer);
    timer = setTimeout(chooseDefaultHeight, 0, view);
  });
  resizes.observe(stage);
  if (host.parentElement) resizes.observe(host.parentElement);

  // The density changes with the zoom, and from screen to screen.
  const followDensity = () => {
    fit();
    window
      .matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`)
      .addEventListener("change", followDensity, { signal, once: true });
  };

  chooseDefaultHeight(view);
  followDensity();
  touch.addEventListener("change", fit, { signal });
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    resizes.disconnect();
  });
}
