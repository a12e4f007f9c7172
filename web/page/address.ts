/** What the page keeps in each entry of the history: which link it came from, and how many steps from the start it is. */
interface Entry {
  link: number;
  steps: number;
}

const currentEntry = () => history.state as Partial<Entry> | null;

/**
 * The page's address and history. There is an entry for each step that the game can go back, so that the browser's
 * Back takes it. In an iframe there are none, since that history is the outer page's.
 */
export class Address {
  #url = new URL(location.href);
  #link = currentEntry()?.link ?? Math.random();
  /** How many steps the game can go back, and how many the history has. */
  #steps: number | undefined;
  #stepsInHistory = 0;
  /** True while the history is on its way to another entry at this page's own request. */
  #travelling = false;

  /** `onLink` hears of a link that is opened in this tab, and `onBack` how many steps the player went back by. */
  constructor(onLink: () => void, onBack: (steps: number) => void) {
    // A link to this page loads nothing. If it is the same link again, not even the fragment changes.
    addEventListener("popstate", () => {
      const { link, steps = 0 } = currentEntry() ?? {};
      const asked = this.#travelling;
      this.#travelling = false;
      if (link !== this.#link) {
        this.#link = link ?? Math.random();
        this.#url = new URL(location.href);
        onLink();
      } else if (!asked && steps < this.#stepsInHistory) onBack(this.#stepsInHistory - steps);
      this.#write();
    });
  }

  /** Stays the same through a reload, and changes with each link that is opened. */
  get link(): number {
    return this.#link;
  }

  /** A value may stand in the query or, as in shared links, in the fragment. */
  get(name: string): string | null {
    return new URLSearchParams(this.#url.hash.slice(1)).get(name) ?? this.#url.searchParams.get(name);
  }

  /** Takes a value out of the address, so that a reload does not bring it back. */
  delete(name: string): void {
    if (this.get(name) === null) return;
    for (const part of ["hash", "search"] as const) {
      const pairs = this.#url[part].slice(1).split("&");
      this.#url[part] = pairs.filter((pair) => pair.split("=")[0] !== name).join("&");
    }
    this.#writeSoon();
  }

  setSteps(count: number): void {
    if (count === this.#steps || window !== top) return;
    this.#steps = count;
    this.#writeSoon();
  }

  /** A browser may refuse a change of the history by throwing, which must not reach the game. */
  #writeSoon(): void {
    queueMicrotask(() => this.#write());
  }

  #write(): void {
    if (this.#travelling) return;
    const [link, wanted] = [this.#link, this.#steps ?? 0];
    let steps = currentEntry()?.steps ?? 0;
    history.replaceState({ link, steps }, "", this.#url);
    while (steps < wanted) history.pushState({ link, steps: ++steps }, "");
    this.#stepsInHistory = steps;
    // Spare entries do no harm until Back has to leave the page. Dropping one sooner, as when a page that is being
    // reloaded pauses, could undo the reload.
    this.#travelling = wanted === 0 && steps > 0;
    if (this.#travelling) history.go(-steps);
  }
}
