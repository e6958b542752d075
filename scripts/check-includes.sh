#!/bin/sh
# Holds the rules of docs/architecture.md on what may include what. Prints each breach.
set -eu
cd "$(dirname "$0")/.."
breaches=$(mktemp)
trap 'rm -f "$breaches"' EXIT
breach() { sed "s|\$|: $1|" >> "$breaches"; }

# The pure core, and every header that it reaches, uses only these parts of the C library.
pure=$(find pbem/base pbem/geometry pbem/engine pbem/rules -name '*.c')
# shellcheck disable=SC2086
reached=$(${CC:-cc} -MM -MG -Iinclude $pure | tr ' ' '\n' | grep -E '\.[ch]$' | sort -u)
for file in $reached; do
    grep -Hn '^#include <' "$file" |
        grep -vE '<(assert|ctype|limits|stdalign|stdarg|stdbool|stddef|stdint|stdio|stdlib|string)\.h>' |
        breach 'the pure core uses the C library alone'
done
# shellcheck disable=SC2086
grep -HnE '\b(fopen|printf|getenv|rand|time|clock)\(|^[^/*"]*\b(float|double) +\*?[a-z_]+ *[=;,()[]' $reached |
    grep -vE '^[^:]*:[0-9]+: */?\*' | breach 'the pure core has no file, clock or floating point'

grep -rHn '^#include "[^"]*\.\./' pbem include | breach 'folders meet only through include/pbem/'
grep -rHn '^#include "[^"]*/' pbem include | grep -v '#include "pbem/[a-z_]*\.h"' | breach 'folders meet only through include/pbem/'
grep -rHn 'sqlite3' pbem include | grep -v '^pbem/journal/' | breach 'only the journal has SQL'
grep -rHnE '#include "pbem/(journal|referee)\.h"' pbem/report pbem/picture pbem/match pbem/audit pbem/orders pbem/reply pbem/scenario pbem/log |
    breach 'output and rules never reach the journal'

[ ! -s "$breaches" ] || { cat "$breaches" >&2; exit 1; }
