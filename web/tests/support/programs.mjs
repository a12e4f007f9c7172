import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { fromRoot } from "../../scripts/paths.mjs";

export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`Install ${names[0]}: none of ${names.join(", ")} is on PATH.`);
  return found;
}

/** The headless shell is Chromium without its own windows. It opens a page in a fraction of the time. */
export const launchChromium = ({ flags = [], wholeBrowser = false } = {}) =>
  chromium.launch({
    executablePath: onPath(
      ...(wholeBrowser ? [] : ["chromium-headless-shell"]),
      ...["chromium", "chromium-browser", "google-chrome"],
    ),
    args: ["--disable-gpu", ...flags],
  });

/** Runs a command of the native program and returns its JSON, one value a line. */
export function native(args, input) {
  const program = process.env.WINGBEAT_BINARY ?? fromRoot("build/native/wingbeat");
  if (!existsSync(program)) throw new Error(`Build ${program} first, or set WINGBEAT_BINARY.`);
  const { stdout, stderr } = spawnSync(program, [...args.map(String), "--json"], { encoding: "utf8", input });
  if (!stdout) throw new Error(stderr);
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** A run that reaches `score` and then falls. */
export const autoplay = (seed, score, mode = "classic") =>
  native(["autoplay", "--seed", seed, "--score", score, "--mode", mode])[0];
