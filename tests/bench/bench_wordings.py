"""The slowest shapes of orders in a player's own words, at a quarter of their limits and at them."""

from bench_limits import attempt, game

SHAPES = {
    "filler": "up and on and " * 20 + "up",
    "holds": "II holds, " * 30 + "II holds",
    "groups": "everyone except II toward Huy, the rest north, " * 6,
    "slips": "II and III to Tongerne",
}


def limits_of_wordings(bench):
    folder, begin = game(bench)
    for name, line in SHAPES.items():
        inside = [begin + (line + "\n") * count + "END ORDERS\n" for count in (75, 300)]
        most = 32 * 1024 // len(line)
        above = [(line + "\n") * count + "\n> " + begin + "> END ORDERS\n" for count in (most // 4, most, 2000)]
        for where, files in (("75 and 300 lines in a block", inside), ("8 KiB, 32 KiB and 2,000 lines above a form", above)):
            yield f"wordings, {name}: {where}", "; ".join(attempt(bench, folder, ["check", "input"], text.encode())[0] for text in files)


ROWS = [limits_of_wordings]
