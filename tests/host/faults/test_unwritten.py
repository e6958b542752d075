"""One game whose reports and mails cannot be written holds up no other game, and no backup."""

import resource
import shutil
import signal

from tests.cli.harness import HostTest
from tests.host.faults.rig import SHIM

WARNING = "some reports or mails of bad are still unwritten"


class Unwritten(HostTest):
    def setUp(self):
        super().setUp()
        self.new("--no-pictures", game="bad", scenario="open-table", seats=["a", "b"])
        self.new("--no-pictures")

    def reply(self, seat, *lines, game="g"):
        block = self.block(seat, *lines, game=game)
        return self.write(f"{game}.eml", f"From: {seat}@example.org\nSubject: Re: [{game}]\n\n{block}")

    def assert_others_go_on(self):
        entries = self.status()["entries"]
        self.write("turn.txt", self.block("german", "say by file"))
        for command in (["status", "g"], ["status"], ["submit", "turn.txt"], ["set", "g", "--deadline", "3d"],
                        ["resend", "g", "german"], ["deadlines"], ["mail", "run"], ["backup", "copy.db"]):
            with self.subTest(command):
                self.assertIn(WARNING, self.run_pbem(*command).stderr)
        self.pbem("rebuild", "g")
        self.assertEqual(self.status()["entries"], entries + 1)
        self.assertIn("by file", self.last_mail_text("entente"))
        self.assertTrue((self.folder / "copy.db").exists())


class WritingFails(Unwritten):
    def setUp(self):
        super().setUp()
        shutil.rmtree(self.folder / "reports/bad")
        self.write("reports/bad", "a file, where the folder should be")
        self.assertIn("safely recorded", self.run_pbem("submit", "-", status=3,
                                                       stdin=self.block("a", "say hello", game="bad")).stderr)

    def test_other_games_go_on_and_the_host_is_told_which_game_it_is(self):
        self.assert_others_go_on()

    def test_the_files_come_once_the_cause_is_gone(self):
        self.assertIn("cannot make the folder", self.run_pbem("write", "bad", status=3).stderr)
        (self.folder / "reports/bad").unlink()
        self.assertEqual(self.run_pbem("status", "g").stderr, "")
        self.assertIn("hello", self.last_mail_text("-bad-b"))
        self.assertEqual(self.pbem("write", "bad"), "Nothing was unwritten.\n")

    def test_its_mail_waits_while_the_others_goes(self):
        self.write("mail.conf", "[mail]\naddress = host@example.org\nsendmail = sh ./sendmail\n")
        self.write("sendmail", "cat >>sent.txt")
        self.submit("german", "say on its way")
        self.run_pbem("mail", "send", status=3)
        self.assertIn("on its way", (self.folder / "sent.txt").read_text())


class WritingAborts(Unwritten):
    def setUp(self):
        super().setUp()
        self.addCleanup(resource.setrlimit, resource.RLIMIT_CORE, resource.getrlimit(resource.RLIMIT_CORE))
        resource.setrlimit(resource.RLIMIT_CORE, (0, resource.getrlimit(resource.RLIMIT_CORE)[1]))
        self.sound = self.environment
        self.environment = {**self.sound, "LD_PRELOAD": str(SHIM), "FAULT_TRACE": "trace", "FAULT_PATH": "reports/bad/",
                            "ASAN_OPTIONS": self.sound["ASAN_OPTIONS"] + ":verify_asan_link_order=0"}

    def abort(self):
        self.run_pbem("submit", "-", stdin=self.block("a", "say hello", game="bad"), status=-signal.SIGABRT)

    def tries(self):
        return (self.folder / "trace").read_text().count("reports/bad/")

    def test_other_games_go_on_and_the_host_is_told_which_game_it_is(self):
        self.abort()
        self.assertIn("Aborted", self.run_pbem("status", "g").stderr)
        self.assert_others_go_on()

    def test_a_mail_for_it_does_not_keep_the_next_mail_waiting(self):
        self.pbem("mail", "receive", self.reply("a", "say hello", game="bad"), self.reply("german", "say by mail"))
        self.assertIn("by mail", self.last_mail_text("entente"))
        self.assertEqual(self.status("bad")["entries"], 2)

    def test_it_is_tried_once_an_hour_or_when_the_host_asks(self):
        self.abort()
        for _ in range(4):
            self.assertIn(WARNING, self.run_pbem("status", "g").stderr)
        self.assertEqual(self.tries(), 3)
        self.environment["PBEM_NOW"] = "2026-08-04T13:00:00Z"
        self.status()
        self.status()
        self.assertEqual(self.tries(), 4)
        self.environment = self.sound
        self.assertIn("0002.txt", self.run_pbem("write", "bad").stderr)
        self.assertEqual(self.run_pbem("status", "g").stderr, "")

    def test_what_other_games_owe_is_written_all_the_same(self):
        self.abort()
        for game in ("h", "i"):
            self.new("--no-pictures", game=game)
        shutil.rmtree(self.folder / "outbox")
        self.sql("DELETE FROM settings WHERE key = 'write-aborts'")
        self.sql("INSERT INTO unwritten SELECT id, 1 FROM games WHERE name <> 'bad'")
        self.assertEqual(self.run_pbem("status", "g").stderr.count("warning"), 1)
        self.assertEqual(len(self.mails()), 6)
