#!/bin/sh
# breach pack: what its author has, against what a friend with only the game gets.
set -eu
. tests/support/checks.sh
breach=$BREACH_BUILD/breach
top=$PWD
bank=$top/tests/maps/frozen/bank.ini
flat=$top/tests/maps/frozen/flat.ini

as_friend() { HOME=$PWD/friend "$breach" "$@"; }
own_config() { mkdir -p .config/breach && cat >>".config/breach/${1:-mine}.ini"; }
has() { grep -qxF -- "$1" packed.ini || { echo "no line '$1' in:" && cat packed.ini && false; }; }
lacks() { ! grep -i -- "$1" packed.ini; }

# packs_alike MAP SIM-FLAG...: leaves packed.ini, and the events in `wanted`.
packs_alike() {
    map=$1
    shift
    "$breach" pack "$map" >packed.ini
    "$breach" sim "$map" --events --seed 1 "$@" >wanted
    as_friend sim packed.ini --events --seed 1 "$@" >got
    grep -q '"event":"end"' wanted
    cmp wanted got
    as_friend pack packed.ini | cmp packed.ini -
    "$breach" pack packed.ini | cmp packed.ini -
}

# The same, where the author's config is seen to change the events.
config_travels() {
    packs_alike "$@"
    as_friend sim "$@" --events --seed 1 >plain
    ! cmp -s wanted plain
}

every_shipped_map_plays_the_same_when_packed_with_a_variant() {
    printf '[speed]\nwalk = 2.1\n' | own_config
    for file in "$top"/maps/lessons/*.ini "$top"/maps/missions/*.ini "$top/maps/station.ini"; do
        printf '[map]\ninclude = %s\ntime_limit = 40s\n' "$(basename "$file" .ini)" >variant.ini
        packs_alike variant.ini --tactic rush
        lacks '^include'
    done
}

a_map_with_nothing_to_merge_gains_only_its_format() {
    printf '[archetype unused]\nextends = thug\n' | own_config
    for file in "$top"/maps/*/[0-9]*.ini "$top/maps/tutorial/auction.ini"; do
        "$breach" pack "$file" >packed.ini
        grep -v '^format = ' "$file" >wanted
        grep -v '^format = ' packed.ini | cmp wanted -
    done
}

tuning_and_changed_items_travel_key_by_key() {
    printf '[speed]\nrun = 3\nwalk = 1\n[item suppressed_smg]\ndamage = 2\n' | own_config a
    printf '[speed]\nwalk = 1.5\n[item flashbang]\nstun = 1s\n' | own_config b
    config_travels "$bank" --runs 2
    has 'walk = 1.5'
    lacks '^sneak =\|^magazine =\|^walk = 1$'
}

changed_brains_travel_by_the_rules_of_config() {
    own_config <<'END'
[action fire]
weight = 0.2
[action surrender]
patch = no
activity = wait
[archetype suspect]
morale = 5
[curve linear]
formula = x^3
[curve near]
formula = 1 - x/2
[speech contact]
line = They are here
END
    config_travels "$bank" --runs 2
    has 'patch = yes'
    has 'patch = no'
}

the_loadouts_that_bots_choose_from_travel_with_their_items() {
    own_config <<'END'
[item carbine]
kind = gun
damage = 60
noise = 40
[loadout entry]
kit = carbine, flashbang 2
[loadout secret]
kit = pistol
END
    config_travels "$flat" --tactic rush --runs 3
    has '[item carbine]'
    lacks secret
}

goggles_that_nothing_names_travel_with_a_night_map() {
    printf '[item goggles]\nkind = night_vision\n' | own_config
    printf '[map]\ninclude = %s\nlight = night\n' "$flat" >night.ini
    packs_alike night.ini
    has '[item goggles]'
    "$breach" pack "$flat" >packed.ini
    lacks goggles
}

only_what_the_map_uses_of_private_config_travels() {
    own_config <<'END'
; secret
[archetype hired]
extends = thug ; secret
add_actions = brag
[action brag]
base = 50
gate = cooldown 5s
say = boast
consider = health curve bend
[speech boast]
line = Room #3; go left
[curve bend]
points = 0:1, 1:0.9
[item nailgun]
kind = gun
damage = 9
[material moss]
step_noise = 10
[material shag]
rooms = den
[kind anvil]
colours=#303030
[archetype secret_boss]
add_actions = secret_move
[action secret_move]
[item secret_gun]
kind = gun
[material secret_floor]
[kind secret_desk]
END
    mkdir secret-folder
    printf '[map]\ninclude = %s ; secret\n[room landing]\nfloor = moss\n' "$flat" \
        >secret-folder/base.ini
    cat >mine.ini <<END
[map]
include = $PWD/secret-folder/base.ini
[suspect cousin]
archetype = hired
weapon = nailgun
[room bedroom]
title = Den
[furniture block]
at = 7,5
kind = anvil
END
    packs_alike mine.ini --runs 3
    grep -q 'Room #3; go left' wanted
    has '[material shag]'
    has 'colours =#303030'
    lacks "secret\\|$PWD"
}

