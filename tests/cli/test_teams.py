"""A team wins together, and partners are not enemies."""

import colorsys
import csv
import json
import re

from tests.cli.alliance import BOARD, SCENARIO, SEATS, AllianceTest
from tests.cli.harness import html_of
from tests.host.mailroom.replies import text_of


def one_line(text):
    return " ".join(text.split())


class Winning(AllianceTest):
    def assert_winners(self, winners, team):
        """In every command that tells."""
        answers = [self.status(), self.json("status")[0], self.json("report", "g"), self.json("verify", "--game", "g"),
                   self.json("verify", "-", stdin=self.pbem("export", "g")), self.json("replay", "-", stdin=self.pbem("log", "g"))]
        for answer in answers:
            self.assertEqual((answer["winners"], answer["winning_team"]), (winners, team))
            self.assertIn(answer["winner"], winners or [None])

    def test_nobody_has_won_a_running_game_or_a_draw(self):
        self.begin()
        self.assert_winners([], None)
        self.pbem("ruling", "g", "draw", "--reason", "peace")
        self.assert_winners([], None)

    def test_with_no_teams_one_seat_wins(self):
        self.new("--no-pictures")
        self.submit("german", "resign")
        self.assert_winners(["entente"], None)
        self.sql("UPDATE summaries SET status = json_remove(status, '$.winners', '$.winning_team')")
        self.assert_winners(["entente"], None)

    def test_the_game_ends_when_one_team_is_left(self):
        self.begin()
        self.submit("west", "resign")
        self.assertFalse(self.status()["over"])
        self.submit("east", "resign")
        self.assert_winners(["us", "uk"], "allies")
        self.assertIn("\nover us\n", self.pbem("export", "g"))

    def test_a_seat_that_resigned_is_no_winner(self):
        self.begin("--tag", "cup")
        for seat in ("us", "west", "east"):
            self.submit(seat, "resign")
        self.assert_winners(["uk"], "allies")
        rows = csv.DictReader(self.pbem("status", "--tag", "cup", "--csv").splitlines())
        self.assertEqual([row["result"] for row in rows], ["loss", "win", "loss", "loss"])

    def test_forfeits_end_it_too(self):
        self.begin("--deadline", "1d", "--missed", "forfeit")
        for day in (10, 20):
            self.pbem("mail", "sent")
            self.environment["PBEM_NOW"] = f"2026-08-{day}T12:00:00Z"
            self.pbem("deadlines")
        self.assert_winners(["west", "east"], "axis")

    def test_a_result_for_a_seat_or_a_team_is_the_whole_teams(self):
        self.begin("--tag", "cup")
        for name in ("east", "axis"):
            self.assertIn("adjudged to team axis", self.pbem("ruling", "g", f"result {name}", "--reason", "on points"))
            self.assert_winners(["west", "east"], "axis")
            self.assertEqual([seat["result"] for seat in self.json("status", "--tag", "cup")[0]["seats"]], ["loss", "loss", "win", "win"])
            self.pbem("rewind", "g", 1)

    def test_a_result_for_a_seat_that_resigned_goes_to_its_partners(self):
        self.begin()
        self.submit("west", "resign")
        self.pbem("ruling", "g", "result west", "--reason", "on points")
        self.assert_winners(["east"], "axis")

    def test_with_no_partner_left_it_is_refused(self):
        self.new("--no-pictures", scenario="open-table", seats=["a", "b", "c"])
        self.submit("b", "resign")
        self.assertIn("b has resigned, and so cannot win", self.refused("ruling", "g", "result b", "--reason", "pity"))

    def test_a_seat_in_no_team_wins_alone(self):
        self.new("--no-pictures", scenario=self.write("odd.yaml", SCENARIO.replace(", axis: [west, east]", "")), seats=SEATS)
        for seat in ("us", "uk"):
            self.submit(seat, "resign")
        self.assertFalse(self.status()["over"])
        self.submit("west", "resign")
        self.assert_winners(["east"], None)

    def test_every_text_names_the_team_and_its_seats(self):
        self.begin()
        self.submit("west", "resign")
        last = self.submit("east", "resign")
        mail = self.mailed_to("uk")[-1]
        for text in (last, mail["Subject"], text_of(mail), html_of(mail), self.pbem("status"), self.pbem("verify", "--game", "g"),
                     self.pbem("replay", "-", stdin=self.pbem("log", "g")),
                     *(self.pbem("report", "g", "--format", form) for form in ("text", "markdown", "html"))):
            self.assertIn("team allies (us and uk) wins", one_line(text))

    def test_a_log_can_expect_the_winners(self):
        log = f"scenario {self.write('alliance.yaml', SCENARIO)}\nexpect game: winners = none\numpire: result allies\n"
        self.pbem("replay", self.write("right.log", log + "expect game: winners = us, uk\n"))
        self.assertIn("winners = us, uk, not us", self.refused("replay", self.write("wrong.log", log + "expect game: winners = us\n")))


