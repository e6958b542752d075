"""A host who plays sees another seat's secrets only by asking, and the seat is told."""

from tests.cli.harness import HostTest

PLAN = "when it is turn 2, done"


class PeekingTest(HostTest):
    def told(self, seat):
        return [mail for mail in self.mails(seat) if "has looked at your secrets" in mail["Subject"]]

    def reports(self):
        return {path.relative_to(self.folder).as_posix(): path.read_text()
                for path in (self.folder / "reports").rglob("*.txt")}

    def mailed_block(self, seat, *lines):
        """On the ticket that the player has, for which the host need not look."""
        report = next(mail for mail in reversed(self.mails(seat)) if mail not in self.told(seat))
        first = self.form_in(report.get_content().replace("\r\n", "\n")).splitlines()[0]
        return "\n".join([first, *lines, "END ORDERS\n"])


class HiddenHands(PeekingTest):
    def setUp(self):
        super().setUp()
        self.new("--no-pictures", "--host-plays", "heron", "--umpire", "u@example.org", scenario="three-crowns",
                 seed=None)
        self.pbem("submit", "-", stdin=self.mailed_block("fox", "cut some long words"))
        self.submit("heron", "pass")

    def test_each_look_needs_the_flag_and_is_told_once(self):
        orders = self.write("orders.txt", self.mailed_block("fox", "pass", "cut other long words"))
        looks = [("report", "g", "--seat", "fox"), ("export", "g", "--seat", "fox"), ("audit", "g", "--seat", "fox"),
                 ("form", "g", "fox"), ("suggest", "g", "fox"), ("check", orders), ("odds", orders, "--trials", 1)]
        for count, look in enumerate(looks, 1):
            self.assertIn("--peek", self.refused(*look))
            self.assertIn("fox is told", self.run_pbem(*look, "--peek").stderr)
            self.pbem(*look, "--peek")
            self.assertEqual(len(self.told("fox")), count)
            self.assertIn(f"pbem {look[0]} --peek", " ".join(self.told("fox")[-1].get_content().split()))
        self.assertEqual(self.told("stag"), [])
        self.assertRegex(self.pbem("report", "g", "--seat", "fox", "--peek"), "Hand of fox: [A-Z]")

    def test_no_format_or_earlier_entry_gets_round_it(self):
        for flags in (["--json"], ["--format", "svg"], ["--format", "html"], ["--format", "csv"], ["--entry", 2]):
            self.assertIn("--peek", self.refused("report", "g", "--seat", "fox", *flags))
        self.assertIn("no umpire's view", self.refused("report", "g", "--umpire", "--peek"))

    def test_a_refusal_tells_the_host_nothing_of_the_seats_hand_or_ticket(self):
        hand = [line for line in self.last_mail_text("fox").splitlines() if "Hand of fox" in line][0]
        form = self.mailed_block("fox").split()[4].split("-")[0]
        for command in ("check", "submit"):
            answers = {self.refused(command, "-", stdin=self.block("fox", line, ticket=form))
                       for line in ("swap F2 with F4", "swap F2 with H1")}
            self.assertEqual(len(answers), 1)
            spent = self.run_pbem(command, "-", stdin=self.block("fox", "pass", ticket="1"), status=1)
            self.assertNotIn("BEGIN ORDERS", spent.stdout)
            self.assertNotIn(hand.split(":")[1].strip(), spent.stdout + spent.stderr)
        illegal = self.mailed_block("fox", "swap F2 with H1")
        self.assertNotIn("[rule", self.refused("submit", "-", stdin=illegal))
        self.assertIn("[rule", self.run_pbem("submit", "-", "--peek", stdin=illegal, status=1).stderr)
        self.assertEqual(len(self.told("fox")), 1)

    def test_reports_has_only_the_hosts_files_even_after_mail_show_or_an_earlier_release(self):
        (self.folder / "reports/g/fox").mkdir()
        self.write("reports/g/fox/0002.txt", "Hand of fox")
        self.pbem("rebuild")
        self.assertNotRegex(self.pbem("mail", "show"), "Hand of fox: [A-Z]")
        self.assertEqual(sorted(self.reports()), [f"reports/g/heron/000{entry}.txt" for entry in (1, 2, 3)])

    def test_the_hosts_own_view_and_a_finished_game_need_no_flag(self):
        self.pbem("report", "g", "--seat", "heron", "--peek")
        self.pbem("submit", "-", stdin=self.mailed_block("stag", "resign"))
        self.submit("heron", "resign")
        self.assertRegex(self.pbem("report", "g", "--seat", "fox", "--entry", 2), "Hand of fox: [A-Z]")
        self.assertEqual(self.told("fox") + self.told("heron"), [])


class PlansInAnOpenGame(PeekingTest):
    def test_they_are_left_out_unless_the_host_peeks(self):
        self.new("--no-pictures", "--host-plays", "german")
        self.submit("entente", PLAN)
        looks = [("report", "g", "--seat", "entente", *flags) for flags in ([], ["--json"], ["--format", "html"])]
        for look in (*looks, ("export", "g", "--seat", "entente")):
            done = self.run_pbem(*look)
            self.assertNotIn("it is turn 2", done.stdout)
            self.assertIn("--peek", done.stderr)
        self.assertIn("reports/g/entente/0002.txt", self.reports())
        self.assertNotIn("it is turn 2", "".join(self.reports().values()))
        self.assertIn("it is turn 2", self.last_mail_text("entente"))
        self.assertEqual(self.told("entente"), [])
        self.assertIn("it is turn 2", self.pbem(*looks[0], "--peek"))
        self.assertEqual(len(self.told("entente")), 1)


class Agreeing(HostTest):
    """Fox's hidden F2 has three steps, and F4 has one."""

    def propose(self, seat, *fox_orders, game="g"):
        self.new("--no-pictures", scenario="three-crowns", game=game)
        self.submit("heron", "cut some words", game=game)
        self.submit("heron", "pass", game=game)
        self.submit("fox", *fox_orders, "pass", game=game)
        self.submit(seat, "propose ruling set F2 strength 3 because it was miscounted", game=game)
        return f"agree {self.status(game)['entries']}"

    def test_a_seat_that_cannot_see_the_piece_gets_the_same_answer_whatever_it_is(self):
        for game, orders in (("swapped", ["swap F2 with F4"]), ("left", [])):
            self.submit("stag", self.propose("heron", *orders, game=game), game=game)

    def test_the_seat_that_can_see_is_told_why_not(self):
        self.assertIn("from 1 to 1", self.refuse("fox", self.propose("heron", "swap F2 with F4")))

    def test_a_legal_ruling_is_not_refused_for_what_a_stand_in_makes_up(self):
        self.propose("heron", "swap F2 with F4")
        self.submit("fox", "propose ruling set F4 strength 3 because it was miscounted")
        self.submit("stag", "agree 6")
        self.submit("heron", "agree 6")
        self.assertIn("Ruling: set F4 strength 3", self.last_mail_text("fox"))

    def test_the_true_position_refuses_without_its_reasons(self):
        self.propose("heron", "swap F2 with F4")
        self.submit("fox", "resign")
        self.submit("heron", "propose ruling set F2 strength 3 because it was miscounted")
        message = self.refused("submit", "-", stdin=self.block("stag", "agree 7"))
        self.assertIn("do not allow this ruling", message)
        self.assertNotIn("from 1 to", message)
