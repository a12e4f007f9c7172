// The owner's page, at /owner: the contest on show, the form for a new one, and the earlier ones.
import { make, makeButton, replaceKeepingFocus, setText } from "../dom";
import {
  keepDoing,
  keepScreenAwake,
  loadFont,
  part,
  pixelText,
  qrCodeOf,
  server,
  setPixelText,
  sharedAddresses,
  tr,
} from "../page/shared";
import { formatSeconds, ticksPerSecond } from "../server";
import type { Choices, Contest, Overview } from "../wire";
import { translatePage } from "../words";
import { attempt, change, closeDialog, type Deed, explain, openDialog, openReplay } from "./feedback";
import { startHandIns } from "./hand-ins";
import { showHeats } from "./heats";
import { startHost } from "./host";
import { call, ownerLinkAt } from "./remote";
import { showRows } from "./rows";

const extraMinutes = 5;

let choices: Choices | undefined;
let overview: Overview | undefined;
/** An earlier contest that the owner is looking at. */
let chosen: number | undefined;
let lastRequest = 0;

const kind = part("kind", HTMLSelectElement);
const minutes = part("minutes", HTMLInputElement);
const openEnded = part("open-ended", HTMLInputElement);
const asHeats = part("as-heats", HTMLInputElement);
const pasted = part("pasted", HTMLTextAreaElement);

const nameOfMode = (mode: string) => choices?.modes.find((one) => one.value === mode)?.name ?? mode;

const nameOf = (contest: Contest) => (contest.heats ? `${tr("Live heats")} · ` : "") + courseOf(contest);

function courseOf({ mode, seed, course, day, title }: Contest): string {
  const journey = choices?.journey.find((one) => one.value === course);
  if (journey) return `${tr("Journey")}: ${journey.name}`;
  const date =
    day !== null && new Date(day * 86_400_000).toLocaleDateString(navigator.languages, { timeZone: "UTC" });
  if (date) return `${nameOfMode(mode)} · ${tr("Daily course")} ${date}`;
  if (seed === null && course === null) return nameOfMode(mode);
  const which = title ?? `${tr("Course")} ${seed ?? ""}`;
  return `${nameOfMode(mode)} · ${which}`;
}

/** A step that brings the present contest back as it is now, with its end. */
function restorer({ contests: [present], daily }: Overview): () => Promise<unknown> {
  return () => call("end", { contest: present?.id ?? 0, ends: present?.ends ?? null, daily });
}

function setEnd(deed: Deed, end: { minutes?: number; ends?: number }): void {
  if (!overview) return;
  const body = { contest: overview.shown.id, daily: overview.daily, ...end };
  chosen = undefined;
  void change(deed, () => call("end", body), restorer(overview));
}

function showTime(): void {
  if (!overview) return;
  const { shown, contests } = overview;
  const isPresent = shown.id === contests[0]?.id;
  const left = isPresent ? server.secondsLeft(shown) : 0;
  const isOpenGame = isPresent && !!shown.heats && left === undefined;
  showHeats(isOpenGame);
  if (!isOpenGame)
    setPixelText(
      part("phase"),
      !isPresent
        ? tr("An earlier contest")
        : left === 0
          ? shown.settled
            ? tr("Ended")
            : tr("Rounds in the air still count.")
          : left
            ? tr("Time left")
            : tr("Open, with no time limit"),
    );
  setPixelText(part("clock"), left ? formatSeconds(left) : "");
  setText(part("extend"), tr.plural("Add {count} minute", "Add {count} minutes", extraMinutes));
  setText(part("close"), shown.closed ? tr("Let new players in") : tr("Close to new players"));
  const visible = {
    clock: left,
    address: isPresent,
    back: !isPresent,
    reopen: left === 0,
    settle: isPresent && left === 0 && !shown.settled,
    extend: left,
    end: left !== 0,
    close: left !== 0,
  };
  for (const [id, isVisible] of Object.entries(visible)) part(id).hidden = !isVisible;
}

