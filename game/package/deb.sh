#!/bin/sh
# deb.sh FOLDER VERSION
# Turns the tree installed at FOLDER/debian/breach into a Debian package beside FOLDER.
set -eu
umask 022

cd "$1"
version=$2
root=debian/breach
doc=$root/usr/share/doc/breach
architecture=$(dpkg --print-architecture)
maintainer=${DEBEMAIL:-'Breach maintainers <maintainers@breach.example>'}

# Debian has its own places for these.
mkdir -p $root/lib $root/DEBIAN
mv $root/usr/lib/systemd $root/lib/
rmdir $root/usr/lib
mv $root/usr/share/zsh/site-functions $root/usr/share/zsh/vendor-completions
mv $root/usr/bin $root/usr/games
sed -i "s,/usr/bin/,/usr/games/," $root/lib/systemd/system/breach-server.service \
    $root/usr/share/breach/sshd-kiosk.conf

strip --remove-section=.comment --remove-section=.note $root/usr/games/*
gzip -9n $root/usr/share/man/man*/*
gzip -9n >$doc/changelog.gz <<END
breach ($version) unstable; urgency=medium

  * Breach $version.

 -- $maintainer  $(date -R)
END
cat >$doc/copyright <<END
Copyright $(date +%Y) the Breach maintainers.
The project has not chosen a licence.
END

printf 'Source: breach\n\nPackage: breach\nArchitecture: any\n' >debian/control
depends=$(dpkg-shlibdeps -O $root/usr/games/* | sed 's/^shlibs:Depends=//')
cat >$root/DEBIAN/control <<END
Package: breach
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk $root | cut -f 1)
Depends: $depends
Suggests: openssh-server
Section: games
Priority: optional
Description: hostage rescue trainer for the terminal
 Officers breach doors, throw flashbangs and rescue hostages, alone with a
 squad or with friends on a LAN. The debrief shows every chance that the team
 gave the guards. Maps are INI files.
END
(cd $root && find lib usr -type f -exec md5sum {} + >DEBIAN/md5sums)
dpkg-deb --root-owner-group --build $root "../breach_${version}_$architecture.deb"
