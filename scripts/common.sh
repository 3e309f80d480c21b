# shellcheck shell=bash disable=SC2034
# What the scripts share. Source it; it moves to the top of the tree. KILN_BUILD_DIR names the build folder.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

build=$(realpath -m "${KILN_BUILD_DIR:-build}")
everything=(-DKILN_BUILD_TESTS=ON -DKILN_BUILD_SAMPLES=ON -DKILN_BUILD_CLI=ON -DKILN_BUILD_FORTRAN=ON)
venv=$build/venv
with_python=(-DKILN_BUILD_PYTHON=ON "-DPython_EXECUTABLE=$venv/bin/python") # after install_python_tools

# In package:command, a command that is already on the PATH makes the package unnecessary.
library_packages=(gcc:cc g++:c++ cmake:cmake ninja-build:ninja ocl-icd-opencl-dev opencl-headers libfmt-dev
  libxxhash-dev nlohmann-json3-dev python3:python3)
demo_packages=("${library_packages[@]}" pocl-opencl-icd libboost-dev)
python_packages=(python3-dev python3-venv)
test_packages=("${demo_packages[@]}" "${python_packages[@]}" libcli11-dev catch2 libclblast-dev libopenblas-dev
  pkgconf:pkg-config gfortran:gfortran libblas3 libblas-test liblapack-test libscalapack-openmpi-dev openmpi-bin
  iproute2:ip)
lint_packages=("${test_packages[@]}" clang-format:clang-format)
pygpu_packages=(python3-pygpu python3-pytest python3-scipy)

as_root=()
((EUID == 0)) || as_root=(sudo)

apt_get() { "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq "$@"; }

install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu, so install the equivalents of these yourself: ${*%:*}"
    return
  fi
  local entry missing=()
  for entry; do
    [[ $entry == *:* ]] && command -v "${entry#*:}" >/dev/null && continue
    [[ $(dpkg-query --show --showformat='${db:Status-Status} ' "${entry%:*}" 2>/dev/null) == installed* ]] && continue
    missing+=("${entry%:*}")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing with apt-get, as root: ${missing[*]}"
  apt_get update
  apt_get install -y --no-install-recommends "${missing[@]}"
}

is_offered() { [[ -n $(apt-cache show "$1" 2>/dev/null) ]]; }

# Takes a package that some distributions lack, followed by those that go with it.
install_where_offered() {
  command -v apt-get >/dev/null && { is_offered "$1" || apt_get update; } && is_offered "$1" &&
    install_packages "$@" && return
  echo "Could not install $*, so the tests that need them may be skipped"
}

# Debian 12 and Ubuntu 24.04 lack some of these, and their versions of the others disagree, so all come from PyPI.
install_python_tools() {
  cmp --silent tests/python/requirements.txt "$venv/requirements.txt" && return
  python3 -m venv "$venv"
  "$venv/bin/pip" install --quiet --disable-pip-version-check --no-compile --requirement tests/python/requirements.txt
  cp tests/python/requirements.txt "$venv"
}

# Takes CMake options. The generator is only a default, so that a folder made with another one keeps working.
configure() {
  CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja} cmake -S . -B "$build" --log-level=WARNING "$@"
}

build_everything() {
  install_packages "${test_packages[@]}"
  install_where_offered "${pygpu_packages[@]}"
  install_python_tools
  configure "${everything[@]}" "${with_python[@]}"
  cmake --build "$build" --parallel "$(nproc)"
}

# For a package of ours that holds code of these, and of the libraries that are always compiled in.
notices_of() { printf '/usr/share/doc/%s/copyright;' "$@" libfmt-dev libxxhash-dev nlohmann-json3-dev libcli11-dev; }

exhaustive_cases() { grep -Ev '^(#|$)' tests/exhaustive.txt | paste -sd '|'; }

# Takes options of ctest, which starts through `test_launcher`.
test_launcher=()
run_tests() {
  "${test_launcher[@]}" ctest --test-dir "$build" --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"
}

with_rusticl() {
  mkdir -p "$build/drivers"
  echo libRusticlOpenCL.so.1 >"$build/drivers/rusticl.icd"
  export OCL_ICD_VENDORS=$build/drivers/rusticl.icd RUSTICL_ENABLE=llvmpipe RUSTICL_FEATURES=fp64
  export MESA_SHADER_CACHE_DIR=$build/mesa-cache MESA_SHADER_CACHE_MAX_SIZE=8G
}

# Installs packages of another Debian release under $debian. That takes root.
install_from_debian() {
  debian=$build/drivers/$1
  install_packages debootstrap:debootstrap
  [[ -x $debian/usr/bin/apt-get ]] || "${as_root[@]}" debootstrap --variant=minbase "$1" "$debian"
  "${as_root[@]}" chroot "$debian" apt-get -qq install -y --no-install-recommends "${@:2}"
}

# The same, and its libraries then lie over the system's, in a mount namespace that only `test_launcher` enters.
from_debian() {
  install_from_debian "$@"
  # shellcheck disable=SC2016
  test_launcher=("${as_root[@]}" ${as_root:+--preserve-env} unshare --mount sh -c
    'mount -t overlay overlay -o "lowerdir=$0/usr/lib:/usr/lib" /usr/lib && exec "$@"' "$debian")
}
