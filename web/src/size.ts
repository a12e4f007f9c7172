import type { Game } from "./game";
import type { View } from "./view";

/** CSS pixels. A game that was squeezed below this could not be played. */
const leastHeight = 150;

/**
 * A container in a grid or flex row counts as having a height, though it got that from its content. If the
 * game took all of it, what shares the container would spill out. CSS cannot tell the two cases apart.
 */
function fillUnlessItSpills(view: View): void {
  const container = view.host.parentElement;
  // Trying another height could move what has been scrolled.
  if (!container || container.scrollTop) return;
  const spillAt = (height: string) => {
    view.setDefaultHeight(height);
    return container.scrollHeight - container.clientHeight;
  };
  const spill = spillAt("100%");
  if (spill <= 1 || spillAt("auto") <= 1) return;
  if (spillAt(`calc(100% - ${spill}px)`) > 1 || view.host.offsetHeight < leastHeight)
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
    // A change of size in here would be reported to the page as an error.
    clearTimeout(timer);
    timer = setTimeout(fillUnlessItSpills, 0, view);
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

  fillUnlessItSpills(view);
  followDensity();
  touch.addEventListener("change", fit, { signal });
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    resizes.disconnect();
  });
}
