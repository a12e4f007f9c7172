#!/usr/bin/env bash
# For a translator: draws every screen of the game in one language, and names what is missing or does not fit.
#   scripts/show-language.sh TAG    such as es or pt_BR. If there is no po/TAG.po yet, it starts one.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd -P)
# shellcheck source=scripts/setup.sh
source "$root/scripts/setup.sh"
cd "$root"

name=${1:-}
name=${name/-/_}
if [[ ! $name =~ ^[a-z]{2,3}(_[A-Z][A-Za-z]+)?$ || $name == en ]]; then
  say "name a language other than English by its tag, as in: scripts/show-language.sh es"
  exit 2
fi

need native tests words
if [[ ! -e po/$name.po ]]; then
  msginit --no-translator --input=po/wingbeat.pot --locale="$name.UTF-8" --output="po/$name.po"
  say "open po/$name.po in Poedit and translate some of it. Then run this again."
  exit
fi

say "building the game, which takes some minutes the first time"
install_node_modules >/dev/null
configure check >/dev/null
cmake --build build/check --target contact_sheet text_test present_test -- --quiet

pictures=build/screens/$name
mkdir -p "$pictures"
build/check/contact_sheet "$pictures/phone.png" --lang "$name" --width 320 --height 568 --density 2 --touch
build/check/contact_sheet "$pictures/computer.png" --lang "$name" --width 800 --height 500 --columns 3

say "every screen is in $pictures/phone.png and $pictures/computer.png"

status=0
node scripts/check-words.mjs "${name/_/-}" || status=1
build/check/text_test --gtest_filter='Words.*' >"$pictures/tests.log" || status=1
build/check/present_test --gtest_filter='Layout.Every*Fits' >>"$pictures/tests.log" || status=1
# The tests try many sizes, and so report one fault many times. This keeps the screen and the text, once.
sed -nE -e "/^${name/_/-}: /p" -e "s/^([a-z -]+), [0-9]+x[0-9]+[^:]*: '/On the screen \1: '/p" "$pictures/tests.log" | sort -u

if ((status == 0)); then
  say "nothing is missing, and everything fits"
else
  say "mend what is named above. The tests' whole report is in $pictures/tests.log"
fi
exit $status
