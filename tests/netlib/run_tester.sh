#!/usr/bin/env bash
# Runs one of Netlib's testers with every call on the device, or on the fallback. They exit with 0 whatever they find.
set -euo pipefail
library=$1 folder=$2 tester=$3 input=$2/$4 place=$5 shares_memory=${6:-}
case $place in
  device) offload=always expected='ran on the device' ;;
  fallback) offload=never expected='goes to the fallback on the host: offloading is off' ;;
esac
if [[ ! -x $folder/$tester ]]; then
  echo "Skipped: there is no $folder/$tester, which Debian has in libblas-test"
  exit
fi
[[ -e $input ]] || input=/dev/null # level 1 reads nothing
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
  cat report
  grep -v " $expected\$" log | tail -n 20
  echo "$tester: $1"
  exit 1
}

# The CBLAS testers need variables of the reference library. With KILN_HOST_BLAS=none, no call can reach it.
status=0
LD_LIBRARY_PATH=$folder${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH} LD_PRELOAD=$library KILN_OFFLOAD=$offload KILN_HOST_BLAS=none \
  KILN_SHARE_MEMORY=$shares_memory KILN_LOG=1 KILN_RECORD=manifest "$folder/$tester" <"$input" >report 2>log || status=$?
find . -name '*.out' -exec cat {} + >>report
((status == 0)) || fail "it ended with status $status"
! grep -qiE 'FAIL|FATAL|SUSPECT|ABANDON|NOT TESTED|\*\*\*\*\*' report || fail "it found a fault"

if [[ $tester == *1* ]]; then
  mapfile -t routines < <(awk '/Test of subprogram/ { print tolower($NF) }' report)
  passes=$(grep -c -- '- PASS -' report || true)
else
  mapfile -t routines < <(awk '/PASSED THE TESTS OF ERROR-EXITS/ { print tolower($1) }' report)
  passes=$(awk '/PASSED THE .*COMPUTATIONAL TESTS/ { print $1 }' report | sort -u | wc -l)
  grep -q 'END OF TESTS' report || fail "it did not reach its end"
fi
((passes >= 6 && passes == ${#routines[@]})) || fail "only $passes of ${#routines[@]} routines passed"

# A few copies have an output with increment 0, which is never offered to the device.
grep -v '^kiln: .copy_ .* special case$' log | sort -u >called
! grep -E ' (goes to|ran on) ' called | grep -v " $expected\$" || fail "not every call ran on the $place"
for routine in "${routines[@]}"; do
  [[ $routine != cblas_cscal ]] || routine=cscal # which is what that tester calls
  grep -qE "^kiln: $routine(_|_sub)? $expected" called || fail "$routine never ran on the $place"
done
echo "$passes routines passed, in $(grep -c " $expected\$" log) calls on the $place"

[[ $place == device ]] || exit 0
kernels=$(grep -cE '^[a-z0-9]+: ' manifest || true)
((kernels >= passes)) || fail "only $kernels kernels ran"
