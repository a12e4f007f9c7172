// The owner's list of players, and what can be done to its rows.
import { isolate, make, makeButton, setText } from "../dom";
import { part, pixelText, rankOf, setPixelText, tr } from "../common/page";
import { formatSeconds, isSlowed, ticksPerSecond } from "../server";
import type { Overview, Row, Wish } from "../wire";
import {
  attempt,
  change,
  closeDialog,
  explain,
  offerUndo,
  openDialog,
  openReplay,
  refreshSoon,
} from "./feedback";
import { call, type Status } from "./remote";
import { showSteadily } from "./steady";

let listed: Row[] = [];
const selected = new Set<number>();
let lastTicked: number | undefined;

function move(rows: Row[], from: Status, to: Status): Promise<void> {
  const ids = rows.map(({ id }) => id);
  const who =
    rows.length === 1
      ? isolate(rows[0]?.name ?? "")
      : tr.plural("{count} player", "{count} players", rows.length);
  const deeds = {
    removed: { command: tr("Remove {who}", { who }), done: tr("Removed {who}.", { who }) },
    keptOut: { command: tr("Keep out {who}", { who }), done: tr("Keeping out {who}.", { who }) },
    listed: { command: tr("Put back {who}", { who }), done: tr("Put back {who}.", { who }) },
  };
  return change(
    deeds[to],
    () => call("status", { ids, status: to }),
    () => call("status", { ids, status: from }),
  );
}

function watch({ id, name }: Row): void {
  void attempt(async () => {
    const { replay } = await call("run", { id });
    openReplay(make("bdi", "", name), replay ?? "");
  });
}

function rename({ id, name }: Row): void {
  const field = Object.assign(make("input", ""), { value: name, required: true, dir: "auto" });
  const problem = make("p", "quiet", tr("The player cannot change a name that you give."));
  problem.setAttribute("role", "status");
  const form = make(
    "form",
    "",
    make("label", "", tr("Name"), field),
    problem,
    make("button", "gold", tr("Save")),
  );
  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      const { before } = await call("rename", { id, name: field.value });
      const command = tr("Rename {who}", { who: isolate(name) });
      const done = tr("Renamed to {name}.", { name: isolate(field.value.trim()) });
      offerUndo({ command, done }, () => call("rename", { id, name: before }));
    } catch (failure) {
      return setText(problem, explain(failure));
    }
    closeDialog();
    refreshSoon();
  };
  openDialog(pixelText(tr("Rename")), form);
  field.focus();
  field.select();
}

function button(row: Pick<Row, "name">, label: string, colour: string, act: () => unknown): HTMLElement {
  const made = makeButton(colour, act, label);
  made.setAttribute("aria-label", `${label}: ${row.name}`);
  return made;
}

function describe(row: Row, ...notes: string[]): HTMLElement[] {
  // A row of heats has only points.
  const length = row.ticks ? [formatSeconds(Math.round(row.ticks / ticksPerSecond))] : [];
  const slowed = isSlowed(row) ? [tr("slowed to {speed}%", { speed: row.speed })] : [];
  const who = make(
    "span",
    "who",
    make("bdi", "", row.name),
    " ",
    make("small", "", [...length, ...slowed, ...notes].join(" · ")),
  );
  return [who, make("span", "score", pixelText(String(row.score)))];
}

/** With Shift, all the rows since the last tick get the same. */
function tick(row: Row, ticked: boolean, isRange: boolean): void {
  const shown = Array.from(part("listed").querySelectorAll("input"), ({ value }) => Number(value));
  const here = shown.indexOf(row.id);
  const there = isRange ? shown.indexOf(lastTicked ?? 0) : -1;
  const range = there < 0 ? [row.id] : shown.slice(Math.min(here, there), Math.max(here, there) + 1);
  for (const id of range) selected[ticked ? "add" : "delete"](id);
  lastTicked = row.id;
  showSelection();
}

