"""Who may order by mail, and what each mail is answered."""

import mailbox
import re
import subprocess
from contextlib import closing

from tests.cli.harness import PBEM
from tests.host.mailroom.replies import ReplyTest, filled, letter, quoted, raw_letter, text_of


class Senders(ReplyTest):
    def setUp(self):
        super().setUp()
        self.start()
        self.orders = self.block(self.seat, *self.suggested())

    def test_the_registered_address_with_its_ticket_makes_an_entry(self):
        outcome = self.receive(letter(f"Staff <{self.player.upper()}>", self.orders))
        self.assertEqual((outcome["fate"], outcome["game"], outcome["entry"]), ("accepted", "g", 2))
        self.assertEqual(self.sql("SELECT fate FROM arrivals"), [("accepted",)])
        self.assertIn("entry 2", self.last_mail_text(self.seat))

    def test_a_stranger_with_the_true_ticket_changes_nothing_and_hears_nothing(self):
        for sender in ("x@elsewhere.test", f'"{self.player}" <x@elsewhere.test>'):
            self.answer_to(letter(sender, self.orders, Reply_To="y@elsewhere.test"), "held")
        self.answer_to(letter(f"{self.player}, x@elsewhere.test", self.orders), "held")
        self.assertEqual(self.receive_in_vain(letter(f"{self.player}, x@elsewhere.test", "status"), "unreadable"), [])

    def test_a_forged_sender_is_answered_only_at_the_registered_address(self):
        for ticket in ("1-0000000000abcd", "1", "99-abc"):
            forged = letter(self.player, self.block(self.seat, "resign", ticket=ticket), Reply_To="x@elsewhere.test")
            self.assertIn("this is not a ticket", self.answer_to(forged, "refused"))

    def test_the_opponent_learns_nothing_of_a_ticket_that_is_not_theirs(self):
        other = "entente" if self.seat == "german" else "german"
        self.player = f"{other}@example.org"
        true = self.ticket(self.seat)
        false = "1-" + "0" * 14
        answers = [self.answer_to(letter(self.player, self.block(self.seat, "resign", ticket=ticket)), "refused").replace(ticket, "")
                   for ticket in (true, false)]
        self.assertEqual(answers[0], answers[1])
        self.assertIn("does not hold the seat", answers[0])

    def test_a_seat_may_have_several_addresses(self):
        self.new("--seat", f"{self.seat}=phone@example.org", game="h")
        self.assertEqual(self.receive(letter("phone@example.org", self.block(self.seat, "say hello", game="h")))["entry"], 2)

    def test_one_mail_may_have_orders_for_two_games_and_each_stands_alone(self):
        self.new(game="h")
        self.receive(letter(self.player, self.block(self.seat, "fly away") + self.block(self.seat, "say hello", game="h")))
        self.assertEqual((self.status("g")["entries"], self.status("h")["entries"]), (1, 2))
        self.assertIn("[g] Your orders were refused", [mail["Subject"] for mail in self.mails()])

    def test_orders_for_a_mistyped_game_are_not_lost_in_silence_beside_good_ones(self):
        mistyped = self.block(self.seat, "say there").replace("ORDERS g", "ORDERS gz")
        self.assertEqual(self.receive(letter(self.player, self.block(self.seat, "say here") + mistyped))["fate"], "accepted")
        self.assertEqual(self.mails(self.seat)[-1]["Subject"], "[g] Some of your orders were not played")
        self.assertIn("'gz'", self.last_mail_text(self.seat))


