#!/bin/sh
# [expect], `breach test`, and folders as operands.
set -eu
. tests/support/checks.sh
PATH=$BREACH_BUILD:$PATH
shop=$PWD/tests/match/fixtures/shop.ini
manual=$PWD/docs/balancing.md

field() { grep -o "\"$1\":[-0-9.]*" out | head -n 1 | cut -d: -f2; }

# expecting LINE...: map.ini is the shop with one [expect] of those lines.
expecting() { { cat "$shop" && printf '%s\n' '[expect it]' "$@"; } >map.ini; }
loudly() { expecting 'plan = loud' 'runs = 20' "$@"; }
holds() { loudly "$@" && gives 0 '1 passed, 0 failed' breach test map.ini; }
fails() { loudly "$@" && gives 1 '0 passed, 1 failed' breach test map.ini; }
refused() {
    message=$1
    shift
    loudly "$@" && gives 1 "map.ini:[0-9]*:[0-9]*: error: .*$message" breach check map.ini
}
sim_loudly() { breach sim "$shop" --plan loud --runs 20 "$@" >out; }

# Runs the command that a failure offers, and leaves the events of that run in `out`.
watch() {
    offer=$(sed -n 's/^ *\(breach sim .*\) && breach replay run.rec$/\1/p' out | head -n 1)
    eval "$offer --events" >out
    breach replay run.rec --json >/dev/null
}

every_total_of_sim_is_a_key_with_the_same_value() {
    sim_loudly --json
    sed 's/,"intervals".*//; s/^{"runs":20,//' out | tr , '\n' | tr -d '"' >totals
    [ "$(wc -l <totals)" -ge 16 ]
    grep -v mean_risk totals | sed 's/:/ = /' >bounds
    holds "$(cat bounds)"
    [ "$(grep -c '^    ok ' out)" = "$(grep -c . bounds)" ]
}

a_bound_holds_up_to_its_ends_and_no_further() {
    sim_loudly --json
    won=$(field wins)
    for bound in "$won" "$won-19" "1 - $won" ">= $won" "<=$won" "$((5 * won))%" "5%-$((5 * won)) %" \
        "> $((5 * won - 1)),5%"; do
        holds "wins = $bound"
    done
    for bound in "$((won + 1))-20" "0-$((won - 1))" "> $won" "< $won" "< $((5 * won))%"; do
        fails "wins = $bound"
    done
}

a_mean_is_bounded_in_its_own_unit() {
    holds 'mean_score = 1-60' 'mean_risk = 0.5-0.95'
    holds 'mean_risk = 50-95%'
    fails 'mean_risk = < 0.5'
    fails 'mean_score = > 60'
}

a_failure_gives_the_figure_and_the_interval_that_sim_does() {
    sim_loudly
    figures=$(sed -n 's/^  won  *\([0-9]*\).0%  *(\([0-9.]*\) to \([0-9.]*\))/\1% (\2% to \3%)/p' out)
    fails 'wins = 90-100%'
    has "FAIL  wins: $(echo "$figures" | sed 's/\.0%/%/g'), expected 90-100%"
    has "map.ini:$(grep -c '' map.ini); to watch seed"
    awk 'length > 80 && !/breach replay/ { exit 1 }' out
}

the_seed_to_watch_is_on_the_wrong_side_of_the_bound() {
    fails 'wins = 90-100%'
    watch
    has '"result":"loss"'
    fails 'wins = 0'
    watch
    has '"result":"win"'
    fails 'hostages_killed = 0' 'difficulty = elite' 'seed = 40' 'mode = rescue'
    watch
    has '"event":"killed","who":"owner"'
    has '"difficulty":"elite","mode":"rescue"'
}

the_command_to_watch_keeps_any_name_as_text() {
    fails 'wins = 90-100%'
    mv map.ini "./-it's \$(touch run).ini"
    gives 1 FAIL breach test --set 'map.name=a; touch run' -- -it*.ini
    watch
    has '"result":"loss"'
    [ ! -e run ]
}

