"""Whole games on hexes, squares and a plane, by taps alone, in a phone's browser."""

from tests.documents.html.tapper import TappedGame


class Battles(TappedGame):
    def test_belgium_1940(self):
        self.assertLessEqual({"deploy", "move", "attack", "fly", "done"}, self.play_by_taps("belgium-1940-small"))

    def test_grand_tactical(self):
        self.assertLessEqual({"move", "attack", "done"}, self.play_by_taps("grand-tactical-small", orders=4))

    def test_tablecloth(self):
        self.assertLessEqual({"move", "done"}, self.play_by_taps("tablecloth-small", orders=3))

    def test_brandywine(self):
        self.assertLessEqual({"move", "attack", "done"}, self.play_by_taps("brandywine-small", orders=3))
