#!/bin/sh
# run.sh FOLDER CPU_SECONDS [TARGET...]
# Runs FOLDER/fuzz-one on each target, or on all, one to a core or $FUZZ_JOBS at once. The corpus
# stays in FOLDER/corpus for the next run. An input that breaks something is saved in
# FOLDER/findings; to try it again:
#     FUZZ_TARGET=map build/fuzz/fuzz-one build/fuzz/findings/map-crash-...
set -eu

if [ "$1" = --one ]; then
    folder=$2 seconds=$3 target=$4
    corpus=$folder/corpus/$target log=$folder/logs/$target.log
    if FUZZ_TARGET=$target FUZZ_SOW=$corpus FUZZ_CPU_SECONDS=$seconds "$folder/fuzz-one" \
        -timeout=60 -print_final_stats=1 -artifact_prefix="$folder/findings/$target-" \
        "$corpus" >"$log" 2>&1; then
        echo "ok    $target ($(sed -n 's/^stat::number_of_executed_units: *//p' "$log") inputs)"
        exit 0
    fi
    echo "FAIL  $target"
    grep -v '^#[0-9]' "$log" | tail -n 80
    exit 1
fi

folder=$1 seconds=$2
shift 2
TMPDIR=$(mktemp -d)
export TMPDIR
trap 'rm -rf "$TMPDIR"' EXIT
mkdir -p "$folder/findings" "$folder/logs"

targets=$*
[ -n "$targets" ] || targets=$(FUZZ_TARGET='' "$folder/fuzz-one")
echo "$targets" |
    xargs -n 1 -P "${FUZZ_JOBS:-$(getconf _NPROCESSORS_ONLN)}" sh "$0" --one "$folder" "$seconds"
