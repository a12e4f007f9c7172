import { readFileSync } from "node:fs";
import { fromRoot } from "../../scripts/paths.mjs";

/** The first block of page or program code in a section of docs/embedding.md. */
export function example(heading) {
  const [, section] = readFileSync(fromRoot("docs/embedding.md"), "utf8").split(`\n## ${heading}`);
  return /```(?:html|jsx?)\n([^]*?)```/.exec(section)[1];
}
