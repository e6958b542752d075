"""A seat's bot thinks outside the journal's lock, and loses nothing if it is killed."""

import fcntl
import signal
import sqlite3
import subprocess
import time
from contextlib import closing, contextmanager
from email.message import EmailMessage

from tests.cli.harness import PBEM, HostTest

SCENARIO = "belgium-1940-small"


class StrongBot(HostTest):
    def start(self, *arguments):
        process = subprocess.Popen([PBEM, *arguments], cwd=self.folder, env=self.environment,
                                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def against_the_bot(self, game="g"):
        self.pbem("new", game, "--scenario", SCENARIO, "--no-pictures", "--seed", "x",
                  "--seat", "belgian=me@example.org", "--seat", "german=bot")
        return self.write(f"{game}.txt", self.block("belgian", "done", game=game))

    def reply(self, text):
        reply = EmailMessage()
        reply["From"], reply["Subject"], reply["Message-ID"] = "me@example.org", "Re: [g]", "<1@example.org>"
        reply.set_content(text)
        return self.write("reply.eml", bytes(reply))

    def three_crowns(self, stag):
        """The host's first orders, which the bot must think about."""
        self.pbem("new", "g", "--scenario", "three-crowns", "--no-pictures", "--seed", "x", "--host-plays", "heron",
                  "--seat", "heron=me@example.org", "--seat", "fox=bot", "--seat", f"stag={stag}")
        return self.write("g.txt", self.pbem("suggest", "g", "heron", "--seed", "1"))

    def restore_from_mid_thought(self, file):
        with self.bot_kept_waiting(file) as process:
            self.pbem("backup", "copy.db")
            process.kill()
            process.wait()
        self.pbem("restore", "copy.db", "--replace")

    def skip_without_pages(self, seat):
        if self.run_pbem("form", "g", seat, "--format", "html", status=None).returncode:
            self.skipTest("this pbem is built without the order page")

    def attached_to(self, mails):
        return [[part.get_filename() for part in mail.iter_attachments()] for mail in mails]

    def entries(self):
        return self.sql("SELECT count(*) FROM entries WHERE game = 1")[0][0]

    @contextmanager
    def bot_kept_waiting(self, file):
        """Yields a `submit` that has recorded the player's entry, and waits for its turn to think."""
        before = self.entries()
        with open(self.folder / "pbem.db-bot", "a") as lock:
            fcntl.lockf(lock, fcntl.LOCK_EX, 1, 1)
            process = self.start("submit", file)
            while self.entries() == before:
                self.assertIsNone(process.poll())
                time.sleep(0.01)
            yield process

    def is_thinking(self):
        with open(self.folder / "pbem.db-bot", "a") as lock:
            try:
                fcntl.lockf(lock, fcntl.LOCK_EX | fcntl.LOCK_NB, 1, 1)
            except OSError:
                return True
        return False

    def journal_is_free(self):
        with closing(sqlite3.connect(self.folder / "pbem.db", timeout=0)) as journal:
            try:
                journal.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError:
                return False
        return True

    def test_another_game_is_started_and_played_in_the_middle_of_a_thought(self):
        self.new("--no-pictures", game="first")
        thinker = self.start("handover", "first", "german", "bot")
        while not (self.is_thinking() and self.journal_is_free()):
            self.assertIsNone(thinker.poll(), "the journal was never free while the bot thought")
            thinker.send_signal(signal.SIGCONT)
            time.sleep(0.002)
            thinker.send_signal(signal.SIGSTOP)
            time.sleep(0.002)
        self.new("--no-pictures")
        self.assertGreater(self.play(1)["entries"], 1)
        thinker.send_signal(signal.SIGCONT)
        self.assertEqual(thinker.wait(), 0)
        self.assertEqual(self.awaited("first"), "entente")

    def test_the_next_command_finishes_what_a_killed_one_left(self):
        file = self.against_the_bot()
        self.pbem("submit", self.against_the_bot("whole"))
        mails = len(self.mails("-g-belgian"))
        with self.bot_kept_waiting(file) as process:
            self.assertEqual(self.awaited(), "german")
            self.assertEqual(len(self.mails("-g-belgian")), mails)
            process.kill()
            process.wait()
        self.assertEqual(self.status()["state"], self.status("whole")["state"])
        self.assertEqual(len(self.mails("-g-belgian")), mails + 1)
        self.pbem("verify", "--game", "g")

    def test_a_game_that_ends_meanwhile_gets_no_answer(self):
        with self.bot_kept_waiting(self.against_the_bot()) as process:
            self.pbem("submit", "-", stdin=self.block("belgian", "resign"))
        self.assertEqual(process.wait(), 0)
        self.assertEqual((self.status()["winner"], self.entries()), ("german", 3))

    def test_orders_by_mail_get_one_mail_with_the_bots_answer(self):
        file = self.against_the_bot()
        self.pbem("submit", self.against_the_bot("by-file"))
        mails = len(self.mails("-g-belgian"))
        self.pbem("mail", "receive", self.reply((self.folder / file).read_text()))
        self.assertEqual(len(self.mails("-g-belgian")), mails + 1)
        self.assertEqual(self.status()["state"], self.status("by-file")["state"])

    def test_a_page_asked_for_beside_orders_comes_with_the_bots_answer(self):
        orders = (self.folder / self.against_the_bot()).read_text()
        self.skip_without_pages("belgian")
        self.pbem("mail", "receive", self.reply(f"page\n\n{orders}"))
        self.assertEqual(self.attached_to(self.mails()), [[], [f"g-orders-{self.entries()}.html"]])

    def test_that_page_comes_though_another_player_is_next(self):
        orders = (self.folder / self.three_crowns("stag@example.org")).read_text()
        self.skip_without_pages("heron")
        self.pbem("mail", "receive", self.reply(f"page\n\n{orders}"))
        self.assertEqual(self.awaited(), "stag")
        self.assertEqual(self.attached_to(self.mails("heron")), [[], [f"g-orders-{self.entries()}.html"]])
        self.assertEqual(self.attached_to(self.mails("stag")), [[], []])

    def test_a_report_asked_for_in_mid_thought_is_drafted(self):
        with self.bot_kept_waiting(self.against_the_bot()) as process:
            receiver = self.start("mail", "receive", self.reply("report\n"))
            while not self.sql("SELECT 1 FROM arrivals"):
                self.assertIsNone(receiver.poll())
                time.sleep(0.01)
        self.assertEqual((process.wait(), receiver.wait()), (0, 0))
        self.assertEqual(self.sql("SELECT kind FROM mails"), [("report",), ("copy",), ("report",)])
        self.assertEqual(len(self.mails()), 3)

    def test_a_backup_from_mid_thought_asks_the_other_player_for_the_reseed(self):
        self.restore_from_mid_thought(self.three_crowns("stag@example.org"))
        self.assertIn("reseed", self.last_mail_text("stag"))
        self.submit("stag", "agree 4")
        self.assertEqual(self.awaited(), "stag")
        self.pbem("verify", "--game", "g")

    def test_both_bots_agree_to_that_reseed_and_play_on(self):
        self.restore_from_mid_thought(self.three_crowns("bot"))
        self.assertEqual([wait["seat"] for wait in self.status()["waiting"]], ["heron"])
        self.assertIn("reseed", self.last_mail_text("heron"))

    def test_the_bot_answers_though_its_lock_cannot_be_opened(self):
        file = self.against_the_bot()
        (self.folder / "pbem.db-bot").mkdir()
        self.pbem("submit", file)
        self.assertEqual((self.awaited(), len(self.mails())), ("belgian", 2))

    def test_suggest_repeats_with_a_seed_and_is_accepted(self):
        self.new("--no-pictures", scenario=SCENARIO)
        self.submit("belgian", "done")
        block = self.pbem("suggest", "g", "german", "--strong", "--seed", "3")
        self.assertEqual(self.pbem("suggest", "g", "german", "--strong", "--seed", "3"), block)
        self.assertNotEqual(self.pbem("suggest", "g", "german", "--seed", "3"), block)
        self.pbem("submit", "-", stdin=block)

    def test_simulate_names_a_seat_that_cannot_be_so_played(self):
        self.assertIn("french", self.run_pbem("simulate", SCENARIO, "--strong", "french", status=None).stderr)
        both = self.run_pbem("simulate", SCENARIO, "--strong", "german", "--idle", "german", status=2)
        self.assertIn("german is named by both", both.stderr)
