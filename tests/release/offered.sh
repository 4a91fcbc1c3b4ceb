#!/bin/sh
# Prints all that this build offers to scripts and stored files, an entry a line, in no order and
# with repeats. Names come from the programs' own output. What no output lists is tried, and printed
# if it works. It fills $HOME, so test_list.sh is what runs it.
set -u

top=$PWD
here=$top/tests/release
frozen=$top/tests/maps/frozen
old=$here/1.0.0/maps
breach=$BREACH_BUILD/breach
tools=$BREACH_BUILD/tests/release
data=$HOME/.local/share/breach
server=
trap '[ -z "$server" ] || kill "$server"' EXIT
cd "$HOME" || exit 1

# run COMMAND ARGUMENT..., where `breach` and `breach-server` stand for the programs alone.
run() {
    case $1 in
    breach | breach-server) program=$BREACH_BUILD/$1 && shift && "$program" "$@" ;;
    *) "$breach" "$@" ;;
    esac
}

# The help gives each flag, and the parser must take it. An unknown flag after it keeps the command
# from running, and must be what it complains of.
flags_of() {
    run "$1" --help | awk '/^  --/ {
        if ($2 ~ /\|/) for (n = split($2, words, "|"); n > 0; n--) print $1, words[n]
        else print $1, ($0 ~ /^  --[^ ]+ [^ ]/ ? "VALUE" : "")
    }' | while read -r flag value; do
        given=$value
        [ "$value" != VALUE ] || given=1
        # shellcheck disable=SC2086 # A switch has no value.
        run "$1" "$flag" $given --no-such-flag 2>&1 </dev/null | grep -q no-such-flag &&
            echo "flag $1 $flag${value:+ $value}"
    done
}

commands() {
    subcommands=$(run breach --help | sed -n 's/^  \([a-z][a-z-]*\)  .*/\1/p')
    for command in breach breach-server $subcommands; do
        echo "command $command"
        flags_of "$command"
        for flag in --help -h --version; do
            run "$command" "$flag" >/dev/null && echo "flag $command $flag"
        done
    done
    run help sim >/dev/null && echo "command help"
    for word in $(run manual --help | sed -n '/^Usage/ { s/.* //; s/|/ /g; p; }'); do
        run manual "$word" >/dev/null && echo "operand manual $word"
    done
    run manual breach | sed -n '/^.SH ENVIRONMENT/,/^.SH FILES/p' | grep '^\.B' |
        grep -o '[A-Z]*_[A-Z_]*' | sed 's/^/environment /'
}

exit_codes() {
    printf '[layout]\n@..\n' >sound.ini
    printf '[layout]\n@.A\n' >doubtful.ini
    printf '[layout]\n...\n' >broken.ini
    cp "$here/maps/plot.ini" .
    while read -r line; do
        # shellcheck disable=SC2086 # It is a command line.
        run $line >/dev/null 2>&1 </dev/null
        echo "exit $? $line"
    done <<END
breach --version
breach no-such-command
breach --no-such-flag
breach-server --bind 127.0.0.1 --port 70000
breach-server --bind 127.0.0.1 --config absent.ini
archetypes thug --runs 1
archetypes absent
check sound.ini
check doubtful.ini
check doubtful.ini --strict
check broken.ini
check broken.ini --json
check absent.ini
explain thug
explain absent
generate --seed 1
generate sound.ini
manual absent
new fresh
new sound
odds bank
odds broken.ini
pack bank
pack broken.ini
test sound.ini
test plot.ini
test plot.ini --set when.deadline.chance=0
record
reference
replay
replay sound.ini --json
review
review sound.ini
puzzle --seed 1 --json
daily --result
daily --date never
daily --date 9999-01-01
sim flat
sim flat --runs=2
sim flat --runs 0
sim flat --plan absent
sim flat --set map.time_limit=1s
sim flat --plan absent --tactic rush
sim broken.ini
sim
END
}

# fields LABEL ARGUMENT...
fields() {
    label=$1
    shift
    "$breach" "$@" --json 2>/dev/null | "$tools/json_fields" "$label"
}

fields_of_servers() {
    "$BREACH_BUILD/breach-server" --bind 127.0.0.1 --port 0 >server.log 2>&1 &
    server=$!
    tries=0
    until grep -qs 'breach join' server.log || [ $((tries += 1)) -gt 600 ]; do sleep 0.05; done
    address=$(sed -n 's/.*breach join //p' server.log)
    [ -z "$address" ] || fields servers servers "$address"
    kill "$server" && wait "$server"
    server=
}

