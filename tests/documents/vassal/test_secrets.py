"""Two games that differ only in what is hidden must give the same output, of every kind."""

from tests.documents.vassal.making import (FLIP, MASK, Deck, Piece, board, element, game_map, hexes, hideable, maskable, position, slot, vlog,
                                           vmod)
from tests.documents.vassal.reader import VassalTest


def game(world):
    """A module and two logs. Every secret depends on `world`, which is 0 or 1."""
    word, password = ("SECRET-alpha", "SECRET-omega")[world], ("SECRET-password", "SECRET-sesame")[world]
    cards = [maskable(10 + number, f"Card {number}", at=("Map", 50, 50)) for number in range(4)][::1 - 2 * world]
    block = Piece(1, f"{word} block", traits=[(MASK.format(name="Block"), f"{password};"), (FLIP.format(names=""), str(1 + world))], image=word)
    spies = [hideable(20 + number, f"{word} spy", password, at=("Map", 200 + 90 * world, 200)) for number in range(1 + world)]
    fleet = Piece(30 + world, f"{word} fleet", ("Task Forces", 10 + world, 10))
    held = maskable(40 + world, f"{word} card", at=("German Hand", 10, 10))
    tank = Piece(2, "Tank", traits=[("PROP;Plan", word)])
    deck = Deck(9, "Events", ("Map", 50, 50), *cards)
    things = [block, tank, *spies, fleet, held, *cards]
    players = [f"PLAYER\t{password}\tSouth\tGermans"]
    notes = [f"PNOTES\t{password}\t{word}", f"SNOTE\t{word}"]
    first = vlog(position(*things, deck, players=players) + notes, block.move(186, 180, by=password), block.set(1, str(2 - world)),
                 spies[0].move(300, 300 + world, by=password), cards[0].move("German Hand", 40 + world, 10, by=password),
                 held.move(70, 10 + world, by=password), cards[1].move(400, 400, by=password), cards[1].move(50, 50, by=password),
                 tank.set(0, f"{word} too"), f"CHAT<South> - my password is {password}")
    deck.members = cards[1:]
    for thing in [*spies, held]:
        thing.at = (thing.at[0], 77 + world, 77)
    second = vlog(position(*things, deck, players=players), tank.move(30, 30, by=password))
    module = vmod(game_map(board(hexes()), more=[element("DrawPile", *(slot(card, "CardSlot") for card in cards), name="Events")]),
                  game_map(board(), name="Task Forces", tag="PrivateMap", side="Germans", more=[element("SetupStack", slot(fleet))]),
                  game_map(board(), name="German Hand", tag="PlayerHand", side="Germans", more=[element("DrawPile", slot(held), name="Plans")]))
    return module, first, second


class Secrets(VassalTest):
    def outputs(self, world):
        self.setUp()
        module, *logs = game(world)
        outputs = [self.told(*logs, module=given, flags=["--format", form, "--luck"], status=1)
                   for given in (module, None) for form in ("text", "markdown", "json")]
        for folder, save in (("saved", ["--save", "1.vlog"]), ("bare", [])):
            outputs.append(self.pbem("vassal", "import", "game.vmod", *save, folder))
            outputs += [path.read_text() for path in sorted((self.folder / folder).iterdir())]
        self.new("--no-pictures")
        self.pbem("submit", "-", "--attach", "1.vlog", "--attach", "2.vlog", stdin=self.block("german", "say Hello."))
        mail = self.last_mail_text("entente")
        return [*outputs, mail[mail.index("What the VASSAL file"):mail.index("YOUR FORM")]]

    def test_no_output_depends_on_a_secret(self):
        one, other = self.outputs(0), self.outputs(1)
        self.assertEqual(one, other)
        self.assertNotIn("SECRET", "".join(one))
        self.assertIn("South moves Block from 0202 to 0403.", one[0])
        self.assertIn("South moves a hidden piece from Events to German Hand.", one[0])
        self.assertIn("Something differs that not every player may see.", one[-1])

    def test_only_the_module_can_show_a_second_map_to_be_public(self):
        plane = Piece(1, "Spitfire", ("Airfields", 10, 10))
        boards = ["MapBoardPicker\tBoard\t0\t0", "AirfieldsBoardPicker\tBoard\t0\t0"]
        first = vlog(position(plane, boards=boards), plane.move(20, 20))
        plane.move(30, 30)
        second = vlog(position(plane, boards=boards))
        text = self.told(first, second, status=1)
        self.assertIn("Not named, since they are on maps that may be private: 1. Give --module to see them.", text)
        self.assertNotIn("Spitfire", text + self.told(first, second, flags=["--json"], status=1))
        module = vmod(game_map(board()), game_map(board(), name="Airfields"))
        self.assertIn("Spitfire: was at Airfields 20,20, and is at Airfields 30,30.", self.told(first, second, module=module, status=1))

    def test_a_card_is_named_once_it_is_played(self):
        card = maskable(1, "Blockade", "Germans", at=("German Hand", 10, 10))
        self.assertEqual(self.moves(vlog(position(card), [card.set(0, "null;"), card.move("Map", 5, 5)])), [("Blockade", "German Hand", "Map 5,5")])

    def test_a_blank_password_hides_as_well_as_any(self):
        block, spy = maskable(1, "SECRET block", ""), hideable(2, "SECRET spy", "")
        log = vlog(position(block, spy, players=["PLAYER\t\tSouth\tGermans"]), block.move(1, 1, by=""), spy.move(2, 2, by=""))
        self.assertEqual([(move["name"], move["player"]) for move in self.last(log)["moves"]], [("a masked piece", "South")])

    def test_a_reshuffle_and_a_deal_name_no_card(self):
        cards = [maskable(10 + number, f"SECRET {number}", at=("Map", 50, 50)) for number in range(3)]
        decks = [Deck(8, "Discards", ("Map", 50, 50), *cards, face_down=False), Deck(9, "Draw", ("Map", 300, 50))]
        start = position(*cards, *decks)
        dealt = vlog(start, [*(card.move(300, 50) for card in cards), cards[1].move("German Hand", 5, 5)])
        self.assertEqual([(move["piece"], move["name"]) for move in self.last(dealt)["moves"]], [(None, "a hidden piece")] * 3)
        decks[0].members, decks[1].members = (), cards[::2]
        self.assertEqual([each["kind"] for each in self.last(vlog(start), vlog(position(*cards, *decks)), status=1)["differences"]], ["hidden"])

    def test_a_piece_that_has_been_seen_is_not_known_again_by_its_id_or_its_old_place(self):
        seen, unseen = maskable(1, "Edward"), maskable(2, "Warwick", "Germans")
        first = vlog(position(seen, unseen))
        second = vlog(position(seen, unseen), seen.set(0, "Germans;"), seen.move(1, 1), unseen.move(2, 2), seen.move("East", 5, 5))
        self.assertEqual([move["piece"] for move in self.last(first, second)["moves"]], [None, "2", None])
        self.assertNotIn("Edward", self.told(second, flags=["--json"]))
        seen.move("Map", 7, 7)
        unseen.move(100, 100)
        self.assertEqual([each["kind"] for each in self.last(first, vlog(position(seen, unseen)), status=1)["differences"]], ["hidden"])

    def test_a_password_is_blotted_out_only_as_a_word(self):
        log = vlog(position(players=["PLAYER\tpanzer\tSouth\tGermans", "PLAYER\tR&D99\tNorth\tAllies"]),
                   "CHAT<North> - panzer? your panzers are cut off", "CHAT* By R&amp;D99")
        self.assertEqual([event["text"] for event in self.last(log)["events"]], ["…? your panzers are cut off", "By …"])
