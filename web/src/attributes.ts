import type { Ghost } from "./api";
import type { Core } from "./core";

/** Applies an attribute's value, or its default where that is absent or invalid. Returns the fault, if any. */
type Apply = (core: Core, value: string | null, host: Element) => string | false | null;

const trueOrFalse = "Use true or false.";
const oneOf = (choices: string) => choices && `Use one of: ${choices}.`;

export const tidy = (value: string | null) => (value ?? "").trim().toLowerCase();

/** Presence means true, as for any boolean attribute; but frameworks write `muted="false"`. */
export const meansTrue = (name: string, value: string | null) =>
  value !== null && ["", "true", name].includes(tidy(value));

function flag(name: string, set: (core: Core, on: boolean) => void): Apply {
  return (core, value) => {
    const on = meansTrue(name, value);
    set(core, on);
    return value && !on && tidy(value) !== "false" && trueOrFalse;
  };
}

/** `set` returns the choices where the value is none of them. */
function choice(set: (core: Core, value: string) => string): Apply {
  return (core, value) => {
    const choices = set(core, value ?? "");
    return value && oneOf(choices);
  };
}

/** A bare `example.com/game` could be a host or a folder, so it is refused. */
function resolveLink(value: string, base: string): string {
  try {
    return /^(https?:|file:|\.{0,2}\/)/i.test(value) ? new URL(value, base).href : "";
  } catch {
    return "";
  }
}

/** In the order of applying: a ghost brings its own mode and course, which may then be fixed. */
export const liveAttributes: Record<string, Apply> = {
  mode: choice((core, name) => core.set_mode(name)),
  lang: choice((core, tag) => core.set_language(tag)),
  players: choice((core, number) => core.set_players(number)),
  muted: flag("muted", (core, on) => core.set_muted(on)),
  "share-url"(core, value, host) {
    const link = resolveLink(value ?? "", host.baseURI);
    core.set_share_url(link);
    return value && !link && "Use an address that starts with https://, http://, / or ./";
  },
  ghost(core, value) {
    core.dismiss_challenger();
    return value && core.race(value);
  },
  "fixed-course": flag("fixed-course", (core, on) => core.set_fixed_course(on)),
};

export function warn(subject: string, fault: string): void {
  console.warn(`wingbeat-game: ignoring ${subject}. ${fault}`);
}

export const quote = (value: string) => JSON.stringify(value.slice(0, 60));

/** Takes the `init-` attributes as they are now. */
export function readInitAttributes(host: Element) {
  const seed = tidy(host.getAttribute("init-seed"));
  const intro = tidy(host.getAttribute("init-intro"));
  if (!["", "true", "false"].includes(intro)) warn(`init-intro=${quote(intro)}`, trueOrFalse);
  return { seed, intro: intro !== "false" };
}

/** A page without types may give anything in place of a string. */
export const textOf = (value: unknown) => (typeof value === "string" ? value : "");

export function applyGhosts(core: Core, ghosts: readonly (Ghost | null | undefined)[]): void {
  const most = core.max_ghosts();
  if (ghosts.length > most) warn(`${ghosts.length - most} of the ghosts`, `At most ${most} can fly.`);
  for (const ghost of ghosts.slice(0, most)) {
    const { replay, name } = typeof ghost === "string" ? { replay: ghost } : { ...ghost };
    core.add_ghost(textOf(replay), textOf(name));
  }
  const fault = core.set_ghosts();
  if (fault) warn("one or more of the ghosts", fault);
}
