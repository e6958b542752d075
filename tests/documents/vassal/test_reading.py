"""One log as a turn report: pieces, places, talk and dice."""

from tests.documents.vassal.making import (FLIP, NORTH, SOUTH, Deck, Piece, Stack, board, commands, element, game_map, hexes, png, position,
                                           roll, scrambled, vlog, vmod, zipped)
from tests.documents.vassal.reader import VassalTest


class Pieces(VassalTest):
    def test_every_packing_gives_the_same_report(self):
        tank = Piece(1, "1/2; Pz\\")
        stream = commands(position(tank), tank.move(160, 220), roll(4))
        packings = [stream, scrambled(stream), scrambled(stream, 0).upper() + b"\r\n", zipped({"savedGame": stream}),
                    zipped({"savedGame": scrambled(stream, 0xFF)})]
        logs = [self.last(packing) for packing in packings]
        self.assertEqual(logs, [logs[0]] * len(packings))
        self.assertEqual([(move["piece"], move["name"], move["player"], move["from"], move["to"]) for move in logs[0]["moves"]],
                         [("1", "1/2; Pz\\", "North", "Map 100,100", "Map 160,220")])
        self.assertIn("North rolls d6: 4", self.pbem("vassal", "read", "-", stdin=packings[-1]))

    def test_a_stack_takes_along_whatever_has_joined_it_and_not_what_has_left(self):
        a, b = (Piece(id, name, ("null", 0, 0)) for id, name in ((1, "A"), (2, "B")))
        c = Piece(3, "C", ("Map", 5, 5))
        stack = Stack(9, ("Map", 100, 100), a, b)
        log = vlog(position(a, b, c, stack), c.move(100, 100, under=1), b.move("Map", 7, 7), stack.move(300, 300, by=SOUTH))
        self.assertEqual(self.moves(log), [("C", "Map 5,5", "Map 100,100"), ("B", "Map 100,100", "Map 7,7"),
                                           ("A", "Map 100,100", "Map 300,300"), ("C", "Map 100,100", "Map 300,300")])
        self.assertIn("South moves A and C from Map 100,100 to Map 300,300.", self.told(log))

    def test_a_piece_joins_no_stack_of_another_layer(self):
        unit, fort = Piece(1, "Unit"), Piece(2, "Fort")
        forts = Stack(6, fort.at, fort, Piece("@@1", ""))
        start = position(unit, fort, Stack(5, unit.at, unit, Piece("@@2", "")), forts)
        log = vlog(start, unit.move(9, 9), roll(1), unit.move(100, 100), forts.move(50, 50))
        self.assertEqual([name for name, _, _ in self.moves(log)], ["Unit", "Unit", "Fort"])

    def test_what_is_added_removed_and_changed_is_told(self):
        unit = Piece(1, "7th", traits=[("markmoved;moved.gif", "false"), (FLIP.format(names=",+ (reduced)"), "1"), ("label;76,130", "")])
        marker = Piece(2, "Dug in")
        text = self.told(vlog(position(unit), unit.set(0, "true"), unit.set(1, "2"), unit.set(2, "<b>isolated</b>"), marker.add(), unit.remove()))
        self.assertIn('- At Map 100,100, 7th: now 7th (reduced). - At Map 100,100, 7th (reduced): labelled "isolated".', text)
        self.assertIn("- Added at Map 100,100: Dug in. - Removed from Map 100,100: 7th (reduced).", text)
        self.assertIn("changed: 2;", text)

    def test_a_piece_of_two_hundred_traits_is_read(self):
        unit = Piece(1, "Deep", traits=[("macro;x", "")] * 199 + [(FLIP.format(names="Front,Back"), "2")])
        self.assertEqual(self.moves(vlog(position(unit), unit.move(1, 2))), [("Back", "Map 100,100", "Map 1,2")])

    def test_a_layer_that_follows_a_property_names_the_piece(self):
        layer = FLIP.format(names="Fresh,Spent").replace(";false;;1", ";true;Losses;0")
        unit = Piece(1, "Corps", traits=[(layer, "1"), ("PROP;Losses", "0")])
        log = vlog(position(unit), unit.move(1, 1), unit.set(1, "1"), unit.move(2, 2))
        self.assertEqual([name for name, _, _ in self.moves(log)], ["Fresh", "Spent"])

    def test_a_card_comes_from_its_deck(self):
        card = Piece(1, "Ace", ("Map", 50, 50))
        start = position(card, Deck(8, "Draw", card.at, card), Deck(9, "Discards", ("Map", 90, 50), face_down=False))
        self.assertEqual(self.moves(vlog(start, card.move(200, 200), card.move(90, 50))),
                         [("Ace", "Draw", "Map 200,200"), ("Ace", "Map 200,200", "Discards")])


