#!/bin/sh
# deb.sh STAGE VERSION FOLDER: makes a Debian package in FOLDER from a tree that `make install` filled.
set -eu
stage=$(cd "$1" && pwd)
version=$2

strip --remove-section=.comment "$stage/usr/bin/pbem"
gzip -9nf "$stage/usr/share/man/man1/pbem.1"
mv "$stage/usr/share/doc/pbem/LICENSE" "$stage/usr/share/doc/pbem/copyright"

# dpkg-shlibdeps works out the libraries, but only from inside a source package.
mkdir -p "$stage/debian" "$stage/DEBIAN"
: > "$stage/debian/control"
libraries=$(cd "$stage" && dpkg-shlibdeps -O usr/bin/pbem 2>/dev/null | sed 's/^shlibs:Depends=//')
rm -r "$stage/debian"
[ -n "$libraries" ] || { echo 'deb.sh: dpkg-shlibdeps found no libraries' >&2; exit 1; }

cat > "$stage/DEBIAN/control" <<CONTROL
Package: pbem
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: ${DEBFULLNAME:-The pbem authors} <${DEBEMAIL:-pbem@localhost}>
Installed-Size: $(du -sk "$stage/usr" | cut -f1)
Depends: $libraries, fonts-dejavu-core, librsvg2-common, tzdata
Recommends: ca-certificates, tzdata-legacy
Section: games
Priority: optional
Description: referee for wargames played by email
 pbem checks players' move files against the rules, records each turn with
 dice that anyone can reproduce, and writes board reports and mail.
CONTROL
chmod -R u=rwX,go=rX "$stage"
dpkg-deb --root-owner-group --build "$stage" "$3"
