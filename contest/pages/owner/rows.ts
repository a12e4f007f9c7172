// The owner's list of players, and what can be done to its rows.
import type {} from "../../../web/src/api";
import { isolate, make, makeButton, replaceKeepingFocus, setText } from "../dom";
import { metalOf, part, pixelText, setPixelText, tr } from "../page/shared";
import { formatSeconds, isSlowed, type Row, ticksPerSecond } from "../server";
import { attempt, change, closeDialog, explain, offerUndo, openDialog } from "./feedback";
import { call, type Overview, type Status } from "./remote";

/** Hardly any person flies this long, so such runs are offered for removal together. */
const marathonMinutes = 10;

let listed: Row[] = [];
const selected = new Set<number>();
let lastTicked: number | undefined;

function move(rows: Row[], from: Status, to: Status): Promise<void> {
  const ids = rows.map(({ id }) => id);
  const who =
    rows.length === 1
      ? isolate(rows[0]?.name ?? "")
      : tr.plural("{count} player", "{count} players", rows.length);
  const done = {
    removed: tr("Removed {who}.", { who }),
    keptOut: tr("Keeping out {who}.", { who }),
    listed: tr("Put back {who}.", { who }),
  };
  return change(
    done[to],
    () => call("status", { ids, status: to }),
    () => call("status", { ids, status: from }),
  );
}

function watch({ id, name }: Row): void {
  void attempt(async () => {
    const { replay } = await call("run", { id });
    const game = document.createElement("wingbeat-game");
    game.setAttribute("init-intro", "false");
    game.muted = true;
    openDialog(make("bdi", "", name), game);
    game.watch(replay);
    // The game's own way out of a replay closes the dialog.
    const timer = setInterval(() => {
      if (game.isConnected && ["loading", "watching", "error"].includes(game.state)) return;
      clearInterval(timer);
      if (game.isConnected) closeDialog();
    }, 200);
  });
}

function rename({ id, name, renamed }: Row): void {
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
      await call("rename", { id, name: field.value });
    } catch (failure) {
      return setText(problem, explain(failure));
    }
    closeDialog();
    offerUndo(tr("Renamed to {name}.", { name: isolate(field.value.trim()) }), () =>
      call("rename", { id, name: renamed ? name : null }),
    );
    dispatchEvent(new Event("refresh"));
  };
  openDialog(pixelText(tr("Rename")), form);
  field.focus();
  field.select();
}

function button(row: Row, label: string, colour: string, act: () => unknown): HTMLElement {
  const made = makeButton(colour, act, label);
  made.setAttribute("aria-label", `${label}: ${row.name}`);
  made.dataset.key = `${label} ${row.id}`;
  return made;
}

function describe(row: Row, ...notes: string[]): HTMLElement[] {
  const length = formatSeconds(Math.round(row.ticks / ticksPerSecond));
  const slowed = isSlowed(row) ? [tr("slowed to {speed}%", { speed: row.speed })] : [];
  const who = make(
    "span",
    "who",
    make("bdi", "", row.name),
    " ",
    make("small", "", [length, ...slowed, ...notes].join(" · ")),
  );
  return [who, make("span", "score", pixelText(String(row.score)))];
}

/** With Shift, all the rows since the last tick get the same. */
function tick(row: Row, ticked: boolean, isRange: boolean): void {
  const here = listed.findIndex(({ id }) => id === row.id);
  const there = isRange ? listed.findIndex(({ id }) => id === lastTicked) : -1;
  const range = there < 0 ? [row] : listed.slice(Math.min(here, there), Math.max(here, there) + 1);
  for (const { id } of range) selected[ticked ? "add" : "delete"](id);
  lastTicked = row.id;
  showSelection();
}

function listedItem(row: Row): HTMLElement {
  const box = Object.assign(make("input", ""), {
    type: "checkbox",
    value: String(row.id),
    ariaLabel: row.name,
  });
  box.dataset.key = `tick ${row.id}`;
  const metal = metalOf(row.rank);
  const actions = make(
    "span",
    "actions",
    button(row, tr("Watch"), "", () => watch(row)),
    button(row, tr("Rename"), "iron", () => rename(row)),
    button(row, tr("Remove"), "copper", () => move([row], "listed", "removed")),
  );
  const item = make(
    "li",
    "",
    box,
    make("span", metal ? `rank medal ${metal}` : "rank", pixelText(String(row.rank))),
    ...describe(row),
    actions,
  );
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

const selectedRows = () => listed.filter(({ id }) => selected.has(id));
const marathons = () => listed.filter(({ ticks }) => ticks > marathonMinutes * 60 * ticksPerSecond);

function showSelection(): void {
  const count = selectedRows().length;
  for (const box of part("listed").querySelectorAll("input")) {
    box.checked = selected.has(Number(box.value));
    box.parentElement?.classList.toggle("alone", box.checked && count === 1);
  }
  Object.assign(part("all"), {
    checked: count === listed.length,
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
  replaceKeepingFocus(part("listed"), listed.map(listedItem));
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
  part("selection").hidden = !entries;
  part("csv", HTMLButtonElement).disabled = !entries;
  part("marathons").hidden = !marathons().length;
  setText(
    part("marathon-count"),
    tr.plural(
      "Runs of over {count} minute: {runs}",
      "Runs of over {count} minutes: {runs}",
      marathonMinutes,
      { runs: marathons().length },
    ),
  );

  const removed = (["keptOut", "removed"] as const).flatMap((status) =>
    overview[status].map((row) => removedItem(row, status)),
  );
  replaceKeepingFocus(part("removed"), removed);
  part("off").hidden = !removed.length;
  showSelection();
}

part("all").onclick = () => {
  const wasAll = selectedRows().length === listed.length;
  selected.clear();
  if (!wasAll) for (const { id } of listed) selected.add(id);
  showSelection();
};
part("remove").onclick = () => move(selectedRows(), "listed", "removed");
part("keep-out").onclick = () => move(selectedRows(), "listed", "keptOut");
part("clear").onclick = () => move(marathons(), "listed", "removed");