function listedItem(row: Row): HTMLElement {
  const box = Object.assign(make("input", ""), {
    type: "checkbox",
    value: String(row.id),
    ariaLabel: row.name,
  });
  const actions = make(
    "span",
    "actions",
    row.ticks ? button(row, tr("Watch"), "", () => watch(row)) : "",
    button(row, tr("Rename"), "iron", () => rename(row)),
    button(row, tr("Remove"), "copper", () => move([row], "listed", "removed")),
  );
  const item = make("li", "", box, rankOf(row), ...describe(row), actions);
  item.onclick = ({ target, shiftKey }) => {
    if (!actions.contains(target as Node)) tick(row, !selected.has(row.id), shiftKey);
  };
  return item;
}

function removedItem(row: Row, status: Status): HTMLElement {
  const isOut = status === "keptOut";
  const actions = make(
    "span",
    "actions",
    button(row, tr("Put back"), "", () => move([row], status, "listed")),
  );
  if (!isOut) actions.append(button(row, tr("Keep out"), "copper", () => move([row], status, "keptOut")));
  return make("li", "", ...describe(row, ...(isOut ? [tr("kept out")] : [])), actions);
}

function wishItem({ player, name, wish }: Wish): HTMLElement {
  const answer = (granted: boolean) => () => attempt(() => call("wish", { player, wish, granted }));
  return make(
    "li",
    "",
    make(
      "span",
      "who",
      make("bdi", "", wish),
      " ",
      make("small", "", tr("now {name}", { name: isolate(name) })),
    ),
    make(
      "span",
      "actions",
      button({ name: wish }, tr("Approve"), "", answer(true)),
      button({ name: wish }, tr("Decline"), "copper", answer(false)),
    ),
  );
}

const selectedRows = () => listed.filter(({ id }) => selected.has(id));

function showSelection(): void {
  const count = selectedRows().length;
  for (const box of part("listed").querySelectorAll("input")) {
    box.checked = selected.has(Number(box.value));
    box.parentElement?.classList.toggle("alone", box.checked && count === 1);
  }
  Object.assign(part("all"), {
    checked: count > 0 && count === listed.length,
    indeterminate: count > 0 && count < listed.length,
  });
  setText(
    part("selected"),
    count ? tr.plural("{count} selected", "{count} selected", count) : tr("Select all"),
  );
  for (const id of ["remove", "keep-out"]) part(id, HTMLButtonElement).disabled = !count;
}

export function showRows(overview: Overview): void {
  const { entries } = overview.shown;
  ({ listed } = overview);
  for (const id of selected) if (!listed.some((row) => row.id === id)) selected.delete(id);
  setPixelText(part("count"), tr.plural("{count} player", "{count} players", entries));
  showSteadily(part("listed"), new Map(listed.map((row) => [String(row.id), listedItem(row)])));
  setText(
    part("empty"),
    !entries
      ? tr("Nobody is on the list yet.")
      : entries > listed.length
        ? tr.plural(
            "These are the best {count}. The CSV has all.",
            "These are the best {count}. The CSV has all.",
            listed.length,
          )
        : "",
  );
  part("selection").hidden = !part("listed").childElementCount;
  part("csv", HTMLButtonElement).disabled = !entries;

  const off = (rows: Row[], status: Status) =>
    rows.map((row) => [String(row.id), removedItem(row, status)] as const);
  showSteadily(
    part("removed"),
    new Map([...off(overview.kept_out, "keptOut"), ...off(overview.removed, "removed")]),
  );
  part("off").hidden = !part("removed").childElementCount;
  // A name that is typed anew gets a new row, so that no press approves what the owner has not read.
  showSteadily(
    part("wishes"),
    new Map(overview.wishes.map((one) => [`${one.player} ${one.wish}`, wishItem(one)])),
  );
  part("approval", HTMLInputElement).checked = overview.approves_names;
  showSelection();
}

part("all").onclick = () => {
  const wasAll = selectedRows().length === listed.length;
  selected.clear();
  if (!wasAll) for (const { id } of listed) selected.add(id);
  showSelection();
};
part("approval").onclick = () =>
  attempt(() => call("approval", { approves: part("approval", HTMLInputElement).checked }));
part("remove").onclick = () => move(selectedRows(), "listed", "removed");
part("keep-out").onclick = () => move(selectedRows(), "listed", "keptOut");
