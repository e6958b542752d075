#!/usr/bin/env python3
"""Runs the cmocka programs, the game logs and the command-line suites, and adds up their results."""

import argparse
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def count_cmocka(output):
    return len(re.findall(r"^\[       OK \]", output, re.M))


def count_unittest(output):
    ran = re.search(r"^Ran (\d+) tests?", output, re.M)
    return int(ran.group(1)) if ran and "skipped" not in output.splitlines()[-1] else 0


def count_log(output):
    """A log that asserts nothing is no test."""
    return int(bool(re.search(r'"assertions": [1-9]', output)))


def suites(build):
    for path in sorted(ROOT.glob("tests/**/test_*.py")):
        yield path, [sys.executable, "-B", "-m", "unittest", str(path.relative_to(ROOT))], count_unittest
    for path in sorted(ROOT.glob("tests/**/test_*.c")):
        yield path, [build / path.relative_to(ROOT).with_suffix("")], count_cmocka
    for path in sorted([*ROOT.glob("tests/**/*.log"), *ROOT.glob("samples/**/*.log")]):
        yield path, [build / "pbem", "replay", "--json", path.relative_to(ROOT)], count_log


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument("only", nargs="*", help="run the suites whose path has one of these words")
    arguments = parser.parse_args()
    build = arguments.build.resolve()
    environment = {key: value for key, value in os.environ.items() if not key.startswith("PBEM_")}
    environment.update(PBEM=str(build / "pbem"), G_SLICE="always-malloc")

    def run(suite):
        path, command, count = suite
        done = subprocess.run(command, cwd=ROOT, env=environment, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT, text=True, errors="replace", check=False)
        return path.relative_to(ROOT), done, count(done.stdout)

    chosen = [suite for suite in suites(build)
              if not arguments.only or any(word in str(suite[0].relative_to(ROOT)) for word in arguments.only)]
    passed = failed = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for path, done, count in pool.map(run, chosen):
            if done.returncode == 0 and count:
                passed += count
                if path.suffix != ".log":
                    print(f"ok    {path} ({count})", flush=True)
            else:
                failed += 1
                cause = f"status {done.returncode}" if done.returncode else "it skipped a test, or asserted nothing"
                output = re.sub(r"^\[ RUN +\] (.*)\n\[ +OK \] \1\n", "", done.stdout, flags=re.M)
                print(f"FAIL  {path}: {cause}\n{output}", flush=True)
    print(f"{passed} passed, {failed} failed")
    return 1 if failed or not passed else 0


if __name__ == "__main__":
    sys.exit(main())
