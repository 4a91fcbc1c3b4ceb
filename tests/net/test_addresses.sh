#!/bin/sh
# A host with several addresses. It all happens inside network namespaces made here.
set -eu
PATH=$PATH:/usr/sbin:/sbin

if [ "${1:-}" != inside ]; then
    if ! unshare -rn sh -c 'ip link add near type veth peer name far && nsenter -n -t $$ true' \
        2>/dev/null || ! command -v script >/dev/null; then
        echo "[  SKIPPED ] a_host_with_several_addresses: no namespace can be made here"
        exit 0
    fi
    exec unshare -rn sh "$0" inside
fi
. tests/support/checks.sh

has_own_network() { [ "$(readlink "/proc/$1/ns/net")" != "$(readlink /proc/$$/ns/net)" ]; }
on_host() { nsenter -n -t "$host" "$@"; }
is_up() { on_host ip link show "$1" | grep -q 'state UP'; }

# Makes the host, whose process is $host, and ends it and its server with the case.
make_host() {
    unshare -n sleep 120 &
    host=$!
    trap 'kill "$host" ${server:-}' EXIT
    await has_own_network "$host"
    on_host ip link set lo up
}

# plug NAME ADDRESS: gives the host an interface, whose other end is $other_end here.
plug() {
    other_end=$host$1
    ip link add "$other_end" type veth peer name "$1" netns "$host"
    ip link set "$other_end" up
    on_host sh -ec "ip addr add $2/24 dev $1; ip link set $1 up"
    await is_up "$1"
}

serve() {
    printf '[map]\nname = Shed\n[layout]\n@..\n' >shed.ini
    nsenter -n -t "$host" "$BREACH_BUILD/breach-server" --map shed.ini >log &
    server=$!
    await grep -qs Serving log
}

# joins NAME ADDRESS [PREFIX...]
joins() {
    name=$1 address=$2
    shift 2
    { await grep -q "$name.*joined" log >&2 && await grep -qs Shed "$name" >&2 && printf '\003'; } |
        TERM=xterm "$@" script -fqc "stty cols 80 rows 24; exec '$BREACH_BUILD/breach' join \
            $address --name $name" "$name" >/dev/null || true
    grep -q Shed "$name"
    await grep -q "$name.*left" log
}

the_address_shown_is_that_of_the_default_route() {
    make_host
    plug br0 10.76.0.9
    plug wl0 10.77.0.1
    on_host ip route add default via 10.77.0.254
    serve
    grep 'breach join 10\.77\.0\.1$' log
}

with_no_default_route_it_is_not_that_of_a_virtual_bridge() {
    make_host
    plug virbr0 10.75.0.9
    plug nat 10.76.0.1
    plug eth0 10.77.0.20
    serve
    grep 'breach join 10\.77\.0\.20$' log
}

a_host_can_be_joined_by_any_of_its_addresses() {
    make_host
    plug eth0 10.78.0.20
    on_host ip addr add 10.78.0.21/24 dev eth0
    ip addr add 10.78.0.2/24 dev "$other_end"
    serve
    joins Ash 10.78.0.21
    joins Bo 127.0.1.1 nsenter -n -t "$host"
}

check the_address_shown_is_that_of_the_default_route
check with_no_default_route_it_is_not_that_of_a_virtual_bridge
check a_host_can_be_joined_by_any_of_its_addresses
finish
