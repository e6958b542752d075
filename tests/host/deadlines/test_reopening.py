"""A rewind reopens a game that has ended, and brings back a seat that has resigned."""

import gzip
import re

from tests.cli.harness import ROOT
from tests.host.deadlines.clocks import ClockTest, iso
from tests.host.mailroom.replies import filled, letter, quoted


class ReopeningTest(ClockTest):
    def assert_provable(self):
        self.assert_verifies()
        self.pbem("rebuild")
        self.sql("DELETE FROM snapshots")
        self.assertEqual(self.json("verify", "--game", "g")["state"], self.status()["state"])

    def assert_stands_as(self, earlier):
        keys = ("state", "waiting", "over", "winner")
        self.assertEqual([self.status()[key] for key in keys], [earlier[key] for key in keys])

    def agree(self, seat):
        self.submit(seat, f"agree {self.status()['proposal']['number']}")

    def reply(self, viewer, line):
        """Answers the viewer's last mail, on the form that it has."""
        mail = letter(f"{viewer}@example.org", quoted(filled(self.last_mail_text(viewer), line)))
        return self.receive(mail)["fate"]


class Reopening(ReopeningTest):
    def test_each_kind_of_end_is_undone_with_new_seeds(self):
        self.begin("--missed", "forfeit", seed=None, scenario="brandywine")
        before = self.play(3)
        self.send()
        endings = [lambda: self.enforce(days=4), lambda: self.submit(self.seat, "resign"),
                   lambda: self.pbem("ruling", "g", "draw", "--reason", "a slip")]
        for end in endings:
            end()
            ended = self.json("report", "g", "--seat", self.seat)
            receipt = self.write("last.txt", self.last_mail_text(self.seat))
            self.assertTrue(ended["over"])
            self.pbem("rewind", "g", before["entries"])
            self.assert_stands_as(before)
            reopened = self.json("report", "g", "--seat", self.seat)
            self.assertNotEqual(reopened["seal"], ended["seal"])
            self.assertNotEqual(reopened["secret_seal"], ended["secret_seal"])
            self.assertIn("every hidden unit, hand and secret roll", self.newest_mail(self.other)[1])
            transcript = self.pbem("export", "g", "--seat", self.seat)
            self.assertIn(f"\ncopy {self.seat}\n", transcript)
            self.pbem("verify", "-", "--receipt", receipt, stdin=transcript)
        self.play(2)
        self.submit(self.other, "resign")
        self.assert_provable()
        self.assertEqual(self.json("replay", "-", stdin=self.pbem("log", "g"))["state"], self.status()["state"])

    def test_an_ordinary_end_is_undone_and_the_game_ends_again(self):
        self.start(scenario="belgium-1940-small")
        before = self.play(2)
        self.play()
        self.pbem("rewind", "g", before["entries"])
        self.assert_stands_as(before)
        self.assertNotIn("hidden unit", self.newest_mail(self.seat)[1])
        self.assert_verifies()
        self.assertTrue(self.play()["over"])
        seeds = [throw["seed"] for throw in self.json("audit", "g")["throws"]]
        self.assertEqual(len(set(seeds)), len(seeds))
        self.assert_provable()

    def test_the_players_reopen_a_forfeit_by_mail_and_the_clock_and_standings_follow(self):
        self.begin("--missed", "forfeit", "--tag", "cup")
        self.assertEqual(self.enforce(days=4), ["forfeit"])
        self.assertEqual(self.reply(self.seat, "propose rewind to 1 because I wrote in time"), "accepted")
        self.assertTrue(self.status()["over"])
        self.assert_provable()
        self.assertEqual(self.reply(self.other, "agree 3"), "accepted")
        self.assertIn("standing orders and plans", self.newest_mail(self.seat)[1])
        self.send()
        self.assertEqual((self.due(), self.enforce(days=5)), (iso(days=7), []))
        self.assertEqual(self.pbem("status", "--tag", "cup", "--csv").count("playing"), 2)
        self.assertEqual(self.reply(self.seat, "cut once more"), "accepted")
        self.assert_provable()

    def test_mail_of_an_end_that_has_not_gone_is_withdrawn_with_its_secrets(self):
        self.new(scenario="open-table", seats=["red", "blue"])
        self.submit("red", "seal the old secret")
        self.pbem("mail", "sent")
        self.pbem("ruling", "g", "result red", "--reason", "a slip")
        self.pbem("rewind", "g", "2")
        (mail,) = self.mails("blue")
        self.assertEqual(([queued["entry"] for queued in self.json("mail", "queue")["mails"]],
                          [part.get_filename() for part in mail.iter_attachments()]),
                         ([4, 4], ["g-report-4.txt"]))
        self.assertRegex(" ".join(self.last_mail_text("blue").split()), "a slip.*now open again")

    def test_a_proposal_to_reopen_is_in_the_subject_and_on_the_desk(self):
        self.new("--no-pictures")
        self.submit("german", "resign")
        self.submit("german", "propose rewind to 1")
        self.assertIn("but a rewind is proposed", self.mails("entente")[-1]["Subject"])
        self.assertIn("proposal 3 is open: rewind to 1", self.pbem("status"))

    def test_the_players_are_told_when_a_restore_undoes_a_reopening(self):
        self.new("--no-pictures")
        self.submit("german", "resign")
        self.pbem("mail", "sent")
        self.pbem("backup", "b.db")
        self.pbem("rewind", "g", "1")
        self.pbem("restore", "b.db", "--replace")
        self.assertEqual([mail["Subject"] for mail in self.mails()], ["[g] The game is over again"] * 2)

    def test_the_umpire_reopens_by_mail(self):
        self.start("--umpire", "umpire@example.org")
        self.submit(self.seat, "resign")
        self.reply("umpire", "rewind to 1 because it was a slip")
        self.assertFalse(self.status()["over"])

    def test_a_playing_host_needs_consent_and_cannot_supply_it(self):
        self.start("--host-plays", "german", seed=None)
        self.submit("german", "resign")
        self.assertIn("only by consent", self.refused("set", "g", "--seat", "entente=friend@example.org"))
        self.pbem("rewind", "g", 1)
        self.submit("entente", "decline 3")
        self.submit("entente", "propose rewind to 1")
        self.agree("german")
        self.assertTrue(self.status()["over"])
        self.agree("entente")
        self.assertFalse(self.status()["over"])
        self.assert_provable()

    def test_a_finished_game_takes_nothing_else(self):
        self.start()
        self.submit("german", "resign")
        for line in ("say good game", "resign", "propose draw", "propose reseed", "cut words", "losses: spread"):
            self.assertIn("the game is over", self.refuse("entente", line))
        self.assertIn("the game is over", self.refused("reseed", "g"))
        self.submit("german", "say please", "propose rewind to 1")
        self.assertIn("was over after entry 2", self.refused("rewind", "g", 2))

    def test_a_backup_of_the_finished_or_the_reopened_game_goes_on(self):
        self.start("--tag", "cup")
        self.submit("german", "resign")
        self.pbem("backup", "ended.db")
        self.pbem("rewind", "g", 1)
        self.pbem("backup", "reopened.db")
        self.pbem("restore", "ended.db", "--replace")
        self.pbem("rewind", "g", 1)
        self.pbem("restore", "reopened.db", "--replace")
        self.assertEqual(self.play(1)["entries"], 5)
        self.assert_provable()

    def test_a_game_that_the_first_release_stored_is_ended_and_reopened(self):
        self.write("pbem.db", gzip.decompress((ROOT / "tests/compat/0.1.0/three-crowns.db.gz").read_bytes()))
        before = self.status()
        self.pbem("ruling", "g", "draw", "--reason", "a slip")
        self.pbem("rewind", "g", before["entries"])
        self.assert_stands_as(before)
        self.play(1)
        self.assert_verifies()