class Bots(AllianceTest):
    RACE = BOARD + 'turns: 1\nobjectives: [{place: "0101", points: 5, seat: us}]\n'

    def test_simulate_counts_a_win_for_each_partner(self):
        tally = self.json("simulate", self.write("race.yaml", SCENARIO + self.RACE), "--games", 20)
        wins = tally["wins"]
        self.assertGreater(wins["us"], 0)
        self.assertEqual((wins["uk"], wins["east"], wins["us"] + wins["west"] + tally["draws"]), (wins["us"], wins["west"], 20))

    def test_so_do_the_odds(self):
        self.begin(more=self.RACE)
        for seat in SEATS[:3]:
            self.submit(seat, "pass")
        seats = self.json("odds", "-", stdin=self.block("east", "pass"))["seats"]
        self.assertEqual([seat["seat"] for seat in seats if seat["wins_game"]], ["us", "uk"])


class Partners(AllianceTest):
    def test_the_opening_mail_tells_partners_from_opponents(self):
        self.begin("--spectator", "fan@example.org")
        mail = self.mailed_to("uk")[0]
        for text in (text_of(mail), re.sub("<[^>]*>", "", html_of(mail))):
            self.assertIn("You play uk in team allies, against west and east in team axis. You win or lose together with us.", one_line(text))
        self.assertIn("The seats are us and uk in team allies; and west and east in team axis.", one_line(text_of(self.mailed_to("fan")[0])))

    def rolls_if(self, condition):
        return "rolled" in self.submit("us", f"if {condition}, roll 1d6 for rolled")

    def test_in_a_plan_a_partner_is_not_the_enemy(self):
        self.begin(more=BOARD.replace('"0201"', '"0101"'))
        self.assertEqual([self.rolls_if(condition) for condition in ("the enemy is at 0101", "I hold 0101", "the enemy is at 0102")],
                         [False, True, True])

    def test_in_a_players_words_a_partner_is_not_the_enemy(self):
        self.begin(more=BOARD.replace("movement: 3}", "movement: 3, symbol: infantry}").replace('"0604"', '"0604", arrives: 2'))
        for line, order in (("Yank attacks the enemy infantry", "attack Fritz"), ("Yank attacks the infantry", "attack Fritz"),
                            ("Yank moves to Tommy", "move Yank to 0201")):
            self.assertIn(order, self.json("check", "-", stdin=self.block("us", line))[0]["lines"][0], line)
        self.refuse("us", "Yank attacks the uk infantry")

    def test_the_text_map_shows_no_fight_between_them(self):
        self.begin(more=BOARD.replace('"0201"', '"0101"'))
        self.assertNotIn("><", self.json("report", "g")["board_text"].partition("\n\n")[0])

    def test_they_share_a_hue_and_differ_in_lightness(self):
        self.begin(more=BOARD)
        sides = json.loads(re.search(r'id="data">(.*?)</script>', self.pbem("report", "g", "--format", "html"), re.S)[1])["sides"]
        us, uk, west, east = (colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(side["body"][1:]))) for side in sides)
        for one, other in ((us, uk), (west, east)):
            self.assertLess(abs(one[0] - other[0]), 0.06)
            self.assertGreater(abs(one[1] - other[1]), 0.25)
        self.assertGreater(abs(us[0] - west[0]), 0.3)
