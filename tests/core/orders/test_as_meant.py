"""An order is obeyed as it was meant, or refused: plans of one line, late armies, and signs that are no punctuation."""

from tests.cli.harness import HostTest


class PlanOfOneLine(HostTest):
    PLAN = "when Kluck is drawn, move II to Visé"

    def setUp(self):
        super().setUp()
        self.new("--no-pictures")
        self.submit("german", "cut Blücher 1815!")

    def plans(self):
        return [plan["lines"] for plan in self.json("report", "g", "--seat", "german")["plans"]]

    def test_it_ends_with_its_line(self):
        self.submit("german", self.PLAN, "if it is turn 1, move Cav1 to Visé", "move Cav2 to Verviers", "wait")
        self.assertEqual(self.plans(), [["move II to Visé"]])
        places = {unit["name"]: unit["where"] for unit in self.json("report", "g")["units"]}
        self.assertEqual((places["Cav1"], places["Cav2"]), ("Visé", "Verviers"))
        self.pbem("verify", "--game", "g")

    def test_its_if_may_have_an_otherwise_below_and_it_may_have_an_end(self):
        self.submit("german", "when Kluck is drawn, if Liège has fallen, move II to Huy", "otherwise, move II to Visé", "end plan")
        self.assertEqual(self.plans(), [["if Liège has fallen", "move II to Huy", "otherwise", "move II to Visé", "end if"]])

    def test_what_looks_like_more_of_it_is_refused(self):
        self.assertIn("indented under a plan of one line", self.refuse("german", self.PLAN, "   move Cav1 to Visé"))
        for lines in ([self.PLAN, "\tmove Cav1 to Visé"], [self.PLAN, "  say hi", "  move Cav1 to Visé"],
                      ["if Liège has fallen, move Cav2 to Visé", "    move Cav1 to Visé"]):
            self.assertIn("this line is indented under", self.refuse("german", *lines))
        self.assertIn("ends with that line", self.refuse("german", self.PLAN, "move Cav1 to Visé", "end plan"))

    def test_no_plan_is_made_or_withdrawn_under_a_condition(self):
        for lines in (["if it is turn 3, withdraw plans"], [f"if it is turn 3, {self.PLAN}"], ["if it is turn 3", self.PLAN],
                      ["unless it is turn 1, stop if I lose 2 steps"], ["if it is turn 3", "say hello"]):
            self.assertIn("would take effect at once", self.refuse("german", *lines))


class LateArmy(HostTest):
    def test_a_plan_for_a_chit_waits_for_the_chit(self):
        self.new("--no-pictures")
        self.submit("german", "when Albrecht is drawn, done", "late armies: always", "cut one")
        for _ in range(60):
            report = self.json("report", "g", "--seat", "german")
            calls = [item["facts"] for entry in report["news"] for item in entry["happenings"] if item.get("type") == "activation"]
            if calls and calls[-1]["army"] == "4th Army" and calls[-1]["late"]:
                break
            lines = ["done"] if report["plans"] else ["done", "when Albrecht is drawn, done"]
            self.submit(self.awaited(), *(lines if self.awaited() == "german" else ["done"]))
        self.assertEqual((calls[-1]["army"], calls[-1]["late"]), ("4th Army", True))
        self.assertEqual((report["your_decision"], len(report["plans"])), ("activation", 1))


class Signs(HostTest):
    def setUp(self):
        super().setUp()
        self.write("s.yaml", "name: s\nruleset: open-table\nseats: [a, b]\ntracks: [{name: VP}]\n"
                             "pieces: [{name: 'Tanks?', seat: a, steps: 3}, {name: Guns *, seat: a, steps: 3}]\n")
        self.new("--no-pictures", scenario="s.yaml", seats=["a", "b"])

    def test_a_sign_that_would_change_the_meaning_is_refused(self):
        for line, sign in [("add - 2 to VP", "-"), ("add – 2 to VP", "-"), ("resign?", "?"), ("add 2 to VP ?", "?"), ("// add 2 to VP", "//"),
                           ("~~add 2 to VP~~", "~"), ("roll 3d6 ! for damage", "!"), ("roll d6 * for damage", "*"),
                           ("if =< 6, roll d6 for more", "=<"), ("if != 6, roll d6 for more", "!="), ("if ≠ 6, reroll", "≠")]:
            self.assertIn(f"no place for '{sign}'", self.refuse("a", "roll d6 for luck", line), line)

    def test_a_dash_is_no_comma_and_a_number_needs_its_sign(self):
        self.assertIn("no place for '-'", self.refuse("a", "reduce Tanks - Guns"))
        for dice in ("3d6!6", "d%5"):
            self.assertIn(dice, self.refuse("a", f"roll {dice} for it"))

    def test_a_die_that_exploded_is_rerolled_by_its_first_face(self):
        self.pbem("replay", self.write("t.log", "scenario s.yaml\na: roll 2d6! for it\ndice 6 3 2\na: reroll 6\ndice 1\na: pass\n"))

    def test_punctuation_and_signs_in_names_and_text_are_let_be(self):
        for line, read in [("- add -2 to VP!", "add -2 to VP"), ("* add 2 to VP !", "add 2 to VP"), ("roll d6 for why? = * ~", None),
                           ("lose Tanks?", "reduce Tanks?"), ("reduce Guns *", None), ("roll 3d6! for it", None),
                           ("roll 2d6 - 1 for it", "roll 2d6-1 for it"), ("roll d% for it", "roll 1d100 for it")]:
            checked = self.json("check", "-", stdin=self.block("a", line))
            self.assertEqual(checked[0]["lines"], [read or line.replace(" d6", " 1d6")])
