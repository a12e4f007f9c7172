// The stand-alone page's pictures, which the game draws itself.
import { writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { dist } from "./paths.mjs";
import { shrinkPng } from "./wasm.mjs";

function writePng(name, width, height, pixels) {
  writeFileSync(`${dist}/${name}`, PNG.sync.write({ width, height, data: Buffer.from(pixels) }));
  shrinkPng(`${dist}/${name}`);
}

/** `parts` are the exports of src/wasm/page_parts.cpp. */
export function drawIcon(name, parts, side) {
  const at = parts.icon(side);
  writePng(name, side, side, new Uint8Array(parts.memory.buffer, at, side * side * 4));
}

/** What a new core shows after `time` milliseconds. */
export function drawIntro(name, core, { width, height, time }) {
  const environment = { entropy: 0, first_device: "touch", languages: "en", colours: {} };
  core.configure({ environment, attributes: [{ name: "init-seed", value: "4711", url: "" }] });
  core.resize(width, height, 100, false, 0);
  for (let now = 0; now <= time; now += 20) core.advance(now);
  writePng(name, width, height, core.paint());
}
