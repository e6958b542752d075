"""No mail is lost without somebody being told, and no penalty falls while a mail may be waiting."""

from tests.host.deadlines.clocks import ClockTest, unfolded
from tests.host.mailroom.replies import filled, letter, quoted, text_of

ALIAS = "pat@work.example.net"


class DeskTest(ClockTest):
    def desk(self):
        return [(mail["fate"], mail["words"]) for mail in self.status()["unheeded"]]


class Held(DeskTest):
    def setUp(self):
        super().setUp()
        self.begin("--missed", "forfeit")
        self.stray = letter(ALIAS, self.block(self.seat, "cut from the office"))
        (self.question,) = self.receive_in_vain(self.stray, "held")

    def answer(self, words, question=None):
        question = question or self.question
        return letter(self.player, f"{words}\n\nOn Tuesday the referee wrote:\n{quoted(text_of(question))}", subject=f"Re: {question['Subject']}")

    def test_the_seats_own_address_is_asked_and_the_desk_lists_them(self):
        self.assertEqual(self.question["To"], self.player)
        self.assertRegex(unfolded(text_of(self.question)), f"came from {ALIAS}.* : cut from the office")
        self.assertRegex(self.pbem("status"), f"from {ALIAS}, in g\n +its orders were held")

    def test_the_same_mail_again_asks_no_second_time(self):
        self.assertEqual(self.receive_in_vain(self.stray, "held"), [])

    def test_yes_plays_them_once(self):
        self.assertEqual(self.receive(self.answer("Yes, that was me.\n\nPat\n\nThis e-mail is confidential. Do not copy it."))["entry"], 2)
        self.assertEqual((self.json("audit", "g")["throws"][-1]["cut"], self.desk()), ("from-the-office", [("accepted", "Yes, that was me.\n")]))
        self.receive_in_vain(self.answer("yes"), "no orders")
        self.receive_in_vain(self.stray, "duplicate")

    def test_nothing_but_a_plain_yes_to_that_question_from_that_address_plays_them(self):
        for mail in (self.answer("No, that was not me."), self.answer("yes\nbut let me change the cut"), letter(self.player, "yes")):
            self.receive_in_vain(mail, "no orders")
        self.assertIn("have not been played", self.answer_to(self.answer("Yes, but not the cut"), "no orders"))
        forged = self.answer("yes")
        forged.replace_header("From", ALIAS)
        self.receive_in_vain(forged, "stranger")

    def test_a_yes_to_earlier_orders_does_not_play_later_ones(self):
        (second,) = self.receive_in_vain(letter(ALIAS, self.block(self.seat, "resign")), "held")
        self.receive_in_vain(self.answer("yes"), "no orders")
        self.receive(self.answer("Yes\nPat", second))
        self.assertTrue(self.status()["over"])

    def test_the_host_can_add_the_address_and_take_the_mail_again(self):
        self.pbem("set", "g", "--seat", f"{self.seat}={ALIAS}")
        self.assertEqual((self.receive(self.stray)["fate"], self.desk()), ("accepted", []))

    def test_no_penalty_falls_until_the_host_has_dismissed_them(self):
        self.assertEqual((self.enforce(days=9), self.status()["over"]), (["postponed"], False))
        self.pbem("mail", "dismiss", self.status()["unheeded"][0]["id"])
        self.assertEqual(self.enforce(days=9), ["forfeit"])

    def test_a_player_of_another_game_is_held_too_and_a_wrong_ticket_is_not(self):
        self.new("--spectator", "fan@example.org", game="h")
        (question,) = self.receive_in_vain(letter("fan@example.org", self.block(self.seat, "say hello")), "held")
        self.assertEqual(question["To"], self.player)
        self.assertEqual(self.receive_in_vain(letter(ALIAS, self.block(self.seat, "resign", ticket="1-0000000000abcd")), "stranger"), [])
        self.assertEqual(len(self.desk()), 2)


