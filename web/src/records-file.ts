import { create } from "./dom";
import type { Game } from "./game";
import { readText } from "./paste";

const fileName = "wingbeat-records.txt";
/** Milliseconds that a browser gets to read a download, perhaps after asking the player. */
const downloadTime = 10 * 60_000;

export function downloadRecords(game: Game, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  create("a", { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), downloadTime);
  game.core.records_saved(fileName);
}

/** The open file picker's input. Nothing else refers to it, and once collected it would report no choice. */
let picker: HTMLInputElement | undefined;

export function pickRecords(game: Game): void {
  picker = create("input", { type: "file", accept: ".txt,text/plain" });
  picker.onchange = () => {
    const file = picker?.files?.[0];
    picker = undefined;
    if (!file) return;
    readText(file).then(
      (text) => game.update((core) => core.load_records(text)),
      () => game.update((core) => core.notify("unreadable_file")),
    );
  };
  picker.click();
}
