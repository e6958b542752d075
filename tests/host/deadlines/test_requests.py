"""What a player, a spectator and the umpire can ask by mail."""

import textwrap

from tests.cli.harness import ROOT
from tests.host.deadlines.clocks import ClockTest, iso, unfolded
from tests.host.mailroom.replies import filled, letter, quoted, text_of

WORDS = ("status", "report", "form", "rules", "audit", "transcript", "help")


class RequestTest(ClockTest):
    def ask(self, body, **keys):
        return self.answer_to(letter(self.player, body, **keys), "request")

    def attachment(self, body):
        (answer,) = self.receive_in_vain(letter(self.player, body), "request")
        (part,) = answer.iter_attachments()
        return part.get_payload(decode=True).decode().replace("\r\n", "\n")


class WithNoTicket(RequestTest):
    def test_each_request_is_answered_as_the_command_line_would(self):
        self.begin()
        self.play(6)
        own = ("g", "--seat", self.seat)
        self.assertIn("The game waits for", self.ask("Status\n\n" + quoted(self.report)))
        self.assertEqual(self.ask("report"), self.pbem("report", *own))
        self.assertEqual(self.form_in(self.ask("Hello,\nform\n\nThanks")), self.pbem("form", "g", self.seat))
        self.assertEqual(self.ask("audit 2"), self.pbem("audit", *own, "2"))
        self.assertIn("has had", self.ask("audit roll 9999"))
        self.assertEqual(self.attachment("audit"), self.pbem("audit", *own))
        self.assertEqual(self.attachment("transcript"), self.pbem("export", *own))
        self.assertIn((ROOT / "docs/rules/belgium-1914.md").read_text(), self.attachment("rules"))
        self.assertIn('"transcript"', self.ask("\n", subject="[g] help"))

    def test_every_ruleset_has_rules_to_send(self):
        for ruleset in {item["ruleset"] for item in self.scenarios()}:
            self.assertTrue((ROOT / "docs/rules" / f"{ruleset}.md").is_file(), ruleset)

    def test_they_still_work_after_the_game(self):
        self.start()
        self.submit(self.seat, "resign")
        self.assertIn("The game is over", self.ask("status"))
        self.assertIn("propose rewind to ENTRY", self.ask("form"))
        self.assertIn("copy of everything", self.attachment("transcript"))

    def test_a_spectator_learns_only_what_is_public_and_a_stranger_nothing(self):
        self.start("--spectator", "fan@example.org", scenario="brandywine")
        self.play(3)
        self.assertEqual(self.receive_in_vain(letter("x@elsewhere.test", "status"), "stranger"), [])
        self.player = "fan@example.org"
        self.assertEqual(self.attachment("transcript"), self.pbem("export", "g"))
        self.assertEqual(self.ask("report"), self.pbem("report", "g"))
        self.assertNotIn("BEGIN ORDERS", self.ask("form") + self.ask("help"))

    def test_a_word_in_a_sentence_a_quotation_or_a_signature_asks_nothing(self):
        self.start()
        for body in ("What is the status of my army?", "Thanks for the\nreport", "Help!", "> status", "status report",
                     "I have now read to the end of the very long report, the form,\nrules\n", "Bye\n\n-- \nhelp",
                     "Thanks.\n\n-----Original Message-----\nFrom: pbem\n\nstatus\n", "audit me"):
            self.assertIn("No orders were found", self.answer_to(letter(self.player, body), "no orders"), body)

    def test_no_mail_of_ours_asks_anything_however_it_is_quoted(self):
        self.begin()
        for text in (self.report, self.ask("help"), self.ask("status")):
            wrapped = "\n".join(textwrap.fill(line, 40) if "ORDERS" not in line and "#" not in line else line for line in text.splitlines())
            for body in (text, quoted(text), wrapped):
                self.receive_in_vain(letter(self.player, body), "no orders")

    def test_requests_make_no_loop(self):
        self.start()
        self.assertEqual(self.receive_in_vain(letter(self.player, "help", Auto_Submitted="auto-replied"), "automatic"), [])
        answers = [self.receive_in_vain(letter(self.player, "\n".join(WORDS * 2)), "request") for _ in range(4)]
        self.assertEqual([len(some) for some in answers], [7, 7, 6, 0])
        for ours in answers[0]:
            del ours["From"]
            ours["From"] = self.player
            self.assertEqual(self.receive_in_vain(ours, "automatic"), [])


