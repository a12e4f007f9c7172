// The owner's controls for a game of heats.
import { setText } from "../dom";
import { LiveRoom } from "../common/live-room";
import { part, setPixelText, tr } from "../common/page";
import { attempt } from "./feedback";
import { call } from "./remote";

const live = new LiveRoom();

/** `isOpen` tells whether the contest on show is a game of heats that has not ended. */
export function showHeats(isOpen: boolean): void {
  live.listen(isOpen);
  const { room, secondsToNext: seconds, heat } = live;
  part("heat-news").hidden = part("heat-buttons").hidden = !room?.heats || room.over;
  if (!room?.heats || room.over) return;

  const blanks = { heat: room.flown + 1, heats: room.heats };
  const left = heat?.flyers.filter(({ hasEnded }) => !hasEnded).length ?? 0;
  setPixelText(part("phase"), tr("Heat {heat} of {heats}", blanks));
  const ready = tr.plural("{count} player is ready.", "{count} players are ready.", room.present.length);
  const news = room.racing
    ? [tr.plural("{count} flying", "{count} flying", left)]
    : [
        room.broken ? tr("This heat was broken off. All earlier ones are kept.") : "",
        ready,
        seconds ? tr("It starts in {seconds} s.", { seconds }) : "",
      ];
  setText(part("heat-news"), news.join(" ").trim());
  setText(
    part("go"),
    room.racing
      ? tr("Go on after this heat")
      : room.broken
        ? tr("Fly heat {heat} again", blanks)
        : tr("Start heat {heat}", blanks),
  );
  part("go", HTMLButtonElement).disabled = room.racing ? !room.held : !room.present.length;
  part("hold").hidden = room.held || (room.racing && blanks.heat === room.heats);
}

part("go").onclick = () => attempt(() => call("hold", { held: false }));
part("hold").onclick = () => attempt(() => call("hold", { held: true }));
