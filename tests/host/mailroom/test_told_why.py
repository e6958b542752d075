"""An answer that plays nothing says what to do next, and so does the last one of a day."""

from tests.host.mailroom.just_reply import MOVES, ORDERS, JustReplyTest, shown_in
from tests.host.mailroom.programs import outlook
from tests.host.mailroom.replies import ReplyTest, filled, letter, quoted, text_of

LAST = "This is the last"


def unfolded(mail):
    return " ".join(text_of(mail).split())


class LastAnswer(JustReplyTest):
    def use_up(self, body, count=19):
        for number in range(count):
            self.write(f"{number}.eml", bytes(letter(self.player, body)))
        self.pbem("mail", "receive", ".")
        self.assertEqual([LAST in text_of(mail) for mail in self.mails()], [False] * count)

    def test_it_says_so_and_right_orders_are_still_played(self):
        self.use_up(self.block(self.seat, "fly"))
        last = self.answered(self.reply("move Cav1 to Atlantis"))
        self.assertIn("last answer for today", last["Subject"])
        self.assertRegex(unfolded(last), f"^{LAST} refusal.*Right orders are still played.*Atlantis")
        self.assertEqual(self.receive_in_vain(self.reply("move Cav1 to Lemuria", last), "refused"), [])
        self.assertEqual(self.played(self.reply(ORDERS, last, outlook)), MOVES)
        self.assertIn("WHAT HAPPENED", self.last_mail_text(self.seat))

    def test_a_yes_is_still_played(self):
        self.use_up(self.block(self.seat, "fly"))
        last = self.offer(f"Sorry for the wait.\n{ORDERS}")
        self.assertIn(LAST, text_of(last))
        self.assertEqual(self.receive_in_vain(self.reply("Did that arrive?", last), "no orders"), [])
        self.assertEqual(self.played(self.reply("yes", last)), MOVES)

    def test_orders_in_the_form_need_no_yes(self):
        self.use_up(self.block(self.seat, "fly"))
        last = self.answered(self.reply("move Cav2 to Atlantis\nmove Cav3 to Lemuria"))
        self.assertEqual(self.played(letter(self.player, "Sorry!\n" + quoted(filled(text_of(last), MOVES[0])))), MOVES[:1])

    def test_the_last_answer_to_a_request_says_so(self):
        self.use_up("status")
        self.assertIn(f"{LAST} answer to a request", self.answer_to(letter(self.player, "status"), "request"))

    def test_a_notice_goes_with_a_last_copy_of_a_report(self):
        self.use_up("status")
        answers = self.receive_in_vain(letter(self.player, "report"), "request")
        self.assertEqual(sorted(LAST in text_of(answer) for answer in answers), [False, True])
        self.assertEqual(self.receive_in_vain(letter(self.player, "report"), "request"), [])


class NearlyOrders(JustReplyTest):
    def test_the_line_is_quoted_with_the_words_that_stopped_it(self):
        for line, stopper in (("Perhaps the brave lads could gallop off somewhere near Huy", "Perhaps"),
                              ("Cav1 should not go to Huy", "'not'"), ("Shall I send Cav1 to Huy?", "question")):
            answer = self.answered(self.reply(f"Hi Bob,\nLovely weather here.\n{line}\nPat"), "no orders")
            self.assertRegex(unfolded(answer).partition(f'Line 3, "{line}"')[2], f"^[^-]*- [^-]*{stopper}")
            self.assertNotIn("Lovely", text_of(answer))
        self.assertEqual(self.played(self.reply(ORDERS, answer, outlook)), MOVES)

    def test_a_question_about_odds_or_undoing_is_told_what_to_write(self):
        for own, told in (("What odds would I get at Huy?", 'word "odds"'), ("Can I take that back?", '"propose rewind to"')):
            self.assertIn(told, text_of(self.answered(self.reply(own), "no orders")))

    def test_plain_talk_is_not_picked_over(self):
        self.assertNotIn("what stopped it", text_of(self.answered(self.reply("Thanks, I will look tonight."), "no orders")))

    def test_too_much_wording_is_refused_whole(self):
        for line in ("Cav1 holds, " * 30 + "Cav1 holds\n", "What a long letter this is. " * 10 + "\n"):
            answer = self.answered(self.reply(line * 130 + ORDERS))
            self.assertIn("the limit is 2,000 lines, and 32 KiB", unfolded(answer))
            self.assertEqual(shown_in(answer), ([], []))

    def test_orders_as_the_rules_spell_them_are_no_wording(self):
        speech = "say" + " word" * 12
        self.assertEqual(self.played(self.reply(f"{speech}\n\n" * 600 + ORDERS))[-2:], MOVES)


class MisspeltAnswers(JustReplyTest):
    """The Belgians at Tongeren are asked where they retreat."""

    def setUp(self):
        super().setUp()
        for ruling in ("place 5th, 6th, BCav at Tongeren", "begin activation of Kluck"):
            self.pbem("ruling", "g", ruling, "--reason", "a test")
        self.submit("entente", "losses: ask me", "retreats: ask me")
        self.submit("german", "move 1st Army to Tongeren via Visé", "cut wet tuesday in Ghent")
        self.submit("entente", "lose 5th, 6th")
        self.seat, self.player = "entente", "entente@example.org"
        self.turn = self.mails(self.seat)[-1]
        self.pbem("mail", "sent")
        self.saved = (self.folder / "pbem.db").read_bytes()

    def test_the_repair_is_offered_and_a_yes_plays_it(self):
        mails = [self.reply(own) for own in ("Waremee", "warmme", "Hi Bob,\nWareme\nCheers,\nPat", "to Waremee please")]

        @self.each((*mails, letter(self.player, quoted(filled(text_of(self.turn), "Waremee")))))
        def _(mail):
            offer = self.answered(mail)
            self.assertEqual(shown_in(offer), (["retreat to Waremme"], []), text_of(offer))
            self.assertEqual(self.played(self.reply("yes", offer)), ["retreat to Waremme"])

    def test_a_name_is_not_mended_into_an_answer(self):
        for own in ("Cheers,\nWaremee", "Waremee,", "-- \nWaremee", "Pat"):
            self.answered(self.reply(own), "no orders")


class OnlyACut(ReplyTest):
    def setUp(self):
        super().setUp()
        self.start()
        self.assertIn("wait for your cut", self.report)

    def line_to_write(self, own):
        answer = self.answer_to(letter(self.player, f"{own}\n\n{quoted(self.report)}"), "no orders")
        return answer.partition('Reply with this line: "')[2].partition('"\n')[0], answer

    def test_the_answer_gives_the_line_with_the_players_words(self):
        for own, words in (("Banana", "Banana"), ("Thanks,\nPat", "wet tuesday in Ghent"), ("What is a cut?", "wet tuesday in Ghent"),
                           ("Hi Bob,\nrainy morning, cold coffee\n\nSent from my iPhone", "rainy morning, cold coffee")):
            line, answer = self.line_to_write(own)
            self.assertEqual(line, f"cut {words}")
        self.assertEqual(self.receive(letter(self.player, f"{line}\n\n{quoted(answer)}"))["fate"], "accepted")
