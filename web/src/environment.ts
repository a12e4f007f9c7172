import type { Environment } from "./core";
import type { Game } from "./game";
import type { View } from "./view";

const reducedMotion = "(prefers-reduced-motion: reduce)";

/** The game counts as scrolled away when both the share and the height of it in view are below these. */
const leastInView = { share: 0.2, height: 100 };

/** The nearest `lang` around an element, also outside the shadow trees that it is in. */
function inheritedLanguage(element: Element): string {
  const parent = element.parentElement ?? (element.parentNode as Partial<ShadowRoot> | null)?.host;
  return parent ? (parent.getAttribute("lang") ?? inheritedLanguage(parent)) : "";
}

const readPreferences = ({ host, window }: View) => ({
  languages: [inheritedLanguage(host), ...navigator.languages].join(),
  reduced_motion: window.matchMedia(reducedMotion).matches,
});

export const currentMinute = () => Math.floor(Date.now() / 60_000);
export const currentDate = () => ({
  minutes: currentMinute(),
  zone_minutes: -new Date().getTimezoneOffset(),
});

/**
 * In full screen, an iPad takes quick taps for typing on a fake keyboard and stops the page with a warning
 * (WebKit's `WKFullScreenViewController`). It calls itself a Mac, but no Mac has a touch screen.
 */
const isIpad = () => /iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;

/** The environment at the start. The page's colours follow when the element is attached. */
export const readEnvironment = (view: View): Environment => ({
  entropy: Math.random() * Number.MAX_SAFE_INTEGER,
  first_device: matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard",
  can_fullscreen: document.fullscreenEnabled && !isIpad(),
  has_share_sheet: "share" in navigator,
  has_keyboard_focus: view.focused !== null,
  colours: {},
  ...currentDate(),
  ...readPreferences(view),
});

/** Tells the game whether it can be seen, and what the page and the system prefer. */
export function watchEnvironment(game: Game, signal: AbortSignal): void {
  const { host, window } = game.view;
  const { document } = window;
  const options = { signal };

  let inView = false;
  const reportVisibility = () => game.setVisible(inView && !document.hidden);
  const intersections = new window.IntersectionObserver(
    (entries) => {
      const wasInView = game.scrolledAway === false;
      for (const { isIntersecting, intersectionRatio, intersectionRect } of entries) {
        inView = isIntersecting;
        game.scrolledAway =
          intersectionRatio < leastInView.share && intersectionRect.height < leastInView.height;
      }
      reportVisibility();
      if (wasInView) game.leaveKeysToPage();
    },
    { threshold: [0, leastInView.share / 4, leastInView.share / 2, leastInView.share] },
  );
  intersections.observe(host);
  document.addEventListener("visibilitychange", reportVisibility, options);
  window.addEventListener("blur", game.pause, options);
  // The element's own size may stay the same when a phone is turned.
  // WebKitGTK has no orientation.
  (window.screen as Partial<Screen>).orientation?.addEventListener("change", game.pause, options);

  const report = () => game.setEnvironment(readPreferences(game.view));
  const mutations = new window.MutationObserver(report);
  mutations.observe(document.documentElement, { attributeFilter: ["lang"] });
  window.matchMedia(reducedMotion).addEventListener("change", report, options);
  window.addEventListener("languagechange", report, options);

  signal.addEventListener("abort", () => {
    for (const observer of [intersections, mutations]) observer.disconnect();
  });
  report();
}
