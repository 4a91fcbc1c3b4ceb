#!/bin/sh
# The author's commands, run as an author runs them.
set -eu
breach=$BREACH_BUILD/breach
top=$PWD
cd "$HOME"

# gives STATUS TEXT ARGUMENTS...: breach exits with that status, and prints that text.
gives() {
    status=$1 text=$2 got=0
    shift 2
    "$breach" "$@" >out 2>&1 || got=$?
    if [ "$got" != "$status" ] || ! grep -qF -- "$text" out; then
        echo "breach $*: expected status $status and '$text', got $got and:" && cat out && exit 1
    fi
}

held() {
    echo "[       OK ] $1"
}

gives 0 'Wrote bank.ini' new bank
gives 0 '"suspects":2,"hostages":1' check --strict --json bank
gives 0 '"chance":{"recruit":20,"veteran":40,"elite":60}' odds bank.ini --json
gives 0 'no victim' odds bank.ini
gives 0 '"name":"lookout","hostages":["owner"]' odds bank.ini --mode rescue --json
gives 0 '100%' odds bank.ini --set suspect.guard.hostage_shoot_chance=90
held a_new_map_is_sound_and_has_odds

echo '; mine' >>bank.ini
gives 1 'already exists' new bank
gives 1 'already exists' generate bank.ini
grep -q mine bank.ini
held nothing_is_overwritten

gives 0 'Wrote' new copy --from bank.ini --menu
cmp bank.ini .local/share/breach/maps/copy.ini
gives 0 'ok' check copy
gives 0 'copy.ini: ok' check
gives 1 'no such file or map' new other --from nowhere
held a_map_in_the_users_folder_is_found_by_name

gives 1 'would hide yours' new bank --menu
cp bank.ini .local/share/breach/maps/
gives 0 "a map called 'bank', which hides this one" check
rm .local/share/breach/maps/bank.ini
held a_shipped_maps_name_is_not_taken_in_silence

cp "$top/tests/match/fixtures/shop.ini" .local/share/breach/maps/
gives 0 '"event":"signal"' sim "$top/tests/content/fixtures/shop-plan-pincer.ini" --plan pincer --events
held a_saved_plan_of_format_1_runs

printf '[item smg]\ndamage = 1\n[senses]\nrecent = 1s\n' >rules.ini
gives 0 'rules.ini: ok' check --strict rules.ini
cat bank.ini rules.ini >own.ini
gives 0 '"suspects":2,"hostages":1' check --strict --json own.ini
held items_and_tuning_are_config_alone_and_a_maps_own_beside_a_drawing

sed 's/^at = L/at = s/' bank.ini >spare.ini
gives 0 "warning: the marker 'L' is unused" check spare.ini
gives 1 '1 warning' check --strict spare.ini
gives 1 '"ok":false' check --strict --json bank.ini spare.ini
sed 's/^facing/facng/' bank.ini >wrong.ini
gives 1 '2 errors' check wrong.ini
gives 1 '      | ^' odds wrong.ini
held strict_fails_on_warnings

