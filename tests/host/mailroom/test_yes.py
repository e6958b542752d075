"""A yes plays the very orders that were shown, on their own ticket, and nothing else does."""

import shutil

from tests.host.mailroom.just_reply import ENGLISH, MOVES, ORDERS, JustReplyTest, shown_in
from tests.host.mailroom.programs import iphone, reply_to
from tests.host.mailroom.replies import filled, letter, quoted, text_of

CHATTY = f"Sorry for the wait.\n{ORDERS}"


class Yes(JustReplyTest):
    def test_only_a_bare_yes_plays(self):
        offer = self.offer(CHATTY)
        for own in ("no", "yes?", "OK?", "yes\nScratch that.", "Thanks", "yes...", "Yes if it is legal", "Wait", "yes\nCav3"):
            with self.subTest(own):
                again = self.answered(self.reply(own, offer), "no orders")
                self.assertEqual(shown_in(again), (MOVES, []))
        self.assertEqual(self.played(self.reply("Hi Bob,\nYes please!\nPat", again)), MOVES)

    def test_a_yes_beside_other_orders_plays_neither(self):
        third = "move Cav3 to Bastogne"

        @self.each(((lambda offer: self.reply(f"yes\n{third}", offer), [*MOVES, third]),
                    (lambda offer: letter(self.player, "yes\n" + quoted(filled(text_of(offer), third))), [third])))
        def _(case):
            answer, shown = case
            self.assertEqual(shown_in(self.answered(answer(self.offer(CHATTY)))), (shown, []))

    def test_plain_assent_is_a_yes(self):
        @self.each(("ok", "Correct", "Fine, go ahead", "Go ahead", "That's right, thanks", "OK, play them", "Looks good!", "confirmed"))
        def _(own):
            self.assertEqual(self.played(self.reply(own, self.offer(CHATTY))), MOVES)

    def test_a_footer_that_came_with_the_orders_does_not_spoil_the_yes(self):
        footer = "Think of the trees before you print this."
        self.assertEqual(self.played(self.reply(f"yes\n\n{footer}", self.offer(f"{ORDERS}\n\n{footer}"))), MOVES)

    def test_either_the_thread_or_the_quotation_says_what_it_answers(self):
        @self.each((lambda offer: reply_to(self.player, offer, "yes"), lambda offer: letter(self.player, f"yes\n{quoted(text_of(offer))}")))
        def _(yes):
            self.assertEqual(self.played(yes(self.offer(CHATTY))), MOVES)

    def test_a_yes_to_any_other_mail_plays_nothing(self):
        offer = self.offer(CHATTY)
        for mail in (self.reply("yes"), letter(self.player, "yes", subject=f"Re: {offer['Subject']}"),
                     letter(self.player, f"yes\n> Reference: {'0' * 16}")):
            self.assertIn('No orders wait for a "yes"', text_of(self.answered(mail, "no orders")))

    def test_nor_does_one_from_another_address_or_a_program(self):
        offer = self.offer(CHATTY)
        self.receive_in_vain(iphone("pat@work.example.net", offer, "yes", ENGLISH), "stranger")
        self.assertNotIn("Cav1 to Huy", text_of(self.answered(reply_to("entente@example.org", offer, "yes"), "no orders")))
        automatic = self.reply("yes", offer)
        automatic["Auto-Submitted"] = "auto-replied"
        self.receive_in_vain(automatic, "automatic")

    def test_each_mail_sent_twice_gets_the_same_answer(self):
        offer = self.offer(CHATTY)
        self.assertEqual(text_of(self.offer(CHATTY)), text_of(offer))
        self.played(self.reply("yes", offer))
        report = self.last_mail_text("german")
        for mail in (self.reply("yes", offer), self.reply(CHATTY)):
            self.assertEqual(text_of(self.answered(mail, "repeated")), report)

    def test_later_orders_take_the_place_of_those_that_were_shown(self):
        first = self.offer(CHATTY)
        second = self.offer("On second thoughts, no.\nmove Cav3 to Bastogne")
        self.assertIn('No orders wait for a "yes"', text_of(self.answered(self.reply("yes", first), "no orders")))
        self.assertEqual(self.played(self.reply("yes", second)), ["move Cav3 to Bastogne"])
        self.start_again()
        first = self.offer(CHATTY)
        self.answered(self.reply("move Cav3 to Paris"))
        self.answered(self.reply("yes", first), "no orders")

    def test_it_is_bound_to_its_ticket(self):
        @self.each((lambda: self.submit("german", "say hello"), lambda: self.pbem("rewind", "g", "1", "--reason", "a slip")))
        def _(spend):
            offer = self.offer(CHATTY)
            spend()
            self.assertIn("this ticket is spent", text_of(self.answered(self.reply("yes", offer))))

    def test_it_is_bound_to_its_game(self):
        self.new("--no-pictures", game="h", seed="s1")
        self.play(1, game="h")
        there = self.offer("So be it.\nmove Cav3 to Bastogne", to=self.mails("h-german")[-1])
        self.offer(CHATTY)
        self.assertEqual(self.receive(self.reply("yes", there))["game"], "h")
        self.assertEqual((self.recorded(), self.status("g")["entries"]), (["move Cav3 to Bastogne"], 2))

    def test_a_reply_with_only_the_changed_line_does_not_drop_the_others(self):
        @self.each((("move Cav2 to Malmedy", f"   : {MOVES[0]}\n   : {MOVES[1]}\n"), ("done", "take the place of all")))
        def _(case):
            own, shown = case
            refusal = self.answered(self.reply(f"{MOVES[0]}\nmove Cav2 to Antwerp"))
            self.assertIn(shown, text_of(self.offer(own, to=refusal)))
            self.assertEqual(self.played(self.reply(ORDERS, self.mails("german")[-1])), MOVES)

    def test_the_dice_are_those_of_the_orders_as_first_sent(self):
        orders = "attack Liege with Cav1\nCut wet Tuesday in Ghent"
        self.played(self.reply(orders))
        entry = self.sql("SELECT public FROM entries WHERE number = 3")
        self.assertIn("cut wet-tuesday-in-ghent", entry[0][0])
        self.start_again()
        offer = self.offer(f"Here goes nothing.\n{orders}")
        offer = self.offer("yes, cut something new", to=offer)
        self.played(self.reply("yes", offer))
        self.assertEqual(self.sql("SELECT line FROM lines WHERE entry = 3 AND line GLOB 'roll *'"),
                         [(line,) for line in entry[0][0].splitlines() if line.startswith("roll ")])

    def test_the_report_shows_the_lines_as_they_were_first_written(self):
        self.played(self.reply("yes", self.offer("Sorry for the wait.\nmove cav1 to Tong")))
        self.assertIn('"move cav1 to Tong" as move Cav1 to Tongeren', self.last_mail_text("german"))

    def test_the_first_mails_files_go_with_the_orders(self):
        mail = self.reply(f"{CHATTY}\nattach notes.txt")
        mail.add_attachment(b"PK\3\4\0 log", "application", "octet-stream", filename="turn.vlog")
        for name in ("notes.txt", "plans.txt"):
            mail.add_attachment("Some words.", filename=name)
        offer = self.answered(mail)
        self.assertIn("turn.vlog and notes.txt", text_of(offer))
        yes = self.reply("yes", offer)
        yes.add_attachment(b"PK\3\4\0 late", "application", "octet-stream", filename="late.vlog")
        self.played(yes)
        self.assertEqual([part.get_filename() for part in self.mails("entente")[-1].iter_attachments()], ["turn.vlog", "notes.txt"])
        self.assertIn("   : plans.txt\n   : late.vlog\n", self.last_mail_text("german"))
        self.assertEqual(self.sql("SELECT message FROM unconfirmed"), [(None,)])

    def test_they_outlast_a_rebuild_and_a_move(self):
        offer = self.offer(CHATTY)
        self.pbem("rebuild")
        self.pbem("backup", "moved.db", "--game", "g", "--move")
        for path in self.folder.glob("pbem.db*"):
            path.unlink()
        shutil.rmtree(self.folder / "outbox")
        self.pbem("restore", "moved.db")
        self.assertEqual(self.played(self.reply("yes", offer)), MOVES)


