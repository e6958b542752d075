"""After a lost, old or damaged copy there is a way on, and no seed that has been shown is used on it."""

import shutil
import sqlite3
from contextlib import closing

from tests.host.journal import test_upkeep
from tests.host.mailroom.replies import letter


class GoingOnTest(test_upkeep.UpkeepTest):
    def resumed(self, *arguments):
        return {game["game"]: game["resumed"] for game in self.json("restore", *arguments)["games"]}

    def damage(self, file, game):
        with closing(sqlite3.connect(self.folder / file)) as journal, journal:
            journal.execute("DROP TRIGGER entries_stay_the_same")
            journal.execute("UPDATE entries SET public = replace(public, 'T12', 'T13') "
                            "WHERE game = (SELECT id FROM games WHERE name = ?)", [game])


class OldCopy(GoingOnTest):
    def outrun(self, *flags):
        """Plays on from a copy, puts the copy back, and returns a file that has thrown its dice."""
        self.new(*flags, seed=None)
        self.new(game="other")
        shutil.copy(self.folder / "pbem.db", self.folder / "old.db")
        turn = self.turn()
        self.pbem("submit", "-", stdin=turn)
        self.play(2)
        shutil.copy(self.folder / "old.db", self.folder / "pbem.db")
        return turn

    def test_it_is_refused_until_a_reseed_and_holds_up_no_other_game(self):
        turn = self.outrun()
        shown = self.seal()
        for command in (("submit", "-"), ("ruling", "g", "draw", "--reason", "x"),
                        ("backup", "m.db", "--game", "g", "--move")):
            self.assertIn("this journal is an old copy", self.refused(*command, stdin=turn))
        self.assertEqual(self.receive(letter("german@example.org", turn))["fate"], "failed")
        self.play(1, game="other")
        self.assertIn("before-restore-", self.run_pbem("reseed", "g").stderr)
        self.assertNotEqual(self.seal(), shown)
        self.assertEqual(len(self.mails()), self.sql("SELECT count(*) FROM mails")[0][0])
        self.assertEqual(self.play(3)["entries"], 5)
        self.pbem("verify", "--game", "g")

    def test_a_playing_host_throws_nothing_until_the_opponent_agrees(self):
        turn = self.outrun("--host-plays", "german")
        self.pbem("reseed", "g")
        self.assertIn("until it has been reseeded", self.refused("submit", "-", stdin=turn))
        self.submit("entente", "agree 2")
        self.assertEqual(self.play(1)["entries"], 4)

    def test_a_restore_of_the_one_game_ends_it_too(self):
        self.outrun()
        self.lose_journal()
        self.assertEqual(self.resumed("old.db", "--game", "g"), {"g": "reseeded"})
        self.assertEqual(self.play(1)["entries"], 3)

    def test_reports_of_an_earlier_game_of_that_name_are_no_evidence(self):
        self.new(seed=None)
        self.play(3)
        self.lose_journal()
        self.new(seed=None)
        self.assertEqual(self.play(1)["entries"], 2)


