import type { Game } from "./game";

/** The nearest `lang` around an element, also outside the shadow trees that it is in. */
function languageAround(element: Element): string {
  const parent = element.parentElement ?? (element.parentNode as Partial<ShadowRoot> | null)?.host;
  return parent ? (parent.getAttribute("lang") ?? languageAround(parent)) : "";
}

/** Tells the game of its size, whether it can be seen, and what the page and the system prefer. */
export function watchSurroundings(game: Game, signal: AbortSignal): void {
  const { core, controls, view } = game;
  const { host, stage, window } = view;
  const { document } = window;
  const options = { signal };

  const resizes = new window.ResizeObserver(([entry]) => {
    if (!entry?.contentRect.width || !entry.contentRect.height) return;
    game.act(() => {
      view.fit(core, entry.contentRect);
      controls.invalidate();
    });
  });
  // Observing anew reports the size again. The density changes with the zoom and from screen to screen.
  const followDensity = () => {
    resizes.disconnect();
    resizes.observe(stage);
    window
      .matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`)
      .addEventListener("change", followDensity, { signal, once: true });
  };
  followDensity();

  let inView = false;
  const reportVisibility = () => game.setVisible(inView && !document.hidden);
  const intersections = new window.IntersectionObserver((entries) => {
    inView = !!entries.at(-1)?.isIntersecting;
    reportVisibility();
  });
  intersections.observe(host);
  document.addEventListener("visibilitychange", reportVisibility, options);
  window.addEventListener("blur", game.pause, options);
  // Leaving a round records its score. A page that is kept for the Back button keeps its round.
  window.addEventListener(
    "pagehide",
    ({ persisted }) => persisted || game.act((call) => call.restart()),
    options,
  );

  const reducedMotion = window.matchMedia("(prefers-reduced-motion: reduce)");
  const reportPreferences = () => {
    const languages = [languageAround(host), ...navigator.languages].join();
    game.act((call) => call.set_system(core.put(languages), reducedMotion.matches));
  };
  const mutations = new window.MutationObserver(reportPreferences);
  mutations.observe(document.documentElement, { attributeFilter: ["lang"] });
  reducedMotion.addEventListener("change", reportPreferences, options);
  window.addEventListener("languagechange", reportPreferences, options);

  signal.addEventListener("abort", () => {
    for (const observer of [resizes, intersections, mutations]) observer.disconnect();
  });
  reportPreferences();
}
