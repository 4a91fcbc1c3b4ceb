#!/bin/sh
# Folders as they really are: closed to the program, littered, or on a disk with no links.
set -eu
. tests/support/checks.sh
breach=$BREACH_BUILD/breach
top=$PWD
config=.config/breach
maps=.local/share/breach/maps

# Root reads everything, unless it gives that up.
bound() {
    if [ "$(id -u)" = 0 ]; then
        setpriv --bounding-set=-dac_override,-dac_read_search "$@"
    else
        "$@"
    fi
}
serve() { bound timeout 10 "$BREACH_BUILD/breach-server" --bind 127.0.0.1 --port 0 "$@"; }

# Starts a server, and leaves in `out` what it said until it was serving.
starts() {
    # shellcheck disable=SC2016 # the inner shell's
    bound sh -c 'echo $$ >pid; exec "$@"' sh timeout 30 "$BREACH_BUILD/breach-server" \
        --bind 127.0.0.1 --port 0 "$@" >log 2>&1 &
    await grep -qs 'Serving\|error\|breach-server:' log
    kill "$(cat pid)"
    wait
    mv log out
}

a_server_does_not_start_open_when_its_settings_cannot_be_read() {
    mkdir -p $config
    printf '[server]\npassword_file = word\n' >$config/server.ini
    for closed in $config .config $config/server.ini; do
        chmod 0 "$closed"
        gives 1 'server.ini.*Permission denied' serve
        chmod 700 "$closed"
    done
    ln -sf /unmounted/server.ini $config/server.ini
    gives 1 'server.ini.*No such file' serve
    rm -r $config
    ln -s /unmounted/breach $config
    gives 1 'server.ini.*No such file' serve
}

config_that_cannot_be_listed_is_an_error() {
    mkdir -p $config
    chmod 300 $config
    gives 1 'cannot read the folder.*Permission denied' bound "$breach" sim flat
}

so_are_maps_and_recordings_that_cannot_be_read() {
    mkdir -p more $maps $maps/../recordings
    "$breach" generate more/one.ini
    for closed in more more/one.ini $maps; do
        chmod 0 "$closed"
        gives 1 "cannot read.*$closed: Permission denied" serve --maps-folder more
        chmod 700 "$closed"
    done
    chmod 0 $maps $maps/../recordings
    gives 1 'cannot read the folder' bound "$breach" odds mine
    gives 1 'cannot read the folder' bound "$breach" check
    gives 1 'cannot read the folder' bound "$breach" replay --json
}

# As systemd does it: a copy of each LoadCredential file, or else the SetCredential text.
hand_over_credentials() {
    unit=$top/game/package/breach-server.service
    name=$(sed -n 's|^LoadCredential=\(.*\):/etc/breach/password$|\1|p' "$unit")
    mkdir -p credentials
    printf '%b' "$(sed -n "s/^SetCredential=$name://p" "$unit")" >"credentials/$name"
    [ -z "$1" ] || echo "$1" >"credentials/$name"
    export CREDENTIALS_DIRECTORY="$PWD/credentials"
}

the_service_gets_a_password_that_only_root_may_read() {
    : >password
    chmod 0 password
    hand_over_credentials sesame
    starts --password-file password
    grep 'Serving, with a password' out
    starts
    grep 'Serving, with a password' out
}

with_no_such_file_the_service_is_open_unless_its_settings_name_one() {
    hand_over_credentials ''
    gives 1 'password: cannot open it' serve --password-file password
    starts
    grep 'Serving\. ' out
}

a_stray_file_among_the_config_is_named_and_left_out() {
    mkdir -p $config
    printf '[settings]\npalette = light\n' >"$config/settings (copy).ini"
    printf '[server]\nport = 1\n' >$config/server-old.ini
    printf '[rooms]\nmap = bank\n' >$config/Server.ini
    "$breach" generate $config/heist.ini
    gives 0 'settings (copy).ini: warning: this file is left out' "$breach" sim flat
    grep 'server-old.ini: warning' out
    grep 'heist.ini: warning' out
    [ -e $config/server.ini ] || grep 'Server.ini: warning' out
    starts
    grep Serving out
    gives 0 'settings (copy).ini: ok' "$breach" check "$config/settings (copy).ini"
    gives 1 'server-old.ini: warning' "$breach" check --strict
    printf '[archetyp thug]\n' >$config/typo.ini
    gives 1 "typo.ini:1:1: error: .*archetype" "$breach" sim flat
}

new_files_are_made_on_a_disk_with_no_links_and_replace_nothing() {
    export LD_PRELOAD="$BREACH_BUILD/tests/hostile/no_link.so"
    "$breach" new first
    "$breach" generate second.ini
    gives 1 'not permitted' link second.ini kept
    cp second.ini kept
    gives 1 'already exists' "$breach" generate second.ini
    cmp second.ini kept
    "$breach" check first.ini second.ini
    [ "$(echo ./*)" = './first.ini ./kept ./out ./second.ini' ]
}

a_shipped_map_has_one_id_by_whatever_name_it_is_found() {
    printf '[map]\ninclude = 02-bank\n' >variant.ini
    "$breach" check variant.ini
    for name in 02-bank 02-bank.ini bank.ini; do
        "$breach" sim "$name" --record "$HOME/run.breach"
        gives 0 '"map":"bank"' "$breach" replay run.breach --json
    done
    (cd "$top/maps/missions" && "$breach" sim 02-bank.ini --record "$HOME/run.breach")
    gives 0 '"map":"bank"' "$breach" replay run.breach --json
    ln -s "$top/config" config
    cp -R "$top/maps" store
    ln -s store maps
    BREACH_DATA=$PWD "$breach" sim bank --record run.breach
    gives 0 '"map":"bank"' "$breach" replay run.breach --json
}

if bound true; then
    check a_server_does_not_start_open_when_its_settings_cannot_be_read
    check config_that_cannot_be_listed_is_an_error
    check so_are_maps_and_recordings_that_cannot_be_read
    check the_service_gets_a_password_that_only_root_may_read
else
    echo "[  SKIPPED ] closed_folders: root cannot give up its rights here"
    bound() { "$@"; }
fi
check with_no_such_file_the_service_is_open_unless_its_settings_name_one
check a_stray_file_among_the_config_is_named_and_left_out
check new_files_are_made_on_a_disk_with_no_links_and_replace_nothing
check a_shipped_map_has_one_id_by_whatever_name_it_is_found
finish
