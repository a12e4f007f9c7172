// What the server's own pages have in common.
import { make } from "../dom";
import { hasRank, Server } from "../server";
import type { Row } from "../wire";
import { chooseLanguage } from "../words";

export const server = new Server("./", location.href);
export const tr = chooseLanguage(navigator.languages);

/** The page's element with this id. */
export function part<Kind extends HTMLElement = HTMLElement>(id: string, kind?: new () => Kind): Kind {
  const element = document.getElementById(id);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`The page has no #${id}.`);
  return element as Kind;
}

/** Shows or hides each element, by its id. */
export function showParts(shown: Record<string, unknown>): void {
  for (const [id, isShown] of Object.entries(shown)) part(id).hidden = !isShown;
}

/** The class that colours a rank's medal. */
export const metalOf = (rank: number) => ["gold", "silver", "copper"][rank - 1];

/** Draws rows of "#" and "." as a picture, with a clear margin of so many cells. */
function drawing(rows: string[], margin = 0): SVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const [picture, path] = [
    document.createElementNS(namespace, "svg"),
    document.createElementNS(namespace, "path"),
  ];
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map(({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`),
  );
  path.setAttribute("d", runs.join(""));
  picture.setAttribute(
    "viewBox",
    [-margin, -margin, (rows[0]?.length ?? 0) + 2 * margin, rows.length + 2 * margin].join(" "),
  );
  picture.setAttribute("aria-hidden", "true");
  picture.append(path);
  return picture;
}

export async function qrCodeOf(text: string): Promise<SVGElement> {
  const { rows } = await server.ask<{ rows: string[] }>("internal/qr", ["rows"], { text });
  // Readers need four clear cells around a code.
  const code = drawing(rows, 4);
  code.classList.add("qr");
  return code;
}

const font = new Map<string, string[]>();

/** Until this has resolved, and if it fails, `pixelText` uses the browser's font. */
export async function loadFont(): Promise<void> {
  const { letters } = await server.ask<{ letters: { code: number; rows: string[] }[] }>("internal/font", [
    "letters",
  ]);
  for (const { code, rows } of letters) font.set(String.fromCharCode(code), rows.slice(0, 14));
}

/** Text in the game's own letters, if the font has them all. */
export function pixelText(text: string): HTMLElement {
  if (!Array.from(text).every((letter) => font.has(letter))) return make("span", "", text);
  const drawn = make("span", "pixels", make("span", "unseen", text));
  // Each word has a picture of its own, so that a line can wrap.
  for (const word of text.match(/\S+ ?/g) ?? []) {
    const glyphs = Array.from(word, (letter) => font.get(letter) ?? []);
    drawn.append(
      drawing(glyphs[0]?.map((_, y) => glyphs.map((glyph) => `${glyph[y] ?? ""}.`).join("")) ?? []),
    );
  }
  return drawn;
}

export function setPixelText(element: Element, text: string): void {
  if (element.textContent !== text) element.replaceChildren(pixelText(text));
}

/** A row's rank, on a medal if it has won one. */
export function rankOf(row: Row): HTMLElement {
  if (!hasRank(row)) return make("span", "rank", pixelText("-"));
  const metal = metalOf(row.rank);
  return make("span", metal ? `rank medal ${metal}` : "rank", pixelText(String(row.rank)));
}

/** Browsers allow this on localhost and over HTTPS, and take it back whenever the page is hidden. */
export function keepScreenAwake(): void {
  const request = () => {
    if (!document.hidden)
      void (navigator as Partial<Navigator>).wakeLock?.request("screen").catch(() => undefined);
  };
  document.addEventListener("visibilitychange", request);
  request();
}

/** Runs a step again and again, with a rest after each, whether it fails or not. */
export function keepDoing(
  step: () => Promise<void>,
  rest: number,
  onFailure: (failure: unknown) => void = () => undefined,
): void {
  void step()
    .catch(onFailure)
    .finally(() => setTimeout(() => keepDoing(step, rest, onFailure), rest));
}
