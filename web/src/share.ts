import { type Core, fromBase64 } from "./core";
import { create } from "./dom";
import type { Game } from "./game";

/** Passes on what the core's last event holds: by the share sheet, else the clipboard, else by hand. */
export async function share(game: Game): Promise<void> {
  const { core, view } = game;
  const { navigator } = view.window;
  const { by_sheet, text } = core.share();

  if (by_sheet) {
    try {
      // The link is part of the text, since many apps drop the `url` when there is a file.
      const withPicture = { text, files: [await postcard(core)] };
      // On Windows this resolves before anything is sent, so there is nothing to tell.
      return await navigator.share(navigator.canShare(withPicture) ? withPicture : { text });
    } catch (cause) {
      // The sheet was closed, is still open, or has nothing to offer; the game's Copy button is on show.
      // Any other error means that this page may not use it.
      if (["AbortError", "InvalidStateError"].includes((cause as Error).name)) return;
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    game.act(() => core.notify("copied"));
  } catch {
    game.act(() => core.notify("copy_by_hand"));
    showSelected(game, text);
  }
}

/** A picture of the crash, at twice its size so that it stays sharp in a chat. */
async function postcard(core: Core): Promise<File> {
  const { pixels, width } = core.postcard();
  const image = await createImageBitmap(new ImageData(pixels.slice(), width));
  const canvas = Object.assign(create("canvas"), { width: 2 * image.width, height: 2 * image.height });
  const context = canvas.getContext("2d");
  if (context) context.imageSmoothingEnabled = false;
  context?.drawImage(image, 0, 0, canvas.width, canvas.height);
  // Not toBlob, which waits for idle time and can outlast the gesture that the share sheet needs.
  const png = fromBase64(canvas.toDataURL().replace(/.*,/, ""));
  return new File([png], "wingbeat.png", { type: "image/png" });
}

/** The field stays until the game's state changes. */
function showSelected({ core, view }: Game, text: string): void {
  const field = create("input", { readonly: "", value: text, "aria-label": core.copy_by_hand() });
  // Selecting and copying are not moves in the game.
  for (const type of ["keyup", "pointerdown", "mousedown"]) {
    field.addEventListener(type, (event) => event.stopPropagation());
  }
  field.addEventListener("keydown", (event) => {
    if ([" ", "Enter", "Escape"].includes(event.key)) {
      event.preventDefault();
      view.focusSurface();
    }
    event.stopPropagation();
  });
  view.offer(field);
  if (!view.focused) return;
  field.focus({ preventScroll: true });
  field.select();
}
