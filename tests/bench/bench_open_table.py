"""A text-only turn at the open table, on a big map and on one ten times that size."""

import json
import statistics

RUNS = 5
TABLE = """
tables:
  - {name: Combat, by: odds, rows: [{roll: 1-3, 1-1: AL, 2-1: DL}, {roll: 4-6, 1-1: DL, 2-1: DL}],
     results: {AL: {attacker_loses: 1}, DL: {defender_loses: 1, defender_retreats: 1}}}
"""
RULES = "ownership: yes, movement: yes, stacking: 2, zones: stop, adjacency: yes, one_attack: yes"
# The same turn under most of what a scenario can add.
MORE_RULES = ', least_odds: "1:2", declare_first: yes, stacking_at: end of phase, fire: both, skip_idle: yes, forbids: bookkeeping'
SPECIAL = """
special:
  - {name: Mud, when: {turn: 3-4}, values: {movement: /2}, terrain: {all: {cost: 2}}}
  - {name: Rangers, when: {seat: red, class: infantry}, terrain: {woods: {cost: 1}}}
  - {name: Forts, when: {seat: blue, terrain: woods}, enemy_shift: -1}
"""


def write_game(folder, columns, rows, special):
    """A piece in every fifth hex, in bands of ten rows with blue south of red. Half of red's move, and a tenth of those attack."""
    lines = ["name: big", "ruleset: open-table", "seats: [red, blue]", "terrain: {woods: {cost: 2}}",
             f"rules: {{{RULES}{MORE_RULES * special}}}",
             "map:", "  kind: hexes", f"  size: [{columns}, {rows}]", "  terrain:", "    legend: {c: clear, w: woods}", "    rows:"]
    lines += ["      - " + "".join("w" if (column * 7 + row) % 9 == 0 else "c" for column in range(columns)) for row in range(rows)]
    lines.append("pieces:")
    moves, attacks = [], []
    for number in range(columns * rows // 10):
        column, row = number % columns + 1, number // columns * 10 + 1
        for seat, at in ("red", row + 2), ("blue", row + 6):
            fog = ", hidden: unseen" * (special and seat == "blue" and number % 20 == 10)
            lines.append(f"  - {{name: {seat[0].upper()}{number}, seat: {seat}, group: Corps {number // 5}, at: {column}-{at}, "
                         f"attack: 4/2, defence: 3/2, movement: 8{fog}}}")
        if number % 2 == 0 and number % 20 != 2:
            moves.append(f"move R{number} to {column}-{row + 5}")
        if number % 20 == 0:
            attacks.append(f"attack B{number} with R{number}")
    (folder / "big.yaml").write_text("\n".join(lines) + TABLE + SPECIAL * special)
    (folder / "turn.txt").write_text("\n".join(["BEGIN ORDERS g red 1", *moves, *attacks, "pass", "END ORDERS\n"]))
    return len(moves) + len(attacks)


def at_scale(bench, title, special):
    medians = []
    for columns, rows in (100, 100), (400, 250):
        samples = []
        for _ in range(RUNS):
            folder = bench.fresh()
            orders = write_game(folder, columns, rows, special)
            bench.pbem(folder, "new", "g", "--scenario", "big.yaml", "--seat", "red=r@example.org", "--seat", "blue=b@example.org",
                       "--seed", "bench", "--no-pictures")
            samples.append(bench.timed(folder, "submit", "turn.txt"))
            assert json.loads(bench.pbem(folder, "status", "g", "--json"))["waiting"][0]["seat"] == "blue", "an order lapsed"
        medians.append(statistics.median(sample[0] for sample in samples))
        yield f"{title}: `submit`, text only, {columns * rows:,} hexes, {columns * rows // 5:,} pieces, {orders:,} orders", bench.summary(samples)
    yield f"{title}: the larger turn against the smaller", f"{medians[1] / medians[0]:.1f} times as long"


def open_table_at_scale(bench):
    yield from at_scale(bench, "open table", special=False)
    yield from at_scale(bench, "open table with special rules and fog", special=True)


ROWS = [open_table_at_scale]
