import { isolate, make, makeButton, setText } from "./dom";
import type { Entrant } from "./entrant";
import type { Player } from "./memory";
import type { Language } from "./words";

export interface TurnActions {
  rename(name: string): void;
  /** Without a player, the turn goes to a new one. */
  passTo(who?: Player): void;
  /** The form has closed, so the game should have the keys again. */
  closed(): void;
  changed(): void;
}

/** What the form asks: the player's own name, or who plays next. */
type Question = "name" | "next";

/** Shows whose turn it is, and has the one form in which names are given. Only a press opens it. */
export class TurnView {
  readonly #who = make("span", "wingbeat-player");
  readonly #next = makeButton("wingbeat-next", () => this.#open("next"));
  readonly #give = makeButton("wingbeat-give", () => this.#open("name"));
  readonly bar = make("p", "wingbeat-turn", this.#who, this.#give, this.#next);
  readonly correct = makeButton("wingbeat-rename", () => this.#open("name"));

  readonly #hint = make("p", "wingbeat-hint");
  readonly #choices = make("p", "wingbeat-choices");
  readonly #label = make("span", "wingbeat-label");
  readonly #field = make("input", "wingbeat-field");
  readonly #question = make("label", "wingbeat-question", this.#label, this.#field);
  readonly #submit = make("button", "wingbeat-submit");
  readonly #cancel = makeButton("wingbeat-cancel", () => this.#close());
  readonly form = make("form", "wingbeat-form", this.#hint, this.#choices);

  readonly #actions: TurnActions;
  #opened: Question | undefined;
  #shown: Question | undefined;
  #listedChoices = "";

  constructor(actions: TurnActions) {
    this.#actions = actions;
    this.form.append(this.#question, this.#submit, this.#cancel);
    this.form.hidden = true;
    Object.assign(this.#field, {
      type: "text",
      required: true,
      spellcheck: false,
      enterKeyHint: "done",
      dir: "auto",
    });
    // On a shared laptop, the browser would offer the last player's name.
    this.#field.autocomplete = "off";

    this.form.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && !event.isComposing) this.#close();
    });
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      const name = (this.#field.value = this.#field.value.trim());
      if (!this.form.reportValidity()) return;
      actions.rename(name);
      this.#close();
    });
  }

  show(entrant: Entrant, hasGame: boolean, tr: Language): void {
    const { player } = entrant;
    const question = hasGame ? this.#opened : undefined;
    if (question !== this.#shown) this.#field.value = player.dealt ? "" : player.name;
    this.#shown = question;

    const name = player.name ? isolate(player.name) : tr("new player");
    const mayType = !entrant.knownOf(player)?.renamed;
    this.bar.hidden = !hasGame || !!question;
    setText(this.#who, tr("Playing: {name}", { name }));
    setText(this.#give, tr("Type my name"));
    this.#give.hidden = !mayType || !player.dealt;
    setText(this.#next, tr("Next player"));
    setText(this.correct, tr("Correct my name"));
    this.correct.hidden = this.bar.hidden || !mayType || !!player.dealt;

    this.form.hidden = !question;
    if (!question) return;
    const hints = {
      name: tr("This renames {name}, who keeps their score.", { name }),
      next: tr("Who plays next? Everyone keeps their own row."),
    };
    setText(this.#hint, hints[question]);
    this.#question.hidden = this.#submit.hidden = question !== "name";
    setText(this.#label, tr("Your name"));
    setText(this.#submit, tr("Save"));
    setText(this.#cancel, tr("Cancel"));
    this.#showChoices(question, entrant, tr);
  }

  #showChoices(question: Question, entrant: Entrant, tr: Language): void {
    const others = entrant.players.filter(({ secret }) => secret !== entrant.player.secret);
    // The scores tell two of one name apart.
    const scores = others.map((other) => entrant.knownOf(other)?.score);
    const listed = JSON.stringify([question, others, scores, tr.tag]);
    if (listed === this.#listedChoices) return;
    this.#listedChoices = listed;

    const choice = (player: Player | undefined, ...content: (Node | string)[]) => {
      const choose = () => {
        this.#actions.passTo(player);
        this.#close();
      };
      return makeButton("wingbeat-choice", choose, ...content);
    };
    const known = others.map((other, index) =>
      choice(
        other,
        make("bdi", "", other.name || tr("new player")),
        scores[index] ? ` (${scores[index]})` : "",
      ),
    );
    this.#choices.replaceChildren(
      ...(question === "next"
        ? [choice(undefined, tr("New player")), ...known]
        : [makeButton("wingbeat-choice", () => this.#open("next"), tr("No, someone else is playing"))]),
    );
  }

  #open(question: Question): void {
    this.#opened = question;
    this.#actions.changed();
    this.form.scrollIntoView({ block: "nearest" });
    if (question === "next") return this.#choices.querySelector("button")?.focus();
    this.#field.focus();
    this.#field.select();
  }

  #close(): void {
    this.#opened = undefined;
    this.#actions.changed();
    this.#actions.closed();
  }
}
