#!/bin/sh
# What `breach sim` tells an author: causes, object rolls, times, sweeps and his own config.
set -eu
. tests/support/checks.sh
breach=$BREACH_BUILD/breach
bank=$PWD/tests/maps/frozen/bank.ini
shop=$PWD/tests/match/fixtures/shop.ini

sim() { "$breach" sim "$@"; }
fits() { awk 'length > 80 && !/breach replay/ { print; exit 1 }' out; }
field() { grep -o "\"$1\":[0-9.]*" out | head -n 1 | cut -d: -f2; }

# A hall with the officer and a man who cannot hear, and a vault behind a door.
write_hall() {
    cat >hall.ini <<'END'
[layout]
##############
#@...W.#.....#
#......+.B..E#
##############
[room hall]
at = W
[room vault]
at = B
[suspect wanted]
at = W
facing = east
hears = nothing
[plan idle]
step = wait 10s
END
    cat >>hall.ini
}

a_death_names_the_victim_the_killer_the_weapon_and_the_room() {
    gives 0 'owner was killed by boss with pistol, in back' sim "$shop" --plan loud --runs 20
    fits
    seed=$(sed -n 's/^ *seed \([0-9]*\): .*/\1/p' out | head -n 1)
    at=$(sed -n 's/^ *seed [0-9]*: .*, at \([0-9,]*\).*/\1/p' out | head -n 1)
    gives 0 '"event":"killed","who":"owner".*"by":"boss".*"at":\['"$at"'\]' \
        sim "$shop" --plan loud --seed "$seed" --events
    gives 0 '"event":"killed","who":"owner","by":"boss","what":"pistol","room":"back"' \
        sim "$shop" --plan loud --runs 20 --json
}

a_killing_by_the_team_names_the_officer_and_what_his_victim_was_doing() {
    write_hall <<'END'
[objective alive]
kind = arrest
target = wanted
[plan shoot]
step = fire wanted
step = fire wanted
step = fire wanted
step = fire wanted
step = fire wanted
END
    gives 0 'wanted ([a-z ]*) was killed by an officer with' sim hall.ini --plan shoot --runs 20 \
        --set harm.incapacitate=0
    has 'the officer is lead'
}

a_bomb_is_blamed_on_whoever_set_it_off_or_on_its_timer() {
    write_hall <<'END'
[object bomb]
at = E
timer = 2s
END
    gives 0 'bomb went off by itself, in vault' sim hall.ini --plan idle
    has 'seed 1: after 0:02, at 13,3'
}

a_plan_that_runs_out_names_who_was_left() {
    write_hall </dev/null
    gives 0 'wanted (.*) was still to be dealt with, in hall' sim hall.ini --plan idle
    has 'The plan has no more steps.'
}

a_timeout_names_who_was_left_and_where() {
    write_hall </dev/null
    gives 0 'wanted (.*) was still to be dealt with, in hall' sim hall.ini --plan idle \
        --set map.time_limit=1s
}

an_escape_names_who_got_away() {
    write_hall <<'END'
[objective alive]
kind = arrest
target = wanted
[when flight]
after = 1s
do = leave wanted
END
    gives 0 'wanted (.*) got away, in hall' sim hall.ini --plan idle
}

a_loss_by_the_plot_names_the_when_and_whoever_set_it_off() {
    write_hall <<'END'
[when deadline]
after = 9s
do = lose "Too late."
[when trespass]
on = entered officer vault
do = lose "The vault was to stay shut."
[plan barge]
step = go B
step = wait 1s
END
    gives 0 '1  .when deadline. fired$' sim hall.ini --plan idle
    gives 0 'an officer set off .when trespass., in vault' sim hall.ini --plan barge \
        --set suspect.wanted.weapon=none
}

the_heat_map_draws_every_tile_of_a_furnished_map() {
    gives 0 'Where an officer caused' sim "$bank" --runs 30 --tactic rush
    [ "$(tr -d '\n[:print:]' <out | wc -c)" -eq 0 ]
}

a_roll_that_a_plot_causes_is_counted_and_heats_no_tile() {
    write_hall <<'END'
[suspect boss]
at = B
triggers = none
hostages = clerk
hostage_shoot_chance = 100
[hostage clerk]
at = E
[when deadline]
after = 1s
do = trigger boss
END
    gives 0 '"triggers":{"script":{"rolls":3,"passed":3}}' sim hall.ini --plan idle --runs 3 --json
    has '"trouble":[{"at":['
    [ "$(grep -o '"at":[^}]*"count"' out | wc -l)" -eq 1 ]
}

