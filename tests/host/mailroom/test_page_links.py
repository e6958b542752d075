"""The site of the order page, and the links to it."""

import html
import re
import textwrap

from tests.cli.harness import ROOT, HostTest, html_of
from tests.documents.html.chromium import ChromiumTest
from tests.documents.html.order_page import OrderPage
from tests.host.mailroom.just_reply import MOVES, ORDERS, JustReplyTest
from tests.host.mailroom.programs import PROGRAMS, reply_to
from tests.host.mailroom.replies import filled, quoted, text_of

SITE = "https://example.org/pbem/?a=1&b=2"
SCANNED = """name: own
title: Our Own
ruleset: open-table
seats: [red, blue]
map: {kind: hexes, size: [8, 5]}
scan:
  file: scan.png
  align:
    - {at: 0101, pixel: [50, 50]}
    - {at: 0701, pixel: [400, 50]}
"""


def link_in(mail):
    (link,) = re.findall(r"^https://example\.org/\S*#\S+\.end$", text_of(mail), re.M)
    return link


class Links(JustReplyTest):
    FLAGS = ("--site", SITE, "--umpire", "umpire@example.org", "--spectator", "fan@example.org", "--deadline", "3d")

    def test_each_mail_that_asks_has_it_whole(self):
        self.assertIn(f'<a href="{html.escape(link_in(self.turn))}"', html_of(self.turn))
        asking = [self.answered(self.reply(words), "request") for words in ("form", "report", "page")]
        asking += [self.answered(self.reply("move Cav1 to Paris")), self.answered(self.reply("Nice day."), "no orders")]
        self.environment["PBEM_NOW"] = "2026-08-06T18:00:00Z"
        self.pbem("deadlines")
        for mail in [*asking, self.mails("german")[-1]]:
            self.assertTrue(link_in(mail).startswith(f"{SITE}#"))
        for path in (self.folder / "outbox").iterdir():
            self.assertLess(max(map(len, path.read_bytes().splitlines())), 200)

    def test_nobody_else_gets_it(self):
        self.play(6)
        for mail in self.mails():
            self.assertEqual("example.org/pbem" in text_of(mail), "It is your" in text_of(mail))
        for viewer in ([], ["--umpire"], ["--seat", self.awaited()]):
            for kind in ("text", "json", "markdown", "html"):
                self.assertNotIn("example.org/pbem", self.pbem("report", "g", *viewer, "--format", kind))
        self.assertNotIn("example.org/pbem", self.pbem("export", "g", "--seat", "german"))

    def test_a_reply_that_quotes_it_is_read_as_before(self):
        @self.each(PROGRAMS)
        def _(program):
            self.assertEqual(self.played(self.reply(ORDERS, program=program)), MOVES)
            self.start_again()
            refusal = self.answered(self.reply("move Cav1 to Paris", program=program))
            self.assertEqual(self.played(self.reply(ORDERS, to=refusal, program=program)), MOVES)

    def test_so_is_one_that_breaks_it(self):
        link = link_in(self.turn)

        @self.each([(width, mark) for width in (40, 72, 998, len(link) - 2) for mark in ("> ", "")])
        def _(case):
            broken = f"\n{case[1]}".join(textwrap.wrap(link, case[0], break_on_hyphens=False))
            text = f"{ORDERS}\n\nOn 4 Aug 2026, pbem wrote:\n{quoted(self.report).replace(link, broken)}"
            self.assertEqual(self.played(reply_to(self.player, self.turn, text)), MOVES)
            self.assertEqual(self.status()["unheeded"], [])

    def test_its_address_in_plain_text_does_not_hide_a_line_that_is_struck_out(self):
        block = self.block("german", *MOVES)
        page = block.replace(MOVES[1], f"<s>{MOVES[1]}</s>").replace("\n", "<br>")
        plain = f"{block}\n> Open your order page <{link_in(self.turn)}>\n"
        self.assertIn("struck out", text_of(self.answered(reply_to(self.player, self.turn, plain, page))))

    def test_the_desk_does_not_show_one_that_a_player_pastes(self):
        self.receive(self.reply(f"It will not open: {link_in(self.turn)}"))
        self.assertIn(f"It will not open: {SITE}(a ticket)\n", self.pbem("status"))

    def test_a_pasted_mail_plays(self):
        self.pbem("submit", "-", stdin=quoted(filled(self.report, *MOVES)))
        self.assertEqual(self.recorded(), MOVES)


