// What the server adds to the stand-alone page at /play/: a bar from which a player hands in a made course.
import type {} from "../../../web/src/api";
import { make, makeButton, setText } from "../dom";
import { Memory } from "../memory";
import { Server } from "../server";
import type { Refusal } from "../wire";
import { chooseLanguage } from "../words";

const server = new Server("../", location.href);
const memory = new Memory(server.address);
const tr = chooseLanguage(navigator.languages);

/** The code of the course that the player is on, if it is a made one. */
let course = "";

const message = Object.assign(make("p", ""), { role: "status" });
const button = makeButton("", () => void handIn(), tr("Hand in"));
const toContest = Object.assign(make("a", "", tr("To the contest")), { href: "../" });
const bar = Object.assign(make("footer", "", message, button, toContest), { hidden: true });

function wordsFor({ reason }: Refusal): string {
  if (reason === "course") return tr("No bird can finish this course. Mend it first.");
  return reason === "keptOut" ? tr("You cannot hand in a course here.") : tr("That did not work. Try again.");
}

async function handIn(): Promise<void> {
  const handed = course;
  // The keys belong to the game, or the next flap would press this button again.
  document.querySelector("wingbeat-game")?.focus({ preventScroll: true });
  // A new player's secret is kept from here on, so the contest knows them by the same name.
  memory.change(() => undefined);
  const body = { course: handed, player: memory.read().turn, language: tr.tag };
  const answer = await server
    .ask<{ name: string } | Refusal>("internal/hand-in", ["name", "reason"], body)
    .catch(() => ({ reason: "", error: "" }));
  if (course !== handed) return;
  setText(message, "name" in answer ? tr("Handed in by {name}.", answer) : wordsFor(answer));
}

addEventListener("wingbeat-page-course", (event) => {
  const { detail } = event as CustomEvent<string>;
  if (detail === course) return;
  course = detail;
  bar.hidden = !course;
  setText(message, tr("Offer this course for a contest"));
});

/** On the server's own computer, links are to lead to the address that others can reach. */
async function shareNetworkAddress(): Promise<void> {
  const { addresses } = await server.ask<{ addresses: string[] }>("internal/addresses", ["addresses"], {});
  const game = document.querySelector("wingbeat-game");
  if (game && addresses[0]) game.shareUrl = `${addresses[0]}play/`;
}

document.body.append(bar);
if (["127.0.0.1", "localhost", "[::1]"].includes(location.hostname)) {
  for (const event of ["load", "focus"])
    addEventListener(event, () => void shareNetworkAddress().catch(() => undefined));
}
