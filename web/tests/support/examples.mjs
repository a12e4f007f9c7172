import { readFileSync } from "node:fs";
import { fromRoot } from "../../scripts/paths.mjs";

/** A block of page or program code in a section of docs/embedding.md. */
export function example(heading, index = 0) {
  const [, section] = readFileSync(fromRoot("docs/embedding.md"), "utf8").split(`\n## ${heading}`);
  return [...section.matchAll(/```(?:html|jsx?|vue|css)\n([^]*?)```/g)][index][1];
}
