import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { fromRoot } from "./paths.mjs";

const folder = fromRoot("build/wasm");

const debianPackages = readFileSync(fromRoot("scripts/packages.txt"), "utf8")
  .split("\n")
  .map((line) => line.split(/\s+/))
  .filter(([sign, uses]) => /\bweb\b/.test(uses) && !/^(#|node|npm)/.test(sign))
  .flatMap(([, , names]) => names.split(","));

const missingToolchain = `Building Wingbeat needs a toolchain that compiles C++ to WebAssembly. On Debian or Ubuntu:

  sudo apt install ${debianPackages.join(" ")}

A package made by "npm pack" on such a machine installs anywhere without it.`;

function fail(message) {
  console.error(message);
  process.exit(1);
}

function run(command, args, options) {
  const result = spawnSync(command, args, { encoding: "utf8", ...options });
  if (result.error?.code === "ENOENT") fail(`${command} is not installed.\n\n${missingToolchain}`);
  return result;
}

function mustSucceed(command, args) {
  if (run(command, args, { stdio: "inherit" }).status !== 0) fail(`${command} failed.`);
}

/** Runs a slow command that makes the file `output` of the file `input`, unless it has done just that before. */
function makeOnce(input, output, command, args) {
  const version = createHash("sha256").update(args.join()).update(readFileSync(input)).digest("hex");
  const stamp = `${output}.stamp`;
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== version) {
    mustSucceed(command, args);
    writeFileSync(stamp, version);
  }
  return readFileSync(output);
}

/** Zopfli writes the usual format, a twentieth smaller than zlib does. */
export function deflate(bytes) {
  const file = `${folder}/to-deflate`;
  writeFileSync(file, bytes);
  return makeOnce(file, `${file}.zlib`, "zopfli", ["--zlib", "--i50", file]);
}

/** Rewrites a PNG file with a palette, at a fifth of the size. */
export function shrinkPng(file) {
  const { status, stdout } = run("zopflipng", ["-y", "-q", "--filters=0", file, file]);
  if (status !== 0) fail(stdout);
}

function optimise(linked) {
  const restructure = ["--flatten", "--rereloop", "-Oz", "-Oz"];
  const passes = [
    "--zero-filled-memory",
    "--low-memory-unused",
    "--always-inline-max-function-size=5",
    "--converge",
    "-Oz",
    ...restructure,
    ...restructure,
  ];
  // The alignment of a load or store is only a hint, and the module deflates better when all are alike.
  const options = [...passes, "--dealign", "--strip-debug", "--strip-producers", "--strip-target-features"];
  const optimised = `${folder}/wingbeat.min.wasm`;
  return makeOnce(linked, optimised, "wasm-opt", [linked, ...options, "-o", optimised]);
}

/** Builds every WebAssembly module into build/wasm, and returns the bytes of the game's two. */
export function buildModules() {
  run("wasm-opt", ["--version"]);
  const configured = run("cmake", [
    "--toolchain",
    fromRoot("cmake/wasm.cmake"),
    "-S",
    fromRoot(""),
    "-B",
    folder,
  ]);
  if (configured.status !== 0) {
    // CMake would remember the wrong compiler after the right one has been installed.
    rmSync(folder, { recursive: true, force: true });
    fail(`${configured.stderr}\n${missingToolchain}`);
  }

  const jobs = process.env.CMAKE_BUILD_PARALLEL_LEVEL ?? String(availableParallelism());
  mustSucceed("cmake", ["--build", folder, "--parallel", jobs]);
  return {
    game: optimise(`${folder}/wingbeat.wasm`),
    pageParts: readFileSync(`${folder}/page_parts.wasm`),
  };
}