class Desk(DeskTest):
    def test_what_a_player_wrote_stays_on_the_desk_until_it_is_dismissed(self):
        self.start()
        self.receive(letter(self.player, "Hi Bob,\nSorry, I am away until Sunday.\nCheers,\nPat\n\n" + quoted(self.report)))
        self.receive(letter(self.player, "Is the map right?\n\n" + self.block(self.seat, "say hello")))
        self.receive(letter(ALIAS, "I have lost my password.\n\n" + quoted(self.last_mail_text(self.seat))))
        self.assertEqual(self.desk(), [("no orders", "Sorry, I am away until Sunday.\n"), ("accepted", "Is the map right?\n"),
                                       ("stranger", "I have lost my password.\n")])
        for shown in (self.pbem("status"), self.pbem("status", "g")):
            self.assertIn("| Sorry, I am away until Sunday.", shown)
        self.assertIn("no mail 9 on the desk", self.refused("mail", "dismiss", "1", "9"))
        self.assertIn("away until Sunday", self.pbem("mail", "dismiss", "1"))
        self.assertEqual([mail["id"] for mail in self.json("mail", "dismiss", "--all")], [2, 3])
        self.assertEqual(self.desk(), [])

    def test_courtesies_beside_what_was_done_and_the_mail_of_strangers_stay_off_it(self):
        self.start()
        self.receive(letter(self.player, "Hello Bob,\nhere are my orders:\n" + self.block(self.seat, "say hello")
                            + "Best regards,\nPat Smith | Acme\n\n"
                            "Sent from my iPhone\n\nOn Tue, Aug 4, 2026 at 12:00 PM pbem referee <\nreferee@game.test> wrote:\n"
                            + quoted(self.report)))
        self.receive(letter(self.player, "status\n-- \nPat Smith, Ghent"))
        self.receive(letter("x@elsewhere.test", "Cheap watches"))
        self.assertEqual((self.status()["entries"], self.desk()), (2, []))

    def test_a_mail_that_gets_no_answer_is_on_it(self):
        self.start()
        for _ in range(21):
            self.receive(letter(self.player, self.block(self.seat, "fly")))
        self.assertEqual(self.desk(), [("refused", None)])

    def test_orders_that_look_automatic_are_on_it_and_hold_the_penalty(self):
        self.begin("--missed", "forfeit")
        mail = letter(self.player, "I have time for this.\n" + filled(self.report, "cut at the beach"), subject="Out of office, but: my move")
        self.assertIn("orders on a live ticket", self.run_pbem("mail", "receive", stdin=bytes(mail)).stderr)
        self.assertEqual((self.desk()[0][0], self.enforce(days=9)), ("automatic", ["postponed"]))

    def test_a_note_of_absence_is_on_it_and_holds_nothing(self):
        self.begin("--missed", "forfeit")
        self.receive(letter(self.player, "Back on Monday.\n\n" + quoted(self.report), Auto_Submitted="auto-replied"))
        self.assertEqual((self.desk(), self.enforce(days=9)), ([("automatic", "Back on Monday.\n")], ["forfeit"]))

    def test_a_playing_host_is_not_shown_the_other_sides_orders_or_cut(self):
        self.start("--host-plays", "entente", seed=None)
        self.receive(letter("german@example.org", "Sorry for the wait.\nmove Cav1 to Huy\ncut wet tuesday in Ghent"))
        self.receive(letter("german@example.org", "I shall send the horse toward Huy\nand beyond.\n\nBack on Monday."))
        broken = self.block("german", "", "some secret words").replace("END ORDERS", "")
        self.receive(letter("german@example.org", "Here goes nothing.\n" + broken, subject=self.ticket("german")))
        hidden = "(words that may tell of orders)\n"
        self.assertEqual([words for _, words in self.desk()],
                         [f"Sorry for the wait.\n{hidden}", f"{hidden}Back on Monday.\n", f"Here goes nothing.\n{hidden}"])
        self.assertNotIn(self.ticket("german"), self.pbem("status"))

    def test_nor_does_a_subject_or_an_answer_show_them(self):
        self.start("--host-plays", "entente", seed=None)
        self.receive(letter("german@example.org", self.block("german", "cut purple monkey", "fly"), subject="Cav1 to Huy"))
        self.receive(letter(ALIAS, self.block("german", "cut purple monkey"), subject="Cav1 to Huy"))
        self.assertNotRegex(self.pbem("status") + self.pbem("mail", "show"), "purple|Cav1 to Huy")

    def test_words_below_a_signature_or_an_unmarked_quotation_are_on_it(self):
        self.start()
        self.receive(letter(self.player, "status\n-- \nPat\nPS away until Sunday"))
        self.receive(letter(self.player, f"status\n\nFrom: pbem\n\n{self.report}\nAway until Sunday."))
        self.assertEqual([words for _, words in self.desk()], ["PS away until Sunday\n", "Away until Sunday.\n"])

    def test_a_bounce_that_quotes_nothing_of_ours_stops_no_clock(self):
        self.begin("--missed", "forfeit")
        self.receive(letter("x@elsewhere.test", "It failed.", X_Failed_Recipients=self.player))
        self.assertIn(f"mail to {self.player} came back", self.pbem("status"))
        self.assertEqual((self.status()["stuck_mails"], self.enforce(days=9)), (0, ["forfeit"]))


