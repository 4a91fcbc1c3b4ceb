#!/bin/sh
# What make does about missing libraries, with stand-ins for pkg-config and the package manager.
set -eu

mkdir "$HOME/bin"
cat >"$HOME/bin/pkg-config" <<'END'
#!/bin/sh
[ "$2" != libenet ] || [ -e "$HOME/installed" ]
END
cat >"$HOME/bin/apt-get" <<'END'
#!/bin/sh
[ "$1" != install ] || echo "$*" >"$HOME/installed"
END
printf '#!/bin/sh\nexec "$@"\n' >"$HOME/bin/sudo"
chmod +x "$HOME"/bin/*
PATH=$HOME/bin:$PATH
unset MAKEFLAGS PKG_CONFIG
libraries='sh game/package/libraries.sh'

# Plain make names it, and installs nothing.
if make BUILD="$HOME/build" >"$HOME/out" 2>&1; then exit 1; fi
grep -q 'apt-get install -y libenet-dev$' "$HOME/out"
[ ! -e "$HOME/installed" ]

# On a terminal it asks first, and takes no for an answer.
if echo n | script -qec "$libraries install inih libenet" /dev/null >"$HOME/out"; then exit 1; fi
grep -q 'Run it now' "$HOME/out"
[ ! -e "$HOME/installed" ]

# With none it shows the command, and installs only what is missing.
$libraries install inih libenet 2>"$HOME/out" </dev/null
grep -q 'apt-get install' "$HOME/out"
[ "$(cat "$HOME/installed")" = 'install -y libenet-dev' ]
