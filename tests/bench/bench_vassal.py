"""VASSAL logs and a module, of the size of a monster game's: 2,400 pieces in stacks, and a map of 27 million pixels."""

import random
import statistics
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "documents" / "vassal"))
from making import FLIP, Piece, Stack, board, element, game_map, hexes, png, position, roll, slot, vlog, vmod  # noqa: E402

PIECES, STEPS, RUNS = 2400, 1500, 5
SIZE = (5340, 5024)
TRAITS = [("placemark;Disrupt;68,0;" + "VASSAL.build.widget.PanelWidget:Markers/" * 5, ""), ("markmoved;moved.gif;25;-25", "false"),
          ("delete;Delete;68,130", ""), (FLIP.format(names=""), "-1;")]


def write_game(folder, logs):
    chance = random.Random(1)

    def anywhere():
        return "Map", chance.randrange(SIZE[0]), chance.randrange(SIZE[1])
    pieces = [Piece(1168285000000 + number, f"{number % 9}/{number}", anywhere(), TRAITS, f"{number}.svg") for number in range(PIECES)]
    module = vmod(game_map(board(hexes(), image="map.png")), element("DiceButton", name="d6", nDice=1), *map(slot, pieces),
                  images={"map.png": png(*SIZE)})
    (folder / "game.vmod").write_bytes(module)
    for number in range(logs):
        start = position(*pieces, *(Stack(f"9{piece.id}", piece.at, piece) for piece in pieces))
        steps = [roll(chance.randint(1, 6)) if step % 10 == 0 else [piece.set(1, "true"), piece.move(*anywhere())]
                 for step, piece in enumerate(chance.choices(pieces, k=STEPS))]
        (folder / f"{number}.vlog").write_bytes(vlog(start, *steps))
    return [f"{number}.vlog" for number in range(logs)]


def vassal(bench):
    folder = bench.fresh()
    logs = write_game(folder, 40)
    for count in (1, 10, 40):
        samples = [bench.timed(folder, "vassal", "read", *logs[:count], "--module", "game.vmod") for _ in range(RUNS)]
        each = statistics.median(sample[0] for sample in samples) / count
        yield f"vassal read, {count} logs of {STEPS} steps, with the module", f"{bench.summary(samples)}: {each:.0f} ms a log"
    samples = [bench.timed(folder, "vassal", "import", "game.vmod", "--save", logs[0], f"out{run}") for run in range(RUNS)]
    yield "vassal import, with a saved game", bench.summary(samples)


ROWS = [vassal]
