import type { Core } from "./core";
import type { Game } from "./game";
import type { View } from "./view";

const reducedMotion = "(prefers-reduced-motion: reduce)";

/** Less of the game in view than both of these counts as scrolled away. */
const glimpse = { share: 0.2, height: 100 };

/** The nearest `lang` around an element, also outside the shadow trees that it is in. */
function languageAround(element: Element): string {
  const parent = element.parentElement ?? (element.parentNode as Partial<ShadowRoot> | null)?.host;
  return parent ? (parent.getAttribute("lang") ?? languageAround(parent)) : "";
}

export function reportPreferences(core: Core, { host, window }: View): void {
  const languages = [languageAround(host), ...navigator.languages].join();
  core.set_system(languages, window.matchMedia(reducedMotion).matches);
}

/** Tells the game whether it can be seen, and what the page and the system prefer. */
export function watchSurroundings(game: Game, signal: AbortSignal): void {
  const { host, window } = game.view;
  const { document } = window;
  const options = { signal };

  let inView = false;
  const reportVisibility = () => game.setVisible(inView && !document.hidden);
  const intersections = new window.IntersectionObserver(
    (entries) => {
      for (const { isIntersecting, intersectionRatio, intersectionRect } of entries) {
        inView = isIntersecting;
        game.scrolledAway = intersectionRatio < glimpse.share && intersectionRect.height < glimpse.height;
      }
      reportVisibility();
    },
    { threshold: [0, glimpse.share / 4, glimpse.share / 2, glimpse.share] },
  );
  intersections.observe(host);
  document.addEventListener("visibilitychange", reportVisibility, options);
  window.addEventListener("blur", game.pause, options);
  // The element's own size may stay the same when a phone is turned.
  // WebKitGTK has no orientation.
  (window.screen as Partial<Screen>).orientation?.addEventListener("change", game.pause, options);

  const report = () => game.act((core) => reportPreferences(core, game.view));
  const mutations = new window.MutationObserver(report);
  mutations.observe(document.documentElement, { attributeFilter: ["lang"] });
  window.matchMedia(reducedMotion).addEventListener("change", report, options);
  window.addEventListener("languagechange", report, options);

  signal.addEventListener("abort", () => {
    for (const observer of [intersections, mutations]) observer.disconnect();
  });
  report();
}
