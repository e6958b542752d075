"""Fetching and sending against Dovecot and an SMTP server, and what is said when they fail."""

import socket

from tests.host.mailroom.office import OfficeTest
from tests.host.mailroom.replies import letter, raw_letter, text_of
from tests.host.mailroom.servers import line_that_breaks, wait_until


class Settings(OfficeTest):
    def complaint(self, status=3, **changes):
        self.configure(**changes)
        return self.run_pbem("mail", "test", status=status).stderr

    def test_both_kinds_of_tls_work_with_a_password_or_a_token(self):
        self.begin()
        starttls = dict(imap=f"imap://127.0.0.1:{self.servers.imap_port}", smtp=f"smtp://127.0.0.1:{self.servers.smtp_port}")
        for changes, mechanism in (({}, "PLAIN"), (starttls, "PLAIN"), (dict(password_command=None, token_command="echo pw"), "XOAUTH2")):
            self.configure(**changes)
            self.assertRegex(self.pbem("mail", "test"), "fetching: the folder 'INBOX' .* has 0 mails\nsending: .* takes mail from")
            self.assertEqual(self.servers.logins()[-1], mechanism)
        self.assertEqual(self.inbox("german"), [])

    def test_the_password_may_come_from_the_environment_and_never_reaches_the_journal(self):
        self.begin()
        self.environment["PBEM_MAIL_PASSWORD"] = "hunter2"
        self.configure(password_command=None, imap=None)
        failure = self.run_pbem("mail", "send", status=3)
        self.assertIn("refused the login", failure.stderr)
        self.assertNotIn("hunter2", failure.stderr + "".join(self.dump()))
        self.environment["PBEM_MAIL_PASSWORD"] = "pw"
        self.pbem("mail", "send")
        self.assertEqual(len(self.inbox("german")), 1)

    def test_no_password_goes_to_a_server_without_tls_or_a_trusted_certificate(self):
        before = self.servers.logins()
        self.assertIn("offers no TLS", self.complaint(smtp=f"smtp://127.0.0.1:{self.servers.plain_smtp_port}"))
        self.assertEqual(self.complaint(ca_file=None).count("certificate that cannot be trusted"), 2)
        self.assertEqual(self.servers.logins(), before)

    def test_each_fault_is_named_in_plain_words(self):
        self.assertRegex(self.complaint(password_command="echo wrong", smtp=None), "IMAP server .* refused the login")
        self.assertIn("the login works, but the folder 'war games' cannot be opened",
                      self.complaint(imap=f"imaps://127.0.0.1:{self.servers.imaps_port}/war games"))
        self.assertIn("use STARTTLS", self.complaint(smtp=f"smtps://127.0.0.1:{self.servers.smtp_port}"))
        self.assertIn("the password-command failed: locked", self.complaint(password_command="echo locked >&2; false"))
        self.assertIn("530", self.complaint(password_command=None, imap=None))
        self.assertIn("no program to run", self.complaint(smtp=None, sendmail="./missing -x"))
        with socket.socket() as deaf:
            deaf.bind(("127.0.0.1", 0))
            self.assertIn("takes no connection", self.complaint(smtp=f"smtps://127.0.0.1:{deaf.getsockname()[1]}"))

    def test_a_mistake_in_the_file_is_named_and_no_password_is_repeated(self):
        for changes, words in ((dict(password="hunter2"), "does not belong"), (dict(imap="imaps://me:hunter2@127.0.0.1"), "user or password"),
                               (dict(smpt="x"), "no setting 'smpt'"), (dict(address=None), "no address"), (dict(per_minute="few"), "whole number"),
                               (dict(imap="127.0.0.1"), "imaps://HOST"), (dict(sendmail="true"), "keep one"), (dict(user="me\nhunter2"), "line 9")):
            complaint = self.complaint(status=1, **changes)
            self.assertRegex(complaint, f"(?s)mail.conf: .*{words}")
            self.assertNotIn("hunter2", complaint)

    def test_the_address_is_the_sender_and_the_hosts_own(self):
        (self.folder / "mail.conf").unlink()
        self.begin()
        self.configure(address=f"The Club <{self.referee}@game.test>")
        self.pbem("mail", "send")
        (mail,) = self.inbox("german")
        self.assertEqual((mail["From"], mail["Return-Path"], mail["X-Unsent"], mail["Auto-Submitted"]),
                         (f"The Club <{self.referee}@game.test>", f"<{self.referee}@game.test>", None, "auto-generated"))
        self.assertIn("You play german", self.new("--seat", f"german={self.referee}@game.test", game="h").stdout)


