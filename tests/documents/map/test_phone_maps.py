"""What a player must be able to read off a map to write orders."""

from tests.cli.harness import HostTest
from tests.documents.map.test_maps import texts_on


class PhoneMaps(HostTest):
    def test_every_hex_with_a_counter_shows_its_number(self):
        for game in ("grand-tactical", "belgium-1940"):
            self.new("--no-pictures", game=game, scenario=game)
            self.play(4, game)
            units = [unit for unit in self.json("report", game)["units"] if unit["on_board"]]
            self.assertGreater(len(units), 10)
            texts = texts_on(self.pbem("report", game, "--format", "svg"))
            self.assertEqual({unit["where"] for unit in units if unit["where"].isdigit()} - set(texts), set())

    def test_in_a_close_up_a_block_bears_its_name(self):
        self.new("--no-pictures", scenario="brandywine")
        svg = self.pbem("report", "g", "--format", "svg", "--seat", "american", "--around", "1NJ")
        self.assertEqual(texts_on(svg).count("1NJ"), 1)
        self.assertRegex(svg, r'<text [^>]*transform="rotate[^>]*>1NJ<')
        self.assertNotRegex(svg, r'paint-order="stroke"[^>]*>1NJ<')
