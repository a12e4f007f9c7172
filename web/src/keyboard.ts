import type { Key, State } from "./core";
import { listenerFor } from "./dom";
import type { Game } from "./game";

const keys = new Map<string, Key>([
  [" ", "space"],
  ["enter", "confirm"],
  ["escape", "escape"],
  ["p", "pause"],
  ["r", "restart"],
  ["m", "mute"],
  ["a", "letter_a"],
  ["l", "letter_l"],
  ["b", "letter_b"],
  ["arrowup", "up"],
  ["arrowdown", "down"],
  ["arrowleft", "left"],
  ["arrowright", "right"],
]);

/**
 * The game's name for a key. Undefined for Tab, function keys and shortcuts, which stay the browser's, except
 * for those that edit while the player is `editing`.
 */
function keyOf(
  { key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent,
  editing: boolean,
): Key | undefined {
  if (altKey) return undefined;
  // A layout without Latin letters has the game's letters where a US keyboard has them.
  const name = (/^[^ -~]$/.test(key) ? code.replace("Key", "") : key).toLowerCase();
  if (ctrlKey || metaKey) {
    if (!editing || (name !== "z" && name !== "y")) return undefined;
    return name === "y" || shiftKey ? "redo" : "undo";
  }
  if (editing && (name === "delete" || name === "backspace")) return "erase";
  return keys.get(name) ?? (key.length === 1 ? "other" : undefined);
}

/** Inside a page's dialog, Esc is the game's only to pause a flight or to close something of its own. */
function closesDialog(event: Event, state: State): boolean {
  const dialogs = "dialog, [popover], [role=dialog], [role=alertdialog]";
  const inDialog = event.composedPath().some((node) => (node as Partial<Element>).matches?.(dialogs));
  return inDialog && !["playing", "menu", "watching"].includes(state);
}

/** Passes keys and changes of the focus to the game. */
export function listenToKeys(game: Game, signal: AbortSignal): void {
  const { controls, view } = game;
  const { stage, surface } = view;
  const on = listenerFor(stage, signal);
  /** Whether the last press of Esc was the game's. Otherwise it is left to close the page's dialog. */
  let usedEscape = false;

  on("keydown", (event) => {
    const editing = game.core.status().takes_drags;
    const key = keyOf(event, editing);
    if (key === undefined || game.leaveKeysToPage()) return;
    if (!event.repeat || (editing && key !== "escape" && key !== "erase")) {
      surface.classList.add("used");
      game.input((core, time) => {
        const leftToPage = key === "escape" && closesDialog(event, core.status().state);
        const used = !leftToPage && core.press({ device: "keyboard", key, repeat: event.repeat }, time);
        if (key === "escape") usedEscape = used;
      }, event);
    }
    if (key !== "escape" || usedEscape) event.preventDefault();
    if (key === "escape" && usedEscape) event.stopPropagation();
  });
  on("keyup", (event) => {
    // Space has acted on its way down, and must not click a button on its way up.
    if (event.key === " ") event.preventDefault();
    if (event.key === "Escape" && usedEscape) event.stopPropagation();
  });

  const reportFocus = () => game.setEnvironment({ has_keyboard_focus: view.focused !== null });
  reportFocus();
  on("focusin", ({ target }) => {
    if (controls.syncing) return;
    game.update((core) => core.focus(controls.idOf(target)));
    game.setEnvironment({ has_keyboard_focus: true });
  });
  on("focusout", ({ relatedTarget }) => {
    if (controls.syncing) return;
    surface.classList.remove("used");
    if (stage.contains(relatedTarget as Node | null)) return;
    // Chromium also sends this in the middle of removing the element, when the tree must not change.
    queueMicrotask(() => {
      game.update((core) => {
        if (!view.focused) core.focus(0);
        core.pause();
      });
      reportFocus();
    });
  });
}
