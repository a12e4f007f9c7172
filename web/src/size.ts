import { ancestorsOf } from "./dom";
import type { Game } from "./game";
import type { View } from "./view";

/** CSS pixels. A game that was squeezed below this could not be played. */
const minHeight = 150;

/** The boxes that the element must not overflow: its container, and any dialog around that. */
function boundsOf({ host }: View): Element[] {
  const elements = ancestorsOf(host).filter((node): node is Element => node.nodeType === Node.ELEMENT_NODE);
  return elements.filter((each, index) => index === 0 || each.localName === "dialog");
}

/**
 * Makes the element as high as its container, unless that is only stretched by a long neighbour, or other
 * content would then overflow. CSS cannot tell a height that comes from a grid or flex row from a set one, so
 * this tries heights out.
 */
function chooseDefaultHeight(view: View): void {
  const { host, window } = view;
  const bounds = boundsOf(view);
  const [container] = bounds;
  if (!container) return;
  const heightAt = (height: string) => {
    view.setDefaultHeight(height);
    return parseFloat(window.getComputedStyle(host).height);
  };
  const overflow = () => Math.max(...bounds.map((box) => box.scrollHeight - box.clientHeight));
  const containerGrows = () => {
    const before = container.clientHeight;
    view.setDefaultHeight(`${2 * before}px`);
    return container.clientHeight > before;
  };

  const filled = heightAt("100%");
  // Far higher than the window, or slimmer than any phone.
  const isOdd = filled > Math.min(1.25 * window.innerHeight, 2.5 * host.offsetWidth);
  const first = isOdd && containerGrows() ? "fit-content" : "100%";
  const room = heightAt(first) - overflow();
  if (overflow() <= 1) return;
  for (const height of ["fit-content", `${Math.max(room, minHeight)}px`]) {
    view.setDefaultHeight(height);
    if (overflow() <= 1) return;
  }
  view.setDefaultHeight(first);
}

/** Trying a height may scroll a box, which this undoes. */
function fitHeight(view: View): void {
  const positions = ancestorsOf(view.host).map(
    (node) => [node as Element, (node as Element).scrollTop] as const,
  );
  chooseDefaultHeight(view);
  for (const [box, top] of positions) if (box.scrollTop !== top) box.scrollTo({ top, behavior: "instant" });
}

/** Keeps the element within its container, and the picture fitted to the element. */
export function followSize(game: Game, signal: AbortSignal): void {
  const { controls, view } = game;
  const { stage, window } = view;
  const touch = window.matchMedia("(any-pointer: coarse)");

  let left = 0;
  /** How far the left edge has moved since the last call, as when words beside the game get longer. */
  const takeMove = () => {
    const before = left;
    left = stage.getBoundingClientRect().left;
    return left - before;
  };
  // Only a move in flight matters. Capturing comes before the page's listeners, which may cause one.
  view.host.addEventListener("wingbeat-start", takeMove, { signal, capture: true });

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
      view.picture.fit(core, display, takeMove());
      controls.invalidate();
    });
  };

  let timer: number | undefined;
  const follow = () => {
    fit();
    // Deferred, because the browser reports a resize inside a ResizeObserver to the page as an error.
    clearTimeout(timer);
    timer = setTimeout(fitHeight, 0, view);
  };
  // A dialog that has shrunk to the window keeps its size when the window grows again.
  window.addEventListener("resize", follow, { signal });
  const resizes = new window.ResizeObserver(follow);
  for (const box of [stage, ...boundsOf(view)]) resizes.observe(box);

  // The density changes with the zoom, and from screen to screen.
  const followDensity = () => {
    fit();
    window
      .matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`)
      .addEventListener("change", followDensity, { signal, once: true });
  };

  fitHeight(view);
  followDensity();
  touch.addEventListener("change", fit, { signal });
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    resizes.disconnect();
  });
}
