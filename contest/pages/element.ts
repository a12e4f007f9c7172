import type { Run, WingbeatGame } from "../../web/src/api";
import { Entrant } from "./entrant";
import { Server } from "./server";
import { Steering } from "./steering";
import style from "./style.css";
import { View } from "./view";
import type { Row } from "./wire";
import { chooseLanguage } from "./words";

const betweenUpdates = 3000;
/** For the clock, and for a race or replay that the player ends within the game. */
const betweenGlances = 500;

/** The detail of the private event "seat", which tells the server's own page whose turn it is on this device. */
export interface Seat {
  isHeats: boolean;
  secret: string;
  /** The id of their row, if they have one. */
  row: number | undefined;
  /** False for someone who is kept out, and who only watches. */
  mayPlay: boolean;
}

const isBetweenRounds = ({ state }: WingbeatGame) => state === "over" || state === "ready";

/** The class is made in here because a server has no `HTMLElement` to extend. */
export function defineTopList(tag: string): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(style);

  class BoardElement extends HTMLElement {
    static observedAttributes = ["for", "src", "lang"];

    readonly #view = new View({
      watch: (row) => void this.#engage("watch", row),
      race: (row) => void this.#engage("race", row),
      stop: () => {
        this.#steering?.stop();
        this.#show();
        this.#steering?.present();
      },
      rename: (name) => this.#entrant?.rename(name),
      passTo: (who) => {
        // This ends a paused round, which is still the last player's.
        this.#steering?.game.restart();
        this.#entrant?.passTo(who);
      },
      closed: () => this.#steering?.present(),
      changed: () => this.#show(),
    });
    /** Aborting it ends every timer and listener. */
    #attachment: AbortController | undefined;
    #entrant: Entrant | undefined;
    #steering: Steering | undefined;
    /** What the player was last shown after a round: a notice, or a kind of them. */
    #revealed: unknown;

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
      this.#listenToGame(this.#entrant, signal);
      void this.#entrant.sync().then(() => this.#checkFor());
    }

    disconnectedCallback(): void {
      this.#attachment?.abort();
      this.#steering?.release();
      this.#attachment = this.#entrant = this.#steering = undefined;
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
        if (!document.hidden || entrant.isAwaited) void entrant.sync();
      };
      const timers = [setInterval(update, betweenUpdates), setInterval(this.#show, betweenGlances)];
      addEventListener("online", update, { signal });
      document.addEventListener("visibilitychange", update, { signal });
      // The game, or its script, may come later in the page.
      void customElements.whenDefined("wingbeat-game").then(this.#show);
      document.addEventListener("DOMContentLoaded", this.#show, { signal });

      const languages = new MutationObserver(this.#show);
      languages.observe(document.documentElement, { attributeFilter: ["lang"] });
      signal.addEventListener("abort", () => {
        timers.forEach(clearInterval);
        languages.disconnect();
      });
    }

    #listenToGame(entrant: Entrant, signal: AbortSignal): void {
      const on = (name: string, act: (event: Event) => void) => {
        const filter = (event: Event) => {
          // A game that has just been removed can no longer be found, but still tells of its round.
          if ([this.#findGame(), this.#steering?.game].some((game) => game === event.target)) act(event);
        };
        this.#root.addEventListener(name, filter, { signal, capture: true });
      };
      on("wingbeat-start", () => entrant.roundStarted());
      for (const name of ["wingbeat-over", "wingbeat-abandon"]) {
        on(name, (event) => entrant.roundEnded((event as CustomEvent<Run>).detail));
      }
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

    async #engage(action: "watch" | "race", row: Row): Promise<void> {
      const replay = row.replay ?? (await this.#entrant?.server.replayOf(row).catch(() => undefined));
      if (!replay) return this.#entrant?.sync();
      this.#steering?.[action]({ ...row, replay });
      this.#show();
      this.#steering?.present();
    }

    /** After a round that is not on the list, its player must see why, even from full screen. */
    async #reveal(entrant: Entrant, game: WingbeatGame): Promise<void> {
      const notice = entrant.notices.at(-1);
      // These would come again with every round, and once is enough.
      const recurs = notice && ["ended", "party", "slowed"].includes(notice.kind);
      const news = recurs ? notice.kind : notice;
      if (!news || news === this.#revealed || !isBetweenRounds(game) || !entrant.hasFlown) return;
      this.#revealed = news;
      if (game.matches(":fullscreen")) await document.exitFullscreen().catch(() => undefined);
      this.#view.reveal();
    }

    readonly #show = (): void => {
      const entrant = this.#entrant;
      if (!entrant) return;
      const game = this.#findGame();
      if (game !== this.#steering?.game) {
        this.#steering?.release();
        this.#steering = game && new Steering(game);
      }

      const { contest, state, own } = entrant;
      const rows = state?.rows ?? [];
      if (contest) this.#steering?.follow(contest, own && !rows.includes(own) ? [...rows, own] : rows, own);

      const around = this.closest("[lang]")?.getAttribute("lang");
      const tags = [this.lang, game?.lang, around, document.documentElement.lang, ...navigator.languages];
      const engagement = this.#steering?.engagement;
      const tr = chooseLanguage(tags);
      entrant.language = tr.tag;
      entrant.isPlaying = this.hasAttribute("for");
      this.#view.show({ entrant, tr, hasGame: !!game, engagement });
      if (game) void this.#reveal(entrant, game);
      const detail: Seat = {
        isHeats: !!contest?.heats,
        secret: entrant.player.secret,
        row: own?.id,
        mayPlay: !!entrant.knownOf(entrant.player) && !entrant.standing?.refusal,
      };
      this.dispatchEvent(new CustomEvent("seat", { detail }));
    };
  }

  customElements.define(tag, BoardElement);
}
