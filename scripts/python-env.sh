#!/usr/bin/env bash
# Makes build/python, the environment of the Python checks, unless it already has what they need.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd -P)
# shellcheck source=scripts/setup.sh
source "$root/scripts/setup.sh"

environment=$root/build/python
requirements=$root/python/tests/requirements.txt
# An environment cannot be moved, so its place is part of the stamp.
stamp=$(echo "$environment" && cat "$requirements")
if [[ -e $environment/stamp && $(<"$environment/stamp") == "$stamp" ]]; then exit; fi

rm -rf "$environment"
if conda=$(command -v micromamba || command -v conda); then
  # Of PyTorch's builds, the generic one is the smallest: it brings neither CUDA nor MKL.
  "$conda" create --yes --quiet --prefix "$environment" --override-channels --channel conda-forge \
    --file "$requirements" python=3.12 pip 'pytorch=*=cpu_generic*'
else
  need venv
  python3 -m venv "$environment"
  "$environment/bin/python" -m pip install --quiet --requirement "$requirements"
fi
echo "$stamp" >"$environment/stamp"
