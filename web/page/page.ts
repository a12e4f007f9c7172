// The stand-alone page: one game that fills the window and follows the address.
import type { Status } from "../src/core";
import { defineElement } from "../src/element";
import type { Game } from "../src/game";
import { Address } from "./address";
import { addOtherLanguages, loadCore } from "./loading";
import { keepPlaceThroughReload } from "./reload";

/** From the build: where the game is published, or nothing. */
declare const PUBLIC_URL: string;

const address = new Address(openLink, goBack);
let running: Game | undefined;
/** True while the game has been given only part of a link. */
let opening = false;
/** The course that `#course=` led to. */
let linkedCourse: string | undefined;

defineElement("wingbeat-game", loadCore, followGame);
const game = document.createElement("wingbeat-game");

function openLink(): void {
  const [course, replay] = [address.get("course"), address.get("replay")];
  linkedCourse = undefined;
  opening = true;
  // The restart comes first, or it would close the list on which a link to several courses opens.
  if (course && game.state !== "loading") game.restart();
  game.course = course;
  game.ghost = replay;
  opening = false;
}

function goBack(steps: number): void {
  for (let step = 0; step < steps; step++) running?.update((core) => core.back());
}

/** Keeps in the address only what still holds, since the player may leave or overrule it. */
function followGame(updated: Game, { steps_back, mode_from_host }: Status): void {
  if (!running) {
    document.querySelector("picture")?.remove();
    addOtherLanguages(updated);
    // By then the game has read its save.
    queueMicrotask(() => keepPlaceThroughReload(updated, address));
  }
  running = updated;
  if (opening) return;
  address.setSteps(steps_back);
  if (!mode_from_host) address.delete("mode");
  if (game.ghost === null) address.delete("replay");
  if (address.get("course") === null) return;
  const course = updated.core.course_name();
  if (course !== (linkedCourse ??= course)) address.delete("course");
}

// The page has no language of its own for the game to follow.
document.documentElement.lang = navigator.language;
document.documentElement.classList.toggle("framed", window !== top);

game.setAttribute("init-seed", address.get("seed") ?? "");
game.mode = address.get("mode");
openLink();
// A frame's own address, as on itch.io, or a file's is of no use to a friend.
const canBeLinkedTo = window === top && location.protocol !== "file:";
game.shareUrl = (!canBeLinkedTo && PUBLIC_URL) || location.href.replace(/[?#].*/, "");
const fixedCourse = address.get("fixed-course");
if (fixedCourse !== null) game.setAttribute("fixed-course", fixedCourse);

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
