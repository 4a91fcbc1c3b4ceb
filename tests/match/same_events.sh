#!/bin/sh
# same_events.sh BREACH OTHER-BREACH
# Fails unless the two programs print the same events for every shipped map, and make and play the
# same generated buildings, on which the daily mission rests.
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
one=$1 other=$2

# compare MAP TACTIC
compare() {
    "$one" sim "$1" --tactic "$2" --runs 3 --events >"$scratch/one"
    "$other" sim "$1" --tactic "$2" --runs 3 --events >"$scratch/other"
    cmp "$scratch/one" "$scratch/other" || { echo "$1 differs under $2" && exit 1; }
    cat "$scratch/one" >>"$scratch/all"
}

for map in maps/lessons/*.ini maps/missions/*.ini maps/tutorial/auction.ini; do
    for tactic in dynamic stealth rush; do
        compare "$map" $tactic
    done
done
for seed in 1 2 3 4 5 6 7 8; do
    "$one" generate --seed $seed >"$scratch/building.ini"
    "$other" generate --seed $seed | cmp "$scratch/building.ini" - ||
        { echo "building $seed differs" && exit 1; }
    compare "$scratch/building.ini" adaptive
done
echo "$(($(wc -l <"$scratch/all"))) events are byte for byte the same."
