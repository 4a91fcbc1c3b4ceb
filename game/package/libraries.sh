#!/bin/sh
# libraries.sh check|install NAME...
# Looks for a compiler, pkg-config and each named pkg-config module. `check` names what is
# missing and fails; `install` gets it from the system's package manager, asking first when
# there is a terminal to ask on.
set -eu

verb=$1
shift
: "${CC:=cc}" "${PKG_CONFIG:=pkg-config}"

have() { command -v "$1" >/dev/null 2>&1; }

# name       apt-get          dnf               pacman       brew
PACKAGES='
compiler     build-essential  gcc               gcc          gcc
pkg-config   pkg-config       pkgconf           pkgconf      pkgconf
ncursesw     libncurses-dev   ncurses-devel     ncurses      ncurses
libenet      libenet-dev      enet-devel        enet         enet
inih         libinih-dev      inih-devel        libinih      inih
jansson      libjansson-dev   jansson-devel     jansson      jansson
libsodium    libsodium-dev    libsodium-devel   libsodium    libsodium
zlib         zlib1g-dev       zlib-devel        zlib         zlib
libutf8proc  libutf8proc-dev  utf8proc-devel    libutf8proc  utf8proc
cmocka       libcmocka-dev    libcmocka-devel   cmocka       cmocka
vterm        libvterm-dev     libvterm-devel    libvterm     libvterm'

find_missing() {
    have "${CC%% *}" || printf ' compiler'
    have "$PKG_CONFIG" || printf ' pkg-config'
    for name; do
        "$PKG_CONFIG" --exists "$name" 2>/dev/null || printf ' %s' "$name"
    done
}

missing=$(find_missing "$@")
[ -n "$missing" ] || exit 0
echo "Breach needs these, and they are not installed:$missing" >&2

root=
[ "$(id -u)" = 0 ] || root='sudo '
if have apt-get; then
    column=2 install="${root}apt-get update && ${root}apt-get install -y"
elif have dnf; then
    column=3 install="${root}dnf install -y"
elif have pacman; then
    column=4 install="${root}pacman -S --needed --noconfirm"
elif have brew; then
    column=5 install="brew install"
else
    echo "Install their development packages, then run make again." >&2
    exit 1
fi
for name in $missing; do
    install="$install $(echo "$PACKAGES" | awk -v n="$name" -v c="$column" '$1 == n { print $c }')"
done

if [ "$verb" = check ]; then
    printf '"make play" offers to install them, or run:\n  %s\n' "$install" >&2
    exit 1
fi

printf 'This command installs them:\n  %s\n' "$install" >&2
if [ -t 0 ]; then
    printf 'Run it now? [Y/n] ' >&2
    read -r answer || answer=n
    case $answer in
    '' | [Yy]*) ;;
    *) echo "Nothing was installed." >&2 && exit 1 ;;
    esac
fi
DEBIAN_FRONTEND=noninteractive sh -c "$install"

missing=$(find_missing "$@")
[ -z "$missing" ] || { echo "Still not found:$missing" >&2 && exit 1; }
