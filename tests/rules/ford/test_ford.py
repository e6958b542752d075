"""The ruleset of docs/adding-a-game.md, in the builds that have it as their only game."""

import re
import subprocess
from pathlib import Path
from unittest import mock

from tests.cli import harness
from tests.cli.harness import ROOT, HostTest

SOURCE = ROOT / "tests/rules/ford"
BUILT = Path(harness.PBEM).parent / "tests/rules/ford"


class Ford(HostTest):
    def test_it_passes_the_conformance_suites(self):
        for suite, count in (("test_conformance", 8), ("test_options", 3)):
            done = subprocess.run([BUILT / suite], cwd=ROOT, capture_output=True, text=True, check=False)
            self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
            self.assertEqual(len(re.findall(r"OK \] ford: ", done.stdout)), count)

    def test_it_has_at_most_400_lines_with_its_scenario_and_words(self):
        files = [SOURCE / "ford.c", *SOURCE.glob("samples/*/*"), *SOURCE.glob("templates/*/*")]
        self.assertEqual(len(files), 3)
        self.assertLessEqual(sum(len(path.read_text().splitlines()) for path in files), 400)

    def test_the_manual_quotes_its_code_as_it_is(self):
        source = " ".join((SOURCE / "ford.c").read_text().split())
        quotations = re.findall(r"^```c\n(.*?)^```", (ROOT / "docs/adding-a-game.md").read_text(), re.M | re.S)
        self.assertGreaterEqual(len(quotations), 4)
        for quotation in quotations:
            for piece in quotation.split("\n\n"):
                self.assertIn(" ".join(piece.split()), source)

    def test_a_game_of_it_is_played_and_verified(self):
        with mock.patch.object(harness, "PBEM", str(BUILT / "pbem")):
            self.new(scenario="ford", seats=["red", "blue"])
            self.assertIn("move Guards to Mill", self.pbem("form", "g", "red"))
            self.assertIn("Rifles is not yours", self.refuse("red", "move Rifles to Chapel"))
            self.submit("red", "march guards to mill")
            self.assertIn("Guards: Westby to Mill.", self.last_mail_text("blue"))
            self.assertTrue(self.play()["over"])
            self.pbem("verify", self.write("game.txt", self.pbem("export", "g")))
