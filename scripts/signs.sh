# shellcheck shell=bash
# Tells whether a sign from packages.txt is there. Like all that ./play sources, it runs on macOS's Bash 3.2.
: "${root:?}"

# Where Homebrew and MSYS2 keep their files is theirs to say.
prefixes() {
  tr : '\n' <<<"${CMAKE_PREFIX_PATH:-}:${MSYSTEM_PREFIX:-}:$(brew --prefix 2>/dev/null):/usr/local:/usr" | grep .
}

version_of() { "$1" --version 2>/dev/null | grep -Eo '[0-9]+\.[0-9]+' | head -n 1; }

has_command() {
  local path
  path=$(command -v "$1") || return
  # WSL puts Windows' own programs on the path, and they cannot build here.
  [[ -z ${WSL_DISTRO_NAME:-} || $path != /mnt/?/* ]]
}

has_version() { has_command "$1" && printf '%s\n' "$2" "$(version_of "$1")" | sort -CV; }

# Prints the newest of LLVM's NAME-NN and NAME that is of the version LEAST or later.
newest() {
  local name=$1 least=$2 version
  for ((version = 40; version >= least; --version)); do
    if has_command "$name-$version"; then echo "$name-$version" && return; fi
  done
  has_version "$name" "$least" && echo "$name"
}

has_header() {
  local prefix flags=(-E -x c++)
  while read -r prefix; do flags+=(-idirafter "$prefix/include"); done < <(prefixes)
  "${CXX:-c++}" "${flags[@]}" - <<<"#if !__has_include($1)"$'\n#error\n#endif' &>/dev/null
}

has_data() {
  local prefix
  while read -r prefix; do
    if [[ -e $prefix/$1 ]]; then return; fi
  done < <(prefixes)
  return 1
}

is_there() {
  case $1 in
    *'|'*) is_there "${1%%|*}" || is_there "${1#*|}" ;;
    '<'*) has_header "$1" ;;
    *.cmake) cmake -P "$root/$1" &>/dev/null ;;
    */*) has_data "$1" ;;
    *'>='*) has_version "${1%>=*}" "${1#*>=}" ;;
    *-[0-9][0-9]+) newest "${1%-*}" "${1: -3:2}" >/dev/null ;;
    c++) "${CXX:-c++}" --version &>/dev/null ;;
    *) has_command "$1" ;;
  esac
}
