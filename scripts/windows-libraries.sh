#!/usr/bin/env bash
# Builds the Windows program's libraries from the distribution's source packages, once, in build/windows-libraries.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd -P)
work=$root/build/windows-libraries
prefix=$work/usr
if [[ $work/done -nt $0 ]]; then exit; fi
rm -rf "$work"
mkdir -p "$work/lists/partial" "$work/sources.d" "$prefix"/{include,lib}
cd "$work"

# Few machines list source packages, so apt gets a list of its own, with the same servers.
# shellcheck disable=SC2016 # These are apt's placeholders.
apt-get indextargets --format '$(ORIGIN) deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Identifier: Packages' |
  sed -En 's/^(Debian|Ubuntu) //p' | sort -u >sources.list
if [[ ! -s sources.list ]]; then
  echo "apt knows no server of Debian or Ubuntu; run apt-get update first" >&2
  exit 1
fi
apt=(apt-get -qq -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts="$work/sources.d"
  -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work")
"${apt[@]}" update
"${apt[@]}" source libsdl2 giflib googletest >/dev/null

cross_build() {
  local name=$1
  echo "Building $name for Windows"
  cmake -S "$name"-*/ -B "$name.build" -G Ninja --toolchain "$root/cmake/windows.cmake" --log-level=ERROR -Wno-dev \
    -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_SHARED_LIBS=OFF "${@:2}" >"$name.log"
  cmake --build "$name.build" --target install >>"$name.log" || { tail -n 30 "$name.log" && false; }
}
cross_build libsdl2 -DSDL_SHARED=OFF -DSDL_TEST=OFF -DSDL_VULKAN=OFF -DSDL_OPENGLES=OFF
cross_build googletest -DBUILD_GMOCK=OFF

# GIFLIB's Makefile is for Unix only.
x86_64-w64-mingw32-gcc-posix -O2 -c giflib-*/{dgif_lib,egif_lib,gif_err,gif_hash,gifalloc,openbsd-reallocarray}.c
x86_64-w64-mingw32-ar rcs "$prefix/lib/libgif.a" ./*.o
cp giflib-*/gif_lib.h "$prefix/include"

# These are only headers, the same for every system.
dpkg -L libcli11-dev nlohmann-json3-dev libstb-dev | grep -E '\.(h|hpp|cmake)$' | xargs cp --parents -t "$work"
touch 'done'
