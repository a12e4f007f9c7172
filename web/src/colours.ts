import { create } from "./dom";
import type { Game } from "./game";

/** A swatch's colour as 0xRRGGBB, if it has one. Painting it on a canvas converts any CSS notation. */
function colourOf(swatch: Element): number | undefined {
  const colour = getComputedStyle(swatch).backgroundColor;
  if (!colour || colour === "rgba(0, 0, 0, 0)") return undefined;
  const context = create("canvas").getContext("2d", { willReadFrequently: true });
  if (!context) return undefined;
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha] = context.getImageData(0, 0, 1, 1).data;
  return alpha ? (red << 16) | (green << 8) | blue : undefined;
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
  const report = () =>
    game.setEnvironment({
      colours: {
        bird: colourOf(bird),
        obstacle: colourOf(obstacle),
        sky: colourOf(sky),
        panel: colourOf(panel),
      },
    });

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
