// The page that wingbeat-board serves at /.
import type {} from "../../src/api";
import { chooseLanguage } from "../words";

const headings = {
  en: {
    title: "Wingbeat contest",
    fixed: "One course for everyone. Your best run counts.",
    daily: (time: string) => `One course for everyone, and a new one each day at ${time}.`,
  },
  de: {
    title: "Wingbeat-Wettbewerb",
    fixed: "Eine Strecke für alle. Dein bester Flug zählt.",
    daily: (time: string) => `Eine Strecke für alle, und täglich um ${time} eine neue.`,
  },
  zh: {
    title: "Wingbeat 比赛",
    fixed: "所有人同一个关卡，取最好成绩。",
    daily: (time: string) => `所有人同一个关卡，每天 ${time} 更换。`,
  },
};

const page = document.documentElement;
const language = chooseLanguage(navigator.languages);
const { title, fixed, daily } = headings[language];
const midnight = new Date(new Date().setUTCHours(24, 0, 0, 0));
const turnover = midnight.toLocaleTimeString(navigator.languages, { timeStyle: "short" });

page.lang = language;
document.title = title;
document.querySelector("h1")?.replaceChildren(title);
document.querySelector("#terms")?.replaceChildren(page.dataset.course === "daily" ? daily(turnover) : fixed);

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
