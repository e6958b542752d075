"""Replies that could play what their writer did not mean, lose what was meant, or be held up for nothing."""

from tests.host.mailroom.just_reply import MOVES, ORDERS, JustReplyTest, shown_in
from tests.host.mailroom.replies import filled, letter, quoted, text_of

# Its next word would pass a narrow wrap, and not a usual one.
TALK = "say Next turn, if the weather holds and you let me, I may send"


class SentBack(JustReplyTest):
    FLAGS = ()

    def with_our_files(self, mail, copy=""):
        for part in self.turn.walk():
            if part.get_filename():
                mail.add_attachment(part.get_payload(decode=True), part.get_content_maintype(), part.get_content_subtype(),
                                    filename=part.get_filename().replace(".", copy + "."))
        return mail

    def test_our_own_files_hold_nothing_up_and_are_not_passed_on(self):
        @self.each(("", " (1)", "[2]"))
        def _(copy):
            self.assertEqual(self.played(self.with_our_files(self.reply("done"), copy)), ["done"])
            self.assertEqual(self.sql("SELECT line FROM lines WHERE line LIKE 'attachment %'"), [])
            self.assertEqual(len(self.mails("german")), 1)

    def test_nor_is_a_yes_told_that_they_were_left_behind(self):
        offer = self.answered(self.with_our_files(self.reply(f"Sorry for the wait.\n{ORDERS}")))
        self.assertEqual(self.played(self.with_our_files(self.reply("yes", offer))), MOVES)
        self.assertEqual(len(self.mails("german")), 2)

    def test_their_names_may_stand_in_their_place(self):
        self.assertEqual(self.played(letter(self.player, f"{ORDERS}\n\n{quoted(self.report)}\n<map.png>\n<g-report-2.txt>\n")), MOVES)

    def test_a_report_that_was_written_on_may_have_the_orders(self):
        mail = self.reply("done")
        mail.add_attachment(f"{ORDERS}\n" + self.pbem("report", "g", "--seat", "german"), filename="g-report-2.txt")
        self.assertEqual(shown_in(self.answered(mail))[0], ["done"])


class Lines(JustReplyTest):
    def test_an_order_in_the_writers_own_words_may_be_the_end_of_talk(self):
        self.assertIn("or the end of the line", text_of(self.answered(letter(self.player, self.block("german", TALK, "Cav1 to Huy")))))
        self.assertEqual(shown_in(self.offer(f"{TALK}\nCav1 to Huy"))[0], [TALK, MOVES[0]])
        self.answered(self.reply(f"Well{TALK[3:]}\nCav1 to Huy"), "no orders")

        @self.each((f"{TALK}\n{MOVES[0]}", f"{TALK}\n\nCav1 to Huy"))
        def _(own):
            self.assertEqual(self.played(self.reply(own)), [TALK, MOVES[0]])

    def test_a_heading_is_no_name(self):
        for heading in ("Alternatively:", "Tentative:", "Example:"):
            self.assertEqual(shown_in(self.offer(f"{heading}\n{ORDERS}")), (MOVES, [heading]))

    def test_what_may_be_an_order_is_not_lost_as_a_comment_a_quotation_or_a_signature(self):
        for own, line in (("#3 Cav3 to Bastogne",) * 2, ("> Cav3 to Bastogne", "Cav3 to Bastogne"),
                          ("--\nCav3 should go to bastonge I guess.", "Cav3 should go to bastonge I guess.")):
            self.assertEqual(shown_in(self.offer(f"{ORDERS}\n{own}")), (MOVES, [line]))

    def test_praise_is_no_pass(self):
        self.answered(self.reply("Well done!"), "no orders")

    def test_a_no_with_its_subject_answers_only_that_question(self):
        self.answered(self.reply("no pursuit"), "no orders")
        self.new("--no-pictures", game="h", scenario="belgium-1940", seed="s1")
        (waiting,) = self.play(5, "h")["waiting"]
        self.assertEqual(waiting["decision"], "pursuit")
        mail = letter(f"{waiting['seat']}@example.org", "No pursuit\n\n" + quoted(self.last_mail_text(f"h-{waiting['seat']}")))
        self.assertEqual(self.recorded(self.receive(mail)["entry"]), ["done"])

    def test_a_footer_costs_only_one_yes(self):
        footer = "Think of the trees before you print this.\nAcme accepts no liability for its staff."
        self.played(self.reply(f"yes\n\n{footer}", self.offer(f"Sorry for the wait.\nsay one\n\n{footer}")))
        offer = self.offer(f"Sorry for the wait.\nsay two\n\n{footer}", to=self.mails("german")[-1])
        self.assertEqual(shown_in(offer), (["say two"], ["Sorry for the wait."]))
        self.played(self.reply(f"yes\n\n{footer}", offer))
        self.assertEqual(self.played(self.reply(f"{ORDERS}\n\n{footer}", self.mails("german")[-1])), MOVES)


