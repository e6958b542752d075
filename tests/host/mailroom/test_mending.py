"""One bad line does not cost a player the good ones: it can be mended alone, or dropped."""

from tests.host.mailroom.just_reply import MOVES, JustReplyTest
from tests.host.mailroom.replies import filled, letter, quoted, text_of

FIRST, MENDED = MOVES
THIRD = "move Cav3 to Bastogne"
BAD = "Cav2 to Antwerp"
SENT = f"Cav1 to Huy\n{BAD}\n{THIRD}"
WHOLE = [FIRST, MENDED, THIRD]


def listed(answer, heading):
    """The lines that an answer shows below a heading."""
    below = text_of(answer).partition(heading)[2].partition("\n\n")[2].partition("\n\n")[0]
    return [line[5:] for line in below.splitlines() if line.startswith("   : ")]


def offered(answer):
    return listed(answer, "pbem understood")


class MendingTest(JustReplyTest):
    def refusal(self, own=SENT, **how):
        answer = self.answered(self.reply(own, **how))
        self.assertIn("were refused", answer["Subject"])
        return answer


class Mending(MendingTest):
    def test_the_new_line_takes_the_place_of_the_refused_one(self):
        @self.each((self.reply(SENT), self.reply(SENT.replace("\n", "; ")),
                    letter(self.player, quoted(filled(self.report, *SENT.split("\n"))))))
        def _(mail):
            offer = self.offer("Hi,\nCav2 to Malmedy\nPat", to=self.answered(mail))
            self.assertEqual(offered(offer), WHOLE)
            self.assertIn(BAD, "".join(listed(offer, "These are left out")))
            self.assertEqual(self.played(self.reply("yes", offer)), WHOLE)

    def test_each_new_line_finds_its_own_place(self):
        refusal = self.refusal(f"Cav1 to Paris\n{BAD}\n{THIRD}")
        self.assertEqual(offered(self.offer("Cav2 to Malmedy\nCav1 to Huy\ndone", to=refusal)), WHOLE)

    def test_a_line_of_a_plan_stays_in_it(self):
        refusal = self.refusal(f"{FIRST}\nwhen Kluck is drawn\nmove II to Atlantis\nmove III to Aachen")
        lines = offered(self.offer("move II to Visé", to=refusal))
        self.assertEqual([line.strip() for line in lines], [FIRST, "when 1st Army is drawn", "move II to Visé", "move III to Aachen"])

    def test_the_good_lines_outlast_a_second_mistake_and_a_slip(self):
        offer = self.offer("Cav2 to Malmdy", to=self.refusal("Cav2 to Paris", to=self.refusal()))
        self.assertEqual(self.played(self.reply("yes", offer)), WHOLE)

    def test_it_may_answer_the_report_and_may_come_twice(self):
        refusal = self.refusal()
        for to in (self.turn, refusal, refusal):
            self.assertEqual(offered(self.offer(MENDED, to=to)), WHOLE)

    def test_a_repair_shows_the_words_that_it_does_without(self):
        offer = self.offer("Cav1 to Huy through the mud")
        self.assertEqual((listed(offer, "would be:"), listed(offer, "without these words")), ([FIRST], ["through the mud"]))
        self.assertEqual(self.played(self.reply("yes", offer)), [FIRST])

    def test_talk_beside_it_is_shown(self):
        offer = self.offer(f"Sorry about that.\n{MENDED}", to=self.refusal())
        self.assertEqual((offered(offer), listed(offer, "not taken as orders")), (WHOLE, ["Sorry about that."]))

    def test_a_reply_to_the_offer_starts_afresh(self):
        offer = self.offer(MENDED, to=self.refusal())
        self.assertIn("To start afresh", text_of(offer))
        alone = self.offer(MENDED, to=offer)
        self.answered(self.reply("yes", offer), "no orders")
        self.assertEqual(self.played(self.reply("yes", alone)), [MENDED])

    def test_all_the_orders_again_are_played_at_once(self):
        @self.each((WHOLE, [MENDED, THIRD], ["move Cav1 to Tongeren", MENDED, "move Cav3 to Bitburg"]))
        def _(orders):
            self.assertEqual(self.played(self.reply("\n".join(orders), self.refusal())), orders)

    def test_a_filled_form_is_always_the_whole(self):
        self.assertEqual(self.played(letter(self.player, quoted(filled(text_of(self.refusal()), MENDED)))), [MENDED])

    def test_it_is_bound_to_its_ticket(self):
        @self.each((lambda: self.reply("yes", self.offer(MENDED, to=self.refusal())), lambda: self.reply("drop", self.refusal())))
        def _(prepare):
            answer = prepare()
            self.submit("german", "say hello")
            self.assertIn("this ticket is spent", text_of(self.answered(answer)))

    def test_the_first_cut_stands(self):
        rolls = "SELECT line FROM lines WHERE entry = 3 AND line GLOB 'roll *'"
        self.played(self.reply("\n".join([*WHOLE, "cut wet tuesday"])))
        dice = self.sql(rolls)
        self.assertTrue(dice)
        self.start_again()
        offer = self.offer(f"{MENDED}\ncut dry friday", to=self.refusal(f"{SENT}\ncut wet tuesday"))
        self.assertEqual((offered(offer)[-1], listed(offer, "These are left out")), ("cut wet tuesday", [BAD, "cut dry friday"]))
        self.played(self.reply("yes", offer))
        self.assertEqual(self.sql(rolls), dice)

    def test_the_first_mails_files_go_with_the_orders(self):
        @self.each((lambda refusal: self.reply("yes", self.offer(MENDED, to=refusal)), lambda refusal: self.reply("drop", refusal)))
        def _(answer):
            mail = self.reply(f"{SENT}\nattach notes.txt")
            mail.add_attachment(b"PK\3\4\0 log", "application", "octet-stream", filename="turn.vlog")
            mail.add_attachment("Some words.", filename="notes.txt")
            self.played(answer(self.answered(mail)))
            self.assertEqual([part.get_filename() for part in self.mails("entente")[-1].iter_attachments()], ["turn.vlog", "notes.txt"])


