#!/usr/bin/env bash
# Runs the shell commands of one page of the manual in an empty folder, and fails if any of them does.
#
#   run_commands.sh KILN_PROGRAM SCRIPT
set -euo pipefail
program=$1 script=$2

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export KILN_CACHE=on KILN_CACHE_DIR=$scratch/cache # one of the commands empties the cache

# Benchmarks and checks take minutes, so they only read their arguments and list what they would run.
kiln() {
  case $1 in
    bench | check) [[ " $* " == *" --list "* ]] || set -- "$@" --list ;;
  esac
  "$program" "$@" >/dev/null
}

set -v
# shellcheck source=/dev/null
source "$script"
