/** What the page keeps in each entry of the history: which link it came from, and how many menus are open. */
interface Entry {
  link: number;
  menus: number;
}

const currentEntry = () => history.state as Partial<Entry> | null;

/**
 * The page's address and history. Each open menu has an entry, so that the browser's Back closes it. In an
 * iframe it has none, since that history is the outer page's.
 */
export class Address {
  #url = new URL(location.href);
  #link = currentEntry()?.link ?? Math.random();
  #menus = 0;
  /** True while the history is on its way to another entry at this page's own request. */
  #travelling = false;

  /** `onLink` hears of a link that is opened in this tab, and `onBack` how many menus the player went back by. */
  constructor(onLink: () => void, onBack: (menus: number) => void) {
    // A link to this page loads nothing. If it is the same link again, not even the fragment changes.
    addEventListener("popstate", () => {
      const { link, menus = 0 } = currentEntry() ?? {};
      const asked = this.#travelling;
      this.#travelling = false;
      if (link !== this.#link) {
        this.#link = link ?? Math.random();
        this.#url = new URL(location.href);
        onLink();
      } else if (!asked && menus < this.#menus) onBack(this.#menus - menus);
      this.#write();
    });
    // After a reload, the menus are closed.
    if (currentEntry()?.menus) this.#writeSoon();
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

  setMenus(count: number): void {
    if (count === this.#menus || window !== top) return;
    this.#menus = count;
    this.#writeSoon();
  }

  /** A browser may refuse a change of the history by throwing, which must not reach the game. */
  #writeSoon(): void {
    queueMicrotask(() => this.#write());
  }

  #write(): void {
    if (this.#travelling) return;
    const link = this.#link;
    let menus = currentEntry()?.menus ?? 0;
    history.replaceState({ link, menus }, "", this.#url);
    while (menus < this.#menus) history.pushState({ link, menus: ++menus }, "");
    this.#travelling = menus > this.#menus;
    if (this.#travelling) history.go(this.#menus - menus);
  }
}
