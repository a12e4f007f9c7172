// Keeps the rows of the owner's lists from moving under a pointer or a finger.

/** How long a list stays held after a finger has left it. */
const afterTouch = 3000;

/** The list that the owner is working on. */
let held: Element | null = null;
let release: ReturnType<typeof setTimeout> | undefined;

/** The event "let-go" tells the page to show its lists as they truly are. */
function hold(list: Element | null): void {
  const before = held;
  held = list;
  if (before && before !== list) dispatchEvent(new Event("let-go"));
}

function follow({ target, pointerType }: PointerEvent): void {
  clearTimeout(release);
  // A list's own controls stand outside it, so a finger holds it until it rests.
  const list = (target as Element).closest("ol, ul");
  if (pointerType === "mouse") return hold(list);
  held = list ?? held;
  release = setTimeout(() => hold(null), afterTouch);
}

addEventListener("pointerover", follow);
addEventListener("pointerdown", follow);
document.documentElement.addEventListener("mouseleave", () => hold(null));

function isAbove(list: Element, other: Element): boolean {
  const [upper, lower] = [list, other].map((one) => one.closest("section")?.getBoundingClientRect());
  return (
    upper?.left === lower?.left && !!(list.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING)
  );
}

/** The focus stays on the same control of the same row. */
function keepingFocus(list: Element, change: () => void): void {
  const controlsOf = (row: Element | undefined) => [
    ...(row?.querySelectorAll<HTMLElement>("input, button") ?? []),
  ];
  const rowWith = (test: (row: HTMLElement) => boolean) => ([...list.children] as HTMLElement[]).find(test);
  const row = rowWith((one) => one.contains(document.activeElement));
  const place = controlsOf(row).indexOf(document.activeElement as HTMLElement);
  change();
  if (row)
    controlsOf(rowWith((one) => one.dataset.row === row.dataset.row))[place]?.focus({ preventScroll: true });
}

/**
 * Shows rows, which have keys, in their order. In the list that is held, each row stays where it is: one that
 * has gone is struck out, and new ones come last. A list above that one waits.
 */
export function showSteadily(list: Element, rows: Map<string, HTMLElement>): void {
  if (held && held !== list && isAbove(list, held)) return;
  for (const [key, row] of rows) row.dataset.row = key;
  const before = new Map(([...list.children] as HTMLElement[]).map((row) => [row.dataset.row ?? "", row]));
  const keys = held === list ? new Set([...before.keys(), ...rows.keys()]) : rows.keys();
  const shown = [...keys].flatMap((key) => {
    const [old, fresh] = [before.get(key), rows.get(key)];
    if (old && !fresh) old.inert = true;
    // Replacing a row between a press and its release would lose the click.
    const isSame = old && !old.inert && old.textContent === fresh?.textContent;
    return (isSame ? old : (fresh ?? old)) ?? [];
  });
  keepingFocus(list, () => {
    for (const row of before.values()) if (!shown.includes(row)) row.remove();
    for (const [index, row] of shown.entries())
      if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
  });
}
