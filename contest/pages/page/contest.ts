// The page that wingbeat-board serves at /.
import type {} from "../../../web/src/api";
import { chooseLanguage, translatePage } from "../words";

translatePage(chooseLanguage(navigator.languages));

const game = document.querySelector("wingbeat-game");

/** Shared links lead here. */
function raceLinkedRun(): void {
  if (game && location.hash.startsWith("#replay=")) game.ghost = location.href;
}
// The list gives the game its mode along with the course, and until then any run would be of another course.
if (game?.hasAttribute("mode")) raceLinkedRun();
else if (game) new MutationObserver(raceLinkedRun).observe(game, { attributeFilter: ["mode"] });
addEventListener("hashchange", raceLinkedRun);

game?.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
