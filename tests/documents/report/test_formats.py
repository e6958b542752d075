"""Folded dice, Markdown and CSV."""

import csv
import io
import json
import re

from tests.cli.harness import HostTest

COLUMNS = "name label seat group symbol values where on_board facing strength full_strength status".split()


class Formats(HostTest):
    def report(self, form, *flags):
        return self.pbem("report", "g", "--format", form, *flags)

    def test_like_dice_share_a_line_that_has_every_number_and_face(self):
        self.new("--no-pictures", scenario="tablecloth")
        self.play(6)
        runs = 0
        for entry in range(2, 8):
            text = " ".join(self.report("text", "--entry", entry).split())
            news = json.loads(self.report("json", "--entry", entry))["news"]
            rolls = [(item["roll"], item["value"]) for told in news for item in told["happenings"] if item["kind"] == "roll"]
            shown = re.findall(r" (\d+)(?:=|, d\d+ = )(\d+)", text)
            self.assertEqual([(int(number), int(face)) for number, face in shown], rolls)
            runs += len(re.findall(r"roll \d+=\d+ \d+=\d+ \d+=\d+", text))
        self.assertGreater(runs, 5)

    def test_the_roster_has_a_row_for_each_unit_of_the_view(self):
        self.new("--no-pictures", scenario="grand-tactical")
        self.play(4)
        table = csv.DictReader(io.StringIO(self.report("csv"), newline=""))
        self.assertEqual(table.fieldnames, COLUMNS)

        def cell(value):
            return value if isinstance(value, str) else "" if value is None else json.dumps(value)

        units = json.loads(self.report("json"))["units"]
        self.assertEqual(list(table), [{column: cell(unit[column]) for column in COLUMNS} for unit in units])

    def test_markdown_has_the_news_and_the_forces_but_no_ticket(self):
        self.new("--no-pictures")
        self.play(4)
        text = self.report("markdown", "--seat", "entente", "--entry", 4)
        self.assertIn("#### ⚔ ", text)
        self.assertRegex(text, r"\n\| II \(II Corps\) \| 1st Army \|")
        self.assertNotIn("BEGIN ORDERS", text)
        self.assertNotIn(self.ticket("entente").split("-")[1], self.report("markdown", "--seat", "entente"))

    def test_an_unknown_format_is_answered_with_the_known_ones(self):
        self.assertRegex(self.run_pbem("report", "g", "--format", "pdf", status=2).stderr, "no format 'pdf'\n.*text, json.*csv")
