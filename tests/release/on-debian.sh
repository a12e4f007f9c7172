#!/usr/bin/env bash
# Tries downloads on a Debian with no compiler. ./release try-linux and try-python run this, as root.
#   tests/release/on-debian.sh bookworm|trixie programs|wheel
set -euo pipefail
# shellcheck source=scripts/bare-debian.sh
source "$(dirname "$0")/../../scripts/bare-debian.sh"

# The system has the two libraries that any desktop has. Debian 13 also has a Python that is newer than the wheel's.
system=$(cd "$(dirname "$0")/../.." && pwd -P)/build/systems/$1
if [[ ! -e $system.done ]]; then
  rm -rf --one-file-system "$system" && mkdir -p "$system"
  packages=(libx11-6 libxext6)
  if [[ $1 == trixie ]]; then packages+=(python3-pip python3-numpy python3-pil); fi
  make_debian "$1" "$system" "${packages[@]}"
  touch "$system.done"
fi

# shellcheck source=tests/release/trial.sh
source "$(dirname "$0")/trial.sh"
home=$system/home/newcomer
rm -rf "$home" && mkdir -p "$home/bin"
cp "$root"/build/release/wingbeat* "$home"
as_user() { in_debian "$system" newcomer "$@"; }
expect "$1 has no compiler" as_user sh -c '! command -v cc && ! command -v c++ && ! command -v clang'

# wrap NAME [AFTER] writes a script that runs a program of the archive as the user, and then a command.
wrap() {
  printf '#!/usr/bin/env bash\nsource %q\nin_debian %q newcomer PATH=/home/newcomer/bin:/usr/bin sh -ec %q sh "$@"\n' \
    "$root/scripts/bare-debian.sh" "$system" "/home/newcomer/game/$1 \"\$@\"; ${2:-}" >"$home/run-$1"
  chmod +x "$home/run-$1"
}

try_programs() {
  tar -xzf "$home"/*-linux-x86_64.tar.gz -C "$home" --transform 's|^[^/]*|game|'
  write_browser "$home/bin"
  chroot "$system" chown -R newcomer: /home/newcomer

  expect 'the server is one static file' holds 'statically linked' <(file "$home/game/wingbeat-board")
  expect_verified as_user /home/newcomer/game/wingbeat
  as_user DISPLAY="$DISPLAY" timeout 90 /home/newcomer/game/wingbeat --no-intro --seed 7 &>/dev/null &
  expect_round_in "$home/.local/share/wingbeat/save.txt"

  wrap wingbeat
  # All that a command has started ends with it, so the browser's stand-in needs a moment.
  wrap wingbeat-board 'sleep 3'
  hold_lesson "$home/bin" "$home/.local/share/wingbeat" "$home/run-wingbeat" "$home/run-wingbeat-board"
  expect "no other user could see the owner's link among the browser's arguments" holds '^argument /[^#]*$' "$home/bin/opened"

  in_debian "$system" root sh -c 'dpkg --install /home/newcomer/*.deb' >/dev/null
  expect_verified as_user wingbeat
  expect 'the .deb has the server too' holds '^wingbeat-board [0-9]' <(as_user wingbeat-board --version)
  in_debian "$system" root dpkg --purge wingbeat >/dev/null
}

try_wheel() {
  # Debian has no Gymnasium. It and what it needs besides NumPy are plain Python, and so can be copied.
  mkdir "$home/site"
  cp -r "$root"/build/python-release/lib/python3.??/site-packages/{gymnasium,cloudpickle,[Ff]arama_,typing_extensions}* "$home/site"
  cp "$root/tests/release/use_wheel.py" "$home"
  chroot "$system" chown -R newcomer: /home/newcomer
  as_user PYTHONPATH=/home/newcomer/site sh -ec \
    'cd && python3 -m pip install --quiet --user --break-system-packages --no-index ./*.whl && python3 use_wheel.py'
}

"try_$2"
