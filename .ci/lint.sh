#!/bin/sh
# lint.sh COMPILER-FLAG...
# Runs clang-format, shellcheck and clang-tidy on all code, or on the folders and files in $FILES.
set -eu

: "${FILES:=game ai net tests .ci}"
# shellcheck disable=SC2086 # FILES is a list.
list() { find $FILES -type f "$@"; }

list -name '*.[ch]' | xargs -r clang-format --dry-run --Werror
list \( -name '*.sh' -o -name '*.bash' -o -path .ci/run \) | xargs -r shellcheck
list -name '*.c' | xargs -r -P "$(getconf _NPROCESSORS_ONLN)" -I {} \
    clang-tidy --quiet {} -- -fno-caret-diagnostics "$@"
