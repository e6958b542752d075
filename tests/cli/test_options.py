"""`pbem options`. tests/rules/conformance/test_options.c holds every ruleset to its promises."""

from tests.cli.harness import HostTest


class OptionsTest(HostTest):
    def options(self, seat, line="", *flags):
        return self.json("options", "g", seat, "--line", line, *flags)

    def lines(self, seat, line="", *flags):
        return [option["line"] for option in self.options(seat, line, *flags)["next"]]

    def labels(self, seat, line="", *flags):
        return [option["label"] for option in self.options(seat, line, *flags)["next"]]


class Belgium(OptionsTest):
    def setUp(self):
        super().setUp()
        self.new("--no-pictures")
        self.play(1)

    def test_an_order_is_built_a_piece_at_a_time(self):
        self.assertEqual(self.json("options", "g", "german"), {"complete": False, "next": [
            {"kind": "word", "label": word, "line": word} for word in ("move", "attack", "done")]})
        self.assertIn({"kind": "unit", "label": "Cav1", "line": "move Cav1"}, self.options("german", "move")["next"])
        self.assertEqual(self.lines("german", "move Cav1")[:2], ["move Cav1 to", "move Cav1, Cav2"])
        self.assertIn("move Cav1 to Visé", self.lines("german", "move Cav1 to"))
        self.assertEqual(self.options("german", "move Cav1 to Visé")["complete"], True)
        self.assertEqual(self.options("german", "done"), {"complete": True, "next": []})

    def test_the_boxes_on_offer_are_just_those_that_check_accepts(self):
        offered = self.labels("german", "move Cav1 to")
        for box in (*offered, "Antwerp", "Namur", "Aachen"):
            done = self.run_pbem("check", "-", stdin=self.block("german", f"move Cav1 to {box}"), status=None)
            self.assertEqual(done.returncode, 0 if box in offered else 1, box)
        self.assertNotIn("Antwerp", offered)

    def test_the_form_lists_the_same_boxes(self):
        form = " ".join(self.pbem("form", "g", "german").replace("#", "").split())
        *others, last = [box.replace("é", "e").replace("è", "e").replace("ü", "u").replace("É", "E") for box in self.labels("german", "move Cav1 to")]
        self.assertIn(f"can reach {', '.join(others)} or {last}", form)

    def test_text_is_read_as_an_order_is(self):
        self.assertEqual(self.labels("german", "MARCH  cav1 to "), self.labels("german", "move Cav1 to"))
        self.assertEqual(self.lines("german", "move Cav1 and")[0], "move Cav1 and Cav2")
        self.assertEqual(self.lines("german", "move Cav1,")[0], "move Cav1, Cav2")

    def test_part_of_a_word_is_finished(self):
        self.assertEqual(self.lines("german", "mo"), ["move"])
        self.assertEqual(self.lines("german", "move 1st"), ["move 1st Army"])

    def test_what_starts_no_legal_order_has_no_options(self):
        for line in ("move BCav", "move Cav1 to Antwerp", "say hello", "losses: spread", "move Cav1 to ?",
                     "move ~Cav1", "move Cav1 - Cav2", "x " * 5000):
            self.assertEqual(self.options("german", line), {"complete": False, "next": []}, line[:30])

    def test_a_person_is_told_why_there_are_none(self):
        for line, reason in (("move BCav", "No legal order starts that way"), ("move Cav1 to Antwerp", "cannot reach Antwerp"),
                             ("losses: spread", "no play order")):
            self.assertIn(reason, self.pbem("options", "g", "german", "--line", line))
        self.new("--no-pictures", game="h")
        self.assertIn("this seat's cut", self.pbem("options", "h", "german"))
        self.assertEqual(self.pbem("options", "g", "entente"), "This seat has no decision to make now.\n")

    def test_earlier_orders_count_however_the_file_was_saved(self):
        block = self.block("german", "move Cav1 to Visé", "say your turn soon")
        for content in (block, self.block("german", "move Cav1 to Visé", "odds"), "move Cav1 to Visé", "check\nmove Cav1 to Visé",
                        "\r\n# first\r\nMOVE CAV1 TO VISÉ\r\n".encode("cp1252"), block.encode("utf-16")):
            self.assertEqual(self.labels("german", "move", "--after", self.write("o.txt", content))[:2], ["Cav2", "Cav3"])

    def test_nothing_is_offered_where_the_next_line_would_not_be_played_now(self):
        for last, reason in (("done", "Dice come next"), ("wait", "'wait'"), ("resign", "'resign'"),
                             ("when 1st Army is drawn\nmove II to Visé", "inside a plan"), ("if Cav3 is at Huy\nmove Cav3 to Visé", "'if'")):
            file = self.write("o.txt", f"move Cav1 to Visé\n{last}\n")
            self.assertEqual(self.options("german", "move Cav2 to Visé", "--after", file), {"complete": False, "next": []}, last)
            self.assertIn(reason, self.pbem("options", "g", "german", "--after", file))

    def test_options_go_on_after_a_plan_or_an_if_that_is_closed(self):
        for lines in ("when 1st Army is drawn, move II to Visé", "when 1st Army is drawn\nmove II to Visé\nend plan",
                      "if Cav3 is at Huy, move Cav3 to Visé", "if Cav3 is at Huy\nmove Cav3 to Visé\nend if"):
            self.assertTrue(self.options("german", "move Cav2 to Visé", "--after", self.write("o.txt", lines))["complete"], lines)

    def test_a_mistake_in_the_file_is_named_and_nothing_changes(self):
        message = self.refused("options", "g", "german", "--after", self.write("o.txt", "move Cav2 to Visé\nmove Cav1 to Antwerp\n"))
        self.assertIn("o.txt:2:14: error:", message)
        self.assertIn("cannot reach Antwerp", message)
        other = self.write("o.txt", self.block("entente", "done"))
        self.assertIn("no block here has orders for german in g", self.refused("options", "g", "german", "--after", other))
        self.assertIn("one line", self.run_pbem("options", "g", "german", "--line", "move\nmove", status=2).stderr)