printf '[map]\ninclude = bank.ini\n[hint a]\ntext = {move}, {Throw} {\n' >hints.ini
gives 0 'ok' check --strict hints.ini
printf '[hint b]\ntext = {trhow}\n[fixture note]\nat = s\ntext = {flashbang}\n' >>hints.ini
gives 1 'hints.ini:5:1: warning: {trhow} names no control; did you mean {throw}?' check --strict hints.ini
gives 0 '{flashbang} names no control' check hints.ini
gives 0 'ok' check --strict "$top"/maps/lessons/*.ini
held a_placeholder_must_name_a_control

printf '[hint c]\ntxt = Go\n' >>hints.ini
gives 1 '1 error, 2 warnings' check hints.ini
held a_placeholder_is_warned_of_beside_an_error

gives 0 'no trigger can fire' odds bank.ini --set suspect.guard.triggers=backup
grep -q 'never on backup: no group or alarm calls him' out
if grep -q '40%' out; then exit 1; fi
gives 0 '"no_roll":"no trigger can fire","can_trigger":false,"dead_triggers":[{"trigger":"backup",' \
    odds bank.ini --set suspect.guard.triggers=backup --json
gives 0 'never on gunfire: he does not hear officers' odds bank.ini --set suspect.guard.hears=nothing
grep -q '40%' out
held odds_tells_of_triggers_that_can_never_fire

cat >titles.ini <<'END'
[layout]
############
#@K.A.S.H._#
############
[object file]
at = K
kind = evidence
[object bomb]
at = A
[suspect ss]
at = S
archetype = reluctant
facing = west
[hostage hh]
at = H
[plan all]
step = use file
step = use bomb
step = cuff ss
step = escort hh
step = go _
step = wait 5s
[objective reach]
title = My reach
target = A
[objective stealth]
title = My stealth
optional = yes
END
for kind in rescue arrest clear disarm evidence; do
    printf '[objective %s]\ntitle = My %s\n' $kind $kind >>titles.ini
done
for kind in rescue arrest clear disarm evidence reach stealth; do
    gives 0 "\"title\":\"My $kind\"" sim titles.ini --plan all --seed 1 --events
done
held an_objectives_event_has_its_authors_title

printf '[map]\ninclude = bank.ini\n[objective clear]\ntitle = %064d\n' 7 >long.ini
gives 1 'long.ini:3:1: warning: players will see only' check --strict long.ini
held a_title_that_screens_would_cut_gets_a_warning

printf '[archetype shy]\nextends = suspect\nadd_actions = duck\n[action duck]\nweight = 3\n' >shy.ini
gives 1 'add --map' explain shy
gives 0 'shy: duck' explain shy --map shy.ini
[ "$(grep -E '^[a-z_]+  [0-9]' out | cut -d' ' -f1 | xargs)" = 'duck hold_post' ]
gives 1 "such as his own, 'suspect'" explain guard --map bank.ini
gives 2 'health runs from 0 to 1' explain thug --set health=30
held explain_ranks_actions_and_says_what_it_needs

{ cat bank.ini shy.ini && printf '[action wince]\ngate = armed = no\n[archetype shyer]\n' &&
    printf 'extends = shy\nadd_actions = wince\n'; } >shy_bank.ini
gives 0 '"name":"wince","activity":"wait","open":false' explain shyer --map shy_bank.ini --json
gives 0 '"left_alone":{"duck":1}' archetypes shy --map shy_bank.ini --runs 1 --json
[ "$(grep -o '"role"' out | wc -l)" = 1 ]
gives 0 'left alone     duck' archetypes shy --map shy.ini --runs 1
gives 1 'add --map' archetypes shy
held a_maps_own_archetype_goes_through_the_situations

printf '[map]\ninclude = bank.ini\n[plan rash]\nstep = cuff lookout\n' >rash.ini
gives 0 'Steps that failed' sim rash.ini --plan rash --runs 3
grep -q '[1-3]  cuff lookout: ' out
held a_report_names_the_steps_that_failed

gives 0 'score   risk' sim bank.ini --runs 4 --tactic rush --sweep suspect.guard.hostage_shoot_chance=0:100:100
grep -q ' 100%$' out
awk 'length > 80 { exit 1 }' out
gives 0 'non-suspect fell' sim bank.ini --runs 20 --tactic rush
awk 'length > 80 && !/breach replay/ { exit 1 }' out
printf '[layout]\n####\n#@.#\n####\n' >empty.ini
gives 0 'stuck or have no goal' sim empty.ini --bots 1
gives 0 '"value":90.0' sim empty.ini --runs 1 --json --sweep map.time_limit=30s:1.5m:1m
held a_report_fits_80_columns_and_explains_a_timeout

gives 0 'world.ini: ok' check --strict "$top"/config/*.ini
printf '[speed]\nrnu = 1\n' >tuning.ini
gives 1 "tuning.ini:2:1: error: [speed] has no key 'rnu'" check tuning.ini
printf '[settings]\nasci = yes\n' >settings.ini
gives 1 "did you mean 'ascii'?" check settings.ini
printf '[server]\nprot = 1\n' >server.ini
gives 1 "did you mean 'port'?" check server.ini
cp server.ini party.ini
gives 1 "did you mean 'port'?" check party.ini
held config_files_are_checked_by_their_own_readers

"$breach" new "Sam's [old] shop" >out
eval "gives 0 ok check $(sed -n 's/^  breach play \(.*\) --edit$/\1/p' out)"
held a_command_that_is_printed_can_be_pasted_into_a_shell

gives 2 'do not go together' host --bind 127.0.0.1 --ask-password --password-file absent absent.ini
gives 0 'setting it changes nothing' explain hostage --set ammo=1
gives 2 'give --bots N' sim bank --sweep map.bots=1:4:1
held no_flag_is_silently_ignored

gives 0 '"runs":1' sim bank --seed 9223372036854775807 --json
gives 2 "the last run's seed" sim bank --seed 9223372036854775807 --runs 2
held every_seed_that_sim_reports_can_be_given_again

printf '[layout]\n######\n#@+SH#\n######\n[plan pp]\nstep = pace run\nstep = open 3,2\nstep = wait 30s\n' >doomed.ini
printf '[hostage hh]\nat = H\n[suspect ss]\nat = S\nhostages = hh\nhostage_shoot_chance = 100\n' >>doomed.ini
gives 0 'a hostage was killed 100.0%' sim doomed.ini --plan pp
held a_share_of_100_percent_stands_apart_from_its_label

dd if=/dev/null of=huge.ini bs=1048576 seek=100 2>/dev/null
gives 1 'larger than the limit of 1 MiB' check huge.ini
printf '\177ELF\2\1\1\0\0\0\0' >binary.ini
gives 1 'a binary file' check binary.ini
mkdir folder.ini
gives 1 'a folder' check folder.ini
gives 1 'no such file' check absent.ini
held what_is_no_map_is_refused_in_words

"$breach" generate --seed 5 --size large --difficulty elite >random.ini
"$breach" generate --seed 5 --size large --difficulty elite | "$breach" check --strict /dev/stdin >/dev/null
gives 0 'ok' check --strict random.ini
gives 2 'size' generate --size vast
held a_generated_map_passes_a_strict_check

# Each ```ini block of the tutorial opens with "; NAME.ini", and is added to that file.
mkdir tutorial && cd tutorial
awk '/^```/ { file = ""; first = $0 == "```ini"; next }
     first { first = 0; file = $2; sub(/,$/, "", file); fresh = NF == 2; step++ }
     file && fresh { text[file] = ""; fresh = 0 }
     file { text[file] = text[file] $0 "\n"; out = sprintf("%02d-%s", step, file)
            printf "%s", text[file] >out; close(out); printf "%s", text[file] >file; close(file) }' \
    "$top/docs/maps.md" "$top/docs/plots.md"
set -- [0-9]*-pawnshop*.ini
[ $# -ge 5 ]
gives 0 'ok' check --strict "$@"
held every_step_of_the_tutorial_passes_a_strict_check

gives 0 'ok' check --strict auction.ini
gives 0 'auction.ini' check [0-9]*-auction.ini
[ "$(grep -v '^;\|^$' auction.ini)" = "$(grep -v '^;\|^$' "$top/maps/tutorial/auction.ini")" ]
gives 0 '2 passed, 0 failed' test auction.ini
gives 0 '[when deadline] 90 s after start, if free guard: trigger guard' odds auction.ini
gives 0 'which makes 70% / 90% / 100%' odds auction.ini
held the_tutorials_second_part_is_the_mission_that_ships_and_each_beat_happens

"$breach" sim pawnshop.ini --plan textbook --seed 1 --runs 20 --events >events
[ "$(grep -c '"result":"win"' events)" -ge 15 ]
held the_tutorials_plan_wins_most_runs

for command in $("$breach" --help | sed -n 's/^  \([a-z][a-z]*\)  .*/\1/p'); do
    gives 0 "  breach $command" help "$command"
