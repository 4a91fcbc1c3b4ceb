#!/bin/sh
# Each layer includes only from itself and the layers before it, each library has one user, and
# each rule one owner.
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
# only_in FOLDERS PATTERN ALLOWED-PATHS REASON
only_in() {
    # shellcheck disable=SC2086 # FOLDERS is a list.
    if grep -rlE "$2" $1 | grep -vE "$3"; then
        echo "these $4"
        status=1
    fi
}

# Without world.h a World cannot be looked into, and the one header here that includes it is private.
only_in ai 'game/sim/world\.h|game/sim/view/|senses/impressions\.h' \
    '/senses[a-z_]*\.c$|/senses/[a-z_]*\.c$|/senses/impressions\.h$|/minds/victim\.c$' \
    "see the World, as only the senses and the chase of a victim may"
only_in "game/terrain game/sim" 'game/sim/world\.h' '\.c$|/rules\.h$|/observe\.h$' "would pass the World on to minds"
only_in "game ai net" 'FIRST_(OFFICER|OTHER)' 'game/sim/(ids\.h|spawning/spawn\.c)' "take an id to say what someone is"
only_in "ai net game/match game/sim game/ui/mission game/content/check" 'TILE_(LOCKED|WEDGED)_DOOR' '^$' \
    "know of locks and wedges, which is for game/terrain/door.c"
only_in "game ai net" 'SIGHT_HALF_ANGLE|CELL_OPAQUE' '^game/terrain/' "work out sight for themselves"

# The squad runs one way: from knowledge and movement through tasks, doors and plans to the brain.
only_in ai/squad '"ai/squad/tasks/' '/(tasks|doors|plans|brain)/|/squad\.c' "are below the tasks"
only_in ai/squad '"ai/squad/doors/' '/(doors|plans|brain)/|/squad\.c' "are below the choice at a door"
only_in ai/squad '"ai/squad/plans/' '/(plans|brain)/|/squad\.c' "are below the plans"
only_in ai/squad '"ai/squad/brain/' '/brain/|/squad\.c' "are below the brain"
circles=$(find ai/squad -name '*.c' | sed "s|^|$BREACH_BUILD/obj/|; s|c\$|o|" | xargs nm -A -P -g | awk '
    $3 == "U" { needs[$1, $2] = 1; next }
    { owner[$2] = $1 }
    END { for (pair in needs) { split(pair, it, SUBSEP); if (it[2] in owner) print it[1], owner[it[2]] } }
' | tee "$TMPDIR/calls" | tsort 2>&1 >/dev/null) || true
if [ -n "$circles" ] || [ ! -s "$TMPDIR/calls" ]; then
    echo "modules of ai/squad call each other in a circle: $circles"
    status=1
fi
exit $status
