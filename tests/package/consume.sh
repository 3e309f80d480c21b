#!/usr/bin/env bash
# Builds a program in a temporary folder on an installation, and runs it. CC, CXX and FC name the compilers.
#
#   consume.sh PREFIX cmake|pkg-config clBLAS|CLBlast|C|CXX|Fortran
set -euo pipefail
prefix=$1 way=$2 consumer=$3
here=$(realpath "$(dirname "$0")")
samples=$here/../../samples

lists=find_kilnblas.cmake module=kilnblas compile=("${CC:-cc}" -std=c99 -pedantic-errors)
case $consumer in
  clBLAS) source=$here/clblas.c module='clBLAS = 2.12.0' lists=find_clblas.cmake compile=("${CC:-cc}") ;;
  CLBlast) source=$here/clblast.cpp module='clblast = 1.7.0' lists=find_clblast.cmake compile=("${CXX:-c++}" -std=c++11) ;;
  C) source=$samples/c/batched.c ;;
  CXX) source=$here/axpy.cpp compile=("${CXX:-c++}" -std=c++20) ;;
  Fortran) source=$samples/fortran/batched.f90 module=kilnblas-fortran compile=("${FC:-gfortran}") ;;
esac

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cp "$source" .
source=$(basename "$source")

if [[ $way == cmake ]]; then
  cp "$here/$lists" CMakeLists.txt
  cmake . --no-warn-unused-cli -DCMAKE_PREFIX_PATH="$prefix" -DLANGUAGE="$consumer" -DSOURCE="$source"
  cmake --build .
elif command -v pkg-config >/dev/null; then
  PKG_CONFIG_PATH=$(dirname "$(find "$prefix" -name kilnblas.pc)")
  export PKG_CONFIG_PATH
  libdir=$(pkg-config --variable=libdir "$module")
  [[ $libdir == "$prefix"/* ]] || { echo "pkg-config leads to $libdir, outside $prefix" && exit 1; }
  read -ra flags <<<"$(pkg-config --cflags --libs "$module")"
  "${compile[@]}" "$source" "${flags[@]}" "-Wl,-rpath,$libdir" -o by_flags
else
  echo "Skipped: pkg-config is not installed"
  exit
fi

for program in ./by_*; do KILN_CACHE=off KILN_PROFILE=off "$program"; done
