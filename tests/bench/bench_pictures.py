"""Drawing maps."""

import json
from pathlib import Path


def pictures_in_submit(bench):
    for scenario in json.loads(bench.pbem(bench.fresh(), "scenarios", "--json")):
        if scenario["name"] == scenario["ruleset"]:
            floors, _, submits = bench.timed_games(bench.fresh(), scenario=scenario["name"], most_files=20)
            yield f"`submit` with both seats' maps, {scenario['name']}", bench.against(submits, floors, "the floor")


def pictures_of_a_large_map(bench):
    """Grand Tactical's small scenario on the largest board that its rules take."""
    side = 64
    text = (Path(__file__).parents[2] / "samples/scenarios/grand-tactical-small.yaml").read_text()
    start, end = text.index("      - . . ."), text.index("  names:")
    rows = "".join("      - " + " ".join("..hw."[(x // 3 * 7 + y // 2 * x // 5) % 5] for x in range(side)) + "\n" for y in range(side))
    folder = bench.fresh()
    (folder / "large.yaml").write_text((text[:start] + rows + text[end:]).replace("size: [9, 8]", f"size: [{side}, {side}]"))
    bench.pbem(folder, "new", "g", "--scenario", "large.yaml", "--no-pictures", "--seat", "french=f@example.org", "--seat", "allied=a@example.org")
    samples = [bench.timed(folder, "report", "g", "--format", "png", "--output", "map.png") for _ in range(5)]
    yield f"`report --format png`, {side * side:,} hexes ({(folder / 'map.png').stat().st_size // 1000} KB)", bench.summary(samples)


ROWS = [pictures_in_submit, pictures_of_a_large_map]