class Answers(ReplyTest):
    def setUp(self):
        super().setUp()
        self.start()

    def test_a_refusal_has_the_diagnostics_and_the_current_form_and_is_threaded(self):
        mail = letter(self.player, "Here they are.\n" + self.block(self.seat, "move II to Atlantis"))
        (answer,) = self.receive_in_vain(mail, "refused")
        self.assertRegex(text_of(answer), r'Line 3, "move II to Atlantis", at "Atlantis":\n +- there is no box called')
        self.assertEqual(self.form_in(text_of(answer)), self.pbem("form", "g", self.seat))
        self.assertEqual(answer["In-Reply-To"], mail["Message-ID"])

    def test_no_refusal_holds_live_orders_or_spoils_the_reply_to_it(self):
        whole = self.block(self.seat, "resign")
        for body in (whole.replace("END ORDERS", ""), "resign\nEND ORDERS\n", "BEGIN ORDERS\nresign\nEND ORDERS\n",
                     whole + self.block(self.seat, "say no"), self.block(self.seat, "resign", "fly")):
            refusal = self.answer_to(letter(self.player, body), "refused")
            self.answer_to(letter(self.player, quoted(refusal)), "no orders")
        self.assertEqual(self.receive(letter(self.player, quoted(filled(refusal, "say at last"))))["fate"], "accepted")

    def test_a_bare_thanks_changes_nothing(self):
        for body in ("thanks\n", "Thanks!\n\n" + quoted(self.report)):
            self.assertIn("No orders were found", self.answer_to(letter(self.player, body), "no orders"))
        self.assertIn('always takes a "yes"', self.answer_to(letter(self.player, "resign\n\n" + self.report), "refused"))

    def test_an_answer_is_not_the_last_time_that_a_seat_heard(self):
        self.play(1)
        other = next(seat for seat in ("german", "entente") if seat != self.seat)
        self.submit(self.seat, "losses: weakest first")
        heard = self.sql("SELECT max(entry) FROM mails WHERE viewer = ?", other)[0][0]
        self.assertLess(heard, 3)
        self.receive(letter(f"{other}@example.org", "hello?"))
        self.submit(self.seat, "say hello")
        self.assertEqual(self.sql("SELECT since FROM mails WHERE viewer = ? AND entry = 4", other), [(heard,)])

    def test_the_game_comes_from_the_subject_or_the_thread(self):
        first = self.mails(self.seat)[0]["Message-ID"]
        self.new(game="h")
        self.assertEqual(self.receive(letter(self.player, "hello", subject="AW: [EXT] [g] Turn 1"))["game"], "g")
        self.assertEqual(self.receive(letter(self.player, "hello", In_Reply_To=first))["game"], "g")
        self.assertIn("which of your\ngames", self.answer_to(letter(self.player, "hello"), "no orders"))

    def test_a_day_of_requests_does_not_silence_a_refusal(self):
        for number in range(21):
            self.write(f"{number}.eml", bytes(letter(self.player, "status")))
        self.pbem("mail", "receive", ".")
        self.assertEqual(self.sql("SELECT count(*) FROM mails WHERE kind = 'notice'"), [(20,)])
        self.assertIn("no order starts with", self.answer_to(letter(self.player, self.block(self.seat, "fly")), "refused"))

    def test_an_address_gets_twenty_answers_a_day_but_can_still_play(self):
        for number in range(23):
            self.write(f"{number}.eml", bytes(letter(self.player, self.block(self.seat, "fly"))))
        self.pbem("mail", "receive", ".")
        self.assertEqual(self.sql("SELECT count(*) FROM mails WHERE kind = 'notice'"), [(20,)])
        self.assertEqual(self.receive(letter(self.player, self.block(self.seat, "say hello")))["fate"], "accepted")
        self.assertEqual(self.receive_in_vain(letter(self.player, "hello"), "no orders"), [])
        self.environment["PBEM_NOW"] = "2026-08-05T12:00:00Z"
        self.answer_to(letter(self.player, "hello"), "no orders")


class Twice(ReplyTest):
    def setUp(self):
        super().setUp()
        self.start()
        self.orders = self.block(self.seat, *self.suggested())

    def test_the_same_mail_by_another_way_is_known(self):
        mail = bytes(letter(self.player, self.orders))
        self.receive(mail)
        again = b"From x Tue Aug  4 12:00:00 2026\nReceived: by a relay\n" + mail.replace(b"\r\n", b"\n") + b"\n"
        self.assertEqual(self.receive_in_vain(again, "duplicate"), [])

    def test_a_player_who_sends_twice_gets_one_entry_and_the_same_answer(self):
        self.receive(letter(self.player, self.orders))
        first = self.last_mail_text(self.seat)
        self.play(2)
        self.assertEqual(self.answer_to(letter(self.player, "Did this arrive?\n" + quoted(self.orders)), "repeated"), first)

    def test_other_orders_on_a_spent_ticket_are_refused_with_the_current_form(self):
        other = self.block(self.seat, "resign")
        self.receive(letter(self.player, self.orders))
        answer = self.answer_to(letter(self.player, other), "refused")
        self.assertIn("this ticket is spent", answer)
        self.assertIn(self.ticket(self.seat), answer)

    def test_a_quoted_old_block_is_ignored(self):
        self.receive(letter(self.player, self.orders))
        history = quoted(self.last_mail_text(self.seat) + quoted(self.orders))
        self.answer_to(letter(self.player, "Noted.\n" + history), "no orders")
        self.assertEqual(self.receive(letter(self.player, self.block(self.seat, "say next") + history))["entry"], 3)

    def test_of_two_mails_at_once_from_one_position_one_wins(self):
        names = [self.write(f"{word}.eml", bytes(letter(self.player, self.block(self.seat, f"say {word}")))) for word in "ab"]
        runs = [subprocess.Popen([PBEM, "mail", "receive", name], cwd=self.folder, env=self.environment, stdout=subprocess.DEVNULL)
                for name in names * 2]
        self.assertEqual([run.wait() for run in runs], [0] * 4)
        self.assertEqual(self.sql("SELECT fate FROM arrivals ORDER BY fate"), [("accepted",), ("refused",)])


