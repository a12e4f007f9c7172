# shellcheck shell=bash
# What ./play and ./check share. They set $root, the checkout, before they source this.
# shellcheck source=scripts/signs.sh
source "${root:?}/scripts/signs.sh"

say() { printf '%s: %s\n' "${0##*/}" "$*" >&2; }

package_manager() {
  local manager
  if [[ -n ${MINGW_PACKAGE_PREFIX:-} ]] && is_there pacman; then
    echo msys2
    return
  fi
  for manager in apt-get dnf pacman brew; do
    if is_there $manager; then
      echo ${manager%-get}
      return
    fi
  done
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
    if [[ $manager == msys2 ]]; then name=$MINGW_PACKAGE_PREFIX-$name; fi
    printf ' %s' "$(first_in_apt "$name")"
  done
}

# Installs the named packages, or prints the one command that would and fails.
install() {
  local manager=$1 runner=(env DEBIAN_FRONTEND=noninteractive) update='' command
  if [[ $manager == apt ]]; then update='apt-get update && '; fi
  if [[ $manager != brew && $manager != msys2 ]] && (($(id -u) != 0)); then
    if ! is_there sudo || ! sudo -p "Password of %u, to install packages: " true; then
      say "packages are missing. Run this as root, and then try again:"
      echo "  $update$(install_command "$@")" >&2
      return 1
    fi
    runner=(sudo "${runner[@]}")
  fi
  if [[ $manager == apt ]]; then
    "${runner[@]}" apt-get update -qq || say "some package lists could not be updated; trying with what there is"
  fi
  read -ra command <<<"$(install_command "$@")"
  say "${command[*]}"
  "${runner[@]}" "${command[@]}" </dev/null && hash -r && return
  say "that failed. Once this works as root, try again:"
  echo "  $update${command[*]}" >&2
  return 1
}

# Installs what is missing for the given uses in packages.txt, or says what to do and exits.
need() {
  local manager missing names
  manager=$(package_manager)
  missing=$(missing_rows "${manager:-apt}" "$@" "${@/%/?}")
  if [[ -z $missing ]]; then return; fi

  read -ra names <<<"$(cut -d ' ' -f 2 <<<"$missing" | grep -vx -- - | tr ',\n' '  ')"
  if [[ -n $manager ]] && ((${#names[@]} > 0)) && ! install "$manager" "${names[@]}"; then
    if [[ -n $(missing_rows "$manager" "$@") ]]; then exit 1; fi
  fi
  missing=$(missing_rows apt "$@")
  if [[ -z $missing ]]; then return; fi
  say "these are missing, and could not be installed here (in brackets, their packages in Debian):"
  sed -E 's/(.*) (.*)/  \1 (\2)/' <<<"$missing" >&2
  exit 1
}

# Configures a preset, unless that was done, in this very place, since the presets last changed.
configure() {
  local build=$root/build/$1
  if [[ $build/presets.stamp -nt $root/CMakePresets.json && -e $build/build.ninja ]] &&
    [[ $(<"$build/presets.stamp") == "$root" ]]; then return; fi
  cmake -S "$root" --preset "$1" --fresh --log-level=WARNING
  echo "$root" >"$build/presets.stamp"
}

install_node_modules() {
  if [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]]; then return; fi
  (cd "$root" && npm ci --ignore-scripts --no-audit --no-fund)
}
