"""The odds, against exact arithmetic."""

from fractions import Fraction
from itertools import product

from tests.cli.harness import HostTest


def hits(faces):
    """The exact distribution of the hits of d6s, each with this many faces that hit."""
    chances = {0: Fraction(1)}
    for count in faces:
        chances = {total: chances.get(total, 0) * Fraction(6 - count, 6) + chances.get(total - 1, 0) * Fraction(count, 6)
                   for total in range(len(chances) + 1)}
    return chances


def expected(ours, theirs, value):
    return sum(p * q * value(scored, suffered) for (scored, p), (suffered, q) in product(hits(ours).items(), hits(theirs).items()))


class OddsTest(HostTest):
    def rule(self, *rulings):
        for ruling in rulings:
            self.pbem("ruling", "g", ruling, "--reason", "a test")

    def odds(self, seat, *lines, flags=()):
        return self.json("odds", "-", "--trials", 40000, *flags, stdin=self.block(seat, *lines))

    def assert_near(self, estimate, exact):
        """Within twice the stated margin, which chance would miss once in 10,000 times."""
        self.assertLess(abs(estimate["value"] - exact), 2 * estimate["margin"])
        self.assertLess(estimate["margin"], 0.02)


class Tongeren(OddsTest):
    GERMAN, BELGIAN = (3, 3, 3, 3, 2, 2, 2, 1), (2, 2, 1)
    ATTACK = "move 1st Army to Tongeren via Visé"

    def setUp(self):
        super().setUp()
        self.new("--no-pictures")
        self.submit("german", "cut Blücher 1815!")
        self.rule("place 5th, 6th, BCav at Tongeren", "begin activation of Kluck")

    def test_the_chance_of_winning_and_the_losses_are_the_exact_ones(self):
        odds = self.odds("german", self.ATTACK)
        self.assertEqual([(battle["place"], battle["always"]) for battle in odds["battles"]], [("Tongeren", True)])
        self.assert_near(odds["battles"][0]["won"], expected(self.GERMAN, self.BELGIAN, lambda scored, suffered: scored > suffered))
        self.assert_near(odds["seats"][0]["loses"], expected(self.GERMAN, self.BELGIAN, lambda scored, suffered: suffered))
        self.assert_near(odds["seats"][1]["loses"], expected(self.GERMAN, self.BELGIAN, lambda scored, suffered: min(scored, 5)))

    def test_a_later_line_lapses_as_often_as_it_does_not_fit(self):
        line, = self.odds("german", self.ATTACK, "lose IVR, IVR")["lines"]
        self.assertEqual((line["line"], line["order"]), (3, "lose IVR, IVR"))
        self.assert_near(line["lapses"], 1 - hits(self.BELGIAN)[2])

    def test_odds_use_no_seed_and_no_secret_and_do_not_depend_on_the_threads(self):
        odds = self.odds("german", self.ATTACK, flags=["--threads", 1])
        self.submit("entente", "losses: spread", "retreats: toward Huy")
        self.pbem("reseed", "g")
        before = self.dump()
        self.assertEqual(self.odds("german", self.ATTACK, flags=["--threads", 3]), odds)
        self.assertEqual(self.dump(), before)
        self.assertIn("cannot reach Ghent", self.refused("odds", "-", stdin=self.block("german", "move II to Ghent")))
        self.assertRegex(self.pbem("odds", "-", stdin=self.block("german", self.ATTACK)), r"At Tongeren: you win 88\.\d% \+/- 0\.4")


class GrandTactical(OddsTest):
    def test_an_attack_on_a_village_is_the_exact_one(self):
        """Four dice at 2 against two at 2. Skirmishing can take SK but no PV here, so it changes nothing."""
        self.new("--no-pictures", scenario="grand-tactical-small")
        self.rule("place Spry, Lawson at 0502")
        odds = self.odds("french", "guns: hold fire", "move Barbot to 0605 facing north", "attack Pringle with Barbot")
        self.assert_near(odds["battles"][0]["won"], expected((2,) * 4, (2,) * 2, lambda scored, suffered: scored > suffered))
        french = expected((2,) * 4, (2,) * 2, lambda scored, suffered: suffered - scored if suffered > scored else int(scored == suffered > 0))
        self.assert_near(odds["seats"][0]["loses"], french)


class EveryScenario(OddsTest):
    def test_the_bots_files_have_odds(self):
        for name in {item["ruleset"] for item in self.scenarios()}:
            self.new("--no-pictures", game=name, scenario=name)
            self.play(1, name)
            odds = self.json("odds", "-", "--trials", 5, stdin=self.pbem("suggest", name, self.awaited(name)))
            self.assertEqual(odds["trials"], 5)
