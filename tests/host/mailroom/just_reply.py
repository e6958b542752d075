"""A game in which the German cavalry is about to move, and replies to its mail."""

import shutil

from tests.host.mailroom.programs import LANGUAGES, iphone
from tests.host.mailroom.replies import ReplyTest, text_of

MOVES = ["move Cav1 to Huy", "move Cav2 to Malmedy"]
ORDERS = "\n".join(MOVES)
ENGLISH = LANGUAGES["English"]


def shown_in(answer):
    """The orders that an answer offers, and the lines that it sets aside."""
    orders, _, aside = text_of(answer).partition("These orders for")[0].partition("were not taken as orders")
    return tuple([line[5:] for line in part.splitlines() if line.startswith("   : ")] for part in (orders, aside))


class JustReplyTest(ReplyTest):
    FLAGS = ("--no-pictures",)

    def setUp(self):
        super().setUp()
        self.new(*self.FLAGS, seed="s1")
        self.play(1)
        self.seat, self.player = "german", "german@example.org"
        self.turn = self.mails("german")[-1]
        self.report = text_of(self.turn)
        self.pbem("mail", "sent")
        self.saved = (self.folder / "pbem.db").read_bytes()

    def start_again(self):
        self.write("pbem.db", self.saved)
        for folder in ("outbox", "reports"):
            shutil.rmtree(self.folder / folder, ignore_errors=True)

    def reply(self, own, to=None, program=iphone, language=ENGLISH):
        return program(self.player, self.turn if to is None else to, own, language)

    def recorded(self, entry=3):
        talk = [line[5:] for line, in self.sql("SELECT line FROM lines WHERE entry = ? AND line LIKE 'talk %'", entry)]
        return talk + [text for text, in self.sql("SELECT text FROM orders WHERE entry = ? ORDER BY place", entry)]

    def played(self, mail):
        """What a mail puts in the journal."""
        outcome = self.receive(mail)
        self.assertEqual(outcome["fate"], "accepted", self.last_mail_text(self.seat)[:900])
        return self.recorded(outcome["entry"])

    def answered(self, mail, fate="refused"):
        """The one answer to a mail that changes nothing."""
        (answer,) = self.receive_in_vain(mail, fate)
        return answer

    def offer(self, own, **how):
        answer = self.answered(self.reply(own, **how))
        self.assertIn('Reply "yes"', answer["Subject"], text_of(answer)[:900])
        return answer

    def each(self, cases):
        """Runs a check for each case, from the same position."""
        def run(check):
            for case in cases:
                self.start_again()
                with self.subTest(case):
                    check(case)
        return run