class Changing(MendingTest):
    def check(self, first, *cases):
        @self.each(cases)
        def _(case):
            own, orders = case
            offer = self.offer(own, to=self.answered(self.reply(first)))
            self.assertEqual(offered(offer), orders)
            self.assertCountEqual(self.played(self.reply("yes", offer)), [line for line in orders if not line.startswith("cut")])

    def test_an_answer_to_a_refusal_may_refer_to_the_orders(self):
        self.check(SENT, *((own, WHOLE) for own in (
            "Cav2 to Malmedy instead", "Same as before but Cav2 to Malmedy", "Sorry, I meant Cav2 to Malmedy. The rest as before.",
            "Make it Malmedy for Cav2, rest is fine", "Malmedy then", "ok, make it Malmedy", "Malmedy")),
            ("Leave Cav2 where it is, the rest as I said", [FIRST, THIRD]), ("Forget Cav2", [FIRST, THIRD]),
            ("Cav2 to Malmedy and Cav1 to Tongeren instead", [MENDED, "move Cav1 to Tongeren", THIRD]))

    def test_an_answer_to_an_offer_adds_to_it_or_changes_it(self):
        self.check(f"Sorry for the wait.\n{FIRST}\n{MENDED}",
                   *((own, WHOLE) for own in ("Yes, and Cav3 to Bastogne", "Also Cav3 to Bastogne", "Cav3 to Bastogne")),
                   ("Yes, but not Cav2", [FIRST]), ("Cav1 to Tongeren", ["move Cav1 to Tongeren", MENDED]))

    def test_a_unit_is_taken_out_of_an_order_for_several(self):
        self.check("Sorry for the wait.\nCav1 and Cav2 to Huy\nCav3 to Bastogne", ("Cav2 to Malmedy instead", [MENDED, FIRST, THIRD]))

    def test_or_out_of_a_group(self):
        self.check("Sorry for the wait.\nmove Cav3 to Bastogne\nmove cavalry to Huy", ("Cav2 to Malmedy instead, thanks", [THIRD, MENDED, FIRST]))

    def test_a_line_that_was_taken_for_talk_can_be_put_right(self):
        self.check(f"{FIRST}\nI wonder what Cav2 would find at Malmedy", ("Cav2 to Malmedy", MOVES))

    def test_an_added_order_stays_out_of_a_plan(self):
        first = self.offer(f"Sorry for the wait.\n{FIRST}\nwhen Kluck is drawn\nmove II to Visé")
        self.assertEqual([line.strip() for line in offered(self.offer("Also Cav2 to Malmedy", to=first))],
                         [FIRST, MENDED, "when 1st Army is drawn", "move II to Visé"])

    def test_a_new_line_may_cure_the_refused_one(self):
        self.pbem("ruling", "g", "give German Forced March", "--reason", "for the test")
        self.turn = self.mails("german")[-1]
        alone = self.offer("play Forced March", to=self.answered(self.reply("move Cav2 to Ciney")))
        self.assertEqual(offered(alone), ["play German Forced March", "move Cav2 to Ciney"])
        refusal = self.answered(self.reply(f"Only {FIRST}\nmove Cav2 to Ciney"))
        self.assertEqual(offered(self.offer("Play Forced March, then the same orders", to=refusal)),
                         [FIRST, "play German Forced March", "move Cav2 to Ciney"])

    def test_changes_build_on_one_another_and_may_come_twice(self):
        first = self.offer(f"Sorry for the wait.\n{FIRST}")
        self.offer("Also Cav2 to Malmedy", to=first)
        self.offer("Also Cav2 to Malmedy", to=first)
        second = self.offer("Also Cav2 to Malmedy")
        self.assertEqual(offered(self.offer("Yes, and Cav3 to Bastogne", to=second)), WHOLE)

    def test_the_orders_beside_unread_words_are_kept(self):
        self.check("Cav1 to Huy, Cav2 to the Malmedy at Eupen, Cav3 to Bastogne", ("Cav2 to Malmedy", WHOLE))
        self.check("Cav1 to Huy. The guns to Malmedy. Cav3 to Bastogne.", ("Cav2 to Malmedy", WHOLE))

    def test_a_further_line_in_answer_to_the_whole_is_put_with_it(self):
        whole = self.offer(MENDED, to=self.refusal(f"{FIRST}\n{BAD}"))
        self.assertEqual(offered(self.offer("Cav3 to Bastogne", to=whole)), WHOLE)

    def test_no_good_order_is_lost_to_a_reply_that_is_as_long(self):
        self.check(f"{FIRST}\n{BAD}", (f"{MENDED}\n{THIRD}", WHOLE))
        self.check(f"Sorry for the wait.\n{FIRST}", (MENDED, MOVES))

    def test_the_other_units_of_a_refused_order_are_kept(self):
        self.check("Cav1, Cav2, Cav3 to Tongeren", ("Cav3 to Bastogne", [THIRD, "move Cav1, Cav2 to Tongeren"]),
                   ("forget Cav3", ["move Cav1, Cav2 to Tongeren"]))

    def test_a_cut_is_put_with_the_orders(self):
        self.check(f"Sorry for the wait.\n{FIRST}", *((own, [FIRST, "cut blue moon"]) for own in ("cut blue moon", "yes\ncut blue moon")))

    def test_a_unit_that_is_to_do_as_before_keeps_its_order(self):
        self.check(SENT, (f"{FIRST}. {MENDED}. Cav3 as before.", WHOLE), (f"Cav1 unchanged, {MENDED}, {THIRD}", WHOLE))

    def test_an_order_is_taken_back_by_describing_it(self):
        second = "move Cav2 to Malmedy"
        self.check(f"Sorry for the wait.\n{FIRST}\n{second}, {THIRD}",
                   ("forget the move to Huy", [second, THIRD]), ("Yes, but cancel Cav2's move.", [FIRST, THIRD]),
                   (f"remove {THIRD}", [FIRST, second]), ("not Cav1 to Huy\nCav1 to Tongeren", [second, THIRD, "move Cav1 to Tongeren"]))

    def test_taking_back_the_only_order_offers_done(self):
        self.assertEqual(offered(self.offer("cancel the move", to=self.offer(f"Sorry for the wait.\n{FIRST}"))), ["done"])

    def test_a_change_that_is_not_plain_changes_nothing(self):
        @self.each(("Cav1 as before, cancel the rest", "Cav1 as before, everyone else to Malmedy", "Cav1 as before but via Visé"))
        def _(own):
            again = self.answered(self.reply(own, self.offer(f"Sorry for the wait.\n{FIRST}\n{THIRD}")), "no orders")
            self.assertEqual((offered(again), f'"{own}"' in text_of(again)), ([FIRST, THIRD], True))

    def test_a_unit_may_take_the_order_of_another(self):
        self.check(f"Sorry for the wait.\n{FIRST}\n{THIRD}", ("Cav2 instead of Cav1", ["move Cav2 to Huy", THIRD]))

    def test_a_name_takes_the_place_of_the_word_that_meant_nothing(self):
        self.check(f"{FIRST}\nCav2 rides to Atlantis\n{THIRD}", ("I meant Malmedy", WHOLE), ("Sorry, I mean Malmedy.", WHOLE))
        self.check(f"{FIRST}\nmove Uhlans to Malmedy\n{THIRD}", ("Cav2", WHOLE))

    def test_taking_back_what_was_not_ordered_takes_nothing(self):
        answer = self.refusal("cancel the move to Namur", to=self.offer(f"Sorry for the wait.\n{FIRST}\n{THIRD}"))
        self.assertIn("takes back none", text_of(answer))
        self.assertEqual(self.played(self.reply("drop", answer)), [FIRST, THIRD])

    def test_an_offer_warns_of_a_try_that_it_leaves_out(self):
        for remark, warns in (("Sorry for the wait.", False), ("I hope that Cav2 has not got lost near Ciney", True)):
            self.assertEqual("would leave them out" in text_of(self.offer(f"{remark}\n{FIRST}")), warns)

    def test_instead_finds_what_it_replaces(self):
        first = f"Sorry for the wait.\n{FIRST}\n{THIRD}\nsay hello"
        self.check(first, ("Cav1 to Tongeren instead of Huy", ["move Cav1 to Tongeren", THIRD, "say hello"]),
                   ("I meant Cav1 to Tongeren, not Huy", ["move Cav1 to Tongeren", THIRD, "say hello"]),
                   ("Cav2 to Huy instead of Cav1", ["move Cav2 to Huy", THIRD, "say hello"]),
                   ("say goodbye instead", [FIRST, THIRD, "say goodbye instead"]))

    def test_a_new_plan_takes_the_place_of_one_with_its_condition(self):
        first = self.offer(f"Sorry for the wait.\n{FIRST}\nwhen Kluck is drawn\nmove II to Visé")
        self.assertEqual([line.strip() for line in offered(self.offer("when Kluck is drawn, move II to Verviers instead", to=first))],
                         [FIRST, "when 1st Army is drawn", "move II to Verviers"])

    def test_a_new_plan_takes_in_no_old_order(self):
        offer = self.offer("when Kluck is drawn\nmove II to Visé", to=self.refusal())
        self.assertEqual([line.strip() for line in offered(offer)], [FIRST, THIRD, "when 1st Army is drawn", "move II to Visé"])

    def test_words_may_ask_for_a_fresh_start(self):
        self.check("Sorry for the wait.\n" + "\n".join(WHOLE), ("Only Cav1 to Huy", [FIRST]), ("Scrap all that. Cav2 to Malmedy", [MENDED]))

    def test_a_place_for_nobody_changes_nothing(self):
        again = self.answered(self.reply("make it Marche", self.offer("Sorry for the wait.\n" + "\n".join(WHOLE))), "no orders")
        self.assertEqual(offered(again), WHOLE)

    def test_what_was_replaced_is_shown(self):
        offer = self.offer("Cav1 to Tongeren instead", to=self.offer(f"Sorry for the wait.\n{FIRST}\n{MENDED}"))
        self.assertEqual(listed(offer, "These are left out"), [FIRST])

    def test_a_proposal_is_added_to_nothing(self):
        first = self.offer(f"Sorry for the wait.\n{FIRST}")
        self.assertEqual(offered(self.offer("Actually, propose draw", to=first)), ["propose draw"])

    def test_nothing_is_added_to_a_resignation(self):
        self.assertEqual(offered(self.offer("Cav1 to Huy instead", to=self.offer("resign"))), [FIRST])

    def test_free_text_keeps_its_words(self):
        offer = self.offer("Also say the rest is fine", to=self.offer(f"Sorry for the wait.\n{FIRST}"))
        self.assertEqual(offered(offer), [FIRST, "say the rest is fine"])