class EveryGame(OptionsTest):
    def test_each_line_of_the_bots_file_is_complete_after_those_before_it(self):
        for scenario in ("belgium-1914", "belgium-1940-small", "grand-tactical-small", "tablecloth-small", "brandywine-small", "three-crowns"):
            self.setUp()
            self.new("--no-pictures", scenario=scenario)
            self.play(1)
            seat = self.awaited()
            lines = [line.strip() for line in self.pbem("suggest", "g", seat).splitlines()[1:-1]]
            lines = lines[:next((at for at, line in enumerate(lines) if line.startswith(("when ", "cut "))), len(lines))]
            self.assertTrue(lines, scenario)
            for at, line in enumerate(lines):
                with self.subTest(scenario=scenario, line=line):
                    self.assertTrue(self.options(seat, line, "--after", self.write("o.txt", "\n".join(lines[:at])))["complete"])

    def test_a_number_has_one_legal_value(self):
        self.new("--no-pictures", scenario="tablecloth-small")
        seat = self.awaited()
        start = self.lines(seat, "advance")[0]
        numbers = [option for option in self.options(seat, start)["next"] if option["kind"] == "number"]
        self.assertEqual(numbers, [{"kind": "number", "label": "a number", "line": f"{start} 1"}])

    def test_a_word_that_two_verbs_share_is_listed_once(self):
        self.new("--no-pictures", scenario="brandywine-small")
        while self.status()["waiting"][0]["decision"] != "activation":
            self.play(1)
        lines = self.lines(self.awaited(), "move all")
        self.assertEqual(lines.count("move all toward"), 1)

    def test_text_has_no_line(self):
        self.new("--no-pictures", scenario="open-table", game="h")
        seat = self.awaited("h")
        self.assertEqual(self.json("options", "h", seat, "--line", "roll 3d7+1 for")["next"], [{"kind": "text", "label": "any words", "line": None}])
        self.assertTrue(self.json("options", "h", seat, "--line", "roll 3d7+1 for luck")["complete"])

    def test_a_host_who_plays_must_peek_to_see_the_options_of_hidden_blocks(self):
        self.new("--no-pictures", "--host-plays", "british", scenario="brandywine-small", seed=None)
        self.assertIn("--peek", self.refused("options", "g", "american"))
        self.assertIn("american is told", self.run_pbem("options", "g", "american", "--peek").stderr)
