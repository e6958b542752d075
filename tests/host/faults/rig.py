"""Runs one command again and again from the same files, with a fault at another of its writes each time."""

import os
import random
import re
import shutil
import signal
import sys
from collections import Counter, namedtuple
from pathlib import Path

from tests.cli.harness import PBEM
from tests.host.mailroom.replies import ReplyTest

SHIM = Path(PBEM).parent / "tests" / "host" / "faults" / "shim.so"
SOAK = bool(os.environ.get("SOAK"))
KINDS = ("kill", "full", "io")
SAMPLE = 9

Call = namedtuple("Call", "name path outcome")


class FaultTest(ReplyTest):
    def traced(self, arguments, **fault):
        """The command's result, and the calls by which it changed the disk."""
        trace = self.folder / "trace"
        usual = self.environment
        # AddressSanitizer would otherwise insist on being loaded first.
        self.environment = {**usual, **fault, "LD_PRELOAD": str(SHIM), "FAULT_TRACE": str(trace),
                            "ASAN_OPTIONS": usual["ASAN_OPTIONS"] + ":verify_asan_link_order=0"}
        done = self.run_pbem(*arguments, status=None)
        self.environment = usual
        calls = [Call(*line.split("\t")) for line in trace.read_text().splitlines()]
        trace.unlink()
        return done, calls

    def try_faults(self, arguments, check, failure=3):
        """After each fault, calls `check` with the command's result, in a copy of the folder as it is now."""
        home = self.folder
        start = shutil.copytree(home, home / "start")

        def attempt(**fault):
            shutil.rmtree(home / "run", ignore_errors=True)
            self.folder = shutil.copytree(start, home / "run")
            return self.traced(arguments, **fault)

        done, calls = attempt()
        self.assertEqual(done.returncode, 0, done.stderr)
        check(done)
        faults = [(at, kind) for kind in KINDS for at in self.chosen(len(calls), kind)]
        statuses = Counter()
        for at, kind in faults:
            with self.subTest(kind=kind, at=at, call=calls[at - 1][:2]):
                done, made = attempt(FAULT_AT=str(at), FAULT_KIND=kind)
                self.assertEqual(made[at - 1].outcome, "spoilt")
                self.assertIn(done.returncode, [-signal.SIGKILL] if kind == "kill" else [0, failure], done.stderr)
                if done.returncode == failure:
                    self.assertRegex(done.stderr, r"error: .*(disk|space|Input/output|unable to open)")
                statuses[done.returncode] += 1
                check(done)
        if SOAK:
            print(f"\n{len(faults)} faults at {len(calls)} calls of '{' '.join(arguments[:2])}': {statuses[-signal.SIGKILL]} "
                  f"killed, {statuses[failure]} reported, {statuses[0]} overcome", file=sys.stderr)

    def chosen(self, calls, kind):
        """All of them, or one from each stretch of the run."""
        if SOAK:
            return range(1, calls + 1)
        chance, stretches = random.Random(f"{self.id()} {kind}"), SAMPLE // len(KINDS)
        return [chance.randint(calls * n // stretches + 1, calls * (n + 1) // stretches) for n in range(stretches)]

    def written(self):
        """Every report, draft and sent mail, temporary files too."""
        return {str(path.relative_to(self.folder)): path.read_bytes()
                for folder in ("reports", "outbox", "sent") for path in (self.folder / folder).rglob("*") if path.is_file()}

    def assert_files_whole(self):
        for name, content in self.written().items():
            if Path(name).name.startswith(".") or name.startswith("sent/"):
                continue
            self.assertRegex(name, r"^(outbox/.*\.eml|reports/.*/\d{4}\.(txt|png))$")
            boundary = re.search(rb'boundary="(.*?)"', content)
            if name.endswith(".txt"):
                self.assertRegex(content.decode(), r"END RECEIPT\s*$", name)
            elif name.endswith(".png"):
                self.assertEqual(content[-8:-4], b"IEND", name)
            elif boundary:
                self.assertTrue(content.rstrip().endswith(boundary.group(1) + b"--"), name)
            else:
                self.assertIn(b"\r\n\r\n", content, name)

    def assert_all_written(self):
        self.assert_files_whole()
        self.assertCountEqual([mail["Message-ID"].strip("<>") for mail in self.mails()],
                              [row[0] for row in self.sql("SELECT message_id FROM mails WHERE sent IS NULL")])
        self.assertEqual(self.sql("SELECT * FROM unwritten"), [])
        for game, entry in self.sql("SELECT name, max(number) FROM entries JOIN games ON id = game GROUP BY name"):
            for seat in "german", "entente":
                self.assertTrue((self.folder / "reports" / game / seat / f"{entry:04}.txt").exists())

    def verified(self, *flags, game="g"):
        return self.json("verify", "--game", game, *flags)
