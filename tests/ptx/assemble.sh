#!/usr/bin/env bash
# assemble.sh PTX_SOURCES CLANG PTXAS: compiles each kernel that PTX_SOURCES writes, and prints its use of registers.
set -euo pipefail
sources=$1 clang=$2 ptxas=$3
if [[ ! -x $clang || ! -x $ptxas ]]; then
  echo "Skipped: it takes clang, and the ptxas of CUDA 12.3 or later"
  exit
fi
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
"$sources" "$scratch"

for kernel in "$scratch"/*.cl; do
  basename "$kernel" .cl
  target=sm_80 chip=sm_80 options=(-march=sm_80)
  items=$(sed -n 's/^#define GROUP_SIZE //p' "$kernel")  # limits the registers, but clang leaves it out
  if [[ $kernel == "$scratch"/*hopper* ]]; then target=sm_90a chip=sm_90a; fi
  if [[ $kernel == "$scratch"/*turing* ]]; then target=sm_75 chip=sm_75 options=(-march=sm_75 -DBEFORE_AMPERE); fi
  # ptxas no longer makes code for Pascal, but it still refuses what the PTX's own target lacks.
  if [[ $kernel == "$scratch"/*dp4a* ]]; then target=sm_61 options=(-march=sm_61 -DBEFORE_AMPERE); fi
  if [[ $kernel == "$scratch"/pascal* ]]; then target=sm_60 options=(-march=sm_60 -DLACKS_ACQUIRE_AND_RELEASE -DBEFORE_AMPERE); fi
  "$clang" -x cl -cl-std=CL1.2 -target nvptx64-nvidia-nvcl "${options[@]}" -O2 -w -Xclang -finclude-default-header \
    -include "$(dirname "$0")/built_ins.cl" -S "$kernel" -o - |
    sed -e 's,//@@,,' -e 's,exit; //@!,,' -e 's/^.version.*/.version 8.3/' -e "s/^.target.*/.target $target, texmode_independent/" \
      -e "/\.entry/,/^)/s/^)/) .reqntid $items/" >"$scratch/kernel.ptx"
  "$ptxas" -v -arch=$chip "$scratch/kernel.ptx" -o "$scratch/kernel.cubin" 2>&1 | grep -v -e Compil -e 'Function prop' -e gmem
done
