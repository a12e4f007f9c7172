#!/usr/bin/env bash
# Tries the zip in BUILD under Wine, which stands in for Windows. ./check windows runs this on a display of its own.
set -euo pipefail
tests=$(cd "$(dirname "$0")/.." && pwd -P)
build=$(cd "${1:?name the build folder}" && pwd -P)
scratch=$(mktemp -d)
trap 'wineserver -k || true; rm -rf "$scratch"' EXIT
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

wine "$build/replay_test.exe" --gtest_brief=1
wine "$build/sim_test.exe" --gtest_brief=1

cd "$scratch"
cmake -E tar xf "$build/wingbeat-windows.zip"
mv wingbeat-windows 'Spiele für 小鸟'
cd 'Spiele für 小鸟'

x86_64-w64-mingw32-objdump -p wingbeat.exe >headers
foreign=$(sed -n 's/.*DLL Name: //p' headers |
  grep -viE '^(advapi32|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|setupapi|shell32|user32|version|winmm)\.dll$' || true)
expect "it needs only libraries of Windows itself $foreign" test -z "$foreign"
expect 'it opens no console' holds 'Subsystem.*Windows GUI' headers
expect 'it has an icon' holds 'ID: 0x0+e,' headers
expect 'it asks not to be stretched' holds PerMonitorV2 wingbeat.exe

for program in wingbeat.exe wingbeat.com; do
  wine $program verify --json - <"$tests/replay/runs.jsonl" | cat >verdicts
  expect "$program verifies every recorded run in a pipe" \
    test "$(grep -c '"valid":true' verdicts)" = "$(grep -c . "$tests/replay/runs.jsonl")"
  script -qc "stty cols 120 rows 30; wine cmd /c $program course --seed 1 --mode 鸟" /dev/null </dev/null >terminal
  expect "$program prints in a terminal" holds '鸟.*chimneys' terminal
done

wine wingbeat.exe autoplay --seed 7 --score 2 >'Läufe 鸟.txt'
for picture in '图 ü.png' '图 ü.gif' '图 ü.gif'; do
  wine wingbeat.exe render 'Läufe 鸟.txt' --out "$picture" --tick 500
  expect "it reads and writes names such as $picture" holds '^.?(PNG|GIF89a)' <(head -c 6 "$picture" | tr -d '\211')
done

# A round, at 150% scaling.
wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d 144 /f >/dev/null
wineserver -w
save='Spielstände 记录/save.txt'
# With no graphics card, OpenGL is so slow that the game would pause itself.
SDL_RENDER_DRIVER=software WINGBEAT_DATA_DIR=${save%/*} wine wingbeat.exe --no-intro --seed 7 2>/dev/null &
window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Wingbeat$' | head -n 1)
click_and_wait() {
  xdotool mousemove --window "$window" 200 400 click 1
  sleep 3
  holds '^rounds [1-9]' "$save"
}
expect "a round is played and saved in $save" eventually click_and_wait