class Places(VassalTest):
    def place(self, module, x, y, boards="Board\t0\t0"):
        unit = Piece(1, "A", ("Map", -500, -500))
        return self.moves(vlog(position(unit, boards=[f"MapBoardPicker\t{boards}"]), unit.move(x, y)), module=module)[0][2]

    def test_hexes_have_the_numbers_that_vassal_gives_them(self):
        """The point is the middle of the hex in column 3 and row 2, from 0, on a board of 600 by 500."""
        for numbering, name in [({}, "0403"), ({"stagger": True}, "0404"), ({"first": "V", "sep": "."}, "03.04"),
                                ({"hType": "A", "hOff": 25, "vLeading": 0}, "CC3"), ({"hDescend": True}, "0803"),
                                ({"vDescend": True, "stagger": True}, "0408"), ({"hOff": -5}, "-0203"),
                                ({"locationFormat": "r$row$c$column$"}, "r03c04"), ({"tag": "ObliqueHexGridNumbering", "vOff": 5}, "0407"),
                                ({"tag": "own.ObliqueHexGridNumbering"}, "Map 186,180")]:
            with self.subTest(numbering):
                self.assertEqual(self.place(vmod(game_map(board(hexes(**numbering)))), 186, 180), name)
        self.assertEqual(self.place(vmod(game_map(board(hexes(sideways=True)))), 180, 186), "0403")
        self.assertEqual(self.place(vmod(game_map(board(hexes()), edgeWidth=52, edgeHeight=120)), 238, 300), "0403")

    def test_zones_regions_and_squares_have_their_names(self):
        towns = element("RegionGrid", *(element("Region", name=name, originx=x, originy=50) for name, x in (("Liège", 20), ("Namur", 80))))
        squares = element("SquareGrid", element("SquareGridNumbering", hType="A", hOff=0, vLeading=0), dx=10, dy=10, x0=105, y0=5)
        zones = [element("Zone", towns, name="West", path="0,0;100,0;100,100;0,100", locationFormat="$gridLocation$"),
                 element("Zone", squares, name="Track", path="100,0;200,0;200,100", locationFormat="$name$ $gridLocation$"),
                 element("Zone", name="Sea", path="100,0;200,100;100,100")]
        module = vmod(game_map(board(element("ZonedGrid", *zones, hexes()))))
        self.assertEqual([self.place(module, *at) for at in ((70, 60), (135, 15), (110, 90), (186, 180))], ["Namur", "Track D2", "Sea", "0403"])

    def test_each_of_several_boards_has_its_own_numbers(self):
        module = vmod(game_map(board(hexes(), name="a", image="a.png"), board(hexes(), name="b", image="a.png")), images={"a.png": png(400, 300)})
        self.assertEqual(self.place(module, 586, 180, "a\t0\t0\tb\t1\t0"), "b 0403")
        self.assertEqual(self.place(module, 214, 420, "a\t0\t0\tb/rev\t0\t1"), "b 0403")
        unit = Piece(1, "A", ("Map0", 30, 30))
        module = vmod(game_map(board(hexes()), board(hexes(hOff=50), name="b")))
        self.assertEqual(self.moves(vlog(position(unit, boards=["Map0BoardPicker\tb\t0\t0"]), unit.move(186, 180)), module=module)[0][2], "5303")