class Sending(OfficeTest):
    def setUp(self):
        super().setUp()
        self.begin()

    def fail_for_german(self, fault):
        self.servers.fault(self.users["german"], fault)
        self.run_pbem("mail", "run", status=3)
        self.servers.fault(self.users["german"], None)
        self.assertEqual(len(self.inbox("entente")), 1)

    def run_at(self, time):
        self.environment["PBEM_NOW"] = time
        self.pbem("mail", "run")
        return len(self.inbox("german"))

    def test_a_sent_mail_is_its_draft_and_goes_once(self):
        draft = self.last_mail_text("german")
        self.pbem("mail", "send")
        self.pbem("mail", "send")
        self.assertEqual([text_of(mail) for mail in self.inbox("german")], [draft])
        self.assertEqual((self.mails(), self.sql("SELECT DISTINCT sent FROM mails")), ([], [("2026-08-04T12:00:00Z",)]))

    def test_a_4xx_defers_that_mail_alone(self):
        self.fail_for_german("rcpt 451 4.3.0 Try again later")
        self.assertRegex(self.pbem("mail", "queue"), "deferred mail 1 of g .*\n.*451 4.3.0 Try again later\n.*2026-08-04T12:01:00Z")
        self.assertEqual((self.run_at("2026-08-04T12:00:59Z"), self.run_at("2026-08-04T12:01:00Z"), self.queue()), (0, 1, []))

    def test_a_5xx_parks_a_mail_for_a_day_and_never_drops_it(self):
        self.fail_for_german("data 550 5.4.5 Daily quota exceeded")
        self.pbem("mail", "send")
        self.assertEqual((self.queue(), self.sql("SELECT count(*) FROM stuck_mails")), ([("german", "parked")], [(1,)]))
        self.assertEqual((self.run_at("2026-08-05T11:00:00Z"), self.run_at("2026-08-05T12:00:00Z")), (0, 1))

    def test_parked_mail_can_be_tried_at_once(self):
        self.fail_for_german("rcpt 550 5.1.1 No such user")
        self.pbem("mail", "send", "--parked")
        self.assertEqual(len(self.inbox("german")), 1)

    def test_after_a_lost_reply_a_mail_goes_again_with_the_same_id(self):
        self.fail_for_german("drop")
        self.pbem("mail", "send")
        first, second = self.inbox("german")
        self.assertEqual(first["Message-ID"], second["Message-ID"])

    def test_a_failing_server_blocks_no_roll_and_the_mail_waits(self):
        self.configure(smtp=f"smtp://127.0.0.1:{self.servers.plain_smtp_port}")
        self.servers.deliver(self.referee, letter(f"{self.users['german']}@game.test", self.pbem("suggest", "g", "german")))
        for _ in range(2):
            self.run_pbem("mail", "run", status=3)
        self.assertEqual((self.status()["entries"], {state for _, state in self.queue()}), (2, {"deferred"}))
        self.configure()
        self.assertEqual((self.run_at("2026-08-04T12:00:00Z"), self.queue()), (2, []))

    def test_a_lost_or_damaged_draft_is_made_again(self):
        self.receive(letter(f"{self.users['german']}@game.test", "hello"))
        texts = [text_of(mail) for mail in self.mails("german")]
        report, notice = sorted((self.folder / "outbox").glob("*german.eml"))
        report.write_bytes(b"\0" * 100)
        notice.unlink()
        self.pbem("mail", "send")
        self.assertEqual([text_of(mail) for mail in self.inbox("german")], texts)

    def test_the_pace_holds_from_one_run_to_the_next(self):
        self.configure(per_minute=1)
        for time, sent in (("12:00:00", 1), ("12:00:59", 1), ("12:01:00", 2)):
            self.run_at(f"2026-08-04T{time}Z")
            self.assertEqual(len(self.inbox("german") + self.inbox("entente")), sent)


