#!/bin/sh
# run.sh BUILD [PART...]
# Runs each part with an empty home folder, in network and process namespaces of its own: hunt
# broadcasts, bytes are counted for the whole interface, and nothing may outlive the part.
set -eu

export BREACH_BUILD="$1" PATH="$PATH:/usr/sbin:/sbin"
export CMOCKA_TEST_ABORT=1 # or the tests' helpers would fail without a word
unset XDG_CONFIG_HOME XDG_DATA_HOME BREACH_DATA BREACH_PASSWORD BENCH_NAMESPACE
shift
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

in_namespace() {
    unshare --map-root-user --net --pid --kill-child --mount-proc \
        sh -c 'ip link set lo up && BENCH_NAMESPACE=1 "$@"; exit' sh "$@"
}

runner=in_namespace
in_namespace true 2>/dev/null || runner='env'

echo "$(sed -n 's/^model name[^:]*: //p' /proc/cpuinfo | head -n 1)," \
    "$(getconf _NPROCESSORS_ONLN) cores, $(uname -sr), load $(cut -d ' ' -f 1 /proc/loadavg)"
status=0
parts=${*:-$("$BREACH_BUILD/bench" --list)}
for part in $parts; do
    HOME=$(mktemp -d "$scratch/XXXXXX")
    $runner "$BREACH_BUILD/bench" "$part" || status=1
done
exit $status
