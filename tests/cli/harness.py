"""Runs the real program in a scratch folder, as a host would."""

import email
import email.policy
import json
import os
import re
import sqlite3
import subprocess
import tempfile
import unittest
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PBEM = os.environ.get("PBEM", str(ROOT / "build" / "pbem"))


def html_of(mail):
    return mail.get_body(("html",)).get_content()


class HostTest(unittest.TestCase):
    """Each test has a folder of its own, with a journal in which the usual game is called g."""

    maxDiff = None

    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="pbem-")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.environment = {key: value for key, value in os.environ.items()
                            if key != "EMAIL" and not key.startswith("PBEM_")}
        # A sanitizer's report must not look like a refusal.
        self.environment.update(PBEM_NOW="2026-08-04T12:00:00Z", ASAN_OPTIONS="exitcode=99", UBSAN_OPTIONS="exitcode=99")

    def run_pbem(self, *arguments, stdin="", status=0):
        """Asserts the exit status, unless that is None. The result's output is text."""
        done = subprocess.run([PBEM, *map(str, arguments)], cwd=self.folder, env=self.environment, capture_output=True,
                              input=stdin.encode() if isinstance(stdin, str) else stdin, check=False)
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        if status is not None:
            self.assertEqual(done.returncode, status, f"pbem {arguments}\n{done.stdout[-2000:]}\n{done.stderr}")
        return done

    def pbem(self, *arguments, stdin=""):
        return self.run_pbem(*arguments, stdin=stdin).stdout

    def json(self, *arguments, stdin=""):
        return json.loads(self.pbem(*arguments, "--json", stdin=stdin))

    def refused(self, *arguments, stdin=""):
        """Asserts status 1 and an unchanged journal, and returns the message."""
        before = self.dump()
        message = self.run_pbem(*arguments, stdin=stdin, status=1).stderr
        self.assertEqual(self.dump(), before)
        return message

    def new(self, *flags, game="g", scenario="belgium-1914", seed="tongeren", seats=None):
        seats = seats or next(item["seats"] for item in self.scenarios() if item["name"] == scenario)
        players = [word for seat in seats for word in ("--seat", f"{seat}={seat}@example.org")]
        return self.run_pbem("new", game, "--scenario", scenario, *players, *(["--seed", seed] if seed else []), *flags)

    def scenarios(self):
        if not hasattr(HostTest, "listed"):
            HostTest.listed = self.json("scenarios")
        return HostTest.listed

    def status(self, game="g"):
        return self.json("status", game)

    def awaited(self, game="g"):
        return self.status(game)["waiting"][0]["seat"]

    def ticket(self, seat, game="g"):
        return self.json("form", game, seat, "--peek")["ticket"]

    def block(self, seat, *lines, game="g", ticket=None):
        return "\n".join([f"BEGIN ORDERS {game} {seat} {ticket or self.ticket(seat, game)}", *lines, "END ORDERS\n"])

    def submit(self, seat, *lines, game="g"):
        return self.pbem("submit", "-", stdin=self.block(seat, *lines, game=game))

    def refuse(self, seat, *lines, game="g"):
        """Asserts that check and submit refuse these lines in the same words, and returns them."""
        block = self.block(seat, *lines, game=game)
        message = self.refused("submit", "-", stdin=block)
        self.assertEqual(self.refused("check", "-", stdin=block), message)
        return message

    def play(self, files=10000, game="g"):
        """Has the bot write this many files, or finish the game. Returns the status."""
        for _ in range(files):
            status = self.status(game)
            if status["over"]:
                return status
            self.pbem("submit", "-", stdin=self.pbem("suggest", game, status["waiting"][0]["seat"], "--peek"))
        return self.status(game)

    def write(self, name, content):
        path = self.folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def mails(self, seat=None):
        """The drafts in the outbox, oldest first."""
        return [email.message_from_bytes(path.read_bytes(), policy=email.policy.default)
                for path in sorted((self.folder / "outbox").glob(f"*{seat or ''}.eml"))]

    def last_mail_text(self, seat):
        return self.mails(seat)[-1].get_body(("plain",)).get_content().replace("\r\n", "\n")

    def form_in(self, text):
        return re.search(r"^ *BEGIN ORDERS.*?END ORDERS\n", text, re.M | re.S).group(0)

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.folder / "pbem.db")) as journal, journal:
            return journal.execute(statement, values).fetchall()

    def dump(self):
        path = self.folder / "pbem.db"
        if not path.exists():
            return None
        with closing(sqlite3.connect(path)) as journal:
            return list(journal.iterdump())
