import { isolate, make, makeButton, replaceKeepingFocus, setText } from "./dom";
import type { Entrant } from "./entrant";
import { hasRank, isSlowed } from "./server";
import { clockOf, statusOf } from "./status";
import type { Engagement } from "./steering";
import { type TurnActions, TurnView } from "./turn-view";
import type { Row } from "./wire";
import type { Language } from "./words";

/** Rows shown until the reader asks for all. */
const cut = 10;

export interface Actions extends TurnActions {
  watch(row: Row): void;
  race(row: Row): void;
  /** Ends the watching or the race. */
  stop(): void;
}

export interface Situation {
  entrant: Entrant;
  tr: Language;
  hasGame: boolean;
  engagement: Engagement | undefined;
}

/** The element's children: plain HTML, which the page's own styles reach. */
export class View {
  readonly root = make("div", "wingbeat-board");
  readonly #turn: TurnView;

  readonly #rivalName = make("span", "wingbeat-player");
  readonly #stop = makeButton("wingbeat-stop", () => this.#actions.stop());
  readonly #rival = make("p", "wingbeat-rival", this.#rivalName, this.#stop);
  readonly #status = make("p", "wingbeat-status");
  readonly #clock = make("p", "wingbeat-clock");
  readonly #list = make("ol", "wingbeat-list");
  readonly #empty = make("p", "wingbeat-empty");
  readonly #more = makeButton("wingbeat-more", () => {
    this.#showsAll = !this.#showsAll;
    this.#actions.changed();
  });

  readonly #actions: Actions;
  #showsAll = false;
  #listed = "";

  constructor(actions: Actions) {
    this.#actions = actions;
    this.#turn = new TurnView(actions);
    const tools = make("p", "wingbeat-tools", this.#more, this.#turn.correct);
    this.root.append(
      this.#rival,
      this.#turn.bar,
      this.#turn.form,
      this.#status,
      this.#clock,
      this.#list,
      this.#empty,
      tools,
    );
    this.#status.setAttribute("role", "status");
    // Safari forgets that it is a list once it has no markers.
    this.#list.setAttribute("role", "list");
  }

  show(situation: Situation): void {
    const { entrant, tr, hasGame, engagement } = situation;
    const rows = entrant.state?.rows;
    if (this.root.lang !== tr.tag) this.root.lang = tr.tag;
    setText(this.#status, statusOf(entrant, hasGame, tr));
    setText(this.#clock, clockOf(entrant, tr));
    this.#clock.hidden = !this.#clock.textContent;
    this.#turn.show(entrant, hasGame, tr);

    this.#rival.hidden = !engagement;
    if (engagement) {
      const name = isolate(engagement.name ?? tr("a shared run"));
      const sentences = { racing: tr("Racing {name}", { name }), watching: tr("Watching {name}", { name }) };
      setText(this.#rivalName, sentences[engagement.kind]);
    }
    setText(this.#stop, tr("Stop"));

    setText(this.#empty, tr("Nobody is on the list yet."));
    this.#empty.hidden = rows?.length !== 0 || entrant.serverIsDown;
    setText(
      this.#more,
      this.#showsAll
        ? tr("Show fewer")
        : tr.plural("Show all {count}", "Show all {count}", rows?.length ?? 0),
    );
    this.#more.hidden = (rows?.length ?? 0) <= cut;
    this.#showList(situation);
  }

  /** Scrolls the message into sight. */
  reveal(): void {
    this.#status.scrollIntoView({ block: "nearest" });
  }

  #showList(situation: Situation): void {
    const { entrant, tr, hasGame, engagement } = situation;
    const { own } = entrant;
    const rows = entrant.state?.rows.slice(0, this.#showsAll ? undefined : cut) ?? [];
    if (own && !rows.includes(own)) rows.push(own);
    const rival = engagement?.kind === "racing" ? engagement.id : undefined;
    const listed = JSON.stringify([entrant.state?.revision, rows.length, own, tr.tag, hasGame, rival]);
    if (listed === this.#listed) return;
    this.#listed = listed;

    this.#list.setAttribute("aria-label", tr("Top list"));
    this.#list.hidden = !rows.length;
    const items = rows.map((row) => {
      const item = this.#item(row, row === own, tr);
      if (hasGame && !entrant.contest?.heats) item.append(" ", this.#buttons(row, row.id === rival, tr));
      return item;
    });
    replaceKeepingFocus(this.#list, items);
  }

  #item(row: Row, isOwn: boolean, tr: Language): HTMLElement {
    const who = make("span", "wingbeat-who", make("bdi", "wingbeat-name", row.name));
    if (isOwn) who.append(" ", make("span", "wingbeat-you", `(${tr("you")})`));
    if (isSlowed(row))
      who.append(" ", make("small", "wingbeat-slowed", tr("slowed to {speed}%", { speed: row.speed })));
    const item = make(
      "li",
      "wingbeat-row",
      make("span", "wingbeat-rank", hasRank(row) ? String(row.rank) : "-"),
      " ",
      who,
    );
    item.append(
      " ",
      make("span", "wingbeat-unseen", `${tr("Score")} `),
      make("span", "wingbeat-score", String(row.score)),
    );
    item.value = row.rank;
    if (isOwn) item.setAttribute("aria-current", "true");
    return item;
  }

  #buttons(row: Row, isRival: boolean, tr: Language): HTMLElement {
    const button = (action: "watch" | "race", label: string) => {
      const stops = action === "race" && isRival;
      const made = makeButton(
        `wingbeat-${action}`,
        () => (stops ? this.#actions.stop() : this.#actions[action](row)),
        label,
      );
      made.dataset.key = `${action} ${row.id}`;
      made.setAttribute("aria-label", `${label}: ${row.name}`);
      if (action === "race") made.setAttribute("aria-pressed", String(isRival));
      return made;
    };
    return make("span", "wingbeat-actions", button("watch", tr("Watch")), " ", button("race", tr("Race")));
  }
}