class Automatic(ReplyTest):
    def setUp(self):
        super().setUp()
        self.start()
        self.orders = self.block(self.seat, "resign")

    def test_automatic_mail_is_neither_obeyed_nor_answered(self):
        for header in ("Auto-Submitted: auto-replied", "Return-Path: <>", "Return-Path: <MAILER-DAEMON@example.org>",
                       "Precedence: bulk", "X-Autoreply: yes", "X-Failed-Recipients: x@elsewhere.test", "List-Id: <club.test>",
                       "X-Pbem-Game: g", "Content-Type: multipart/report; boundary=b"):
            with self.subTest(header):
                self.assertEqual(self.receive_in_vain(raw_letter(self.player, header, self.orders.encode()), "automatic"), [])
        self.assertEqual(self.receive_in_vain(letter(self.player, self.orders, subject="Automatic reply: [g]"), "automatic"), [])
        self.assertEqual(self.receive(letter(self.player, self.orders, Auto_Submitted="no"))["fate"], "accepted")

    def bounce(self, action):
        body = (f"--b\n\nSorry.\n--b\nContent-Type: message/delivery-status\n\nAction: {action}\n"
                f"Diagnostic-Code: smtp; 550 No such user\n\n--b\nContent-Type: message/rfc822\n\n"
                f"Message-ID: {self.mails(self.seat)[0]['Message-ID']}\n\n{self.orders}--b--\n")
        return raw_letter("MAILER-DAEMON@example.org", "Content-Type: multipart/report; report-type=delivery-status; boundary=b", body.encode())

    def test_the_host_is_told_of_a_bounce_but_not_of_a_delay(self):
        self.assertEqual(self.receive_in_vain(self.bounce("delayed"), "automatic"), [])
        warning = self.run_pbem("mail", "receive", stdin=self.bounce("failed")).stderr
        self.assertIn(f"mail to {self.player} ({self.seat}) came back: 550 No such user", warning)
        self.assertEqual((self.status()["entries"], len(self.mails())), (1, 2))
        self.assertEqual(self.sql("SELECT address FROM stuck_mails"), [(self.player,)])


class PlayingHost(ReplyTest):
    def setUp(self):
        super().setUp()
        self.start("--host-plays", "entente", seed=None)
        while [(item["seat"], item["decision"]) for item in self.status()["waiting"]] != [("german", "cut")]:
            self.play(1)
        self.seat, self.player, self.report = "german", "german@example.org", self.last_mail_text("german")

    def test_a_cut_may_stand_above_the_quoted_form_and_counts_once(self):
        body = "cut: wet Tuesday in Ghent\n\nSent from my phone\n\nOn Tuesday, referee@game.test wrote:\n" + quoted(self.report)
        self.assertEqual(self.receive(letter(self.player, body))["fate"], "accepted")
        self.assertEqual(self.json("audit", "g")["throws"][-1]["cut"], "wet-tuesday-in-ghent")
        self.answer_to(letter(self.player, body), "repeated")

    def test_a_cut_in_the_quotation_or_one_of_two_is_no_cut(self):
        for body in (quoted("cut wet tuesday in Ghent\n" + self.report), "-----Original Message-----\ncut wet tuesday in Ghent\n" + self.report):
            self.answer_to(letter(self.player, body), "no orders")
        self.assertIn("this is a second", self.answer_to(letter(self.player, "cut first thoughts\ncut second thoughts\n" + self.report), "refused"))

    def test_a_refusal_is_signed_and_the_host_is_not_shown_it(self):
        said = self.run_pbem("mail", "receive", stdin=bytes(letter(self.player, filled(self.report, "cut abc"))))
        self.assertNotIn("abc", said.stdout + said.stderr)
        self.assertIn("the host has signed it", self.last_mail_text("german"))
        refusal = self.write("refusal.eml", bytes(self.mails("german")[-1]))
        self.assertEqual(self.json("verify", "--game", "g", "--receipt", refusal)["receipts"], 1)


