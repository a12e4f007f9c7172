import { isolate, make, makeButton, setText } from "./dom";
import type { Entrant } from "./entrant";
import type { Player } from "./memory";
import type { Language } from "./words";

export interface TurnActions {
  rename(name: string): void;
  passTo(who: Player | string): void;
  /** The form has closed, so the game should have the keys again. */
  closed(): void;
  changed(): void;
}

/** What the form asks: the player's first name or another, the right spelling of it, or who plays next. */
type Question = "name" | "correct" | "next";

/** Shows whose turn it is, and has the one form in which names are given. */
export class TurnView {
  readonly #who = make("span", "wingbeat-player");
  readonly #next = makeButton("wingbeat-next", () => this.#open("next"));
  readonly #give = makeButton("wingbeat-give", () => this.#open("name"));
  readonly bar = make("p", "wingbeat-turn", this.#who, this.#give, this.#next);
  readonly correct = makeButton("wingbeat-rename", () => this.#open("correct"));

  readonly #hint = make("p", "wingbeat-hint");
  readonly #choices = make("p", "wingbeat-choices");
  readonly #label = make("span", "wingbeat-label");
  readonly #field = make("input", "wingbeat-field");
  readonly #submit = make("button", "wingbeat-submit");
  readonly #cancel = makeButton("wingbeat-cancel", () => this.#dismiss());
  readonly form = make("form", "wingbeat-form", this.#hint, this.#choices);

  readonly #actions: TurnActions;
  #entrant: Entrant | undefined;
  /** The one that the player opened. */
  #opened: Question | undefined;
  #shown: Question | undefined;
  /** What a name is needed for, and the same at the last Cancel. Something new asks again. */
  #need = "";
  #dismissedNeed = "";
  #listedChoices = "";

  constructor(actions: TurnActions) {
    this.#actions = actions;
    this.form.append(
      make("label", "wingbeat-question", this.#label, this.#field),
      this.#submit,
      this.#cancel,
    );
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
      if (event.key === "Escape" && !event.isComposing) this.#dismiss();
    });
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      const name = (this.#field.value = this.#field.value.trim());
      if (!this.form.reportValidity()) return;
      const question = this.#shown;
      this.#opened = undefined;
      if (question === "next") actions.passTo(name);
      else actions.rename(name);
      actions.closed();
    });
  }

  /** Whether the form has a sentence of its own, beside which the player's standing would only confuse. */
  get explainsItself(): boolean {
    return this.#shown === "next" || this.#shown === "correct";
  }

  /** Sends the keys to the field, if the form is open. Returns whether it is. */
  takeKeys(): boolean {
    if (this.#shown) this.#field.focus();
    return !!this.#shown;
  }

  show(entrant: Entrant, hasGame: boolean, tr: Language): void {
    this.#entrant = entrant;
    const { player, own, nameRefusal, standing } = entrant;
    const unsent = entrant.unsentOf(player);
    const name = own?.renamed ? own.name : player.name;
    const isNeeded = nameRefusal ?? (unsent && !player.name && !standing?.refusal);
    this.#need = isNeeded ? JSON.stringify([player.secret, player.name, unsent?.replay]) : "";
    const asked = this.#need && this.#need !== this.#dismissedNeed ? "name" : undefined;
    const question = hasGame ? (this.#opened ?? asked) : undefined;
    if (question !== this.#shown) this.#field.value = question === "correct" ? name : "";
    this.#shown = question;

    this.bar.hidden = !hasGame || !!question;
    setText(
      this.#who,
      tr("Playing: {name}", { name: name && !nameRefusal ? isolate(name) : tr("new player") }),
    );
    setText(this.#give, tr("Give a name"));
    this.#give.hidden = !entrant.lacksName(player);
    setText(this.#next, tr("Next player"));
    this.#next.hidden = !name && !unsent && entrant.players.length === 1;
    setText(this.correct, tr("Correct my name"));
    this.correct.hidden = this.bar.hidden || entrant.lacksName(player) || entrant.hasEnded || !!own?.renamed;

    this.form.hidden = !question;
    if (!question) return;
    this.#field.setAttribute("aria-invalid", String(!!nameRefusal && question === "name"));
    const hints = {
      name: "",
      correct: tr("This renames {name}, who keeps their score.", { name: isolate(name) }),
      next: tr("Who plays next? Everyone keeps their own row."),
    };
    setText(this.#hint, hints[question]);
    this.#hint.hidden = question === "name";
    const labels = { name: tr("Your name"), correct: tr("Right spelling"), next: tr("New player") };
    setText(this.#label, labels[question]);
    setText(
      this.#submit,
      question === "next" ? tr("Play") : question === "name" && unsent ? tr("Enter my score") : tr("Save"),
    );
    setText(this.#cancel, tr("Cancel"));
    this.#showChoices(question, entrant, tr);
  }

  #showChoices(question: Question, entrant: Entrant, tr: Language): void {
    const others = entrant.players.filter(({ secret }) => secret !== entrant.player.secret);
    const listed = JSON.stringify([question, others, tr.tag]);
    if (listed === this.#listedChoices) return;
    this.#listedChoices = listed;

    const choose = (player: Player) => () => {
      this.#opened = undefined;
      this.#actions.passTo(player);
      this.#actions.closed();
    };
    const nameOf = (player: Player) =>
      player.name || tr("No name yet ({score})", { score: entrant.unsentOf(player)?.score ?? 0 });
    const choices = {
      name: [],
      correct: [makeButton("wingbeat-choice", () => this.#open("next"), tr("No, someone else is playing"))],
      next: others.map((player) =>
        makeButton("wingbeat-choice", choose(player), make("bdi", "", nameOf(player))),
      ),
    }[question];
    this.#choices.replaceChildren(...choices);
    this.#choices.hidden = !choices.length;
  }

  #open(question: Question): void {
    this.#opened = question;
    this.#actions.changed();
    this.form.scrollIntoView({ block: "nearest" });
    this.#field.focus();
    this.#field.select();
  }

  #dismiss(): void {
    const entrant = this.#entrant;
    if (this.#shown === "name") this.#dismissedNeed = this.#need;
    this.#opened = undefined;
    // After a correction that was refused, the row's name is the player's again.
    if (entrant?.nameRefusal && entrant.own && entrant.own.name !== entrant.player.name)
      this.#actions.rename(entrant.own.name);
    this.#actions.changed();
    this.#actions.closed();
  }
}
