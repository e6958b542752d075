"""Corrections erase nothing, and logs and audits follow them."""

import json

from tests.cli.harness import ROOT, HostTest


class CorrectionsTest(HostTest):
    def setUp(self):
        super().setUp()
        self.new("--no-pictures", "--umpire", "umpire@example.org")
        self.early = self.play(3)
        self.late = self.play(4)

    def assert_provable(self):
        state = self.status()["state"]
        self.assertEqual(self.json("verify", "--game", "g")["state"], state)
        self.assertEqual(self.json("verify", "-", stdin=self.pbem("export", "g", "--seat", "german"))["state"], state)
        self.assertEqual(self.json("replay", "-", stdin=self.pbem("log", "g"))["state"], state)

    def assert_all_told(self, words):
        for viewer in ("german", "entente", "umpire"):
            self.assertIn(words, " ".join(self.last_mail_text(viewer).split()))


class Corrections(CorrectionsTest):
    def test_a_rewind_gives_the_earlier_state_and_voids_its_rolls_for_good(self):
        stale = self.pbem("suggest", "g", self.awaited())
        shown = self.json("audit", "g")["throws"]
        self.pbem("rewind", "g", 4, "--reason", "misread orders")
        self.assertEqual([self.status()[key] for key in ("state", "waiting", "entries")], [self.early["state"], self.early["waiting"], 9])
        self.assert_all_told("rewound to 4")
        self.assertIn("was withdrawn", self.refused("submit", "-", stdin=stale))
        self.play(3)
        throws = self.json("audit", "g")["throws"]
        self.assertEqual([throw["voided_by"] for throw in throws], [9 if 4 < throw["entry"] < 9 else 0 for throw in throws])
        self.assertEqual(len({throw["seed"] for throw in throws}), len(throws))
        self.assertIn("This roll is VOID", self.pbem("audit", "g", shown[-1]["rolls"][0]["roll"]))
        self.assert_provable()
        self.pbem("rewind", "g", 8)
        self.assertEqual(self.status()["state"], self.late["state"])
        self.assert_provable()

    def test_seats_rewind_by_consent(self):
        self.submit("entente", "propose rewind to entry 4 because I misread the map")
        self.assertEqual(self.status()["state"], self.late["state"])
        self.submit("german", "decline 9")
        self.assertIn("not open", self.refuse("german", "agree 9"))
        self.submit("entente", "propose rewind 4")
        self.submit("german", "agree 11")
        self.assertEqual(self.status()["state"], self.early["state"])
        self.assert_provable()

    def test_seats_agree_to_a_draw(self):
        self.submit("german", "propose a draw")
        self.submit("entente", "agree 9")
        self.assertEqual([self.status()[key] for key in ("over", "winner")], [True, None])
        self.assert_provable()

    def test_rulings_move_weaken_remove_and_add_units_with_a_reason(self):
        for ruling, where, strength in [("place 2nd at Ghent", "Ghent", 2), ("set 2nd strength 1", "Ghent", 1),
                                        ("remove 2nd", "eliminated", 0), ("place 2nd at Lille", "Lille", 2)]:
            self.pbem("ruling", "g", ruling, "--reason", "a test")
            unit = next(unit for unit in self.json("report", "g")["units"] if unit["name"] == "2nd")
            self.assertEqual((unit["where"], unit["strength"]), (where, strength))
            self.assert_all_told(f"Ruling: {ruling}. The reason: a test")
        self.play(2)
        self.pbem("ruling", "g", "result entente", "--reason", "out of time")
        self.assertEqual(self.status()["winner"], "entente")
        self.assert_provable()

    def test_a_reseed_changes_the_seal_and_shows_both_secret_seeds_at_the_end(self):
        self.pbem("reseed", "g", "--reason", "a leak")
        self.assertNotEqual(self.status()["seal"], self.late["seal"])
        self.assert_all_told("The seeds are replaced")
        self.play(1)
        self.submit("german", "resign")
        self.assertEqual(self.pbem("export", "g").count("\nsecret-seed "), 2)
        self.assert_provable()

    def test_impossible_corrections_change_nothing(self):
        for command, cause in [(["rewind", "g", 8], "no earlier entry 8"), (["upgrade", "g"], "no newer revision"),
                               (["ruling", "g", "place 2nd at Paris", "--reason", "x"], "no box called 'Paris'"),
                               (["ruling", "g", "set 2nd strength 7", "--reason", "x"], "error")]:
            self.assertIn(cause, self.refused(*command))
        self.assertIn("must give its reason", self.refuse("german", "propose ruling remove 2nd"))


