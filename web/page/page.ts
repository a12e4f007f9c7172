// The stand-alone page: one game that fills the window and follows the address.
import { coreLoader } from "../src/core";
import { defineElement } from "../src/element";

/** The module ends the page itself, which saves a request. This script prepares the rest while it arrives. */
async function readModule(): Promise<string> {
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
  }
  return document.getElementById("module")?.textContent ?? "";
}

defineElement("wingbeat-game", coreLoader(readModule));

const game = document.createElement("wingbeat-game");

/** A value may stand in the query or, as in shared links, in the fragment. */
function parameter(name: string): string | null {
  const [fragment, query] = [location.hash, location.search].map(
    (part) => new URLSearchParams(part.slice(1)),
  );
  return fragment?.get(name) ?? query?.get(name) ?? null;
}

// The page has no language of its own for the game to follow.
document.documentElement.lang = navigator.language;
document.documentElement.classList.toggle("framed", window !== top);

game.setAttribute("init-seed", parameter("seed") ?? "");
game.mode = parameter("mode");
game.ghost = parameter("replay");
game.shareUrl = location.href.replace(/[?#].*/, "");
const fixedCourse = parameter("fixed-course");
if (fixedCourse !== null) game.setAttribute("fixed-course", fixedCourse);
// A shared link that is opened in a tab that has the game loads nothing. If it is the same link again, not
// even the fragment changes, but this event still comes.
addEventListener("popstate", () => (game.ghost = parameter("replay")));

// The parent may be of any origin, and a run is no secret.
for (const name of window === parent ? [] : ["start", "score", "over", "abandon", "error"]) {
  game.addEventListener(`wingbeat-${name}`, (event) => {
    parent.postMessage({ type: event.type, detail: (event as CustomEvent<unknown>).detail }, "*");
  });
}
document.querySelector("main")?.append(game);

// In an iframe, the focus is the outer page's until the player moves it here.
const focus = () => game.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
if (window === top) focus();
addEventListener("focus", () => setTimeout(() => document.activeElement === document.body && focus()));

async function makeInstallable(): Promise<void> {
  await navigator.serviceWorker.register("service-worker.js");
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.webmanifest" }),
  );
}
// Installing waits for the page, whose download it would slow. From a file, an insecure host or a sandbox,
// the game plays but is not installed.
addEventListener("load", () => void makeInstallable().catch(() => undefined));
