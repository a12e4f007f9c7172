import { showCopyField } from "./copy-field";
import { fromBase64, type Picture, type Share } from "./core";
import { create } from "./dom";
import type { Game } from "./game";

/** Shares a run by the share sheet, else by the clipboard, else in a field from which to copy it. */
export async function share(game: Game, { text, by_sheet, postcard, field_label }: Share): Promise<void> {
  const { core, view } = game;
  const { navigator } = view.window;

  if (by_sheet) {
    try {
      // The link is part of the text, since many apps take only one of `text` and `url`.
      const withPicture = postcard && { text, files: [await toPng(postcard)] };
      // On Windows this resolves before anything is sent, so there is nothing to tell.
      return await navigator.share(withPicture && navigator.canShare(withPicture) ? withPicture : { text });
    } catch (cause) {
      // The sheet was closed, is still open, or has nothing to offer; the game's Copy button is on show.
      // Any other error means that this page may not use it.
      if (["AbortError", "InvalidStateError"].includes((cause as Error).name)) return;
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    game.update(() => core.notify("copied"));
  } catch {
    game.update(() => core.notify("copy_by_hand"));
    showCopyField(view, core.screen().widgets, text, field_label);
  }
}

/** Encodes a picture at twice its size, so that it stays sharp in a chat. */
async function toPng({ pixels, width }: Picture): Promise<File> {
  const image = await createImageBitmap(new ImageData(pixels.slice(), width));
  const canvas = Object.assign(create("canvas"), { width: 2 * image.width, height: 2 * image.height });
  const context = canvas.getContext("2d");
  if (context) context.imageSmoothingEnabled = false;
  context?.drawImage(image, 0, 0, canvas.width, canvas.height);
  // Not toBlob, which waits for idle time and can outlast the gesture that the share sheet needs.
  const png = fromBase64(canvas.toDataURL().replace(/.*,/, ""));
  return new File([png], "wingbeat.png", { type: "image/png" });
}
