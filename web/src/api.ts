// The package's whole public surface. The build ships this file as wingbeat.d.mts.

/** A round from its first flap to its crash or the finish. */
export interface Run {
  mode: string;
  /** Null on a made course. */
  seed: number | null;
  /** The course's code, on a made course only. */
  course?: string;
  score: number;
  /** The round's length, at 120 ticks a second. */
  ticks: number;
  cause: "pipe" | "ground" | "ceiling" | "finish";
  /** The ticks at which the bird flapped, rising from 0. */
  flaps: number[];
  /** The game speed in percent; below 100, the player slowed the game down. */
  speed: number;
  /** The code from which `verify` flies this run again. */
  replay: string;
}

/** A replay that is invalid because it claims a false result comes with its true run. */
export type Verdict = ({ valid: true } & Run) | ({ valid: false; error: string } & Partial<Run>);

/**
 * Flies a replay again and checks the result that it claims. It works in browsers and in Node.
 * @param replay A code, or a link that holds one. Anything else gives an invalid verdict, not an exception.
 */
export declare function verify(replay: string): Promise<Verdict>;

/** A rival in a flock: a replay's code or link, with or without a name to show. */
export type Ghost = string | { replay: string; name?: string };

export type State =
  "loading" | "intro" | "ready" | "playing" | "paused" | "over" | "menu" | "watching" | "error";

/** `<wingbeat-game>`. A method called while it is loading takes effect once it has loaded. */
export interface WingbeatGame extends HTMLElement {
  /** The mode in use, `classic`, `chimneys` or `cranes`. Setting it sets the attribute. */
  get mode(): string;
  set mode(name: string | null);
  /**
   * Setting it to a seed, a course code or a link that holds one moves the game to that course:
   * at once, or from the next round if one is under way.
   * It reflects the attribute; `seed` tells which course is being flown.
   */
  get course(): string | null;
  set course(course: string | number | null);
  /** Whether the game is silent. Setting it sets the attribute. */
  muted: boolean;
  /** A replay to race against, as a code or a link. It reflects the attribute, which goes when the race is left. */
  ghost: string | null;
  /** Rivals. The best 100 of the present course fly. */
  get ghosts(): readonly Ghost[];
  set ghosts(ghosts: readonly Ghost[] | null | undefined);
  /** The page that shared links lead to. It reflects `share-url`. */
  shareUrl: string | null;

  readonly state: State;
  /** This round's points; 0 while loading. */
  readonly score: number;
  /** The best score in this mode at this speed, or on a fixed course; 0 while loading. */
  readonly best: number;
  /** The seed of the present course; null on a made course, and 0 while loading. */
  readonly seed: number | null;

  /** Does what a tap does: flaps, or starts a round. */
  flap(): void;
  pause(): void;
  resume(): void;
  /** Leaves this round for the start of a new one. */
  restart(): void;
  /** Shows a run, from its code or link. It never counts as the player's. */
  watch(replay: string): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "wingbeat-game": WingbeatGame;
  }

  // The events bubble, so elements, documents and windows all hear them.
  interface GlobalEventHandlersEventMap {
    /** The player's round began. */
    "wingbeat-start": CustomEvent<null>;
    /** The element's `score` went up. */
    "wingbeat-score": CustomEvent<null>;
    /** The player's round ended. Where several played, it is sent for each, with `player` from 1. */
    "wingbeat-over": CustomEvent<Run & { player?: number }>;
    /**
     * A round was left in mid-air: by a restart, by removing the element, or by leaving the page. It counts as
     * if the player had stopped flapping.
     */
    "wingbeat-abandon": CustomEvent<Run>;
    /** The game cannot run. The element and the console say why. */
    "wingbeat-error": CustomEvent<null>;
  }
}