class Setting(HostTest):
    def test_it_is_set_shown_and_removed(self):
        self.new("--no-pictures")
        self.assertIn(f"site  {SITE}\n", self.pbem("set", "g", "--site", SITE))
        self.assertEqual(self.status()["site"], SITE)
        self.assertTrue(link_in(self.mails("german")[-1]).startswith(SITE))
        self.pbem("set", "g", "--site", "none")
        self.assertIsNone(self.status()["site"])
        self.assertNotIn(SITE, self.last_mail_text("german"))

    def test_a_bad_address_is_refused(self):
        self.new("--no-pictures")
        for url, cause in [("example.org", "https://"), ("javascript:alert(1)", "https://"), ("", "https://"),
                           ("https://a.org/#x", "no #"), ("https://a.org/a b", "no space"), ("https://a.org/\n", "no space"),
                           ("https://a.org/\u202e", "no space"), ('https://a.org/"', "no space"), ("https://", "a host"),
                           ("https://a.org:x/", "well-formed"), ("https://a.org/" + "a" * 500, "at most")]:
            with self.subTest(url):
                self.assertIn(cause, self.run_pbem("set", "g", "--site", url, status=2).stderr)
        self.assertIsNone(self.status()["site"])

    def test_a_hosts_template_cannot_lose_the_link(self):
        (self.folder / "own/mail").mkdir(parents=True)
        self.write("own/call.txt", "Ours\n")
        self.write("own/mail/call.html", "Ours\n")
        self.assertIn("leaves out the page_link", self.new("--templates", "own", "--site", SITE).stderr)
        mail = self.mails("german")[-1]
        self.assertIn(html.escape(link_in(mail)), html_of(mail))
        self.assertTrue(self.last_mail_text("entente").startswith("Ours"))


class Publishing(ChromiumTest):
    def open_link(self, seat="german"):
        address = (self.folder / "site/index.html").as_uri()
        return OrderPage(self.browser).visit(address + "#" + link_in(self.mails(seat)[-1]).partition("#")[2])

    def is_ready(self):
        return self.browser.evaluate("document.body.classList.contains('ready')")

    def test_it_needs_no_journal_and_touches_one_file(self):
        self.assertIn("pbem set GAME --site URL", self.pbem("publish", "site"))
        self.assertEqual([path.name for path in self.folder.iterdir()], ["site"])
        self.write("site/other.txt", "mine")
        done = self.json("publish", "site")
        self.assertEqual(done, {"path": "site/index.html", "bytes": (self.folder / "site/index.html").stat().st_size, "added": []})
        self.assertEqual(sorted(path.name for path in (self.folder / "site").iterdir()), ["index.html", "other.txt"])
        self.new("--site", SITE)
        self.open_link()
        self.assertTrue(self.is_ready())

    def test_another_index_is_left_alone(self):
        self.write("index.html", "<p>Our club</p>")
        self.assertIn("left alone", self.refused("publish", "."))
        self.assertEqual((self.folder / "index.html").read_text(), "<p>Our club</p>")
        self.assertIn("cannot make the folder", self.run_pbem("publish", "index.html/site", status=3).stderr)

    def test_it_adds_only_what_running_games_with_a_site_need(self):
        self.write("scan.png", (ROOT / "docs/map.png").read_bytes())
        self.write("own.yaml", SCANNED)
        for game in ("g", "private", "ended"):
            self.new("--no-pictures", game=game, scenario="own.yaml", seats=["red", "blue"])
        self.assertEqual(self.json("publish", "site")["added"], [])
        self.pbem("set", "ended", "--site", SITE)
        self.submit("red", "resign", game="ended")
        self.pbem("mail", "sent")
        self.assertIn("pbem publish", self.pbem("set", "g", "--site", SITE))
        seat = self.awaited()
        self.pbem("resend", "g", seat)
        self.open_link(seat)
        self.assertFalse(self.is_ready())
        (self.folder / "scan.png").unlink()
        self.assertEqual([added["game"] for added in self.json("publish", "site")["added"]], ["g"])
        self.assertIn("become public:\n    Our Own, of the game g\n", self.pbem("publish", "site"))
        self.open_link(seat)
        self.assertTrue(self.is_ready())
        self.assertTrue(self.browser.evaluate("document.querySelector('#ground').innerHTML.includes('data:image/')"))

    def test_the_demo_writes_a_page_with_moves_to_make(self):
        self.assertIn("pbem-demo/order-page.html", self.pbem("demo"))
        page = OrderPage(self.browser).open(self.folder / "pbem-demo/order-page.html")
        self.assertIn("1st Army", page.text("#panel"))
        self.assertTrue(self.is_ready())


class Output(HostTest):
    def test_a_form_goes_to_a_file(self):
        self.new("--no-pictures")
        for flags in ([], ["--json"], ["--format", "html"]):
            self.assertEqual(self.pbem("form", "g", "german", *flags, "--output", "out"), "")
            self.assertEqual((self.folder / "out").read_text(), self.pbem("form", "g", "german", *flags))
