#!/bin/sh
# What a release has offered is offered for good, and whatever is new gets listed.
# With UPDATE=1, new entries are appended to lists/next.txt. README.md tells more.
set -eu
LC_ALL=C
export LC_ALL

lists=tests/release/lists
status=0

# complain FILE TEXT
complain() {
    [ -s "$1" ] || return 0
    echo "$2"
    sed 's/^/    /' "$1"
    status=1
}

# A search and replace over the tree must not take a released list along.
for list in "$lists"/[0-9]*.txt; do
    grep -qxF "$(cksum "$list")" "$lists/checksums" || echo "$list"
done >"$HOME/edited"
complain "$HOME/edited" "A release's list never changes, but these differ from $lists/checksums:"

sh tests/release/offered.sh | sort -u >"$HOME/offered"
grep -hv -e '^#' -e '^$' "$lists"/*.txt | sort -u >"$HOME/listed"

comm -23 "$HOME/listed" "$HOME/offered" >"$HOME/lost"
complain "$HOME/lost" "These were released, and are now missing, renamed or renumbered:"

comm -13 "$HOME/listed" "$HOME/offered" >"$HOME/new"
grep -E '^(number|field) .*\? ' "$HOME/new" >"$HOME/unnamed" || true
complain "$HOME/unnamed" "Give these a word in tests/release/list_numbers.h or list_fields.h:"

if [ "${UPDATE:-}" = 1 ] && [ "$status" = 0 ]; then
    cat "$HOME/new" >>"$lists/next.txt"
else
    complain "$HOME/new" "These are new. To keep them for good: make test ONLY=release/ UPDATE=1"
fi
exit $status
