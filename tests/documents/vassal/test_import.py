"""A module as an open-table scenario."""

import csv
import itertools
import re

from tests.documents.vassal.making import (Piece, board, element, game_map, hexes, maskable, png, position, slot, vlog, vmod)
from tests.documents.vassal.reader import VassalTest

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="600" height="500"><rect width="600" height="500" fill="green"/></svg>'


class Import(VassalTest):
    def imported(self, module, *flags, save=None):
        """Returns what it printed, with the wrapping undone."""
        self.out = f"out{len(list(self.folder.iterdir()))}"
        flags += ("--save", self.write("save.vsav", save)) if save else ()
        printed = self.pbem("vassal", "import", self.write("game.vmod", module), *flags, self.out)
        self.assertEqual(self.json("scenario", "check", f"{self.out}/scenario.yaml")["errors"], [])
        self.yaml = (self.folder / self.out / "scenario.yaml").read_text()
        return " ".join(printed.split())

    def rows(self, name, *columns):
        with open(self.folder / self.out / name, encoding="utf-8", newline="") as file:
            return [tuple(row[column] for column in columns) for row in csv.DictReader(file)]

    def test_every_numbering_puts_pieces_on_the_hexes_that_vassal_names(self):
        flags = ("sideways", "stagger", "hDescend", "vDescend")
        grids = [dict(zip(flags, values)) for values in itertools.product((False, True), repeat=len(flags))]
        grids += [dict(tag="ObliqueHexGridNumbering", vOff=9, stagger=stagger, sideways=sideways, hType="A", hOff=0, vLeading=0)
                  for stagger in (False, True) for sideways in (False, True)]
        for grid in [*grids, dict(first="V", x0=-20), dict(hOff=-1, vOff=-1), dict(hType="A", hOff=20, vLeading=0)]:
            with self.subTest(grid):
                points = [(x, y) for x in (150, 200, 255, 410) for y in (160, 290)]
                units = [Piece(id, f"U{id}", ("Map", 0, 0)) for id in range(len(points))]
                log = vlog(position(*units), *(unit.move(*point) for unit, point in zip(units, points)))
                module = vmod(game_map(board(hexes(**{"hOff": 3, "vOff": 3, **grid}))))
                self.assertNotIn("way of writing places", self.imported(module, save=log))
                self.assertEqual(self.rows("pieces.csv", "name", "at"), [(name, to) for name, _, to in self.moves(log, module=module)])
                self.assertEqual("slant:" in self.yaml, "tag" in grid)

    def test_hexes_that_touch_in_the_module_touch_in_the_scenario(self):
        for stagger, sideways, x0 in itertools.product((False, True), (False, True), (30, -22)):
            middle = (186, 180 if x0 == 30 else 210)
            ring = [(middle[0] + dx, middle[1] + dy) for dx, dy in ((0, 60), (0, -60), (52, 30), (52, -30), (-52, 30), (-52, -30))]
            units = [Piece(id, f"U{id}", ("Map", *(at[::-1] if sideways else at))) for id, at in enumerate([middle, *ring])]
            self.imported(vmod(game_map(board(hexes(stagger=stagger, sideways=sideways, x0=x0)))), save=vlog(position(*units)))
            start, *others = (at for at, in self.rows("pieces.csv", "at"))
            rules = f"pieces: [{{name: Tank, seat: allies, at: '{start}', movement: 1}}]\nrules: {{movement: yes}}"
            self.write("ring.yaml", self.yaml.replace("pieces: pieces.csv", rules))
            game = self.out
            self.new("--no-pictures", game=game, scenario="ring.yaml", seats=["allies", "germans"])
            for other in others:
                self.pbem("check", "-", stdin=self.block("allies", f"move Tank to {other}", game=game))

    def test_the_image_is_the_scan_and_is_tied_to_the_hexes(self):
        image = png(600, 500)
        self.imported(vmod(game_map(board(hexes(), image="m.png")), images={"m.png": image}))
        self.assertEqual((self.folder / self.out / "map.png").read_bytes(), image)
        self.assertEqual(re.findall(r'at: "(\d+)", pixel: \[(.*)\]', self.yaml), [("0201", "82, 60"), ("1007", "498, 420")])

    def test_a_drawing_or_a_stretched_grid_is_redrawn(self):
        self.imported(vmod(game_map(board(hexes(), image="m.svg")), images={"m.svg": SVG}))
        self.assertIn("file: map.jpg", self.yaml)
        self.imported(vmod(game_map(board(hexes(dx=104), image="m.png")), images={"m.png": png(600, 500)}))
        self.assertIn('{at: "0201", pixel: [67, 60]}', self.yaml)
        self.assertIn("image, m.png: it is damaged", self.imported(vmod(game_map(board(hexes(), image="m.png")), images={"m.png": "?"})))

    def test_a_module_with_no_images_gives_its_spaces_and_cards(self):
        regions = element("RegionGrid", *(element("Region", name=name, originx=x, originy=50) for name, x in (("Liège, fort", 20), ("1", 80))))
        zones = element("ZonedGrid", element("Zone", regions, name="West", path="0,0;100,0;100,100;0,100", locationFormat="$gridLocation$"),
                        element("Zone", name="Sea", path="100,0;200,0;200,100;100,100"))
        cards = [slot(Piece(0, name, traits=[("mark;Ops,SR", "3,4")]), "CardSlot") for name in ("Zeppelin", "Blockade", "Zeppelin")]
        more = [element("DrawPile", *cards, name="AP Deck"), element("DrawPile", name="Discards"),
                element("SetupStack", slot(Piece(0, "BEF", traits=[("mark;Side", "AP")])), useGridLocation=True, location="Liège, fort"),
                element("SetupStack", slot(Piece(0, "Fleet", traits=[("prototype;Central unit", "")])), x=150, y=20)]
        printed = self.imported(vmod(game_map(board(zones, image="gone.jpg"), more=more), element("Chart", chartName="Fire Table"),
                                     element("DiceButton", nDice=2, nSides=6), sides=("Central Powers", "Allied Powers", "Solitaire")))
        self.assertEqual(self.rows("spaces.csv", "name", "at"), [("Liège fort", "20, 50"), ("West 1", "80, 50"), ("Sea", "150, 50")])
        self.assertEqual(self.rows("deck-1-ap-deck.csv", "name", "copies", "ops"), [("Blockade", "1", "3"), ("Zeppelin", "2", "3")])
        self.assertEqual(self.rows("pieces.csv", "name", "seat", "at"), [("BEF", "allied-powers", "Liège fort"), ("Fleet", "central-powers", "Sea")])
        self.assertEqual(self.rows("table.csv", "roll"), [(str(total),) for total in range(2, 13)])
        for left_out in ('1 side: "Solitaire"', "gone.jpg: it is not in the module", '1 empty deck: "Discards"', '1 chart: "Fire Table"'):
            self.assertIn(left_out, printed)

    def test_a_zones_name_is_cut_between_letters(self):
        track = element("RegionGrid", element("Region", name="1", originx=5, originy=5))
        zone = element("Zone", track, name="Счётчик победных очков", path="0,0;9,0;9,9", locationFormat="$gridLocation$")
        self.imported(vmod(game_map(board(element("ZonedGrid", zone)))))
        self.assertEqual(self.rows("spaces.csv", "name"), [("Счётчик поб 1",)])

    def test_a_saved_piece_takes_its_seat_from_the_palette(self):
        tank = Piece(1, "Tank", image="tank.png")
        palette = element("TabWidget", element("ListWidget", slot(tank), entryName="German army"))
        save = vlog(position(tank, Piece(2, "Tank", ("Tray", 1, 1), image="tank.png"), maskable(3, "Spy", "pw-of-north")))
        self.imported(vmod(game_map(board(hexes())), game_map(board(), name="Tray"), palette), save=save)
        self.assertEqual(self.rows("pieces.csv", "name", "seat", "at", "group"),
                         [("a masked piece", "allies", "0202", ""), ("Tank", "germans", "0202", ""), ("Tank b", "germans", "", "Tray")])

    def test_any_name_gives_a_sound_scenario_with_no_formula(self):
        names = ["=1+1", "@x", "a, b; c # d", "5/4/2006", "2-Apr", "3.0", "Total", "#REF!", "", "???", "'", "x" * 500, "Ёж", "a b c d", "all"]
        units = [slot(Piece(0, name)) for name in names * 2]
        regions = element("RegionGrid", *(element("Region", name=name, originx=9 * x, originy=9) for x, name in enumerate(names)))
        decks = [element("DrawPile", *units, name=name) for name in ("../../up", "a: {b}\n", "a: {b}\n")]
        self.imported(vmod(game_map(board(regions), more=decks), *units, sides=("Null", "Yes: no", "Ü", "draw")))
        self.assertEqual(len(set(self.rows("pieces.csv", "name"))), len(units))
        self.assertEqual({path.parent.name for path in self.folder.rglob("*.csv")}, {self.out})
        for path in (self.folder / self.out).glob("*.csv"):
            self.assertNotRegex(path.read_text(), '"[=@+]')

    def test_a_name_with_a_stroke_can_be_ordered_in_a_players_own_words(self):
        units = [slot(Piece(0, name, traits=[("mark;Side", "Allied")])) for name in ("EY/27", "1 RUR/6", "SDGH/3 C")]
        self.imported(vmod(game_map(board(hexes()), more=[element("SetupStack", *units, x=30, y=30)])))
        self.new("--no-pictures", scenario=f"{self.out}/scenario.yaml", seats=["allies", "germans"])
        checked = self.pbem("check", "-", stdin=self.block("allies", "ey/27 to 0102", "1 RUR/6 to 0103.", "SDGH/3 C goes to 0104"))
        self.assertEqual(re.findall(r"^ *(.*) moves from 0101 to (\d+)", checked, re.M),
                         [("EY/27", "0102"), ("1 RUR/6", "0103"), ("SDGH/3 C", "0104")])
        for line in ("EY/27? to 0102", "EY/SDGH to 0102"):
            self.refuse("allies", line)

    def test_a_map_or_board_is_chosen_by_name_but_never_a_private_one(self):
        module = vmod(game_map(board(hexes()), board(element("SquareGrid", dx=50, dy=50, x0=25, y0=25), name="Winter")),
                      game_map(board(), name="Sea"), game_map(board(), name="Plans", tag="PrivateMap", side="Allies"))
        self.imported(module, "--board", "winter")
        self.assertIn("kind: squares\n  size: [12, 10]", self.yaml)
        self.imported(module, "--map", "sea", save=vlog(position(Piece(1, "Fleet", ("Sea", 700, -5)))))
        self.assertEqual(self.rows("pieces.csv", "at"), [("599/0",)])
        self.assertIn("kind: plane", self.yaml)
        self.assertIn('there are 2 maps: "Map" and "Sea"', self.refused("vassal", "import", "game.vmod", "--map", "Plans", "other"))

    def test_json_has_the_files_and_what_was_left_out(self):
        data = self.json("vassal", "import", self.write("game.vmod", vmod(element("Chart", chartName="Terrain"))), "out")
        self.assertEqual(data["files"], ["out/scenario.yaml"])
        self.assertIn('1 chart: "Terrain". They are pictures or pages.', data["left_out"])

    def test_it_writes_over_no_file(self):
        self.imported(vmod())
        self.write(f"{self.out}/scenario.yaml", "mine")
        self.assertIn("is there already", self.refused("vassal", "import", "game.vmod", self.out))
        self.assertEqual((self.folder / self.out / "scenario.yaml").read_text(), "mine")
