#!/bin/sh
# installs.sh BUILD VERSION
# Installs the package and the tarball in BUILD outside the tree, and uses each as a user without
# privileges would.
set -eu

build=$(cd "$1" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
chmod 755 "$scratch"
mkdir -m 777 "$scratch/home"
cd "$scratch"
unset BREACH_DATA XDG_CONFIG_HOME XDG_DATA_HOME MAKEFLAGS

as_user() {
    if [ "$(id -u)" = 0 ]; then
        HOME=$scratch/home setpriv --reuid=65534 --regid=65534 --clear-groups "$@"
    else
        HOME=$scratch/home "$@"
    fi
}

try() { # PREFIX BIN
    as_user "$1/$2/breach" sim bank --runs 3 --json | grep -q '"runs":3'
    as_user "$1/$2/breach" sim doors --plan demo --json | grep -q '"wins":1'
    as_user "$1/$2/breach-server" --version | grep -q breach-server
    # The kiosk's lines name the program where it is installed, and are not where sshd reads them.
    grep -q "ForceCommand exec .*/$2/breach kiosk" "$1/share/breach/sshd-kiosk.conf"
    [ ! -e "$1/../etc" ]
    # The first lesson comes up in a terminal, and takes keys until the time runs out.
    (sleep 2 && printf '\r' && sleep 1 && printf q && sleep 4) | TERM=xterm as_user \
        script -qc "stty cols 80 rows 24; timeout --foreground 6 $1/$2/breach" /dev/null >screen
    grep -q 'Locked door' screen
    PATH=$1/$2:$PATH bash -c ". $1/share/bash-completion/completions/breach
        COMP_WORDS=(breach sim --tactic ru) COMP_CWORD=3
        _breach breach ru --tactic
        [ \${COMPREPLY[0]} = rush ]"
    echo "ok    installed in $1"
}

package=$(ls "$build"/breach_"$2"_*.deb)
lintian --allow-root --fail-on error "$package"
dpkg-deb --extract "$package" deb
try "$scratch/deb/usr" games

tar -xzf "$build/breach-$2.tar.gz"
"$MAKE" -s -C "breach-$2" -j "$(getconf _NPROCESSORS_ONLN)" install PREFIX="$scratch/tar" >log
mv "breach-$2" unpacked
rm -r unpacked/config unpacked/maps
try "$scratch/tar" bin
"$MAKE" -s -C unpacked uninstall PREFIX="$scratch/tar"
[ -z "$(find tar ! -type d)" ]
echo "ok    uninstalled"
