import type { WingbeatGame } from "./api";
import type { Game } from "./game";

export const internals = Symbol.for("wingbeat.internals");

/** The game behind an element, once it has loaded. Only this project's own scripts may rely on it. */
export const internalsOf = (element: WingbeatGame | null) =>
  (element as { [internals]?: Game } | null)?.[internals];
