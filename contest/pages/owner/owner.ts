// The owner's page, at /owner: the contest on show, the form for a new one, and the earlier ones.
import { make, makeButton, replaceKeepingFocus, setText } from "../dom";
import {
  keepDoing,
  language,
  loadFont,
  part,
  pixelText,
  qrCodeOf,
  server,
  setPixelText,
  sharedAddresses,
} from "../page/shared";
import { type Contest, formatSeconds } from "../server";
import { attempt, change, explain, openDialog } from "./feedback";
import { call, type Choices, type Overview, ownerLinkAt } from "./remote";
import { showRows } from "./rows";
import { say } from "./words";

const extraMinutes = 5;

let choices: Choices | undefined;
let overview: Overview | undefined;
/** An earlier contest that the owner is looking at. */
let chosen: number | undefined;
let lastRequest = 0;

const kind = part("kind", HTMLSelectElement);
const minutes = part("minutes", HTMLInputElement);
const openEnded = part("open-ended", HTMLInputElement);
const pasted = part("pasted", HTMLTextAreaElement);

const nameOfMode = (mode: string) => choices?.modes.find((one) => one.mode === mode)?.name ?? mode;

function nameOf({ mode, seed, course, day }: Contest): string {
  const journey = choices?.journey.find((one) => one.course === course);
  if (journey) return `${say.journey}: ${journey.name}`;
  const date =
    day !== null && new Date(day * 86_400_000).toLocaleDateString(navigator.languages, { timeZone: "UTC" });
  return `${nameOfMode(mode)} · ${date ? `${say.daily} ${date}` : seed === null ? say.pasted : `${say.course} ${seed}`}`;
}

/** A step that brings the present contest back as it is now, with its end. */
function restorer({ contests: [present], daily }: Overview): () => Promise<unknown> {
  return () => call("end", { contest: present?.id ?? 0, ends: present?.ends ?? null, daily });
}

function setEnd(done: string, end: { minutes?: number; ends?: number }): void {
  if (!overview) return;
  const body = { contest: overview.shown.id, daily: overview.daily, ...end };
  chosen = undefined;
  void change(done, () => call("end", body), restorer(overview));
}

function showTime(): void {
  if (!overview) return;
  const { shown, contests } = overview;
  const isPresent = shown.id === contests[0]?.id;
  const left = isPresent ? server.secondsLeft(shown) : 0;
  setPixelText(
    part("phase"),
    !isPresent ? say.earlierOne : left === 0 ? say.ended : left ? say.timeLeft : say.running,
  );
  setPixelText(part("clock"), left ? formatSeconds(left) : "");
  setText(part("extend"), say.extend(extraMinutes));
  setText(part("close"), shown.closed ? say.open : say.close);
  const visible = {
    clock: left,
    address: isPresent,
    back: !isPresent,
    reopen: left === 0,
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
    const look = makeButton("iron", () => choose(contest.id), say.look);
    look.dataset.key = String(contest.id);
    const item = make(
      "li",
      "",
      make(
        "span",
        "who",
        nameOf(contest),
        " ",
        make("small", "", `${when} · ${say.players(contest.entries)}`),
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
    make("optgroup", "", ...journey.map(({ name, course }) => new Option(name, course))),
    { label: say.journey },
  );
  kind.replaceChildren(
    new Option(say.random, "random"),
    new Option(say.daily, "daily"),
    new Option(say.pasted, "pasted"),
    stages,
  );
  part("mode").replaceChildren(...modes.map(({ name, mode }) => new Option(name, mode)));
  showForm();
}

function showForm(): void {
  const isEndless = kind.value === "random" || kind.value === "daily";
  part("mode-field").hidden = !isEndless;
  part("finish-hint").hidden = isEndless;
  pasted.required = kind.value === "pasted";
  part("pasted-field").hidden = !pasted.required;
  minutes.disabled = openEnded.checked;
  minutes.required = true;
}

async function refresh(): Promise<void> {
  const request = ++lastRequest;
  if (!choices) showChoices((choices = await call("choices", { language })));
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
  setText(part("address"), address ? say.joinAt(address) : say.unreachable);
  part("phone").hidden = !address;
  part("phone").onclick = () =>
    attempt(async () =>
      openDialog(
        pixelText(say.phone),
        make("p", "", say.phoneHint),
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

part("new").oninput = showForm;
part("new").onsubmit = async (event) => {
  event.preventDefault();
  if (!overview) return;
  const body = {
    kind: part("mode-field").hidden ? "made" : kind.value,
    mode: part("mode", HTMLSelectElement).value,
    course: pasted.required ? pasted.value : kind.value,
    minutes: openEnded.checked ? undefined : minutes.valueAsNumber,
  };
  const start = part("start", HTMLButtonElement);
  chosen = undefined;
  start.disabled = true;
  await change(say.started, () => call("start", body), restorer(overview));
  start.disabled = false;
};
part("end").onclick = () => setEnd(say.hasEnded, { minutes: 0 });
part("reopen").onclick = () => setEnd(say.reopened, {});
part("extend").onclick = () =>
  setEnd(say.extended(extraMinutes), { ends: (overview?.shown.ends ?? 0) + extraMinutes * 60 });
part("back").onclick = () => choose(undefined);
part("csv").onclick = () => attempt(async () => overview && downloadCsv(overview.shown));
part("close").onclick = () => {
  if (!overview) return;
  const { id: contest, closed } = overview.shown;
  const set = (value: boolean) => () => call("close", { contest, closed: value });
  void change(closed ? say.opened : say.closed, set(!closed), set(closed));
};
addEventListener("refresh", () => void refresh().catch(showTrouble));

document.title = say.title;
void loadFont().finally(() => {
  for (const element of document.querySelectorAll<HTMLElement>("[data-say]")) {
    const text = say[element.dataset.say as "title"];
    element.replaceChildren(element.matches("h1, h2") ? pixelText(text) : text);
  }
  keepDoing(refresh, 1500, showTrouble);
  keepDoing(showAddress, 5000, () => undefined);
  setInterval(showTime, 200);
});
