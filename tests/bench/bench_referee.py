"""Checking, submitting and verifying."""

import subprocess


def submit_and_verify(bench):
    folder = bench.fresh()
    bench.new(folder, "--no-pictures")
    checks, submits = [], []
    for name in bench.files(folder):
        checks.append(bench.timed(folder, "check", name))
        submits.append(bench.timed(folder, "submit", name))
    yield "`check`, each file of a game", bench.summary(checks)
    yield "`submit`, text only, each file of a game", bench.summary(submits)
    (folder / "t").write_text(bench.pbem(folder, "export", "g"))
    yield f"`verify`, that game's {len(submits) + 1} entries", bench.summary([bench.timed(folder, "verify", "t") for _ in range(9)])


def verify_long_games(bench):
    folder = bench.fresh()
    for entries in (1000, 10000, 100000):
        with open(folder / "t", "wb") as transcript:
            subprocess.run([bench.build / "tests/bench/long_game", str(entries)], stdout=transcript, check=True)
        size = (folder / "t").stat().st_size / 2**20
        yield f"`verify`, {entries:,} entries ({size:.0f} MiB)", bench.summary([bench.timed(folder, "verify", "t") for _ in range(3)])


ROWS = [submit_and_verify, verify_long_games]
