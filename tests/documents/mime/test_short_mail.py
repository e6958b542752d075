"""Which mails are short, what they tell a player, and that replies to them are read."""

import email.message
import html
import re
import urllib.parse

from tests.cli.harness import HostTest, html_of


def unfolded(text):
    return " ".join(text.split())


def shown(page):
    """A page as a mail program quotes it."""
    body = re.sub(r"<br>|</(p|li|h\d|tr|div)>", "\n", page[page.index("<body"):].replace("\r", "").replace("\n", " "))
    return html.unescape(re.sub(r"<[^>]*>", "", body))


def draft_in(page):
    link = html.unescape(re.search(r'href="(mailto:[^"]*)"', page)[1])
    return urllib.parse.parse_qs(urllib.parse.urlsplit(link).query)["body"][0]


class ShortMail(HostTest):
    def attached(self, seat):
        return {part.get_filename(): part.get_payload(decode=True).decode() for part in self.mails(seat)[-1].iter_attachments()}

    def receive(self, seat, body):
        self.received = getattr(self, "received", 0) + 1
        return self.pbem("mail", "receive", stdin=f"From: {seat}@example.org\nSubject: Re: [g]\nMessage-ID: <{self.received}@example.org>\n"
                                                  f"Content-Type: text/plain; charset=utf-8\n\n{body}")

    def test_a_turn_s_mail_is_short_and_has_the_whole_report_attached(self):
        self.new()
        self.play(3)
        seat = self.awaited()
        whole = self.pbem("report", "g", "--seat", seat)
        self.assertEqual(self.attached(seat), {"g-report-4.txt": whole})
        self.assertEqual((self.folder / "reports" / "g" / seat / "0004.txt").read_text(), whole)
        for part in ("Paths (", "HOW TO WRITE ORDERS", "Yours are now", "To check a throw", "Forts to destroy", "Maubeuge fort"):
            self.assertIn(part, whole)
            self.assertNotIn(part, self.last_mail_text(seat))
        self.assertIn("Left to the attached report: the dice", self.last_mail_text(seat))

    def test_the_receipt_of_a_short_mail_is_checked(self):
        self.new()
        self.play(3)
        self.write("t", self.pbem("export", "g"))
        self.assertIn("1 of the host's signed receipts", self.pbem("verify", "t", "--receipt", self.write("mail.txt", self.last_mail_text("german"))))

    def test_a_request_and_mail_that_is_pasted_get_the_whole_report(self):
        self.new()
        self.pbem("mail", "sent")
        self.play(1)
        whole = self.pbem("report", "g", "--seat", "german")
        self.assertEqual([mail["text"] for mail in self.json("mail", "show", "g", "german")], [whole])
        self.receive("german", "report\n")
        self.assertEqual((self.last_mail_text("german"), self.attached("german")), (whole, {}))

    def test_a_host_s_own_report_is_mailed_unless_there_is_a_short_one_too(self):
        (self.folder / "own").mkdir()
        self.write("own/report.txt", "Club report\n{{form}}\n{{board_text}}\n{{receipt}}\n")
        self.assertNotIn("warning", self.new("--templates", "own").stderr)
        self.assertRegex(self.last_mail_text("german"), r"(?s)^Club report.*Paths \(")
        self.write("own/short.txt", "Club note\n{{form}}\n{{receipt}}\n")
        self.play(1)
        self.assertRegex(self.last_mail_text("german"), "^Club note")
        self.assertRegex(self.attached("german")["g-report-2.txt"], "^Club report")

    def test_the_opening_mail_names_the_opponents_without_their_addresses(self):
        for flags in ((), ("--no-pictures",)):
            with self.subTest(flags):
                self.setUp()
                self.pbem("new", "g", "--scenario", "three-crowns", "--seat", "heron=heron@example.org",
                          "--seat", 'fox="Fox <b>" <fox@example.org>', "--seat", "stag=bot", *flags)
                text = self.last_mail_text("heron")
                self.assertIn("You play heron, against fox (Fox <b>) and stag (the bot).", text)
                self.assertNotIn("fox@", text)
                self.assertEqual(re.findall(r"^(\d)\. ", text, re.M), list("12345"))
                if not flags:
                    self.assertIn("fox (Fox &lt;b&gt;)", html_of(self.mails("heron")[-1]))
                self.play(1)
                self.assertNotIn("You play", self.last_mail_text("heron"))

    def test_a_new_player_of_a_seat_gets_an_opening_mail(self):
        self.new()
        self.play(2)
        self.pbem("handover", "g", "german", "new@example.org")
        self.assertIn("You play German, against Entente.", self.last_mail_text("german"))

    def test_only_the_standing_orders_that_are_about_to_act_are_named(self):
        self.new()
        self.play(2)
        self.submit("german", "losses: spread")
        for text in (self.last_mail_text("german"), shown(html_of(self.mails("german")[-1]))):
            self.assertIn('"losses: spread"', unfolded(text))
            self.assertNotRegex(unfolded(text), "weakest first|sabotage:|activations:")
        self.submit("german", "losses: ask me")
        self.assertNotRegex(self.last_mail_text("german"), r'(?s)answer for you:[^.]*"losses:')

    def test_what_a_missed_deadline_does_is_said(self):
        for missed, words in (("wait", "If you are late, the game waits."), ("default", 'default orders are given for you: "done".')):
            with self.subTest(missed):
                self.setUp()
                self.new("--deadline", "3d", "--missed", missed)
                self.play(1)
                self.assertIn(words, unfolded(self.last_mail_text("german")))

    def test_a_quotation_of_either_part_plays_nothing_but_what_is_written_in_it(self):
        for part in ("text", "html"):
            with self.subTest(part):
                self.setUp()
                self.new(scenario="grand-tactical")
                self.play(1)
                text = self.last_mail_text("allied") if part == "text" else shown(html_of(self.mails("allied")[-1]))
                quoted = "".join(f"> {line}\n" for line in text.splitlines())
                self.receive("allied", quoted)
                self.assertEqual(self.status()["entries"], 2)
                self.receive("allied", re.sub(r"> *END ORDERS", "say hello\n> END ORDERS", quoted))
                self.assertEqual(self.json("report", "g")["news"][-1]["notices"][0]["what"], "hello")
                self.assertEqual(self.awaited(), "allied")

    def test_the_example_is_played_from_the_top_of_a_reply_of_any_shape(self):
        for shape in ("text", "html", "from the button"):
            with self.subTest(shape):
                self.setUp()
                self.new("--from", "host@example.org", scenario="grand-tactical")
                self.play(1)
                text, page = self.last_mail_text("allied"), html_of(self.mails("allied")[-1])
                example = re.search(r'For example: "(.*)"', text)[1]
                reply = email.message.EmailMessage()
                reply["From"], reply["Subject"], reply["Message-ID"] = "allied@example.org", "Re: [g]", "<1@example.org>"
                if shape == "html":
                    reply.set_content(f"<p>{html.escape(example)}</p><p>On Monday, pbem wrote:</p>"
                                      f"<blockquote>{page[page.index('<div'):]}</blockquote>", subtype="html")
                elif shape == "from the button":
                    reply.set_content(f"{example}\n\n{draft_in(page)}")
                else:
                    reply.set_content(f"{example}\n\nOn Monday, pbem wrote:\n" + "".join(f"> {line}\n" for line in text.splitlines()))
                self.assertIn("accepted as entry 3", self.pbem("mail", "receive", stdin=bytes(reply)))
                told = self.json("report", "g")["news"][-1]
                self.assertEqual((told["lines"][0], told["notices"]), (example, []))

    def test_the_button_s_draft_keeps_an_example_that_is_not_played(self):
        for scenario in ("belgium-1914", "tablecloth", "open-table", "brandywine"):
            with self.subTest(scenario):
                self.setUp()
                self.new("--from", "host@example.org", scenario=scenario)
                entries = self.play(3)["entries"]
                seat = self.awaited()
                draft = draft_in(html_of(self.mails(seat)[-1]))
                self.assertRegex(draft, r"# For example:\r\n#   \w")
                self.receive(seat, draft)
                self.assertEqual(self.status()["entries"], entries)
