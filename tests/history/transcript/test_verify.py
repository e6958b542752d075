"""`pbem verify` against forged and damaged transcripts."""

import json
import random
import re

from tests.cli import catalogue
from tests.cli.forgery import Game, keyword
from tests.cli.harness import HostTest

# A cheat must fail for its own cause, and not for a slip of the forger's.
CAUSES = {
    "orders slipped in while the opponent's form is out": "the host cannot give or change orders",
    "the turn taken back while the opponent's form is out": "a replay gives: waiting entente cut",
    "the opponent's form made void": "a replay gives: forms",
    "a new seal": "the seal changes with no throw",
    "a rewind as the umpire": "needs every seat's consent",
    "a rewind that nobody agreed to": "it has: correction rewind",
    "a rewind on the host's last word": "it has: correction rewind",
    "a reused cut": "this cut has been used",
    "a short cut": "this cut is too short",
    "a throw with no cut": "this block has no orders",
    "the host's own cut": "has a cut, but no orders",
    "a cut in the opponent's name": "needs its full ticket",
    "a throw held back to ask for another cut": "dice are due here",
}


class VerifyTest(HostTest):
    def verify(self, transcript, *receipts, status=0, flags=()):
        given = [word for at, receipt in enumerate(receipts) for word in ("--receipt", self.write(f"receipt{at}", receipt))]
        return self.run_pbem("verify", self.write("t.transcript", transcript), *given, *flags, status=status)

    def short_game(self):
        """Has every kind of line, and every part open."""
        self.new("--no-pictures", "--host-plays", "german")
        self.play(6)
        self.submit("german", "say Grüße", "propose reseed because of a leak")
        self.submit("entente", f"agree {self.status()['entries']}")
        self.submit("entente", "resign")
        return Game.of(self)


class Forgeries(VerifyTest):
    def test_the_forger_makes_an_honest_transcript_again_byte_for_byte(self):
        game = self.short_game()
        exported = self.pbem("export", "g")
        self.assertEqual(game.transcript.text(), exported)
        self.assertEqual(game.transcript.made_good(game.key).text(), exported)

    def test_each_forgery_is_caught_and_its_entry_named(self):
        finished, hosted, forgeries = catalogue.build(self)
        for game in (finished, hosted):
            self.verify(game.transcript.text(), *game.reports.values())
        self.assertEqual(CAUSES.keys(), catalogue.CHEATS.keys())
        for forged in forgeries:
            with self.subTest(forged.name):
                receipts = [forged.receipt] if forged.needs == "receipt" else []
                if receipts:
                    self.assertIn("history that the players were shown", " ".join(self.verify(forged.text).stdout.split()))
                message = self.verify(forged.text, *receipts, status=1).stderr
                self.assertEqual(re.search(r"\bentry (\d+)", message).group(1), str(forged.entry), message)
                self.assertIn(CAUSES.get(forged.name, ""), message)

    def test_talk_cannot_take_the_turn_back_while_orders_are_sealed(self):
        host, opponent = next(item["seats"] for item in self.scenarios() if item["name"] == "brandywine-small")
        self.new("--no-pictures", "--host-plays", host, scenario="brandywine-small")
        self.play(4)
        game = Game.of(self, seat=opponent)
        self.assertIn("orders are sealed", " ".join(self.verify(game.transcript.text()).stdout.split()))
        hosts_turn = game.transcript.first(lambda entry: keyword(entry.get("waiting")) == host, after=0)
        opponents_turn = game.transcript.first(lambda entry: keyword(entry.get("waiting")) == opponent)
        forged = game.transcript.up_to(opponents_turn.number)
        talk = forged.append_file(host, "talk say one moment", waiting=hosts_turn.all("waiting"), new_forms=[opponent])
        self.assertIn(f"entry {talk.number}:", self.verify(forged.made_good(game.key).text(), status=1).stderr)

    def test_json_names_the_entry(self):
        transcript = self.short_game().transcript
        transcript.entry(3).put("time", "1914-08-04T08:00:00Z")
        found = json.loads(self.verify(transcript.text(), status=1, flags=["--json"]).stdout)
        self.assertEqual((found["ok"], found["entry"]), (False, 3))


