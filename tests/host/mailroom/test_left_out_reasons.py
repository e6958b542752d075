"""A line that is left out, and looks like a try at an order, is shown with what stopped it."""

from tests.host.mailroom.just_reply import MOVES, ORDERS, JustReplyTest, shown_in
from tests.host.mailroom.replies import text_of

TRY = "I wonder whether Cav3 should dawdle."


def aside_in(answer):
    return " ".join(text_of(answer).partition("not taken as orders:")[2].partition("Reference:")[0].split())


class LeftOutReasons(JustReplyTest):
    def test_a_try_has_its_reason_and_talk_has_none(self):
        answer = self.offer(f"Sorry for the wait.\n{ORDERS}\n{TRY}")
        self.assertEqual(shown_in(answer), (MOVES, ["Sorry for the wait.", TRY]))
        self.assertEqual(aside_in(answer), f": Sorry for the wait. : {TRY} "
                         "- stopped at \"wonder\": 'wonder' is no name or word that an order can have")

    def test_a_yes_that_quotes_the_reason_plays_just_the_orders(self):
        self.assertEqual(self.played(self.reply("yes", to=self.offer(f"{ORDERS}\n{TRY}"))), MOVES)

    def test_only_five_lines_are_explained(self):
        self.assertEqual(aside_in(self.offer(ORDERS + f"\n{TRY}" * 7)).count(f"{TRY} - "), 5)
