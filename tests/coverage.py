#!/usr/bin/env python3
"""coverage.py BUILD: adds up gcov's lines for each folder of pbem/."""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path


def main():
    notes = [str(path) for path in Path(sys.argv[1], "obj/pbem").rglob("*.gcno")]
    output = subprocess.run(["gcov", "--json-format", "--stdout", *notes], capture_output=True, text=True, check=True).stdout
    runs = Counter()
    for report in map(json.loads, output.splitlines()):
        for file in report["files"]:
            for line in file["lines"]:
                runs[file["file"], line["line_number"]] += line["count"]
    lines, covered = Counter(), Counter()
    for (file, _), count in runs.items():
        for folder in Path(file).parents if file.startswith("pbem/") else ():
            lines[folder] += 1
            covered[folder] += count > 0
    for folder in sorted(lines)[1:]:
        print(f"{folder}/".ljust(32), f"{covered[folder] / lines[folder]:6.1%} of {lines[folder]} lines")


if __name__ == "__main__":
    main()
