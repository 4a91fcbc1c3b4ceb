#!/bin/sh
# Each layer includes only from itself and the layers before it, and each library has one user.
set -eu

LAYERS='game/base game/terrain game/content game/sim ai game/match net game/ui game/app'
status=0

forbid() { # FOLDER PATTERN REASON
    if grep -rnE "^# *include *$2" "$1"; then
        echo "$1 $3"
        status=1
    fi
}

only() { # FOLDER HEADER-PATTERN
    for layer in $LAYERS; do
        [ "$layer" = "$1" ] || forbid "$layer" "<($2)" "may not use a library that belongs to $1"
    done
}

later=$LAYERS
for layer in $LAYERS; do
    [ -d "$layer" ] || { echo "$layer is missing" && exit 1; }
    later=${later#"$layer"}
    later=${later# }
    for other in $later; do
        forbid "$layer" "\"$other/" "may not include from $other"
    done
    forbid "$layer" '"(\.\./|tests/|[^/]*")' "must name its includes from the top of the tree"
    [ "$layer" = game/sim ] || forbid "$layer" '"game/sim/rules.h' "may not reach into the rules"
done

only game/base 'utf8proc'
only game/content 'ini\.h|iconv'
only game/match 'zlib\.h'
only net 'enet/|sodium'
only game/ui 'n?curses|term\.h'
only game/app 'jansson|getopt'

# A tick is pure: no clock, file, process or heap. 
for layer in game/terrain game/sim ai; do
    forbid "$layer" '(<(time|unistd|fcntl|pthread)\.h|<sys/|"game/base/clock)' "must stay pure"
    if grep -rnE '\b(malloc|calloc|realloc|memory_alloc|memory_grow|arena_alloc|rand|printf|fopen)\(' \
        "$layer"; then
        echo "$layer must stay pure"
        status=1
    fi
done
exit $status
