// Reads what the page gives the element. src/wasm/config_exports.cpp decides what it means.
import type * as api from "./api";
import type { Attribute, Ghost } from "./core";

/** Read once, when the element is first connected. */
export const initAttributes = ["init-seed", "init-intro"];

/** In the order of applying: a ghost brings its own mode and course, which may then be changed and fixed. */
export const liveAttributes = [
  "mode",
  "lang",
  "players",
  "muted",
  "share-url",
  "ghost",
  "course",
  "fixed-course",
];

/** Empty for what is no address. A bare `example.com/game` could be a host or a folder, so it is none. */
function resolveUrl(value: string, base: string): string {
  try {
    return /^(https?:|file:|\.{0,2}\/)/i.test(value) ? new URL(value, base).href : "";
  } catch {
    return "";
  }
}

export function readAttribute(host: Element, name: string): Attribute {
  const value = host.getAttribute(name)?.trim();
  return { name, value, url: resolveUrl(value ?? "", host.baseURI) };
}

/** Those of the named attributes that the element has. */
export const readAttributes = (host: Element, names: string[]) =>
  names.filter((name) => host.hasAttribute(name)).map((name) => readAttribute(host, name));

/** A page without types may give anything in place of a string. */
export const stringOrEmpty = (value: unknown) => (typeof value === "string" ? value : "");

export function readGhost(ghost: api.Ghost | null | undefined): Ghost {
  const { replay, name } = typeof ghost === "string" ? { replay: ghost } : { ...ghost };
  return { replay: stringOrEmpty(replay), name: stringOrEmpty(name) };
}

export function warn(subject: string, reason: string): void {
  console.warn(`wingbeat-game: ignoring ${subject}. ${reason}`);
}

export const quote = (value: string) => JSON.stringify(value.slice(0, 60));
