"""Whole games on hexes, squares and a plane, by taps alone, in a phone's browser."""

from tests.documents.html.tapper import TappedGame


class Battles(TappedGame):
    def test_belgium_1940(self):
        given = self.play_by_taps("belgium-1940-small", asked=("Losses", "Retreats", "Beaten"))
        self.assertLessEqual({"deploy", "attack", "fly", "retreat"}, given)

    def test_grand_tactical(self):
        given = self.play_by_taps("grand-tactical-small", orders=4, asked=("Retreats", "Advances"))
        self.assertLessEqual({"move", "attack", "retreat"}, given)

    def test_tablecloth(self):
        self.assertLessEqual({"move", "fire", "lose"}, self.play_by_taps("tablecloth-small", orders=3, asked=("Hits",)))

    def test_brandywine(self):
        self.assertLessEqual({"move", "attack"}, self.play_by_taps("brandywine-small", orders=6))
