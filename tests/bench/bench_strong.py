"""The strong bot's skill and speed, each scenario's balance, and the default standing orders."""

import json
import math
import subprocess

FULL = ("belgium-1914", "belgium-1940", "grand-tactical", "tablecloth", "brandywine")
AGAINST_QUICK, AGAINST_IDLE, BETWEEN_EQUALS, TIMED = 40, 40, 30, 2
# A melee is all or nothing, so it takes many games to tell this one's figure from its aim.
MORE_AGAINST_QUICK = {"tablecloth": 200}
GAMES_FOR_DEFAULTS = {"brandywine": 300, "grand-tactical": 500, "quatre-bras": 500}


def seats_by_scenario(bench):
    return {item["name"]: item["seats"] for item in json.loads(bench.pbem(bench.folder, "scenarios", "--json"))}


def simulated(bench, scenario, games, *flags, seed=1):
    return json.loads(bench.pbem(bench.folder, "simulate", scenario, "--games", games, "--seed", seed, *flags, "--json"))


def share(count, games):
    """With Wilson's interval, at 95%."""
    z = 1.96
    middle = (count + z * z / 2) / (games + z * z)
    margin = z * math.sqrt(count * (games - count) / games + z * z / 4) / (games + z * z)
    return f"{count} of {games}: {count / games:.0%} ({max(middle - margin, 0):.0%} to {middle + margin:.0%})"


def strong_against_quick(bench):
    seats = seats_by_scenario(bench)
    for scenario in FULL:
        games = MORE_AGAINST_QUICK.get(scenario, AGAINST_QUICK)
        wins = {seat: simulated(bench, scenario, games, "--strong", seat)["wins"][seat] for seat in seats[scenario]}
        yield f"strong bot's wins against the quick one, {scenario}", f"{share(sum(wins.values()), 2 * games)}; {wins}"


def strong_against_idle(bench):
    seats = seats_by_scenario(bench)
    for scenario in FULL:
        for strong, idle in (seats[scenario], seats[scenario][::-1]):
            wins = simulated(bench, scenario, AGAINST_IDLE, "--strong", strong, "--idle", idle)["wins"][idle]
            yield f"an idle seat's wins, {scenario}, {idle}", share(wins, AGAINST_IDLE)


def strong_thinking(bench):
    """One game at a time, so that each has every core."""
    seats = seats_by_scenario(bench)
    for scenario in FULL:
        runs = [simulated(bench, scenario, 1, "--strong", seat, seed=seed)["thinking"]
                for seat in seats[scenario] for seed in range(1, TIMED + 1)]
        mean = sum(run["mean"] for run in runs) / len(runs)
        yield f"thinking for a mail, {scenario}", f"{mean:.2f} s (longest {max(run['longest'] for run in runs):.2f})"


def balance(bench):
    for scenario, seats in seats_by_scenario(bench).items():
        run = simulated(bench, scenario, BETWEEN_EQUALS, *(word for seat in seats for word in ("--strong", seat)))
        yield f"balance, {scenario}", f"{run['wins']}, {run['draws']} draws"


def default_orders(bench):
    """The choice that does best against its default. With so many compared, one may pass its margin by chance."""
    for scenario in (*FULL, "quatre-bras", "alder-crossing"):
        command = [bench.build / "tests" / "bench" / "defaults", scenario, str(GAMES_FOR_DEFAULTS.get(scenario, 2000))]
        rows = [line.split("\t") for line in subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()]
        seat, order, gain, margin, _ = max(rows, key=lambda row: float(row[2]))
        yield f"the best of {len(rows)} other standing orders, {scenario}", f"{seat}, `{order}`: {gain} points (margin {margin})"


ROWS = [strong_against_quick, strong_against_idle, strong_thinking, balance, default_orders]
