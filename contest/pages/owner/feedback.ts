// How the owner's page says what it did or why it could not, and takes a step back.
import type {} from "../../../web/src/api";
import { setText } from "../dom";
import { part, tr } from "../common/page";
import { Refused } from "./remote";

type Step = () => Promise<unknown>;

/** A change in two wordings: the owner's command, such as "Remove Ann", and the news that it is done. */
export interface Deed {
  command: string;
  done: string;
}

/** After a step back, the button rests so long, as its next press would undo something else. */
const undoRest = 700;

const undoable: (Deed & { undo: Step })[] = [];

/** Has the page ask the server at once how things stand. */
export const refreshSoon = () => dispatchEvent(new Event("refresh"));

export function explain(failure: unknown): string {
  if (!(failure instanceof Refused)) return tr("The server cannot be reached.");
  const { reason, error } = failure.refusal;
  if (reason === "key")
    return tr(
      "This page needs the owner's link, which is new at each start. It is the second line that the server printed.",
    );
  if (reason === "changed") return tr("The player has typed another name since.");
  if (reason === "name") return tr("A name needs 1 to 24 characters, and no hidden ones.");
  return reason === "store" ? tr("The server cannot save entries just now.") : error;
}

function toast(text: string, canUndo: boolean): void {
  part("toast").hidden = !text;
  const next = canUndo ? undoable.at(-1) : undefined;
  part("undo").hidden = !next;
  setText(part("undo"), tr("Undo: {command}", { command: next?.command ?? "" }));
  setText(part("done"), text);
}

/** Runs a step, and tells the owner if it fails. Returns whether it worked. */
export async function attempt(step: Step): Promise<boolean> {
  try {
    await step();
    // What it says is of an earlier step.
    toast("", false);
    return true;
  } catch (failure) {
    toast(explain(failure), false);
    return false;
  } finally {
    refreshSoon();
  }
}

export function offerUndo(deed: Deed, undo: Step): void {
  undoable.push({ ...deed, undo });
  toast(deed.done, true);
}

/** Makes a change that the owner can undo. */
export async function change(deed: Deed, step: Step, undo: Step): Promise<void> {
  if (await attempt(step)) offerUndo(deed, undo);
}

/** Each press goes one more step back. */
async function undoLast(): Promise<void> {
  const button = part("undo");
  const last = button.ariaDisabled ? undefined : undoable.pop();
  if (!last) return;
  button.ariaDisabled = "true";
  if (await attempt(last.undo)) toast(tr("Undone: {command}", { command: last.command }), true);
  else undoable.push(last);
  setTimeout(() => (button.ariaDisabled = null), undoRest);
}

export function openDialog(title: Node | string, ...content: (Node | string)[]): void {
  part("dialog-title").replaceChildren(title);
  part("dialog-body").replaceChildren(...content);
  part("dialog", HTMLDialogElement).showModal();
}

export const closeDialog = () => part("dialog", HTMLDialogElement).close();

/** Opens a dialog in which a run flies. The game's own way out of the replay closes it. */
export function openReplay(title: Node | string, replay: string, ...content: (Node | string)[]): void {
  const game = document.createElement("wingbeat-game");
  game.setAttribute("init-intro", "false");
  game.muted = true;
  openDialog(title, ...content, game);
  game.watch(replay);
  const timer = setInterval(() => {
    if (game.isConnected && ["loading", "watching", "error"].includes(game.state)) return;
    clearInterval(timer);
    if (game.isConnected) closeDialog();
  }, 200);
}

// The first click of a double click changes what lies under the pointer, so the second presses no button.
addEventListener(
  "click",
  (event) => {
    if (event.detail < 2 || !(event.target as Element).closest("button")) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
part("undo").onclick = undoLast;
part("dismiss").onclick = () => toast("", false);
part("dialog-close").onclick = closeDialog;
// This stops a replay, and takes the owner's QR code off the page.
part("dialog").onclose = () =>
  part("dialog", HTMLDialogElement).open || part("dialog-body").replaceChildren();
