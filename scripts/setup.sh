# shellcheck shell=bash
# What ./play, ./check and ./release share. They set $root, the checkout, before they source this.
# shellcheck source=scripts/signs.sh
source "${root:?}/scripts/signs.sh"

say() { printf '%s: %s\n' "${0##*/}" "$*" >&2; }

# On macOS and Windows, this is the one to use even if it is not there yet.
package_manager() {
  local manager
  if [[ $OSTYPE == darwin* ]]; then
    echo brew
  elif [[ $OSTYPE == msys* || $OSTYPE == cygwin* ]]; then
    echo msys2
  elif is_there apt-get; then
    echo apt
  else
    for manager in dnf pacman brew; do
      if is_there $manager; then echo $manager && return; fi
    done
  fi
}

# Prints "SIGN NAMES" for each row of packages.txt that one of the USES needs and that is not there.
missing_rows() {
  local manager=$1 sign uses apt dnf pacman brew msys2 use
  shift
  # shellcheck disable=SC2034 # The columns are read by the manager's name.
  tr -d '\r' <"$root/scripts/packages.txt" | while read -r sign uses apt dnf pacman brew msys2; do
    for use in "$@"; do
      if [[ $sign != '#'* && ,$uses, == *,"$use",* ]]; then
        is_there "$sign" </dev/null || echo "$sign ${!manager:--}"
        break
      fi
    done
  done
}

# Of a|b, the first that apt can install, or else the last.
first_in_apt() {
  local name
  for name in ${1//|/ }; do
    if [[ $1 != *'|'* ]] || LC_ALL=C apt-cache policy "$name" | grep 'Candidate: [0-9]' >/dev/null; then break; fi
  done
  echo "$name"
}

install_command() {
  local manager=$1 name
  shift
  case $manager in
    apt) printf 'apt-get install -y -q --no-install-recommends' ;;
    dnf) printf 'dnf install -y' ;;
    pacman | msys2) printf 'pacman -S --needed --noconfirm' ;;
    brew) printf 'brew install' ;;
  esac
  for name in "$@"; do
    if [[ $manager == msys2 ]]; then name=${MINGW_PACKAGE_PREFIX:-mingw-w64-ucrt-x86_64}-$name; fi
    printf ' %s' "$(first_in_apt "$name")"
  done
}

# Prints why this user cannot install packages here and now, if so.
obstacle_to() {
  case $1 in
    brew) is_there brew || echo 'get Homebrew from https://brew.sh, and then run' ;;
    msys2)
      is_there pacman && [[ -n ${MINGW_PACKAGE_PREFIX:-} ]] ||
        echo 'open the UCRT64 shell of MSYS2 (https://www.msys2.org), and there run'
      ;;
    *)
      (($(id -u) == 0)) || { is_there sudo && sudo -p 'Password of %u, to install packages: ' true; } ||
        echo 'run this as root'
      ;;
  esac
}

# Installs the packages of some missing rows, or prints the one command that would and fails.
install_rows() {
  local manager=$1 runner=(env DEBIAN_FRONTEND=noninteractive) update='' names obstacle command
  read -ra names <<<"$(cut -d ' ' -f 2 <<<"$2" | grep -vx -- - | tr ',\n' '  ')"
  if [[ -z $manager || -z ${names[0]:-} ]]; then return; fi
  if [[ $manager == apt ]]; then update='apt-get update && '; fi

  obstacle=$(obstacle_to "$manager")
  if [[ -z $obstacle ]]; then
    if [[ $manager != brew && $manager != msys2 ]] && (($(id -u) != 0)); then runner=(sudo "${runner[@]}"); fi
    if [[ $manager == apt ]]; then
      "${runner[@]}" apt-get update -qq || say "some package lists could not be updated; trying with what there is"
    fi
    read -ra command <<<"$(install_command "$manager" "${names[@]}")"
    say "${command[*]}"
    "${runner[@]}" "${command[@]}" </dev/null && hash -r && return
    obstacle='mend the error above, and run'
  fi
  say "to install what is missing, $obstacle:"
  echo "  $update$(install_command "$manager" "${names[@]}")" >&2
  return 1
}

# Installs what is missing for the given uses in packages.txt, or says what to do and exits.
need() {
  local manager needed tried=$root/build/extras.tried
  manager=$(package_manager)
  needed=$(missing_rows "${manager:-apt}" "$@")
  extras=$(missing_rows "${manager:-apt}" "${@/%/?}")
  # An extra alone is worth one attempt, not a password at every start.
  if [[ -z $needed && (-z $extras || -e $tried) ]]; then return; fi

  if ! install_rows "$manager" "$(missing_rows "${manager:-apt}" "$@" "${@/%/?}")" && [[ -n $needed ]]; then
    # It may be only an extra that this release lacks.
    if [[ -z $extras || -n $(obstacle_to "$manager") ]]; then exit 1; fi
    install_rows "$manager" "$needed" || exit 1
  fi
  mkdir -p "$root/build" && touch "$tried"
  extras=$(missing_rows apt "${@/%/?}")
  needed=$(missing_rows apt "$@")
  if [[ -z $needed ]]; then return; fi
  say "these are missing, and could not be installed here (in brackets, their packages in Debian):"
  sed -E 's/(.*) (.*)/  \1 (\2)/' <<<"$needed" >&2
  exit 1
}

# Configures a preset, unless that was done since the presets, the checkout's place or the extras last changed.
# Further arguments are options to set, as NAME=ON or NAME=OFF.
configure() {
  local preset=$1 build=$root/build/$1 stamp=$root/build/$1/presets.stamp state option
  shift
  state=$root$(cut -d ' ' -f 1 <<<"${extras:-}")
  if [[ $stamp -nt $root/CMakePresets.json && $(<"$stamp") == "$state" ]]; then
    for option in "$@"; do
      grep -qx "${option/=/:BOOL=}" "$build/CMakeCache.txt" || cmake "$build" -D"$option" --log-level=NOTICE
    done
    return
  fi
  rm -rf "$build/CMakeCache.txt" "$build/CMakeFiles"
  cmake -S "$root" --preset "$preset" "${@/#/-D}" --log-level=NOTICE
  echo "$state" >"$stamp"
}

install_node_modules() {
  if [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]]; then return; fi
  (cd "$root" && npm ci --ignore-scripts --no-audit --no-fund)
}

# Gives Wine a Windows of its own in the checkout, and keeps it from asking for downloads or adding menu entries.
use_wine() {
  export WINEPREFIX=$root/build/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
}
