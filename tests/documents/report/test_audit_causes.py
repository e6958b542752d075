"""What `audit` says of the order behind a roll. tests/rules/conformance/test_causes.c holds every ruleset to it."""

import gzip

from tests.cli.harness import ROOT, HostTest


class Causes(HostTest):
    def rolls(self, *flags):
        return [roll for throw in self.json("audit", "g", *flags)["throws"] for roll in throw["rolls"]]

    def story(self, roll, *flags):
        return " ".join(self.pbem("audit", "g", roll["roll"], *flags).split())

    def besiege(self, *plan):
        """The 1st Army marches on Liège by a plan, and has this plan for when it is drawn again."""
        self.new("--no-pictures")
        self.play(1)
        self.submit("entente", "sabotage: never")
        self.submit("german", "done", "when 1st Army is drawn, move II, III, IV to Liège", *plan)
        while self.status()["turn"] < 4:
            self.submit(self.awaited(), "done")
        return [roll for roll in self.rolls("--seat", "german") if roll["type"] == "fire" and roll["seat"] == "german"]

    def test_a_battle_that_a_plan_set_off_names_the_plan_to_its_writer_alone(self):
        first = self.besiege()[0]
        self.assertEqual([first[key] for key in ("order", "ordered", "order_source", "plan")], ["move II, III, IV to Liège", True, "plan", 1])
        self.assertIn("That order came from plan 1: when 1st Army is drawn.", self.story(first, "--seat", "german"))
        self.assertIn("That order came from a plan that german had made.", self.story(first, "--seat", "entente"))

    def test_a_siege_that_goes_on_names_the_order_of_its_own_activation(self):
        unordered = [roll for roll in self.besiege("when 1st Army is drawn, done") if not roll["ordered"]]
        later = next(roll for roll in unordered if roll["order_seat"] == "german")
        self.assertEqual([later[key] for key in ("order", "plan")], ["done", 2])
        self.assertIn("The rules called for it, when play went on after this order of german", self.story(later))

    def test_a_sealed_order_is_not_replaced_by_one_that_the_viewer_can_see(self):
        self.new("--no-pictures", scenario="open-table", seats=["a", "b"])
        self.submit("a", "roll d6 for one", "pass")
        self.submit("b", "roll d6 for two")
        for viewer, orders in (("a", ["roll 1d6 for one", None]), ("b", [None, "roll 1d6 for two"])):
            self.assertEqual([roll["order"] for roll in self.rolls("--seat", viewer)], orders)

    def test_a_rewound_order_causes_nothing_afterwards(self):
        self.new("--no-pictures", "--host-plays", "a", scenario="open-table", seats=["a", "b"])
        self.submit("a", "roll d6 for one")
        self.submit("b", "cut the first of the cuts")
        self.submit("a", "roll d6 for two")
        self.submit("b", "propose rewind to 2")
        self.submit("a", "agree 5")
        self.submit("b", "agree 6")
        self.submit("b", "cut the second of the cuts")
        self.assertEqual([roll["order"] for roll in self.rolls("--seat", "a")], ["roll 1d6 for one"] * 2)

    def test_a_game_that_the_first_release_stored_has_its_causes(self):
        self.write("pbem.db", gzip.decompress((ROOT / "tests/compat/0.1.0/belgium-1914.db.gz").read_bytes()))
        fired = [roll for roll in self.rolls() if roll["type"] == "fire" and roll["ordered"]]
        self.assertTrue(fired)
        for roll in fired:
            self.assertIn(roll["facts"]["place"], roll["order"])
