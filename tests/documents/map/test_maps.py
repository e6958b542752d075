"""Maps through the real commands. What is on a map is read from its SVG, which has the PNG's layout."""

import itertools
import os
import pty
import subprocess
from collections import namedtuple
from xml.etree import ElementTree

from tests.cli.harness import PBEM, HostTest

Words = namedtuple("Words", "text left top right bottom")
PNG = b"\x89PNG\r\n\x1a\n"


def words_on(svg):
    """Each text's box, from the tops of its capitals to its baseline."""
    found = []
    for text in ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text"):
        x, y, length, size = (float(text.get(key)) for key in ("x", "y", "textLength", "font-size"))
        tall = 0.76 * size
        box = (x - tall, y - length, x, y) if text.get("transform") else (x, y - tall, x + length, y)
        found.append(Words(text.text, *box))
    return found


def collisions(words):
    return [(a, b) for a, b in itertools.combinations(words, 2)
            if a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom]


def texts_on(svg):
    return [words.text for words in words_on(svg)]


class Maps(HostTest):
    def svg(self, *flags, game="g"):
        return self.pbem("report", game, "--format", "svg", *flags)

    def assert_legible(self, game, *flags):
        words = words_on(self.svg(*flags, game=game))
        self.assertEqual(collisions(words), [])
        for unit in self.json("report", game, *flags)["units"]:
            name = unit["name"].removeprefix(unit["where"] + " ")
            if unit["symbol"] != "fort":
                self.assertTrue(any(item.text == name or item.text.startswith(name + " ") for item in words), name)

    def test_in_every_scenario_each_unit_is_named_and_no_labels_collide(self):
        for item in self.scenarios():
            game = item["name"]
            self.new("--no-pictures", game=game, scenario=game)
            entries = self.play(6, game)["entries"]
            for entry, seat in zip((1, entries // 2 + 1, entries), itertools.cycle(item["seats"])):
                with self.subTest(game=game, entry=entry):
                    self.assert_legible(game, "--seat", seat, "--entry", entry)

    def test_every_box_is_named_as_orders_name_it(self):
        self.new("--no-pictures")
        self.play(4)
        self.assertLessEqual({"Aachen", "Liège", "Visé", "Huy", "Namur", "Éghezée", "Le Cateau"}, set(texts_on(self.svg())))

    def test_a_seat_sees_the_moves_and_battles_since_it_last_heard(self):
        self.new("--no-pictures")
        self.assertNotIn("move", texts_on(self.svg("--seat", "entente")))
        seen = set()
        for entry in range(2, self.play(6)["entries"] + 1):
            news = self.json("report", "g", "--seat", "entente", "--entry", entry)["news"]
            battles = {event["facts"]["place"] for item in news for event in item["happenings"] if event.get("role") == "battle"}
            svg = self.svg("--seat", "entente", "--entry", entry)
            self.assertEqual("battle" in texts_on(svg), bool(battles))
            self.assertEqual(svg.count('fill="#ffdf4d"'), len(battles) + bool(battles))
            seen |= battles
        self.assertTrue(seen)

    def test_a_png_goes_to_a_file_or_a_pipe_but_not_to_a_terminal(self):
        self.new("--no-pictures")
        self.assertEqual(self.pbem("report", "g", "--format", "png", "--output", "map.png"), "")
        command = [PBEM, "report", "g", "--format", "png"]
        piped = subprocess.run(command, cwd=self.folder, env=self.environment, capture_output=True, check=True).stdout
        self.assertEqual(piped[:8], PNG)
        self.assertEqual(piped, (self.folder / "map.png").read_bytes())
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        refused = subprocess.run(command, cwd=self.folder, env=self.environment, stdout=terminal, stderr=subprocess.PIPE,
                                 text=True, timeout=60, check=False)
        self.assertEqual(refused.returncode, 2)
        self.assertIn("--output FILE", refused.stderr)
        self.assertIn("no/map.png", self.run_pbem(*command[1:], "--output", "no/map.png", status=3).stderr)

    def test_a_close_up_is_of_a_place_or_a_unit(self):
        self.new("--no-pictures")
        close = texts_on(self.svg("--around", "liege"))
        self.assertIn("Around Liège", close)
        self.assertNotIn("Ghent", close)
        self.assertIn("Around Aachen", texts_on(self.svg("--around", "IIIR")))
        self.assertIn("no 'Atlantis' on the map", self.refused("report", "g", "--format", "svg", "--around", "Atlantis"))
        self.run_pbem("report", "g", "--around", "Huy", status=2)

    def test_check_draws_the_orders_and_changes_nothing(self):
        self.new("--no-pictures", scenario="grand-tactical-small")
        block = self.block("french", "move Chasseurs to 0206")
        before = self.dump()
        self.assertEqual(self.pbem("check", "-", "--map", "plan.svg", stdin=block), self.pbem("check", "-", stdin=block))
        self.assertEqual(self.dump(), before)
        planned = {item.text: item for item in words_on((self.folder / "plan.svg").read_text())}
        self.assertIn("move", planned)
        hexagon, unit = planned["0206"], planned["Chasseurs"]
        self.assertTrue(unit.left < hexagon.left < unit.right and 0 < unit.top - hexagon.top < 40)
        self.pbem("check", "-", "--map", "plan.PNG", stdin=block)
        self.assertEqual((self.folder / "plan.PNG").read_bytes()[:8], PNG)

    def test_check_draws_nothing_for_a_refused_file_and_never_over_orders(self):
        self.new("--no-pictures")
        self.refused("check", "-", "--map", "plan.svg", stdin=self.block("german", "move II to Atlantis"))
        self.assertFalse((self.folder / "plan.svg").exists())
        orders = self.write("turn.txt", "kept")
        self.assertIn(".png or .svg", self.run_pbem("check", "--map", orders, orders, status=2).stderr)
        self.assertEqual((self.folder / orders).read_text(), "kept")

    def test_the_margins_count_columns_and_rows_as_the_printed_map_does(self):
        for game, numbering, across, down in (("lettered", "letters: AA AB", "ABC", ("1", "2")),
                                              ("rows", "numbering: row column, first: [11, 21]", ("11", "12", "13"), ("21", "22"))):
            self.write("map.yaml", f"{{name: map, ruleset: open-table, seats: [a, b], map: {{kind: hexes, size: [3, 2], {numbering}}}}}")
            self.new(game=game, scenario="map.yaml", seats=("a", "b"))
            words = words_on(self.svg(game=game))
            top = next(item.top for item in words if item.text == across[0])
            self.assertEqual([item.text for item in words if item.top == top], list(across))
            self.assertEqual([item.text for item in words if item.text in down and item.top > top], [mark for mark in down for _ in "lr"])

    def test_the_legend_has_the_terrain_of_boxes(self):
        self.new(scenario="three-crowns")
        self.assertLessEqual({"forest", "fortress"}, set(texts_on(self.svg())))
