#!/bin/sh
# breach-server as its host meets it: flags, settings, mistakes and SIGTERM.
set -eu
server=$BREACH_BUILD/breach-server
pid=
trap '[ -z "$pid" ] || kill "$pid"' EXIT
cd "$HOME"

fail() { echo "failed: $*"; cat out; exit 1; }
# refuses STATUS TEXT ARGUMENT...
refuses() {
    wanted=$1 text=$2 status=0
    shift 2
    timeout 20 "$server" --bind 127.0.0.1 "$@" >out 2>&1 || status=$?
    if [ "$status" != "$wanted" ] || ! grep -q -- "$text" out; then fail "$* gave $status"; fi
}

printf '[map]\nname = Shed\n[layout]\n@..\n' >shed.ini
printf '[server]\nformat = 1\nname = Precinct\nport = 0\npassword_file = word\n[rooms]\nmap = shed.ini\n' >my.ini
printf '[server]\nmax_roms = 3\nport = 99999\n' >bad.ini
printf '[layout]\n...\n' >broken.ini

refuses 2 'port' --port 70000
refuses 2 'password' --password hunter2
refuses 1 "bad.ini:2:1: error: .*max_rooms" --config bad.ini
grep -q 'bad.ini:3:' out || fail "only the first error was given"
refuses 1 'absent.ini' --config absent.ini
printf '[server]\nformat = 2\n' >later.ini
refuses 1 'later.ini:2:.*needs a newer Breach' --config later.ini
refuses 1 'broken.ini' --map broken.ini
refuses 1 'no folder of maps' --maps-folder nowhere
refuses 1 'word' --config my.ini
: >word
refuses 1 'empty' --config my.ini

echo 'open sesame' >word
"$server" --bind 127.0.0.1 --config my.ini >log 2>&1 &
pid=$!
tries=0
until grep -qs 'breach join' log; do
    tries=$((tries + 1))
    [ "$tries" -lt 600 ] || fail "it did not start"
    sleep 0.05
done
address=$(sed -n 's/.*breach join //p' log)
refuses 1 'in use' --map shed.ini --port "${address#*:}"

"$BREACH_BUILD/breach" servers "$address" --json >out
grep -q '"name":"Precinct","room":"main","map":"Shed".*"password":true' out || fail "not listed"

kill -TERM "$pid"
wait "$pid" || fail "SIGTERM gave status $?"
pid=
grep -q Goodbye log || fail "no goodbye"
if ldd "$server" 2>/dev/null | grep -q curses; then fail "it links ncurses"; fi
