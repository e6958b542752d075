#!/bin/sh
# compare.sh BUILD: each built-in scenario must play the same games natively and as WebAssembly.
set -eu
build=$1
for file in samples/scenarios/*.yaml; do
    name=$(basename "$file" .yaml)
    out=$build/wasm/$name
    "$build/tests/wasm/write_tree" "$name" > "$out.tree"
    "$build/tests/wasm/play" < "$out.tree" > "$out.native"
    # Node 18, which Debian 12 has, needs the first flag.
    node --experimental-wasi-unstable-preview1 --no-warnings tests/wasm/run.js "$build/wasm/play.wasm" \
        < "$out.tree" > "$out.wasi"
    cmp "$out.native" "$out.wasi"
    echo "ok    $name: the same $(wc -l < "$out.wasi") lines"
done
