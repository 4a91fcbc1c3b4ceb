#!/bin/sh
# breach explain and breach archetypes, and the parts of the manual that they print.
# With UPDATE=1 it rewrites the tables of docs/archetypes.md instead of comparing them.
set -eu
breach=$BREACH_BUILD/breach
config=$PWD/config
page=$PWD/docs/ai.md
tables_page=$PWD/docs/archetypes.md
cd "$HOME"

pass() { echo "[       OK ] $1"; }
has() { grep -qF -- "$1" out || { echo "missing: $1" && cat out && exit 1; }; }
refuses() {
    wanted=$1 message=$2
    shift 2
    status=0
    "$breach" "$@" >out 2>&1 || status=$?
    [ "$status" = "$wanted" ] || { echo "$*: exit status $status" && exit 1; }
    has "$message"
}
block() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/p" "$page" | grep -v '^```'; }

block ini >try.ini
"$breach" check --strict try.ini >out
"$breach" explain skirmisher --map try.ini --set knows_threat=yes --set health=0.6 >out
block text | while IFS= read -r line; do has "$line"; done
has 'attack_hostage       has_victim'
"$breach" sim try.ini --plan wound --events >out
has '"action":"back_off"'
pass the_walk_through_in_the_manual_works

"$breach" explain skirmisher --map try.ini --set knows_threat=1 --set health=0.6 --json >out
has '"chosen":"back_off"'
has '"raw":0.6,"value":0.8,"total":0.8'
has '"name":"attack_hostage","activity":"attack_hostage","open":false'
pass explain_gives_each_step_as_json

"$breach" explain tactic.adaptive >out
grep -qx 'tactic.adaptive: door.listen' out
"$breach" explain tactic.adaptive --set inside_listened=yes --set inside_mirrored=yes \
    --set inside_people=2 --set inside_stakes=1 --set way_flash=1 >out
grep -qx 'tactic.adaptive: door.bang_close' out
pass explain_shows_the_choice_at_a_door

"$breach" explain suspect --json >out
has '"chosen":"hold_post"'
"$breach" explain suspect --set sees_officer=yes --set target_in_sight=yes --json >out
has '"chosen":"fire"'
pass what_is_not_set_is_as_when_freshly_placed

"$breach" explain --curve step >out
has '1.00 +                              *******************************'
"$breach" explain --curve hurt --map try.ini --json >out
has '[0.75,0.5]'
pass explain_draws_a_curve

refuses 1 "did you mean 'thug'" explain thugg
refuses 1 "did you mean 'health'" explain thug --set helth=1
refuses 1 "did you mean 'bell'" explain --curve bel
refuses 2 'INPUT=VALUE' explain thug --set health=lots
refuses 2 'INPUT=VALUE' explain thug --set health
refuses 2 'either an archetype' explain
refuses 2 '--curve and --set do not go together' explain --curve bell --set health=1
refuses 2 'do not go together' archetypes --json --markdown
pass bad_arguments_are_refused_with_the_cause

"$breach" archetypes --markdown >tables
sed '/^<!-- breach archetypes/q' "$tables_page" | cat - tables >fresh
sed -n '/^<!-- end -->/,$p' "$tables_page" >>fresh
[ -z "${UPDATE:-}" ] || cp fresh "$tables_page"
diff "$tables_page" fresh || { echo 'docs/archetypes.md is stale: run "make docs"' && exit 1; }
pass the_table_in_the_manual_is_not_stale

"$breach" archetypes --runs 8 --json >out
grep -o '"difference":[0-9]*' out | cut -d: -f2 | sort -n >differences
[ "$(wc -l <differences)" -ge 50 ]
[ "$(head -n 1 differences)" -ge 50 ]
pass any_two_of_fifty_archetypes_differ_in_half_the_runs_of_some_situation

# Each tell becomes the action's activity and pace, so that a new word for an old deed counts for nothing.
awk '/^\[/ { if (name) print "[action " name "]\npatch = yes\ntell = " deed; name = "" }
    /^\[action / { name = $2; sub(/\].*/, "", name); deed = "" }
    /^(activity|pace) = / { deed = deed $3 }' "$config"/actions*.ini "$config"/crew_*.ini "$config"/bystanders.ini >deeds.ini
"$breach" archetypes --map deeds.ini --runs 8 --json | sed 's/{"name"/\
/g' | grep '^:"[a-z]*\.' >out
has '"rushsneak"'
grep -o '"difference":[0-9]*' out | cut -d: -f2 | sort -n >differences
[ "$(wc -l <differences)" -ge 25 ]
[ "$(head -n 1 differences)" -ge 50 ]
pass the_crews_differ_in_what_they_do_and_not_only_in_their_tells

[ "$(cat "$config"/*.ini | grep -c '^consider = [^;]* curve ')" -ge 150 ]
pass at_least_150_considerations_have_a_curve

cat >phases.ini <<'END'
[archetype flincher]
role = suspect
actions = hold_post, flinch
[archetype slow_starter]
extends = flincher
add_actions = fire
[action flinch]
activity = wait
gate = sees_officer
base = 20
gate = threat_distance > 4
tell = cowering
END
"$breach" archetypes slow_starter --map phases.ini --runs 2 >out
has 'cornered       cowering (then aiming)'
has 'Only his second phase tells him from flincher.'
"$breach" archetypes slow_starter --map phases.ini --runs 2 --json >out
has '"cornered":{"cowering":2}'
has '"cornered":[{"first":"cowering","then":"aiming","runs":2}]'
has '"left_alone":[]'
pass what_he_does_after_the_most_urgent_thing_is_shown_too

mkdir -p .config/breach
printf '[archetype twin]\nextends = thug\n' >.config/breach/archetypes.ini
"$breach" archetypes --runs 1 >out
has 'No situation tells him from thug.'
pass an_authors_archetype_is_compared_with_the_rest