class Restoring(GoingOnTest):
    def test_a_game_whose_playing_host_has_resigned(self):
        self.new("--host-plays", "heron", scenario="three-crowns", seed=None)
        self.submit("heron", "resign")
        self.pbem("backup", "b.db")
        self.assertEqual(self.resumed("b.db", "--replace"), {"g": "proposed"})
        self.submit("fox", "agree 3")
        self.submit("stag", "agree 3")
        self.assertEqual(self.play(1)["entries"], 6)
        self.pbem("verify", "-", stdin=self.pbem("export", "g"))

    def test_a_seat_that_waits_for_anothers_consent_does_not_forfeit(self):
        self.new("--host-plays", "german", "--deadline", "3d", "--missed", "forfeit", seed=None)
        while self.awaited() != "german":
            self.play(1)
        self.pbem("backup", "b.db")
        self.pbem("restore", "b.db", "--replace")
        self.pbem("mail", "sent")
        self.environment["PBEM_NOW"] = "2026-08-20T12:00:00Z"
        self.assertEqual(self.json("deadlines"), [])
        self.submit("entente", f"agree {self.status()['entries']}")
        self.assertEqual(self.status()["clocks"][0]["deadline_at"], "2026-08-23T12:00:00Z")

    def test_games_that_the_backup_lacks_go_on_as_they_were(self):
        self.new()
        self.pbem("backup", "b.db")
        self.play(2)
        self.new("--tag", "cup", game="later")
        status, turn, reports = self.status("later"), self.turn("later"), self.files("reports/later")
        done = self.run_pbem("restore", "b.db", "--replace")
        self.assertIn("later: kept up to entry 1", done.stdout)
        self.assertIn("g had been played up to entry 3", done.stderr)
        self.assertEqual((self.status("later"), self.files("reports/later")), (status, reports))
        self.assertEqual(len(self.mails("later-german")), 1)
        self.pbem("submit", "-", stdin=turn)

    def test_a_game_that_has_moved_away_since_stays_closed(self):
        self.new(seed=None)
        self.pbem("backup", "b.db")
        self.pbem("backup", "m.db", "--game", "g", "--move")
        self.assertEqual((self.resumed("b.db", "--replace"), self.json("mail", "queue")["mails"]), ({"g": "elsewhere"}, []))
        self.assertIn("moved to another host", self.refuse("german", "say hello"))
        self.pbem("reseed", "g", "--reclaim")
        self.submit("german", "say hello")

    def test_no_second_journal_is_made_beside_the_first(self):
        self.new(seed=None)
        self.pbem("backup", "b.db")
        self.assertIn("another folder", self.refused("restore", "b.db", "--journal", "try.db"))
        self.submit("german", "say hello")

    def test_a_game_that_cannot_be_carried_over_is_named(self):
        self.new(game="same")
        self.pbem("backup", "b.db")
        self.lose_journal()
        self.new(game="same")
        self.new(game="broken")
        self.damage("pbem.db", "broken")
        self.assertEqual(self.json("restore", "b.db", "--replace")["left_behind"], ["same", "broken"])

    def test_mail_since_the_backup_is_neither_sent_nor_answered_again(self):
        self.new()
        self.pbem("backup", "b.db")
        request = letter("german@example.org", "status")
        self.assertEqual(self.receive(request)["fate"], "request")
        self.pbem("mail", "sent")
        self.assertNotIn("twice", self.run_pbem("restore", "b.db", "--replace").stderr)
        self.assertEqual(self.receive(request)["fate"], "duplicate")
        self.assertEqual([mail["entry"] for mail in self.json("mail", "queue")["mails"]], [2, 2])


class DamagedGame(GoingOnTest):
    def setUp(self):
        super().setUp()
        for game in ("broken", "g"):
            self.new("--deadline", "3d", "--missed", "default", game=game)
        self.pbem("mail", "sent")
        self.damage("pbem.db", "broken")

    def test_the_others_are_backed_up_and_restored(self):
        self.pbem("backup", "b.db")
        for flags in (["--replace"], ["--journal", "fresh/pbem.db"]):
            done = self.run_pbem("restore", "b.db", *flags, status=1)
            self.assertIn("g: restored up to entry 1; reseeded", done.stdout)
            self.assertIn("broken is not sound at entry 1", done.stderr)
        self.assertEqual(self.play(1)["entries"], 3)

    def test_the_others_stay_on_the_desk(self):
        self.sql("DELETE FROM summaries")
        done = self.run_pbem("status", status=1)
        self.assertRegex(done.stdout, "^g .* waiting for german")
        self.assertIn("broken is not sound", done.stderr)

    def test_the_others_keep_their_deadlines(self):
        self.environment["PBEM_NOW"] = "2026-08-09T12:00:00Z"
        self.assertIn("broken is not sound", self.run_pbem("deadlines", status=1).stderr)
        self.assertEqual(self.status()["entries"], 2)


class Moving(GoingOnTest):
    def setUp(self):
        super().setUp()
        self.new("--deadline", "3d", seed=None)
        self.shown = self.seal()
        self.pbem("backup", "m.db", "--game", "g", "--move")

    def test_its_file_is_not_overwritten(self):
        self.assertIn("only live copy", self.refused("backup", "m.db", "--replace"))

    def test_it_is_called_off_without_its_file(self):
        (self.folder / "m.db").unlink()
        self.assertIn("--reclaim", self.refused("reseed", "g"))
        self.pbem("reseed", "g", "--reclaim")
        self.assertNotEqual(self.seal(), self.shown)
        self.assertEqual(self.status()["clocks"][0]["deadline_at"], "2026-08-07T12:00:00Z")
        self.assertIn("the game begins", self.last_mail_text("german"))
        self.assertEqual(self.play(1)["entries"], 3)
        self.assertIn("has not moved", self.refused("reseed", "g", "--reclaim"))

    def test_a_second_use_of_its_file_reseeds(self):
        shutil.copy(self.folder / "m.db", self.folder / "unused.db")
        self.assertEqual(self.resumed("m.db", "--journal", "first/pbem.db"), {"g": "moved"})
        self.assertEqual(self.resumed("m.db", "--journal", "second/pbem.db"), {"g": "reseeded"})
        self.assertEqual(self.resumed("unused.db", "--game", "g"), {"g": "reseeded"})
