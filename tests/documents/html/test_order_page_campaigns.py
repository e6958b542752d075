"""Whole games on boxes and on no board, by taps alone, in a phone's browser."""

from tests.documents.html.tapper import TappedGame


def tapping(*buttons):
    def act(page, _):
        page.tab("orders")
        for button in buttons:
            page.tap(button, "#asking")
    return act


class Campaigns(TappedGame):
    def test_belgium_1914(self):
        self.assertLessEqual({"move", "attack", "done"}, self.play_by_taps("belgium-1914", orders=1))

    def test_three_crowns(self):
        self.assertLessEqual({"play", "move", "attack", "pass"}, self.play_by_taps("three-crowns", verbs=("play",), orders=1))

    def test_rostov(self):
        self.assertLessEqual({"move", "attack", "pass"}, self.play_by_taps("rostov", verbs=("restore", "resolve"), orders=1))

    def test_the_salt_war(self):
        self.assertLessEqual({"play", "move", "attack", "pass"}, self.play_by_taps("salt-war", verbs=("play",), orders=1))

    def test_four_banners(self):
        self.assertLessEqual({"place", "play", "move", "attack", "pass"}, self.play_by_taps("four-banners", verbs=("place", "play"), orders=1))

    def test_the_open_table_with_no_board(self):
        self.new("--from", "host@example.org", scenario="open-table")
        self.assertEqual(self.send(tapping("draw", "Just “draw”", "roll", "2d6", "for", "OK")), ["draw", "roll 2d6 for turn 1"])
        played = self.send(tapping("play", "add", "OK", "pass"))
        self.assertRegex("; ".join(played), r"^play \w+ of \w+; add 1 to Points; pass$")
        ending = tapping("end the game", "won by red")
        self.assertEqual(self.send(ending), ["end the game won by red"])
        self.send(ending)
        self.assertEqual(self.status()["winner"], "red")
