#!/usr/bin/env python3
"""Measures pbem as whole processes, and prints a table. `make bench ONLY=word` runs the rows that have that word."""

import argparse
import importlib
import itertools
import json
import statistics
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class Bench:
    GAMES = ("a", "b", "c")

    def __init__(self, build, folder):
        self.build = build
        self.folder = folder
        self.count = 0

    def fresh(self):
        self.count += 1
        folder = self.folder / str(self.count)
        folder.mkdir()
        return folder

    def pbem(self, folder, *arguments):
        return subprocess.run([self.build / "pbem", *map(str, arguments)], cwd=folder, capture_output=True, text=True, check=True).stdout

    def measure(self, folder, *command):
        """Milliseconds and peak MiB. A small launcher measures, since a child of Python starts with Python's memory."""
        done = subprocess.run([self.build / "tests/bench/measure", *map(str, command)], cwd=folder, capture_output=True, text=True, check=True)
        milliseconds, kibibytes = done.stdout.split()
        return float(milliseconds), int(kibibytes) / 1024

    def timed(self, folder, *arguments):
        return self.measure(folder, self.build / "pbem", *arguments)

    def floor(self, folder):
        """An empty program with pbem's libraries, which commits one row to SQLite."""
        if not (folder / "floor.db").exists():
            self.measure(folder, self.build / "tests/bench/floor")
        return self.measure(folder, self.build / "tests/bench/floor")

    def against(self, samples, baseline, name):
        median, base = (statistics.median(sample[0] for sample in each) for each in (samples, baseline))
        return f"{self.summary(samples)}: {median / base:.2f} x {name} of {base:.1f} ms"

    def new(self, folder, *flags, game="g", scenario="belgium-1914"):
        listed = next(item for item in json.loads(self.pbem(folder, "scenarios", "--json")) if item["name"] == scenario)
        seats = [word for seat in listed["seats"] for word in ("--seat", f"{seat}={seat}@example.org")]
        seed = () if "--seed" in flags else ("--seed", "bench")
        self.pbem(folder, "new", game, "--scenario", scenario, *seats, *seed, *flags)

    def files(self, folder, game="g"):
        """Writes the bot's next file as turn.txt each time round, until the game is over."""
        while not (status := json.loads(self.pbem(folder, "status", game, "--json")))["over"]:
            (folder / "turn.txt").write_text(self.pbem(folder, "suggest", game, status["waiting"][0]["seat"]))
            yield "turn.txt"

    def timed_games(self, folder, *flags, scenario="belgium-1914", most_files=None):
        """The floor, `check` and `submit` in turn, for each file of three games."""
        floors, checks, submits = [], [], []
        for game in self.GAMES:
            self.new(folder, *flags, "--seed", game, game=game, scenario=scenario)
            for name in itertools.islice(self.files(folder, game), most_files):
                floors.append(self.floor(folder))
                checks.append(self.timed(folder, "check", name))
                submits.append(self.timed(folder, "submit", name))
        return floors, checks, submits

    @staticmethod
    def summary(samples):
        times = [sample[0] for sample in samples]
        return f"{statistics.median(times):.1f} ms (worst {max(times):.1f}), {max(sample[1] for sample in samples):.0f} MiB"


def all_rows():
    """Each bench_*.py lists in ROWS its functions, which yield pairs of work and measurement."""
    for path in sorted(Path(__file__).parent.glob("bench_*.py")):
        yield from importlib.import_module(path.stem).ROWS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument("only", nargs="*")
    arguments = parser.parse_args()
    build = arguments.build.resolve()
    print("| work | measured |\n| --- | --- |")
    # Under the build folder, so that commits go to a real disk.
    with tempfile.TemporaryDirectory(dir=build) as folder:
        bench = Bench(build, Path(folder))
        for rows in all_rows():
            if not arguments.only or any(word in rows.__name__ for word in arguments.only):
                for row in rows(bench):
                    print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
