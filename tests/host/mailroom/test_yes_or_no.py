"""A bare yes or no, where the form asks just such a question."""

from tests.host.mailroom.just_reply import JustReplyTest, shown_in


class Sabotage(JustReplyTest):
    def setUp(self):
        super().setUp()
        self.seat, self.player = "entente", "entente@example.org"
        while "Do you play Sabotage?" not in " ".join(self.pbem("form", "g", "entente", "--peek").replace("#", "").split()):
            seat = self.awaited()
            orders = self.suggested(seat)
            self.submit(seat, *[line for line in orders if ":" not in line], *["sabotage: ask me"] * (seat == "entente"))
        self.turn = self.mails("entente")[-1]
        self.pbem("mail", "sent")
        self.saved = (self.folder / "pbem.db").read_bytes()

    def test_yes_and_no_are_its_answers(self):
        @self.each((("yes", "play Sabotage"), ("Yes please!", "play Sabotage"), ("Hi,\nYes, play Sabotage\nPat", "play Sabotage"),
                    ("No", "done"), ("no thanks", "done"), ("Not this time.", "done")))
        def _(case):
            self.assertEqual(self.played(self.reply(case[0])), [case[1]])

    def test_with_further_words_they_are_shown_first(self):
        @self.each((("Yes, blow the bridges", "play Sabotage"), ("No, it is too early for that", "done")))
        def _(case):
            self.assertEqual(shown_in(self.offer(case[0]))[0], [case[1]])

    def test_so_are_they_where_the_mail_asks_something_else_too(self):
        self.submit("german", "say Shall we play on Sunday?")
        self.assertEqual(shown_in(self.offer("yes", to=self.mails("entente")[-1]))[0], ["play Sabotage"])

    def test_a_question_or_a_contradiction_is_no_answer(self):
        self.answered(self.reply("yes?"), "no orders")
        self.assertEqual(shown_in(self.offer("No, play Sabotage")), (["play Sabotage"], ["No"]))

    def test_once_orders_are_offered_yes_and_no_are_about_those(self):
        offer = self.offer("No, it is too early for that")
        self.answered(self.reply("no", offer), "no orders")
        self.assertEqual(self.played(self.reply("yes", offer)), ["done"])
