"""Checking, submitting and verifying."""

import sqlite3
import subprocess
from contextlib import closing


def sql(folder, script):
    with closing(sqlite3.connect(folder / "pbem.db")) as journal:
        journal.executescript(script)


def text_games(bench):
    folder = bench.fresh()
    floors, checks, submits = bench.timed_games(folder, "--no-pictures")
    yield "`check`", bench.against(checks, floors, "the floor")
    yield "`submit`, text only", bench.against(submits, floors, "the floor")
    (folder / "t").write_text(bench.pbem(folder, "export", bench.GAMES[0]))
    yield "`verify`, a whole game", bench.summary([bench.timed(folder, "verify", "t") for _ in range(9)])

    empty = bench.fresh()
    bench.new(empty, "--no-pictures")
    bench.pbem(folder, "mail", "sent")
    grown = (folder / "pbem.db").stat().st_size - (empty / "pbem.db").stat().st_size
    yield "the journal's growth, once mail is sent", f"{grown / (len(submits) + len(bench.GAMES) - 1) / 1024:.1f} KiB an entry"


def big_journals(bench):
    for work, counts in (("at entry 10,000", (0, 10000)), ("among 10,000 games", (10000, 0))):
        folders = fresh, big = bench.fresh(), bench.fresh()
        for folder in folders:
            bench.new(folder, "--no-pictures")
        subprocess.run([bench.build / "tests/bench/fill", *map(str, counts)], cwd=big, check=True)
        sql(big, "DELETE FROM unwritten; UPDATE mails SET sent = created")
        pairs = [[bench.timed(folder, "submit", name) for folder, name in zip(folders, names)]
                 for names in zip(bench.files(fresh), bench.files(big))]
        yield f"`submit` {work}", bench.against([pair[1] for pair in pairs], [pair[0] for pair in pairs], "a fresh game")


def verify_long_games(bench):
    folder = bench.fresh()
    for entries in (1000, 10000, 100000):
        with open(folder / "t", "wb") as transcript:
            subprocess.run([bench.build / "tests/bench/long_game", str(entries)], stdout=transcript, check=True)
        size = (folder / "t").stat().st_size / 2**20
        yield f"`verify`, {entries:,} entries ({size:.0f} MiB)", bench.summary([bench.timed(folder, "verify", "t") for _ in range(3)])


ROWS = [text_games, big_journals, verify_long_games]
