"""A file that comes with the orders is passed on unread."""

import hashlib
import random
from email.message import EmailMessage

from tests.cli.harness import HostTest

LOG = b"PK\3\4\0\r\n" + bytes(range(256))


class Attachments(HostTest):
    def setUp(self):
        super().setUp()
        self.new("--no-pictures", "--umpire", "umpire@example.org")

    def files_for(self, viewer):
        return {part.get_filename(): part.get_payload(decode=True) for part in self.mails(viewer)[-1].walk()
                if part.get_filename()}

    def reply(self):
        mail = EmailMessage()
        mail["From"], mail["Subject"], mail["Message-ID"] = "german@example.org", "Re: [g]", "<1@example.org>"
        mail.set_content(self.block("german", "say Here is my log."))
        return mail

    def test_the_other_seats_get_the_bytes_and_the_entry_has_their_hash(self):
        self.write("Zug für Liège <b>.vlog", LOG)
        block = self.pbem("suggest", "g", "german")
        self.pbem("submit", "-", "--attach", "./Zug für Liège <b>.vlog", stdin=block)
        name, digest = "Zug_fur_Liege__b_.vlog", hashlib.sha256(LOG).hexdigest()
        self.assertEqual([self.files_for(viewer) for viewer in ("entente", "umpire", "german")], [{name: LOG}, {name: LOG}, {}])
        self.assertIn(f"German attaches {name}, of 263 bytes", self.last_mail_text("entente"))
        self.assertIn(digest, self.last_mail_text("entente"))
        transcript = self.pbem("export", "g")
        self.assertIn(f"\nattachment {digest} 263 {name}\n", transcript)
        self.pbem("verify", "-", stdin=transcript)
        self.pbem("verify", "--game", "g")

    def test_a_lost_draft_is_written_again_with_the_file(self):
        self.pbem("submit", "-", "--attach", self.write("t.vlog", LOG), stdin=self.block("german", "say Hello."))
        for path in [self.folder / "t.vlog", *(self.folder / "outbox").iterdir()]:
            path.unlink()
        self.sql("INSERT INTO unwritten VALUES (1, 2)")
        self.status()
        self.assertEqual(self.files_for("entente"), {"t.vlog": LOG})

    def test_the_same_orders_may_come_again_but_not_with_another_file(self):
        block = self.block("german", "say Hello.")
        for flags in (["--attach", self.write("t.vlog", LOG)], ["--attach", "t.vlog"], []):
            self.pbem("submit", "-", *flags, stdin=block)
        self.assertEqual(self.status()["entries"], 2)
        self.assertIn("did not come with them", self.refused("submit", "-", "--attach", self.write("t.vlog", b"\0"), stdin=block))

    def test_the_limits(self):
        block = self.block("german", "say Hello.")
        largest = random.Random(1).randbytes(10 << 20)
        self.write("large.vlog", largest)
        self.write("larger.vlog", largest + b"\0")
        self.write("t.vlog", LOG)
        self.write("empty.vlog", b"")
        self.new("--no-pictures", game="h")
        for names, orders, message in [
            (["larger.vlog"], block, "the limit for an attachment is 10 MiB"),
            (["large.vlog", "t.vlog"], block, "of 10 MiB in all"),
            (["t.vlog"] * 11, block, "the limit is 10 files"),
            (["empty.vlog"], block, "is empty"),
            (["t.vlog"], block + self.block("german", "say Hello.", game="h"), "orders for several games"),
            (["t.vlog"], self.block("german", "no such order"), "error"),
        ]:
            for command in ("check", "submit"):
                self.assertIn(message, self.refused(command, "-", *(f"--attach={name}" for name in names), stdin=orders))
        self.pbem("submit", "-", "--attach", "large.vlog", stdin=block)
        self.assertTrue(self.files_for("g-entente") == {"large.vlog": largest})

    def test_of_a_mail_only_what_its_writer_attached_is_passed_on(self):
        mail = self.reply()
        mail.add_alternative("<p>See the plain text.</p><img src='cid:logo'>", subtype="html")
        mail.get_payload()[1].add_related(LOG, "image", "png", cid="<logo>", filename="logo.png")
        for kind, name, options in [
            ("application/octet-stream", "..\\..\\turn 3.vlog", {}),
            ("image/jpeg", "table.jpg", {"cid": "<f_1>"}),
            ("image/png", "banner.png", {"disposition": "inline"}),
            ("image/png", "map.png", {}),
            ("image/png", "renamed.png", {"cid": "<map0.1@pbem.invalid>"}),
            ("application/pkcs7-signature", "smime.p7s", {}),
            ("application/ms-tnef", "winmail.dat", {}),
        ]:
            mail.add_attachment(LOG, *kind.split("/"), filename=name, **options)
        mail.add_attachment(b"!VCSK0a1b2c", "application", "octet-stream", filename="old.vlog")
        mail.add_attachment(b"my secret plan", "application", "octet-stream", filename="notes.txt")
        self.pbem("mail", "receive", self.write("reply.eml", mail.as_bytes()))
        self.assertEqual(self.files_for("entente"), {"turn_3.vlog": LOG, "table.jpg": LOG, "old.vlog": b"!VCSK0a1b2c"})

    def test_a_mail_with_too_much_is_refused_whole(self):
        mail = self.reply()
        for number in range(12):
            mail.add_attachment(LOG, "application", "zip", filename=f"{number}.zip")
        self.run_pbem("mail", "receive", self.write("reply.eml", mail.as_bytes()), status=None)
        self.assertEqual(self.status()["entries"], 1)
        self.assertIn("too much is attached", self.last_mail_text("german"))

    def test_a_file_is_passed_on_though_a_bot_answers_at_once(self):
        self.pbem("handover", "g", "entente", "bot")
        answered = False
        while not answered:
            entries = self.status()["entries"]
            self.pbem("submit", "-", "--attach", self.write(f"{entries}.vlog", LOG), stdin=self.pbem("suggest", "g", "german"))
            self.assertEqual(self.files_for("umpire"), {f"{entries}.vlog": LOG})
            answered = self.status()["entries"] > entries + 1