runs_with_counts_runs_and_not_events() {
    sim_loudly --events
    runs=$(grep '"event":"roll","who":"boss"' out | cut -d, -f1 | sort -u | grep -c .)
    [ "$(grep -c '"event":"roll","who":"boss"' out)" -gt "$runs" ]
    holds "runs_with = roll boss $runs" 'runs_with = roll lookout 0'
    fails 'runs_with = killed owner 0 - 5 %'
    has 'FAIL  runs_with killed owner: '
    watch
    has '"event":"killed","who":"owner"'
}

beats_compares_mean_scores_on_the_same_seeds() {
    expecting 'tactic = stealth' 'runs = 10' 'beats = loud, tactic rush'
    gives 0 'ok    beats plan loud: by ' breach test map.ini
    has 'ok    beats tactic rush: by '
    fails 'beats = stealth' 'bots = 2'
    watch
    has '"result":"loss"'
    breach test map.ini --json >out || true
    lead=$(field value)
    sim_loudly --json
    own=$(field mean_score)
    breach sim "$shop" --tactic stealth --bots 2 --runs 20 --json >out
    awk "BEGIN { gap = $own - $(field mean_score) - ($lead); exit gap * gap > 1e-9 }"
}

a_tie_does_not_beat() {
    expecting 'plan = idle' 'runs = 2' 'beats = also_idle' '[plan idle]' '[plan also_idle]'
    gives 1 'FAIL  beats plan also_idle: by 0 ' breach test map.ini
}

set_changes_the_map_or_the_expectation() {
    fails 'hostages_killed = 0'
    gives 0 '1 passed' breach test map.ini --set suspect.boss.hostage_shoot_chance=0
    gives 0 'tactic stealth, veteran, 3 runs' breach test map.ini --set expect.it.runs=3 \
        --set expect.it.tactic=stealth
}

own_config_is_left_out_of_the_test_and_of_the_run_to_watch() {
    fails 'wins = 90-100%'
    mv out clean
    mkdir -p .config/breach
    echo '[nonsense]' >.config/breach/broken.ini
    gives 1 FAIL breach test map.ini
    cmp out clean
    watch
    has '"result":"loss"'
}

json_gives_each_bound_whatever_the_jobs() {
    loudly 'wins = 90-100%' 'timeouts = 0'
    gives 1 '^{"ok":false,"passed":0,"failed":1,"maps":\[{"file":"map.ini","ok":false' \
        breach test map.ini --json --jobs 1
    has '{"key":"timeouts","expected":"0","ok":true,"unit":"sum","value":0.0,"interval":[0.0,'
    grep -q '"unit":"percent","value":[0-9.]*,"interval":\[[0-9.,]*\],"seed":[0-9]*,"watch":"breach sim' out
    breach test map.ini --json --jobs 5 | cmp - out
}

a_bound_that_cannot_hold_or_cannot_fail_is_an_error() {
    for bound in 'wins = 21' 'wins = 90-70%' 'wins = > 100%' 'wins = 33%' 'rolls = < 0' \
        'mean_score = 101' 'mean_risk = 30' 'runs_with = cuffed boss 120%'; do
        refused 'cannot hold' "$bound"
    done
    for bound in 'wins = 0-100%' 'wins = <= 20' 'rolls = >= 0' 'mean_score = 0-100' \
        'mean_risk = 0-30' 'runs_with = cuffed boss 0-20'; do
        refused 'cannot fail' "$bound"
    done
    refused 'cannot hold' 'wins = >= 60%' 'losses = >= 60%'
    refused 'cannot hold' 'beats = loud'
    refused 'goes too far' 'wins = 70-120%'
    refused 'has no bound'
}

a_slip_is_named() {
    refused 'expected a bound' 'wins = most'
    refused 'expected a bound' 'wins = 70%-90'
    refused 'a sum is a whole number' 'wins = 0.7'
    refused 'a sum is a whole number' 'ticks = 1,000'
    refused 'leave out the %' 'mean_score = 80%'
    refused "did you mean 'wins'" 'win = 3'
    lacks 'has no bound'
    refused "did you mean 'rush'" 'beats = rsuh'
    refused 'an event and then a bound' 'runs_with = cuffed boss'
    refused "did you mean 'cuffed'" 'runs_with = cufed boss 3'
    refused "'tactic' does nothing" 'wins = 3' 'tactic = rush'
    refused "'bots' does nothing" 'wins = 3' 'bots = 2'
    refused 'no entrance 2' 'beats = rush' 'entrance = 2'
}

