"""Logs in a row, and what is undone in them."""

from tests.documents.vassal.making import FLIP, Deck, Piece, Stack, board, game_map, hexes, hideable, maskable, position, roll, undo, vlog, vmod
from tests.documents.vassal.reader import VassalTest


class InARow(VassalTest):
    def setUp(self):
        super().setUp()
        self.tank, self.gun = Piece(1, "Tank", ("Map", 30, 30), [(FLIP.format(names=""), "1"), ("markmoved;", "false")]), Piece(2, "Gun")
        self.first = vlog(position(self.tank, self.gun), self.tank.move(186, 180))

    def test_a_log_follows_though_its_pieces_are_restacked_and_unmarked(self):
        self.tank.set(1, "true")
        stack = Stack(7, self.tank.at, self.tank)
        self.tank.at = ("null", 0, 0)
        second = vlog(position(self.gun, self.tank, stack), roll(3))
        log = self.last(self.first, second)
        self.assertEqual((log["follows"], log["differences"]), (True, []))
        text = self.told(self.first, second)
        self.assertIn("It starts where 1.vlog ended.", text)
        self.assertIn("In each file the pieces start where the one before it left them.", text)
        self.assertIn("VASSAL's own dice cannot be proved.", text)

    def test_each_piece_that_differs_is_named_with_both_places(self):
        self.tank.move(30, 90)
        second = vlog(position(self.tank, Piece(3, "Fort", ("Map", 30, 30))))
        module = vmod(game_map(board(hexes())))
        differences = self.last(self.first, second, module=module, status=1)["differences"]
        self.assertEqual([(each["piece"], each["from"], each["to"]) for each in differences],
                         [("1", "0403", "0102"), ("3", None, "0101"), ("2", "0202", None)])
        self.assertIn("Pieces that differ: 3. - Tank: was at 0403, and is at 0102. - Fort: was not in play, and is at 0101. "
                      "- Gun: was at 0202, and is gone.", self.told(self.first, second, module=module, status=1))

    def test_a_flip_or_a_nudge_is_a_difference(self):
        self.tank.set(0, "2")
        self.gun.move(101, 100)
        text = self.told(self.first, vlog(position(self.tank, self.gun)), module=vmod(game_map(board(hexes()))), status=1)
        self.assertIn("Tank: still at 0403; Flip at level 2. - Gun: was at 0202 (100,100), and is at 0202 (101,100).", text)

    def test_files_that_are_out_of_order_or_come_twice_are_placed(self):
        start = position(self.tank, self.gun)
        steps = [self.gun.move(5, 5)]
        second, again, replayed = vlog(start, *steps), vlog(start, *steps, key=7), vlog(start, roll(6))
        self.assertIn("end where those of 1.vlog start, so the files may be out of order", self.told(second, self.first, status=1))
        self.assertIn("It comes twice: it is the same as 2.vlog.", self.told(self.first, second, again, status=1))
        text = self.told(self.first, second, replayed, status=1)
        self.assertIn("Of those, back as 1.vlog left them: 1.", text)
        self.assertIn("Its pieces start where 1.vlog left them.", text)

    def test_a_log_that_was_appended_to_is_known_and_its_rolls_count_once(self):
        start, steps = position(self.gun), [self.gun.move(5, 5), roll(6)]
        data = self.data(vlog(start, *steps), vlog(start, *steps, roll(2)), flags=["--luck"], status=1)
        self.assertEqual((data["logs"][1]["appended"], data["luck"]["rolls"]), (True, 2))

    def test_a_score_or_a_turn_that_differs_is_named(self):
        first = vlog(position() + ["GlobalProperty\t;VP;10;Module", "GlobalProperty\t;Fuel;3;Module", "TURNTracker0\t0|1"],
                     "MutableProperty\tFuel\t3\t2\tModule")
        second = vlog(position() + ["GlobalProperty\t;VP;15;Module", "GlobalProperty\t;Fuel;2;Module", "TURNTracker0\t0|4"])
        self.assertIn("these are not as 1.vlog left them: VP and the turn counter.", self.told(first, second))

    def test_a_change_of_module_is_told(self):
        start = position(self.tank, self.gun)
        self.assertIn("The module has changed, from Test Game 1.0 to Test Game 1.1.", self.told(self.first, vlog(start, version="1.1")))
        self.assertIn("saved with Test Game 1.1, but was read with Test Game 1.0.", self.told(vlog(start, version="1.1"), module=vmod()))


