"""Plans: orders written ahead, secret until they fire."""

import itertools

from tests.cli.harness import HostTest


class PlansTest(HostTest):
    """Starts with the German cavalry about to ride. With this cut, the 1st Army is drawn next."""

    RIDE = ("move Cav1 to Visé", "move Cav2, Cav3 to Verviers", "cut noon at Herve")

    def setUp(self):
        super().setUp()
        self.new("--no-pictures")
        self.submit("german", "cut Blücher 1815!")

    def report(self, seat="german"):
        return self.json("report", "g", "--seat", seat)

    def where(self, name):
        return next(unit["where"] for unit in self.report()["units"] if unit["name"] == name)

    def lapses(self):
        return {item["order"]: item["why"] for entry in self.report()["news"] for item in entry["happenings"] if item["kind"] == "lapse"}


class Firing(PlansTest):
    def test_a_plan_answers_its_chit_with_no_mail_and_is_proved(self):
        self.submit("german", *self.RIDE, "when Kluck is drawn", "move II to Verviers", "move III to Visé")
        self.assertEqual((self.where("II"), self.where("III"), self.report()["plans"]), ("Verviers", "Visé", []))
        self.assertIn("Plan 1 of german fires: when 1st Army is drawn", self.last_mail_text("german"))
        self.assertIn("order german plan move II to Verviers", self.pbem("export", "g"))
        self.pbem("verify", "-", stdin=self.pbem("export", "g", "--seat", "entente"))
        self.submit("entente", "resign")
        self.assertIn("| line when 1st Army is drawn", self.pbem("export", "g"))
        self.pbem("verify", "-", stdin=self.pbem("export", "g"))
        self.assertEqual(self.json("replay", "-", stdin=self.pbem("log", "g"))["state"], self.status()["state"])

    def test_a_sentence_is_the_same_as_its_lines(self):
        lines = ["when Kluck is drawn", "and it is turn 1", "if Liège has fallen", "move II to Visé", "otherwise", "move II to Verviers", "end if",
                 "move III to Düren"]
        wanted = self.json("check", "-", stdin=self.block("german", "done", *lines))[0]["lines"]
        for spelling in (["When Kluck is drawn and it is turn one:", "if Liege has fallen, move II to Visé; otherwise move II to Verviers", lines[-1]],
                         ["when Kluck is drawn and it is turn 1,", "if Luik has fallen: move II to Visé", "otherwise, move II to Verviers", lines[-1]]):
            self.assertEqual(self.json("check", "-", stdin=self.block("german", "done", *spelling))[0]["lines"], wanted)
        self.submit("german", *self.RIDE, *lines)
        self.assertEqual((self.where("II"), self.where("III")), ("Verviers", "Düren"))

    def test_each_condition_reads_the_view(self):
        self.pbem("ruling", "g", "remove 2nd", "--reason", "a test")
        self.pbem("ruling", "g", "set 1st strength 1", "--reason", "a test")
        self.submit("german", *self.RIDE)
        for condition, holds in [
            ("Kluck is drawn", True), ("Bülow is drawn", False), ("it is turn 1", True), ("it is turn 2 or later", False),
            ("Cav1 is at Visé", True), ("Cav1 is at Huy", False), ("2nd Army is at Verviers", True), ("2nd is lost", True),
            ("UK-I is lost", False), ("1st is weakened", True), ("4th is weakened", False), ("Namur has fallen", False), ("I hold Verviers", True),
            ("I hold Liège", False), ("the enemy is at Liège", True), ("the enemy is at Aachen", False), ("I am asked and not 2nd is lost", False),
        ]:
            checked = self.pbem("check", "-", stdin=self.block("german", f"if {condition}, move II to Visé otherwise move II to Düren"))
            self.assertIn("II: Aachen to Visé" if holds else "II: Aachen to Düren", checked, condition)

    def test_unless_is_the_opposite_of_if(self):
        self.submit("german", *self.RIDE)
        for first, second in itertools.product(("it is turn 1", "it is turn 2"), ("I hold Verviers", "I hold Huy", "not I hold Huy")):
            went = [self.pbem("check", "-", stdin=self.block("german", f"{word} {first} and {second}, move II to Visé otherwise move II to Düren"))
                    .count("Aachen to Visé") for word in ("if", "unless")]
            self.assertEqual(sum(went), 1, (first, second))

    def test_places_are_found_on_a_plane_and_under_every_stand(self):
        for scenario, seat, then, otherwise, conditions in [
            ("brandywine-small", "american", "swap 1NJ with 3NJ", "swap 3VA with 7VA",
             {"1NJ is at D5": True, "1NJ is at 1440/2100": True, "I hold D5": True, "1NJ is at A1": False}),
            ("tablecloth-small", "french", "advance Jamin 1", "advance Soye 1",
             {"Jamin is at E11": True, "Jamin is at F11": True, "I hold F11": True, "Jamin is at A1": False}),
        ]:
            self.new("--no-pictures", game=scenario, scenario=scenario)
            for condition, holds in conditions.items():
                checked = self.pbem("check", "-", stdin=self.block(seat, f"if {condition}, {then} otherwise {otherwise}", game=scenario))
                self.assertEqual(then.split()[1] in checked.split("They would do this")[1], holds, condition)

    def test_talk_and_standing_orders_cannot_wait_for_a_condition(self):
        for lines in (["if it is turn 7, say hello"], ["when Kluck is drawn, losses: spread"], ["if I am asked", "say hello", "end if"],
                      ["when Kluck is drawn", "move II to Visé", "say Surprise", "end plan"]):
            self.assertIn("would take effect at once", self.refuse("german", *self.RIDE, *lines))
        self.submit("german", *self.RIDE, "when Kluck is drawn", "say hello", "if I am asked, move II to Visé", "say again")

    def test_a_plan_that_no_longer_fits_lapses_whole_and_the_player_is_asked(self):
        self.submit("german", *self.RIDE, "when Kluck is drawn", "move II to Verviers", "move III to Namur")
        self.assertEqual((self.where("II"), self.report()["your_decision"]), ("Aachen", "activation"))
        self.assertIn("III Corps cannot reach Namur", self.lapses()["move III to Namur"])
        self.assertIn("as a whole", self.lapses()["move II to Verviers"])

    def test_a_stop_brings_even_a_routine_decision_to_the_player(self):
        self.submit("german", *self.RIDE)
        self.submit("german", "move II, III, IV, IX, IIIR, IVR, LB to Liège", "stop and ask me if I lose two steps", "stop if I lose 9 steps",
                    "cut four", *(f"when {army} is drawn, done" for army in ("Kluck", "Bülow", "Hausen")))
        while self.awaited() != "german":
            self.submit("entente", "done")
        self.assertIn("Plan 1 of german fires: stop and ask me if I lose 2 steps", " ".join(self.last_mail_text("german").split()))
        self.assertEqual([plan["number"] for plan in self.report()["plans"]], [2, 3, 4, 5])

    def test_whenever_fires_once_a_turn_and_stays(self):
        self.submit("german", *self.RIDE, "whenever Kluck is drawn, done")
        self.assertIn("Plan 1 of german fires", self.last_mail_text("german"))
        self.assertEqual([plan["first"] for plan in self.report()["plans"]], ["whenever 1st Army is drawn"])


