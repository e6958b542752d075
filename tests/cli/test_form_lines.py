"""What a form shows is what a player would write, and holds when it is written."""

import re

from tests.cli.harness import HostTest


class FormLines(HostTest):
    def forms(self, scenario, seats, turns, seed="s1"):
        """The forms of a game that the bot's suggestions play, each with its seat."""
        self.pbem("new", "g", "--scenario", scenario, "--seed", seed, "--no-pictures",
                  *[word for seat in seats for word in ("--seat", f"{seat}={seat}@example.org")])
        for _ in range(turns):
            if not self.status("g")["waiting"]:
                return
            seat = self.awaited()
            yield seat, self.pbem("form", "g", seat).replace("\n   #     ", " ")
            self.play(1)

    def check(self, seat, *lines):
        self.pbem("check", "-", stdin=self.block(seat, *lines))

    def test_brandywine_names_places_and_squares(self):
        examples = []
        for seat, form in self.forms("brandywine", ("british", "american"), 14):
            lines = re.findall(r"#   (.*)", form.partition("For example:")[2])
            examples += lines
            if lines:
                self.check(seat, *lines)
        self.assertGreater(sum(" toward " in line for line in examples), 10)
        self.assertEqual([line for line in examples if re.search(r"\d/\d|facing \d", line)], [])

    def test_tablecloth_says_when_a_move_must_come_first(self):
        promises = 0
        for seat, form in self.forms("tablecloth", ("french", "allied"), 6):
            self.assertNotRegex(form, r"advances to \w+, can")
            for unit, square, target in re.findall(r"#   (\w+) \(.*; if first moved to (\w+), can fire at (\w+)", form):
                self.check(seat, f"move {unit} to {square}", f"fire {unit} at {target}")
                promises += 1
        self.assertGreater(promises, 0)

    def test_grand_tactical_says_what_must_come_first(self):
        promises = 0
        for seat, form in self.forms("grand-tactical", ("french", "allied"), 12, seed="s2"):
            for unit, place, attacks in re.findall(r"#   (.+) \((\d+)\) can attack (.*)", form):
                for target, first in re.findall(rf"([^; ][^;]*) from [^;]*?{place}\*?(?: \(first (.*?)\))?", attacks):
                    steps = [step.replace(" it", f" {unit}") for step in first.split(" and ") if step]
                    self.check(seat, *steps, f"attack {target} with {unit}")
                    promises += len(steps)
        self.assertGreater(promises, 0)
