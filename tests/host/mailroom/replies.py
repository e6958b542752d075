"""Builds replies as players' mail programs do."""

import email.policy
import email.utils
from email.message import EmailMessage

from tests.cli.harness import HostTest


def quoted(text, prefix="> "):
    return "".join(prefix + line for line in text.splitlines(keepends=True))


def filled(text, *lines):
    """A report or form with these lines written into its block."""
    before, marker, after = text.partition("   END ORDERS\n")
    return before + "".join(f"{line}\n" for line in lines) + marker + after


def letter(sender, body=None, subject="Re: your move", **headers):
    mail = EmailMessage(policy=email.policy.SMTP)
    mail["From"], mail["To"], mail["Subject"] = sender, "referee@game.test", subject
    mail["Message-ID"] = email.utils.make_msgid(domain="players.test")
    for name, value in headers.items():
        mail[name.replace("_", "-")] = value
    if body is not None:
        mail.set_content(body)
    return mail


def raw_letter(sender, headers, body):
    """For what the email package would not write: `body` is bytes, and goes as it is."""
    return letter(sender).as_bytes().rstrip() + b"\r\n" + headers.encode() + b"\r\n\r\n" + body


def text_of(mail):
    return mail.get_body(("plain",)).get_content().replace("\r\n", "\n")


class ReplyTest(HostTest):
    """The seat that is first awaited in the usual game is `seat`, and writes from `player`."""

    def start(self, *flags, **keys):
        self.new("--no-pictures", *flags, **keys)
        self.seat = self.awaited()
        self.player = f"{self.seat}@example.org"
        self.report = self.last_mail_text(self.seat)

    def suggested(self, seat=None, game="g"):
        return [line.strip() for line in self.pbem("suggest", game, seat or self.seat).splitlines()[1:-1]]

    def receive(self, mail):
        (outcome,) = self.json("mail", "receive", stdin=bytes(mail))
        return outcome

    def receive_in_vain(self, mail, fate):
        """Asserts that no game changes, and returns the mails that are newly owed."""
        entries, drafts = self.sql("SELECT * FROM entries"), len(self.mails())
        self.assertEqual(self.receive(mail)["fate"], fate)
        self.assertEqual(self.sql("SELECT * FROM entries"), entries)
        return self.mails()[drafts:]

    def answer_to(self, mail, fate):
        (answer,) = self.receive_in_vain(mail, fate)
        self.assertEqual(answer["To"].addresses[0].addr_spec, self.player)
        return text_of(answer)
