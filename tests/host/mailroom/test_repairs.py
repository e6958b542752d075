"""Where a refusal has one clear repair, the answer shows it, and a yes plays it."""

from tests.host.mailroom.just_reply import MOVES, JustReplyTest, shown_in
from tests.host.mailroom.replies import filled, letter, quoted, text_of

SLIPPED = (MOVES[0], "move Cav2 to Malmdy")


class Repairs(JustReplyTest):
    def test_above_the_quotation_or_in_the_form(self):
        @self.each((self.reply("\n".join(SLIPPED)), letter(self.player, quoted(filled(self.report, *SLIPPED)))))
        def _(mail):
            offer = self.answered(mail)
            self.assertIn("there is no box called 'Malmdy'", text_of(offer))
            self.assertEqual(shown_in(offer), (MOVES, []))
            self.answered(self.reply("no", offer), "no orders")
            self.assertEqual(self.played(self.reply("yes", offer)), MOVES)
            self.assertIn('"move Cav2 to Malmdy" as move Cav2 to Malmedy', self.last_mail_text("german"))
            self.answered(self.reply("\n".join(SLIPPED)), "repeated")

    def test_one_yes_answers_both_a_repair_and_prose(self):
        offer = self.offer("\n".join(["Sorry for the wait.", *SLIPPED]))
        self.assertEqual(shown_in(offer), (MOVES, ["Sorry for the wait."]))
        self.assertEqual(self.played(self.reply("yes", offer)), MOVES)

    def test_a_slip_below_a_greeting_is_no_name(self):
        offer = self.offer("Hi,\nCav2 to Malmdy")
        self.assertEqual(shown_in(offer), (["move Cav2 to Malmedy"], []))

    def test_none_is_offered_while_anything_else_is_wrong(self):
        block = self.block("german", *SLIPPED)

        @self.each((f"move Cav3 to Bastogne\n{block}", self.block("german", *SLIPPED, "move Cav3 to Antwerp"),
                    self.block("german", *SLIPPED, "cut one", "cut two"), self.block("german", *SLIPPED, "attach notes.txt")))
        def _(body):
            refusal = self.answered(letter(self.player, body))
            self.assertIn("were refused", refusal["Subject"])
            self.answered(self.reply("yes", refusal), "no orders")

    def test_a_trial_shows_the_repair_and_no_yes_plays_it(self):
        answer = self.answered(self.reply("\n".join(["check", *SLIPPED])))
        self.assertEqual(shown_in(answer)[0], MOVES)
        self.answered(self.reply("yes", answer), "no orders")

    def test_the_command_line_shows_the_repaired_block(self):
        block = self.block("german", *SLIPPED)
        for command in ("check", "submit"):
            self.assertIn("no box called 'Malmdy'", self.refused(command, "-", stdin=block))
            self.assertIn(f"would be:\n\n   : {MOVES[0]}\n   : {MOVES[1]}\n", self.run_pbem(command, "-", stdin=block, status=1).stdout)
