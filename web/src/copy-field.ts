import type { Widget } from "./core";
import { create } from "./dom";
import type { Picture } from "./picture";
import type { View } from "./view";

type Box = Pick<Widget, "left" | "top" | "width" | "height">;

/** In CSS pixels: the field's size where there is room, the least that is of use, and the gap around it. */
const wanted = { width: 420, height: 96 };
const least = { width: 140, height: 44 };
const gap = 4;

/** Shows text that could not be copied, selected, in a field that stays until the game's state changes. */
export function showCopyField(view: View, widgets: Widget[], text: string, label: string): void {
  const field = create("textarea", { readonly: "", "aria-label": label });
  field.value = text;
  // Selecting and copying are not moves in the game.
  for (const type of ["keyup", "pointerdown", "mousedown", "touchend", "click"]) {
    field.addEventListener(type, (event) => event.stopPropagation());
  }
  field.addEventListener("keydown", (event) => {
    if ([" ", "Enter", "Escape"].includes(event.key)) {
      event.preventDefault();
      view.focusSurface();
    }
    event.stopPropagation();
  });
  view.setCopyField(field);
  placeCopyField(view, widgets);
  if (!view.focused) return;
  field.focus({ preventScroll: true });
  field.select();
}

/** Moves the field, if there is one, to where it covers no button and, if there is room, no words. */
export function placeCopyField({ copyField, picture }: View, widgets: Widget[]): void {
  if (!copyField) return;
  let room = largestRoom(picture, widgets);
  if (room.width < least.width || room.height < least.height) {
    const controls = widgets.filter(({ control }) => control);
    room = largestRoom(picture, controls);
  }
  for (const [side, pixels] of Object.entries(room)) copyField.style.setProperty(side, `${pixels}px`);
}

/** The largest box of CSS pixels, up to the wanted size, that overlaps none of the widgets. */
function largestRoom(picture: Picture, widgets: Box[]): Box {
  const { clientWidth, clientHeight } = picture.frame;
  const scale = clientWidth / picture.width;
  const taken = widgets.map(({ left, top, width, height }) => ({
    left: left * scale,
    right: (left + width) * scale,
    top: top * scale,
    bottom: (top + height) * scale,
  }));
  let best = { left: 0, top: 0, width: 0, height: 0 };
  for (const left of [0, ...taken.map((box) => box.right)]) {
    for (const right of [clientWidth, ...taken.map((box) => box.left)]) {
      const between = taken.filter((box) => box.left < right && box.right > left);
      for (const top of [0, ...between.map((box) => box.bottom)]) {
        const bottom = Math.min(
          clientHeight,
          ...between.filter((box) => box.bottom > top).map((box) => box.top),
        );
        const width = Math.min(wanted.width, right - left - 2 * gap);
        const height = Math.min(wanted.height, bottom - top - 2 * gap);
        if (width > 0 && width * height > best.width * best.height)
          best = { left: (left + right - width) / 2, top: (top + bottom - height) / 2, width, height };
      }
    }
  }
  return best;
}
