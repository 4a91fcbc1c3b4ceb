#!/bin/sh
# Prints the tables of docs/missions.md, from SEEDS runs (200 unless given) of each mission for each
# column. Run it from the top of the tree, after make. It fails if any run timed out.
set -eu

seeds=${1:-200}
breach=${BREACH_BUILD:-build}/breach

# Each line: id, tactic, difficulty, the JSON report, and the map's name, parted by tabs.
measure() {
    for map in maps/missions/*.ini; do
        id=$(basename "$map" .ini)
        name=$(sed -n 's/^name = //p' "$map")
        for column in dynamic:recruit dynamic:veteran dynamic:elite stealth:veteran rush:veteran \
            adaptive:veteran; do
            tactic=${column%:*}
            difficulty=${column#*:}
            report=$("$breach" sim "$map" --runs "$seeds" --tactic "$tactic" \
                --difficulty "$difficulty" --json)
            printf '%s\t%s\t%s\t%s\t%s\n' "${id#*-}" "$tactic" "$difficulty" "$report" "$name"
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
        print "| mission | name | recruit | veteran | elite | `stealth` | `rush` | `adaptive` |"
        print "|---|---|--:|--:|--:|--:|--:|--:|"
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
        printf " %s |%s", percent(field("wins"), field("runs")), column == columns - 1 ? "\n" : ""
    }
    END {
        printf "| all | |"
        for (column = 0; column < columns; column++)
            printf " %s |", percent(wins[column], runs[column])
        print "\n\n| tactic on veteran | hostages killed | mean risk | mean score | mean time |"
        print "|---|--:|--:|--:|--:|"
        for (column = 1; column < columns; column += column == 1 ? 2 : 1)
            printf "| `%s` | %d | %s | %.0f | %.0f s |\n", tactic[column], killed[column],
                percent(risk[column], runs[column]), score[column] / runs[column],
                ticks[column] / runs[column] / 30
        printf "\nRuns that timed out: %d of %d.\n", timeouts, runs[0] * columns
        exit timeouts > 0
    }'