class Sources(ReplyTest):
    def setUp(self):
        super().setUp()
        self.start()
        self.letters = [letter("x@elsewhere.test", "From here on\nspam\n"), letter(self.player, self.block(self.seat, "say hello"))]

    def fates(self, *paths):
        return [outcome["fate"] for outcome in self.json("mail", "receive", *paths)]

    def test_an_mbox(self):
        with closing(mailbox.mbox(self.folder / "mbox")) as box:
            for mail in self.letters:
                box.add(mail)
        self.assertEqual(self.fates("mbox"), ["stranger", "accepted"])

    def test_a_piped_mail_may_have_a_line_that_starts_with_from(self):
        mail = raw_letter(self.player, "X: y", b"Hello\n\nFrom here on I attack\n" + self.block(self.seat, "say hello").encode())
        self.assertEqual(self.fates(self.write("piped", b"From x Tue Aug  4 12:00:00 2026\n" + mail)), ["accepted"])

    def test_a_maildir(self):
        box = mailbox.Maildir(self.folder / "Maildir")
        for mail in self.letters:
            box.add(mail)
        self.assertCountEqual(self.fates("Maildir"), ["stranger", "accepted"])
        self.assertCountEqual(self.fates("Maildir"), ["stranger", "duplicate"])

    def test_a_bad_mail_never_blocks_those_behind_it(self):
        nested = b"".join(b"--%d\nContent-Type: multipart/mixed; boundary=%d\n\n" % (level, level + 1) for level in range(30))
        bad = {"25 MiB": raw_letter(self.player, "X: y", b"0123456789abcde\n" * (26 << 16)),
               "20 levels": raw_letter(self.player, "Content-Type: multipart/mixed; boundary=0", nested),
               "1,000": raw_letter(self.player, "Content-Type: multipart/mixed; boundary=b", b"--b\n\nx\n" * 1001),
               "256 KiB": raw_letter(self.player, "X: y\n" * 60000 + "X: y", b"x"),
               "binary data": raw_letter(self.player, "X: y", self.block(self.seat, "resign\0").encode()),
               "too tangled": raw_letter(self.player, "Content-Type: text/html", b"<div>" * 200000)}
        names = [self.write(f"{index}.eml", mail) for index, mail in enumerate([b"", bytes(range(256)), *bad.values(), bytes(self.letters[1])])]
        self.assertEqual(self.fates(*names), ["unreadable"] * 2 + ["refused"] * len(bad) + ["accepted"])
        for limit, answer in zip(bad, self.mails(self.seat)[1:]):
            self.assertIn(limit, re.sub(r"\s+", " ", text_of(answer)))

    def test_mail_for_a_damaged_game_is_set_aside_and_can_come_again(self):
        self.sql("DROP TRIGGER entries_stay_the_same")
        self.sql("UPDATE entries SET public = 'x' || public")
        self.assertIn("not sound", self.receive(self.letters[1])["detail"])
        self.sql("UPDATE entries SET public = substr(public, 2)")
        self.assertEqual(self.receive(self.letters[1])["fate"], "accepted")

    def test_status_75_asks_for_another_try_and_leaves_no_half_of_a_mail(self):
        self.run_pbem("mail", "receive", "--journal", "unmounted/pbem.db", stdin=bytes(self.letters[1]), status=75)
        self.sql("CREATE TRIGGER full BEFORE INSERT ON arrivals BEGIN SELECT RAISE(ABORT, 'no room'); END")
        before = self.dump()
        self.run_pbem("mail", "receive", stdin=bytes(self.letters[1]), status=75)
        self.assertEqual(self.dump(), before)
        self.run_pbem("mail", "receive", "missing.eml", status=1)

    def test_submit_sends_the_host_to_mail_receive(self):
        mail = letter(self.player)
        mail.set_content(self.block(self.seat, "say hello"), cte="base64")
        self.assertIn("pbem mail receive saved.eml", self.refused("submit", self.write("saved.eml", bytes(mail))))
