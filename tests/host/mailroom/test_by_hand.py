"""Hosts who give pbem no password: by hand, or with a sendmail command."""

import email
import email.policy

from tests.host.mailroom.replies import ReplyTest, filled, letter, quoted, text_of


class ByHand(ReplyTest):
    def test_a_game_is_played_with_show_receive_and_sent(self):
        self.start()
        latest = {}
        for _ in range(6):
            latest |= {mail["viewer"]: mail for mail in self.json("mail", "show")}
            self.pbem("mail", "sent")
            self.assertEqual((self.mails(), self.pbem("mail", "queue")), ([], "No mail is waiting.\n"))
            shown = latest[self.awaited()]
            reply = letter(shown["to"], quoted(filled(shown["text"], *self.suggested(shown["viewer"]))))
            self.assertIn("accepted as entry", self.pbem("mail", "receive", self.write("saved.eml", bytes(reply))))

    def test_show_has_what_to_paste(self):
        self.start()
        shown = self.pbem("mail", "show", "g", self.seat)
        self.assertIn(f"To: {self.player}\nSubject: {self.mails(self.seat)[0]['Subject']}\n\n{self.report}", shown)
        self.assertEqual(shown.count("\nTo: "), 1)

    def test_sent_marks_only_what_is_chosen(self):
        self.start()
        self.new(game="h")
        self.environment["PBEM_NOW"] = "2026-08-06T08:00:00Z"
        self.pbem("mail", "sent", "h", "entente")
        self.pbem("mail", "sent", "--mail", 1)
        self.assertEqual(self.sql("SELECT id, sent FROM mails WHERE sent NOT NULL ORDER BY id"), [(1, "2026-08-06T08:00:00Z"), (4, "2026-08-06T08:00:00Z")])
        self.assertEqual(len(self.mails()), 2)
        self.assertIn("no mail 1", self.refused("mail", "sent", "--mail", 1))

    def test_a_playing_host_gets_the_other_seats_secrets_only_as_a_file(self):
        self.new("--no-pictures", "--host-plays", "british", scenario="brandywine")
        theirs, ours = self.last_mail_text("american"), self.last_mail_text("british")
        shown = {mail["viewer"]: mail for mail in self.json("mail", "show")}
        self.assertEqual((shown["british"]["text"], shown["american"]["text"]), (ours, None))
        self.assertEqual((self.folder / shown["american"]["attach"][0]).read_text(), theirs)
        self.assertNotIn(self.ticket("american"), self.pbem("mail", "show"))

    def test_nor_is_a_playing_host_shown_the_other_seats_plans(self):
        self.new("--no-pictures", "--host-plays", "german")
        self.assertIn(self.ticket("entente"), self.pbem("mail", "show"))
        self.submit("entente", "when it is turn 2, done")
        self.assertNotIn("when it is turn 2", self.pbem("mail", "show"))

    def test_with_no_settings_a_run_does_no_harm_and_the_rest_say_what_is_missing(self):
        self.start()
        self.pbem("mail", "run")
        for command in ("fetch", "send", "test"):
            self.assertIn("mail.conf does not exist", self.refused("mail", command))

    def test_a_notice_goes_with_its_enclosures(self):
        self.start()
        self.receive(letter(self.player, "hello"))
        self.sql("INSERT INTO enclosures VALUES (3, 'g.transcript', 'text/plain', ?)", "Liège\n".encode())
        self.sql("UPDATE mails SET undrafted = 1 WHERE id = 3")
        (shown,) = self.json("mail", "show", "--mail", 3)
        (attached,) = self.mails(self.seat)[-1].iter_attachments()
        self.assertEqual((attached.get_filename(), attached.get_content()), ("g.transcript", "Liège\n"))
        self.assertEqual((self.folder / shown["attach"][0]).read_text(), "Liège\n")
        self.assertIn("No orders were found", shown["text"])


class Resend(ReplyTest):
    def test_any_report_can_be_sent_again_with_the_same_dice(self):
        self.start(seed=None)
        self.play(5)
        originals = dict(zip((entry for (entry,) in self.sql("SELECT entry FROM mails WHERE viewer = 'german' ORDER BY id")),
                             map(text_of, self.mails("german"))))
        self.assertIn("These dice were throw", "".join(originals.values()))
        self.pbem("mail", "sent")
        before = self.status()
        for entry, original in originals.items():
            self.pbem("resend", "g", "german", "--entry", entry)
            self.assertEqual(self.last_mail_text("german"), original)
        self.assertEqual(self.json("resend", "g", "German")[0]["entry"], max(originals))
        self.assertEqual((self.status()["head"], len(self.mails())), (before["head"], len(originals) + 1))

    def test_a_wrong_seat_or_entry_is_refused(self):
        self.start()
        self.assertIn("german", self.refused("resend", "g", "prussian"))
        self.assertIn("no entry 9", self.refused("resend", "g", "german", "--entry", 9))
        self.assertIn("no address", self.refused("resend", "g", "umpire"))


class Sendmail(ReplyTest):
    def send_with(self, script, status):
        self.write("sendmail", f"#!/bin/sh\n{script}\n")
        (self.folder / "sendmail").chmod(0o700)
        self.write("mail.conf", "[mail]\naddress = referee@game.test\nsendmail = ./sendmail\n")
        self.run_pbem("mail", "send", "--parked", status=status)
        return [(mail["state"], mail["cause"]) for mail in self.json("mail", "queue")["mails"]]

    def test_any_valid_address_stays_one_argument(self):
        odd = "-o'`touch${IFS}x`$HOME+" + "long" * 10 + "@example.org"
        self.pbem("new", "g", "--scenario", "belgium-1914", "--seat", "german=g@example.org", "--seat", f"entente={odd}")
        draft = self.last_mail_text("entente")
        self.assertEqual(self.send_with('printf "%s\\n" "$@" > arguments; cat > mail', 0), [])
        self.assertEqual((self.folder / "arguments").read_text().splitlines(), ["-i", "-f", "referee@game.test", "--", odd])
        sent = (self.folder / "mail").read_bytes()
        self.assertNotIn(b"\r", sent)
        self.assertEqual(text_of(email.message_from_bytes(sent, policy=email.policy.default)), draft)
        self.assertEqual(self.receive(letter(odd, self.block("entente", "say hello")))["fate"], "accepted")

    def test_its_status_defers_or_parks(self):
        self.start()
        self.assertEqual(self.send_with("echo queue full >&2; exit 75", 3), [("deferred", "the sendmail command failed: queue full")] * 2)
        self.assertEqual({state for state, _ in self.send_with("exit 67", 3)}, {"parked"})
        self.assertEqual(self.send_with("exit 0", 0), [])

    def test_a_bounce_is_stuck_until_a_later_mail_goes(self):
        self.start()
        ours = self.mails(self.seat)[0]["Message-ID"]
        self.send_with("exit 0", 0)
        self.receive(letter("mailer-daemon@example.org", f"It failed.\n\nMessage-ID: {ours}", subject="Mail delivery failed", X_Failed_Recipients=self.player))
        self.assertEqual(self.send_with("exit 0", 0), [("bounced", "Mail delivery failed")])
        self.pbem("resend", "g", self.seat)
        self.assertEqual(self.send_with("exit 0", 0), [])
