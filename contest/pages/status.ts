// The sentences above the list.
import { isolate } from "./dom";
import type { Entrant, Notice } from "./entrant";
import { formatSeconds, isSlowed } from "./server";
import type { Contest, Refusal } from "./wire";
import type { Language } from "./words";

/** For a reason that is not known here, the server's own sentence is shown. */
function explain({ reason, error }: Refusal, tr: Language): string {
  const known: Partial<Record<string, string>> = {
    name: tr("A name needs 1 to 24 characters, and no hidden ones."),
    course: tr("That run was not on this contest's course."),
    ended: tr("Its contest has ended."),
    closed: tr("The contest is closed to new players."),
    keptOut: tr("The contest's owner has taken you out of this contest."),
    removedName: tr("The contest's owner has removed this name. Choose another."),
    taken: tr("Someone else has already entered that run."),
    autopilot: tr("That was the autopilot's run. Fly one of your own."),
    removed: tr("The contest's owner has removed your run."),
    length: tr("That run is longer than the contest allows."),
    replay: tr("The server could not confirm that run."),
    origin: tr("The contest's owner has not allowed entries from this site."),
    rate: tr("The server is busy."),
    store: tr("The server cannot save entries just now."),
  };
  return known[reason] ?? error;
}

function tieRuleOf({ ranks_by_arrival, course }: Contest, tr: Language): string {
  if (ranks_by_arrival) return "";
  return course
    ? tr("At equal scores a finish with fewer flaps comes first.")
    : tr("At equal scores the longer flight comes first.");
}

function tell(notice: Notice, { player }: Entrant, tr: Language): string {
  if (notice.kind === "party")
    return tr("When several play at once, only the first player's run is entered.");
  const whose = notice.name && notice.name !== player.name ? `${isolate(notice.name)}: ` : "";
  if (notice.kind === "late")
    return (
      whose +
      tr("Your run earned place {place} in the last contest. Now there is a new one.", { place: notice.rank })
    );
  const reasons = {
    ended: tr("That round began after the end."),
    slowed: tr("It was slowed, and a run at full speed counts for more."),
  };
  const why = notice.kind === "refused" ? explain(notice.refusal, tr) : reasons[notice.kind];
  return `${whose}${tr("The score of {score} is not on the list.", { score: notice.score })} ${why}`;
}

/** What has become of the name that the player typed, unless it simply stands. */
function newsOfName(entrant: Entrant, tr: Language): string {
  const known = entrant.knownOf(entrant.player);
  if (entrant.nameRefusal) return explain(entrant.nameRefusal, tr);
  if (known?.wish) return tr("The name {name} waits for the contest's owner.", { name: isolate(known.wish) });
  return known?.turned_down && !entrant.standing?.refusal
    ? tr("The contest's owner has removed this name. Choose another.")
    : "";
}

function standingOf(entrant: Entrant, hasGame: boolean, tr: Language): string[] {
  const { player, standing, own, delay, contest } = entrant;
  const unsent = entrant.unsentOf(player);
  const waiting = unsent ? tr("Your score of {score} will be sent later.", { score: unsent.score }) : "";
  if (entrant.serverIsDown) return [tr("The list cannot be reached. You can play on."), waiting];
  if (!entrant.state) return [tr("Loading the list…")];
  if (!hasGame) return [];
  // A notice of a refused run has said this already.
  if (standing?.refusal && !entrant.notices.length) return [explain(standing.refusal, tr)];
  if (delay) return [explain(delay, tr), waiting];
  if (unsent) return [tr("Sending your run…")];
  if (contest?.heats) {
    if (!own?.score) return [];
    return [
      tr.plural(
        "You are in place {place}, with {count} point.",
        "You are in place {place}, with {count} points.",
        own.score,
        { place: own.rank },
      ),
    ];
  }
  if (own) {
    const why = isSlowed(own)
      ? tr("Slowed runs come after all runs at full speed.")
      : standing?.tied && contest
        ? tieRuleOf(contest, tr)
        : "";
    return [
      tr.plural(
        "You are in place {place}, with a score of {count}.",
        "You are in place {place}, with a score of {count}.",
        own.score,
        { place: own.rank },
      ),
      why,
    ];
  }
  if (entrant.notices.length) return [];
  return [
    standing?.removed ? tr("The contest's owner has removed your run.") : "",
    entrant.hasEnded ? "" : tr("Score a point to join the list."),
  ];
}

export function statusOf(entrant: Entrant, hasGame: boolean, tr: Language): string {
  return [
    ...entrant.notices.map((notice) => tell(notice, entrant, tr)),
    ...standingOf(entrant, hasGame, tr),
    hasGame ? newsOfName(entrant, tr) : "",
  ]
    .filter(Boolean)
    .join(" ");
}

/** When the contest ends. */
export function clockOf({ state, server }: Entrant, tr: Language): string {
  if (state?.contest.heats) {
    const isThere = location.origin + location.pathname === server.address;
    return isThere ? "" : tr("These live heats are flown at {address}", { address: server.address });
  }
  const left = state && server.secondsLeft(state.contest);
  if (left !== undefined)
    return left
      ? tr("Time left: {time}", { time: formatSeconds(left) })
      : state?.contest.settled
        ? tr("The contest has ended. You can fly on for practice.")
        : tr("Time is up. Rounds in the air still count.");
  if (!state?.daily) return "";
  const midnight = new Date(new Date().setUTCHours(24, 0, 0, 0));
  return tr("A new course comes each day at {time}.", {
    time: midnight.toLocaleTimeString(navigator.languages, { timeStyle: "short" }),
  });
}
