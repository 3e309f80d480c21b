#!/usr/bin/env bash
# stories.sh FOLDER_OF_KILN FAULTY_COMPILER STORY
set -euo pipefail
PATH=$1:$PATH
faulty_compiler=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export KILN_CACHE=off KILN_CACHE_DIR=$scratch/cache XDG_CONFIG_HOME=$scratch/config
unset KILN_PROFILE

# Runs a command, which must end with this status. What it prints is left in `out`.
exits() {
  local status=0
  "${@:2}" >out 2>&1 || status=$?
  cat out
  ((status == $1)) || { echo "FAILED: $status from ${*:2}" && exit 1; }
}

# Presses Ctrl-C once the progress of a command matches, which must then succeed.
interrupted_at() {
  set -m # or the job would ignore the signal
  "${@:2}" >out 2>progress &
  until grep -qs -- "$1" progress; do
    kill -0 $! || { cat progress out && echo "FAILED: it ended before $1" && exit 1; }
    sleep 0.1
  done
  kill -INT -- -$!
  wait $!
  cat progress out
}

says() { grep -qE -- "$1" "${2:-out}" || { echo "FAILED: nothing matches $1" && exit 1; }; }
never_says() { ! grep -qE -- "$1" out || { echo "FAILED: something matches $1" && exit 1; }; }
with_fault() { FAULT=$1 FAULTY_SOURCE=$2 LD_PRELOAD=$faulty_compiler ASAN_OPTIONS=verify_asan_link_order=0 "${@:3}"; }
offline() { KILN_OFFLINE=1 KILN_BUNDLE=$1 KILN_LOG=1 kiln bench --peers none --time 0.001 "${@:2}"; }
skip_unless_profile_has() { [[ $(kiln info --profile) =~ $1 ]] || { echo "Skipped: $2" && exit; }; }
need_long_loops() { KILN_SCHEDULE=cpu skip_unless_profile_has '"schedule": "cpu"' 'this driver cuts long loops short'; }
poor_profile() { echo '{"format": 1, "map": {"unroll": 1, "groups_per_unit": 1}}' >poor.json; }

story_compile_renews_a_bundle_with_its_profile() {
  need_long_loops # for the CPU schedule
  printf '\xef\xbb\xbf# typed\r\nSAXPY\r\n' >manifest
  poor_profile
  KILN_PROFILE=poor.json exits 0 kiln compile manifest -o bundle
  exits 0 kiln bundle bundle
  says '^  profile +tuned'
  says 'KiB  saxpy stream'
  rm manifest poor.json
  exits 0 offline bundle saxpy 99
  says 'loaded saxpy .* from .*bundle'

  # The other schedule changes the source, as an upgrade does.
  local other=gpu
  kiln info --profile >profile
  grep -q '"schedule": "cpu"' profile || other=cpu
  KILN_SCHEDULE=$other exits 0 kiln compile bundle -o other
  exits 1 offline other saxpy 99
  says 'the kernel "saxpy stream .* is missing'
  exits 0 kiln compile other
  exits 0 offline other saxpy 99

  KILN_SCHEDULE=$other exits 2 kiln compile bundle
  says 'tuned profile .* is for the other schedule'
  exits 0 kiln compile bundle
  KILN_BUNDLE=bundle exits 0 kiln info --profile
  says '"map": .*"unroll": 1, "groups_per_unit": 1'
}

story_a_recorded_formula_runs_offline() {
  local cases=('s.axpynorm 99' 'c.caxpby 99 storage=block6' 's.block_dot 2x2x99' 's.block_axpy 2x1x99')
  KILN_RECORD=manifest exits 0 kiln bench --peers none --time 0.001 "${cases[@]}"
  says '^formula 1 arithmetic.*: axpyNorm stream' manifest
  echo C.XPY >>manifest
  exits 0 kiln compile manifest -o bundle
  exits 0 offline bundle "${cases[@]}" c.xpy 7777 offset=1 s.block_dot 3x2x50 s.block_axpy 2x3x50
  exits 0 kiln check manifest
  says '^only proved: formula'
  KILN_DISABLE=double exits 0 kiln compile manifest -o single
  KILN_DISABLE=double exits 0 offline single "${cases[@]}"
  exits 1 offline bundle s.xpy 99
  says 'xpy: the device can run none'
  says 'the kernel "xpy stream .* is missing'
}

story_compile_appends_a_device() {
  cp "$(dirname "$0")/../stored/format-1.bundle" bundle
  echo sscal >manifest
  exits 0 kiln compile manifest -o bundle --append
  exits 0 kiln compile bundle
  says '1 kernels for first card'
  says '0 kernels for second card'
  [[ $(grep -c ' kernels for ' out) == 3 ]]
  echo scopy >manifest
  exits 0 kiln compile manifest -o bundle --append
  exits 0 offline bundle sscal 99 scopy 99
}

