# shellcheck shell=bash
# What the trials of the downloads share. It starts the trial again in a network and on a display of its own.
root=$(cd "$(dirname "$0")/../.." && pwd -P)
if [[ -z ${WINGBEAT_TRIAL:-} ]]; then
  if ((EUID == 0)); then user=(); else user=(--map-root-user); fi
  WINGBEAT_TRIAL=1 exec unshare "${user[@]}" --net xvfb-run -a -s '-screen 0 1920x1200x24 -ac' "$0" "$@"
fi
export LC_ALL=C.UTF-8

expect() {
  local what=$1
  shift
  if "$@"; then echo "ok: $what"; else echo "FAILED: $what" && exit 1; fi
}
eventually() {
  for _ in {1..20}; do
    if "$@"; then return; fi
  done
  return 1
}
holds() { grep -qasE -- "$1" "${2:--}"; }

# expect_verified COMMAND... is for a command that runs the game.
expect_verified() {
  expect "${*: -1} verifies every recorded run in a pipe" \
    test "$("$@" verify --json - <"$root/tests/replay/runs.jsonl" | grep -c '"valid":true')" = \
    "$(grep -c . "$root/tests/replay/runs.jsonl")"
}

# Clicks in the game's window until SAVE holds a round.
expect_round_in() {
  local save=$1 window
  window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Wingbeat$' | head -n 1)
  expect "a round is played and saved in $save" eventually click_and_wait
}
click_and_wait() {
  xdotool mousemove --window "$window" 200 400 click 1
  sleep 3
  holds '^rounds [1-9]' "$save"
}

# Writes a program that stands in for the user's browser. It notes what it is to open in the file `opened` beside it.
write_browser() {
  # shellcheck disable=SC2016 # The stand-in expands them.
  printf '#!/bin/sh\n{ echo "argument $1"; cat "$1" 2>/dev/null; } >>"${0%%/*}/opened"\nexit 0\n' >"$1/xdg-open"
  chmod +x "$1/xdg-open"
}

# hold_lesson BROWSER_FOLDER DATA_FOLDER GAME SERVER, where the last two are scripts that run those programs.
hold_lesson() {
  OPENED=$1/opened DATA=$2 WINGBEAT_BINARY=$3 SERVER=$4 node --test --test-reporter=spec "$root/tests/release/lesson.mjs"
}
