"""Bots, threads and odds."""

import json

GAMES = {"belgium-1914": 2000, "belgium-1940": 500, "grand-tactical": 200, "tablecloth": 300, "brandywine": 30}


def simulated(bench, scenario, games, threads):
    """The quickest of three runs."""
    arguments = ("simulate", scenario, "--games", games, "--threads", threads, "--json")
    return min((json.loads(bench.pbem(bench.folder, *arguments)) for _ in range(3)), key=lambda run: run["seconds"])


def bot_play(bench):
    for scenario, games in GAMES.items():
        run = simulated(bench, scenario, games, 1)
        yield f"bot play on one core, {scenario}", f"{run['orders'] / run['seconds']:,.0f} orders a second"
    one, two = (simulated(bench, "belgium-1914", 4000, threads)["seconds"] for threads in (1, 2))
    yield "`simulate` on two cores", f"{one / two:.2f} x as fast as on one"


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
    one, two = (min(bench.timed(folder, "odds", "o", "--trials", 400000, "--threads", threads)[0] for _ in range(3)) for threads in (1, 2))
    yield "`odds` on two cores", f"{one / two:.2f} x as fast as on one"


ROWS = [bot_play, odds_at_tongeren]
