# shellcheck shell=bash disable=SC2034
# What the scripts share. Source it; it moves to the top of the tree. KILN_BUILD_DIR names the build folder.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

build=$(realpath -m "${KILN_BUILD_DIR:-build}")
everything=(-DKILN_BUILD_TESTS=ON -DKILN_BUILD_SAMPLES=ON -DKILN_BUILD_CLI=ON)

# In package:command, a command that is already on the PATH makes the package unnecessary.
library_packages=(gcc:cc g++:c++ cmake:cmake ninja-build:ninja ocl-icd-opencl-dev opencl-headers libfmt-dev
  libxxhash-dev)
demo_packages=("${library_packages[@]}" pocl-opencl-icd libboost-dev)
test_packages=("${demo_packages[@]}" nlohmann-json3-dev libcli11-dev catch2 libclblast-dev libopenblas-dev)
lint_packages=("${test_packages[@]}" clang-format:clang-format clang-tidy:clang-tidy)

install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu, so install the equivalents of these yourself: ${*%:*}"
    return
  fi
  local entry missing=() as_root=()
  for entry; do
    [[ $entry == *:* ]] && command -v "${entry#*:}" >/dev/null && continue
    [[ $(dpkg-query --show --showformat='${db:Status-Status} ' "${entry%:*}" 2>/dev/null) == installed* ]] && continue
    missing+=("${entry%:*}")
  done
  ((${#missing[@]} > 0)) || return 0

  ((EUID == 0)) || as_root=(sudo)
  echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Takes CMake options. The generator is only a default, so that a folder made with another one keeps working.
configure() {
  CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja} cmake -S . -B "$build" --log-level=WARNING "$@"
}
