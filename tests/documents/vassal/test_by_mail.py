"""A log that comes with the orders is summed up in the other seat's mail."""

from email.message import EmailMessage

from tests.cli.harness import HostTest, html_of
from tests.documents.vassal.making import Piece, commands, position, roll, scrambled, undo, vlog


class ByMail(HostTest):
    def send(self, seat, name, content):
        """Returns the other seat's mail, with its wrapping undone."""
        mail = EmailMessage()
        mail["From"], mail["Subject"], mail["Message-ID"] = f"{seat}@example.org", "Re: [g]", f"<{name}@example.org>"
        mail.set_content(self.block(seat, f"say Here is {name}."))
        mail.add_attachment(content, "application", "octet-stream", filename=name)
        self.pbem("mail", "receive", "-", stdin=mail.as_bytes())
        other = "entente" if seat == "german" else "german"
        passed_on = {part.get_filename(): part.get_payload(decode=True) for part in self.mails(other)[-1].walk()}
        self.assertEqual(passed_on[name], content)
        return " ".join(self.last_mail_text(other).split())

    def test_each_log_is_summed_up_and_compared_with_the_last(self):
        self.new()
        tank = Piece(1, "<b>Tank</b>")
        text = self.send("german", "1.vlog", vlog(position(tank), tank.move(5, 5), roll(1), undo(roll(1)), roll(6)))
        self.assertIn("What the VASSAL file 1.vlog holds: - It is the first of this game. - Moves: 1;", text)
        self.assertIn("Rolls: 2, by North (2). - A roll was undone.", text)
        self.assertIn("VASSAL's own dice cannot be proved.", text)
        self.send("german", "photo.png", b"\x89PNG\0")
        self.assertIn("It starts where 1.vlog ended.", self.send("entente", "2.log", scrambled(commands(position(tank), tank.move(6, 6)))))
        tank.move(9, 9)
        text = self.send("german", "3.vlog", vlog(position(tank)))
        self.assertIn("It does NOT start where 2.log ended. Pieces that differ: 1. - <b>Tank</b>: was at Map 6,6, and is at Map 9,9.", text)
        self.assertIn("&lt;b&gt;Tank&lt;/b&gt;: was at Map 6,6", html_of(self.mails("entente")[-1]))

    def test_a_log_that_cannot_be_read_goes_on_and_costs_no_turn(self):
        self.new("--no-pictures")
        text = self.send("german", "1.vlog", vlog(position())[:-40])
        self.assertIn("The VASSAL file 1.vlog goes on as it came, but pbem could not read it: it is cut off", text)
        self.assertEqual(self.status()["entries"], 2)
        self.assertIn("The file before it, 1.vlog, could not be read", self.send("entente", "2.vlog", vlog(position())))

    def test_a_long_list_is_cut_short_and_a_spectator_gets_none(self):
        self.new("--no-pictures")
        self.send("german", "1.vlog", vlog(position()))
        text = self.send("entente", "2.vlog", vlog(position(*(Piece(id, f"Unit {id}") for id in range(50))), *[roll(1), undo(roll(1))] * 20))
        self.assertIn("Unit 7: was not in play, and is at Map 100,100. - And 42 more.", text)
        self.assertIn("More rolls, draws or looks that were undone: 12.", text)
        self.assertNotIn("VASSAL file", self.pbem("report", "g"))
