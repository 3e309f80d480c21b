#!/usr/bin/env bash
# check.sh PORTABLE_SOURCES CLANG: compiles each kernel that PORTABLE_SOURCES writes, and fails if a struct has padding.
set -euo pipefail
sources=$1 clang=$2
if [[ ! -x $clang ]]; then
  echo "Skipped: it takes clang"
  exit
fi
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
"$sources" "$scratch"
# Without -cc1, clang would start a process for each file. It lays out some structs only when it makes code.
"$clang" -cc1 -triple spir64 -cl-std=CL1.2 -finclude-default-header -fdeclare-opencl-builtins -emit-llvm-only \
  -disable-llvm-passes -isystem "$("$clang" -print-resource-dir)/include" -Wno-everything -Werror=padded "$scratch"/*.cl
