"""Asking for the order page by mail, and who may get it."""

import re

from tests.cli.harness import html_of
from tests.host.mailroom.just_reply import MOVES, ORDERS, JustReplyTest
from tests.host.mailroom.programs import PROGRAMS
from tests.host.mailroom.replies import ReplyTest, letter, text_of

OFFER = 'To point and click instead, reply "page" for your order page.'
ATTACHED = 'Your order page is attached. To stop that, reply "page never".'


def pages_in(mail):
    return {part.get_filename(): part.get_content() for part in mail.walk() if "-orders-" in (part.get_filename() or "")}


class Requests(JustReplyTest):
    FLAGS = ("--umpire", "umpire@example.org", "--spectator", "fan@example.org", "--deadline", "3d")

    def ask(self, words, **how):
        return self.answered(self.reply(words, **how), "request")

    def page_now(self, seat="german"):
        return {f"g-orders-{self.status()['entries']}.html": self.pbem("form", "g", seat, "--format", "html")}

    def resent(self, seat="german"):
        self.pbem("resend", "g", seat)
        return self.mails(seat)[-1]

    def test_a_turn_offers_it_in_a_line_and_does_not_attach_it(self):
        self.assertIn(f"\n{OFFER}\n", self.report)
        self.assertIn(OFFER, html_of(self.turn))
        self.assertEqual(pages_in(self.turn), {})
        self.assertIn('"page always"', text_of(self.ask("help")))
        self.assertNotIn('"page"', text_of(self.resent("entente")))

    def test_page_gets_it_once(self):
        @self.each(["page", "Page", "PAGE please", "Please, page.", '"page"', "Hi,\n\npage\n\nThanks"])
        def _(words):
            answer = self.ask(words)
            self.assertEqual(answer["To"], self.player)
            self.assertEqual(pages_in(answer), self.page_now())
            self.assertEqual(pages_in(self.resent()), {})
        self.assertEqual(self.sql("SELECT length(content) FROM enclosures"), [(0,)])

    def test_the_word_in_a_sentence_or_as_a_name_asks_nothing(self):
        @self.each(["I liked the page", "page 3 of the rules is odd", "Have a look at the second\npage", "Regards,\nPage",
                    "no page always", "> page"])
        def _(words):
            self.assertEqual(pages_in(self.answered(self.reply(words), "no orders")), {})

    def test_always_lasts_until_it_is_ended(self):
        @self.each(["page never", "No page please", "page off", "Stop page!", "page always\npage never"])
        def _(words):
            self.assertEqual(pages_in(self.ask("Page always, please")), self.page_now())
            self.assertEqual(pages_in(self.resent()), self.page_now())
            answer = self.ask(words)
            self.assertEqual((answer["Subject"], pages_in(answer)), ("[g] No more order pages", {}))
            self.assertEqual(pages_in(self.resent()), {})

    def test_always_covers_each_mail_that_asks_and_no_other(self):
        self.ask("page always")
        asking = [self.ask("form"), self.ask("report"), self.answered(self.reply("move Cav1 to Paris\nmove Cav9 to Huy"))]
        self.environment["PBEM_NOW"] = "2026-08-06T18:00:00Z"
        self.pbem("deadlines")
        asking.append(self.mails("german")[-1])
        self.assertIn("Reminder", asking[-1]["Subject"])
        for mail in asking:
            self.assertEqual(list(pages_in(mail)), ["g-orders-2.html"], mail["Subject"])
            self.assertIn(f"\n{ATTACHED}\n", text_of(mail))
        self.assertEqual(pages_in(self.ask("status")), {})
        self.pbem("mail", "sent")
        self.play(8)
        asked = {"It is your" in text_of(mail) for mail in self.mails("german")}
        self.assertEqual(asked, {True, False})
        for mail in self.mails():
            self.assertEqual(bool(pages_in(mail)), mail["To"] == self.player and "It is your" in text_of(mail))

    def test_beside_orders_the_next_report_has_it_or_else_an_answer(self):
        seen = set()
        for _ in range(9):
            seat = self.awaited()
            self.pbem("mail", "sent")
            mail = letter(f"{seat}@example.org", "page\n\n" + self.pbem("suggest", "g", seat))
            self.assertEqual(self.receive(mail)["fate"], "accepted")
            (carrier,) = [mail for mail in self.mails() if pages_in(mail)]
            self.assertEqual((carrier["To"], pages_in(carrier)), (f"{seat}@example.org", self.page_now(seat)))
            self.assertEqual(carrier["Subject"] == "[g] Your order page", self.awaited() != seat)
            seen.add(self.awaited() == seat)
        self.assertEqual(seen, {True, False})

    def test_it_is_no_order_in_any_mail_program(self):
        @self.each(PROGRAMS)
        def _(program):
            self.assertEqual(self.played(self.reply(f"{ORDERS}\npage always", program=program)), MOVES)
            self.assertEqual(self.sql("SELECT value FROM settings WHERE key = 'page german'"), [("always",)])

    def test_a_reply_to_the_answer_plays(self):
        @self.each(PROGRAMS)
        def _(program):
            self.assertEqual(self.played(self.reply(ORDERS, to=self.ask("page"), program=program)), MOVES)
            self.assertEqual(pages_in(self.mails("german")[-1]), {})

    def test_beside_refused_orders_it_is_still_granted(self):
        answers = self.receive_in_vain(self.reply("move Cav1 to Paris\npage"), "refused")
        self.assertEqual([bool(pages_in(answer)) for answer in answers], [True, False])

    def test_only_a_seat_of_a_running_game_has_one(self):
        for sender in ("umpire@example.org", "fan@example.org"):
            (answer,) = self.receive_in_vain(letter(sender, "page always"), "request")
            self.assertEqual(pages_in(answer), {})
            self.assertIn("only a seat has one", text_of(answer))
        self.submit("german", "resign")
        self.assertIn("the game is over", text_of(self.ask("page")))

    def test_the_choice_moves_with_the_game_and_not_with_the_seat(self):
        self.ask("page always")
        self.pbem("backup", "copy.db")
        (self.folder / "new").mkdir()
        self.pbem("restore", "copy.db", "--journal", "new/pbem.db")
        self.assertTrue(any(b"g-orders-" in path.read_bytes() for path in (self.folder / "new/outbox").glob("*german.eml")))
        self.pbem("mail", "sent")
        self.pbem("handover", "g", "german", "next@example.org")
        self.assertIn("next@example.org", [mail["To"] for mail in self.mails()])
        self.assertEqual([mail["To"] for mail in self.mails() if pages_in(mail)], [])

    def test_a_page_that_comes_back_is_never_passed_on(self):
        (page,) = self.page_now().values()

        @self.each([("g-orders-2.html", "text", "html"), ("saved.bin", "application", "octet-stream"), ("x.dat", "application", "x-any")])
        def _(case):
            name, kind, subtype = case
            for words in (f"{ORDERS}\nattach {name}", ORDERS):
                self.start_again()
                mail = self.reply(words)
                mail.add_attachment(page.encode(), kind, subtype, filename=name)
                self.assertEqual(self.receive(mail)["fate"], "accepted" if words == ORDERS else "refused")
                self.assertEqual(self.sql("SELECT name FROM attachments"), [])
        self.assertIn("is an order page", self.refused("submit", "-", "--attach", self.write("p.html", page),
                                                       stdin=self.block("german", "say hello")))

    def test_a_host_who_pastes_is_given_the_file(self):
        self.ask("page always")
        self.resent()
        shown = self.json("mail", "show")
        self.assertEqual([[(self.folder / path).read_text() for path in mail["attach"]] for mail in shown],
                         [list(self.page_now().values())] * 2)


