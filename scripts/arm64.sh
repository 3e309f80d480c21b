# shellcheck shell=bash disable=SC2034,SC2154
# What cross-arm does only for 64 bits. PoCL takes long over each kernel in QEMU, so the checks call few.

# Gets what Fortran, Python and the samples need, and turns them on in `parts`.
prepare_arm64() {
  install_packages "gfortran-$triplet:$triplet-gfortran" libboost-dev python3-venv
  local boost=$build/boost
  mkdir -p "$boost"/{include,lib/cmake/Boost}
  ln -sf /usr/include/boost "$boost/include"
  write_header_package "$boost" Boost Boost::headers ""
  install_arm64_python
  parts=(-DKILN_BUILD_{CLI,SAMPLES,FORTRAN,PYTHON}"=ON" -DBoost_DIR="$boost/lib/cmake/Boost"
    -DPython_EXECUTABLE="$python/in-qemu" -DPython_INCLUDE_DIR="$python_headers" -Dnanobind_DIR="$wheels/nanobind/cmake")
}

# Unpacks Debian's interpreter and the wheels into $python.
install_arm64_python() {
  python=$build/interpreter # not the sysroot, which must have no headers of libc
  unpack_packages "$python" arm64 install python3 libpython3-dev
  local version
  version=$(readlink "$python/usr/bin/python3")
  python_headers=$python/usr/include/$version wheels=$python/usr/lib/python3/dist-packages
  ln -sf "../$triplet/$version/pyconfig.h" "$python_headers" # in place of one that looks for it among libc's

  cat >"$python/in-qemu" <<SH
#!/bin/sh
exec $qemu -L "$python" "$python/usr/bin/python3" "\$@"
SH
  chmod +x "$python/in-qemu"

  cmp --silent tests/python/requirements.txt "$wheels/requirements.txt" && return
  rm -rf "$wheels"
  python3 -m venv "$python/venv"
  "$python/venv/bin/pip" install --quiet --disable-pip-version-check --no-compile --only-binary :all: \
    --platform=manylinux{2014,_2_28}_aarch64 --python-version "${version#python}" --target "$wheels" \
    --constraint tests/python/requirements.txt nanobind numpy pyopencl pytest
  cp tests/python/requirements.txt "$wheels"
}

use_pocl() {
  # Not in the sysroot, because it brings headers of libc that do not fit the cross compiler's.
  root=$build/driver
  libraries+=:$root/usr/lib/$triplet # PoCL finds its files from there
  libraries+=:$root/lib/$triplet     # the loader's own libc, ahead of any that a check adds
  unpack_packages "$root" arm64 install pocl-opencl-icd libblas3

  # PoCL links each kernel, for which it must find the cross tools.
  LIBRARY_PATH=/usr/$triplet/lib:$(dirname "$("$triplet-gcc" -print-libgcc-file-name)")
  export LIBRARY_PATH COMPILER_PATH=/usr/$triplet/bin OCL_ICD_VENDORS=$root/etc/OpenCL/vendors
  export POCL_CACHE_DIR=$build/pocl-cache KILN_CACHE=off KILN_PROFILE=off KILN_LOG=1
}

# The benchmark checks each result before it times it.
verify() { on_arm "$build/bin/kiln" bench --peers none --time 0.001 "$@" >/dev/null; }

check_kernel_families() {
  {
    verify saxpy 999 sdot 999 sgemv 33x21 ssymv 260 sger 33x21 sgemm 53x41x39 strsv 33 strsm 21 srotg srotmg
    KILN_SCHEDULE=gpu verify ssymv 7 batch=41 sgemmt 7 batch=41
    build_and_run g++ tests/package/rare_families.cpp -std=c++20 -Wno-psabi -lkilnblas
    KILN_HOST_BLAS=none build_and_run gcc tests/package/host_blas.c -lkilnblas_netlib
    KILN_HOST_BLAS=$root/usr/lib/$triplet/blas/libblas.so.3 on_arm "$build/program"
  } 2>&1 | tee "$build/calls.log"

  # The first is the tile for 32 registers of 16 bytes. Only NVIDIA's GPUs have the one family that is missing, repack.
  for kernel in 'sgemm panels 144x1536x384' stream 's matvec' 'symmetric matvec' 'tile map' 'sgemm finish' 'vector solve' \
    'block solve' 'srotg ' srotmg 'small symmetric' 'small product' patches 'byte copy' rescale 'spill ' 'sgemm_ ran on the device'; do
    grep -q "$kernel" "$build/calls.log" || { echo "The log has no $kernel" && exit 1; }
  done
  if grep 'falling back' "$build/calls.log"; then exit 1; fi
}

# Each of these checks its own results.
check_fortran_and_samples() {
  local sample libraries=$libraries:/usr/$triplet/lib # which has libgfortran
  build_and_run gfortran tests/bindings/fortran_sections.f90 -I"$build/bindings/modules" \
    "$build/bindings/libkilnblas_fortran.a" -lkilnblas
  for sample in sample_fortran_batched sample_c_batched sample_cpp_boost_compute example_sgemm; do
    on_arm "$build/bin/$sample"
  done
}

check_python() {
  local libraries=$libraries:$python/lib/$triplet:$python/usr/lib/$triplet
  export PYTHONPATH=$build/python PYTHONDONTWRITEBYTECODE=1
  on_arm "$python/usr/bin/python3" -m pytest -q -W error -p no:cacheprovider tests/python/test_package.py
  on_arm "$python/usr/bin/python3" - <<'PYTHON'
import kilnblas, numpy, pyopencl.array
a = numpy.float32([[1, 2], [3, 4]])
assert kilnblas.matmul(a, a).tolist() == [[7, 10], [15, 22]]
assert kilnblas.scal(2j, pyopencl.array.to_device(kilnblas.default_queue(), numpy.complex64([1j]))).get() == -2
PYTHON
}
