"""Each limit, just under and just over. tests/bench/bench_limits.py has the huge inputs, and the time and memory."""

import re
import unicodedata

from tests.cli.harness import ROOT
from tests.host.mailroom.replies import ReplyTest, raw_letter

MIB = 2**20
SCENARIO = (ROOT / "samples/scenarios/belgium-1914.yaml").read_text(encoding="utf-8")
LOG = "scenario belgium-1914\n"


def padded(text, size):
    return text.encode() + b"#" * (size - len(text.encode()))


class LimitTest(ReplyTest):
    def sparse(self, size):
        with open(self.folder / "huge", "wb") as file:
            file.truncate(size)
        return "huge"

    def scenario_mistake(self, text):
        return self.refused("scenario", "check", self.write("s.yaml", text))

    def log_mistake(self, text):
        return self.refused("replay", "-", stdin=text)

    def mail_refusal(self, headers, body):
        return re.sub(r"\s+", " ", self.answer_to(raw_letter(self.player, headers, body), "refused"))


class Orders(LimitTest):
    def test_size_and_lines(self):
        self.start()
        block = self.block(self.seat, "say hello")
        self.pbem("check", "-", stdin=padded(block, MIB))
        self.assertIn("1 MiB", self.refused("check", "-", stdin=padded(block, MIB + 1)))
        self.pbem("check", "-", stdin=block + "\n" * 9997)
        self.assertIn("10,000", self.refused("check", "-", stdin=block + "\n" * 9998))

    def test_conditions(self):
        self.start()
        self.assertIn("the limit is 20", self.refuse(self.seat, "if " + " and ".join(["it is turn 1"] * 21) + ", done"))
        self.assertNotIn("the limit is 20", self.run_pbem("check", "-", stdin=self.block(self.seat, "if " + " and ".join(["it is turn 1"] * 20) + ", done"),
                                                          status=None).stderr)

    def test_a_refusal_stays_short_whatever_it_quotes(self):
        self.start()
        message = self.refuse(self.seat, "move II to " + "é" * 100000)
        self.assertIn("é...é", message)
        self.assertLess(len(message), 2000)

    def test_long_text_is_composed_as_a_whole_would_be(self):
        self.start()
        words = "Liège" + "한국어" * 40 + "ἀρχή" * 40 + "Việt"
        self.submit(self.seat, "say " + unicodedata.normalize("NFD", words))
        self.assertIn(words, self.pbem("export", "g"))

    def test_a_word_is_composed_up_to_2048_bytes(self):
        self.start()
        longest = "x" * 2045 + "e\u0301"
        self.submit(self.seat, f"say {longest} y{longest}")
        self.assertIn(f"{unicodedata.normalize('NFC', longest)} y{longest}", self.pbem("export", "g"))

    def test_a_letter_keeps_thirty_accents(self):
        self.start()
        self.submit(self.seat, "say x" + "\u0301" * 1000 + "!")
        self.assertIn("x" + "\u0301" * 30 + "!", self.pbem("export", "g"))


class Mail(LimitTest):
    def setUp(self):
        super().setUp()
        self.start()

    def test_parts(self):
        headers = "Content-Type: multipart/mixed; boundary=b"
        self.answer_to(raw_letter(self.player, headers, b"--b\n\nx\n" * 1000 + b"--b--\n"), "no orders")
        self.assertIn("the limit is 1,000", self.mail_refusal(headers, b"--b\n\nx\n" * 1001 + b"--b--\n"))

    def test_levels(self):
        def nested(levels):
            return b"".join(b"--%d.\nContent-Type: multipart/mixed; boundary=%d.\n\n" % (level, level + 1) for level in range(levels))
        headers = "Content-Type: multipart/mixed; boundary=0."
        self.answer_to(raw_letter(self.player, headers, nested(20)), "no orders")
        self.assertIn("20 levels", self.mail_refusal(headers, nested(21)))

    def test_the_headers_of_parts_and_of_forwarded_mails(self):
        lines = b"X: " + b"y" * 1020 + b"\n"
        self.assertIn("512 KiB", self.mail_refusal("Content-Type: multipart/mixed; boundary=b", b"--b\n" + lines * 513))
        self.assertIn("512 KiB", self.mail_refusal("Content-Type: message/rfc822", lines * 513))
        self.assertIn("512 KiB", self.mail_refusal("Content-Type: multipart/digest; boundary=b", b"--b\n\n" + lines * 513))
        self.answer_to(raw_letter(self.player, "Content-Type: multipart/mixed; boundary=b", b"--b\n\n" + lines * 513), "no orders")


class Scenarios(LimitTest):
    def test_size(self):
        self.pbem("scenario", "check", self.write("s.yaml", padded(SCENARIO, 16 * MIB)))
        self.assertIn("16 MiB", self.scenario_mistake(padded(SCENARIO, 16 * MIB + 1)))

    def test_levels(self):
        self.assertIn("unknown key 'extra'", self.scenario_mistake(SCENARIO + "extra: " + "[" * 31 + "]" * 31))
        self.assertIn("32 levels", self.scenario_mistake(SCENARIO + "extra: " + "[" * 32 + "]" * 32))

    def test_aliases_and_tag_directives(self):
        self.assertIn("cannot use YAML aliases", self.scenario_mistake(SCENARIO + "one: &a 1\ntwo: *a\n"))
        self.assertIn("cannot use YAML's %TAG", self.scenario_mistake("%TAG !a! b\n---\n" + SCENARIO))

    def test_values(self):
        self.assertIn("the limit is 1,000,000", self.scenario_mistake("a: [" + "a," * 1000000 + "]"))


class Records(LimitTest):
    def test_size(self):
        for command in ("replay", "verify"):
            self.assertIn("256 MiB", self.refused(command, self.sparse(256 * MIB + 1)))

    def test_a_logs_line(self):
        self.pbem("replay", "-", stdin=LOG + "#" * 16 * MIB)
        self.assertIn("line 2 is too long: the limit is 16 MiB", self.log_mistake(LOG + "#" * (16 * MIB + 1)))

    def test_a_logs_scenario(self):
        self.assertIn("with all its files, is 16 MiB", self.log_mistake("scenario\n" + ("| " + "#" * MIB + "\n") * 16))

    def test_a_logs_dice(self):
        self.assertIn("this die is spare", self.log_mistake(LOG + "dice 1 1 1 1 1\n" * 20000))
        self.assertIn("the limit is 100,000", self.log_mistake(LOG + "dice 1 1 1 1 1\n" * 20000 + "dice 1\n"))

    def test_a_logs_options(self):
        self.pbem("replay", "-", stdin=LOG + "option title = a\n" * 1000)
        self.assertIn("the limit is 1,000", self.log_mistake(LOG + "option title = a\n" * 1001))
        self.assertIn("32 levels", self.log_mistake(LOG + "option " + "a." * 200000 + "a = 1\n"))

    def test_a_transcripts_entry(self):
        self.assertIn("64 MiB", self.refused("verify", "-", stdin="pbem transcript 1\ncopy spectator\n\nentry 1\n" + ("x" * MIB + "\n") * 64))
