"""What a Brandywine player reads: the map, the answer to a check, refusals, and a scenario's mistakes."""

from tests.cli.harness import ROOT, HostTest

SMALL = (ROOT / "samples" / "scenarios" / "brandywine-small.yaml").read_text()


class BrandywineTest(HostTest):
    def start(self):
        self.new("--no-pictures", scenario="brandywine-small")
        self.submit("american", "done")
        self.submit("british", "done")

    def test_a_letter_on_the_map_stands_in_its_square(self):
        self.start()
        report = self.pbem("report", "g", "--seat", "british")
        rows = [line[4:] for line in report.splitlines() if line.startswith("   |")]
        self.assertIn("B  British Jägers (Cornwallis): Jag 2600/1200 S", report)
        row = next(i for i, line in enumerate(rows) if i and "B" in line)
        self.assertEqual(rows[row - (row - 1) % 4][:2].strip(), "3")
        self.assertEqual("ABCDEFGH"[(rows[row].index("B") - 2) // 8], "F")
        self.assertIn("Jones's Ford B4", " ".join(report.split()))

    def test_check_says_where_each_block_ends_and_what_it_touches(self):
        self.start()
        answer = self.pbem("check", "-", stdin=self.block("british", "attack blue6 with 4th Brigade"))
        self.assertRegex(answer, r"\d\dF to 2450/2058 \(F5\), facing south, touching blue6\.")
        self.assertRegex(answer, r"\d\dF to \d+/2016 \(.5\), facing south, supporting \d\dF\.")

    def test_a_refusal_gives_both_distances_and_the_furthest_point(self):
        self.start()
        message = self.refuse("british", "move 1RA to 1300/1700")
        self.assertIn("the way is 800 yards, and it can go 440", message)
        self.assertIn("the furthest legal point is 1300/1340 (C4)", message)

    def test_a_mistake_in_a_scenario_is_named_with_its_line(self):
        for good, bad, message in [
            ("at: 1300/900", "at: 600/900", "1RA would stand in the creek"),
            ("at: 1600/900", "at: 2000/900", "blocks never stack"),
            ("at: 1300/900, ", "", "1RA has no place to start"),
            ("at: [600, 1400]", "at: [900, 1400]", "this ford is not on a river"),
            ("kind: woods, label", "kind: swamp, label", "'swamp' is not one of the kinds"),
            ("[2800, 3520]", "[2800, 9000]", "this feature goes off the map"),
            ("label: Meeting House", "label: C4", "already means another place"),
            ("order: [Dragoons]", "order: [Dragoons, Guards]", "already has a place"),
            ("grid: 440", "grid: 0", "expected a whole number"),
        ]:
            with self.subTest(bad):
                self.assertIn(good, SMALL)
                answer = self.run_pbem("simulate", self.write("bad.yaml", SMALL.replace(good, bad)), status=1).stderr
                self.assertRegex(answer, r"bad\.yaml:\d+:\d+: error: .*" + message)
