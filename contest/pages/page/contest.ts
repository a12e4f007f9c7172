// The page that wingbeat-board serves at /.
import type {} from "../../../web/src/api";
import type { Seat } from "../element";
import { translatePage } from "../words";
import { colourOf } from "../common/colours";
import { Engine } from "../common/engine";
import { Heats } from "./heats";
import { tr } from "../common/page";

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

// Only a game of heats needs the engine. If that fails to load, the list's next event tries again.
let loading: Promise<unknown> | undefined;
let heats: Heats | undefined;
document.querySelector("wingbeat-board")?.addEventListener("seat", (event) => {
  const seat = (event as CustomEvent<Seat>).detail;
  if (game && seat.isHeats) {
    loading ??= Engine.load().then(
      (engine) => (heats = new Heats(engine, game)).follow(seat),
      () => (loading = undefined),
    );
  }
  heats?.follow(seat);
  // The player's bird has the same colours here as on the projector.
  const key = seat.isHeats ? heats?.player : seat.row;
  game?.style.setProperty("--wingbeat-bird", key ? colourOf(key) : "");
});

game?.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
