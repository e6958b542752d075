"""No address is invented for the host."""

import gzip

from tests.cli.harness import ROOT, HostTest, html_of


class Sender(HostTest):
    def assert_no_sender(self):
        self.assertTrue(self.mails())
        for mail in self.mails():
            self.assertIsNone(mail["From"])
            self.assertNotIn("localhost", mail.as_string())

    def test_drafts_have_no_sender_or_button_until_the_host_gives_an_address(self):
        self.assertIn("pbem set g --from ADDRESS", self.new().stdout)
        self.assert_no_sender()
        self.assertNotIn("href=", html_of(self.mails("german")[0]))
        self.assertIn("Reply with your cut at the top", html_of(self.mails("german")[0]))
        self.pbem("set", "g", "--from", "Me <me@example.org>")
        self.assertEqual([mail["From"] for mail in self.mails()], ["Me <me@example.org>"] * 2)
        self.assertIn('href="mailto:me@example.org?', html_of(self.mails("german")[0]))

    def test_unsent_drafts_of_the_first_release_lose_its_invented_address(self):
        self.write("pbem.db", gzip.decompress((ROOT / "tests/compat/0.1.0/belgium-1914.db.gz").read_bytes()))
        self.sql("REPLACE INTO settings VALUES (1, 'from', 'pbem@localhost')")
        (self.folder / "outbox").mkdir()
        self.write("outbox/000001-g-german.eml", "From: pbem referee <pbem@localhost>\r\n\r\n")
        self.status()
        self.assert_no_sender()
