import { listenerFor } from "./dom";
import type { Game } from "./game";
import { maxTextLength } from "./marshal";

/** Unlike `Blob.text`, this also reads UTF-16, in which Windows saves some text files. */
export function readText(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = reject;
    reader.readAsText(file.slice(0, maxTextLength));
  });
}

/** Opens a course, replays or a records file that is pasted or dropped, as text or in files. */
export function listenToPasteAndDrop(game: Game, signal: AbortSignal): void {
  const { view } = game;
  const on = listenerFor(view.stage, signal);

  async function receive(data: DataTransfer | null): Promise<void> {
    try {
      // A shared link may come with its picture.
      let text = data?.getData("text");
      if (!text && data?.files.length) text = (await Promise.all([...data.files].map(readText))).join("\n");
      if (text) game.update((core) => core.open_text(text));
    } catch {
      game.update((core) => core.notify("unreadable_file"));
    }
  }

  // Where nothing is editable, browsers disagree on the target of a paste.
  view.window.addEventListener("paste", ({ clipboardData }) => view.focused && void receive(clipboardData), {
    signal,
  });
  on("dragover", (event) => event.preventDefault());
  on("drop", (event) => {
    // The browser would leave the page to open what was dropped.
    event.preventDefault();
    view.focusSurface();
    void receive(event.dataTransfer);
  });
}

/** For a finger, which has no Ctrl+V. Where the page may not read the clipboard, the browser asks with `question`. */
export async function pasteFromClipboard(game: Game, question: string): Promise<void> {
  const { window } = game.view;
  let text: string | null;
  try {
    text = await window.navigator.clipboard.readText();
  } catch {
    text = window.prompt(question);
  }
  if (text === null) return;
  game.update((core) => (text.trim() ? core.open_text(text) : core.notify("nothing_to_paste")));
}
