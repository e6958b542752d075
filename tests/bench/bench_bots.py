"""Bots, threads and odds."""

import json
import statistics

GAMES = {"belgium-1914": 2000, "belgium-1940": 500, "grand-tactical": 200, "tablecloth": 300, "brandywine": 30}


def simulated(bench, scenario, games, threads):
    return json.loads(bench.pbem(bench.folder, "simulate", scenario, "--games", games, "--threads", threads, "--json"))


def gain_from_two_cores(time_with):
    """The median of seven pairs, since a shared machine's speed drifts from one second to the next."""
    return f"{statistics.median(time_with(1) / time_with(2) for _ in range(7)):.2f} x as fast as on one"


def bot_play(bench):
    for scenario, games in GAMES.items():
        run = min((simulated(bench, scenario, games, 1) for _ in range(3)), key=lambda run: run["seconds"])
        yield f"bot play on one core, {scenario}", f"{run['orders'] / run['seconds']:,.0f} orders a second"
    yield "`simulate` on two cores", gain_from_two_cores(lambda threads: simulated(bench, "belgium-1914", 4000, threads)["seconds"])


def odds_at_tongeren(bench):
    folder = bench.fresh()
    bench.new(folder, "--no-pictures")
    bench.pbem(folder, "submit", next(bench.files(folder)))
    for ruling in ("place 5th, 6th, BCav at Tongeren", "begin activation of Kluck"):
        bench.pbem(folder, "ruling", "g", ruling, "--reason", "a benchmark")
    ticket = json.loads(bench.pbem(folder, "form", "g", "german", "--json"))["ticket"]
    (folder / "o").write_text(f"BEGIN ORDERS g german {ticket}\nmove 1st Army to Tongeren via Visé\nEND ORDERS\n")
    floors = [bench.floor(folder) for _ in range(15)]
    yield "`odds` for one battle, 100,000 trials", bench.against([bench.timed(folder, "odds", "o", "--trials", 100000) for _ in range(5)], floors, "the floor")
    yield "`odds` on two cores", gain_from_two_cores(lambda threads: bench.timed(folder, "odds", "o", "--trials", 1000000, "--threads", threads)[0])


ROWS = [bot_play, odds_at_tongeren]
