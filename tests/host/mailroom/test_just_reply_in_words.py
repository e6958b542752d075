"""Remarks, and which of them cost a yes; a cut in a sentence; and what is said of a group's members."""

from tests.host.mailroom.just_reply import MOVES, ORDERS, JustReplyTest, shown_in
from tests.host.mailroom.replies import text_of


class InWords(JustReplyTest):
    def test_a_remark_on_luck_is_a_courtesy(self):
        @self.each([f"{ORDERS}\nFingers crossed!\nPat", f"I'll risk it.\n{ORDERS}", f"I'll risk it. {ORDERS}"])
        def _(own):
            self.assertEqual(self.played(self.reply(own)), MOVES)

    def test_one_that_says_more_is_not(self):
        self.offer(f"{ORDERS}\nI'll risk it if you do.")

    def test_a_cut_in_a_sentence_is_the_cut(self):
        self.played(self.reply(f"cut sausages in Aachen\n{ORDERS}"))
        plain = self.sql("SELECT line FROM lines ORDER BY entry, line")
        self.assertIn("cut sausages-in-aachen", [line for line, in plain if line.startswith("cut ")])
        self.start_again()
        self.played(self.reply(f"Hi,\nOk, my cut is: sausages in Aachen\n{ORDERS}\nPat"))
        self.assertEqual(self.sql("SELECT line FROM lines ORDER BY entry, line"), plain)

    def test_those_that_a_group_goes_without_are_named(self):
        self.played(self.reply("Cav3 to Bastogne.\nAll the cavalry attack Liege."))
        self.assertRegex(" ".join(self.last_mail_text(self.seat).split()), r"as attack Liège with .* \(without Cav3, which cannot\)")


class RemarksOnALine(JustReplyTest):
    def test_a_remark_is_set_aside_and_the_orders_beside_it_are_offered(self):
        @self.each([
            ("What a lovely day! Cav1 to Huy, Cav2 to Malmedy.", ["What a lovely day!"]),
            ("Cav1 to Huy to scare the locals, and Cav2 to Malmedy.", ["to scare the locals"]),
            ("The roads look empty, so Cav1 rides to Huy. Cav2 to Malmedy.", ["The roads look empty"]),
        ])
        def _(case):
            answer = self.offer(case[0])
            self.assertEqual(shown_in(answer), (MOVES, case[1]))
            self.assertEqual(self.played(self.reply("yes", to=answer)), MOVES)

    def test_a_pronoun_is_the_unit_of_the_remark(self):
        self.assertEqual(shown_in(self.offer("Poor Cav1 looks bored! Send him to Huy."))[0], MOVES[:1])

    def test_a_condition_or_a_denial_is_no_remark(self):
        @self.each(["If it rains, Cav1 to Huy.", "Cav1 to Huy, unless you object.", "I never said this: Cav1 to Huy."])
        def _(own):
            outcome = self.receive(self.reply(own))
            self.assertNotEqual(outcome["fate"], "accepted")
            self.assertNotIn(": move Cav1 to Huy", self.last_mail_text(self.seat))

    def test_a_try_at_an_order_is_refused_and_not_set_aside(self):
        answer = self.answered(self.reply("What a lovely day! Cav1 to Huy. Cav2 to Antwerp."))
        self.assertNotIn("Cav2 to Antwerp.", shown_in(answer)[1])
        self.assertIn("cannot reach Antwerp", text_of(answer))

    def test_a_yes_may_be_said_as_people_do(self):
        @self.each(["y", "Yep", "sure", "yes that's what I meant", "Good enough, do it", "That's it, yes", "Yes, that's fine", "yeah, looks good"])
        def _(own):
            self.assertEqual(self.played(self.reply(own, to=self.offer(f"What a lovely day!\n{ORDERS}"))), MOVES)

    def test_a_question_about_some_orders_tries_them(self):
        @self.each(["What odds would I get if Cav1 rides to Huy?", "What happens if I move Cav1 to Huy?"])
        def _(own):
            outcome = self.receive(self.reply(own))
            self.assertNotEqual(outcome["fate"], "accepted")
            self.assertRegex(self.last_mail_text(self.seat), r"would be accepted[^$]*: move Cav1 to Huy")

    def test_such_a_question_is_not_played_even_for_real(self):
        self.assertEqual(shown_in(self.offer("What happens if Cav1 rides to Huy?\nfor real"))[0], MOVES[:1])
