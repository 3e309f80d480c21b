#!/usr/bin/env bash
# Installs a build into a temporary folder, moves that, and hands it to consume.sh.
#
#   consume_moved.sh BUILD cmake|pkg-config clBLAS|CLBlast|C|CXX|Fortran
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# DESTDIR confines absolute destinations too. Naming the component spares a real installation's install_manifest.txt.
for component in Unspecified clblast; do
  DESTDIR=$scratch/staged cmake --install "$1" --prefix /prefix --component $component >/dev/null
done
mv "$scratch/staged/prefix" "$scratch/moved"
bash "$(dirname "$0")/consume.sh" "$scratch/moved" "${@:2}"
