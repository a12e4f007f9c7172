import type { Core } from "./core";

/** Applies an attribute's value, or its default where that is absent or invalid. Returns the fault, if any. */
type Apply = (core: Core, value: string, present: boolean, host: Element) => string;

const yesOrNo = "Use true or false.";
const oneOf = (choices: string) => choices && `Use one of: ${choices}.`;

export const tidy = (value: string | null) => (value ?? "").trim().toLowerCase();

/** Presence means true, as for any boolean attribute; but frameworks write `muted="false"`. */
export const meansMuted = (value: string | null) =>
  value !== null && ["", "true", "muted"].includes(tidy(value));

/** A bare `example.com/game` could be a host or a folder, so it is refused. */
function resolveLink(value: string, base: string): string {
  try {
    return /^(https?:|file:|\.{0,2}\/)/i.test(value) ? new URL(value, base).href : "";
  } catch {
    return "";
  }
}

/** In the order of applying: a ghost brings its own mode. */
export const liveAttributes: Record<string, Apply> = {
  mode(core, value) {
    const choices = core.text(core.call.set_mode(core.put(value)));
    return value && oneOf(choices);
  },
  lang: (core, value) => oneOf(core.text(core.call.set_language(core.put(value)))),
  muted(core, value, present) {
    const muted = present && meansMuted(value);
    core.call.set_muted(muted);
    return present && !muted && tidy(value) !== "false" ? yesOrNo : "";
  },
  "share-url"(core, value, _present, host) {
    const link = resolveLink(value, host.baseURI);
    core.call.set_share_url(core.put(link));
    return value && !link ? "Use an address that starts with https://, http://, / or ./" : "";
  },
  ghost(core, value) {
    core.call.dismiss_ghost();
    return value && core.text(core.call.race(core.put(value)));
  },
};

export function warn(name: string, value: string, fault: string): void {
  console.warn(`wingbeat-game: ignoring ${name}=${JSON.stringify(value.slice(0, 60))}. ${fault}`);
}

/** Takes the `init-` attributes as they are now. */
export function readInitAttributes(host: Element) {
  const seed = tidy(host.getAttribute("init-seed"));
  const intro = tidy(host.getAttribute("init-intro"));
  if (!["", "true", "false"].includes(intro)) warn("init-intro", intro, yesOrNo);
  return { seed, intro: intro !== "false" };
}