class BareAnswers(JustReplyTest):
    """The Belgians at Tongeren are asked for their losses, and then where they retreat."""

    def setUp(self):
        super().setUp()
        for ruling in ("place 5th, 6th, BCav at Tongeren", "begin activation of Kluck"):
            self.pbem("ruling", "g", ruling, "--reason", "a test")
        self.submit("entente", "losses: ask me", "retreats: ask me")
        self.submit("german", "move 1st Army to Tongeren via Visé", "cut wet tuesday in Ghent")
        self.seat, self.player = "entente", "entente@example.org"
        self.stand_here()

    def stand_here(self):
        self.turn = self.mails(self.seat)[-1]
        self.pbem("mail", "sent")
        self.saved = (self.folder / "pbem.db").read_bytes()

    def take_losses(self):
        self.submit("entente", "lose 5th, 6th")
        self.stand_here()

    def test_units_answer_for_losses(self):
        self.assertEqual(shown_in(self.offer("Cheers\nPat\n5th, 6th"))[0], ["lose 5th, 6th"])
        self.assertEqual(self.played(self.reply("5th, 6th\nretreats: safest")), ["lose 5th, 6th", "retreats: safest"])

    def test_a_place_answers_for_a_retreat(self):
        self.take_losses()

        @self.each(("Waremme", "waremme", "Hi Bob,\nWaremme\nCheers,\nPat", "Waremme\nPat", "Waremme\ncut purple monkey",
                    "Waremme\n-- \nPat\nHasselt"))
        def _(own):
            self.assertEqual(self.played(self.reply(own)), ["retreat to Waremme"])
            self.answered(self.reply(own), "repeated")

    def test_where_it_may_be_a_name_or_talk_it_is_asked_about(self):
        self.take_losses()
        for own in ("Cheers,\nWaremme", "Thanks\nPat\nWaremme", "Thanks, Waremme", "-- \nWaremme", "Waremme,", "What a rout.\nWaremme"):
            self.assertEqual(shown_in(self.offer(own))[0], ["retreat to Waremme"])
        self.assertEqual(self.played(self.reply("yes", self.mails("entente")[-1])), ["retreat to Waremme"])

    def test_talk_is_no_answer(self):
        self.take_losses()
        for own in ("Waremme?", "Thanks", "Pat", "no", "No problem", "OK", "Not Waremme"):
            self.answered(self.reply(own), "no orders")

    def test_it_is_not_lost_beside_a_block_or_in_a_blocks_talk(self):
        self.take_losses()
        beside = letter(self.player, "Waremme\n" + quoted(filled(text_of(self.turn), "say Well played.")))
        self.assertIn("outside the block", text_of(self.answered(beside)))
        self.assertIn("or the end of the line", text_of(self.answered(letter(self.player, self.block("entente", TALK, "Waremme")))))
