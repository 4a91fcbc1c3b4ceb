#!/bin/sh
# same_events.sh BREACH OTHER-BREACH
# Fails unless the two programs print the same events for every shipped map.
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
for map in maps/lessons/*.ini maps/missions/*.ini maps/tutorial/auction.ini; do
    for tactic in dynamic stealth rush; do
        "$1" sim "$map" --tactic $tactic --runs 3 --events >"$scratch/one"
        "$2" sim "$map" --tactic $tactic --runs 3 --events >"$scratch/other"
        cmp "$scratch/one" "$scratch/other" || { echo "$map differs under $tactic" && exit 1; }
        cat "$scratch/one" >>"$scratch/all"
    done
done
echo "$(($(wc -l <"$scratch/all"))) events are byte for byte the same."