class WithTheTicket(RequestTest):
    def test_check_plays_nothing_wherever_it_stands(self):
        self.start()
        self.play(1)
        self.seat = self.awaited()
        self.player = f"{self.seat}@example.org"
        orders = self.suggested()
        block = self.block(self.seat, *orders)
        for body in ("check\n\n" + quoted(block), self.block(self.seat, "CHECK", *orders), quoted(self.block(self.seat, *orders, "check")),
                     block + "check\n"):
            answer = self.ask(body)
            self.assertIn("would be accepted", unfolded(answer))
            self.assertIn(": " + orders[0][:30], answer)
        self.assertIn("no order starts with", self.answer_to(letter(self.player, self.block(self.seat, "check", "fly away")), "refused"))
        self.assertIn("not a ticket", self.answer_to(letter(self.player, self.block(self.seat, "check", *orders, ticket="1-abc")), "refused"))
        self.assertIn("would be accepted", unfolded(self.ask("Please check\nthese.\n\n" + block)))
        self.assertEqual(self.receive(letter(self.player, block))["fate"], "accepted")

    def test_odds_take_the_same_path_as_a_check(self):
        self.start()
        self.play(1)
        self.seat = self.awaited()
        self.player = f"{self.seat}@example.org"
        orders = self.suggested()
        answer = unfolded(self.ask(self.block(self.seat, "odds", *orders)))
        self.assertRegex(answer, rf"would be accepted.*The odds of these orders for {self.seat}, from 2000 trials.*you win \d")

    def test_more_time_is_given_once_and_within_the_allowance(self):
        self.begin("--extensions", "3d")
        for body in ("more time 2d\n\n" + quoted(self.report), quoted(filled(self.report, "more time 2 days"))):
            self.assertIn("You can still claim 1 day", unfolded(self.ask(body)))
            self.assertEqual(self.due(), iso(days=5))
        self.assertIn("none left", unfolded(self.ask(self.block(self.seat, "more time 1w"))))
        self.assertEqual(self.due(), iso(days=6))

    def test_more_time_needs_the_true_ticket(self):
        self.begin()
        for body in ("more time 2d", "more time 2d\n\n" + self.block(self.seat, ticket="1"), "more time\n\n" + self.block(self.seat, ticket="1-abc")):
            self.assertIn("write in the form below", unfolded(self.ask(body)))
        self.assertEqual(self.due(), iso(days=3))

    def test_talk_standing_orders_proposals_and_resigning_work_by_mail(self):
        self.begin()
        self.new(game="h")

        def write(seat, *lines, game="g"):
            self.assertEqual(self.receive(letter(f"{seat}@example.org", quoted(self.block(seat, *lines, game=game))))["fate"], "accepted")

        write(self.seat, "say Sorry, I am away.", "more time 1d")
        self.assertIn("says: Sorry, I am away.", self.newest_mail(self.other)[1])
        self.assertEqual(self.due(), iso(days=4))
        write(self.other, "losses: ask me")
        self.assertIn("losses: ask me", self.json("report", "g", "--seat", self.other)["standing_orders"])
        write(self.other, "propose draw")
        write(self.seat, "agree 4")
        write("german", "resign", game="h")
        self.assertEqual([(game["over"], game["winner"]) for game in self.json("status")], [(True, None), (True, "entente")])


class Umpire(RequestTest):
    def setUp(self):
        super().setUp()
        self.start("--umpire", "umpire@example.org")
        self.play(2)
        self.player = "umpire@example.org"
        self.form = self.form_in(self.last_mail_text("umpire"))

    def test_the_umpire_rules_once_on_each_ticket(self):
        ruling = quoted(filled(self.form, "rewind to 2", "because the orders were misread"))
        self.receive(letter(self.player, ruling))
        self.assertIn("by umpire\ncorrection rewind to 2 because the orders were misread\n", self.entry(4))
        self.receive_in_vain(letter(self.player, ruling), "no orders")
        fresh = self.form_in(self.last_mail_text("umpire"))
        self.assertIn("current ticket", self.ask(filled(self.form, "draw")))
        self.receive(letter(self.player, filled(fresh, "result german because of the rules") + ruling))
        self.assertEqual(self.status()["winner"], "german")
        self.assert_verifies()

    def test_a_forged_sender_or_a_player_with_the_ticket_cannot_rule(self):
        for ticket in ("1", "1-00000000000000", "7-abc"):
            self.assertIn("current ticket", self.ask(self.block("umpire", "draw", ticket=ticket)))
        self.receive_in_vain(letter("german@example.org", filled(self.form, "draw")), "refused")
        secret = self.form.split()[4]
        self.assertNotIn(secret, "".join(text_of(mail) for mail in self.mails("german") + self.mails("entente")[:-1] if "refused" not in mail["Subject"]))

    def test_a_bad_ruling_is_refused_and_leaves_the_ticket_good(self):
        for lines, words in ((["rewind to 99"], "no earlier entry"), (["draw", "reseed"], "one correction"),
                             (["result german"], "must give its reason"), (["handover german to a new player"], "only the host")):
            self.assertIn(words, self.ask(filled(self.form, *lines)))
        self.receive(letter(self.player, filled(self.form, "draw")))
        self.assertTrue(self.status()["over"])

    def test_where_the_host_plays_the_umpire_has_no_form(self):
        self.new("--umpire", self.player, "--host-plays", "german", game="h")
        self.assertNotIn("BEGIN ORDERS", self.last_mail_text("h-umpire"))