class PlayingHost(JustReplyTest):
    def setUp(self):
        super(JustReplyTest, self).setUp()
        self.start("--host-plays", "entente", seed=None)
        self.turn = self.mails("german")[-1]

    def test_the_question_is_signed_and_the_host_is_not_shown_the_cut(self):
        said = self.run_pbem("mail", "receive", stdin=bytes(self.reply("Sorry for the wait.\ncut purple monkey dishwasher")))
        offer = self.mails("german")[-1]
        self.assertIn("the host has signed it", text_of(offer))
        self.assertEqual(self.json("verify", "--game", "g", "--receipt", self.write("offer.eml", bytes(offer)))["receipts"], 1)
        self.assertNotIn("purple", said.stdout + said.stderr + self.pbem("status") + self.pbem("mail", "show"))
        self.assertIn("Sorry for the wait.", self.pbem("status"))
        self.played(self.reply("yes", offer))
        self.assertEqual(self.json("audit", "g")["throws"][-1]["cut"], "purple-monkey-dishwasher")

    def test_a_yes_brings_no_new_cut(self):
        offer = self.offer("Sorry for the wait.\ncut purple monkey dishwasher")
        self.answered(self.reply("yes\ncut green giraffe toaster", offer))

    def test_an_idiom_is_no_cut(self):
        self.answered(self.reply("Cut it fine there"), "no orders")

    def test_a_pasted_reply_does_not_show_the_host_a_seats_secrets(self):
        self.new("--no-pictures", "--host-plays", "american", game="h", scenario="brandywine-small", seed=None)
        pasted = f"Sorry for the wait.\nsay hello\n{quoted(self.last_mail_text('h-british'))}"
        self.assertNotIn("pbem understood", self.run_pbem("submit", "-", stdin=pasted, status=1).stdout)
