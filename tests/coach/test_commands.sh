#!/bin/sh
# `breach review` and `breach puzzle`, and what `sim` and `replay` say of bombs.
set -eu

top=$PWD
breach=$BREACH_BUILD/breach
. tests/support/checks.sh

the_same_recording_gives_the_same_review_on_any_number_of_threads() {
    "$breach" sim triggers --plan mistake --seed 2 --record run.rec >/dev/null
    "$breach" review run.rec --json --jobs 1 >one.json
    "$breach" review run.rec --json --jobs 3 >three.json
    cmp one.json three.json
    grep -q '"kind":"mistake".*"better":{"text":"' one.json
    gives 0 '? mistake lead: ' "$breach" review run.rec
    grep -q 'adaptive bots' out
}

a_recording_that_cannot_be_run_again_gets_its_verdict_and_advice() {
    old=$top/tests/release/1.0.0/tactic.breach
    gives 0 'the rules have changed.*this is what its events say' "$breach" review "$old"
    grep -q '^- ' out
    gives 0 '"chances":\[\],"moments":\[\],"reviewed":false.*"advice":\[{' "$breach" review "$old" --json
}

a_recording_that_was_cut_short_is_reviewed_as_far_as_it_goes() {
    "$breach" sim "$top/tests/maps/frozen/flat.ini" --bots 1 --record whole.rec >/dev/null
    head -c $(($(wc -c <whole.rec) - 1500)) whole.rec >cut.rec
    gives 0 '"chances":\[{.*"reviewed":true}' "$breach" review cut.rec --json
}

what_is_no_recording_is_refused_in_words() {
    echo hello >text.rec
    gives 1 'text.rec: .*recording' "$breach" review text.rec
    gives 1 'absent.rec: ' "$breach" review absent.rec --json
}

a_puzzle_s_map_is_an_ordinary_one_that_its_json_gives() {
    gives 0 '^{"seed":7,"best":"\([a-z_]*\)","options":\[{"method":"\1","win":' "$breach" puzzle --seed 7 --json
    printf '%b' "$(sed 's/.*"map":"//; s/"}$//' out)" >seven.ini
    "$breach" check seven.ini
}

a_config_that_leaves_no_puzzle_is_named_as_the_cause() {
    mkdir -p .config/breach
    printf '[item gas]\nkind = nonsense\n' >.config/breach/mine.ini
    gives 1 'no puzzle can be set with this config: .*nonsense' "$breach" puzzle --seed 7 --json
}

sim_and_replay_say_who_set_a_bomber_off_and_what_that_risked() {
    printf '%s\n' '[layout]' '#@...+..S.......B.#' '[object bomb]' 'at = B' '[suspect bomber]' 'at = S' \
        'archetype = fanatic' 'object = bomb' '[plan loud]' 'step = shout' 'step = clear B' >bomb.ini
    gives 0 'lead set him off 5 times, for the bomb, and risked its going off' \
        "$breach" sim bomb.ini --plan loud --runs 5
    grep -q 'to bombs and evidence *100.0%' out
    gives 0 '"mean_risk":0.0,"mean_object_risk":1.0.*"set_off_by":\[{"name":"lead","times":1}' \
        "$breach" sim bomb.ini --plan loud --record run.rec --json
    gives 0 '"risk":0.0,"object_risk":1.0' "$breach" replay run.rec --json
}

check the_same_recording_gives_the_same_review_on_any_number_of_threads
check a_recording_that_cannot_be_run_again_gets_its_verdict_and_advice
check a_recording_that_was_cut_short_is_reviewed_as_far_as_it_goes
check what_is_no_recording_is_refused_in_words
check a_puzzle_s_map_is_an_ordinary_one_that_its_json_gives
check a_config_that_leaves_no_puzzle_is_named_as_the_cause
check sim_and_replay_say_who_set_a_bomber_off_and_what_that_risked
finish
