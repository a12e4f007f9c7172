/** Text only ever enters a page through this and `setText`, so a name is never read as markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...content: (Node | string)[]
) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...content);
  return element;
}

export function makeButton(className: string, onClick: () => void, ...content: (Node | string)[]) {
  const button = make("button", className, ...content);
  button.type = "button";
  button.addEventListener("click", onClick);
  return button;
}

/** Writing the same text again would make a screen reader repeat it. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** A list changes under the reader's hands, so the focus follows the control with the same `data-key`. */
export function replaceKeepingFocus(list: Element, items: Element[]): void {
  const focused = list.querySelector<HTMLElement>(":focus")?.dataset.key;
  list.replaceChildren(...items);
  if (focused) list.querySelector<HTMLElement>(`[data-key="${focused}"]`)?.focus({ preventScroll: true });
}

/** Keeps a name that reads from right to left from reordering the sentence around it. */
export const isolate = (name: string) =>
  /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