done
held every_command_has_help_with_an_example

gives 0 'range: whole number, 0 to 15; default 4' reference lamp
[ "$(grep -c '^\[' out)" = 1 ]
gives 0 '  hide' reference activity
gives 0 '  hide' reference Activities
gives 0 '  jumpy: suspect' reference archetype
gives 0 'counter' reference kind
gives 1 "there is no topic 'lump'" reference lump
held the_reference_gives_one_topic_with_the_names_that_config_has

printf '[map]\ninclude = pawnshop\n' >variant.ini
gives 1 "did you mean 'pawnshop.ini'?" check variant.ini
gives 2 "did you mean 'play variant.ini'?" variant.ini
held a_file_that_is_named_wrongly_is_pointed_to

# completes WORD...: what bash offers for the last word.
completes() {
    PATH=$BREACH_BUILD:$PATH bash -c 'eval "$(breach manual bash)"; COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
        _breach breach "${*: -1}" "${*: -2:1}"; echo "${COMPREPLY[*]}"' bash breach "$@"
}
[ "$(completes explain thu)" = thug ]
[ "$(completes manual z)" = zsh ]
[ "$(completes sim bank --tactic r)" = rush ]
held a_shell_completes_archetypes_and_fixed_words

gives 0 '.TH BREACH-MAP 5' reference --man
if ! "$breach" reference | diff "$top/docs/reference.md" -; then
    echo 'docs/reference.md is stale: run "make docs"' && exit 1
fi
held the_reference_is_up_to_date
