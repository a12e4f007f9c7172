import { Notice } from "./enums";
import type { Game } from "./game";
import { create } from "./view";

/** Passes the last run on by the share sheet, or else the clipboard, or else as text to copy by hand. */
export async function share(game: Game): Promise<void> {
  const { core } = game;
  const { navigator } = game.view.window;
  const text = core.text(core.call.share_text());
  const notify = (notice: Notice) => game.act((call) => call.notify(notice));

  try {
    await navigator.share(/^https?:/.test(text) ? { url: text } : { text });
    return notify(Notice.shared);
  } catch (cause) {
    // The player closed the sheet, or it is still open. Any other error means that there is none.
    if (["AbortError", "InvalidStateError"].includes((cause as Error).name)) return;
  }
  try {
    await navigator.clipboard.writeText(text);
    notify(Notice.copied);
  } catch {
    notify(Notice.copyByHand);
    if (game.state === "over") showSelected(game, text);
  }
}

/** The field stays as long as the Game Over screen. */
function showSelected({ core, view }: Game, text: string): void {
  const { surface } = view;
  const label = core.text(core.call.announcement());
  const field = create("input", { readonly: "", value: text, "aria-label": label });
  // Selecting and copying are not moves in the game.
  for (const type of ["keyup", "pointerdown", "mousedown"]) {
    field.addEventListener(type, (event) => event.stopPropagation());
  }
  field.addEventListener("keydown", (event) => {
    if ([" ", "Enter", "Escape"].includes(event.key)) {
      event.preventDefault();
      surface.focus({ preventScroll: true });
    }
    event.stopPropagation();
  });
  view.offer(field);
  if (!view.focused) return;
  field.focus({ preventScroll: true });
  field.select();
}
