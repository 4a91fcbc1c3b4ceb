#!/bin/sh
# What `breach replay` says of each officer.
set -eu

top=$PWD
breach=$BREACH_BUILD/breach
. tests/support/checks.sh

each_officer_has_his_line_and_the_timeline_says_who() {
    printf '%s\n' '[layout]' '#@...+..S..H#' '[hostage clerk]' 'at = H' '[suspect guard]' 'at = S' \
        'facing = east' 'hostages = clerk' 'morale = 9' '[plan loud]' 'step = shout' 'step = wait 1s' >loud.ini
    "$breach" sim loud.ini --plan loud --record run.rec >/dev/null
    gives 0 '"officers":\[{"name":"lead","player":false,"arrests":0,"shots":0,"hits":0,"rolls_caused":1,"penalties":0}\]' \
        "$breach" replay run.rec --json
    grep -q '"roll":true,"who":"Guard","by":"lead"' out
    gives 0 '^ *0  *0  *0  *1  *0  lead (bot)$' "$breach" replay run.rec
}

an_old_recording_that_no_longer_runs_leaves_its_rolls_unknown() {
    gives 0 '"arrests":1,"shots":7,"hits":3,"rolls_caused":null' \
        "$breach" replay "$top/tests/match/fixtures/format-1.rec" --json
}

check each_officer_has_his_line_and_the_timeline_says_who
check an_old_recording_that_no_longer_runs_leaves_its_rolls_unknown
finish
