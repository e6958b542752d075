"""When a deadline falls, and what follows it."""

import socket
import subprocess

from tests.cli.harness import PBEM, html_of
from tests.host.deadlines.clocks import ClockTest, iso, unfolded
from tests.host.mailroom.replies import letter

CONFIG = "[mail]\naddress = referee@example.org\nimap = imaps://127.0.0.1:%d/INBOX\npassword-command = echo secret\n"


class WhenItFalls(ClockTest):
    def test_the_clock_starts_when_the_mail_is_sent(self):
        self.start("--deadline", "3d", "--missed", "forfeit")
        self.assertEqual(self.enforce(days=30), [])
        self.send()
        self.assertEqual(self.due(), iso(days=33))

    def test_a_report_shows_it_in_the_players_own_zone(self):
        self.begin("--zone", "Asia/Kolkata", "--zone", "german=America/New_York", "--zone", "entente=America/New_York")
        self.assertIn("Your answer is due by Fri 7 Aug 2026, 08:00 EDT.", self.report)
        data = self.json("report", "g", "--seat", self.seat)
        self.assertEqual((data["deadline"], data["deadline_at"]), ("Fri 7 Aug 2026, 08:00 EDT", iso(days=3)))

    def test_the_html_part_says_what_the_text_does(self):
        self.new("--deadline", "3d", "--grace", "1d", "--missed", "forfeit")
        self.assertIn("with grace until Sat 8 Aug 2026, 12:00 UTC. After that, you forfeit", html_of(self.mails("german")[-1]))
        self.assertIn("more time 2d", html_of(self.mails("german")[-1]))
        self.pbem("pause", "g")
        self.pbem("resend", "g", "german")
        self.assertIn("clocks are stopped", html_of(self.mails("german")[-1]))

    def test_daylight_saving_moves_nothing(self):
        self.environment["PBEM_NOW"] = "2026-10-23T12:00:00Z"
        self.begin("--zone", "Europe/Brussels")
        self.assertEqual(self.due(), "2026-10-26T12:00:00Z")
        self.assertIn("Mon 26 Oct 2026, 13:00 CET", self.report)

    def test_only_a_seat_that_owes_a_decision_has_one(self):
        self.begin()
        self.assertIsNone(self.json("report", "g", "--seat", self.other)["deadline"])
        self.at(days=9)
        self.assertEqual([item["seat"] for item in self.json("deadlines")], [self.seat])
        self.assertIn("has no deadline now", self.refused("extend", "g", self.other, "1d"))

    def test_talk_standing_orders_a_reseed_and_a_copy_do_not_restart_it(self):
        self.begin()
        self.at(days=1)
        self.submit(self.seat, "say soon")
        self.submit(self.other, "say hurry")
        self.submit(self.seat, "losses: spread")
        self.pbem("reseed", "g")
        self.receive(letter(self.player, "report"))
        self.send()
        self.assertEqual(self.due(), iso(days=3))

    def test_each_new_decision_and_a_rewind_have_the_whole_time(self):
        self.begin()
        for day in range(1, 6):
            self.at(days=day)
            self.play(1)
            self.send()
            self.assertEqual(self.due(), iso(days=day + 3))
        self.at(days=6)
        self.pbem("rewind", "g", "5")
        self.send()
        self.assertEqual(self.due(), iso(days=9))

    def test_a_holiday_is_whole_days_in_the_players_zone_and_stops_only_that_clock(self):
        self.begin("--zone", "+02:00")
        self.pbem("set", "g", "--holiday", f"{self.other}=2026-08-05..2026-08-20")
        self.assertEqual(self.due(), iso(days=3))
        self.pbem("set", "g", "--holiday", f"{self.seat}=2026-08-06..2026-08-07", "--holiday", "2026-08-07..2026-08-08")
        self.assertEqual(self.due(), iso(days=6))
        self.assertIn("due by Mon 10 Aug 2026, 14:00 +02", self.newest_mail(self.seat)[1])
        self.at(days=2, hours=10)
        self.pbem("set", "g", "--end-holidays")
        self.assertEqual(self.due(), iso(days=4))

    def test_a_pause_keeps_the_time_that_was_left(self):
        self.begin("--missed", "forfeit")
        self.at(days=1)
        self.pbem("pause", "g")
        self.assertIn("clocks are stopped", self.newest_mail(self.seat)[1])
        self.assertIn("already paused", self.refused("pause", "g"))
        self.assertEqual((self.enforce(days=50), self.due()), ([], None))
        self.pbem("resume", "g")
        self.assertEqual(self.due(), iso(days=52))
        self.assertIn("not paused", self.refused("resume", "g"))

    def test_an_extension_of_a_late_seat_counts_from_now(self):
        self.begin()
        self.pbem("extend", "g", self.seat, "12h")
        self.assertEqual(self.due(), iso(days=3, hours=12))
        self.at(days=10)
        self.pbem("extend", "g", self.seat, "1d")
        self.assertEqual(self.due(), iso(days=11))

    def test_a_change_never_takes_away_time_that_a_player_was_told_of(self):
        self.begin()
        self.pbem("set", "g", "--deadline", "1h")
        self.assertEqual(self.due(), iso(days=3))
        self.pbem("set", "g", "--deadline", "none")
        self.assertEqual((self.enforce(days=20), self.due()), ([], None))
        self.pbem("set", "g", "--deadline", "2d")
        self.assertEqual(self.due(), iso(days=22))

    def test_bad_arrangements_are_refused_by_name_and_start_nothing(self):
        for flag, value in (("deadline", "3"), ("deadline", "3 months"), ("grace", "-1d"), ("remind", "999999999999d"),
                            ("deadline", ""), ("missed", "shoot"), ("zone", "Mars/Olympus"), ("zone", "UTC+20"),
                            ("zone", "/etc/localtime"), ("holiday", "2026-02-30"), ("holiday", "2026-08-09..2026-08-01")):
            message = self.run_pbem("new", "g", "--scenario", "belgium-1914", "--seat", "german=bot", "--seat", "entente=bot",
                                    f"--{flag}", value, status=2).stderr
            self.assertIn(f"'{value}'", message)
        self.assertIsNone(self.dump())


