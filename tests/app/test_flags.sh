#!/bin/sh
# The ways to write a command line that 1.0.0 took, and its words for those that it refused.
set -eu
breach=$BREACH_BUILD/breach
cp tests/match/fixtures/shop.ini "$HOME"
cd "$HOME"
cp shop.ini ./-shop.ini

gives() { # STATUS TEXT ARGUMENT...
    status=$1 text=$2 got=0
    shift 2
    "$breach" "$@" >out 2>&1 </dev/null || got=$?
    if [ "$got" != "$status" ] || ! grep -qF -- "$text" out; then
        echo "breach $* gave $got, not $status and: $text" && cat out && exit 1
    fi
}

runs_twice() { gives 0 '"runs":2' sim "$@"; }
refuses() { # TEXT ARGUMENT...
    text=$1
    shift
    gives 2 "breach: $text" sim "$@"
    [ "$(sed 1d out)" = "Try 'breach sim --help'." ]
}
holds() { echo "[       OK ] $1"; }

runs_twice --runs 2 --json shop.ini
runs_twice -runs 2 -json shop.ini
runs_twice ---runs 2 -----json shop.ini
holds a_flag_has_any_number_of_dashes

runs_twice --runs=2 --json shop.ini
runs_twice -runs=2 --json shop.ini
runs_twice ---runs=2 --json --set=speed.run=5 --set speed.walk=2 shop.ini
refuses "--runs takes a whole number" --runs= 2 shop.ini
holds a_value_follows_a_space_or_the_first_equals_sign

runs_twice shop.ini --runs 2 --json
runs_twice --runs 2 shop.ini --json
(export POSIXLY_CORRECT=1 && runs_twice shop.ini --runs 2 --json)
holds flags_may_follow_operands_whatever_the_environment

runs_twice --runs 2 --json -- -shop.ini
runs_twice --runs 2 --json shop.ini --
refuses "'--json' is one argument too many" shop.ini -- --json
refuses "'--help' is one argument too many" -- shop.ini --help
refuses "'--' is one argument too many" -- shop.ini --
refuses "'-' is one argument too many" shop.ini -
holds two_dashes_end_the_flags_and_one_is_an_operand

for name in -x --json ---x -- -; do
    gives 0 '' sim shop.ini --runs 1 --record "$name"
    [ -s "./$name" ]
done
holds a_value_may_begin_with_dashes

refuses 'there is no option --jso; did you mean --json?' shop.ini --jso
refuses 'there is no option --run; did you mean --runs?' shop.ini -run=2
refuses 'there is no option --diff' shop.ini --diff
refuses 'there is no option -j' shop.ini -j
refuses 'there is no option --r' shop.ini --r 2
refuses 'there is no option --JSON; did you mean --json?' shop.ini --JSON
holds a_flag_is_never_abbreviated

for junk in --- --=2 -= -: '-?' -W; do
    refuses 'there is no option -' shop.ini "$junk"
done
refuses '--json takes no value' shop.ini --json=yes
refuses '--json takes no value' shop.ini -json=
refuses '--runs needs a value' shop.ini --runs
refuses '--runs needs a value' shop.ini -runs
refuses '--json is given too many times' shop.ini --json -json
refuses "--difficulty takes recruit|veteran|elite, not 'hard'" shop.ini --difficulty hard --nonsense
refuses 'sim needs MAP' --json
holds the_first_mistake_is_named

gives 0 'Usage: breach sim' sim --nonsense --help
gives 0 'Usage: breach sim' sim shop.ini --runs -h
gives 0 'breach ' sim --nonsense --version
holds help_and_version_come_before_any_mistake
