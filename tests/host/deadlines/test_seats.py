"""Seats that change hands, the bot's seats, spectators, and the host's desk."""

import csv
import io

from tests.host.deadlines.clocks import ClockTest, iso
from tests.host.mailroom.replies import letter


class Handovers(ClockTest):
    def test_a_new_player_has_a_new_ticket_and_the_whole_time_and_the_old_one_nothing(self):
        self.begin()
        old = self.block(self.seat, "resign")
        self.at(days=2)
        self.pbem("handover", "g", self.seat, "Heir <heir@example.org>", "--reason", "moved away")
        self.assertIn("this ticket is spent", self.refused("submit", "-", stdin=old))
        self.assertEqual(self.receive_in_vain(letter(self.player, old + "\nform\n"), "stranger"), [])
        self.assertEqual([mail["To"].addresses[0].addr_spec for mail in self.mails(self.seat)
                          if self.ticket(self.seat) in mail.get_body(("plain",)).get_content()], ["heir@example.org"])
        self.assertIn(f"{self.seat} to a new player", self.newest_mail(self.other)[1])
        self.assertNotIn("example.org", self.pbem("export", "g", "--seat", self.seat))
        self.send()
        self.assertEqual(self.due(), iso(days=5))
        self.assertEqual(self.receive(letter("heir@example.org", self.block(self.seat, "say hello")))["fate"], "accepted")
        self.assert_verifies()

    def test_no_address_gets_into_the_record_and_no_player_names_a_successor(self):
        self.start()
        self.assertIn("must hold no address", self.refused("handover", "g", "german", "a@example.org", "--reason", "to a@example.org"))
        self.assertIn("only the host", self.refuse("german", "propose handover entente to a new player"))

    def test_where_the_host_plays_it_needs_the_opponents_consent(self):
        self.start("--host-plays", "german", seed=None)
        self.assertIn("no seat can go to the bot", self.refused("handover", "g", "entente", "bot"))
        self.pbem("handover", "g", "entente", "puppet@example.org")
        self.submit("entente", "decline 2")
        self.pbem("handover", "g", "entente", "heir@example.org")
        self.assertEqual(self.status()["seats"][1]["player"], "entente@example.org")
        self.submit("entente", "agree 4")
        self.assertEqual(self.sql("SELECT address FROM addresses WHERE viewer = 'entente'"), [("heir@example.org",)])
        self.assert_verifies()

    def test_a_seat_can_come_back_from_the_bot(self):
        self.start()
        self.pbem("handover", "g", self.seat, "bot")
        self.assertIn("already plays", self.refused("handover", "g", self.seat, "bot"))
        self.pbem("handover", "g", self.seat, self.player)
        awaited = {self.play(1)["waiting"][0]["seat"] for _ in range(6)}
        self.assertIn(self.seat, awaited)


class Solo(ClockTest):
    def solo(self, *flags, game="g", scenario="belgium-1914", seats=("entente", "german")):
        return self.pbem("new", game, "--scenario", scenario, "--no-pictures", "--seat", f"{seats[0]}=me@example.org",
                         *(word for seat in seats[1:] for word in ("--seat", f"{seat}=bot")), *flags)

    def test_the_bot_answers_at_once_and_the_player_gets_one_mail_for_each_file(self):
        self.assertIn("written by the bot", self.solo("--seed", "x"))
        files = 0
        while not (status := self.status())["over"]:
            self.assertEqual([waiting["seat"] for waiting in status["waiting"]], ["entente"])
            block = self.pbem("suggest", "g", "entente")
            answer = self.pbem("submit", "-", stdin=block)
            files += 1
        self.assertEqual(self.pbem("submit", "-", stdin=block), answer)
        self.assertEqual(len(self.mails()), files + 1)
        self.assert_verifies()

    def test_bots_finish_every_ruleset_and_a_seed_repeats_them(self):
        for item in {item["ruleset"]: item for item in sorted(self.scenarios(), key=lambda item: item["name"].endswith("-small"))}.values():
            seats = [word for seat in item["seats"] for word in ("--seat", f"{seat}=bot")]
            for game in (item["name"], "again-" + item["name"]):
                self.pbem("new", game, "--scenario", item["name"], "--no-pictures", "--seed", "x", *seats)
            self.assertEqual((self.status(game)["over"], self.status(game)["state"]), (True, self.status(item["name"])["state"]))
            self.pbem("verify", "--game", game)

    def test_opposite_a_playing_host_it_is_a_practice_game_in_which_the_bot_agrees(self):
        self.solo("--host-plays", "entente", game="unseeded")
        self.assertEqual(self.status("unseeded")["dice_mode"], "practice")
        self.solo("--host-plays", "entente", "--seed", "x")
        first = self.status()
        self.assertNotEqual(self.play(1)["state"], first["state"])
        self.pbem("rewind", "g", first["entries"])
        self.assertEqual(self.status()["state"], first["state"])
        self.assert_verifies()

    def test_in_a_game_that_counts_the_bot_gives_nothing_away(self):
        self.solo()
        self.assertIn("German declines", self.submit("entente", "propose result entente because I ask nicely"))
        self.assertEqual((self.status()["over"], self.status()["dice_mode"]), (False, "sealed"))


