#!/bin/sh
# build_release.sh BUILD [MAKE-FLAG...]
# Builds release 1.0.0 by its own Makefile, in BUILD/release-1.0.0, if the history has it.
set -eu

commit=11b1ee8
folder=$1/release-1.0.0
shift
git cat-file -e $commit 2>/dev/null || exit 0
if [ ! -e "$folder/Makefile" ]; then
    mkdir -p "$folder"
    git archive $commit | tar -x -C "$folder"
fi
MAKEFLAGS='' make -s -C "$folder" "$@" all >/dev/null
