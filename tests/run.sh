#!/bin/sh
# run.sh BUILD TEST...
# Runs each test program from the top of the tree, several at once, each with an empty home
# folder. Prints the output of those that fail, and a count of the cases at the end.
set -eu

if [ "$1" = --one ]; then
    name=$(echo "$2" | sed 's|.*tests/||; s|/|-|g')
    log=$BREACH_BUILD/logs/$name.log
    HOME=$(mktemp -d)
    TMPDIR=$HOME
    export HOME TMPDIR
    unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME BREACH_DATA NO_COLOR COLORTERM LINES COLUMNS
    started=$(date +%s)
    status=0
    case $2 in
    *.sh) timeout 900 sh "$2" >"$log" 2>&1 </dev/null || status=$? ;;
    *) timeout 900 "$2" >"$log" 2>&1 </dev/null || status=$? ;;
    esac
    chmod -R u+rwx "$HOME" && rm -rf "$HOME"
    if [ "$status" = 0 ]; then
        grep -q '^\[ *\(OK\|SKIPPED\) *\]' "$log" || echo "[       OK ] $name" >>"$log"
        echo "ok    $name ($(($(date +%s) - started)) s)"
        grep '^\[  SKIPPED \] [a-z]' "$log" | sort -u
    else
        grep -q '^\[  FAILED  \] [a-z]' "$log" || echo "[  FAILED  ] $name" >>"$log"
        echo "FAIL  $name (exit status $status)"
        grep -v '^\[ *\(RUN\|OK\) *\]' "$log" | tail -n 120
    fi
    exit 0
fi

BREACH_BUILD=$(cd "$1" && pwd)
export BREACH_BUILD
shift
rm -rf "$BREACH_BUILD/logs"
mkdir -p "$BREACH_BUILD/logs"
# More at once than there are cores, because the slow ones mostly wait on a game in real time.
printf '%s\n' "$@" | xargs -n 1 -P "${TEST_JOBS:-6}" sh "$0" --one

count() { grep "^\[ *$1 *\] [a-z]" "$BREACH_BUILD"/logs/*.log | sort -u | wc -l; }
passed=$(count OK) failed=$(count FAILED)
echo "$((passed)) passed, $((failed)) failed, $(($(count SKIPPED))) skipped"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
