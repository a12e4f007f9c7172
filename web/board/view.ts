import type { Entrant } from "./entrant";
import { fullSpeed, type Row } from "./server";
import { type Language, type Words, words } from "./words";

/** Rows shown until the reader asks for all. */
const cut = 10;

export interface Actions {
  watch(row: Row): void;
  race(row: Row): void;
  rename(name: string): void;
}

export interface Situation {
  entrant: Entrant;
  language: Language;
  hasGame: boolean;
  /** The id of the row that is being raced alone. */
  rival: number | undefined;
}

/** Text only ever enters the page through this and `setText`, so a name is never read as markup. */
function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  part: string,
  ...content: (Node | string)[]
) {
  const element = document.createElement(tag);
  element.className = `wingbeat-${part}`;
  element.append(...content);
  return element;
}

/** Writing the same text again would make a screen reader repeat it. */
function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

function statusOf({ entrant, hasGame }: Situation, say: Words): string {
  const { refusal, unsent, own, lateRank, name } = entrant;
  const later = unsent && name ? say.later(unsent.score) : "";
  const ask = unsent && !name ? say.askName(unsent.score) : "";
  if (entrant.serverIsDown) return `${say.down} ${later}${ask}`.trim();
  if (refusal) {
    const known: Partial<Record<string, string>> = say.refusals;
    return `${known[refusal.reason] ?? refusal.error} ${refusal.reason === "name" ? "" : later}`.trim();
  }
  if (unsent) return ask || say.sending;
  if (lateRank) return say.late(lateRank);
  if (own) return say.standing(own.rank, own.score);
  if (!entrant.rows) return say.loading;
  return hasGame ? say.invite : "";
}

/** The element's children: plain HTML, which the page's own styles reach. */
export class View {
  readonly #status = make("p", "status");
  readonly #label = make("span", "label");
  readonly #field = make("input", "field");
  readonly #submit = make("button", "submit");
  readonly #form = make("form", "form", make("label", "question", this.#label, this.#field), this.#submit);
  readonly #list = make("ol", "list");
  readonly #empty = make("p", "empty");
  readonly #more = make("button", "more");
  readonly #rename = make("button", "rename");
  readonly root = make("div", "board", this.#status, this.#form, this.#list, this.#empty);

  readonly #actions: Actions;
  #situation: Situation | undefined;
  #showsAll = false;
  #renaming = false;
  #listed = "";

  constructor(actions: Actions) {
    this.#actions = actions;
    this.root.append(make("p", "tools", this.#more, this.#rename));
    this.#status.setAttribute("role", "status");
    // Safari forgets that it is a list once it has no markers.
    this.#list.setAttribute("role", "list");
    Object.assign(this.#field, { type: "text", required: true, spellcheck: false, enterKeyHint: "done" });
    this.#field.setAttribute("autocomplete", "nickname");
    this.#field.dir = "auto";
    this.#more.type = this.#rename.type = "button";

    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#field.value = this.#field.value.trim();
      if (!this.#form.reportValidity()) return;
      this.#renaming = false;
      actions.rename(this.#field.value);
    });
    this.#more.addEventListener("click", () => {
      this.#showsAll = !this.#showsAll;
      this.#showAgain();
    });
    this.#rename.addEventListener("click", () => {
      this.#renaming = true;
      this.#field.value = this.#situation?.entrant.name ?? "";
      this.#showAgain();
      this.#field.focus();
      this.#field.select();
    });
  }

  show(situation: Situation): void {
    this.#situation = situation;
    const { entrant, language } = situation;
    const { rows, name, unsent, refusal } = entrant;
    const say = words[language];
    this.root.lang = language;
    setText(this.#status, statusOf(situation, say));

    const nameWasRefused = refusal?.reason === "name";
    this.#form.hidden = !(this.#renaming || nameWasRefused || (unsent && !name));
    this.#field.setAttribute("aria-invalid", String(nameWasRefused));
    setText(this.#label, say.name);
    setText(this.#submit, name ? say.save : say.join);
    setText(this.#rename, say.rename);
    this.#rename.hidden = !name || !this.#form.hidden;

    setText(this.#empty, say.empty);
    this.#empty.hidden = rows?.length !== 0 || entrant.serverIsDown;
    setText(this.#more, this.#showsAll ? say.fewer : say.more(rows?.length ?? 0));
    this.#more.hidden = (rows?.length ?? 0) <= cut;
    this.#showList(situation, say);
  }

  #showAgain(): void {
    if (this.#situation) this.show(this.#situation);
  }

  #showList(situation: Situation, say: Words): void {
    const { entrant, language, hasGame, rival } = situation;
    const { own } = entrant;
    const rows = entrant.rows?.slice(0, this.#showsAll ? undefined : cut) ?? [];
    if (own && !rows.includes(own)) rows.push(own);
    const listed = JSON.stringify([rows, own?.id, language, hasGame, rival]);
    if (listed === this.#listed) return;
    this.#listed = listed;

    // The list changes under the reader's hands, so the focus follows its button.
    const focused = this.#list.querySelector<HTMLElement>(":focus")?.dataset.key;
    this.#list.setAttribute("aria-label", say.list);
    this.#list.hidden = !rows.length;
    this.#list.replaceChildren(...rows.map((row) => this.#item(row, row === own, situation, say)));
    const buttons = [...this.#list.querySelectorAll("button")];
    buttons.find((button) => button.dataset.key === focused)?.focus({ preventScroll: true });
  }

  #item(row: Row, isOwn: boolean, { hasGame, rival }: Situation, say: Words): HTMLElement {
    const who = make("span", "who", make("bdi", "name", row.name));
    if (isOwn) who.append(" ", make("span", "you", `(${say.you})`));
    if (row.speed < fullSpeed) who.append(" ", make("small", "slowed", say.slowed(row.speed)));
    const score = make("span", "score", String(row.score));
    const item = make("li", "row", make("span", "rank", String(row.rank)), " ", who);
    item.append(" ", make("span", "unseen", `${say.score} `), score);
    item.value = row.rank;
    if (isOwn) item.setAttribute("aria-current", "true");

    for (const action of hasGame ? (["watch", "race"] as const) : []) {
      const button = make("button", action, say[action]);
      button.type = "button";
      button.dataset.key = `${action} ${row.id}`;
      button.setAttribute("aria-label", `${say[action]}: ${row.name}`);
      if (action === "race") button.setAttribute("aria-pressed", String(row.id === rival));
      button.addEventListener("click", () => this.#actions[action](row));
      item.append(" ", button);
    }
    return item;
  }
}