class Keeping(PlansTest):
    def test_a_plan_is_secret_listed_and_can_be_withdrawn_out_of_turn(self):
        self.submit("entente", "when Albert is drawn, move 1st to Diest", "when BEF is drawn, done")
        self.assertEqual(self.report("entente")["plans"][0], {"number": 1, "first": "when Belgian Army is drawn", "lines": ["move 1st to Diest"]})
        for command in (["report", "g", "--seat", "german", "--json"], ["export", "g", "--seat", "german"], ["log", "g"], ["report", "g"]):
            self.assertNotIn("1st to Diest", self.pbem(*command))
        self.submit("entente", "withdraw plan 1")
        self.assertEqual([plan["number"] for plan in self.report("entente")["plans"]], [2])
        self.submit("entente", "withdraw plans")
        self.assertEqual(self.report("entente")["plans"], [])

    def test_plans_out_of_shape_are_refused(self):
        for lines, cause in [
            (["when Kluck is drawn"], "this plan has no orders"), (["done", "otherwise", "done"], "no 'if' is open"),
            (["when Huy has fallen, done"], "Huy has no fort to fall"), (["withdraw plan 4"], "you have no plan 4"),
            (["if I lose 2 steps, done"], "go with 'when' or 'stop if'"), (["when it rains, done"], "a condition is: ARMY is drawn"),
            (["when I am asked, done"] * 52, "too many plans"),
        ]:
            self.assertIn(cause, self.refuse("german", *lines))
        self.assertEqual(self.refuse("german", "done", "when Kluk is drawn", "move II to Visé").count("error:"), 1)

    def test_a_playing_host_cannot_plan_while_the_opponents_form_is_out(self):
        self.new("--no-pictures", "--host-plays", "german", game="h")
        self.assertIn("while another seat's form is out", self.refuse("german", "when Kluck is drawn, done", game="h"))

    def test_plans_and_standing_orders_save_three_mails_in_five(self):
        for name in ("belgium-1914", "belgium-1940", "grand-tactical", "tablecloth", "brandywine"):
            games = 4 if name == "brandywine" else 40
            few, many = (self.json("simulate", name, "--games", games, *flags)["submissions"] for flags in ([], ["--ask-everything"]))
            self.assertLessEqual(few, 0.4 * many, name)
        self.assertLessEqual(self.json("simulate", "belgium-1914", "--games", 40)["submissions"], 30 * 40)
        self.assertLessEqual(self.json("simulate", "belgium-1914", "--games", 40, "--host-plays", "german")["submissions"], 45 * 40)
