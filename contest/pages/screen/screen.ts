// The page for a projector, at /screen. It only reads, and holds no secret.
import { make, setText } from "../dom";
import {
  keepDoing,
  loadFont,
  metalOf,
  part,
  pixelText,
  qrCodeOf,
  server,
  setPixelText,
  sharedAddresses,
  tr,
} from "../page/shared";
import { formatSeconds, isSlowed, type Row, type State } from "../server";
import { translatePage } from "../words";
import { flyFlock } from "./flock";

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
      pixelText(tr.plural("{count} point", "{count} points", score)),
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
  setPixelText(
    part("heading"),
    hasEnded ? tr("Final results") : left ? tr("Time left") : tr("Wingbeat contest"),
  );
  setPixelText(part("clock"), left ? formatSeconds(left) : "");
  part("clock").classList.toggle("long", (left ?? 0) >= 3600);
  part("heading").parentElement?.setAttribute("class", `panel ${left && left <= 30 ? "copper" : "iron"}`);
  part("join").hidden = hasEnded;
  showPodium(hasEnded ? rows.slice(0, podiumSteps) : []);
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
    return next?.score === row.score && isSlowed(next) === isSlowed(row);
  });
}

async function updateList(): Promise<void> {
  const fresh = await server.state();
  if (fresh.revision !== state?.revision) showList(fresh);
  state = fresh;
  const { entries } = fresh.contest;
  const hasEnded = server.secondsLeft(fresh.contest) === 0;
  const nobody = hasEnded
    ? tr("Nobody is on the list yet.")
    : tr("Score a point to be the first on the list!");
  const tie =
    hasEnded && podiumHasTie(fresh.rows)
      ? `\n${tr("At equal scores the longer flight comes first, and then the earlier one.")}`
      : "";
  setText(part("footer"), entries ? tr.plural("{count} player", "{count} players", entries) + tie : nobody);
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
  setText(
    part("advice"),
    first
      ? others.map((other) => `${tr("or")} ${other}`).join(" ")
      : tr("Connect it to the players' network, and start the contest again with --host 0.0.0.0"),
  );
  showTime();
}

translatePage(tr);
document.addEventListener("dblclick", () => void document.documentElement.requestFullscreen());
void flyFlock(part("flock", HTMLCanvasElement), () => state);
void loadFont().finally(() => {
  keepDoing(updateList, 700, () => setText(part("footer"), tr("The server cannot be reached.")));
  keepDoing(updateAddress, 5000, () => undefined);
  setInterval(showTime, 200);
});
