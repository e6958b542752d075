#!/bin/sh
# Holds the rules of docs/architecture.md on what may include what. Prints each breach.
set -eu
cd "$(dirname "$0")/.."
tiers='core rules files history documents host cli'
breaches=$(mktemp)
trap 'rm -f "$breaches"' EXIT
breach() { sed "s|\$|: $1|" >> "$breaches"; }

# A line "FILE FOLDER INCLUDED-FOLDER" for each include of a shared header. A folder is as in "core/play".
uses() {
    grep -rH '^#include "pbem/' pbem include |
        sed -E 's|^((include/)?pbem/(.*)/[^/]*):#include "pbem/(.*)/[^/]*"$|\1 \3 \4|'
}

uses | awk -v tiers="$tiers" '
    BEGIN { count = split(tiers, names); for (i = 1; i <= count; i++) rank[names[i]] = i }
    { split($2, from, "/"); split($3, to, "/") }
    !(from[1] in rank) || !(to[1] in rank) || rank[to[1]] > rank[from[1]] { print $1 " includes " $3 }' |
    breach "a tier includes only those before it in: $tiers"
uses | cut -d' ' -f2,3 | tsort 2>&1 >/dev/null | breach 'folders form no cycle'
grep -rHn '^#include "[^"]*/' pbem include | grep -v '#include "pbem/[a-z_/-]*\.h"' |
    breach 'folders meet only through include/pbem/'

pure='pbem/core pbem/rules include/pbem/core'
# shellcheck disable=SC2086
grep -rHn '^#include <' $pure |
    grep -vE '<(assert|ctype|limits|stdalign|stdarg|stdbool|stddef|stdint|stdio|stdlib|string)\.h>' |
    breach 'core and rules use the C library alone'
# shellcheck disable=SC2086
grep -rHnE '\b(fopen|printf|getenv|rand|time|clock)\(|^[^/*"]*\b(float|double) +\*?[a-z_]+ *[=;,()[]' $pure |
    grep -vE '^[^:]*:[0-9]+: */?\*' | breach 'core and rules have no file, clock or floating point'
grep -rHn 'sqlite3' pbem include | grep -v '^pbem/host/journal/' | breach 'only the journal has SQL'

[ ! -s "$breaches" ] || { cat "$breaches" >&2; exit 1; }