class Deadlines(DeskTest):
    def test_nobody_is_late_while_the_imap_folder_is_unread(self):
        self.begin("--missed", "forfeit")
        self.write("mail.conf", "[mail]\naddress = referee@game.test\nimap = imaps://127.0.0.1\n")
        self.assertEqual((self.enforce(days=2, hours=12), self.enforce(days=9)), (["reminded"], ["postponed"]))
        self.assertIn("its answer may be waiting", self.pbem("deadlines"))

    def test_a_mail_that_was_set_aside_holds_its_senders_penalty(self):
        self.begin("--missed", "forfeit")
        mail = letter(self.player, self.block(self.seat, "cut in time"))
        self.sql("DROP TRIGGER entries_stay_the_same")
        self.sql("UPDATE entries SET public = 'x' || public")
        self.receive(mail)
        self.sql("UPDATE entries SET public = substr(public, 2)")
        self.assertEqual(self.enforce(days=9), ["postponed"])
        self.assertEqual((self.receive(mail)["fate"], self.desk()), ("accepted", []))

    def test_orders_that_come_after_a_penalty_are_told_of_the_deadline(self):
        for game, penalty, words in (("g", "default", "default orders were given for you"), ("h", "forfeit", "your seat forfeited")):
            self.at()
            self.begin("--missed", penalty, "--zone", "Europe/Berlin", game=game)
            late = self.block("german", "cut too late", game=game)
            self.enforce(days=4)
            self.receive(letter("german@example.org", late))
            self.assertRegex(self.newest_mail(f"{game}-german")[1], f"the deadline for form 1 passed on Fri.* 7 Aug.* 14:00.*, so {words} in entry 2")


class Sent(DeskTest):
    def waiting(self):
        return [mail["id"] for mail in self.json("mail", "queue")["mails"]]

    def test_mail_that_came_after_the_host_looked_still_waits(self):
        self.start()
        self.pbem("mail", "show")
        self.receive(letter(self.player, "status"))
        self.assertIn(f"mail 3 of g to {self.player} still waits", self.run_pbem("mail", "sent").stderr)
        self.assertEqual((self.waiting(), len(self.mails())), ([3], 1))
        self.pbem("mail", "show")
        self.pbem("mail", "sent")
        self.assertEqual(self.waiting(), [])

    def test_mail_that_was_left_out_of_a_look_still_waits(self):
        self.start()
        self.pbem("mail", "show", "g", "german")
        self.pbem("mail", "sent")
        self.assertEqual(self.waiting(), [2])

    def test_mail_whose_draft_was_never_written_still_waits_and_gets_one(self):
        self.start()
        self.pbem("mail", "sent")
        (self.folder / "outbox").rmdir()
        self.write("outbox", "in the way")
        self.run_pbem("submit", "-", stdin=self.block("german", "say hello"), status=3)
        (self.folder / "outbox").unlink()
        self.assertIn("its draft had not been written", self.run_pbem("mail", "sent").stderr)
        self.assertEqual((len(self.mails()), self.waiting()), (2, [3, 4]))


class TwoJournals(DeskTest):
    def setUp(self):
        super().setUp()
        self.start()
        self.first = self.mails(self.seat)[0]
        self.orders = self.block(self.seat, "say hello")
        while True:
            super().setUp()
            self.start()
            # One pair of games in a thousand have the same mark on their tickets.
            if self.ticket(self.seat)[:4] != self.orders.split()[4][:4]:
                break

    def test_the_others_orders_and_requests_are_left_alone(self):
        for mail in (letter(self.player, self.orders), letter(self.player, self.orders.replace("ORDERS g", "ORDERS autumn")),
                     letter(self.player, "status", References=self.first["References"], In_Reply_To=self.first["Message-ID"])):
            self.assertEqual(self.receive_in_vain(mail, "elsewhere"), [])
        self.assertEqual(self.desk(), [])

    def test_our_own_orders_beside_them_are_played(self):
        mail = letter(self.player, self.orders + self.block(self.seat, "say here"), References=self.first["References"])
        self.assertEqual((self.receive(mail)["entry"], len(self.mails(self.seat))), (2, 2))

    def test_a_slip_anywhere_in_our_own_ticket_is_still_answered(self):
        ticket = self.ticket(self.seat)
        slips = [ticket[:place] + ("x" if ticket[place] != "x" else "y") + ticket[place + 1:] for place in (4, 8, 14)]
        for slip in (*slips, ticket[:2] + ticket[3:]):
            self.assertIn("not a ticket", self.answer_to(letter(self.player, self.block(self.seat, "say hello", ticket=slip)), "refused"))
