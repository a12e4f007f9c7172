// The order in which the stand-alone page loads: the module and the browser's language, and after the first frame
// the other languages. Nothing is fetched, because a page in a sandbox or from a file may not.
import { instantiate, type LoadCore } from "../src/core";
import type { Game } from "../src/game";

/** From the build: for each translation's tag, the script that holds it. */
declare const WORDS: Record<string, string>;

/** Reverses `asText` in web/scripts/as-text.mjs. */
function fromText(text: string): Uint8Array<ArrayBuffer> {
  const byteOf = new Uint8Array(512);
  for (let byte = 0; byte < 256; byte++) byteOf[text.charCodeAt(byte)] = byte;
  const bytes = new Uint8Array(text.length - 256);
  for (let index = 0; index < bytes.length; index++) bytes[index] = byteOf[text.charCodeAt(256 + index)] ?? 0;
  return bytes;
}

/** The module ends the page itself, which saves a request. This script prepares the rest while it arrives. */
async function readModule(): Promise<Uint8Array<ArrayBuffer>> {
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
  }
  return fromText(document.getElementById("module")?.textContent ?? "");
}

/** A translation's script leaves its text on its own element. Undefined if it fails, and the game shows English. */
async function loadWords(src: string): Promise<Uint8Array | undefined> {
  const script: HTMLScriptElement & { words?: string } = document.createElement("script");
  await new Promise((resolve) => {
    document.head.append(Object.assign(script, { src, onload: resolve, onerror: resolve }));
  });
  script.remove();
  return script.words === undefined ? undefined : fromText(script.words);
}

const primary = (tag: string) => tag.toLowerCase().split("-")[0];
const known = ["en", ...Object.keys(WORDS)].map(primary);
const browsersLanguage = navigator.languages.map(primary).find((language) => known.includes(language));
const scriptsWhere = (wanted: (language: string | undefined) => boolean) =>
  Object.entries(WORDS).flatMap(([tag, script]) => (wanted(primary(tag)) ? [script] : []));

export const loadCore: LoadCore = async () => {
  const arriving = scriptsWhere((language) => language === browsersLanguage).map(loadWords);
  const core = await instantiate(await WebAssembly.compile(await readModule()));
  for (const words of await Promise.all(arriving)) if (words) core.add_words(words);
  return core;
};

/** A language that the player has chosen in the settings arrives this way too, while the logo drops in. */
export function addOtherLanguages(game: Game): void {
  for (const script of scriptsWhere((language) => language !== browsersLanguage)) {
    void loadWords(script).then((words) => {
      if (words) game.update((core) => core.add_words(words));
      game.configure({});
    });
  }
}
