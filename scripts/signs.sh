# shellcheck shell=bash
# Tells whether a sign from packages.txt is there. Like all that ./play sources, it runs on macOS's Bash 3.2.
: "${root:?}"

# Where Homebrew and MSYS2 keep their files is theirs to say.
prefixes() {
  tr : '\n' <<<"${CMAKE_PREFIX_PATH:-}:${MSYSTEM_PREFIX:-}:$(brew --prefix 2>/dev/null):/usr/local:/usr" | grep .
}

version_of() { "$1" --version 2>/dev/null | grep -Eo '[0-9]+\.[0-9]+' | head -n 1; }

# Prints the path of the newest NAME or NAME-NN, if it is of the version LEAST or later.
find_tool() {
  local name=$1 least=${2:-} candidate path
  for candidate in $(compgen -c "$name-" | grep -E -- '-[0-9]+$' | sort -urV) "$name"; do
    [[ $candidate =~ ^"$name"(-[0-9]+)?$ ]] || continue
    path=$(command -v "$candidate") || continue
    # WSL puts Windows' own programs on the path, and they cannot build here.
    if [[ -n ${WSL_DISTRO_NAME:-} && $path == /mnt/?/* ]]; then continue; fi
    if [[ -z $least ]] || printf '%s\n' "$least" "$(version_of "$path")" | sort -CV; then
      echo "$path"
      return
    fi
  done
  return 1
}

has_header() {
  local prefix flags=(-E -x c++)
  while read -r prefix; do flags+=(-idirafter "$prefix/include"); done < <(prefixes)
  printf '#if !__has_include(%s)\n#error\n#endif\n' "$1" | "${CXX:-c++}" "${flags[@]}" - &>/dev/null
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
    *'>='*) find_tool "${1%>=*}" "${1#*>=}" >/dev/null ;;
    c++) "${CXX:-c++}" --version &>/dev/null ;;
    *) find_tool "$1" >/dev/null ;;
  esac
}