json() {
    mkdir -p "$data/recordings"
    cp "$here/1.0.0/plan.breach" "$data/recordings/"
    for record in "$here/1.0.0/record" "$top/tests/screens/record-1.bin" "$top/tests/coach/record-2.bin"; do
        cp "$record" "$data/record"
        fields record record
    done
    fields replay replay
    fields replay-file replay "$here/1.0.0/tactic.breach"
    run sim triggers --plan mistake --record mistake.rec >/dev/null
    fields review review mistake.rec
    fields review review "$here/1.0.0/tactic.breach"
    fields puzzle puzzle --seed 1
    mkdir -p "$data/daily"
    cp "$top/tests/daily/fixtures/format-1.ini" "$data/daily/2025-05-01.ini"
    fields daily daily --date 2025-05-01
    fields check check broken.ini doubtful.ini
    fields check check "$top/maps/tutorial/campaign.ini"
    fields odds odds "$here/maps/cells.ini"
    fields odds odds plot.ini
    fields test test plot.ini broken.ini --set when.deadline.chance=0
    fields explain explain thug --set knows_threat=yes
    fields explain-curve explain --curve bell
    # A `*` stands for keys that are data: the names of triggers, and what people were seen to do.
    fields archetypes archetypes thug --runs 1 | sed 's/\(situations\.[a-z_]*\)\..* /\1.* /'
    {
        fields sim sim triggers --plan mistake --runs 40
        fields sim-sweep sim triggers --plan mistake --runs 40 --sweep speed.walk=3:4:1
        fields sim sim runners --plan mistake --runs 40
        fields sim-compare sim plot.ini --runs 2 --compare | grep -v 'results\[\]\.[a-z_]*[.[]'
    } | sed 's/triggers\.[a-z]*/triggers.*/'
    fields_of_servers
}

# Every field comes up many times in these runs, so a change in how people behave does not lose one.
events() {
    {
        run sim "$here/maps/cells.ini" --events --runs 20 --plan chores
        run sim "$here/maps/cells.ini" --events --runs 20 --plan race
        run sim "$here/maps/tripwire.ini" --events --runs 10 --set harm.trap_damage=320 \
            --set harm.overkill=1000
        for lesson in arrests flashbang triggers runners; do
            run sim "$lesson" --events --runs 10 --plan demo
            run sim "$lesson" --events --runs 10 --plan mistake
        done
        for mission in "$frozen/bank" "$frozen/garage" "$old/motel" "$old/printworks"; do
            run sim "$mission.ini" --events --runs 10 --tactic rush
        done
        for mission in museum metro clinic; do
            run sim "$old/$mission.ini" --events --runs 40
        done
        run sim "$here/maps/siege.ini" --events --runs 20 --plan everything
        run sim "$here/maps/blackout.ini" --events --runs 5 --plan cut
        run sim "$here/maps/spy.ini" --events --runs 2 --plan blast
        run sim "$here/maps/plot.ini" --events --runs 2 --plan wait
    } | "$tools/json_fields" sim
}

ini_names() {
    run reference | awk -f "$here/reference.awk"
    sed -n 's/^\[\([a-z]* [^]]*\)\].*/shipped \1/p' "$top"/config/*.ini
}

# takes FILE 'SECTION' KEY VALUE...
takes() {
    file=$1 section=$2 key=$3
    shift 3
    for value; do
        printf '[%s]\n%s = %s\n' "$section" "$key" "$value" >"$file"
        [ "$file" = settings.ini ] || printf '[layout]\n@.+.\n' >>"$file"
        run check "$file" >/dev/null 2>&1 && echo "value ${section%% *} $key $value"
    done
}

# The words within values, which the reference gives only in prose.
ini_values() {
    takes try.ini 'action a' gate 'not armed' 'cooldown 4s' 'health < 1' 'health <= 1' \
        'health > 0' 'health >= 1' 'health = 1' 'health == 1' 'health != 1'
    takes try.ini 'action a' consider 'multiply health' 'add health' 'subtract health' \
        'divide health' 'health range 0 1' 'health weight 2' 'health curve bell'
    takes try.ini 'action a' commit 5 5s 500ms 2m 0,5s
    takes try.ini 'curve c' formula 'min(x, 1)' 'max(x, 0)' 'abs(x)' 'sqrt(x)' 'exp(x)' \
        'log(x + 1)' 'sin(x)' 'cos(x)' 'x / pi' 'x ^ 2' '1 - x * x'
    takes try.ini 'plan p' step 'red: shout' 'blue: shout' 'go @' 'go 2,1'
    takes try.ini map rescue_shoot_chance 40 40%
    takes settings.ini settings ascii yes no true false on off 1 0
    takes settings.ini keys fire none f 'f, g' Esc Enter Tab Backspace Insert Delete Up Down Left \
        Right Home End PgUp PgDn Centre F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 Space Comma \
        Semicolon Hash Quote Apostrophe
}

# A saved plan or a variant includes a shipped map, and names its sections, markers and tiles.
maps() {
    for map in $(run manual maps); do
        run new "copy-$map" --from "$map" >/dev/null &&
            awk -v map="$map" -f "$here/map.awk" "copy-$map.ini"
    done
}

commands
exit_codes
json
events
ini_names
ini_values
maps
"$tools/stored"
