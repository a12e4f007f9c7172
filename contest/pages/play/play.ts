// What the server adds to the stand-alone page at /play/: a bar from which a player hands in a made course.
import { internalsOf } from "../../../web/src/internals";
import { make, makeButton, setText } from "../dom";
import { Memory } from "../memory";
import { Server } from "../server";
import type { Refusal } from "../wire";
import { chooseLanguage } from "../words";

const server = new Server("../", location.href);
const memory = new Memory(server.address);
const tr = chooseLanguage(navigator.languages);

const message = Object.assign(make("p", ""), { role: "status" });
const button = makeButton("", () => void handIn(), tr("Hand in"));
const toContest = Object.assign(make("a", "", tr("To the contest")), { href: "../" });

/** What became of the course that was last handed in. */
let outcome: { course: string; words: string } | undefined;

const game = () => document.querySelector("wingbeat-game");
/** The code of the course that is open in the editor, or being tried from there. Empty if there is none. */
const editedCourse = () => internalsOf(game())?.core.bookmark().edited ?? "";

function showBar(): void {
  const course = editedCourse();
  const advice = course ? tr("Offer this course for a contest") : tr("Make a course to hand in");
  button.disabled = !course;
  setText(message, outcome?.course === course ? outcome.words : advice);
}

function wordsFor({ reason }: Refusal): string {
  if (reason === "course") return tr("No bird can finish this course. Mend it first.");
  return reason === "keptOut" ? tr("You cannot hand in a course here.") : tr("That did not work. Try again.");
}

async function handIn(): Promise<void> {
  const course = editedCourse();
  // The keys belong to the game, or the next flap would press this button again.
  game()?.focus({ preventScroll: true });
  // A new player's secret is kept from here on, so the contest knows them by the same name.
  memory.change(() => undefined);
  const body = { course, player: memory.read().turn, language: tr.tag };
  const answer = await server
    .ask<{ name: string } | Refusal>("internal/hand-in", ["name", "reason"], body)
    .catch(() => ({ reason: "", error: "" }));
  outcome = { course, words: "name" in answer ? tr("Handed in by {name}.", answer) : wordsFor(answer) };
  showBar();
}

/** On the server's own computer too, shared links must lead to an address that others can reach. */
async function shareReachableAddress(): Promise<void> {
  const [address] = await server.reachableAddresses();
  if (address) game()?.setAttribute("share-url", `${address}play/`);
}

// The bar is always there. If it appeared with a tap, that tap's click would land on it.
document.body.append(make("footer", "", message, button, toContest));
showBar();
setInterval(showBar, 250);
for (const event of ["load", "focus"])
  addEventListener(event, () => void shareReachableAddress().catch(() => undefined));
