// The build ships this file as wingbeat-board.d.ts.

declare global {
  interface HTMLElementTagNameMap {
    /** A contest's top list. It has the attributes `src`, `for` and `lang`, and no members of its own. */
    "wingbeat-board": HTMLElement;
  }
}

export {};
