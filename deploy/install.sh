#!/bin/sh
# Installs this checkout into the virtual environment at $1, with every package at its pinned version.
set -eu
prefix=${1:?usage: install.sh FOLDER}
checkout=$(cd "$(dirname "$0")/.." && pwd)
pins="$checkout/deploy/constraints.txt"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# pip's own build environment would ignore the pins.
python3 -m venv "$scratch/tools"
"$scratch/tools/bin/pip" install --quiet --constraint "$pins" --upgrade setuptools mypy pydantic
"$scratch/tools/bin/pip" wheel --quiet --no-deps --no-build-isolation --wheel-dir "$scratch" "$checkout"

python3 -m venv "$prefix"
"$prefix/bin/pip" install --quiet --no-deps --force-reinstall "$scratch"/*.whl
"$prefix/bin/pip" install --quiet --constraint "$pins" "$scratch"/*.whl
