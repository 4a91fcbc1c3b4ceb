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
    # ASan's report fails the test, even from a process whose end the test does not watch.
    # Some tests preload a library, which then comes before ASan's.
    export ASAN_OPTIONS="log_path='$log.sanitizer':verify_asan_link_order=0:${ASAN_OPTIONS:-}"
    started=$(date +%s)
    status=0
    case $2 in
    *.sh) timeout 900 sh "$2" >"$log" 2>&1 </dev/null || status=$? ;;
    *) timeout 900 "$2" >"$log" 2>&1 </dev/null || status=$? ;;
    esac
    reports=$(find "${log%/*}" -name "$name.log.sanitizer.*" -exec head -n 40 {} +)
    [ -z "$reports" ] || [ "$status" != 0 ] || status=1
    chmod -R u+rwx "$HOME" && rm -rf "$HOME"
    if [ "$status" = 0 ]; then
        grep -q '^\[ *\(OK\|SKIPPED\) *\]' "$log" || echo "[       OK ] $name" >>"$log"
        echo "ok    $name ($(($(date +%s) - started)) s)"
        grep '^\[  SKIPPED \] [a-z]' "$log" | sort -u
    else
        grep -q '^\[  FAILED  \] [a-z]' "$log" || echo "[  FAILED  ] $name" >>"$log"
        echo "FAIL  $name (exit status $status)"
        grep -av '^\[ *\(RUN\|OK\) *\]' "$log" | tail -n 120
        [ -z "$reports" ] || printf '%s\n' "$reports"
    fi
    exit 0
fi

# The tests that drive the game in a terminal mostly wait for it, so many of them run at once, and
# the longest files start first. The others compute, and keep the cores busy meanwhile.
if [ "$1" = --waiting ] || [ "$1" = --computing ]; then
    pool=$1 at_once=8
    [ "$pool" = --waiting ] || at_once=$(($(getconf _NPROCESSORS_ONLN) + 1))
    shift
    for test; do
        file=tests/${test##*tests/} kind=--computing
        grep -qs support/terminal.h "$BREACH_BUILD/obj/$file.d" && kind=--waiting
        [ $kind != "$pool" ] || echo "$(($(cat "$file"* | wc -c))) $test"
    done | sort -rn | cut -d ' ' -f 2- | xargs -P $at_once -I {} sh "$0" --one {}
    exit
fi

BREACH_BUILD=$(cd "$1" && pwd)
export BREACH_BUILD
shift
rm -rf "$BREACH_BUILD/logs"
mkdir -p "$BREACH_BUILD/logs"
printf '%s\n' --waiting --computing | xargs -P 2 -I {} sh "$0" {} "$@"

count() { grep "^\[ *$1 *\] [a-z]" "$BREACH_BUILD"/logs/*.log | sort -u | wc -l; }
passed=$(count OK) failed=$(count FAILED)
echo "$((passed)) passed, $((failed)) failed, $(($(count SKIPPED))) skipped"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