class PlayingHost(ReplyTest):
    def setUp(self):
        super().setUp()
        self.new("--host-plays", "entente", "--no-pictures", "--site", "https://example.org/p/", seed=None)

    def give_standing_order(self):
        standing = self.json("report", "g", "--seat", "german")["standing_orders"][0]
        self.submit("german", standing, "cut some new words")

    def test_a_page_with_standing_orders_needs_a_peek(self):
        self.pbem("form", "g", "german", "--format", "html")
        self.give_standing_order()
        self.assertIn("--peek", self.refused("form", "g", "german", "--format", "html", "--output", "p.html"))
        self.assertFalse((self.folder / "p.html").exists())
        self.pbem("form", "g", "german")
        self.pbem("form", "g", "entente", "--format", "html")
        self.assertIn("<!DOCTYPE html>", self.pbem("form", "g", "german", "--format", "html", "--peek"))
        self.assertIn("pbem form --peek", self.last_mail_text("german").replace("\n", " "))

    def test_neither_page_nor_link_is_left_in_sight(self):
        self.give_standing_order()
        self.pbem("mail", "sent")
        self.receive(letter("german@example.org", "page always\nreport"))
        link = re.search(r"^https://\S+", self.last_mail_text("german"), re.M).group(0)
        shown = self.json("mail", "show", "g", "german")
        self.assertEqual([mail["text"] for mail in shown], [None, None])
        self.assertEqual([path.split("/")[0] for mail in shown for path in mail["attach"]], ["sealed"] * 4)
        self.assertEqual(list((self.folder / "reports").rglob("*.html")), [])
        self.assertNotIn("https://", (self.folder / "reports/g/german/0002.txt").read_text())
        self.receive(letter("german@example.org", f"Nice day.\n\n{link}"))
        self.assertIn("Nice day", self.pbem("status"))
        self.assertNotIn(link[-60:], self.pbem("status", "--json"))
        self.assertNotIn(link[40:100], self.pbem("status", "--json"))


class Sizes(ReplyTest):
    def test_a_turn_with_its_page_and_link_is_within_the_budget(self):
        for scenario in self.scenarios():
            with self.subTest(scenario["name"]):
                self.setUp()
                seats = scenario["seats"] or ["red", "blue"]
                self.new("--site", "https://example.org/p/", scenario=scenario["name"], seats=seats)
                for seat in seats:
                    self.receive(letter(f"{seat}@example.org", "page always"))
                self.pbem("resend", "g", self.awaited())
                self.play(3)
                turns = [mail for mail in self.mails() if ATTACHED in text_of(mail)]
                self.assertGreaterEqual(len(turns), 3)
                for mail in turns:
                    self.assertEqual(len(pages_in(mail)), 1)
                    self.assertIn("map.png", [part.get_filename() for part in mail.walk()])
                self.assertLessEqual(max(path.stat().st_size for path in (self.folder / "outbox").iterdir()), 1_500_000)
