#!/usr/bin/env bash
# Runs clang-tidy on a preset's files, or on those whose paths match PATTERN:  scripts/tidy.sh PRESET [PATTERN]
# A file is passed over if it passed before with the same text, headers, flags, checks and clang-tidy.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd -P)
# shellcheck source=scripts/setup.sh
source "$root/scripts/setup.sh"

build=$root/build/${1:?name a preset: tidy or tidy-wasm}
pattern=${2:-.}
passed=${WINGBEAT_TIDY_CACHE:-$root/build/tidy-passed}
tidy=$(newest clang-tidy 19)

all_that_matters() {
  local file=$1 compile=$2
  echo "$compile" && "$tidy" --version && "$tidy" --dump-config "$file" -- &&
    bash -c "$compile -E -frewrite-includes -w -Qunused-arguments -o -"
}

tidy_file() {
  local file=$1 key findings
  set -o pipefail
  key=$(all_that_matters "$@" | sed "s|$root||g" | sha1sum | cut -c -40) || return 1
  if [[ -e $passed/$key ]]; then return; fi
  echo "clang-tidy ${file#"$root"/}"
  if ! findings=$("$tidy" --quiet -p "$build" "$file" 2>&1); then
    echo "$findings"
    return 1
  fi
  touch "$passed/$key"
}

configure "$1"
cmake --build "$build" --target build.ninja >/dev/null
mkdir -p "$passed"
cd "$build"
export root build passed tidy
export -f all_that_matters tidy_file
# Files that a build writes or installs are left out.
jq -je --arg pattern "$pattern" --arg build "$root/build/" \
  '.[] | select(.file | test($pattern) and (startswith($build) | not)) | .file, "\u0000", .command, "\u0000"' \
  compile_commands.json |
  xargs -0 -r -n 2 -P "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" bash -c 'tidy_file "$@"' tidy