each_limit_is_named() {
    refused 'limit of 8' 'beats = rush, rush, rush, rush, rush, rush, rush, rush, rush'
    refused 'limit of 16' "$(seq 17 | sed 's/.*/runs_with = cuffed 3/')"
    refused 'limit of 64' 'wins = 1' "$(seq 64 | awk '{ print "[expect e" $1 "]\nwins = 1" }')"
    expecting 'runs = 100001' 'wins = 1'
    gives 1 'limits of 1 to 100000' breach test map.ini
    mkdir -p "deep/$(seq 17 | tr '\n' /)"
    gives 1 'limit of 16' breach test deep
}

it_reads_the_same_however_it_is_saved() {
    fails 'wins = 90-100%' 'runs_with = killed owner < 2.5%' 'beats = rush'
    grep -v map.ini: out >plain
    { cat "$shop" && printf '%s\n' '[Expect IT]' '  WINS: "90-100%" ; most' \
        'Runs-With : Killed OWNER < 2.5%' 'Beats=RUSH' 'runs=20' 'PLAN = Loud'; } |
        sed 's/$/\r/' | iconv -f UTF-8 -t UTF-16 >map.ini
    gives 1 FAIL breach test map.ini
    grep -v map.ini: out | cmp - plain
}

nothing_to_test_is_a_failure() {
    mkdir empty
    gives 1 'found no .expect.' breach test "$shop"
    gives 1 'found no .expect.' breach test empty
    gives 1 '"ok":false' breach test empty --json
    gives 1 'holds no map' breach check empty
    gives 1 'cannot be loaded' breach test absent.ini
    gives 2 'needs MAP' breach test
}

a_folder_is_searched_for_its_maps_and_nothing_else() {
    mkdir -p maps/deeper maps/.hidden
    holds 'timeouts = 0'
    mv map.ini maps/deeper/one.ini
    printf '[map]\ninclude = deeper/one.ini\ninclude = part.ini\n' >maps/two.ini
    printf '[expect more]\nplan = loud\nruns = 1\ntimeouts = 0\n' >maps/part.ini
    printf '[speed]\nrun = 5\n' >maps/tuning.ini
    for junk in .hidden/map.ini notes.txt; do echo junk >maps/$junk; done
    ln -s .. maps/deeper/up
    mkfifo maps/pipe.ini
    gives 0 '3 passed, 0 failed' breach test maps/
    gives 0 'maps/deeper/one.ini: ' breach check maps
    [ "$(grep -c '^maps/[a-z/]*\.ini: ' out)" = 3 ]

    printf '[expect orphan]\nwins = 1\n' >maps/orphan.ini
    gives 1 '3 passed, 0 failed, 1 not loaded' breach test maps
    gives 1 'maps/orphan.ini: .*error' breach check maps
}

a_maps_name_is_not_taken_for_a_folder() {
    mkdir bank
    gives 0 '^bank: ok' breach check bank
    gives 1 'holds no map' breach check bank/
}

the_example_in_the_manual_passes() {
    awk '/^```/ { inside = $0 == "```ini"; next } inside' "$manual" >example.ini
    gives 0 ' passed, 0 failed' breach test example.ini
}

check every_total_of_sim_is_a_key_with_the_same_value
check a_bound_holds_up_to_its_ends_and_no_further
check a_mean_is_bounded_in_its_own_unit
check a_failure_gives_the_figure_and_the_interval_that_sim_does
check the_seed_to_watch_is_on_the_wrong_side_of_the_bound
check the_command_to_watch_keeps_any_name_as_text
check runs_with_counts_runs_and_not_events
check beats_compares_mean_scores_on_the_same_seeds
check a_tie_does_not_beat
check set_changes_the_map_or_the_expectation
check own_config_is_left_out_of_the_test_and_of_the_run_to_watch
check json_gives_each_bound_whatever_the_jobs
check a_bound_that_cannot_hold_or_cannot_fail_is_an_error
check a_slip_is_named
check each_limit_is_named
check it_reads_the_same_however_it_is_saved
check nothing_to_test_is_a_failure
check a_folder_is_searched_for_its_maps_and_nothing_else
check a_maps_name_is_not_taken_for_a_folder
check the_example_in_the_manual_passes
finish
