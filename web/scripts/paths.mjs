import { fileURLToPath } from "node:url";

/** An absolute path, from one that starts at the repository's root. */
export const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const dist = fromRoot("web/dist");