class Damage(VerifyTest):
    def assert_refused_with_a_place(self, damaged):
        self.assertRegex(self.verify(damaged, status=1).stderr, r"t\.transcript:\d+")

    def test_crlf_changes_nothing(self):
        text = self.short_game().transcript.text()
        self.assertEqual(self.verify(text.replace("\n", "\r\n")).stdout, self.verify(text).stdout)

    def test_no_other_byte_goes_unchecked(self):
        chance = random.Random(1914)
        lines = self.short_game().transcript.text().encode().splitlines(keepends=True)
        kinds = {}
        for number, line in enumerate(lines):
            kinds.setdefault(tuple(line.split()[:2 if line.startswith(b"|") else 1]), []).append(number)
        self.assertGreaterEqual(len(kinds), 33)
        for numbers in kinds.values():
            number = chance.choice(numbers)
            line = lines[number]
            for at in {0, chance.randrange(len(line)), len(line) - 1}:
                old = line[at:at + 1]
                new = bytes([chance.choice([byte for byte in b" \t\0\n0aA\xff" if byte != line[at]])])
                for replacement in (new, new + old, b""):
                    damaged = line[:at] + replacement + line[at + 1:]
                    with self.subTest(line=number + 1, damaged=damaged[:200]):
                        self.assert_refused_with_a_place(b"".join([*lines[:number], damaged, *lines[number + 1:]]))

    def test_what_an_editor_may_do_is_refused(self):
        text = self.short_game().transcript.text()
        signature = text.split()[-1]
        for damaged in ("", "\n", "\ufeff" + text, text.encode("utf-16"), text + "\n", text + text, text[:-1],
                        text.replace("\n", "\r"), text.replace("\n", "\r\r\n"), text.replace(signature, signature.upper()),
                        text.replace("transcript 1", "transcript 01"), text.replace("of everything", "spectator")):
            with self.subTest(damaged[:40]):
                self.assert_refused_with_a_place(damaged)

    def test_nonsense_under_a_good_signature_never_crashes(self):
        game = self.short_game()
        chance = random.Random(1815)
        nonsense = ["", "0", "-1", "999999999", "99999999999999999999", "umpire", "{", "%s%n", "x" * 5000, "é"]
        refused = 0
        for _ in range(300):
            transcript = game.transcript.copy()
            entry = chance.choice(transcript.entries)
            lines = chance.choice([entry.lines, entry.lines, *(part.lines for part in entry.parts if part.lines)])
            at = chance.choice([at for at, line in enumerate(lines) if keyword(line) not in ("entry", "previous", "scenario")])
            words = lines[at].split(" ")
            words[chance.randrange(len(words))] = chance.choice(nonsense)
            lines[at:at + 1] = chance.choice([[" ".join(words)], [" ".join(words)], [words[0]], [], [lines[at]] * 2])
            done = self.verify(transcript.made_good(game.key).text(), status=None)
            self.assertIn(done.returncode, (0, 1), done.stderr)
            refused += done.returncode
        # The rest are other words in a `say` or a reason.
        self.assertGreater(refused, 280)

    def test_a_time_or_an_author_that_is_none_is_refused(self):
        game = self.short_game()
        for word, value in (("time", "soon"), ("time", "2026-08-04T12:00:00Z and more"), ("by", "somebody")):
            transcript = game.transcript.copy()
            transcript.entry(3).put(word, value)
            with self.subTest(value):
                self.assertIn("entry 3:", self.verify(transcript.made_good(game.key).text(), status=1).stderr)


class Receipts(VerifyTest):
    def setUp(self):
        super().setUp()
        self.game = self.short_game()
        self.report = self.game.reports["entente", 2]

    def test_a_receipt_is_read_from_a_mail_a_report_and_a_quoted_reply(self):
        mail = sorted((self.folder / "outbox").glob("*entente.eml"))[1].read_bytes()
        quoted = "I doubt these dice.\r\n\r\n" + "".join(f"> > {line}\r\n" for line in self.report.splitlines())
        wrapped = re.sub(r"(hash|seal|key|sig) +", "\\1\n", self.report)
        rewritten = self.game.transcript.copy()
        rewritten.entry(2).put("time", "1914-08-04T08:00:00Z")
        for name, receipt in dict(mail=mail, report=self.report, quoted=quoted, wrapped=wrapped).items():
            with self.subTest(name):
                self.assertIn("the latest for entry 2", self.verify(self.game.transcript.text(), receipt).stdout)
                self.assertIn("entry 2: the host signed for another entry",
                              self.verify(rewritten.made_good(self.game.key).text(), receipt, status=1).stderr)

    def test_a_player_cannot_frame_the_host_with_an_altered_receipt(self):
        digits = self.game.transcript.entry(2).hash
        for altered in (self.report.replace(digits, catalogue.other_digits(digits)), self.report.replace("entry 2 seat", "entry 3 seat")):
            self.assertIn("this receipt has been altered", self.verify(self.game.transcript.text(), altered, status=1).stderr)

    def test_a_file_with_no_whole_receipt_is_refused(self):
        text = self.game.transcript.text()
        self.assertIn("no receipt in this file", self.verify(text, "Dear host,\n", status=1).stderr)
        self.assertIn("damaged or incomplete", self.verify(text, self.report[:-120], status=1).stderr)
