"""Only so much talk is tried as orders. Past that a mail is refused, so that no order is dropped unread."""

from tests.host.mailroom.just_reply import MOVES, JustReplyTest
from tests.host.mailroom.replies import letter, text_of

TALK = [f"The weather has been awful for {days} days, and the dog is unwell." for days in range(1000, 3000)]
STRAY = "move Cav3 to Bastogne"
AT_THE_LIMIT = 32 * 1024 // len(TALK[0])


class MuchTalk(JustReplyTest):
    def beside(self, lines, *more):
        return self.block("german", *MOVES, *more) + "\n" + "\n".join(lines) + "\n"

    def test_all_of_it_is_tried_up_to_the_limit(self):
        refusal = self.answered(letter(self.player, self.beside(TALK[:AT_THE_LIMIT - 1] + [STRAY])))
        self.assertIn("it is outside the block", text_of(refusal))
        self.assertEqual(self.played(letter(self.player, self.beside(TALK[:AT_THE_LIMIT]))), MOVES)

    def test_more_is_refused_with_its_cause(self):
        text = self.beside(TALK[:AT_THE_LIMIT] + [STRAY])
        refusal = text_of(self.answered(letter(self.player, text)))
        self.assertIn(f'"{STRAY}":\n   - too much text outside the block: the limit is 32 KiB', refusal)
        self.assertIn("the limit is 32 KiB", self.refused("submit", "-", stdin=text))

    def test_for_real_plays_the_block_beside_any_amount(self):
        self.assertEqual(self.played(letter(self.player, self.beside(TALK, "for real"))), MOVES)

    def test_a_quotation_does_not_count(self):
        self.assertEqual(self.played(letter(self.player, self.beside([f"> {line}" for line in TALK]))), MOVES)

    def test_nor_does_a_line_that_is_repeated(self):
        lines = TALK[:1] * len(TALK)
        self.assertIn("it is outside the block", text_of(self.answered(letter(self.player, self.beside([*lines, STRAY])))))
        self.assertEqual(self.played(letter(self.player, self.beside(lines))), MOVES)

    def test_the_wrapped_ends_in_a_block_have_the_same_limit(self):
        speech = ["say" + " word" * 13, "because the weather here has been awful all week, and the dog is ill."]
        refusal = self.answered(letter(self.player, self.block("german", *speech * 600)))
        self.assertIn("too much wrapped text in the block: the limit is 32 KiB", text_of(refusal))
        self.assertEqual(self.played(letter(self.player, self.block("german", *speech * 2))), [" ".join(speech)] * 2)
