#!/bin/sh
# embed.sh FILE...: prints the C that builds these files into the program (see embedded.h).
# A file given as FOLDER/./PATH is known there as PATH.
set -eu
echo '#include "pbem/files/io/embedded.h"'
number=0
for file in "$@"; do
    echo "static const unsigned char file_$((number += 1))[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
done
echo 'const struct embedded_file embedded_files[] = {'
number=0
for file in "$@"; do
    number=$((number + 1))
    echo "    {\"${file#*/./}\", (const char *)file_$number, sizeof file_$number - 1},"
done
echo '    {0}};'
