// The owner's page, at /owner: the contest on show, the earlier ones, and the loop that keeps all panels fresh.
import { make, makeButton, replaceKeepingFocus, setText } from "../dom";
import { formatSeconds } from "../server";
import {
  keepDoing,
  keepScreenAwake,
  loadFont,
  part,
  pixelText,
  server,
  setPixelText,
  showParts,
  tr,
} from "../common/page";
import type { Choices, Contest, HandIn, Overview } from "../wire";
import { translatePage } from "../words";
import { attempt, change, type Deed, explain, refreshSoon } from "./feedback";
import { showHandIns } from "./hand-ins";
import { showHeats } from "./heats";
import { nameOfMode, setUpForm } from "./new-contest";
import { call, type NewContest } from "./remote";
import { showRoom } from "./room";
import { showRows } from "./rows";

const extraMinutes = 5;

let choices: Choices | undefined;
let overview: Overview | undefined;
let handIns: HandIn[] = [];
/** An earlier contest that the owner is looking at. */
let chosen: number | undefined;
let lastRequest = 0;

function nameOf({ heats, mode, seed, day, title }: Contest): string {
  const date =
    day !== null && new Date(day * 86_400_000).toLocaleDateString(navigator.languages, { timeZone: "UTC" });
  const course = date ? `${tr("Daily course")} ${date}` : seed === null ? title : `${tr("Course")} ${seed}`;
  return [heats && tr("Live heats"), nameOfMode(mode), course].filter(Boolean).join(" · ");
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

async function start(contest: NewContest): Promise<void> {
  if (!overview) return;
  const deed = { command: tr("New contest"), done: tr("A new contest has started.") };
  chosen = undefined;
  await change(deed, () => call("start", contest), restorer(overview));
  scrollTo(0, 0);
}

function phaseOf({ settled }: Contest, secondsLeft: number | undefined): string {
  if (secondsLeft === undefined) return tr("Open, with no time limit");
  if (secondsLeft > 0) return tr("Time left");
  return settled ? tr("Ended") : tr("Rounds in the air still count.");
}

function showTime(): void {
  if (!overview) return;
  const { shown, contests } = overview;
  const isPresent = shown.id === contests[0]?.id;
  const left = isPresent ? server.secondsLeft(shown) : 0;
  const isOpenGame = isPresent && !!shown.heats && left === undefined;
  showHeats(isOpenGame);
  if (!isOpenGame) setPixelText(part("phase"), isPresent ? phaseOf(shown, left) : tr("An earlier contest"));
  setPixelText(part("clock"), left ? formatSeconds(left) : "");
  setText(part("extend"), tr.plural("Add {count} minute", "Add {count} minutes", extraMinutes));
  setText(part("close"), shown.closed ? tr("Let new players in") : tr("Close to new players"));
  showParts({
    clock: left,
    back: !isPresent,
    reopen: left === 0,
    settle: isPresent && left === 0 && !shown.settled,
    extend: left,
    end: left !== 0,
    close: left !== 0,
  });
}

function showHistory({ contests, shown }: Overview): void {
  const items = contests.slice(1).map((contest) => {
    const when = new Date(contest.started * 1000).toLocaleString(navigator.languages, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const players = tr.plural("{count} player", "{count} players", contest.entries);
    const who = make("span", "who", nameOf(contest), " ", make("small", "", `${when} · ${players}`));
    const look = makeButton("iron", () => choose(contest.id), tr("Look"));
    look.dataset.key = String(contest.id);
    const item = make("li", "", who, look);
    if (contest.id === shown.id) item.ariaCurrent = "true";
    return item;
  });
  replaceKeepingFocus(part("contests"), items);
  part("history").hidden = !items.length;
}

function choose(id: number | undefined): void {
  chosen = id;
  refreshSoon();
  part("now").scrollIntoView({ block: "nearest" });
}

async function showLists(): Promise<void> {
  if (!overview) return;
  setText(part("course"), nameOf(overview.shown));
  showTime();
  showRows(overview);
  showHistory(overview);
  await showHandIns(handIns);
}

async function refresh(): Promise<void> {
  const request = ++lastRequest;
  if (!choices) setUpForm((choices = await call("choices", {})), start);
  const [fresh, { courses }, host] = await Promise.all([
    call("overview", { contest: chosen }),
    call("handIns", {}),
    call("host", { action: "look" }),
  ]);
  if (request !== lastRequest) return;
  const hasChanged = JSON.stringify([fresh, courses]) !== JSON.stringify([overview, handIns]);
  [overview, handIns] = [fresh, courses];
  await Promise.all([showRoom(host), hasChanged && showLists()]);
  showParts({ trouble: false, main: true });
}

function showTrouble(failure?: unknown): void {
  setText(part("trouble"), explain(failure));
  part("trouble").hidden = false;
}

async function downloadCsv({ id }: Contest): Promise<void> {
  const { text } = await call("csv", { contest: id });
  const href = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
  Object.assign(make("a", ""), { href, download: `wingbeat-contest-${id}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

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
addEventListener("let-go", () => void showLists());
addEventListener("refresh", () => void refresh().catch(showTrouble));

keepScreenAwake();
void loadFont().finally(() => {
  translatePage(tr, (text, element) => (element.matches("h1, h2") ? pixelText(text) : text));
  keepDoing(refresh, 1500, showTrouble);
  setInterval(showTime, 200);
});