a_plot_travels_with_what_it_waits_for() {
    printf '[action sulk]\n[item cracker]\nkind = flashbang\n' | own_config
    cat >plot.ini <<END
[map]
include = $flat
[when first]
after = 1s
do = say "Go ; now"
[when never]
on = action sulk
on = burst item=cracker
do = lose "No"
[when dropped]
do = win "Too easy"
END
    printf '[map]\ninclude = plot.ini\n[when dropped]\nremove = yes\n' >variant.ini
    packs_alike variant.ini
    grep -q '"name":"first"' wanted
    lacks 'Too easy'
}

a_packed_map_still_tests_itself() {
    "$breach" new shop
    printf '[expect calm]\ntactic = rush\nruns = 3\nruns_with = start 100%%\n' >>shop.ini
    printf '[expect wrong]\ntactic = rush\nruns = 3\nruns_with = end 0\n' >>shop.ini
    gives 1 wrong "$breach" test shop.ini
    printf '[map]\ninclude = shop.ini\n[expect wrong]\nremove = yes\n' >variant.ini
    packs_alike variant.ini
    has 'runs_with = start 100%'
    gives 0 calm as_friend test packed.ini
}

a_patch_of_private_config_no_longer_needs_it() {
    printf '[archetype jumpy]\npatch = no\nextends = thug\n[archetype mine]\nmorale = 1\n' | own_config
    "$breach" new shop
    printf '[archetype jumpy]\npatch = yes\nextends = coward\n' >>shop.ini
    printf '[archetype mine]\npatch = yes\nmorale = 2\n' >>shop.ini
    packs_alike shop.ini --runs 3
    has 'patch = no'
    lacks 'patch = yes'
}

a_variant_keeps_its_people_in_order_and_its_plans() {
    "$breach" new shop
    printf '[plan walk]\nstep = cuff guard\n' >>shop.ini
    cat >variant.ini <<'END'
[map]
include = shop.ini
[suspect lookout]
remove = yes
[civilian customer]
at = shop
[suspect late]
at = L
[action fire]
activity = wait
END
    packs_alike variant.ini --plan walk --runs 3
    [ "$(grep '^\[' packed.ini | tr -d '\n')" = "[map][layout][room shop][room back_room]\
[suspect guard][hostage owner][civilian customer][suspect late][plan walk][action fire]" ]
    has '#@@.+.......L..+......G...#'
    has 'format = 1'
}

files_as_people_save_them_come_out_plain() {
    "$breach" new shop
    printf '\357\273\277[MAP]\r\n  Include: "shop.ini"\r\nNAME="a ; b"\r\n' >odd.ini
    printf '[Suspect Guard]\r\nHostage-Shoot-Chance:90%%\r\n[SPEED]\r\nRun:4' >>odd.ini
    packs_alike odd.ini --runs 3
    has 'name = "a ; b"'
    has 'hostage_shoot_chance = 90%'
    has '[speed]'
    has 'format = 2'
}

nothing_that_is_printed_acts_on_a_terminal() {
    "$breach" new shop
    printf '; \033[2J\n[hint h]\ntext = a\033]0;b\007\302\233\342\200\256c\n' >>shop.ini
    printf '[map]\ninclude = shop.ini\n' >variant.ini
    for map in shop.ini variant.ini; do
        packs_alike "$map"
        has 'text = a?]0;b???c'
        lacks "$(printf '\033')"
    done
}

what_cannot_be_packed_is_refused_and_nothing_is_printed() {
    "$breach" new shop
    printf '[map]\ninclude = shop.ini\n' | tee long.ini >many.ini
    for part in a b; do
        printf '[hint %s]\ntext = %0600000d\n' $part 0 >$part.ini
        echo "include = $part.ini" >>long.ini
    done
    gives 1 'a file has a limit of 1 MiB' "$breach" pack long.ini
    [ "$(wc -l <out)" -eq 1 ]
    for part in c d; do
        awk -v p=$part 'BEGIN { for (i = 0; i < 110; i++) { print "[plan " p i "]"
            for (j = 0; j < 250; j++) print "step = shout" } }' >$part.ini
        echo "include = $part.ini" >>many.ini
    done
    gives 1 'many.ini would not load as one file' "$breach" pack many.ini
    echo 'facng = west' >>shop.ini
    gives 1 "did you mean 'facing'" "$breach" pack shop.ini
    gives 1 'no such file or map' "$breach" pack nowhere
}

check every_shipped_map_plays_the_same_when_packed_with_a_variant
check a_map_with_nothing_to_merge_gains_only_its_format
check tuning_and_changed_items_travel_key_by_key
check changed_brains_travel_by_the_rules_of_config
check the_loadouts_that_bots_choose_from_travel_with_their_items
check goggles_that_nothing_names_travel_with_a_night_map
check only_what_the_map_uses_of_private_config_travels
check a_plot_travels_with_what_it_waits_for
check a_packed_map_still_tests_itself
check a_patch_of_private_config_no_longer_needs_it
check a_variant_keeps_its_people_in_order_and_its_plans
check files_as_people_save_them_come_out_plain
check nothing_that_is_printed_acts_on_a_terminal
check what_cannot_be_packed_is_refused_and_nothing_is_printed
finish
