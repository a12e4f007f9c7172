// The page for a projector, at /screen. It only reads, and holds no secret.
import { make, setText } from "../dom";
import {
  keepDoing,
  language,
  loadFont,
  metalOf,
  part,
  pixelText,
  qrCodeOf,
  server,
  setPixelText,
  sharedAddresses,
} from "../page/shared";
import { formatSeconds, isSlowed, type Row, type State } from "../server";
import { words } from "../words";
import { flyFlock } from "./flock";

const translations = {
  en: {
    title: "Wingbeat contest",
    timeLeft: "Time left",
    results: "Final results",
    join: "Join in!",
    closed: "Closed to new players",
    or: "or",
    unreachable: "Only this computer can join",
    advice: "Connect it to the players' network, and start the contest again with --host 0.0.0.0",
    empty: "Score a point to be the first on the list!",
    players: (count: number) => (count === 1 ? "1 player" : `${count} players`),
    points: (count: number) => (count === 1 ? "1 point" : `${count} points`),
    down: "The server cannot be reached.",
  },
  de: {
    title: "Wingbeat-Wettbewerb",
    timeLeft: "Restzeit",
    results: "Endstand",
    join: "Mach mit!",
    closed: "Keine neuen Teilnehmer",
    or: "oder",
    unreachable: "Nur dieser Computer kann mitmachen",
    advice: "Verbinde ihn mit dem Netz der Spielenden und starte den Wettbewerb neu mit --host 0.0.0.0",
    empty: "Hol einen Punkt und eröffne die Liste!",
    players: (count: number) => (count === 1 ? "1 Person" : `${count} Personen`),
    points: (count: number) => (count === 1 ? "1 Punkt" : `${count} Punkte`),
    down: "Der Server ist nicht erreichbar.",
  },
  zh: {
    title: "Wingbeat 比赛",
    timeLeft: "剩余时间",
    results: "最终成绩",
    join: "快来参加！",
    closed: "不再接受新玩家",
    or: "或",
    unreachable: "只有这台电脑能参加",
    advice: "请把它连到玩家所在的网络，并加上 --host 0.0.0.0 重新启动比赛",
    empty: "得到一分，成为第一个上榜的人！",
    players: (count: number) => `${count} 位玩家`,
    points: (count: number) => `${count} 分`,
    down: "无法连接服务器。",
  },
};
const say = translations[language];
const listedRows = 10;
const podiumSteps = 3;

let state: State | undefined;
let addresses: string[] | undefined;
let shownPodium = "";
const items = new Map<number, HTMLElement>();

function showRow(row: Row): HTMLElement {
  const item = items.get(row.id) ?? make("li", "");
  const metal = metalOf(row.rank);
  const improved = item.dataset.score !== String(row.score);
  item.dataset.score = String(row.score);
  if (improved) item.classList.add("improved");
  item.onanimationend = () => item.classList.remove("improved");
  item.replaceChildren(
    make("span", metal ? `rank medal ${metal}` : "rank", pixelText(String(row.rank))),
    " ",
    make("bdi", "name", row.name),
    " ",
    isSlowed(row) ? make("small", "slowed", `${words[language].slowed(row.speed)} `) : "",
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

function showPodium(rows: Row[]): void {
  const podium = JSON.stringify(rows.map(({ name, score }) => [name, score]));
  if (podium === shownPodium) return;
  shownPodium = podium;
  const steps = rows.map(({ name, rank, score }) => {
    const plate = make("bdi", "panel", name);
    plate.style.setProperty("--letters", String(Math.max(...name.split(" ").map((word) => word.length))));
    const step = make(
      "div",
      `medal ${metalOf(rank) ?? ""}`,
      pixelText(String(rank)),
      " ",
      pixelText(say.points(score)),
    );
    return make("li", "", plate, " ", step);
  });
  part("podium").replaceChildren(...steps);
  part("podium").hidden = !steps.length;
}

/** All that changes with the clock. */
function showTime(): void {
  if (!state) return;
  const { contest, rows } = state;
  const left = server.secondsLeft(contest);
  const hasEnded = left === 0;
  document.body.classList.toggle("ended", hasEnded);
  document.body.classList.toggle("lobby", !rows.length);
  setPixelText(part("heading"), hasEnded ? say.results : left ? say.timeLeft : say.title);
  setPixelText(part("clock"), left ? formatSeconds(left) : "");
  part("clock").classList.toggle("long", (left ?? 0) >= 3600);
  part("heading").parentElement?.setAttribute("class", `panel ${left && left <= 30 ? "copper" : "iron"}`);
  part("join").hidden = hasEnded;
  showPodium(hasEnded ? rows.slice(0, podiumSteps) : []);
  if (addresses)
    setPixelText(
      part("invitation"),
      !addresses.length ? say.unreachable : contest.closed ? say.closed : say.join,
    );
}

/** Whether a place on the podium was decided by more than the score. */
function podiumHasTie(rows: Row[]): boolean {
  return rows.slice(0, podiumSteps).some((row, index) => {
    const next = rows[index + 1];
    return next?.score === row.score && isSlowed(next) === isSlowed(row);
  });
}

async function updateList(): Promise<void> {
  const fresh = await server.state();
  if (fresh.revision !== state?.revision) showList(fresh);
  state = fresh;
  const { entries } = fresh.contest;
  const hasEnded = server.secondsLeft(fresh.contest) === 0;
  const nobody = hasEnded ? words[language].empty : say.empty;
  const tie = hasEnded && podiumHasTie(fresh.rows) ? `\n${words[language].tied}` : "";
  setText(part("footer"), entries ? say.players(entries) + tie : nobody);
  showTime();
}

/** The laptop may join the room's network after the page has opened. */
async function updateAddress(): Promise<void> {
  const fresh = await sharedAddresses();
  if (fresh.join() === addresses?.join()) return;
  part("qr").replaceChildren(fresh[0] ? await qrCodeOf(fresh[0]) : "");
  addresses = fresh;
  const [first = "", ...others] = fresh.map((address) => address.replace(/^http:\/\/(.*?)\/?$/, "$1"));
  setText(part("address"), first);
  part("address").style.setProperty("--letters", String(first.length));
  setText(part("advice"), first ? others.map((other) => `${say.or} ${other}`).join(" ") : say.advice);
  showTime();
}

document.title = say.title;
document.addEventListener("dblclick", () => void document.documentElement.requestFullscreen());
void flyFlock(part("flock", HTMLCanvasElement), () => state);
void loadFont().finally(() => {
  keepDoing(updateList, 700, () => setText(part("footer"), say.down));
  keepDoing(updateAddress, 5000, () => undefined);
  setInterval(showTime, 200);
});
