"""One `mail run` against real servers on loopback, with the pace lifted."""

import json
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[2]))

from tests.host.mailroom.replies import filled, letter, quoted
from tests.host.mailroom.servers import Servers

GAMES = 500
MAILS_A_GAME = 10


def replies(bench, folder, game):
    """A ticket is issued only when the last is spent, so each seat can have one live mail waiting. The rest is what
    else a mailbox holds. Every reply quotes a whole report."""
    german, entente = (f"{seat}-{game}@game.test" for seat in ("german", "entente"))
    reports = [(folder / "reports" / game / seat / "0001.txt").read_text() for seat in ("german", "entente")]
    moves = json.loads(bench.pbem(folder, "suggest", game, "german", "--json"))["block"].splitlines()[1:-1]
    orders, talk = quoted(filled(reports[0], *moves)), quoted(filled(reports[1], "say Good luck."))
    accepted = letter(german, orders)
    return [letter(entente, talk), letter(german, quoted(filled(reports[0], "move II to Atlantis"))), accepted, accepted,
            letter(german, orders), letter(german, quoted(filled(reports[0], "resign"))), letter(entente, "Thanks!\n" + quoted(reports[1])),
            letter(entente, talk, Auto_Submitted="auto-replied"), letter("stranger@elsewhere.test", orders), letter(entente, talk)]


def mail_run(bench):
    for name in [name for name in os.environ if name.lower().endswith("_proxy") or name.startswith("PBEM_MAIL")]:
        del os.environ[name]
    folder = bench.fresh()
    with Servers() as servers:
        (folder / "mail.conf").write_text(servers.settings("referee"))
        for game in (f"g{number}" for number in range(GAMES)):
            seats = [word for seat in ("german", "entente") for word in ("--seat", f"{seat}={seat}-{game}@game.test")]
            bench.pbem(folder, "new", game, "--scenario", "belgium-1914", "--no-pictures", *seats)
            for mail in replies(bench, folder, game):
                servers.deliver("referee", mail)
        bench.pbem(folder, "mail", "sent")
        milliseconds, mebibytes = bench.timed(folder, "mail", "run")
        sent = sum(1 for _ in (servers.folder / "mail").glob("*-g*/new/*"))
    with closing(sqlite3.connect(folder / "pbem.db")) as journal:
        entries, unsent, read = journal.execute("SELECT (SELECT count(*) FROM entries WHERE number > 1), "
                                                "(SELECT count(*) FROM mails WHERE sent IS NULL), uid FROM cursors").fetchone()
    assert (entries, unsent, read) == (2 * GAMES, 0, GAMES * MAILS_A_GAME)
    yield (f"`mail run` over TLS: {read:,} mails in for {GAMES} games, {entries:,} entries, {sent:,} mails out",
           f"{milliseconds / 1000:.1f} s, {mebibytes:.0f} MiB")


ROWS = [mail_run]
