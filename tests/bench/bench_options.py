"""The work behind `pbem options`, and the whole command."""

import json
import subprocess

DECISIONS = 1000


def options_work(bench):
    for scenario in json.loads(bench.pbem(bench.folder, "scenarios", "--json")):
        done = subprocess.run([bench.build / "tests/bench/options", scenario["name"], str(DECISIONS)], capture_output=True, text=True, check=True)
        count, median, slowest = done.stdout.split()[:3]
        yield f"`options`, {scenario['name']}", f"{median} ms (worst {slowest}) over {int(count):,} answers"


def options_command(bench):
    folder = bench.fresh()
    bench.new(folder, "--no-pictures")
    floors = [bench.floor(folder) for _ in range(15)]
    samples = [bench.timed(folder, "options", "g", "german", "--line", "move Cav1 to") for _ in range(15)]
    yield "`options` as a command", bench.against(samples, floors, "the floor")


ROWS = [options_work, options_command]
