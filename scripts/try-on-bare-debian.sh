#!/usr/bin/env bash
# Tries the last commit as a new user would, on a Debian with nothing on it but sudo: ./play, ./play --web and ./check.
#   sudo scripts/try-on-bare-debian.sh bookworm|trixie
# It takes 15 to 40 minutes and 4 GB under $TMPDIR, and is not part of CI.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd -P)
# shellcheck source=scripts/setup.sh
source "$root/scripts/setup.sh"
# shellcheck source=scripts/bare-debian.sh
source "$root/scripts/bare-debian.sh"

# What the user does, in the new system.
trial() {
  local server address
  cd ~/wingbeat
  say './play'
  ./play autoplay --seed 7 --score 5 | tee run.txt
  ./play verify run.txt
  ./play render run.txt --out run.gif

  say './play without its extras'
  sudo dpkg --remove unifont libgif-dev libstb-dev
  ./play verify run.txt 2>&1 | tee said
  grep -q 'English in place of Chinese' said
  ./play render run.txt --out run.png 2>&1 | tee said || true
  grep -q 'cannot write a PNG' said
  sudo apt-get install -y -qq unifont

  say './play --web'
  : >served
  ./play --web --port 0 >served &
  server=$!
  until address=$(grep -Eo 'http://127.0.0.1:[0-9]+/' served); do
    kill -0 $server
    sleep 1
  done
  node -e "fetch('${address}wingbeat.js').then((r) => r.text()).then((js) => assert(js.includes('wingbeat-game')))"

  say './check'
  ./check
}

suite=${1:?name a release of Debian: bookworm or trixie}
need bare
system=$(mktemp -d "${TMPDIR:-/var/tmp}/wingbeat-$suite-XXXX")
say "the system is in $system, and stays there only if the trial fails"
chmod 755 "$system"
make_debian "$suite" "$system" sudo
# Behind a proxy with a certificate of its own, npm, pip and micromamba must trust what this machine trusts.
cp /etc/ssl/certs/ca-certificates.crt "$system/host.crt"
# The Python tests' libraries then come from where they do on this machine, which may not reach PyPI.
if micromamba=$(command -v micromamba); then cp "$micromamba" "$system/usr/bin"; fi
echo 'newcomer ALL=(ALL) NOPASSWD: ALL' >"$system/etc/sudoers.d/newcomer"
git -C "$root" archive --prefix=wingbeat/ HEAD | tar -x -C "$system/home/newcomer"
chroot "$system" chown -R newcomer: /home/newcomer
declare -f say trial >"$system/trial"
echo trial >>"$system/trial"

in_debian "$system" newcomer {NODE_EXTRA_CA_CERTS,PIP_CERT,MAMBA_SSL_VERIFY}=/host.crt bash -euo pipefail /trial
rm -rf --one-file-system "$system"
say "./play, ./play --web and ./check work on a bare Debian $suite"
