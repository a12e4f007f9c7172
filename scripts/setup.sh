# shellcheck shell=bash
# What ./play and ./check share. They set $root, the checkout, before they source this.
: "${root:?}"

say() { printf '%s: %s\n' "${0##*/}" "$*" >&2; }

is_there() {
  local sign=$1 prefix prefixes
  if [[ $sign != */* ]]; then
    command -v "$sign" >/dev/null
    return
  fi
  IFS=: read -ra prefixes <<<"/usr:/usr/local:/opt/homebrew:${CMAKE_PREFIX_PATH:-}"
  for prefix in "${prefixes[@]}"; do
    if compgen -G "$prefix/$sign" >/dev/null; then return 0; fi
  done
  return 1
}

missing_packages() {
  local package uses sign use
  while read -r package uses sign; do
    for use in "$@"; do
      if [[ $package != '#' && ,$uses, == *,$use,* ]] && ! is_there "$sign"; then
        echo "$package"
        break
      fi
    done
  done <"$root/scripts/packages.txt"
}

is_debian_12() { grep -qsx 'ID=debian' /etc/os-release && grep -qsx 'VERSION_ID="12"' /etc/os-release; }

# Installs what is missing for the given uses in packages.txt, or names it and exits.
need() {
  local missing as_root=(env DEBIAN_FRONTEND=noninteractive)
  read -ra missing <<<"$(missing_packages "$@" | tr '\n' ' ')"
  if ((${#missing[@]} == 0)); then return; fi

  if ! is_debian_12; then
    say "these are missing, by their names in Debian 12: ${missing[*]}"
    say "install them or their like; if they are there already, use CMake's presets or npm directly"
    exit 1
  fi
  if (($(id -u) != 0)); then
    if ! is_there sudo; then
      say "there is no sudo, so run this as root first: apt-get update && apt-get install ${missing[*]}"
      exit 1
    fi
    as_root=(sudo "${as_root[@]}")
  fi
  say "installing ${missing[*]}"
  "${as_root[@]}" apt-get update -qq || say "some package lists could not be updated; trying with what there is"
  "${as_root[@]}" apt-get install -y -q --no-install-recommends --no-upgrade "${missing[@]}"
}

# Configures a preset, unless that was done, in this very place, since the presets last changed.
configure() {
  local build=$root/build/$1
  if [[ $build/build.ninja -nt $root/CMakePresets.json ]] &&
    grep -qFx "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$build/CMakeCache.txt"; then return; fi
  cmake -S "$root" --preset "$1" --fresh --log-level=WARNING
}

node_modules_are_current() { [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]]; }