class WhatFollows(ClockTest):
    def test_each_notice_goes_once(self):
        self.begin("--remind", "12h")
        moments = [dict(days=2, hours=11), dict(days=2, hours=12), dict(days=3), dict(days=3, seconds=1), dict(days=40)]
        self.assertEqual([self.enforce(**moment) for moment in moments], [[], ["reminded"], [], ["late"], []])
        self.assertEqual([mail["Subject"] for mail in self.mails(self.seat)[1:]],
                         [f"[g] Reminder: your move, {self.seat}", f"[g] Overdue: your move, {self.seat}"])
        self.assertEqual(self.form_in(self.last_mail_text(self.seat)), self.pbem("form", "g", self.seat))
        self.assertEqual(self.status()["entries"], 1)

    def test_an_extended_deadline_has_a_reminder_of_its_own(self):
        self.begin()
        self.assertEqual(self.enforce(days=2), ["reminded"])
        self.pbem("extend", "g", self.seat, "3d")
        self.assertEqual([self.enforce(days=day) for day in (4, 5, 6)], [[], ["reminded"], []])

    def test_overlapping_runs_act_once(self):
        self.begin("--missed", "default")
        self.at(days=4)
        runs = [subprocess.Popen([PBEM, "deadlines"], cwd=self.folder, env=self.environment, stdout=subprocess.PIPE,
                                 stderr=subprocess.DEVNULL, text=True) for _ in range(4)]
        self.assertEqual("".join(run.communicate()[0] for run in runs).count("missed its deadline"), 1)
        self.assertEqual(([run.returncode for run in runs], self.status()["entries"]), ([0] * 4, 2))

    def test_mail_run_keeps_the_deadlines(self):
        self.begin("--missed", "forfeit")
        self.at(days=4)
        self.assertEqual(self.json("mail", "run")["deadlines"], [{"game": "g", "seat": self.seat, "did": "forfeit"}])

    def test_no_deadline_is_judged_while_the_mail_cannot_be_fetched(self):
        self.begin("--missed", "forfeit")
        self.at(days=4)
        with socket.socket() as closed:
            closed.bind(("127.0.0.1", 0))
            self.write("mail.conf", CONFIG % closed.getsockname()[1])
            self.run_pbem("mail", "run", status=3)
        self.assertFalse(self.status()["over"])

    def test_a_mail_that_bounced_starts_no_clock(self):
        self.begin("--missed", "forfeit")
        self.receive(letter("MAILER-DAEMON@example.org", f"No such user.\n\nMessage-ID: {self.mails(self.seat)[0]['Message-ID']}", X_Failed_Recipients=self.player))
        self.assertEqual(self.enforce(days=10), [])
        self.pbem("resend", "g", self.seat)
        self.send()
        self.assertEqual(self.due(), iso(days=13))

    def test_orders_at_the_very_deadline_are_in_time(self):
        self.begin("--missed", "forfeit")
        self.assertEqual(self.enforce(days=3), ["reminded"])
        self.receive(letter(self.player, self.block(self.seat, *self.suggested())))
        self.assertEqual(self.enforce(days=4), [])

    def test_a_forfeit_waits_for_the_end_of_the_grace(self):
        self.begin("--grace", "1d", "--missed", "forfeit")
        self.assertIn("with grace until Sat 8 Aug 2026, 12:00 UTC. After that, you forfeit", unfolded(self.report))
        self.assertEqual([self.enforce(days=4), self.enforce(days=4, seconds=1)], [["late"], ["forfeit"]])
        self.assertEqual(self.status()["winner"], self.other)
        self.assertIn("has missed the deadline, and forfeits", self.newest_mail(self.other)[1])
        self.assert_verifies()

    def test_when_every_seat_misses_at_once_nobody_wins(self):
        self.begin("--missed", "forfeit")
        # As in a game whose seats decide at the same time.
        self.sql("INSERT INTO waits (game, seat, entry, asked, allowed) SELECT game, ?, entry, asked, allowed FROM waits", self.other)
        self.enforce(days=4)
        self.assertEqual((self.status()["over"], self.status()["winner"]), (True, None))

    def test_default_orders_spend_the_ticket_and_say_whose_they_are(self):
        self.begin("--missed", "default")
        late = self.block(self.seat, *self.suggested())
        self.assertEqual(self.enforce(days=4), ["default"])
        self.assertIn("\nby deadline\n", self.entry(2))
        self.assertIn("given by default at the deadline", self.newest_mail(self.seat)[1])
        self.assertIn("passed on Fri 7 Aug 2026, 12:00 UTC, so default orders were given for you in entry 2", self.refused("submit", "-", stdin=late))

    def test_default_orders_are_the_standing_answer_else_done_and_are_always_legal(self):
        for scenario in {item["ruleset"]: item["name"] for item in self.scenarios()}.values():
            self.at()
            self.new("--no-pictures", "--deadline", "1h", "--missed", "default", game=scenario, scenario=scenario)
        for day in range(1, 9):
            self.send()
            self.assertEqual(set(self.enforce(days=day)), {"default"})
        for status in self.json("status"):
            self.assertGreaterEqual(status["entries"], 2)
            self.assert_verifies(status["game"])
        self.assertIn(" file done\n", self.entry(3, "belgium-1914") + self.entry(4, "belgium-1914"))

    def test_the_bot_takes_a_missing_players_seat_and_answers_at_once(self):
        self.begin("--missed", "bot")
        self.assertEqual(self.enforce(days=4), ["bot"])
        self.assertIn(f"by deadline\ncorrection handover {self.seat} to the bot", self.entry(2))
        self.assertEqual(self.awaited(), self.other)
        self.assertEqual(self.newest_mail(self.seat)[0], "[g] Your seat has changed hands")
        self.assert_verifies()

    def test_a_playing_host_may_only_wait_or_claim_a_forfeit(self):
        self.begin("--host-plays", "entente", "--missed", "forfeit", seed=None)
        for penalty in ("default", "bot"):
            self.assertIn("only be wait or forfeit", self.refused("set", "g", "--missed", penalty))
        self.assertEqual((self.seat, self.enforce(days=4), self.status()["winner"]), ("german", ["forfeit"], "entente"))
        self.assert_verifies()
