"""One person's addresses, and addresses and settings as hosts type them."""

from tests.host.mailroom.replies import ReplyTest, letter


class Addresses(ReplyTest):
    def begin(self, german, entente="e@example.org"):
        self.pbem("new", "g", "--scenario", "belgium-1914", "--no-pictures", "--seed", "s",
                  "--seat", f"german={german}", "--seat", f"entente={entente}")

    def fate(self, sender, seat="german"):
        return self.receive(letter(sender, self.block(seat, "say hello")))["fate"]

    def recipients(self, settings="address = referee@game.test\nsendmail = ./sendmail\n"):
        self.write("sendmail", '#!/bin/sh\ncat > mail; echo "$@" >> arguments\n')
        (self.folder / "sendmail").chmod(0o700)
        self.write("mail.conf", f"[mail]\n{settings}")
        self.pbem("mail", "send")
        return [line.split()[-1] for line in (self.folder / "arguments").read_text().splitlines()]

    def test_a_plus_tag_counts_as_the_same_address_either_way(self):
        self.begin("g@example.org", "e+war@example.org")
        for sender, seat in (("G+home@Example.org", "german"), ("e@example.org", "entente"), ("e+phone@example.org", "entente")):
            self.assertEqual(self.fate(sender, seat), "accepted")
        for sender in ("g@example.org.test", "g.x@example.org", "g+x@elsewhere.test", "gg@example.org"):
            self.assertEqual(self.receive(letter(sender, "status"))["fate"], "stranger")

    def test_of_two_seats_in_one_mailbox_the_very_address_is_answered(self):
        self.begin("me+g@example.org", "me+e@example.org")
        (answer,) = self.receive_in_vain(letter("me+e@example.org", "form"), "request")
        self.assertEqual(answer["To"], "me+e@example.org")

    def test_a_domain_goes_in_the_envelope_in_ascii_and_either_spelling_is_the_player(self):
        self.begin("a@xn--mller-kva.test", "b@müller.test")
        self.assertEqual([seat["player"] for seat in self.status()["seats"]], ["a@xn--mller-kva.test", "b@müller.test"])
        self.assertEqual(self.recipients(), ["a@xn--mller-kva.test", "b@xn--mller-kva.test"])
        self.assertEqual([self.fate("a@xn--mller-kva.test"), self.fate("b@xn--mller-kva.test", "entente")], ["accepted"] * 2)

    def test_a_name_may_follow_in_brackets(self):
        self.begin("bob@example.org (Bob)")
        self.assertEqual([self.status()["seats"][0][key] for key in ("player", "name")], ["bob@example.org", "Bob"])
        self.assertIn("not one mail address", self.refused("set", "g", "--spectator", "a@example.org (b@example.org)"))

    def test_a_setting_may_have_a_comment_or_quotation_marks(self):
        self.begin("g@example.org")
        self.assertEqual(self.recipients("address = Club #1 <referee@game.test>  # checked <today>\n"
                                         "per-minute = \"0\" ; no limit\n"
                                         "sendmail = true ; ./sendmail 'a #1'  # the local one\n"), ["g@example.org", "e@example.org"])
        self.assertIn("From: Club #1 <referee@game.test>", (self.folder / "mail").read_text().replace('"', ""))
        self.assertIn("a #1 -i -f referee@game.test", (self.folder / "arguments").read_text())
