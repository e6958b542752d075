"""A file that ends with a bomber flying alone does not close the air phase."""

from tests.cli.harness import HostTest


class EscortsTest(HostTest):
    def invade(self, *lines):
        self.new("--no-pictures", scenario="belgium-1940")
        self.submit("belgian", "reaction: none", "done")
        self.submit("german", "blitz Hasselt with 3Pz, 4Pz", *lines)

    def test_a_bomber_sent_with_the_invasion_waits_for_its_escort(self):
        self.invade("fly StG2 to Hasselt")
        self.assertEqual(self.awaited(), "german")
        self.assertIn("No fighter is with StG2.", self.last_mail_text("german"))
        self.submit("german", "fly JG26 to Hasselt")
        self.assertEqual(self.awaited(), "belgian")

    def test_done_sends_it_alone(self):
        self.invade("fly StG2 to Hasselt", "done")
        self.assertEqual(self.awaited(), "belgian")

    def test_done_answers_the_question(self):
        self.invade("fly StG2 to Hasselt")
        self.submit("german", "done")
        self.assertEqual(self.awaited(), "belgian")

    def test_an_escorted_bomber_costs_no_mail(self):
        self.invade("fly StG2, JG26 to Hasselt")
        self.assertEqual(self.awaited(), "belgian")

    def test_belgium_is_asked_too_where_german_fighters_are(self):
        self.invade("fly JG26 to Hasselt")
        self.submit("belgian", "fly Battles to Hasselt")
        self.assertIn("No fighter is with Battles.", self.last_mail_text("belgian"))
