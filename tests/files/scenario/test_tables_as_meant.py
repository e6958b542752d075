"""A spreadsheet's tables give what their author meant, or a message that names the cause."""

from tests.cli.harness import HostTest

HEAD = "name: s\nruleset: open-table\nseats: [a, b]\n"
HEXES = "map: {kind: hexes, size: [14, 10]}\npieces: t.csv\n"
ODDS = "tables: [{name: CRT, by: odds, rows: t.csv}]\n"


class TableTest(HostTest):
    def lay_out(self, scenario, table):
        self.write("s.yaml", HEAD + scenario)
        self.write("t.csv", table)

    def mistakes(self, scenario, table):
        self.lay_out(scenario, table)
        return self.run_pbem("scenario", "check", "s.yaml", status=1).stderr

    def assert_plays(self, scenario, table, *log):
        self.lay_out(scenario, table)
        self.assertEqual(self.run_pbem("scenario", "check", "s.yaml").stderr, "")
        self.pbem("replay", self.write("t.log", "\n".join(["scenario s.yaml", *log, ""])))


class Results(TableTest):
    def test_a_blank_column_is_a_mistake(self):
        self.assertIn("no result in the column '1:1'", self.mistakes(ODDS, "Die,1:2,1:1,2:1\n1-3,AE,,DE\n4-6,AE,,DE\n"))

    def test_the_corner_may_be_blank_and_a_column_may_hold_notes(self):
        for table in (",1:1,2:1\n1-3,AL,DR\n4-6,DR,DE\n", "Die,1:1,2:1,Notes\n1-3,AL,DR,see 9.2\n4-6,DR,DE,\n",
                      ",,1:1,Comment,2:1\n,1-3,AL,,DR\n,4-6,DR,,DE\n"):
            self.assert_plays(ODDS, table, "a: roll on CRT at 2:1 for it", "dice 4", "expect event result: column = 2:1; result = DE")

    def test_notes_are_no_column_to_choose(self):
        self.assert_plays("tables: [{name: Sky, rows: t.csv}]\n", "Die,Result,Notes\n1-3,fair,dry\n4-6,rain,wet\n",
                          "a: roll on Sky for it", "dice 4", "expect event result: result = rain")

    def test_a_d66_table_has_no_rows_for_17_to_20(self):
        scenario = "tables: [{name: Morale, dice: d66, rows: t.csv}]\n"
        rows = [f"{tens}1-{tens}6,r{tens}\n" for tens in range(1, 7)]
        self.assert_plays(scenario, "".join(["Roll,Result\n", *rows]), "a: roll on Morale modifier 1 for it", "dice d6:2 d6:6",
                          "expect event result: total = 31; result = r3")
        self.assertIn("no row for a roll of 21", self.mistakes(scenario, "".join(["Roll,Result\n", rows[0], *rows[2:]])))
        self.assertIn("no row for a roll of 61", self.mistakes(scenario, "".join(["Roll,Result\n", *rows[:5]])))

    def test_a_battle_is_rolled_with_its_tables_dice(self):
        self.assert_plays("tables: [{name: CRT, by: odds, dice: d66, rows: t.csv}]\n"
                          "pieces: [{name: A, seat: a, combat: 1}, {name: B, seat: b, combat: 1}]\n", "Roll,1:1\n11-36,AE\n41-66,DE\n",
                          "a: attack B with A", "dice d6:4 d6:1", "expect event result: total = 41; result = DE")

    def test_a_roll_a_result_or_a_heading_that_became_a_date_is_named(self):
        self.assertIn("made a date of this cell: 3-Jan", self.mistakes(ODDS, "Die,1:1\n3-Jan,AL\n6-Apr,DR\n"))
        self.assertIn("made a date of this cell: 2-Jan", self.mistakes(ODDS, "Die,1:1\n1-6,2-Jan\n"))
        self.assertIn("made a date of this cell: 8-May", self.mistakes(ODDS.replace("odds", "strength"), "Die,4-Jan,8-May\n1-6,-,H\n"))


