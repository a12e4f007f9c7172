import { Device, Key } from "./enums";
import type { Game } from "./game";

const keys = new Map([
  [" ", Key.confirm],
  ["enter", Key.confirm],
  ["escape", Key.escape],
  ["p", Key.pause],
  ["r", Key.restart],
  ["m", Key.mute],
  ["arrowup", Key.up],
  ["arrowdown", Key.down],
  ["arrowleft", Key.left],
  ["arrowright", Key.right],
]);

/** Nothing for Tab, function keys and shortcuts, which stay the browser's. */
function keyOf({ key, code, ctrlKey, metaKey, altKey }: KeyboardEvent): Key | undefined {
  if (ctrlKey || metaKey || altKey) return undefined;
  // A layout without Latin letters has P, R and M where a US keyboard has them.
  const name = /^[^ -~]$/.test(key) ? code.replace("Key", "") : key;
  return keys.get(name.toLowerCase()) ?? (key.length === 1 ? Key.other : undefined);
}

/** Keys, and the focus that decides where they go. */
export function listenToKeys(game: Game, signal: AbortSignal): void {
  const { core, controls, view } = game;
  const { stage, surface, window } = view;
  const options = { signal };

  stage.addEventListener(
    "keydown",
    (event) => {
      const key = keyOf(event);
      if (key === undefined) return;
      // Escape may also close the page's dialog.
      if (key !== Key.escape) event.preventDefault();
      if (event.repeat) return;
      surface.classList.add("used");
      game.input((call, time) => call.press(key, Device.keyboard, time), event);
    },
    options,
  );
  // Space has acted on its way down, and must not click a button on its way up.
  stage.addEventListener("keyup", (event) => event.key === " " && event.preventDefault(), options);

  stage.addEventListener(
    "focusin",
    ({ target }) => {
      if (!controls.syncing) game.act((call) => call.focus(controls.actionOf(target)));
    },
    options,
  );
  stage.addEventListener(
    "focusout",
    ({ relatedTarget }) => {
      if (controls.syncing) return;
      surface.classList.remove("used");
      if (stage.contains(relatedTarget as Node | null)) return;
      // Chromium also sends this in the middle of removing the element, when the tree must not change.
      queueMicrotask(() =>
        game.act((call) => {
          if (!view.focused) call.focus(0);
          call.pause();
        }),
      );
    },
    options,
  );

  // Where nothing is editable, browsers disagree on the target of a paste.
  window.addEventListener(
    "paste",
    ({ clipboardData }) => {
      const text = view.focused && clipboardData?.getData("text");
      if (text) game.act((call) => call.race(core.put(text)));
    },
    options,
  );
}
