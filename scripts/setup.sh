#!/bin/sh
# setup.sh [tests] [lint] [deb] [fuzz] [wasm] [page]: installs whatever is missing to build pbem, and for each purpose that is named.
set -eu

# Each need is PACKAGE, or PACKAGE:COMMAND where any copy of that command will do.
needs='gcc:cc libc6-dev pkg-config:pkg-config libsqlite3-dev libsodium-dev libyaml-dev libjansson-dev libcsv-dev
       libglib2.0-dev libgmime-3.0-dev libpango1.0-dev libpng-dev libjpeg-dev fonts-dejavu-core
       libexif-dev zlib1g-dev libgumbo-dev libcurl4-openssl-dev ca-certificates tzdata
       libzip-dev libexpat1-dev libgdk-pixbuf-2.0-dev librsvg2-common'
wasm_tools='clang:clang lld wasi-libc libclang-rt-dev-wasm32'
for purpose in "$@"; do
    case $purpose in
    tests) needs="$needs libcmocka-dev python3:python3 chromium:chromium openssl:openssl
                  dovecot-core dovecot-imapd python3-aiosmtpd" ;;
    deb) needs="$needs dpkg-dev:dpkg-shlibdeps" ;;
    lint) needs="$needs clang:clang clang-format:clang-format clang-tidy:clang-tidy flake8:flake8
                 mypy:mypy nodejs:node node-typescript:tsc
                 eslint node-js-yaml node-chalk node-strip-ansi node-text-table" ;;
    fuzz) needs="$needs clang:clang libclang-rt-dev" ;;
    wasm) needs="$needs $wasm_tools nodejs:node" ;;
    page) needs="$needs $wasm_tools" ;;
    *) echo "setup.sh: unknown purpose: $purpose" >&2; exit 2 ;;
    esac
done

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo 'This is not Debian or Ubuntu, so nothing is installed. pbem needs your equivalents of:'
    for need in $needs; do echo "  ${need%%:*}"; done
    exit 0
fi

is_present() {
    case $1 in
    *:*) command -v "${1#*:}" >/dev/null ;;
    *) dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed ;;
    esac
}

missing=
for need in $needs; do
    is_present "$need" || missing="$missing ${need%%:*}"
done
if [ -z "$missing" ]; then
    echo 'Everything that is needed is installed.'
    exit 0
fi

echo "Installing:$missing"
as_root=
if [ "$(id -u)" != 0 ]; then
    command -v sudo >/dev/null || { echo "There is no sudo. As root, run: apt-get install$missing" >&2; exit 1; }
    echo 'That needs root, so sudo may ask for your password.'
    as_root=sudo
fi

# The tests start a Dovecot of their own. Debian's package would also start one for the whole machine, now
# and at every boot. A Dovecot that was installed before is left as it is.
policy=/usr/sbin/policy-rc.d
own_policy=
put_dovecot_to_rest() {
    if [ -x /etc/init.d/dovecot ]; then
        [ -n "$own_policy" ] || $as_root invoke-rc.d --quiet dovecot stop || true
        $as_root update-rc.d dovecot disable
        $as_root env DPKG_MAINTSCRIPT_PACKAGE=dovecot-core deb-systemd-helper disable dovecot.service dovecot.socket
    fi
    [ -z "$own_policy" ] || $as_root rm -f $policy
}
case "$missing " in *' dovecot-core '*)
    trap put_dovecot_to_rest EXIT
    trap 'exit 1' INT TERM HUP
    if [ ! -e $policy ]; then
        own_policy=yes
        printf '#!/bin/sh\ncase "$*" in *dovecot*) exit 101 ;; esac\n' | $as_root tee $policy >/dev/null
        $as_root chmod 755 $policy
    fi ;;
esac

$as_root apt-get update -qq || echo 'Some package lists could not be updated; trying with those that could.' >&2
install_if_offered() {
    if ! is_present "$1" && apt-cache show "$1" 2>/dev/null | grep -q '^Package:'; then
        echo "Also installing: $1"
        missing="$missing $1"
    fi
}
# From Debian 13, older names of time zones that a game may have, such as US/Eastern, are packed apart.
install_if_offered tzdata-legacy
# Where users have no namespaces, as in a container, Debian's Chromium starts only with this. Ubuntu has none.
case "$missing " in *' chromium '*) install_if_offered chromium-sandbox ;; esac
# shellcheck disable=SC2086
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=300 $missing
