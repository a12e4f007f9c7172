#!/usr/bin/env bash
# Runs ./play on bare machines whose package managers and tools are stand-ins, which note what they were asked.
# scripts/try-on-bare-debian.sh does the same with a real apt.
set -euo pipefail
source_root=$(cd "$(dirname "$0")/../.." && pwd -P)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
failures=0

stand_in() { printf '#!%s\n%s\n' "$BASH" "$2" >"bin/$1" && chmod +x "bin/$1"; }

# machine OSTYPE USER_ID PROGRAM...
machine() {
  local name
  rm -rf ./*
  mkdir -p bin tools 'my game/build/native'
  cp -r "$source_root"/{play,scripts} 'my game'
  # No machine has the font, whatever this one has.
  sed -i 's|^share/unifont|share/no-such-font|' 'my game/scripts/packages.txt'
  system=$1
  for name in cat cp cut dirname env grep head mkdir rm sed sort touch tr; do ln -s "$(command -v $name)" bin; done
  stand_in id "echo $2"
  stand_in cmake 'echo cmake version 3.22.1' && stand_in ninja : && stand_in c++ : && stand_in msgfmt :
  mv bin/{cmake,ninja,c++,msgfmt} tools
  stand_in wingbeat 'echo playing' && mv bin/wingbeat 'my game/build/native'
  # shellcheck disable=SC2016 # The stand-ins expand them.
  for name in "${@:3}"; do
    case $name in
      sudo) stand_in sudo '[[ $1 == -p ]] || { printf "sudo " >>log && "$@"; }' ;;
      apt-cache) stand_in apt-cache '[[ $2 == *-22 ]] || echo "  Candidate: 1.0"' ;;
      *) stand_in "$name" '[[ $1 != --prefix ]] || exit 0
           echo "${0##*/} $*" >>log
           [[ $* != *${LACKS:-nothing}* ]] || exit 1
           [[ $1 == update ]] || cp tools/* bin' ;;
    esac
  done
  : >log
}

play() {
  env -i PATH="$scratch/bin" OSTYPE="$system" DISPLAY=:0 "$@" "$BASH" 'my game/play' >said 2>&1 || echo refused >>said
}

# expect FILE LINE
expect() {
  if grep -qFx -- "$2" "$1"; then return; fi
  printf 'Line %s: expected\n%s\nin\n%s\n\n' "${BASH_LINENO[0]}" "$2" "$(<"$1")"
  failures=$((failures + 1))
}

apt='apt-get install -y -q --no-install-recommends cmake ninja-build g++ libsdl2-dev libcli11-dev nlohmann-json3-dev gettext'
extras='libgif-dev libstb-dev unifont'
machine linux-gnu 1000 apt-get sudo && play
expect log 'sudo apt-get update -qq'
expect log "sudo $apt $extras"
expect said playing
# The font is still missing, but that is no reason to ask for a password again.
echo untouched >log && play
expect <(tail -n 1 log) untouched
expect said playing

machine linux-gnu 1000 apt-get && play
expect said "  apt-get update && $apt $extras"
expect said refused

machine linux-gnu 0 apt-get && play LACKS=unifont
expect log "$apt"
expect said playing

machine linux-gnu 0 apt-get && play LACKS=libsdl2
expect said refused

machine linux-gnu 0 apt-get && sed -i 's/$/\r/' 'my game/scripts/packages.txt' && play
expect log "$apt $extras"

machine linux-gnu 0 apt-get apt-cache && sed -i 's/ g++ / g++-22|g++-19|g++ /' 'my game/scripts/packages.txt' && play
expect log "${apt/g++/g++-19} $extras"

machine linux-gnu 1000 dnf sudo && play
expect log 'sudo dnf install -y cmake ninja-build gcc-c++ SDL2-devel cli11-devel json-devel gettext giflib-devel stb_image_write-devel unifont'
expect said playing

machine linux-gnu 1000 pacman sudo && play
expect log 'sudo pacman -S --needed --noconfirm cmake ninja gcc sdl2-compat cli11 nlohmann-json gettext giflib stb'
expect said playing

brew='brew install cmake ninja sdl2 cli11 nlohmann-json gettext giflib'
machine darwin24 501 brew sudo && play
expect log "$brew"
expect said playing
machine darwin24 501 sudo && play
expect said "  $brew"

msys2="pacman -S --needed --noconfirm$(printf ' mingw-w64-ucrt-x86_64-%s' cmake ninja gcc SDL2 cli11 nlohmann-json gettext-tools giflib stb)"
for type in msys cygwin; do
  machine $type 197609 pacman && play DISPLAY= MINGW_PACKAGE_PREFIX=mingw-w64-ucrt-x86_64
  expect log "$msys2"
  expect said playing
done
machine cygwin 197609 pacman && play
expect said "  $msys2"

machine freebsd14 0 && play
expect said '  <SDL2/SDL.h> (libsdl2-dev)'
expect said refused

machine linux-gnu 0 dnf && cp tools/* bin && stand_in cmake 'echo cmake version 3.9.6' && play
expect log 'dnf install -y cmake unifont'

((failures == 0))
