// The sentences above the list.
import { isolate } from "./dom";
import type { Entrant, Notice } from "./entrant";
import { formatSeconds, isSlowed, type Refusal } from "./server";
import type { Words } from "./words";

function explain({ detail, reason, error }: Refusal, say: Words): string {
  const known: Partial<Record<string, string>> = say.refusals;
  return known[detail ?? reason] ?? error;
}

function tell(notice: Notice, { player }: Entrant, say: Words): string {
  if (notice.kind === "party") return say.party;
  const whose = notice.name && notice.name !== player.name ? `${isolate(notice.name)}: ` : "";
  if (notice.kind === "late") return whose + say.late(notice.rank);
  const why = notice.kind === "refused" ? explain(notice.refusal, say) : say.whyNot[notice.kind];
  return `${whose}${say.notEntered(notice.score)} ${why}`;
}

function standingOf(entrant: Entrant, hasGame: boolean, say: Words): string[] {
  const { player, standing, own, delay, nameRefusal } = entrant;
  const unsent = entrant.unsentOf(player);
  const waiting = !unsent ? "" : player.name ? say.later(unsent.score) : say.askName(unsent.score);
  if (entrant.serverIsDown) return [say.down, waiting];
  if (!entrant.state) return [say.loading];
  if (!hasGame) return [];
  if (nameRefusal) return [explain(nameRefusal, say)];
  // A notice of a refused run has said this already.
  if (standing?.refusal && !entrant.notices.length) return [explain(standing.refusal, say)];
  if (delay) return [explain(delay, say), waiting];
  if (unsent) return [player.name ? say.sending : waiting];
  if (own) {
    const why = isSlowed(own) ? say.slowedLast : standing?.tied ? say.tied : "";
    return [say.standing(own.rank, own.score), why];
  }
  if (entrant.notices.length) return [];
  return [standing?.removed ? say.refusals.removed : "", entrant.hasEnded ? "" : say.invite];
}

export function statusOf(entrant: Entrant, hasGame: boolean, say: Words): string {
  const others = entrant.players.filter(
    (other) => other.secret !== entrant.player.secret && entrant.lacksName(other),
  );
  const nameless = others.flatMap((other) => entrant.unsentOf(other) ?? []);
  return [
    ...entrant.notices.map((notice) => tell(notice, entrant, say)),
    ...standingOf(entrant, hasGame, say),
    ...nameless.map(({ score }) => say.waitsForName(score)),
  ]
    .filter(Boolean)
    .join(" ");
}

/** When the contest ends. */
export function clockOf({ state, server }: Entrant, say: Words): string {
  const left = state && server.secondsLeft(state.contest);
  if (left !== undefined) return left ? say.timeLeft(formatSeconds(left)) : say.over;
  if (!state?.daily) return "";
  const midnight = new Date(new Date().setUTCHours(24, 0, 0, 0));
  return say.daily(midnight.toLocaleTimeString(navigator.languages, { timeStyle: "short" }));
}
