import type { Bookmark } from "../src/core";
import type { Game } from "../src/game";
import type { Address } from "./address";

const key = "wingbeat-bookmark";

/** Lets a reload return to the course of the journey or to the editor. A link that is opened does not. */
export function keepPlaceThroughReload(game: Game, address: Address): void {
  const keep = () => {
    try {
      sessionStorage.setItem(key, JSON.stringify({ link: address.link, mark: game.core.bookmark() }));
    } catch {
      // Where storage is blocked, a reload goes to the start.
    }
  };
  // A phone may discard a hidden tab without a word, and reload it later.
  document.addEventListener("visibilitychange", keep);
  addEventListener("pagehide", keep);

  try {
    const { link, mark } = JSON.parse(sessionStorage.getItem(key) ?? "{}") as {
      link?: number;
      mark: Bookmark;
    };
    if (link === address.link) game.update((core) => core.return_to(mark));
  } catch {
    // Likewise.
  }
}
