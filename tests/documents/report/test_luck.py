"""`pbem audit --luck` counts the rolls that the audit lists."""

from tests.cli.harness import HostTest


class Luck(HostTest):
    def rolls(self, *flags):
        return [roll for throw in self.json("audit", "g", *flags)["throws"] for roll in throw["rolls"]]

    def test_hits_and_faces_are_those_of_the_audit_under_each_filter(self):
        self.new("--no-pictures")
        self.play(20)
        for flags in ([], ["--by", "entente"], ["--turn", "2"], ["--purpose", "fire"], ["--seat", "german"]):
            rolls, luck = self.rolls(*flags), self.json("audit", "g", "--luck", *flags)
            self.assertEqual({seat["seat"] for seat in luck["seats"]}, {roll["seat"] for roll in rolls} - {None})
            self.assertEqual(luck["left_out"], sum(not roll["seat"] for roll in rolls))
            self.assertEqual(luck["filtered"], flags[:1] not in ([], ["--seat"]))
            self.assertTrue(luck["seats"])
            for seat in luck["seats"]:
                own = [roll for roll in rolls if roll["seat"] == seat["seat"]]
                targets = [(roll["value"], range(roll["target"][0], roll["target"][1] + 1)) for roll in own]
                self.assertEqual(seat["hits"]["scored"], sum(value in target for value, target in targets))
                self.assertAlmostEqual(seat["hits"]["expected"],
                                       sum(face in target for _, target in targets for face in range(1, 7)) / 6)
                self.assertEqual([band["count"] for band in seat["faces"][0]["bands"]],
                                 [sum(roll["value"] == face for roll in own) for face in range(1, 7)])

    def test_voided_rolls_count_and_it_says_so(self):
        self.new("--no-pictures")
        self.play(12)
        before = self.json("audit", "g", "--luck")
        self.pbem("rewind", "g", "1", "--reason", "a fresh start")
        self.assertEqual(self.json("audit", "g", "--luck"), {**before, "voided": before["rolls"]})
        text = " ".join(self.pbem("audit", "g", "--luck").split())
        self.assertIn(f"a rewind voided count too, and are {before['rolls']} of them", text)
        self.assertRegex(text, r"Luck this (bad or worse|good or better) comes in 1 game of \d+\.")

    def test_no_rolls_give_no_verdict(self):
        self.new("--no-pictures")
        self.assertIsNone(self.json("audit", "g", "--luck")["verdict"])
        self.assertIn("no such rolls", self.pbem("audit", "g", "--luck"))
        self.assertIn("give no roll's number", self.run_pbem("audit", "g", "1", "--luck", status=2).stderr)
