#!/bin/sh
# A search finds a server in another network namespace, across a bridge. It all happens inside a
# namespace made here, so that no broadcast reaches a real network.
set -eu
PATH=$PATH:/usr/sbin:/sbin

if [ "${1:-}" != inside ]; then
    if ! unshare -rn sh -c 'ip link add lan type bridge && ip link add near type veth peer name far &&
            nsenter -n -t $$ true' 2>/dev/null; then
        echo "[  SKIPPED ] discovery_across_namespaces: none can be made here"
        exit 0
    fi
    exec unshare -rn sh "$0" inside
fi

pids=
trap 'kill $pids 2>/dev/null' EXIT
cd "$HOME"

await() {
    tries=0
    until "$@"; do
        tries=$((tries + 1))
        [ "$tries" -lt 40 ] || { echo "never came true: $*"; cat found log; exit 1; }
        sleep 0.2
    done
}
has_own_network() { [ "$(readlink "/proc/$1/ns/net")" != "$(readlink /proc/$$/ns/net)" ]; }

# Makes the machine 10.77.0.$1, with no default route, and sets $machine to a process in it.
add_machine() {
    unshare -n sleep 120 &
    machine=$!
    pids="$pids $machine"
    await has_own_network "$machine"
    ip link add "port$1" type veth peer name eth0 netns "$machine"
    ip link set "port$1" master lan up
    nsenter -n -t "$machine" sh -ec \
        "ip link set lo up; ip addr add 10.77.0.$1/24 dev eth0; ip link set eth0 up"
}
is_up() { nsenter -n -t "$1" ip link show eth0 | grep -q 'state UP'; }
finds_it() {
    nsenter -n -t "$1" "$BREACH_BUILD/breach" servers >found
    grep -q '^10\.77\.0\.1  *Precinct  *main  *Shed  *0/8 ' found
}

ip link add lan type bridge
ip link set lan up
add_machine 1
host=$machine
add_machine 2
await is_up "$host"

printf '[map]\nname = Shed\n[layout]\n@..\n' >shed.ini
nsenter -n -t "$host" "$BREACH_BUILD/breach-server" --name Precinct --map shed.ini >log &
pids="$pids $!"
await finds_it "$machine"
grep -q 'breach join 10\.77\.0\.1$' log

# Its own machine hears it on two addresses, and lists it once.
await finds_it "$host"
[ "$(grep -c Precinct found)" = 1 ]