class Resignations(ReopeningTest):
    def setUp(self):
        super().setUp()
        self.start(scenario="three-crowns")
        self.before = self.play(1)
        self.submit("heron", "resign")

    def test_a_seat_takes_back_its_resignation_with_the_consent_of_all(self):
        seal = self.status()["seal"]
        self.submit("heron", "propose rewind to 2")
        self.agree("fox")
        self.agree("stag")
        self.assert_stands_as(self.before)
        self.assertEqual(self.status()["seal"], seal)
        self.play(2)
        self.assert_provable()

    def test_nobody_is_brought_back_unasked(self):
        self.submit("fox", "propose rewind to 2")
        self.agree("stag")
        self.assertRegex(self.pbem("form", "g", "heron"), "Proposal 4 waits for you")
        self.assert_provable()
        self.agree("heron")
        self.assert_stands_as(self.before)
        self.assert_provable()

    def test_a_seat_that_stays_resigned_has_no_voice(self):
        between = self.status()
        self.submit("fox", "resign")
        self.assertIn("has resigned", self.refuse("heron", "propose rewind to 3"))
        self.submit("stag", "propose rewind to 3")
        self.assertIn("has resigned", self.refuse("heron", "decline 5"))
        self.agree("fox")
        self.assert_stands_as(between)
        self.assertFalse(re.search("^waiting heron", self.entry(6), re.M))
        self.assert_provable()
