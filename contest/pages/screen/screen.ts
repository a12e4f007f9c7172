// The page for a projector, at /screen. It only reads, and holds no secret.
import { make, setText } from "../dom";
import { Arena } from "../common/arena";
import { colourOf } from "../common/colours";
import { Engine } from "../common/engine";
import { LiveRoom } from "../common/live-room";
import {
  keepDoing,
  keepScreenAwake,
  loadFont,
  metalOf,
  part,
  pixelText,
  qrCodeOf,
  rankOf,
  server,
  setPixelText,
  tr,
} from "../common/page";
import { formatSeconds, hasRank, isSlowed } from "../server";
import type { Row, State } from "../wire";
import { translatePage } from "../words";
import { ListFlight } from "./list-flight";
import { drawHeats } from "./race";

const listedRows = 10;
const podiumSteps = 3;
const mostOnStep = 6;
const mostBirds = 120;

let state: State | undefined;
let addresses: string[] | undefined;
let shownPodium = "";
const items = new Map<number, HTMLElement>();
const live = new LiveRoom(() => {
  if (state) showList(state);
  showTime();
});

function showRow(row: Row): HTMLElement {
  const item = items.get(row.id) ?? make("li", "");
  const improved = item.dataset.score !== String(row.score);
  item.dataset.score = String(row.score);
  if (improved) item.classList.add("improved");
  item.onanimationend = () => item.classList.remove("improved");
  const { racers = [], present = [] } = live.room ?? {};
  const racer = [...racers, ...present].find((one) => one.row === row.id);
  const key = state?.contest.heats ? racer?.player : row.id;
  item.style.setProperty("--colour", key ? colourOf(key) : "");
  item.replaceChildren(
    rankOf(row),
    " ",
    make("bdi", "name", row.name),
    " ",
    racer?.points && !live.room?.over ? make("span", "gain", pixelText(`+${racer.points} `)) : "",
    isSlowed(row) ? make("small", "slowed", `${tr("slowed to {speed}%", { speed: row.speed })} `) : "",
    make("span", "score", pixelText(String(row.score))),
  );
  return item;
}

function showList({ rows }: State): void {
  const list = part("list");
  const shown = rows.slice(0, listedRows);
  const tops = new Map([...items].map(([id, item]) => [id, item.offsetTop]));
  const fresh = shown.map((row) => [row.id, showRow(row)] as const);
  items.clear();
  for (const [id, item] of fresh) items.set(id, item);
  list.replaceChildren(...items.values());
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  // A row that overtakes another slides past it.
  for (const [id, item] of items) {
    const from = (tops.get(id) ?? item.offsetTop) - item.offsetTop;
    if (from)
      item.animate({ transform: [`translateY(${from}px)`, "none"] }, { duration: 500, easing: "ease-out" });
  }
}

/** Those who share a place share its step. */
function showPodium(rows: Row[]): void {
  const podium = JSON.stringify(rows.map(({ name, rank, score }) => [name, rank, score]));
  if (podium === shownPodium) return;
  shownPodium = podium;
  const steps = [...new Set(rows.map(({ rank }) => rank))].map((rank) => {
    const sharing = rows.filter((row) => row.rank === rank);
    const names = sharing.slice(0, mostOnStep).map(({ name }) => name);
    if (sharing.length > mostOnStep) names.push(`+${sharing.length - mostOnStep}`);
    const plate = make("div", "panel plate", ...names.flatMap((name) => [make("bdi", "", name), " "]));
    const longestWord = Math.max(...names.flatMap((name) => name.split(" ")).map((word) => word.length));
    plate.style.setProperty("--letters", String(Math.max(longestWord, 3 * names.length)));
    const points = tr.plural("{count} point", "{count} points", sharing[0]?.score ?? 0);
    const step = make("div", `medal ${metalOf(rank) ?? ""}`, pixelText(String(rank)), " ", pixelText(points));
    return make("li", `place-${rank}`, plate, step);
  });
  part("podium").replaceChildren(...steps);
  part("podium").hidden = !steps.length;
}

/** The heading, and the clock beside it. */
function headerOf({ contest }: State): [string, string] {
  const { room, secondsToNext } = live;
  const left = server.secondsLeft(contest);
  if (contest.settled) return [tr("Final results"), ""];
  if (left !== undefined) return left ? [tr("Time left"), formatSeconds(left)] : [tr("Time is up"), ""];
  if (!room?.heats || room.over) return [tr("Wingbeat contest"), ""];
  if (!room.flown) return [tr("Ready to fly"), String(room.present.length)];
  return [
    tr("Next: heat {heat} of {heats}", { heat: room.flown + 1, heats: room.heats }),
    String(secondsToNext ?? ""),
  ];
}