story_compile_adds_a_plainer_kernel_for_one_that_fails() {
  export KILN_SCHEDULE=gpu
  echo sscal >manifest
  exits 0 with_fault reject '#define GROUP_SIZE 128' kiln compile manifest -o bundle
  says 'so a plainer one is added'
  exits 0 offline bundle sscal 99
  exits 1 with_fault crash 'kernel' kiln compile manifest -o nothing
  says 'crashed: Aborted'
  [[ ! -e nothing ]]
}

story_compile_loses_nothing_on_bad_input() {
  printf 'sdot\nsgemn\n' >manifest
  exits 1 kiln compile manifest -o bundle
  says 'manifest:2: "sgemn" .* did you mean sgemv or sgemm'
  exits 2 kiln compile manifest -o manifest
  says 'exists and is not a bundle'
  says sgemn manifest
  exits 2 kiln compile manifest
  exits 2 kiln compile manifest -o missing/bundle
  echo '# nothing' >manifest
  exits 2 kiln compile manifest -o bundle
  says 'names no routine'
  head -c 100 "$(dirname "$0")/../stored/format-1.bundle" >bundle
  exits 1 kiln compile bundle
  says 'bundle is truncated'
}

story_compile_shows_progress_only_on_a_terminal() {
  command -v script >/dev/null || { echo "Skipped: there is no script to make a terminal" && exit; }
  exits 0 script --quiet --return --command 'kiln compile sscal -o bundle' /dev/null </dev/null
  says '\[([0-9]+)/\1\] [a-z]'
  says $'\r +\rbundle: '
  exits 0 kiln compile sscal -o bundle
  never_says $'\r|\\[[0-9]+/'
}

story_bundle_refuses_a_damaged_file() {
  local stored
  stored=$(dirname "$0")/../stored/format-1.bundle
  head -c 100 "$stored" >short
  exits 1 kiln bundle short
  says '^kiln: short is truncated'
  { head -c -1 "$stored" && printf '?'; } >changed
  exits 1 kiln bundle changed
  says '^kiln: changed is damaged: its checksum is wrong'
  : >empty
  exits 1 kiln bundle empty
  says '^kiln: empty is not a bundle'
  exits 1 kiln bundle missing
  says '^kiln: cannot open missing'
}

story_info_knows_the_variables_of_the_manual_and_the_tests() {
  local top name
  top=$(dirname "$0")/../..
  grep -ohE 'KILN_[A-Z0-9_]+' "$top"/docs/{configuration,host,testing}.md >names
  grep -rohE '(getenv\("|environ\[")KILN_[A-Z0-9_]+' "$top"/{samples,tests} | grep -oE 'KILN_.*' >>names
  while read -r name; do export "$name=${!name-}"; done <names
  KILN_FOO=1 exits 0 kiln info
  says '^warning: KILN_FOO is set, but KilnBLAS has no such variable$'
  says '^warning: KILN_CACHEDIR ' # the manual's example of a slip
  [[ $(grep -c 'no such variable' out) == 2 ]]
}

story_cache_lists_verifies_and_clears() {
  export KILN_CACHE=on
  exits 0 kiln cache verify
  exits 0 kiln bench --peers none --time 0.001 saxpy 99 sscal 99
  echo mine >cache/notes.kiln
  exits 0 kiln cache list
  says 'KiB  sscal stream'
  says '^2 entries'
  exits 0 kiln cache verify

  local entries=(cache/[0-9a-f]*.kiln)
  truncate -s 100 "${entries[0]}"
  exits 1 kiln cache verify
  says "${entries[0]} is truncated"
  chmod o+w cache
  exits 0 kiln cache list
  says 'other users can write'
  exits 0 kiln cache clear
  [[ $(ls cache) == notes.kiln ]]
}

story_check_reaches_every_kernel() {
  for schedule in cpu gpu; do
    KILN_SCHEDULE=$schedule kiln check --list --fallbacks >list
    says '^c.block_dot ' list
    says '^cgemmt CN .* masked' list
  done
  KILN_SCHEDULE=gpu KILN_DISABLE=double,vendor KILN_MAX_GROUP_SIZE=64 kiln check --list >out
  never_says '^[dz]'
}

story_check_passes_a_sound_driver() {
  exits 0 kiln check sdot rotg srotmg sgemv c.axpynorm
  says '^Driver '
  says '^PASSED'
}

