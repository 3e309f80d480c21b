#!/usr/bin/env bash
# Runs Open MPI on two hosts, which are network namespaces with a cable between them and no other connection. Ranks
# alternate between the hosts. It takes the arguments of mpirun, and says how much went through the cable:
#
#   samples/host/two_hosts.sh -n 4 -x LD_PRELOAD=libkilnblas_netlib.so.0 build/bin/sample_host_pdgesv
set -euo pipefail
script=$(realpath "$0")

case ${1:-} in
  --as-ssh) # mpirun starts its daemon on the second host this way
    exec nsenter --target "$second_host" --net --uts sh -c "${*:3}" ;;
  --as-first-host) shift ;;
  *)
    isolated=(unshare --map-root-user --net --uts)
    "${isolated[@]}" ip link add type veth || { echo "Skipped: this system cannot make such a network" && exit 1; }
    exec "${isolated[@]}" bash "$script" --as-first-host "$@" ;;
esac

# It lasts until this script ends, and with it the pipe that it reads.
coproc unshare --net --uts sh -c 'echo $$ && read -r _'
read -r second_host <&"${COPROC[0]}"
export second_host
ip link add cable type veth peer name cable netns "$second_host"
# shellcheck disable=SC2016
start='hostname host$0 && ip address add 192.0.2.$0/24 dev cable && ip link set lo up && ip link set cable up'
sh -c "$start" 1
nsenter --target "$second_host" --net --uts sh -c "$start" 2

mpirun=$(command -v mpirun.openmpi || echo mpirun)
"$mpirun" --allow-run-as-root --host 192.0.2.1,192.0.2.2 --map-by node --oversubscribe --bind-to none \
  --mca plm_rsh_agent "bash $script --as-ssh" --mca pml ob1 --mca btl self,vader,tcp "$@"
awk '$1 == "cable:" { print int(($2 + $10) / 1024), "KiB went between the hosts" }' /proc/net/dev
