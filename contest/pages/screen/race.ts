// The projector's picture of a game of heats: the lobby, and each heat at full size.
import { formatSeconds, longestHeat } from "../server";
import { type Arena, chipOf } from "../common/arena";
import type { Flyers } from "../common/flyers";
import type { Heat, LiveRoom } from "../common/live-room";
import { part, setPixelText, showParts, tr } from "../common/page";

/** The last crash is shown a moment after the server knows of it, so the winner is named this many ms later. */
const winnerDelay = 1300;
const goShownFor = 800;

/** With fewer birds, their names fly with them. */
const fewestInRoster = 11;
const mostInRoster = 30;
const mostWinners = 4;

/** Leaves equal content alone, since this runs in every frame. */
function showChips(id: string, chips: { key: number; name: string; kind?: string }[], more = ""): void {
  const [holder, content] = [part(id), JSON.stringify([chips, more])];
  if (holder.dataset.content === content) return;
  holder.dataset.content = content;
  holder.replaceChildren(...chips.map(chipOf), more);
}

/** In a crowd, the names stand still at the side, and each is struck out as its bird falls. */
function showRoster({ shown, left }: Flyers): void {
  const listed = left < fewestInRoster ? [] : shown.slice(0, mostInRoster);
  showChips(
    "roster",
    listed.map(({ flyer: { key, name }, sinceEnd, at }) => ({
      key,
      name,
      kind: sinceEnd === undefined ? "" : at.hasFinished ? "home" : "down",
    })),
  );
}

function showWords(heat: Heat, live: LiveRoom, { left, flying }: Flyers, now: number): void {
  const flown = Math.min(now, heat.decided ?? now) - heat.start;
  const timeLeft = Math.min(Math.max(longestHeat - flown, 0), longestHeat);
  const score = Math.max(0, ...flying.map(({ at }) => at.score));
  setPixelText(
    part("heat-name"),
    tr("Heat {heat} of {heats}", { heat: heat.number, heats: live.room?.heats ?? 0 }),
  );
  setPixelText(part("left"), tr.plural("{count} flying", "{count} flying", left));
  if (flying.length) setPixelText(part("gates"), tr("Score {score}", { score }));
  setPixelText(part("heat-clock"), formatSeconds(Math.ceil(timeLeft / 1000)));
  setPixelText(part("countdown"), flown < 0 ? String(Math.ceil(-flown / 1000)) : tr("Go!"));

  const { winners } = live;
  setPixelText(part("winner-title"), tr.plural("Winner of the heat", "Winners of the heat", winners.length));
  showChips(
    "winners",
    winners.slice(0, mostWinners).map(({ player, name }) => ({ key: player, name })),
    winners.length > mostWinners ? `+${winners.length - mostWinners}` : "",
  );
  showParts({ countdown: flown < goShownFor, winner: now > (heat.decided ?? Infinity) + winnerDelay });
}

/** Between heats, the birds gather in the place of the `mode`. */
export function drawHeats(arena: Arena, live: LiveRoom, mode: string, now: number): void {
  const heat = live.heatOnShow;
  if (arena.subject !== (heat ?? mode)) arena.open(heat ?? mode, heat?.course ?? mode, heat?.flyers ?? []);
  if (!heat) {
    const present = live.room && !live.room.over ? live.room.present : [];
    return arena.gather(
      now,
      present.map(({ player, name }) => ({ key: player, name })),
    );
  }
  arena.race(now, live.frontAt(now), live.pace);
  showWords(heat, live, arena.flyers, now);
  showRoster(arena.flyers);
}
