#!/bin/sh
# win_rates.sh [RUNS [FIRST]]
# Prints the tables of docs/missions.md, from RUNS runs (200 unless given) of each mission for each
# column, on the seeds from FIRST (1). Run it from the top of the tree, after make. It fails if any
# run timed out.
set -eu

runs=${1:-200}
first=${2:-1}
breach=${BREACH_BUILD:-build}/breach
events=$(mktemp)
trap 'rm -f "$events"' EXIT

# The way that adaptive takes most into an occupied room of that map, and its share. A run has
# several entries, so fewer runs will do.
way_in() {
    "$breach" sim "$1" --runs $(((runs + 3) / 4)) --seed "$first" --tactic adaptive \
        --difficulty veteran --events >"$events"
    sed -n '/"event":"entry"/s/.*"occupied":true.*"method":"\([^"]*\)".*/\1/p' "$events" |
        sort | uniq -c | sort -k 1,1nr -k 2 | awk '
        NR == 1 { most = $1; way = $2 }
        { all += $1 }
        END { if (all) printf "`%s` %.0f%%", way, 100 * most / all }'
}

# Each line: id, tactic, difficulty, the JSON report, the map's name and its way in, parted by tabs.
measure() {
    for map in maps/missions/*.ini; do
        id=$(basename "$map" .ini)
        name=$(sed -n 's/^name = //p' "$map")
        way=$(way_in "$map")
        for column in dynamic:recruit dynamic:veteran dynamic:elite stealth:veteran rush:veteran \
            adaptive:veteran; do
            tactic=${column%:*}
            difficulty=${column#*:}
            report=$("$breach" sim "$map" --runs "$runs" --seed "$first" --tactic "$tactic" \
                --difficulty "$difficulty" --json)
            printf '%s\t%s\t%s\t%s\t%s\t%s\n' "${id#*-}" "$tactic" "$difficulty" "$report" \
                "$name" "$way"
        done
    done
}

# Kept apart from the pipe below, so that a failed run stops the script.
reports=$(measure)

printf '%s\n' "$reports" | awk -F '\t' '
    # The totals come first in a report, so the first match is the one wanted.
    function field(name) {
        match($4, "\"" name "\":[-+.e0-9]+")
        return substr($4, RSTART + length(name) + 3, RLENGTH - length(name) - 3) + 0
    }
    function percent(part, whole) {
        return sprintf("%.0f%%", 100 * part / whole)
    }
    BEGIN {
        columns = 6
        print "| mission | name | recruit | veteran | elite | `stealth` | `rush` | `adaptive` | its way in |"
        print "|---|---|--:|--:|--:|--:|--:|--:|---|"
    }
    {
        column = (NR - 1) % columns
        tactic[column] = $2
        runs[column] += field("runs")
        wins[column] += field("wins")
        killed[column] += field("hostages_killed")
        risk[column] += field("mean_risk") * field("runs")
        score[column] += field("mean_score") * field("runs")
        ticks[column] += field("ticks")
        timeouts += field("timeouts")
        if (field("timeouts") > 0)
            print $1 " timed out with " $2 " on " $3 > "/dev/stderr"
        if (column == 0)
            printf "| `%s` | %s |", $1, $5
        printf " %s |", percent(field("wins"), field("runs"))
        if (column == columns - 1)
            printf " %s |\n", $6
    }
    END {
        printf "| all | |"
        for (column = 0; column < columns; column++)
            printf " %s |", percent(wins[column], runs[column])
        print " |\n\n| tactic on veteran | hostages killed | mean risk | mean score | mean time |"
        print "|---|--:|--:|--:|--:|"
        for (column = 1; column < columns; column += column == 1 ? 2 : 1)
            printf "| `%s` | %d | %s | %.0f | %.0f s |\n", tactic[column], killed[column],
                percent(risk[column], runs[column]), score[column] / runs[column],
                ticks[column] / runs[column] / 30
        printf "\nRuns that timed out: %d of %d.\n", timeouts, runs[0] * columns
        exit timeouts > 0
    }'
