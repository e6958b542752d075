"""Remarks that cost no yes, a cut in a sentence, and what is said of a group's members."""

from tests.host.mailroom.just_reply import MOVES, ORDERS, JustReplyTest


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
        self.played(self.reply(f"Hi,\nMy cut is: sausages in Aachen\n{ORDERS}\nPat"))
        self.assertEqual(self.sql("SELECT line FROM lines ORDER BY entry, line"), plain)

    def test_those_that_a_group_goes_without_are_named(self):
        self.played(self.reply("Cav3 to Bastogne.\nAll the cavalry attack Liege."))
        self.assertRegex(" ".join(self.last_mail_text(self.seat).split()), r"as attack Liège with .* \(without Cav3, which cannot\)")