class Fetching(OfficeTest):
    def setUp(self):
        super().setUp()
        self.begin()

    def test_every_mail_of_a_long_folder_is_read_once(self):
        for number in range(220):
            self.servers.deliver(self.referee, letter("x@elsewhere.test", f"spam {number}"))
        self.say("german")
        self.assertEqual((self.fetch(), self.fetch()), (["stranger"] * 220 + ["accepted"], []))

    def test_a_mail_that_another_program_has_read_is_still_new(self):
        with self.servers.imap(self.referee) as client:
            client.create('"war games"')
            client.append('"war games"', r"(\Seen)", '" 3-Aug-2026 09:30:00 +0200"',
                          bytes(letter(f"{self.users['german']}@game.test", self.block("german", "say hello"), Date="1 Jan 2020 00:00 +0000")))
        self.configure(imap=f"imaps://127.0.0.1:{self.servers.imaps_port}/war games")
        self.assertEqual(self.fetch(), ["accepted"])
        self.assertEqual(self.sql("SELECT arrived FROM arrivals"), [("2026-08-03T07:30:00Z",)])

    def test_a_mail_counts_from_its_arrival_however_late_it_is_fetched(self):
        self.pbem("set", "g", "--deadline", "3d", "--missed", "forfeit", "--tag", "cup")
        self.pbem("mail", "send")
        with self.servers.imap(self.referee) as client:
            client.append("INBOX", None, '" 6-Aug-2026 12:00:00 +0000"',
                          bytes(letter(f"{self.users['german']}@game.test", self.block("german", "cut in good time"))))
        self.environment["PBEM_NOW"] = "2026-08-20T12:00:00Z"
        self.assertEqual(self.json("mail", "run")["deadlines"], [])
        status = self.status()
        self.assertEqual((status["entries"], status["over"], status["seats"][0]["days_used"]), (2, False, 2))

    def test_a_new_uidvalidity_loses_nothing_and_repeats_nothing(self):
        self.say("german")
        self.fetch()
        self.say("entente")
        self.servers.renumber(self.referee, validity=7, next_uid=4_000_000_000)
        self.assertEqual((self.fetch(), self.fetch("--again")), (["duplicate", "accepted"], ["duplicate"] * 2))
        self.assertEqual(self.sql("SELECT validity, uid FROM cursors"), [(7, 4_000_000_001)])

    def test_a_huge_empty_or_unreadable_mail_blocks_nothing(self):
        self.servers.deliver(self.referee, raw_letter(f"{self.users['german']}@game.test", "X: y", b"0123456789abcde\n" * (26 << 16)))
        self.servers.deliver(self.referee, b"")
        self.say("german")
        self.assertEqual(self.fetch(), ["refused", "unreadable", "accepted"])
        self.assertIn("25 MiB", text_of(self.mails("german")[1]))

    def test_a_connection_that_drops_in_mid_mail_loses_nothing(self):
        self.say("german")
        self.servers.deliver(self.referee, letter(f"{self.users['entente']}@game.test", self.block("entente", "say hello") + "and so on\n" * 20000))
        with line_that_breaks(self.servers.imaps_port, after_bytes=100_000) as port:
            self.configure(imap=f"imaps://127.0.0.1:{port}")
            self.assertIn("broke off", self.run_pbem("mail", "fetch", status=3).stderr)
        self.assertEqual((self.status()["entries"], self.sql("SELECT uid FROM cursors")), (2, [(1,)]))
        self.configure()
        self.assertEqual(self.fetch(), ["duplicate", "accepted"])

    def test_the_cursor_moves_only_with_the_entry(self):
        self.say("german")
        self.sql("CREATE TRIGGER full BEFORE INSERT ON cursors BEGIN SELECT RAISE(ABORT, 'no room'); END")
        self.refused("mail", "fetch")
        self.sql("DROP TRIGGER full")
        self.assertEqual(self.fetch(), ["accepted"])

    def test_watch_outlasts_a_failure(self):
        self.configure(password_command="echo >> tries; cat secret")
        watcher = self.launch("mail", "run", "--watch", "--every", "1")
        wait_until((self.folder / "tries").exists)
        self.say("german")
        self.write("secret", "pw\n")
        wait_until(lambda: len(self.inbox("entente")) == 2)
        self.assertIsNone(watcher.poll())

    def test_watch_warns_of_a_broken_template_in_the_round_that_meets_it(self):
        (self.folder / "own").mkdir()
        self.write("own/subject.txt", "{{#never}}")
        self.sql("INSERT INTO settings VALUES (1, 'templates', ?)", str(self.folder / "own"))
        self.say("german")
        with open(self.folder / "warnings", "wb") as warnings:
            self.launch("mail", "run", "--watch", stderr=warnings)
        wait_until(lambda: "subject.txt:1: warning" in (self.folder / "warnings").read_text())
