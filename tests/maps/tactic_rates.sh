#!/bin/sh
# tactic_rates.sh [FIRST [RUNS [SIZE]]]
# Prints the tables of docs/squad.md: RUNS runs (50 unless given) of each tactic on each of the 40
# generated maps from seed FIRST (5001), of that SIZE (medium). Run it from the top of the tree, after
# make. It fails if any run timed out.
set -eu

first=${1:-5001}
runs=${2:-50}
breach=${BREACH_BUILD:-build}/breach
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

for seed in $(seq "$first" $((first + 39))); do
    "$breach" generate --seed "$seed" --size "${3:-medium}" "$folder/$seed.ini"
    for column in adaptive:4 adaptive:2 dynamic:4 stealth:4 rush:4; do
        # The same seeds would give the nth man on every map the same dice.
        "$breach" sim "$folder/$seed.ini" --tactic "${column%:*}" --bots "${column#*:}" \
            --runs "$runs" --seed $((seed * runs)) --events >"$folder/run"
        grep -E '"event":"(end|entry|killed)"' "$folder/run" | sed "s/^/$column /" >>"$folder/events"
    done
done

awk '
    function field(name) {
        match($0, "\"" name "\":\"?[^,\"}]+")
        value = substr($0, RSTART + length(name) + 3, RLENGTH - length(name) - 3)
        sub(/^"/, "", value)
        return value
    }
    field("event") == "end" {
        if (runs[$1]++ == 0)
            columns[++count] = $1
        wins[$1] += field("result") == "win"
        score[$1] += field("score")
        timeouts += field("result") == "timeout"
    }
    field("event") == "killed" && field("role") == "hostage" { killed[$1]++ }
    field("event") == "entry" && field("occupied") == "true" && $1 == "adaptive:4" {
        methods[field("method")]++
        entries++
    }
    END {
        print "| tactic | bots | won | hostages killed | mean score |\n|---|--:|--:|--:|--:|"
        for (i = 1; i <= count; i++) {
            it = columns[i]
            split(it, part, ":")
            printf "| `%s` | %d | %.1f%% | %d | %.0f |\n", part[1], part[2],
                100 * wins[it] / runs[it], killed[it], score[it] / runs[it]
        }
        print "\n| way into an occupied room | share |\n|---|--:|"
        fflush()
        for (method in methods)
            printf "| `%s` | %.1f%% |\n", method, 100 * methods[method] / entries | "sort -t \"|\" -k 3 -rn"
        exit timeouts > 0
    }' "$folder/events"