class Dropping(MendingTest):
    def test_it_plays_the_rest_as_shown(self):
        @self.each(("drop", "Drop", "Hi Bob,\nDrop it, thanks.\nPat", "leave that line out", "Forget that one, play the rest"))
        def _(own):
            refusal = self.refusal()
            self.assertEqual(listed(refusal, "That plays just these"), [FIRST, THIRD])
            self.assertEqual(self.played(self.reply(own, refusal)), [FIRST, THIRD])
            self.answered(self.reply(own, refusal), "repeated")

    def test_nothing_else_does(self):
        refusal = self.refusal()
        for own in ("yes", "drop?", "don't drop it", "drop it\nNo, wait a day."):
            with self.subTest(own):
                self.answered(self.reply(own, refusal), "no orders")
        self.answered(self.reply("drop"), "no orders")
        self.answered(self.reply(f"drop\n{MENDED}", refusal))

    def test_an_offer_that_is_made_again_names_the_files_again(self):
        @self.each((SENT, f"Sorry for the wait.\n{FIRST}"))
        def _(own):
            mail = self.reply(own)
            mail.add_attachment(b"PK\3\4\0 log", "application", "octet-stream", filename="turn.vlog")
            again = self.answered(self.reply("Never mind the long ride", self.answered(mail)), "no orders")
            self.assertIn("With them goes: turn.vlog", text_of(again))

    def test_the_words_that_stopped_a_wrong_try_are_the_writers(self):
        again = self.answered(self.reply("Oops. Same ride but without Cav2.", self.refusal()), "no orders")
        self.assertIn('"Oops. Same ride but without Cav2."', text_of(again))

    def test_it_is_offered_again_after_a_wrong_try(self):
        again = self.answered(self.reply("Never mind the long ride", self.refusal()), "no orders")
        self.assertEqual(listed(again, "That plays just these"), [FIRST, THIRD])
        self.assertEqual(self.played(self.reply("drop", again)), [FIRST, THIRD])

    def test_it_is_not_offered_where_the_rest_would_mislead(self):
        @self.each((f"{BAD}\ncut wet tuesday", f"check\n{SENT}", self.block("german", FIRST, "when Atlantis is drawn", THIRD),
                    f"{THIRD}\n{self.block('german', FIRST, BAD)}"))
        def _(own):
            refusal = self.refusal(own)
            self.assertNotIn('"drop"', text_of(refusal))
            self.answered(self.reply("drop", refusal), "no orders")


