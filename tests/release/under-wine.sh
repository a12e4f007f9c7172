#!/usr/bin/env bash
# Tries the Windows zip under Wine, which stands in for Windows. ./release try-windows runs this.
set -euo pipefail
# shellcheck source=tests/release/trial.sh
source "$(dirname "$0")/trial.sh"
scratch=$(mktemp -d)
trap 'wineserver -k || true; rm -rf "$scratch"' EXIT
# Wine's server makes the sockets, so it must start within the trial's network.
wineserver -k || true

cd "$scratch"
unzip -q "$root"/build/release/wingbeat-*-windows.zip
mv wingbeat-* 'Spiele für 小鸟'
cd 'Spiele für 小鸟'

for program in wingbeat-board.exe wingbeat.exe; do
  x86_64-w64-mingw32-objdump -p $program >headers
  foreign=$(sed -n 's/.*DLL Name: //p' headers | grep -viE \
    '^(advapi32|gdi32|imm32|iphlpapi|kernel32|msvcrt|ole32|oleaut32|setupapi|shell32|user32|version|winmm|ws2_32)\.dll$' || true)
  expect "$program needs only libraries of Windows itself $foreign" test -z "$foreign"
  expect "$program has an icon" holds 'ID: 0x0+e,' headers
done
expect 'the game opens no console' holds 'Subsystem.*Windows GUI' headers
expect 'it asks not to be stretched' holds PerMonitorV2 wingbeat.exe

for program in wingbeat.exe wingbeat.com; do
  expect_verified wine $program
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
expect_round_in "$save"
wineserver -k

write_browser "$scratch"
wine reg add 'HKCU\Software\Wine\WineBrowser' /v Browsers /d "$scratch/xdg-open" /f >/dev/null
printf '#!/bin/sh\nexec wine wingbeat.com "$@"\n' >"$scratch/game"
printf '#!/bin/sh\nWINGBEAT_DATA_DIR="Klasse 7ü 小鸟" exec wine wingbeat-board.exe "$@"\n' >"$scratch/server"
chmod +x "$scratch"/{game,server}
hold_lesson "$scratch" "$PWD/Klasse 7ü 小鸟" "$scratch/game" "$scratch/server"