class Chat(VassalTest):
    def rolls(self, *lines, **more):
        log = self.last(vlog(position(), *(line if line.startswith("CHAT") else f"CHAT{line}" for line in lines)), **more)
        return [(each["player"], each["dice"]) for each in log["rolls"]], log["unread_dice"]

    def test_the_usual_formats_need_no_module(self):
        lines = [roll("3,4", name="2d6"), "*** 2d6 = 11 *** &lt;South&gt;", "*** (IFT DR) 6,5 ***   <Al B>    [1 / 4   avg 10.25]  (01.30)<Hull>",
                 "*** Die = [2] *** <<North (Allies)>>", "* North rolled a 5 for weather", "* New: Allied Turn 1 *"]
        self.assertEqual(self.rolls(*lines), ([("North", [3, 4]), ("South", [11]), ("Al B", [6, 5]), ("North", [2])], 1))
        self.assertIn("were not read as dice: 1. Give --module", self.told(vlog(position(), "CHAT* North rolled a 5 for weather")))

    def test_a_module_gives_its_own_formats(self):
        faces = element("SpecialDie", *(element("SpecialDieFace", text=text) for text in ("Hit", "Miss")))
        six = element("SpecialDie", *(element("SpecialDieFace", text=face) for face in range(1, 7)))
        module = vmod(element("DiceButton", name="Weather", nDice=1, nSides=10, reportFormat="$PlayerName$ gets <b>$result$</b> for $name$"),
                      element("SpecialDiceButton", faces, name="Fire", format="$name$ shows $result1$ to $playerSide$"),
                      element("SpecialDiceButton", six, six, name="Red", format='<img src="$result1$.png"> and $result2$ ($PlayerName$) $result1$'))
        lines = ["* North gets <b>9</b> for Weather", "* Fire shows Hit to Germans", '* <img src="2.png"> and 6 (South) 2']
        self.assertEqual(self.rolls(*lines, module=module), ([("North", [9]), ("Germans", []), ("South", [2, 6])], 0))

    def test_a_format_that_shows_its_roll_twice_is_read_once(self):
        for shown, line, dice in [("$numericalTotal$ ($result$)", "7 (3,4)", [3, 4]), ("$result1$+$result2$ = $result$", "3+4 = 7", [3, 4]),
                                  ("$rawRolls$, $keepCount$ hits", "3,6, 1 hits", [3, 6]), ("$numericalTotal$", "7", [7])]:
            module = vmod(element("DiceButton", name="Fire", reportFormat=f"$name$: {shown} by $playerName$"))
            self.assertEqual(self.rolls(f"* Fire: {line} by North", module=module), ([("North", dice)], 0))

    def test_a_roll_that_a_player_types_is_talk(self):
        lines = ["<North> - *** d6 = 6 *** <North>", "&lt;South&gt; - * UNDO: *** d6 = 1 *** <South>"]
        log = self.last(vlog(position(), roll(1, "South"), *(f"CHAT{line}" for line in lines)))
        self.assertEqual([(each["dice"], each["undone"]) for each in log["rolls"]], [([1], False)])
        self.assertEqual([(event["kind"], event["player"]) for event in log["events"][1:]], [("talk", "North"), ("talk", "South")])

    def test_a_report_loses_its_html(self):
        log = vlog(position(), "CHAT* !<b>GE1</b> moves Li&#232;ge &rarr; Aachen &#0; &amp;c <South> *")
        self.assertEqual(self.last(log)["events"][0]["text"], "GE1 moves Liège → Aachen &#0; &c <South>")

    def test_players_text_stays_text(self):
        unit = Piece(1, "[x](http://example.org) \x07")
        log = vlog(position(unit), unit.move(1, 1), "CHAT<North> - <script>*bold*\n# Heading \x9b31m {{file}}")
        markdown = self.run_pbem(*self.arguments([log], None), "--format", "markdown").stdout
        self.assertIn(r"North says: &lt;script&gt;\*bold\* \# Heading", markdown)
        self.assertIn(r"\[x\](http\://example.org)", markdown)
        self.assertIn("says: <script>*bold* # Heading �31m {{file}}", self.told(log))
        self.assertNotIn("\x07", self.told(log))


class Luck(VassalTest):
    def luck(self, *logs, **more):
        return self.data(*logs, flags=["--luck"], **more)["luck"]

    def test_a_campaign_is_weighed_as_a_whole_and_a_repeated_log_once(self):
        first = vlog(position(), *[roll(6)] * 12)
        second = vlog(position(), *(roll(face, "South") for face in range(1, 7)), *[roll(6)] * 8)
        luck = self.luck(first, second, first)
        self.assertEqual([(seat["seat"], [band["count"] for band in seat["faces"][0]["bands"]]) for seat in luck["seats"]],
                         [("North", [0, 0, 0, 0, 0, 20]), ("South", [1] * 6)])
        self.assertAlmostEqual(luck["seats"][0]["faces"][0]["chance"] * 6 ** 19, 1)
        self.assertTrue(luck["verdict"]["suspect"])
        for form in ("text", "markdown"):
            self.assertIn("6 20 ####################", self.told(first, second, flags=["--luck", "--format", form]))

    def test_totals_are_tested_against_their_middle(self):
        module = vmod(element("DiceButton", name="Combat", nDice=2, nSides=6, addToTotal=10, reportTotal=True))
        hits = self.luck(vlog(position(), *(roll(total, name="Combat") for total in (17, 18, 22, 12))), module=module)["seats"][0]["hits"]
        self.assertEqual((hits["dice"], hits["scored"]), (4, 2))
        self.assertAlmostEqual(hits["expected"], 4 * 15 / 36)

    def test_dice_of_an_unknown_kind_are_left_out(self):
        luck = self.luck(vlog(position(), roll(0, name="d10"), roll(7, name="d10"), roll(3, name="Weather"), roll(3), f"CHAT<{NORTH}> - hm"))
        self.assertEqual((luck["rolls"], luck["left_out"]), (1, 3))
        best_two = vmod(element("DiceButton", name="Best", nDice=3, reportTotal=True, keepDice=True, keepCount=2))
        self.assertEqual(self.luck(vlog(position(), roll(9, name="Best")), module=best_two)["left_out"], 1)
