#!/usr/bin/env python3
"""freeze.py NAME: adds a folder of games that every later build must open, verify and continue.

Run it once for a release that changes a format. A folder that exists is never written again."""

import gzip
import json
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
PBEM = HERE.parents[1] / "build" / "pbem"


def freeze(scenario, seats, into, folder):
    def pbem(*arguments, stdin=""):
        return subprocess.run([PBEM, *arguments], cwd=folder, input=stdin, capture_output=True, text=True, check=True).stdout

    def status():
        return json.loads(pbem("status", "g", "--json"))

    def play(files):
        for _ in range(files):
            waiting = status()["waiting"]
            if not waiting:
                return
            pbem("submit", "-", stdin=pbem("suggest", "g", waiting[0]["seat"], "--peek"))

    players = [word for seat in seats for word in ("--seat", f"{seat}={seat}@example.org")]
    pbem("new", "g", "--scenario", scenario, *players, "--host-plays", seats[0], "--no-pictures")
    play(4)
    middle = status()
    assert not middle["over"]
    (into / f"{scenario}.db.gz").write_bytes(gzip.compress((folder / "pbem.db").read_bytes(), mtime=0))
    (into / f"{scenario}.next.txt").write_text(pbem("suggest", "g", middle["waiting"][0]["seat"], "--peek"))
    (into / f"{scenario}.receipt.txt").write_text(json.loads(pbem("report", "g", "--seat", seats[1], "--json"))["receipt"] + "\n")
    (into / f"{scenario}.middle.gz").write_bytes(gzip.compress(pbem("export", "g", "--seat", seats[1], "--peek").encode(), mtime=0))
    play(10000)
    (into / f"{scenario}.whole.gz").write_bytes(gzip.compress(pbem("export", "g").encode(), mtime=0))
    (into / f"{scenario}.log").write_text(pbem("log", "g"))
    keys = ("entries", "head", "state", "over", "winner", "waiting")
    return {"middle": {key: middle[key] for key in keys}, "end": {key: status()[key] for key in keys}}


def main():
    into = HERE / sys.argv[1]
    into.mkdir()
    expected = {}
    for item in json.loads(subprocess.run([PBEM, "scenarios", "--json"], capture_output=True, check=True).stdout):
        if not item["name"].endswith("-small"):
            with tempfile.TemporaryDirectory() as folder:
                expected[item["name"]] = freeze(item["name"], item["seats"], into, Path(folder))
    (into / "expected.json").write_text(json.dumps(expected, indent=1) + "\n")


if __name__ == "__main__":
    main()
