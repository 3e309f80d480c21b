#!/usr/bin/env bash
# Runs one path of LAPACK's tester for linear equations, which exits with 0 whatever it finds. Every call of our solvers
# must run on the device, or on the fallback. The sizes are those of LAPACK's own input, unless some follow.
set -euo pipefail
library=$1 libraries=$2 letter=$3 path=$4 place=$5 sizes=("${@:6}")
tester=$libraries/lapack/xlintst$letter
case $place in
  device) offload=auto expected='ran on the device' ;;
  fallback) offload=never expected='goes to the fallback on the host: offloading is off' ;;
esac
[[ $letter == [sd] ]] && q=or || q=un
case $path in
  GE) routines=(getrf getrs gesv getri) ;;
  PO) routines=(potrf potrs posv) ;;
  QR) routines=(geqrf "${q}gqr" "${q}mqr") ;;
  LS) routines=(gels) ;;
esac
if [[ ! -x $tester ]]; then
  echo "Skipped: there is no $tester, which Debian has in liblapack-test"
  exit
fi
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
  head -n 60 report
  grep -v " $expected\$" log | sort | uniq -c | tail -n 20
  echo "xlintst$letter, $path: $1"
  exit 1
}

# The first 16 lines have the sizes, LAPACK's block sizes and the threshold, and each later one names a path.
sed -n -e 1,16p -e "/^${letter^^}$path /p" "$libraries/lapack/${letter}test.in" >input
((${#sizes[@]} == 0)) || sed -i -e "2c ${#sizes[@]}" -e "3c ${sizes[*]}" -e "4c ${#sizes[@]}" -e "5c ${sizes[*]}" input

# The reference libraries do the rest of LAPACK and the BLAS. With KILN_HOST_LAPACK=none, no solver can reach them.
status=0
LD_LIBRARY_PATH=$libraries/lapack:$libraries/blas${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH} LD_PRELOAD=$library \
  KILN_OFFLOAD=$offload KILN_HOST_LAPACK=none KILN_LOG=1 "$tester" <input >report 2>log || status=$?
((status == 0)) || fail "it ended with status $status"
! grep -qiE 'fail|error messages|not tested|\*\*\*' report || fail "it found a fault"
grep -q 'passed the tests of the error exits' report || fail "it tried no illegal argument"
grep -q 'All tests for .* passed the threshold' report || fail "it computed nothing"
grep -q 'End of tests' report || fail "it did not reach its end"

sort -u log >called
! grep -E ' (goes to|ran on) ' called | grep -v " $expected\$" || fail "not every call ran on the $place"
for routine in "${routines[@]}"; do
  grep -q "^kiln: $letter${routine}_ $expected" called || fail "$letter$routine never ran on the $place"
done
grep 'All tests for' report
echo "$(grep -c " $expected\$" log) calls ran on the $place"