class Undone(VassalTest):
    def test_an_undone_roll_is_flagged_with_the_next(self):
        in_french = undo(roll(2, "South")).replace("UNDO", "Annulation")
        first = vlog(position(), roll(1), roll(1), undo(roll(1)), roll(6), roll(2, "South"), in_french)
        logs = self.data(first, vlog(position(), roll(5, "South")))["logs"]
        self.assertEqual([(each["dice"], each["undone"]) for each in logs[0]["rolls"]], [([1], False), ([1], True), ([6], False), ([2], True)])
        self.assertEqual([(each["next"]["file"], each["next"]["dice"]) for each in logs[0]["undone_rolls"]], [("1.vlog", [6]), ("2.vlog", [5])])
        self.assertIn("A roll was undone. At step 2, North rolls d6: 1. The next roll is at step 4 of 1.vlog, where North rolls d6: 6.",
                      self.told(first, flags=["--verdict"]))

    def test_a_verdict_keeps_no_events(self):
        log = self.last(vlog(position(), *[roll(1), undo(roll(1))] * 9), flags=["--verdict"])
        self.assertEqual(({"events", "moves", "rolls"} & set(log), len(log["undone_rolls"])), (set(), 9))

    def test_undone_moves_are_counted_and_not_told(self):
        tank = Piece(1, "Tank")
        log = vlog(position(tank), tank.move(1, 1), tank.move(2, 2), tank.move(1, 1), tank.move(100, 100), tank.move(3, 3))
        self.assertEqual([(move["undone"], move["undoes"]) for move in self.last(log)["moves"]],
                         [(True, False), (True, False), (False, True), (False, True), (False, False)])
        self.assertIn("== - North moves Tank from Map 100,100 to Map 3,3. == Verdict == 1.vlog - Moves: 1;", self.told(log))
        self.assertIn("steps undone: 2.", self.told(log))

    def test_newer_releases_mark_an_undo(self):
        tank, marker = Piece(1, "Tank"), Piece(2, "Smoke")
        log = vlog(position(tank), [tank.move(1, 1), marker.add()], ["UNDO\ttrue", tank.move(100, 100), "UNDO\tfalse"], tank.move(3, 3))
        self.assertEqual([move["undone"] for move in self.last(log)["moves"]], [True, False, False])

    def test_an_undone_draw_or_look_is_flagged_and_shows_nothing(self):
        card, block, spy = Piece(1, "SECRET card", ("Map", 50, 50)), maskable(2, "SECRET block", "Germans"), hideable(3, "SECRET spy", "Germans")
        log = vlog(position(card, block, spy, Deck(9, "Events", card.at, card)), card.move(200, 200), card.move(210, 200), card.move(200, 200),
                   card.move(50, 50), block.set(0, "null;"), block.set(0, "Germans;"), spy.set(0, "null"), spy.set(0, "Germans"))
        self.assertEqual([(look["step"], look["draw"], look["from"]) for look in self.last(log)["undone_looks"]],
                         [(1, True, "Events"), (5, False, "Map 100,100"), (7, False, None)])
        self.assertIn("A draw from Events was undone or put back. It was step 1, by North.", self.told(log))
        self.assertNotIn("SECRET", self.told(log, flags=["--json"]))

    def test_going_back_is_no_undo_after_a_roll_or_in_a_log_that_marks_them(self):
        block, card = maskable(1, "Edward", "Germans"), Piece(2, "Ace", ("Map", 50, 50))
        start = position(block, card, Deck(9, "Events", card.at, card))
        battle = self.last(vlog(start, block.set(0, "null;"), roll(4), block.set(0, "Germans;")))
        self.assertEqual((battle["undone_looks"], battle["counts"]["changed"]), ([], 2))
        taken_back = self.last(vlog(start, block.set(0, "null;"), roll(4), undo(roll(4)), block.set(0, "Germans;")))
        self.assertEqual(len(taken_back["undone_looks"]), 1)
        marked = self.last(vlog(start, card.move(9, 9), block.move(1, 1), block.move(100, 100), ["UNDO\ttrue", block.move(1, 1), "UNDO\tfalse"]))
        self.assertEqual((marked["undone_looks"], [move["undone"] for move in marked["moves"]]), ([], [False, False, True, False]))

    def test_an_undone_line_that_looks_like_dice_is_flagged(self):
        line = "CHAT* Tank fires, and rolls {}"
        self.assertIn('the module reports "Tank fires, and rolls 2". The next roll is at step 3 of 1.vlog, where the module reports "Tank fires, and',
                      self.told(vlog(position(), line.format(2), undo(line.format(2)), line.format(6)), flags=["--verdict"]))
