"""What a mail's HTML part shows can be read without a pointer, and written back as orders."""

import html
import re
import urllib.parse

from tests.cli.harness import HostTest, html_of

DUEL = """name: duel
ruleset: open-table
seats: [a, b]
map: {kind: hexes, size: [3, 3]}
pieces:
  - {name: A1, seat: a, at: "0101", attack: 4, defence: 4, movement: 4}
  - {name: B1, seat: b, at: "0102", attack: 2, defence: 2, movement: 4}
"""


class OnAPhone(HostTest):
    def shown(self, seat):
        page = html_of(self.mails(f"-{seat}")[-1])
        return html.unescape(re.sub(r"<[^>]*>", "", page[page.index("<body"):])).replace("\xa0", " ").replace("\r", "")

    def test_every_roll_s_number_is_in_the_text(self):
        self.new()
        self.play(3)
        news = self.json("report", "g", "--seat", "german")["news"]
        numbers = [str(item["roll"]) for told in news for item in told["happenings"] if item["kind"] == "roll"]
        self.assertGreater(len(numbers), 5)
        self.assertEqual(re.findall(r"#(\d+) \S", self.shown("german")), numbers)

    def test_dice_that_are_added_up_are_one_handful_with_one_result(self):
        rows = "".join(f"{total},{'DR' if total % 2 else 'NE'}\n" for total in range(2, 13))
        self.write("crt.csv", "roll,2:1\n" + rows)
        self.write("duel.yaml", DUEL + "tables:\n  - {name: Combat, dice: 2d6, by: odds, rows: crt.csv}\n")
        self.new(scenario="duel.yaml", seats=["a", "b"])
        self.submit("a", "attack 0102 with A1 modifier 1")
        self.assertRegex(self.shown("a"), r"\n#1 . #2 . 2d6: The attack on 0102 .*\+1\): (DR|NE)\n")

    def test_every_facing_can_be_written_back(self):
        for scenario in ("grand-tactical", "tablecloth", "brandywine"):
            with self.subTest(scenario):
                self.setUp()
                self.new(scenario=scenario)
                self.play(3)
                seat = self.awaited()
                page = html_of(self.mails(seat)[-1])
                facings = dict(re.findall(r"<tr><td><b>([^<]*)</b>.*>facing ([^<]*)</span>", page))
                units = {unit["name"]: unit for unit in self.json("report", "g", "--seat", seat)["units"]}
                self.assertGreater(len(set(facings.values())), 1)
                self.assertNotIn("°", page)
                own = next(name for name, unit in units.items() if unit["seat"] == seat and unit["facing"] is not None)
                for facing in set(facings.values()):
                    said = self.run_pbem("check", "-", stdin=self.block(seat, f"face {own} {facing}"), status=None).stderr
                    self.assertNotRegex(said, "there is no (facing|direction)|expected|this order lacks")
                said = self.refused("check", "-", stdin=self.block(seat, f"face {own} 300°"))
                self.assertRegex(said, "there is no (facing|direction)|expected|this order lacks")

    def test_the_button_keeps_the_line_about_the_cut_in_a_long_form(self):
        self.new("--from", "host@example.org", "--host-plays", "french", scenario="tablecloth")
        while self.awaited() != "allied" or self.status()["waiting"][0]["decision"] == "cut":
            self.play(1)
        link = html.unescape(re.search(r'href="(mailto:[^"]*)"', html_of(self.mails("allied")[-1]))[1])
        body = urllib.parse.parse_qs(urllib.parse.urlsplit(link).query)["body"][0]
        self.assertLess(len(body), len(self.pbem("form", "g", "allied")) / 2)
        self.assertLess(len(link), 2000)
        self.assertIn('add a line with the word "cut"', body)