object_rolls_have_a_row_and_match_the_events() {
    write_hall <<'END'
[suspect boss]
at = B
object = ledger
object_chance = 50
triggers = gunfire
[object ledger]
at = E
kind = evidence
[objective papers]
kind = evidence
[plan noisy]
step = fire 2,3
step = wait 15s
END
    set -- hall.ini --plan noisy --runs 30 --set map.kit=pistol
    sim "$@" --events | grep '"event":"object_roll"' >rolls
    rolls=$(grep -c . rolls) passed=$(grep -c '"passed":true' rolls)
    [ "$passed" -lt "$rolls" ]
    gives 0 "^  boss  *gunfire  *$rolls  *$passed  *ledger" sim "$@"
    has 'got to ledger, in vault'
    gives 0 "\"object_rolls\":$rolls,\"object_rolls_passed\":$passed," sim "$@" --json
    has "\"object\":{\"name\":\"ledger\",\"rolls\":$rolls,\"passed\":$passed,"
    has '"rolls":0,"rolls_passed":0,'
}

a_time_limit_set_at_a_percentile_keeps_that_share_of_the_wins() {
    set -- "$shop" --tactic rush --runs 40 --json --set suspect.boss.hostage_shoot_chance=0
    gives 0 '"times":{"win":{"count":[1-9]' sim "$@"
    wins=$(field wins) median=$(field p50)
    [ "$(field count)" = "$wins" ]
    sim "$@" --set "map.time_limit=$median" >out
    [ $((2 * $(field wins))) -ge "$wins" ]
    sim "$@" --set "map.time_limit=$((median - 1))" >out
    [ $((2 * $(field wins))) -lt "$wins" ]
}

the_danger_ends_when_its_event_says() {
    sim "$shop" --events >out
    when=$(sed -n 's/.*"t":\([0-9.]*\),"event":"danger_over".*/\1/p' out)
    seconds=$(awk -v t="$when" 'BEGIN { print int(t) + (t > int(t)) }')
    gives 0 "\"danger_over\":{\"count\":1,\"p10\":$seconds," sim "$shop" --json
    [ "$(field p10)" -gt "$seconds" ]
    gives 0 '^  to end the danger  *1  *0:' sim "$shop"
    gives 0 '"win":{"count":0}' sim "$shop" --json --set map.time_limit=1s
}

no_report_depends_on_the_number_of_jobs() {
    for jobs in 1 5; do
        sim "$bank" --tactic rush --bots 1 --runs 40 --json --jobs $jobs >$jobs.json
    done
    grep -q '"causes":\[{' 1.json
    cmp 1.json 5.json
}

a_swept_value_gives_what_that_flag_or_setting_gives() {
    gives 0 '"sweep":"tactic","second_sweep":"suspect.boss.weapon"' sim "$shop" --runs 5 --json \
        --sweep tactic=stealth,rush --sweep suspect.boss.weapon=pistol,shotgun
    alone=$(sim "$shop" --runs 5 --json --tactic rush --set suspect.boss.weapon=pistol)
    has "${alone%\}},\"value\":\"rush\",\"second_value\":\"pistol\"}"
    [ "$(grep -o second_value out | wc -l)" -eq 4 ]
}

a_list_holds_numbers_words_or_quoted_lists() {
    gives 0 '"value":30.0}.*"value":120.0}' sim "$shop" --runs 1 --json --sweep map.time_limit=30s,2m
    gives 0 '"value":"sight, gunfire"}.*"value":"none"}' sim "$shop" --runs 1 --json \
        --sweep 'suspect.boss.triggers="sight, gunfire",none'
    gives 0 '^ *2  *[0-9]*% ' sim "$shop" --runs 1 --sweep bots=1:2:1
    gives 0 '^suppressed_smg  *[0-9]*% ' sim "$shop" --runs 1 --sweep map.kit=pistol,suppressed_smg
    fits
}

a_wide_table_goes_on_below() {
    gives 0 '^rush  *[0-9]*% ' sim "$shop" --runs 1 --sweep tactic=rush,stealth --sweep bots=1:5:1
    [ "$(grep -c '^stealth' out)" = 2 ]
    fits
}

compare_plays_every_plan_and_tactic_on_every_difficulty() {
    gives 0 'recruit  *veteran  *elite' sim "$shop" --compare --runs 2 --bots 2
    [ "$(grep -cE '^(plan loud|tactic [a-z]+)( +[0-9]+% \+-[0-9]+ +[0-9]+% +[0-9]+){3}$' out)" = 5 ]
    fits
    alone=$(sim "$shop" --runs 4 --json --plan loud --difficulty elite)
    sim "$shop" --compare --runs 4 --json >out
    has "${alone%\}},\"value\":\"plan loud\",\"second_value\":\"elite\"}"
    sim "$shop" --compare --runs 4 --json --difficulty elite >out
    has "${alone%\}},\"value\":\"plan loud\"}"
}

