#!/usr/bin/env python3
"""Runs each fuzzer in turn, and prints a table. What they learn stays in BUILD/NAME/corpus for the next run."""

import argparse
import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
COMMON_WORDS = 1500


def dictionary(name, seeds):
    """The harness's own words, which no seed may have, and then the commonest words of its seeds."""
    words = (HERE / "words" / f"{name}.txt").read_bytes().splitlines() + (HERE / "words/any.txt").read_bytes().splitlines()
    words = [word.decode("unicode_escape").encode("latin-1") for word in words]
    found = Counter(word for path in seeds.iterdir() for word in set(re.findall(rb"[A-Za-z\x80-\xff][\w\x80-\xff-]{1,23}", path.read_bytes())))
    words += [word for word, _ in found.most_common(COMMON_WORDS)]
    return "".join('"' + "".join(f"\\x{byte:02x}" for byte in word) + '"\n' for word in words)


def fuzz(build, name, seconds):
    """Returns whether nothing was found, and the row of the table."""
    folder = build / name
    for part in ("seeds", "corpus", "found"):
        (folder / part).mkdir(parents=True, exist_ok=True)
    program = build / "tests/fuzz/libfuzzer"
    environment = dict(os.environ, FUZZ_HARNESS=name, G_SLICE="always-malloc", G_DEBUG="fatal-criticals", CMOCKA_TEST_ABORT="1",
                       ASAN_OPTIONS="malloc_context_size=0:quarantine_size_mb=32", UBSAN_OPTIONS="print_stacktrace=1")
    subprocess.run([program], cwd=ROOT, env=dict(environment, FUZZ_SEEDS=str(folder / "seeds")), check=True)
    (folder / "dictionary").write_text(dictionary(name, folder / "seeds"))
    with open(folder / "log", "wb") as log:
        done = subprocess.run([program, f"-max_total_time={seconds}", "-timeout=120", "-rss_limit_mb=1024", "-print_final_stats=1",
                               f"-dict={folder}/dictionary", f"-artifact_prefix={folder}/found/", folder / "corpus", folder / "seeds",
                               *HERE.glob(f"inputs/{name}")],
                              cwd=ROOT, env=environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log, check=False)
    output = (folder / "log").read_text(errors="replace")
    runs, edges = ((re.findall(pattern, output) or ["0"])[-1] for pattern in (r"executed_units: (\d+)", r" cov: (\d+)"))
    # HTML is read in a child process, whose death is only a refusal to its parent.
    clean = done.returncode == 0 and "SUMMARY:" not in output
    return clean, f"| {name} | {runs} | {edges} | {'nothing' if clean else f'see {folder}/log'} |"


def main():
    names = sorted(path.stem for path in HERE.glob("words/*.txt") if path.stem != "any")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--seconds", type=int, default=300)
    parser.add_argument("only", nargs="*", help=f"some of: {', '.join(names)}")
    arguments = parser.parse_args()
    if set(arguments.only) - set(names):
        parser.error(f"the fuzzers are: {', '.join(names)}")
    print("| fuzzer | runs | edges covered | found |\n| --- | --- | --- | --- |", flush=True)
    failed = False
    for name in arguments.only or names:
        clean, row = fuzz(arguments.build.resolve(), name, arguments.seconds)
        print(row, flush=True)
        failed |= not clean
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
