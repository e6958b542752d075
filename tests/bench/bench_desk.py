"""The host's desk, and a run of deadlines with none due, over many games."""

import sqlite3
from contextlib import closing

GAMES = 5000
TABLES = ("entries", "settings", "addresses", "mails", "waits", "tags", "summaries")


def multiply(journal):
    """Copies what the desk reads of the first game, which is much quicker than starting each."""
    journal.execute("UPDATE mails SET sent = created")
    journal.executemany("INSERT INTO games (name) VALUES (?)", ((f"g{number}",) for number in range(1, GAMES)))
    for table in TABLES:
        columns = [row[1] for row in journal.execute(f"PRAGMA table_info({table})") if row[1] not in ("id", "game")]
        journal.execute(f"INSERT INTO {table} (game, {', '.join(columns)})"
                        f" SELECT games.id, {', '.join(f'first.{column}' for column in columns)}"
                        f" FROM games, {table} AS first WHERE games.id > 1 AND first.game = 1")


def desk(bench):
    folder = bench.fresh()
    bench.new(folder, "--no-pictures", "--deadline", "3d", "--tag", "cup")
    with closing(sqlite3.connect(folder / "pbem.db")) as journal, journal:
        multiply(journal)
    for command in ("status", "status --tag cup --csv", "deadlines"):
        yield f"`{command}`, {GAMES:,} games", bench.summary([bench.timed(folder, *command.split()) for _ in range(3)])


ROWS = [desk]
