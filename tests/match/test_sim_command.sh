#!/bin/sh
# `breach sim` and the command line, as a script would use them.
set -eu

MAP=tests/match/fixtures/shop.ini
OUT=$HOME/out

# expect STATUS PATTERN ARGUMENT...
expect() {
    wanted=$1 pattern=$2 status=0
    shift 2
    "$BREACH_BUILD/breach" "$@" >"$OUT" 2>&1 || status=$?
    [ "$status" = "$wanted" ] && grep -qE -- "$pattern" "$OUT" && return
    echo "breach $*: wanted status $wanted and /$pattern/, got $status and:"
    cat "$OUT"
    exit 1
}

expect 0 '^breach [0-9]+\.[0-9]+' --version
expect 0 'sim +Play a map' --help
for command in $("$BREACH_BUILD/breach" --help | sed -n 's/^  \([a-z]*\)   *[A-Z].*/\1/p'); do
    expect 0 "^  breach $command" "$command" --help
done
expect 2 "did you mean 'sim'" smi
expect 2 'did you mean --runs' sim $MAP --rnus 3
expect 2 'whole number' sim $MAP --runs 0
expect 2 'recruit\|veteran\|elite' sim $MAP --difficulty hard
expect 2 'needs a value' sim $MAP --seed
expect 2 'needs MAP' sim
expect 2 'do not go together' sim $MAP --plan loud --tactic rush
expect 2 'FROM:TO:STEP' sim $MAP --sweep suspect.boss.alert=1:5:0
expect 1 'no plan .quiet.; it has loud' sim $MAP --plan quiet
expect 1 'nowhere' sim nowhere.ini
expect 1 'no entrance 2' sim $MAP --entrance 2

expect 0 '^\{"run":1,"t":[0-9.]+,"event":"roll","who":"boss","trigger":"[a-z]+","target":"owner","chance":80,"roll":[0-9]+,"passed":(true|false)' \
    sim $MAP --plan loud --runs 2 --events --difficulty elite
expect 0 '"event":"end","result":"(win|loss)","score":[0-9]+,"risk":0\.' sim $MAP --plan loud --events
expect 0 '"rolls_passed":0,' sim $MAP --plan loud --runs 30 --json --set suspect.boss.hostage_shoot_chance=0
expect 0 '"value":100' sim $MAP --plan loud --runs 10 --json --sweep suspect.boss.hostage_shoot_chance=0:100:50
expect 0 '^ +50 +[0-9]+% ' sim $MAP --plan loud --runs 10 --sweep suspect.boss.hostage_shoot_chance=0:100:50
expect 0 'boss +(sight|movement) +[0-9]+' sim $MAP --plan loud --runs 100

# The seed that it offers does fail, for the reason given.
seed=$(sed -n 's/.*A hostage was killed. Seeds* \([0-9]*\).*/\1/p' "$OUT")
expect 0 '"reason":"A hostage was killed."' sim $MAP --plan loud --seed "$seed" --events --record "$HOME/run.rec"
head -c 16 "$HOME/run.rec" | grep -q 'Breach recording'

# A recording is replaced, and nothing else is.
expect 0 '"runs":1' sim $MAP --plan loud --json --record "$HOME/run.rec"
cp $MAP "$HOME/mine.ini"
expect 1 'not a recording' sim $MAP --record "$HOME/mine.ini"
cmp $MAP "$HOME/mine.ini"

for jobs in 1 2 7; do
    "$BREACH_BUILD/breach" sim $MAP --tactic rush --runs 60 --json --jobs $jobs >"$HOME/jobs$jobs"
    cmp "$HOME/jobs1" "$HOME/jobs$jobs"
done

status=0
timeout --preserve-status -s INT 2 "$BREACH_BUILD/breach" sim $MAP --runs 100000000 --jobs 1 --json >"$OUT" 2>&1 || status=$?
[ "$status" = 1 ] && grep -qE '^\{"runs":[1-9]' "$OUT" && grep -q interrupted "$OUT"