/** All that changes with the clock. */
function showTime(): void {
  if (!state) return;
  const { contest, rows } = state;
  const left = server.secondsLeft(contest);
  const hasEnded = contest.settled;
  const isRacing = !!live.heatOnShow;
  const [heading, clock] = headerOf(state);
  document.body.classList.toggle("ended", hasEnded);
  document.body.classList.toggle("racing", isRacing);
  document.body.classList.toggle("lobby", !!contest.heats && !hasEnded && !live.room?.flown);
  document.body.classList.toggle("empty", !rows.length);
  setPixelText(part("heading"), heading);
  setPixelText(part("clock"), clock);
  part("clock").classList.toggle("long", (left ?? 0) >= 3600);
  part("heading").parentElement?.setAttribute("class", `panel ${left && left <= 30 ? "copper" : "iron"}`);
  part("join").hidden = hasEnded;
  showPodium(hasEnded && !isRacing ? rows.filter((row) => row.rank <= podiumSteps && hasRank(row)) : []);
  if (addresses)
    setPixelText(
      part("invitation"),
      !addresses.length
        ? tr("Only this computer can join")
        : contest.closed
          ? tr("Closed to new players")
          : tr("Join in!"),
    );
}

/** Whether a place on the podium was decided by more than the score. */
function podiumHasTie(rows: Row[]): boolean {
  return rows.slice(0, podiumSteps).some((row, index) => {
    const next = rows[index + 1];
    return next?.score === row.score && next.rank !== row.rank && isSlowed(next) === isSlowed(row);
  });
}

function footerOf({ contest, rows }: State): string {
  const { entries, settled, course, ranks_by_arrival } = contest;
  if (!settled && server.secondsLeft(contest) === 0) return tr("Rounds in the air still count.");
  if (!entries)
    return settled ? tr("Nobody is on the list yet.") : tr("Score a point to be the first on the list!");
  const players = tr.plural("{count} player", "{count} players", entries);
  if (!settled || ranks_by_arrival || !podiumHasTie(rows)) return players;
  const rule = course
    ? tr("At equal scores a finish with fewer flaps comes first.")
    : tr("At equal scores the longer flight comes first.");
  return `${players}\n${rule}`;
}

async function updateList(): Promise<void> {
  const fresh = await server.state();
  const isNew = fresh.revision !== state?.revision;
  state = fresh;
  live.listen(!!fresh.contest.heats);
  if (isNew) showList(fresh);
  setText(part("footer"), footerOf(fresh));
  showTime();
}

/** The laptop may join the room's network after the page has opened. */
async function updateAddress(): Promise<void> {
  const fresh = await server.reachableAddresses();
  if (fresh.join() === addresses?.join()) return;
  part("qr").replaceChildren(fresh[0] ? await qrCodeOf(fresh[0]) : "");
  addresses = fresh;
  const [first = "", ...others] = fresh.map((address) => address.replace(/^http:\/\/(.*?)\/?$/, "$1"));
  setText(part("address"), first);
  part("address").style.setProperty("--letters", String(first.length));
  setText(
    part("advice"),
    first
      ? others.map((other) => `${tr("or")} ${other}`).join(" ")
      : tr("Press Let the room in on the owner's page."),
  );
  showTime();
}

function keepDrawing(engine: Engine): void {
  const arena = new Arena(engine, part("arena"), mostBirds);
  const listFlight = new ListFlight(arena);
  const frame = (now: number) => {
    requestAnimationFrame(frame);
    if (state?.contest.heats) drawHeats(arena, live, state.contest.mode, now);
    else if (state) listFlight.draw(now, state);
  };
  requestAnimationFrame(frame);
}

translatePage(tr);
keepScreenAwake();
document.addEventListener("dblclick", () => void document.documentElement.requestFullscreen());
void Engine.load().then(keepDrawing);
void loadFont().finally(() => {
  keepDoing(updateList, 700, () => setText(part("footer"), tr("The server cannot be reached.")));
  keepDoing(updateAddress, 2000);
  setInterval(showTime, 100);
});