class Phases(MendingTest):
    def setUp(self):
        super(JustReplyTest, self).setUp()
        self.new("--no-pictures", scenario="rostov", seed="s1")
        self.submit("german", "pass", "pass", "pass")
        self.submit("soviet", "pass")
        self.seat, self.player = "soviet", "soviet@example.org"
        self.turn = self.mails("soviet")[-1]

    def test_a_phase_of_trains_lists_its_movers_and_a_move_on_foot_is_led_to_the_next(self):
        (line,) = [line for line in text_of(self.turn).splitlines() if "These can move" in line]
        self.assertEqual(("343R" in line, "35Cav" in text_of(self.turn).partition(line)[2].partition("END")[0] + line), (True, False))
        offer = self.offer("343R to 1107\n35Cav to 0805")
        self.assertEqual(listed(offer, "would be:"), ["move 343R to 1107", "pass   # ends Rail", "move 35Cav to 0805"])

    def test_forgetting_a_unit_keeps_the_end_of_the_turn(self):
        first = self.offer("Sorry for the wait.\n343R to 1107\npass\n35Cav to 0805\npass")
        self.assertEqual(offered(self.offer("forget 343R", to=first)),
                         ["pass   # ends Rail", "move 35Cav to 0805", "pass   # ends Movement"])

    def test_a_mending_for_a_later_phase_leaves_the_earlier_orders_in_theirs(self):
        refusal = self.refusal("343R to 1107\npass\n35Cav to Atlantis\nNo attacks")
        self.assertEqual(offered(self.offer("In the movement phase: 35Cav to 0805", to=refusal))[:3],
                         ["move 343R to 1107", "pass   # ends Rail", "move 35Cav to 0805"])


