#!/bin/sh
# Folders and files stay small, a type's name finds one type, and the two ends of net stay apart.
set -eu

MOST_SOURCES=20
MOST_LINES=600
status=0

refuse() { # REASON FINDINGS
    if [ -n "$2" ]; then
        printf '%s:\n%s\n' "$1" "$2"
        status=1
    fi
}

crowded_folders() {
    find game ai net tests -name '*.c' | sed 's|/[^/]*$||' | sort | uniq -c |
        awk -v most=$MOST_SOURCES '$1 > most'
}

long_files() {
    find game ai net tests -name '*.[ch]' -exec \
        awk -v most=$MOST_LINES 'FNR == most + 1 { print FILENAME }' {} +
}

# Prints "NAME HEADER" for each type, relying on clang-format's layout. `typedef struct A A;` only
# announces a type, so it is the struct's body that counts.
declared_types() {
    find game ai net -name '*.h' | while read -r header; do
        sed -nE -e '/^typedef (struct|union) [A-Za-z0-9_]+ [A-Za-z0-9_]+;/d' \
            -e "s,^(typedef )?(struct|union|enum) ([A-Za-z0-9_]+) \{.*,\3 $header,p" \
            -e "s,^typedef [^(]*\(\*?([A-Za-z0-9_]+)\)?\(.*,\1 $header,p" \
            -e "s,^typedef [^(]*[ *]([A-Za-z0-9_]+)\(.*,\1 $header,p" \
            -e "s,^(\}|typedef [^;]*) \**([A-Za-z0-9_]+)(\[.*\])?;.*,\2 $header,p" "$header"
    done
}

types_declared_twice() {
    declared_types | sort -u | awk '$1 == name { print name, header, $2 } { name = $1; header = $2 }'
}

includes() { # FOLDERS-PATTERN PATH...
    pattern=$1
    shift
    grep -rnE "^# *include *\"($pattern)/" "$@" || true
}

refuse "folders with over $MOST_SOURCES .c files" "$(crowded_folders)"
refuse "files of over $MOST_LINES lines" "$(long_files)"
refuse "types declared in two headers" "$(types_declared_twice)"
refuse "net/client includes from net/server" "$(includes net/server net/client)"
refuse "net/server includes from net/client" "$(includes net/client net/server)"
refuse "what both ends share includes from one" "$(includes 'net/client|net/server' net/*.[ch])"
exit $status
