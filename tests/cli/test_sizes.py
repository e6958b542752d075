"""What is written grows no faster than the game, and what is past a limit is refused before the commit.

tests/bench/bench_written.py has the largest cases, in 1 GiB of address space.
"""

import json
import os
import random
import re
import subprocess

from tests.cli.authoring import png
from tests.cli.harness import PBEM, HostTest, html_of

MOST_MAIL = 18 * 10**6
WORDS = "x" * 490
SCANNED = """name: s
ruleset: open-table
seats: [a, b]
map: {kind: squares, size: [4, 4]}
scan: {file: map.png, align: [{at: [0, 0], pixel: [5, 5]}, {at: [3, 3], pixel: [35, 35]}]}
"""


class SizeTest(HostTest):
    def table(self, *flags, seats=("a", "b"), scenario="open-table"):
        self.new(*flags, scenario=scenario, seats=list(seats))

    def text(self, seat):
        return " ".join(self.last_mail_text(f"-{seat}").split())


class Limits(SizeTest):
    def setUp(self):
        super().setUp()
        self.table("--no-pictures")

    def test_a_block_may_ask_for_ten_thousand_dice_however_it_asks(self):
        most = ["roll 100d6 for x"] * 100
        self.pbem("check", "-", stdin=self.block("a", *most))
        for more in (["roll d6 for x"], ["if 1, roll d6 for x"], ["reroll"], ["secretly roll d6 for x"], ["when I am asked, roll d6 for x"]):
            self.assertRegex(self.refuse("a", *most, *more), ":102:.* too many dice: the limit for a block is 10,000")
        self.pbem("check", "-", stdin=self.block("a", *["roll 2d6 for x", "reroll 1"] * 500))

    def test_a_mail_with_too_many_dice_is_answered(self):
        block = self.block("a", *["roll 100d6 for x"] * 1000)
        self.pbem("mail", "receive", stdin=f"From: a@example.org\nSubject: Re: [g]\n\n{block}")
        self.assertIn("too many dice", self.text("a"))
        self.assertEqual(self.status()["entries"], 1)

    def test_notes_past_their_limit_are_refused_and_the_other_seat_can_still_write_one(self):
        notes = [f"seal {'x' * 10000}"] * 104
        for _ in range(4):
            self.submit("a", *notes)
        self.assertIn("too many words in notes", self.refused("submit", "-", stdin=self.block("a", *notes[:4])))
        self.submit("a", *notes[:3], "pass")
        self.submit("b", notes[0])

    def test_plans_that_answer_each_other_without_end_are_refused(self):
        self.submit("b", "whenever I am asked, pass")
        self.assertIn("would play on and on", self.refused("submit", "-", stdin=self.block("a", "whenever I am asked, pass")))
        block = self.block("a", "whenever I am asked, pass")
        self.pbem("mail", "receive", stdin=f"From: a@example.org\nSubject: Re: [g]\n\n{block}")
        self.assertRegex(self.text("a"), f"would play on and on.*{self.ticket('a')}")
        self.assertEqual(self.status()["entries"], 2)
        self.submit("a", "when I am asked, pass")