class EndOfTurn(MendingTest):
    """A1 stands next to S1 after its move, and the dice of an attack fall at once."""
    ATTACK = ["move A1 to 0803", "pass   # ends Movement", "attack 0903 with A1", "pass"]

    def setUp(self):
        super(JustReplyTest, self).setUp()
        self.new("--no-pictures", scenario="alder-crossing", seed="s1")
        self.seat, self.player = "amber", "amber@example.org"
        self.turn = self.mails("amber")[-1]

    def test_a_pass_that_a_repair_adds_leaves_none_over_for_the_next_turn(self):
        offer = self.offer("move A1 to 0803\nattack 0903 with A1\nThat is all for this turn")
        self.assertEqual(listed(offer, "would be:") or offered(offer), self.ATTACK)

    def test_nor_does_an_attack_that_is_added(self):
        first = self.offer("Sorry for the wait.\nA1 to 0803\nThat is all for this turn")
        self.assertEqual(offered(self.offer("Also A1 attacks Norford", to=first)), self.ATTACK)

    def test_a_mending_keeps_it(self):
        refusal = self.refusal("A1 to Atlantis\nNo attacks")
        self.assertEqual(offered(self.offer("A1 to 0703", to=refusal))[:2], ["move A1 to 0703", "pass   # ends Movement"])


