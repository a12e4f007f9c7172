// The page that wingbeat-board serves at /.
import type {} from "../../../web/src/api";
import type { Seat } from "../element";
import { translatePage } from "../words";
import { Engine } from "./engine";
import { Heats } from "./heats";
import { tr } from "./shared";

translatePage(tr);

const game = document.querySelector("wingbeat-game");

/** Shared links lead here. */
function raceLinkedRun(): void {
  if (game && location.hash.startsWith("#replay=")) game.ghost = location.href;
}
// The list gives the game its mode along with the course, and until then any run would be of another course.
if (game?.hasAttribute("mode")) raceLinkedRun();
else if (game) new MutationObserver(raceLinkedRun).observe(game, { attributeFilter: ["mode"] });
addEventListener("hashchange", raceLinkedRun);

// Only a game of heats needs the engine. If that fails to load, the list's next word tries again.
let heats: Promise<Heats> | undefined;
document.querySelector("wingbeat-board")?.addEventListener("seat", (event) => {
  const { isHeats, secret, mayPlay } = (event as CustomEvent<Seat>).detail;
  if (game && isHeats) heats ??= Engine.load().then((engine) => new Heats(engine, game));
  heats?.then(
    (loaded) => loaded.follow(isHeats, secret, mayPlay),
    () => (heats = undefined),
  );
});

game?.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
