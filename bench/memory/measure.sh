#!/usr/bin/env bash
# Compares the game's resident memory with a bare window's, and reports its share of a processor while it
# plays and while it is paused. It needs Linux's /proc, Xvfb and xdotool.
# Usage: measure.sh WINGBEAT BARE_WINDOW
set -euo pipefail
game=${1:?} bare=${2:?}
allowed_kb=10000 seconds=5

scratch=$(mktemp -d)
trap 'jobs -p | xargs -r kill; wait; rm -rf "$scratch"' EXIT
Xvfb -displayfd 3 -screen 0 1024x768x24 -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
until [[ -s $scratch/display ]]; do
  kill -0 $!
  sleep 0.1
done
DISPLAY=:$(<"$scratch/display")
export DISPLAY SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy WINGBEAT_DATA_DIR=$scratch
export DBUS_SESSION_BUS_ADDRESS=disabled: DBUS_SYSTEM_BUS_ADDRESS=disabled:

peak_kb() { awk '/^VmHWM/ { print $2 }' "/proc/$1/status"; }
busy_ns() { awk '{ sum += $1 } END { printf "%.0f", sum }' "/proc/$1"/task/*/schedstat; }

processor_share() {
  local before
  before=$(busy_ns "$1")
  sleep "$seconds"
  awk "BEGIN { printf \"%.2f%%\", ($(busy_ns "$1") - $before) / $seconds / 1e7 }"
}

"$game" --no-intro --seed 1 &
game_id=$!
window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Wingbeat$')
size=$(xdotool getwindowgeometry "$window" | awk '/Geometry/ { print $2 }')
xdotool windowfocus --sync "$window" key --delay 300 --repeat 40 --repeat-delay 300 space
# A crash ignores keys for a moment.
xdotool sleep 2 key r
moving=$(processor_share "$game_id")
xdotool key --delay 100 space p sleep 1
paused=$(processor_share "$game_id")
game_kb=$(peak_kb "$game_id")
kill "$game_id"
wait "$game_id"

# At this size of screen the game's picture is as large as its window.
"$bare" "${size%x*}" "${size#*x}" &
bare_id=$!
timeout 60 xdotool search --sync --onlyvisible --name '^Bare$' sleep 2 >/dev/null
bare_moving=$(processor_share "$bare_id")
bare_kb=$(peak_kb "$bare_id")

echo "Peak resident memory at $size: game $game_kb kB, bare window $bare_kb kB"
echo "Difference: $((game_kb - bare_kb)) kB of $allowed_kb kB allowed"
echo "Share of one processor: game $moving, bare window $bare_moving, game while paused $paused"
((game_kb - bare_kb <= allowed_kb))