class PlayingHost(MendingTest):
    def setUp(self):
        super(JustReplyTest, self).setUp()
        self.start("--host-plays", "entente", seed=None)
        self.turn = self.mails("german")[-1]

    def test_the_whole_is_signed_and_keeps_the_cut_that_the_host_has_seen(self):
        refusal = self.refusal("cut purple monkey dishwasher\nlosses: Atlantis first")
        offer = self.offer("losses: spread", to=refusal)
        self.assertEqual(self.json("verify", "--game", "g", "--receipt", self.write("offer.eml", bytes(offer)))["receipts"], 1)
        self.assertNotIn("purple", self.pbem("status") + self.pbem("mail", "show"))
        self.played(self.reply("yes", offer))
        self.assertEqual(self.json("audit", "g")["throws"][-1]["cut"], "purple-monkey-dishwasher")


class OtherGameTest(MendingTest):
    SCENARIO, SEAT, BEFORE = "rostov", "german", ()

    def setUp(self):
        super(JustReplyTest, self).setUp()
        self.new("--no-pictures", scenario=self.SCENARIO, seed="s1")
        for seat, *orders in self.BEFORE:
            self.submit(seat, *orders)
        self.seat, self.player = self.SEAT, f"{self.SEAT}@example.org"
        self.turn = self.mails(self.seat)[-1]


class AnotherKindOfOrder(OtherGameTest):
    SCENARIO, SEAT = "tablecloth", "french"

    def test_it_goes_below_the_move_that_it_needs(self):
        refusal = self.refusal("Soye to Atlantis\nPelletier to AD23")
        self.assertEqual(offered(self.offer("Pelletier fires at Stevenart", to=refusal)),
                         ["move Pelletier to AD23", "fire Pelletier at Stevenart"])

    def test_it_replaces_the_units_order_only_if_it_says_instead(self):
        first = self.offer("Sorry for the wait.\nadvance Jamin 1\nadvance Soye 1")
        self.assertEqual(offered(self.offer("Form Jamin in column instead", to=first)), ["form Jamin in column", "advance Soye 1"])
        first = self.offer("Sorry for the wait.\nadvance Jamin 1\nadvance Soye 1")
        self.assertIn("advance Jamin 1", offered(self.offer("Also form Jamin in column", to=first)))


class DeclaredAttack(OtherGameTest):
    BEFORE = (("german", "move 13Pz, 14Pz to 0405", "pass", "attack 0505 with 13Pz, 14Pz"),)

    def test_a_bare_hold_does_not_roll_it_unasked(self):
        self.assertEqual(offered(self.offer("hold")), ["pass   # ends Combat"])
        self.assertEqual(self.played(self.reply("pass")), ["pass"])


class JointAttack(OtherGameTest):
    MOVE = "move 13Pz, 14Pz to 0405"

    def changed(self, own):
        first = self.offer(f"Sorry for the wait.\n{self.MOVE}\npass\nattack 0505 with 13Pz, 14Pz")
        return [line for line in offered(self.offer(own, to=first)) if not line.startswith("pass")]

    def test_an_attack_by_one_alone_takes_the_place_of_all(self):
        for own in ("attack 0505 with 13Pz only", "Only 13Pz attacks 0505"):
            self.assertEqual(self.changed(own), [self.MOVE, "attack 0505 with 13Pz"])

    def test_a_unit_may_keep_its_move_and_lose_its_attack(self):
        self.assertEqual(self.changed("14Pz as before, but no attack"), [self.MOVE, "attack 0505 with 13Pz"])
