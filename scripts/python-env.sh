#!/usr/bin/env bash
# Makes a Python environment, unless it already has what it needs.
#   scripts/python-env.sh            build/python, for the checks
#   scripts/python-env.sh release    build/python-release, which makes the wheel
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd -P)
# shellcheck source=scripts/setup.sh
source "$root/scripts/setup.sh"

if [[ ${1:-} == release ]]; then
  environment=$root/build/python-release requirements=$root/packaging/python/requirements.txt pins=()
else
  # Of PyTorch's builds, the generic one is the smallest: it brings neither CUDA nor MKL.
  environment=$root/build/python requirements=$root/python/tests/requirements.txt pins=('pytorch=*=cpu_generic*')
fi
# An environment cannot be moved, so its place is part of the stamp.
stamp=$(echo "$environment" && cat "$requirements")
if [[ -e $environment/stamp && $(<"$environment/stamp") == "$stamp" ]]; then exit; fi

rm -rf "$environment"
if conda=$(command -v micromamba || command -v conda); then
  "$conda" create --yes --quiet --prefix "$environment" --override-channels --channel conda-forge \
    --file "$requirements" python=3.12 pip "${pins[@]}"
else
  need venv
  python3 -m venv "$environment"
  "$environment/bin/python" -m pip install --quiet --requirement "$requirements"
fi
echo "$stamp" >"$environment/stamp"
