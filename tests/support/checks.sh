# shellcheck shell=sh
# For a test script whose cases each get a line of their own, as cmocka's do. It ends with `finish`.
failures=0

# check NAME: runs the function of that name in a new, empty home folder, and stops at its first
# command that fails.
check() {
    folder=$(mktemp -d)
    set +e
    (
        set -e
        cd "$folder"
        HOME=$folder "$1"
    ) >"$folder.log" 2>&1
    outcome=$?
    set -e
    if [ "$outcome" = 0 ]; then
        echo "[       OK ] $1"
    else
        failures=$((failures + 1))
        cat "$folder.log"
        echo "[  FAILED  ] $1"
    fi
}

finish() { [ "$failures" = 0 ]; }

# gives STATUS TEXT COMMAND...: what it printed is left in `out`.
gives() {
    wanted=$1 text=$2 status=0
    shift 2
    "$@" >out 2>&1 || status=$?
    [ "$status" = "$wanted" ] && grep -q -- "$text" out && return
    echo "$* gave $status, and not $wanted with '$text':"
    cat out
    return 1
}

has() { grep -qF -- "$1" out || { echo "missing: $1" && cat out && return 1; }; }
lacks() { ! grep -F -- "$1" out; }

# await COMMAND...: tries it until it succeeds, for at least half a minute.
await() {
    tries=0
    until "$@"; do
        tries=$((tries + 1))
        [ "$tries" -lt 600 ] || { echo "never came true: $*"; return 1; }
        sleep 0.05
    done
}