class Pieces(TableTest):
    def test_a_date_is_no_value(self):
        for date in ("5/3/2001", "04/02/26", "4/2/26", "5/3/01", "2-Apr", "Apr-02", "02. Apr", "2026-04-02 00:00:00", "05.03.2001"):
            self.assertIn(f"made a date of this cell: {date}", self.mistakes(HEXES, f"Name,Seat,At,Combat\nGuards,a,0101,{date}\n"))

    def test_a_spreadsheets_error_or_a_range_in_words_is_no_value(self):
        self.assertIn("'#REF!' is a spreadsheet's error", self.mistakes(HEXES, "Name,Seat,At,Candidate\nGuards,a,0101,#REF!\n"))
        self.assertIn("Guns needs a number for 'range'",
                      self.mistakes(HEXES + "rules: {adjacency: yes}\n", "Name,Seat,At,Range\nFoot,a,0101,-\nGuns,a,0101,2 hexes\n"))

    def test_steps_and_true_dates_are_let_be(self):
        self.assert_plays(HEXES, "Name,Seat,At,Combat,Date raised\n1 Mar,a,0101,12/8/4,1914-08-04\n", "expect 1 Mar: strength = 3")

    def test_a_date_is_named_in_any_rulesets_table(self):
        self.pbem("scenario", "copy", "belgium-1940-small", "copy")
        text = (self.folder / "copy/belgium-1940-small.yaml").read_text()
        self.write("copy/t.csv", "name,values,at\nX,5/4/2006,0101\n")
        self.write("copy/s.yaml", text.replace("  belgian:\n", "  belgian:\n    Extra: t.csv\n", 1))
        self.assertIn("made a date of this cell: 5/4/2006", self.run_pbem("scenario", "check", "copy/s.yaml", status=1).stderr)

    def test_usual_headings_are_understood(self):
        for seat, at, arrives in [("Side", "Hex", "Turn"), ("Nationality", "Setup", "Arrival"), ("Player", "Location", "Entry turn"),
                                  ("Seat", "Start Position", "Game Turn")]:
            self.assert_plays(HEXES, f"Name,{seat},{at},{arrives},Combat\nXLI,a,0301,4,12\nII,b,0402,0,3\n",
                              "expect XLI: seat = a; where = due on turn 4; values = 12", "expect II: seat = b; where = 0402")

    def test_a_usual_heading_gives_way_to_pbems_own_or_is_named(self):
        self.assert_plays(HEXES, "Name,Seat,Nationality,At\nAriete,a,Italian,0301\n", "expect Ariete: seat = a; nationality = Italian")
        self.assertIn("'nationality' is taken to mean that", self.mistakes(HEXES, "Name,Nationality,At\nAriete,Italian,0301\n"))

    def test_the_hexes_of_entry_may_have_a_column_of_their_own(self):
        self.assert_plays(HEXES, "Name,Seat,Setup,Entry Hex,Turn\nX,a,0301,,\nY,a,,0101,1\n", "play on", "expect X: where = 0301",
                          "expect Y: where = 0101")

    def test_another_heading_that_may_mean_one_of_ours_is_named(self):
        self.lay_out(HEXES, "Name,Army,First Hex,Reinforcement\nX,A,0301,4\n")
        warnings = self.run_pbem("scenario", "check", "s.yaml").stderr
        for key in ("seat", "at", "arrives"):
            self.assertIn(f"did you mean '{key}'?", warnings)

    def test_a_hex_may_have_lost_its_zero(self):
        self.assert_plays(HEXES, "Name,Seat,At\nXLI,a,301\n", "expect XLI: where = 0301")
        self.assertIn("no place called '311'", self.mistakes(HEXES, "Name,Seat,At\nXLI,a,311\n"))

    def test_a_column_with_no_heading_is_no_value(self):
        self.assertIn("the first column has no heading", self.mistakes(HEXES, ",Name,Seat,At\n7,XLI,a,0301\n"))

    def test_symbols_and_classes_have_both_spellings(self):
        self.assert_plays(HEXES + "rules: {movement: yes}\nterrain: {clear: {for: {armour: 2, mechanised: 3}}}\n",
                          "Name,Seat,At,Symbol,Movement\nT,a,0101,Armor,2\nM,a,0101,mechanized,2\nU,a,0101,armored,2\n",
                          "expect T: symbol = armour", "expect U: symbol = armour",
                          "refused 6.2 a: move T to 0103", "refused 6.2 a: move M to 0102", "a: move T to 0102")

    def test_every_value_is_shown(self):
        self.lay_out(HEXES, "Name,Seat,At,Rating,Movement,Notes\nWallace,a,0101,A3,3,may cross the Forth\n")
        self.assertEqual(self.run_pbem("scenario", "check", "s.yaml").stderr, "")
        self.new("--no-pictures", scenario="s.yaml", seats=["a", "b"])
        for form in ("text", "markdown", "csv", "svg"):
            report = self.pbem("report", "g", "--seat", "b", "--format", form)
            self.assertIn("3 A3", report, form)
            self.assertTrue(form == "svg" or "may cross the Forth" in report, form)


class Boxes(TableTest):
    def test_a_cell_may_hold_a_point(self):
        self.assert_plays("map: {kind: boxes, size: [100, 100], boxes: t.csv}\npieces: [{name: A, at: Metz}]\n",
                          'Name,At,Notes\nParis,"10, 10",the capital\nMetz,80 20,\n', "expect A: where = Metz")
        self.assertIn("expected two numbers", self.mistakes("map: {kind: boxes, size: [100, 100], boxes: t.csv}\n", "Name,At\nParis,1 2 3\n"))


class OlderLog(HostTest):
    def test_a_log_that_needs_older_rules_is_told_which(self):
        log = "scenario open-table\nred: roll d66 for it\ndice 40\n"
        self.assertIn("put 'revision 2' after its scenario", self.run_pbem("replay", "-", stdin=log, status=1).stderr)
        self.pbem("replay", "-", stdin=log.replace("\n", "\nrevision 2\n", 1))