a_bad_sweep_is_refused_before_any_run() {
    set -- sim "$shop" --runs 100000000
    gives 1 "did you mean 'shotgun'" "$@" --sweep suspect.boss.weapon=pistol,shotgnu
    gives 1 "no plan 'quiet'" "$@" --sweep plan=loud,quiet
    gives 2 "not 'hard'" "$@" --sweep difficulty=elite,hard
    gives 1 "cannot sweep 'weapon'" "$@" --sweep weapon=pistol,rifle
    gives 2 'KEY=A,B,C' "$@" --sweep tactic=rush
    gives 2 'do not go together' "$@" --sweep tactic=rush,stealth --plan loud
    gives 2 'do not go together' "$@" --sweep map.difficulty=elite,recruit --difficulty elite
    gives 2 'do not go together' "$@" --compare --tactic rush
    gives 2 'swept twice' "$@" --sweep bots=1,2 --sweep bots=3,4
    gives 2 'twice, and no more' "$@" --sweep bots=1,2 --sweep mode=rescue,mission --sweep a.b=1,2
    gives 2 'the limit is 1000' "$@" --sweep speed.run=1:100:1 --sweep speed.walk=1:100:1
}

own_config_that_changes_the_result_is_named_with_the_figure_without_it() {
    set -- "$shop" --plan loud --runs 20
    clean=$(sim "$@" --json)
    won=$(sim "$@" | sed -n 's/^  won  *\([0-9.]*%\).*/\1/p')
    mkdir -p .config/breach
    printf '[speed]\nrun = 1\n' >.config/breach/slow.ini
    printf '[archetype twin]\nextends = thug\n' >.config/breach/unused.ini
    gives 0 'Your own config changes this result' sim "$@"
    has slow.ini
    lacks unused.ini
    has "Without it: $won won"
    gives 0 'slow.ini"\],"without":' sim "$@" --json
    has "\"without\":$clean}"
    [ "$(sim "$@" --json --no-user-config)" = "$clean" ]
    gives 0 'changes 2 of these results' sim "$@" --sweep difficulty=recruit,elite
    sim "$@" --events 2>out >events
    has slow.ini
    [ "$(grep -cv '^{' events)" = 0 ]
}

own_config_that_changes_nothing_causes_no_remark() {
    set -- "$shop" --plan loud --runs 10
    sim "$@" >clean
    mkdir -p .config/breach
    printf '[archetype twin]\nextends = thug\n' >.config/breach/unused.ini
    printf '[harm]\ntrap_damage = 1\n' >.config/breach/traps.ini
    sim "$@" 2>&1 | cmp - clean
}

a_map_that_needs_own_config_is_said_to() {
    mkdir -p .config/breach
    printf '[archetype twin]\nextends = thug\n' >.config/breach/twin.ini
    gives 0 'does not load without it' sim "$shop" --set suspect.boss.archetype=twin
    has twin.ini
}

check a_death_names_the_victim_the_killer_the_weapon_and_the_room
check a_killing_by_the_team_names_the_officer_and_what_his_victim_was_doing
check a_bomb_is_blamed_on_whoever_set_it_off_or_on_its_timer
check a_plan_that_runs_out_names_who_was_left
check a_timeout_names_who_was_left_and_where
check an_escape_names_who_got_away
check a_loss_by_the_plot_names_the_when_and_whoever_set_it_off
check the_heat_map_draws_every_tile_of_a_furnished_map
check a_roll_that_a_plot_causes_is_counted_and_heats_no_tile
check object_rolls_have_a_row_and_match_the_events
check a_time_limit_set_at_a_percentile_keeps_that_share_of_the_wins
check the_danger_ends_when_its_event_says
check no_report_depends_on_the_number_of_jobs
check a_swept_value_gives_what_that_flag_or_setting_gives
check a_list_holds_numbers_words_or_quoted_lists
check a_wide_table_goes_on_below
check compare_plays_every_plan_and_tactic_on_every_difficulty
check a_bad_sweep_is_refused_before_any_run
check own_config_that_changes_the_result_is_named_with_the_figure_without_it
check own_config_that_changes_nothing_causes_no_remark
check a_map_that_needs_own_config_is_said_to
finish
