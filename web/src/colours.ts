import { create } from "./dom";
import type { Game } from "./game";

const none = -1;

/** As 0xRRGGBB. A canvas turns any notation that the browser knows into that. */
function colourOf(swatch: Element): number {
  const colour = getComputedStyle(swatch).backgroundColor;
  if (!colour || colour === "rgba(0, 0, 0, 0)") return none;
  const context = create("canvas").getContext("2d", { willReadFrequently: true });
  if (!context) return none;
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha] = context.getImageData(0, 0, 1, 1).data;
  return alpha ? (red << 16) | (green << 8) | blue : none;
}

/**
 * Hands the page's four colours to the core. Each is the background of an unseen swatch, whose transition
 * tells when it has changed, whatever the cause.
 */
export function followColours(game: Game, signal: AbortSignal): void {
  const swatch = (name: string) => {
    const node = create("div", { class: "swatch" });
    node.style.backgroundColor = `var(--wingbeat-${name})`;
    return node;
  };
  const swatches = [swatch("bird"), swatch("obstacle"), swatch("sky"), swatch("panel")] as const;
  const [bird, obstacle, sky, panel] = swatches;
  let reported = "";
  const report = () => {
    const colours = [colourOf(bird), colourOf(obstacle), colourOf(sky), colourOf(panel)] as const;
    if (reported !== colours.join()) game.act((core) => core.set_colours(...colours));
    reported = colours.join();
  };

  const { stage, window } = game.view;
  stage.append(...swatches);
  stage.addEventListener("transitionend", report, { signal });
  // What is not displayed has no transitions, but changes its size when it comes back.
  const resizes = new window.ResizeObserver(report);
  resizes.observe(bird);
  report();
  signal.addEventListener("abort", () => {
    resizes.disconnect();
    for (const node of swatches) node.remove();
  });
}