class EditedJournal(CorrectionsTest):
    def test_verify_catches_each_edit(self):
        for name, in self.sql("SELECT name FROM sqlite_master WHERE type = 'trigger'"):
            self.sql(f"DROP TRIGGER {name}")
        sound = (self.folder / "pbem.db").read_bytes()
        for edit, cause in [
            ("UPDATE entries SET public = replace(public, 'roll 1 1 20 1', 'roll 1 1 20 ') WHERE number = 2", "at entry 2"),
            ("UPDATE sealed_parts SET text = text || 'line done' || char(10) WHERE entry = 3 AND place = 0", "at entry 3"),
            ("UPDATE entries SET hash = 'x' WHERE number = 5", "at entry 5"), ("DELETE FROM entries WHERE number = 4", "at entry 4: it is missing"),
            ("DELETE FROM entries WHERE number = 8", "have been removed"), ("UPDATE seeds SET seed = upper(seed)", "does not fit"),
            ("UPDATE snapshots SET paperwork = replace(paperwork, '\"standing\":[]', '\"standing\":[\"losses: spread\"]')", "snapshot"),
        ]:
            self.write("pbem.db", sound)
            self.sql(edit)
            self.assertIn(cause, self.refused("verify", "--game", "g"), edit)


class Audit(CorrectionsTest):
    def rolls(self, *flags):
        return [roll for throw in self.json("audit", "g", *flags)["throws"] for roll in throw["rolls"]]

    def test_filters_pick_out_rolls(self):
        self.play(6)
        rolls = self.rolls()
        for flags, wanted in [(["--by", "entente"], lambda roll: roll["seat"] == "entente"), (["--turn", 2], lambda roll: roll["turn"] == 2),
                              (["--unit", "vii"], lambda roll: roll["facts"].get("unit") == "VII"),
                              (["--purpose", "FORT of liege"], lambda roll: "fort of Liège" in roll["purpose"])]:
            self.assertTrue(0 < len(self.rolls(*flags)) < len(rolls), flags)
            self.assertEqual(self.rolls(*flags), list(filter(wanted, rolls)))
        self.assertRegex(self.rolls("--unit", "VII")[0]["order"], r"^move .*\bVII\b.* to Liège$")
        self.assertIn("has no roll 9999", self.refused("audit", "g", 9999))


class Logs(HostTest):
    def test_a_wrong_log_is_stopped_at_its_line(self):
        good = (ROOT / "samples/logs/belgium-1914-tongeren.log").read_text().splitlines()
        dice = max(number for number, line in enumerate(good) if line.startswith("dice"))
        order = next(number for number, line in enumerate(good) if line.startswith("german: move"))
        plain = good[dice].split("#")[0].rstrip()
        for number, line, cause in [
            (dice, plain.rsplit(" ", 1)[0], "a die is missing"), (dice, plain + " 1", "this die is spare"),
            (dice, plain.replace("dice ", "dice 7 "), "has 6 sides"), (dice, "dice four", "not a die's face"),
            (order, "german: move II to Ghent", "[rule 3.1]"), (order, "expect II: strength = 1", "II has strength = 2, not 1"),
            (order, "expect event retreat", "no such 'retreat' event"), (order, "refused 3.1 german: done", "legal here"),
            (order, "what now", "no line like this"),
        ]:
            message = self.refused("replay", self.write("l", "\n".join([*good[:number], line, *good[number + 1:]])))
            self.assertRegex(message, rf"^l:{number + 1}:")
            self.assertIn(cause, message)
        self.assertIn("not a game log", self.refused("replay", self.write("l", "hello\n")))

    def test_a_log_saved_by_windows_gives_the_same_state(self):
        text = (ROOT / "samples/logs/belgium-1914-tongeren.log").read_text()
        self.assertEqual(self.pbem("replay", "-", stdin=text.replace("\n", "\r\n").encode("utf-16")), self.pbem("replay", "-", stdin=text))

    def test_the_log_of_a_finished_game_replays_to_its_state(self):
        self.new("--no-pictures")
        status = self.play()
        replayed = json.loads(self.pbem("replay", "--json", "-", stdin=self.pbem("log", "g")))
        self.assertEqual([replayed[key] for key in ("state", "over", "winner")], [status[key] for key in ("state", "over", "winner")])
