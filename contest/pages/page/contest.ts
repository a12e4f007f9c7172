// The page that wingbeat-board serves at /.
import type {} from "../../../web/src/api";
import { chooseLanguage } from "../words";

const headings = {
  en: {
    title: "Wingbeat contest",
    terms: "One course for everyone. Your best run counts.",
  },
  de: {
    title: "Wingbeat-Wettbewerb",
    terms: "Eine Strecke für alle. Dein bester Flug zählt.",
  },
  zh: {
    title: "Wingbeat 比赛",
    terms: "所有人同一个关卡，取最好成绩。",
  },
};

const page = document.documentElement;
const language = chooseLanguage(navigator.languages);
const { title, terms } = headings[language];

page.lang = language;
document.title = title;
document.querySelector("h1")?.replaceChildren(title);
document.querySelector("#terms")?.replaceChildren(terms);

const game = document.querySelector("wingbeat-game");

/** Shared links lead here. */
function raceLinkedRun(): void {
  if (game && location.hash.startsWith("#replay=")) game.ghost = location.href;
}
// The list gives the game its mode along with the course, and until then any run would be of another course.
if (game?.hasAttribute("mode")) raceLinkedRun();
else if (game) new MutationObserver(raceLinkedRun).observe(game, { attributeFilter: ["mode"] });
addEventListener("hashchange", raceLinkedRun);

// The question of a name pulses then, but must not distract from a flight.
addEventListener("wingbeat-over", () => page.classList.add("between-rounds"));
addEventListener("wingbeat-start", () => page.classList.remove("between-rounds"));

game?.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
