"""Whole games over the real servers, and runs that overlap or are killed."""

import itertools
import random
import smtplib
import time

from tests.host.mailroom.office import SEATS, OfficeTest
from tests.host.mailroom.replies import filled, letter, quoted, text_of
from tests.host.mailroom.servers import wait_until


class Campaign(OfficeTest):
    def post(self, mail):
        with smtplib.SMTP_SSL("127.0.0.1", self.servers.smtps_port, "players.test", context=self.servers.tls()) as server:
            server.login(mail["From"], "pw")
            server.send_message(mail, to_addrs=[f"{self.referee}@game.test"])

    def reply(self, seat):
        """The ticket is the one that was mailed."""
        report = max(self.inbox(seat), key=lambda mail: int(mail["Message-ID"].split("@")[0].split(".")[1]))
        body = "Here you are.\n\nThe referee wrote:\n" + quoted(filled(text_of(report), *self.suggested(seat)))
        return letter(f"{self.users[seat]}@game.test", body, subject=f"Re: {report['Subject']}", In_Reply_To=report["Message-ID"])

    def test_a_whole_game_through_every_fault_is_the_game_that_files_would_give(self):
        self.begin()
        self.pbem("mail", "run")
        faults = itertools.chain(["rcpt 451 Later", "data 451 Busy", "data 554 Quota", "drop"], itertools.repeat(None))
        files = 0
        while not (status := self.status())["over"]:
            seat, files = status["waiting"][0]["seat"], files + 1
            mail = self.reply(seat)
            self.post(mail)
            if files % 4 == 0:
                self.post(mail)
            if files == 6:
                self.servers.renumber(self.referee, validity=9, next_uid=1)
            if fault := next(faults):
                self.servers.fault(self.users[seat], fault)
                self.run_pbem("mail", "run", status=3)
                self.servers.fault(self.users[seat], None)
                self.pbem("mail", "send", "--parked")
            else:
                self.pbem("mail", "run")
            self.assertEqual(self.status()["entries"], files + 1)
        self.assertGreater(files, 6)
        self.assert_all_mail_arrived()
        self.write("last.eml", bytes(self.inbox("german")[-1]))
        self.pbem("verify", self.write("transcript", self.pbem("export", "g")), "--receipt", "last.eml")
        self.begin("h")
        self.assertEqual(self.play(game="h")["state"], status["state"])

    def assert_all_mail_arrived(self):
        arrived = {mail["Message-ID"].strip("<>") for seat in SEATS for mail in self.inbox(seat)}
        self.assertEqual(arrived, {message_id for (message_id,) in self.sql("SELECT message_id FROM mails")})
        self.assertEqual((self.queue(), self.mails()), ([], []))

    def fill_the_folder(self, games):
        for game in range(games):
            self.begin(f"g{game}")
            self.say("german", f"g{game}")
            self.servers.deliver(self.referee, letter(f"{self.users['entente']}@game.test", "thanks", subject=f"[g{game}]"))

    def assert_each_mail_counted_once(self, games):
        self.assertEqual(self.sql("SELECT count(*) FROM entries GROUP BY game"), [(2,)] * games)
        self.assertEqual(self.sql("SELECT fate, count(*) FROM arrivals GROUP BY fate"), [("accepted", games), ("no orders", games)])
        self.assertEqual(self.sql("SELECT count(*) FROM mails GROUP BY game"), [(5,)] * games)
        self.assert_all_mail_arrived()

    def test_a_run_that_is_killed_again_and_again_loses_and_repeats_nothing(self):
        self.fill_the_folder(12)
        chance = random.Random(1)
        for steps in range(1, 80, 7):
            run = self.launch("mail", "run")
            wait_until(lambda: run.poll() is not None or
                       self.sql("SELECT (SELECT count(*) FROM arrivals) + count(sent) FROM mails")[0][0] >= steps)
            time.sleep(chance.random() / 200)
            run.kill()
            run.wait()
        self.pbem("mail", "run")
        self.assert_each_mail_counted_once(12)

    def test_runs_that_overlap_send_nothing_twice(self):
        self.fill_the_folder(6)
        runs = [self.launch("mail", "run") for _ in range(4)]
        self.assertEqual([run.wait() for run in runs], [0] * 4)
        self.assert_each_mail_counted_once(6)
        self.assertEqual(sum(len(self.inbox(seat)) for seat in SEATS), 30)
