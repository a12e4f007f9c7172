export function create<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Record<string, string> = {},
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** The nodes that an event would bubble through, nearest first, also outside shadow trees. */
export function ancestorsOf(node: Node): Node[] {
  const parent =
    node.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? (node as Partial<ShadowRoot>).host : node.parentNode;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

export function place({ style }: HTMLElement, [left, top, width, height]: string[]): void {
  Object.assign(style, { left, top, width, height });
}

/** Gives a function that adds listeners to `target`, which last until `signal` is aborted. */
export function listenerFor(target: HTMLElement, signal: AbortSignal) {
  return <K extends keyof HTMLElementEventMap>(type: K, listener: (event: HTMLElementEventMap[K]) => void) =>
    target.addEventListener(type, listener, { signal, passive: false });
}