class Mails(SizeTest):
    def scanned(self, mebibytes, *flags):
        """A small picture in a large file."""
        self.write("map.png", png(40, 40, [bytes(120)] * 40) + random.Random(1).randbytes(mebibytes * 2**20))
        self.table(*flags, scenario=self.write("s.yaml", SCANNED))

    def attached(self, seat):
        self.assertLess(max(path.stat().st_size for path in self.folder.glob("outbox/*")), MOST_MAIL)
        return [part.get_filename() for part in self.mails(f"-{seat}")[-1].iter_attachments()]

    def test_a_transcript_that_is_too_large_is_named_and_not_said_to_be_attached(self):
        self.scanned(14)
        self.submit("a", "resign")
        self.assertEqual(self.attached("b"), ["g-replay.html", "g-report-2.txt"])
        for part in (self.text("b"), " ".join(html_of(self.mails("-b")[-1]).split())):
            self.assertIn("this one leaves out g-transcript.txt.", part)
            self.assertNotIn("is attached", part)
        self.pbem("mail", "receive", stdin="From: b@example.org\nSubject: Re: [g]\n\ntranscript\n")
        self.assertEqual(self.attached("b"), [])
        self.assertIn("this one leaves out g.transcript.", self.text("b"))

    def test_a_player_s_file_comes_before_the_transcript(self):
        self.scanned(3, "--no-pictures")
        self.pbem("submit", "-", "--attach", self.write("game.vlog", bytes(10 * 2**20)), stdin=self.block("a", "resign"))
        self.assertEqual((self.attached("a"), self.attached("b")), (["g-transcript.txt"], ["game.vlog"]))
        self.assertIn("The transcript is attached", self.text("a"))
        self.assertIn("leaves out g-transcript.txt", self.text("b"))

    def test_a_player_s_file_that_finds_no_room_is_named_and_left_for_the_host(self):
        self.table("--no-pictures")
        accents = [f"say {'é' * 500}"] * 900
        self.pbem("submit", "-", "--attach", self.write("game.vlog", bytes(10 * 2**20)), stdin=self.block("a", *accents))
        self.assertEqual(self.attached("b"), ["game.vlog"])
        (self.folder / "long").mkdir()
        self.write("long/report.txt", "{{#news}}{{#notices}}{{text}}\n{{text}}\n{{/notices}}{{/news}}{{form}}\n{{receipt}}\n")
        self.pbem("submit", "-", "--templates", "long", "--attach", "game.vlog", stdin=self.block("a", *accents, "say again"))
        self.assertEqual(self.attached("b"), [])
        self.assertIn("leaves out game.vlog", self.text("b"))
        self.assertEqual([path.stat().st_size for path in self.folder.glob("reports/g/b/*/game.vlog")], [10 * 2**20])

    def test_a_text_that_is_too_long_keeps_its_form_and_receipt(self):
        self.table("--no-pictures")
        self.submit("a", *[f"roll 100d6 for {'é' * 490}"] * 70, "pass")
        self.assertEqual(self.attached("b"), [])
        self.assertRegex(self.text("b"), "leaves out the board and what happened.*BEGIN ORDERS.*END RECEIPT")

    def test_news_that_has_piled_up_tells_the_newest_and_names_the_rest(self):
        self.table("--no-pictures")
        for _ in range(3):
            self.submit("a", *[f"roll 100d6 for {WORDS}"] * 100)
        self.submit("a", "roll d6 for the last word", "pass")
        self.assertRegex(self.text("b"), "too long to tell to its end.*no room here for entry 2.*the last word.*END RECEIPT")


class Growth(SizeTest):
    def turns(self, first, last):
        return [self.write(f"{at}.txt", self.block("ab"[at % 2], f"seal {at} {WORDS}", "pass", ticket=at // 2 + 1))
                for at in range(first, last)]

    def test_each_note_adds_as_much_to_the_replay_page_as_the_one_before(self):
        self.table("--no-pictures")
        self.pbem("submit", *self.turns(0, 60))
        sizes = [len(self.pbem("report", "g", "--umpire", "--format", "html", "--entry", entry)) for entry in (1, 31, 61)]
        self.assertLess(sizes[2] - sizes[1], (sizes[1] - sizes[0]) * 1.1)

    def peak_mebibytes(self, *arguments):
        """A sanitizer would otherwise hold on to what is freed."""
        environment = {**self.environment, "ASAN_OPTIONS": self.environment["ASAN_OPTIONS"] + ":quarantine_size_mb=0"}
        with subprocess.Popen([PBEM, *arguments], cwd=self.folder, env=environment, stdout=subprocess.DEVNULL,
                              stderr=subprocess.DEVNULL) as process:
            _, status, usage = os.wait4(process.pid, 0)
        self.assertEqual(status, 0)
        return usage.ru_maxrss / 1024

    def test_many_files_take_the_memory_of_one(self):
        self.table("--no-pictures")
        self.write("long.txt", self.block("a", *[f"say {WORDS}"] * 1000))
        self.assertLess(self.peak_mebibytes("submit", "--json", *["long.txt"] * 20), 1.5 * self.peak_mebibytes("submit", "long.txt"))

    def test_the_results_of_many_files_are_one_list(self):
        self.table("--no-pictures")
        files = self.turns(0, 2)
        printed = self.run_pbem("submit", "--json", files[0], "missing.txt", files[1], status=1).stdout
        self.assertEqual([result.get("entry") for result in json.loads(printed)], [2, None, 3])
        self.assertEqual(re.findall(r"^\S.*", printed, re.M), ["[", "]"])