story_check_reports_a_faulty_driver() {
  export KILN_SCHEDULE=gpu
  exits 1 with_fault wrong '#define UNIT_INCREMENTS 1' kiln check saxpy
  says 'wrong: saxpy stream gpu unit fails its proof'
  exits 1 with_fault wrong_when_long '#define UNIT_INCREMENTS 1' kiln check saxpy
  says '^saxpy 100003$'
  says 'wrong: y\([0-9]+, 0\) is '
  exits 1 with_fault crash '#define UNIT_INCREMENTS 0' kiln check saxpy
  says 'crashed: Aborted'
  exits 0 with_fault reject '#define GROUP_SIZE 128' kiln check saxpy
  says 'rejected on purpose'
  says 'Profile "plain gpu": .* 0 rejected'
}

story_compile_leaves_out_a_kernel_that_fails_its_proof() {
  export KILN_SCHEDULE=gpu KILN_CACHE=on
  echo saxpy >manifest
  exits 0 with_fault wrong '#define GROUP_SIZE 128' kiln compile manifest -o bundle
  says 'fails its proof'
  says 'a plainer one is added'
  exits 0 offline bundle saxpy 100003
  exits 0 kiln bench --peers none --time 0.001 saxpy 100003
}

story_tune_replaces_a_default_that_is_wrong() {
  export KILN_SCHEDULE=cpu
  echo '{"format": 1, "map": {"unroll": 8}}' >start.json
  KILN_PROFILE=start.json exits 0 with_fault wrong '#define UNROLL 8' kiln tune --only map --time 300
  says 'saxpy [0-9]+ +- +[0-9.]+ .?s +improved'
  exits 0 kiln info --profile
  says '"map": .*"unroll": (1|2|4|16),'
}

story_tune_takes_back_built_in_values_that_prove_wrong() {
  export KILN_DEVICE=cpu KILN_SCHEDULE=gpu KILN_PROFILE=slow.json
  echo '{"format": 1, "reduction": {"group_size": 1024, "unroll": 1, "groups_per_unit": 256}}' >slow.json
  skip_unless_profile_has '"reduction": ."group_size": 1024' 'the device has no room for such large groups'
  interrupted_at '^reduction$' with_fault wrong '#define UNIT_INCREMENTS 0' \
    kiln tune --only reduction --time 600 -o tuned.json
  says 'passed over .* inc=' progress
  never_says improved
  says '"reduction": ."group_size": 1024' tuned.json
}

story_tune_keeps_its_default_when_candidates_fail() {
  export KILN_DEVICE=cpu KILN_PROFILE=poor.json # an endless kernel on a GPU could freeze the screen
  poor_profile
  need_long_loops
  for fault in crash hang_when_long; do
    exits 0 with_fault $fault '#define UNROLL 4' kiln tune --only map --time 300 -o tuned.json
    says 'passed over a candidate for saxpy.*(crashed|no answer in time)'
    says '"map": .*"unroll": (1|2|8|16),' tuned.json
  done
}

story_tune_has_a_stage_for_a_matrix_unit() {
  export KILN_SCHEDULE=gpu KILN_MATRIX_UNIT=cdna3
  skip_unless_profile_has '"kernel": "cdna3"' 'the device has no room for the tiles of a matrix unit'
  exits 0 kiln tune --only narrow --time 0.001 -o tuned.json
  says '^narrow '
  says '"kernel": "cdna3"' tuned.json
  KILN_MAX_LOCAL_MEMORY=0 exits 2 kiln tune --only narrow -o none.json
  says 'has no stage narrow'
}

story_tune_keeps_what_it_has_when_interrupted() {
  interrupted_at '^map' kiln tune --only map,reduction,cgemm --time 600 -o tuned.json
  says '^map +saxpy'
  says '^cgemm +not reached'
  KILN_PROFILE=tuned.json exits 0 kiln info
  says 'profile +/.*/tuned.json'
}

story_tune_loses_nothing_on_bad_input() {
  echo mine >notes
  exits 2 kiln tune -o notes
  says mine notes
  echo '{"format": 1, "device": "another card", "solve": {"group_size": 64}}' >other.json
  exits 2 kiln tune -o other.json
  says 'is for another device'
  echo '{"format": 1, "matvec": {"groups_per_unit": 3}}' >mine.json
  ln -s mine.json link.json
  exits 0 kiln tune --only map --time 0.001 -o link.json
  says '"matvec": ."groups_per_unit": 3' mine.json
  says '"map": ' mine.json
  exits 2 kiln tune --time 0
  exits 2 kiln tune --only level9
  KILN_PROFILE=notes exits 1 kiln tune
  says 'notes:1: '
}

"story_$3"
