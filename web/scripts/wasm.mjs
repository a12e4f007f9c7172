import { spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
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

function stop(message) {
  console.error(message);
  process.exit(1);
}

function run(command, args, options) {
  const result = spawnSync(command, args, { encoding: "utf8", ...options });
  if (result.error?.code === "ENOENT") stop(`${command} is not installed.\n\n${missingToolchain}`);
  return result;
}

/** Builds src/wasm and returns the bytes of each module. */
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
    stop(`${configured.stderr}\n${missingToolchain}`);
  }

  const jobs = process.env.CMAKE_BUILD_PARALLEL_LEVEL ?? String(availableParallelism());
  const mustSucceed = (command, args) => {
    if (run(command, args, { stdio: "inherit" }).status !== 0) stop(`${command} failed.`);
  };
  mustSucceed("cmake", ["--build", folder, "--parallel", jobs]);
  const small = `${folder}/wingbeat.min.wasm`;
  const restructure = ["--flatten", "--rereloop", "-Oz", "-Oz"];
  const shrink = ["-Oz", ...restructure, "--zero-filled-memory", "--low-memory-unused", ...restructure];
  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  mustSucceed("wasm-opt", [`${folder}/wingbeat.wasm`, ...shrink, ...strip, "-o", small]);
  return { game: readFileSync(small), icon: readFileSync(`${folder}/icon.wasm`) };
}
