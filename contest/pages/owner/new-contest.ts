// The owner's form for a new contest.
import { make, makeButton, setText } from "../dom";
import { formatSeconds, ticksPerSecond } from "../server";
import { part, showParts, tr } from "../common/page";
import type { Choice, Choices, HandIn } from "../wire";
import { attempt, closeDialog, openReplay } from "./feedback";
import { call, type NewContest } from "./remote";

const form = part("new", HTMLFormElement);
/** Its value is "random", "daily", "pasted" or a made course's code. */
const course = part("kind", HTMLSelectElement);
const mode = part("mode", HTMLSelectElement);
const pasted = part("pasted", HTMLTextAreaElement);
const asHeats = part("as-heats", HTMLInputElement);
const heats = part("heat-count", HTMLInputElement);
const speed = part("speed", HTMLSelectElement);
const minutes = part("minutes", HTMLInputElement);
const submit = part("start", HTMLButtonElement);
/** The players' course that the owner last chose. */
const handedIn = Object.assign(new Option(), { hidden: true });

const isEndless = () => course.value === "random" || course.value === "daily";

export const nameOfMode = (value: string) =>
  [...mode.options].find((one) => one.value === value)?.text ?? value;

function showFields(): void {
  // Everyone could learn the daily course before a heat.
  if (asHeats.checked && course.value === "daily") course.value = "random";
  for (const option of course.options) option.disabled = asHeats.checked && option.value === "daily";
  for (const field of form.querySelectorAll<HTMLElement>(".of-heats, .of-list"))
    field.hidden = field.classList.contains("of-heats") !== asHeats.checked;
  setText(submit, asHeats.checked ? tr("Open the lobby") : tr("Start"));
  heats.disabled = !asHeats.checked;
  minutes.disabled = asHeats.checked || part("open-ended", HTMLInputElement).checked;
  pasted.required = course.value === "pasted";
  showParts({ "mode-field": isEndless(), "finish-hint": !isEndless(), "pasted-field": pasted.required });
}

export function chooseHandIn(handIn: HandIn): void {
  Object.assign(handedIn, { text: handIn.title, value: handIn.course, hidden: false, selected: true });
  showFields();
  form.scrollIntoView({ block: "center" });
  submit.focus({ preventScroll: true });
}

/** Anything can be built of pipes, so the owner sees a stranger's course flown before the room does. */
async function preview(text: string, accept: (code: string) => unknown): Promise<void> {
  const proved = await call("preview", { course: text });
  const facts = `${nameOfMode(proved.mode)} · ${formatSeconds(Math.round(proved.ticks / ticksPerSecond))}`;
  const button = makeButton("gold", () => (closeDialog(), accept(proved.course)), tr("Start on this course"));
  openReplay(proved.title, proved.replay, make("p", "heading", make("span", "", facts), button));
}

export function setUpForm({ modes, journey }: Choices, start: (contest: NewContest) => Promise<void>): void {
  const optionOf = ({ name, value }: Choice) => new Option(name, value);
  course.replaceChildren(
    new Option(tr("A random course"), "random"),
    new Option(tr("Daily course"), "daily"),
    new Option(tr("A pasted course"), "pasted"),
    handedIn,
    Object.assign(make("optgroup", "", ...journey.map(optionOf)), { label: tr("Journey") }),
  );
  mode.replaceChildren(...modes.map(optionOf));
  speed.replaceChildren(...[100, 90, 80, 70, 60, 50].map((one) => new Option(`${one}%`, String(one))));
  showFields();

  const startOn = async (code: string) => {
    submit.disabled = true;
    await start({
      kind: isEndless() ? course.value : "made",
      mode: mode.value,
      course: code,
      minutes: minutes.disabled ? undefined : minutes.valueAsNumber,
      ...(asHeats.checked && { heats: heats.valueAsNumber, speed: Number(speed.value) }),
    });
    submit.disabled = false;
  };
  form.oninput = showFields;
  form.onsubmit = (event) => {
    event.preventDefault();
    const text = pasted.required ? pasted.value : course.value;
    void (pasted.required || handedIn.selected ? attempt(() => preview(text, startOn)) : startOn(text));
  };
}
