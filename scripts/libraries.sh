#!/usr/bin/env bash
# Builds static libraries from the distribution's source packages, each once, into build/libraries/SYSTEM/usr.
#   scripts/libraries.sh SYSTEM NAME...    where each NAME has a function build_NAME below
# The system `windows` is cross-built, and `linux` is this machine.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd -P)
system=${1:?name a system: windows or linux}
sources=$root/build/libraries/sources
prefix=$root/build/libraries/$system/usr
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

if [[ $system == windows ]]; then
  host=x86_64-w64-mingw32
  export CC=$host-gcc-posix CXX=$host-g++-posix AR=$host-ar
  toolchain=$root/cmake/windows.cmake
else
  export CC=gcc CXX=g++ AR=ar
fi

# Few machines list source packages, so apt gets a list of its own, with the same servers.
download() {
  local apt=(apt-get -qq -o Dir::Etc::SourceList="$sources/sources.list" -o Dir::Etc::SourceParts="$sources/sources.d"
    -o Dir::State::Lists="$sources/lists" -o Dir::Cache="$sources" -o APT::Sandbox::User="$(id -un)")
  if [[ -e $sources/$1 ]]; then return; fi
  mkdir -p "$sources/lists/partial" "$sources/sources.d"
  if [[ ! -e $sources/lists/updated ]]; then
    # shellcheck disable=SC2016 # These are apt's placeholders.
    apt-get indextargets --format '$(ORIGIN) deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Identifier: Packages' |
      sed -En 's/^(Debian|Ubuntu) //p' | sort -u >"$sources/sources.list"
    if [[ ! -s $sources/sources.list ]]; then
      echo "apt knows no server of Debian or Ubuntu; run apt-get update first" >&2
      return 1
    fi
    "${apt[@]}" update
    touch "$sources/lists/updated"
  fi
  rm -rf "$sources/download" && mkdir "$sources/download"
  (
    cd "$sources/download"
    if "${apt[@]}" source --only-source "$1"; then exit; fi
    # Some mirrors lack Debian's patches for these two. Debian 12's only security patch among them (CVE-2025-69277)
    # is to libsodium's elliptic curves, which the server does not use. No other library may go without its patches.
    [[ $1 == libsodium || $1 == qr-code-generator ]] || exit 1
    echo "This mirror lacks Debian's patches for $1, so it is built as its authors released it." >&3
    "${apt[@]}" source --only-source --tar-only --download-only "$1"
    tar -xf ./*.orig.tar.*z
  )
  mv "$sources"/download/*/ "$sources/$1"
}

# The recipes run in an empty folder, with the library's source in $source.
with_cmake() {
  cmake -S "$source" -B . -G Ninja ${toolchain:+--toolchain "$toolchain"} -Wno-dev -DCMAKE_BUILD_TYPE=MinSizeRel \
    -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib -DBUILD_SHARED_LIBS=OFF "$@"
  cmake --build . --parallel "$jobs" --target install
}

with_configure() {
  cp -a "$source/." .
  if [[ ! -e configure ]]; then autoreconf --install; fi
  ./configure ${host:+--host="$host"} --prefix="$prefix" --disable-shared --disable-dependency-tracking CFLAGS=-O2 "$@"
  make -j "$jobs" install
}

# by_hand LIBRARY COMPILER ARGUMENT..., for the few files of a library whose own build is for Unix only.
by_hand() {
  "$2" -Os -c "${@:3}"
  "$AR" rcs "$prefix/lib/lib$1.a" ./*.o
}

# describe NAME LIBRARY [FLAG] writes what pkg-config reads.
describe() {
  printf 'Name: %s\nDescription: %s\nVersion: 0\nLibs: -L%s -l%s\nCflags: -I%s %s\n' \
    "$1" "$1" "$prefix/lib" "$2" "$prefix/include" "${3:-}" >"$prefix/lib/pkgconfig/$1.pc"
}

# On Linux, this SDL loads whichever of X11, Wayland and the sound systems it finds when the game starts.
build_libsdl2() { with_cmake -DSDL_SHARED=OFF -DSDL_TEST=OFF -DSDL_VULKAN=OFF -DSDL_OPENGLES=OFF -DSDL_SNDIO=OFF; }

build_googletest() { with_cmake -DBUILD_GMOCK=OFF; }

build_giflib() {
  by_hand gif "$CC" "$source"/{dgif_lib,egif_lib,gif_err,gif_hash,gifalloc,openbsd-reallocarray}.c
  cp "$source/gif_lib.h" "$prefix/include"
}

# Without HTTPS it needs no other library, and may be linked statically under the eCos licence.
build_libmicrohttpd() {
  with_configure --disable-{https,curl,doc,examples,bauth,dauth,postprocessor,httpupgrade}
}

build_libsodium() { with_configure --enable-minimal --disable-ssp; }

build_sqlite3() {
  (unset CC CXX AR && "$source/configure" --disable-tcl && make sqlite3.c)
  by_hand sqlite3 "$CC" -DSQLITE_OMIT_LOAD_EXTENSION -DSQLITE_ENABLE_COLUMN_METADATA sqlite3.c
  cp sqlite3.h "$prefix/include"
}

build_sqlitecpp() {
  with_cmake -DSQLITECPP_{INTERNAL_SQLITE,RUN_CPPLINT,RUN_CPPCHECK,USE_STACK_PROTECTION}=OFF \
    -DSQLITE_OMIT_LOAD_EXTENSION=ON
}

build_utf8proc() {
  by_hand utf8proc "$CC" -DUTF8PROC_STATIC "$source/utf8proc.c"
  cp "$source/utf8proc.h" "$prefix/include"
  describe libutf8proc utf8proc -DUTF8PROC_STATIC
}

build_qr-code-generator() {
  by_hand qrcodegencpp "$CXX" -std=c++17 "$source/cpp/qrcodegen.cpp"
  cp "$source/cpp/qrcodegen.hpp" "$prefix/include"
  describe qrcodegencpp qrcodegencpp
}

mkdir -p "$prefix"/{include,lib/pkgconfig,notices}
for name in "${@:2}"; do
  source=$sources/$name work=$prefix/../$name
  recipe=$(declare -f "build_$name")
  if [[ -e $work.done && $(<"$work.done") == "$recipe" ]]; then continue; fi
  echo "Building $name for $system"
  rm -rf "$work" && mkdir "$work"
  # Bash ignores -e within a condition, so a trap shows why a recipe failed.
  (
    trap 'if (($? != 0)); then tail -n 30 "$work.log" >&3; fi' EXIT
    download "$name"
    cd "$work"
    "build_$name"
  ) 3>&2 &>"$work.log"
  if [[ -e $source/debian/copyright ]]; then cp "$source/debian/copyright" "$prefix/notices/$name.txt"; fi
  rm -rf "$work"
  echo "$recipe" >"$work.done"
done

if [[ $system == windows && ! -e $prefix/include/CLI ]]; then
  # These are only headers, the same for every system.
  dpkg -L libcli11-dev nlohmann-json3-dev libstb-dev | grep -E '\.(h|hpp|cmake)$' | xargs cp --parents -t "$prefix/.."
fi
