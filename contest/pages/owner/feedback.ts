// How the owner's page says what it did or why it could not, and takes a step back.
import { setText } from "../dom";
import { part, tr } from "../page/shared";
import { Refused } from "./remote";

type Step = () => Promise<unknown>;

const undoable: { done: string; undo: Step }[] = [];

export function explain(failure: unknown): string {
  if (!(failure instanceof Refused)) return tr("The server cannot be reached.");
  const { detail, reason, error } = failure.refusal;
  if (detail === "key")
    return tr(
      "This page needs the owner's link, which is new at each start. It is the second line that the server printed.",
    );
  if (reason === "name") return tr("A name needs 1 to 24 characters, and no hidden ones.");
  return reason === "store" ? tr("The server cannot save entries just now.") : error;
}

function toast(text: string, canUndo: boolean): void {
  part("toast").hidden = !text;
  part("undo").hidden = !canUndo;
  setText(part("done"), text);
}

/** Runs a step, and tells the owner if it fails. Returns whether it worked. */
export async function attempt(step: Step): Promise<boolean> {
  try {
    await step();
    return true;
  } catch (failure) {
    toast(explain(failure), false);
    return false;
  } finally {
    dispatchEvent(new Event("refresh"));
  }
}

export function offerUndo(done: string, undo: Step): void {
  undoable.push({ done, undo });
  toast(done, true);
}

/** Makes a change that the owner can undo. */
export async function change(done: string, step: Step, undo: Step): Promise<void> {
  if (await attempt(step)) offerUndo(done, undo);
}

/** Each press goes one more step back. */
async function undoLast(): Promise<void> {
  const last = undoable.pop();
  if (!last) return;
  if (await attempt(last.undo)) {
    const next = undoable.at(-1);
    const sentences = [tr("Undone:"), last.done, ...(next ? [tr("Still to undo:"), next.done] : [])];
    toast(sentences.join(" "), next !== undefined);
  } else undoable.push(last);
}

export function openDialog(title: Node | string, ...content: (Node | string)[]): void {
  part("dialog-title").replaceChildren(title);
  part("dialog-body").replaceChildren(...content);
  part("dialog", HTMLDialogElement).showModal();
}

export const closeDialog = () => part("dialog", HTMLDialogElement).close();

part("undo").onclick = undoLast;
part("dismiss").onclick = () => toast("", false);
part("dialog-close").onclick = closeDialog;
// This stops a replay, and takes the owner's QR code off the page.
part("dialog").onclose = () =>
  part("dialog", HTMLDialogElement).open || part("dialog-body").replaceChildren();
