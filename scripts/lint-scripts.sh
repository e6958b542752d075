#!/bin/sh
# Lints all Python and JavaScript, and checks the types of what is not a test.
# The files of release 0.1.0 are left out: .flake8 and .eslintignore list them.
set -eu
cd "$(dirname "$0")/.."
# Debian's ESLint keeps its modules here, where a Node from elsewhere does not look.
export NODE_PATH=/usr/share/nodejs

old=$(sed -n 's|^ *\([^ #]*\.py\),$|\1|p' .flake8; grep -v '^#' .eslintignore)
new=$(find .ci docs include pbem samples schema scripts templates tests -type f | grep -vxF "$old" | sort)
status=0

# check WHAT PATTERN LEFT-OUT COMMAND...: runs the command on the new files that match the first pattern alone.
check() {
    what=$1
    files=$(echo "$new" | grep -E "$2" | grep -vE "$3" || true)
    shift 3
    if [ -z "$files" ]; then
        echo "$1: there is no new $what yet"
        return
    fi
    echo "$1: new $what ($(echo "$files" | wc -l))"
    echo "$files" | xargs -d '\n' "$@" || status=1
}

check 'Python' '\.py$' '^$' flake8
check 'JavaScript' '\.[cm]?js$' '^$' eslint --format unix --max-warnings 0
check 'Python outside tests/' '\.py$' '^tests/' mypy --strict --python-version 3.10 --cache-dir /dev/null
check 'JavaScript outside tests/' '\.[cm]?js$' '^tests/' tsc --allowJs --checkJs --noEmit --strict --target es2020 --moduleResolution node
exit $status
