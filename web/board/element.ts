import type { Run, WingbeatGame } from "../src/api";
import { Entrant } from "./entrant";
import { fullSpeed, type Row, Server } from "./server";
import { Steering } from "./steering";
import style from "./style.css";
import { View } from "./view";
import { chooseLanguage } from "./words";

const betweenUpdates = 10_000;

/** The class is made in here because a server has no `HTMLElement` to extend. */
export function defineBoard(tag: string): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(style);

  class BoardElement extends HTMLElement {
    static observedAttributes = ["for", "src", "lang"];

    readonly #view = new View({
      watch: (row) => {
        this.#steering?.game.watch(row.replay);
        this.#steering?.present();
      },
      race: (row) => this.#race(row),
      rename: (name) => {
        this.#entrant?.rename(name);
        this.#steering?.present();
      },
    });
    /** Aborting it ends every timer and listener. */
    #attachment: AbortController | undefined;
    #entrant: Entrant | undefined;
    #steering: Steering | undefined;
    #rival: number | undefined;

    connectedCallback(): void {
      if (this.#attachment || !this.isConnected) return;
      const root = this.#root;
      if (!root.adoptedStyleSheets.includes(sheet))
        root.adoptedStyleSheets = [sheet, ...root.adoptedStyleSheets];
      this.replaceChildren(this.#view.root);

      this.#attachment = new AbortController();
      const { signal } = this.#attachment;
      const server = new Server(this.getAttribute("src")?.trim() ?? "/", this.baseURI, signal);
      this.#entrant = new Entrant(server, this.#show);
      this.#listen(this.#entrant, signal);
      void this.#entrant.sync().then(() => this.#checkFor());
    }

    disconnectedCallback(): void {
      this.#attachment?.abort();
      this.#steering?.release();
      this.#attachment = this.#entrant = this.#steering = this.#rival = undefined;
    }

    attributeChangedCallback(name: string, before: string | null, after: string | null): void {
      if (!this.#attachment || before === after) return;
      if (name !== "src") return this.#show();
      this.disconnectedCallback();
      this.connectedCallback();
    }

    get #root(): Document | ShadowRoot {
      return this.getRootNode() as Document | ShadowRoot;
    }

    #listen(entrant: Entrant, signal: AbortSignal): void {
      const update = () => {
        if (!document.hidden || entrant.unsent) void entrant.sync();
      };
      const timer = setInterval(update, betweenUpdates);
      addEventListener("online", update, { signal });
      document.addEventListener("visibilitychange", update, { signal });
      // The game, or its script, may come later in the page.
      void customElements.whenDefined("wingbeat-game").then(this.#show);
      document.addEventListener("DOMContentLoaded", this.#show, { signal });

      const takeRound = (event: Event) => {
        const run = (event as CustomEvent<Run & { seed: number; player?: number }>).detail;
        // The list has one row for this browser, so at a party it is the first player's.
        if (event.target === this.#findGame() && (run.player ?? 1) === 1) entrant.offer(run);
      };
      for (const name of ["wingbeat-over", "wingbeat-abandon"]) {
        this.#root.addEventListener(name, takeRound, { signal, capture: true });
      }

      const languages = new MutationObserver(this.#show);
      languages.observe(document.documentElement, { attributeFilter: ["lang"] });
      signal.addEventListener("abort", () => {
        clearInterval(timer);
        languages.disconnect();
      });
    }

    #findGame(): WingbeatGame | undefined {
      const found = this.#root.getElementById(this.getAttribute("for")?.trim() ?? "");
      return found?.localName === "wingbeat-game" ? (found as WingbeatGame) : undefined;
    }

    #checkFor(): void {
      const id = this.getAttribute("for");
      if (id && this.#attachment && document.readyState !== "loading" && !this.#findGame()) {
        console.warn(
          `wingbeat-board: no <wingbeat-game> has the id ${JSON.stringify(id)}, so no run is entered.`,
        );
      }
    }

    /** A race leaves one rival of the flock. Choosing the same one again brings the others back. */
    #race(row: Row): void {
      this.#rival = this.#rival === row.id ? undefined : row.id;
      this.#steering?.game.restart();
      this.#show();
      this.#steering?.present();
    }

    readonly #show = (): void => {
      const entrant = this.#entrant;
      if (!entrant) return;
      const game = this.#findGame();
      if (game !== this.#steering?.game) {
        this.#steering?.release();
        this.#steering = game && new Steering(game);
      }

      const { course, rows = [], own } = entrant;
      const rival = [...rows, own].find((row) => row?.id === this.#rival);
      // The game ranks its flock by score alone, so a slowed run there would belie the list.
      const flock = rival ? [rival] : rows.filter((row) => row.speed === fullSpeed);
      if (course) this.#steering?.follow(course, flock);

      const around = this.closest("[lang]")?.getAttribute("lang");
      const tags = [this.lang, game?.lang, around, document.documentElement.lang, ...navigator.languages];
      this.#view.show({ entrant, language: chooseLanguage(tags), hasGame: !!game, rival: rival?.id });
    };
  }

  customElements.define(tag, BoardElement);
}
