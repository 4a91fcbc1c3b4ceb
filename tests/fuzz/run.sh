#!/bin/sh
# run.sh FOLDER SECONDS [TARGET...]
# Runs FOLDER/fuzz-one on each target, or on all. The corpus stays in FOLDER/corpus for the next
# run. An input that breaks something is saved in FOLDER/findings; to try it again:
#     FUZZ_TARGET=map build/fuzz/fuzz-one build/fuzz/findings/map-crash-...
set -eu

folder=$1 seconds=$2
shift 2
TMPDIR=$(mktemp -d)
export TMPDIR
trap 'rm -rf "$TMPDIR"' EXIT
mkdir -p "$folder/findings" "$folder/logs"

targets=$*
[ -n "$targets" ] || targets=$(FUZZ_TARGET='' "$folder/fuzz-one")

status=0
for target in $targets; do
    corpus=$folder/corpus/$target log=$folder/logs/$target.log
    if FUZZ_TARGET=$target FUZZ_SOW=$corpus "$folder/fuzz-one" -max_total_time="$seconds" \
        -timeout=60 -print_final_stats=1 -artifact_prefix="$folder/findings/$target-" \
        "$corpus" >"$log" 2>&1; then
        echo "ok    $target ($(sed -n 's/^stat::number_of_executed_units: *//p' "$log") inputs)"
    else
        echo "FAIL  $target"
        grep -v '^#[0-9]' "$log" | tail -n 80
        status=1
    fi
done
exit "$status"