function showHistory({ contests, shown }: Overview): void {
  const items = contests.slice(1).map((contest) => {
    const when = new Date(contest.started * 1000).toLocaleString(navigator.languages, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const look = makeButton("iron", () => choose(contest.id), tr("Look"));
    look.dataset.key = String(contest.id);
    const item = make(
      "li",
      "",
      make(
        "span",
        "who",
        nameOf(contest),
        " ",
        make("small", "", `${when} · ${tr.plural("{count} player", "{count} players", contest.entries)}`),
      ),
      look,
    );
    if (contest.id === shown.id) item.setAttribute("aria-current", "true");
    return item;
  });
  replaceKeepingFocus(part("contests"), items);
  part("history").hidden = !items.length;
}

function choose(id: number | undefined): void {
  chosen = id;
  void attempt(refresh).then(() => part("now").scrollIntoView({ block: "nearest" }));
}

function showChoices({ modes, journey }: Choices): void {
  const stages = Object.assign(
    make("optgroup", "", ...journey.map(({ name, value }) => new Option(name, value))),
    { label: tr("Journey") },
  );
  kind.replaceChildren(
    new Option(tr("A random course"), "random"),
    new Option(tr("Daily course"), "daily"),
    new Option(tr("A pasted course"), "pasted"),
    stages,
  );
  part("mode").replaceChildren(...modes.map(({ name, value }) => new Option(name, value)));
  part("speed").replaceChildren(
    ...[100, 90, 80, 70, 60, 50].map((speed) => new Option(`${speed}%`, String(speed))),
  );
  showForm();
}

function showForm(): void {
  // Everyone could learn the daily course before a heat.
  if (asHeats.checked && kind.value === "daily") kind.value = "random";
  for (const option of kind.options) option.disabled = asHeats.checked && option.value === "daily";
  for (const field of part("new").querySelectorAll<HTMLElement>(".of-heats, .of-list"))
    field.hidden = field.classList.contains("of-heats") !== asHeats.checked;
  setText(part("start"), asHeats.checked ? tr("Open the lobby") : tr("Start"));
  Object.assign(part("heat-count"), { disabled: !asHeats.checked, required: true });
  const isEndless = kind.value === "random" || kind.value === "daily";
  part("mode-field").hidden = !isEndless;
  part("finish-hint").hidden = isEndless;
  pasted.required = kind.value === "pasted";
  part("pasted-field").hidden = !pasted.required;
  minutes.disabled = openEnded.checked || asHeats.checked;
  minutes.required = true;
}

async function refresh(): Promise<void> {
  const request = ++lastRequest;
  if (!choices) showChoices((choices = await call("choices", {})));
  const fresh = await call("overview", { contest: chosen });
  if (request !== lastRequest) return;
  part("trouble").hidden = true;
  part("main").hidden = false;
  if (JSON.stringify(fresh) === JSON.stringify(overview)) return;
  overview = fresh;
  setText(part("course"), nameOf(fresh.shown));
  showTime();
  showRows(fresh);
  showHistory(fresh);
}

function showTrouble(failure?: unknown): void {
  setText(part("trouble"), explain(failure));
  part("trouble").hidden = false;
}

async function showAddress(): Promise<void> {
  const [address] = await sharedAddresses();
  setText(
    part("address"),
    address
      ? tr("Players join at {address}", { address })
      : tr(
          "Only this computer can join. For others, connect it to their network and start again with --host 0.0.0.0",
        ),
  );
  part("phone").hidden = !address;
  part("phone").onclick = () =>
    attempt(async () =>
      openDialog(
        pixelText(tr("On my phone")),
        make(
          "p",
          "",
          tr(
            "Scan this with your own phone. Whoever scans it can run the contest, so keep it off the projector.",
          ),
        ),
        await qrCodeOf(ownerLinkAt(address ?? "")),
      ),
    );
}

async function downloadCsv({ id }: Contest): Promise<void> {
  const { text } = await call("csv", { contest: id });
  const href = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
  Object.assign(make("a", ""), { href, download: `wingbeat-contest-${id}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** `course` is a made course's code, or else one of the kinds of endless course. */
async function start(course: string): Promise<void> {
  if (!overview) return;
  const body = {
    kind: part("mode-field").hidden ? "made" : course,
    mode: part("mode", HTMLSelectElement).value,
    course,
    minutes: minutes.disabled ? undefined : minutes.valueAsNumber,
    ...(asHeats.checked && {
      heats: part("heat-count", HTMLInputElement).valueAsNumber,
      speed: Number(part("speed", HTMLSelectElement).value),
    }),
  };
  const button = part("start", HTMLButtonElement);
  const deed = { command: tr("Start the new contest"), done: tr("A new contest has started.") };
  chosen = undefined;
  button.disabled = true;
  await change(deed, () => call("start", body), restorer(overview));
  button.disabled = false;
  scrollTo(0, 0);
}

/** Anything can be built of pipes, so the owner sees a pasted course before the room does. */
async function showPasted(): Promise<void> {
  const { course, title, mode, replay, ticks } = await call("preview", { course: pasted.value });
  const accept = () => {
    closeDialog();
    void start(course);
  };
  const facts = `${nameOfMode(mode)} · ${formatSeconds(Math.round(ticks / ticksPerSecond))}`;
  openReplay(
    pixelText(title),
    replay,
    make("p", "heading", make("span", "", facts), makeButton("gold", accept, tr("Start on this course"))),
  );
}

part("new").oninput = showForm;
part("new").onsubmit = (event) => {
  event.preventDefault();
  void (pasted.required ? attempt(showPasted) : start(kind.value));
};
part("end").onclick = () =>
  setEnd({ command: tr("End now"), done: tr("The contest has ended.") }, { minutes: 0 });
part("settle").onclick = () => attempt(() => call("settle", { contest: overview?.shown.id ?? 0 }));
part("reopen").onclick = () => setEnd({ command: tr("Reopen"), done: tr("The contest is open again.") }, {});
part("extend").onclick = () =>
  setEnd(
    {
      command: part("extend").textContent,
      done: tr.plural("Added {count} minute.", "Added {count} minutes.", extraMinutes),
    },
    { ends: (overview?.shown.ends ?? 0) + extraMinutes * 60 },
  );
part("back").onclick = () => choose(undefined);
part("csv").onclick = () => attempt(async () => overview && downloadCsv(overview.shown));
part("close").onclick = () => {
  if (!overview) return;
  const { id: contest, closed } = overview.shown;
  const set = (value: boolean) => () => call("close", { contest, closed: value });
  const done = closed ? tr("New players can join.") : tr("Closed to new players.");
  void change({ command: part("close").textContent, done }, set(!closed), set(closed));
};
addEventListener("let-go", () => overview && showRows(overview));
addEventListener("refresh", () => void refresh().catch(showTrouble));

keepScreenAwake();
void loadFont().finally(() => {
  translatePage(tr, (text, element) => (element.matches("h1, h2") ? pixelText(text) : text));
  keepDoing(refresh, 1500, showTrouble);
  startHost();
  startHandIns();
  keepDoing(showAddress, 5000, () => undefined);
  setInterval(showTime, 200);
});