class Addresses(ClockTest):
    def test_a_spectator_gets_the_public_report_from_the_start_or_later(self):
        self.start("--spectator", "early@example.org", scenario="brandywine")
        self.play(2)
        for _ in range(2):
            self.pbem("set", "g", "--spectator", "late@example.org")
        self.assertEqual([mail["To"] for mail in self.mails("spectator")], ["early@example.org"] * 3 + ["late@example.org"])
        self.assertEqual(self.last_mail_text("spectator"), self.pbem("report", "g"))
        self.pbem("set", "g", "--drop", "EARLY@example.org")
        self.play(1)
        self.assertEqual([mail["To"] for mail in self.mails("spectator")], ["late@example.org"] * 2)

    def test_a_seat_gains_an_address_but_never_loses_its_last(self):
        self.start()
        self.assertIn("the only address", self.refused("set", "g", "--drop", self.player))
        self.assertIn("gets no mail", self.refused("set", "g", "--drop", "nobody@example.org"))
        self.pbem("set", "g", "--seat", f"{self.seat}=phone@example.org")
        self.assertEqual(self.receive(letter("phone@example.org", self.block(self.seat, "say hello")))["fate"], "accepted")

    def test_mail_that_waits_for_a_dropped_address_never_goes(self):
        self.start()
        self.pbem("set", "g", "--seat", f"{self.seat}=right@example.org", "--drop", self.player)
        self.assertEqual([mail["To"] for mail in self.mails(self.seat)], ["right@example.org"])
        self.assertNotIn(self.player, self.pbem("mail", "queue"))

    def test_a_playing_host_cannot_readdress_the_other_seat_or_add_an_umpire(self):
        self.start("--host-plays", "german", "--seat", "entente=phone@example.org")
        self.assertIn("only by consent", self.refused("set", "g", "--seat", "entente=friend@example.org"))
        self.assertIn("only by consent", self.refused("set", "g", "--drop", "phone@example.org"))
        self.assertIn("the one that it began with", self.refused("set", "g", "--umpire", "friend@example.org"))
        self.pbem("set", "g", "--seat", "german=laptop@example.org", "--spectator", "friend@example.org")


class Desk(ClockTest):
    def test_it_says_who_is_awaited_since_when_what_is_overdue_and_what_is_stuck(self):
        self.begin()
        self.at(days=2)
        self.new("--deadline", "3d", game="fresh")
        self.send()
        self.new(game="stuck")
        self.sql("UPDATE mails SET trouble = 'parked' WHERE sent IS NULL AND viewer = 'german'")
        self.at(days=4, hours=1)
        desk = self.pbem("status")
        for words in (f"{self.seat}: asked {iso()}, 4 days 1 hour ago; OVERDUE by 1 day 1 hour", "due in 23 hours",
                      "its mail is not yet sent\n    1 mail STUCK", "3 games, 3 running; 1 seat overdue; 1 mail stuck"):
            self.assertIn(words, desk)
        self.assertEqual([(game["clocks"][0]["overdue"], game["stuck_mails"]) for game in self.json("status")],
                         [(True, 0), (False, 0), (False, 1)])

    def test_it_agrees_with_each_games_own_status_even_with_a_stale_summary(self):
        self.begin()
        (stale,) = self.sql("SELECT head, status FROM summaries")
        own = self.play(3)
        for seat in own["seats"]:
            del seat["result"], seat["days_used"]
        self.assertEqual(self.json("status"), [own])
        self.sql("UPDATE summaries SET head = ?, status = ?", *stale)
        self.assertEqual(self.json("status"), [own])

    def test_standings_give_each_seats_player_result_score_and_days(self):
        self.pbem("new", "g", "--scenario", "belgium-1914", "--tag", "Cup", "--holiday", "2026-08-05",
                  "--seat", 'german="=SUM(A1), Ünal" <+g@example.org>', "--seat", "entente=e@example.org")
        self.new(game="untagged")
        self.pbem("new", "bots", "--scenario", "tablecloth-small", "--tag", "cup", "--seed", "x", "--no-pictures",
                  *(word for item in self.scenarios() if item["name"] == "tablecloth-small"
                    for seat in item["seats"] for word in ("--seat", f"{seat}=bot")))
        self.at(days=0.25)
        self.send()
        self.at(days=3.75)
        self.submit("german", "resign")
        self.at(days=30)
        rows = list(csv.DictReader(io.StringIO(self.pbem("status", "--tag", "cup", "--csv"), newline="")))
        self.assertEqual([[row[key] for key in ("game", "player", "name", "result", "days_used")] for row in rows[:2]],
                         [["g", "'+g@example.org", "'=SUM(A1), Ünal", "loss", "2.50"], ["g", "e@example.org", "", "win", "0.00"]])
        self.assertEqual({row["seat"]: int(row["score"]) for row in rows[2:]}, self.json("report", "bots")["scores"])
        self.assertRegex(self.pbem("status", "--tag", "cup"), r"g +german +\+g@example.org +=SUM\(A1\), Ünal +loss +0 +2.50\n")
        self.pbem("set", "g", "--untag", "cup")
        self.assertEqual([game["game"] for game in self.json("status", "--tag", "cup")], ["bots"])
        self.assertIn("no game has the tag", self.refused("status", "--tag", "plate"))
