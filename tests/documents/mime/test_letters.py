"""What a report's mail is made of."""

import html
import re
import urllib.parse

from tests.cli.harness import HostTest, html_of


def structure(part):
    inside = [structure(child) for child in part.iter_parts()]
    return (part.get_content_subtype(), *inside) if inside else part.get_content_subtype()


class Letters(HostTest):
    def test_a_mail_has_text_and_html_with_its_maps_inline(self):
        self.new()
        self.play(3)
        mail = self.mails(self.awaited())[-1]
        mixed, body, whole_report = structure(mail)
        self.assertEqual((mixed, body[:2], whole_report), ("mixed", ("alternative", "plain"), "plain"))
        self.assertEqual(body[2][:3], ("related", "html", "png"))
        pictures = [part for part in mail.walk() if part.get_content_type() == "image/png"]
        page = html_of(mail)
        self.assertEqual(re.findall(r'src="([^"]*)"', page), [f"cid:{part['content-id'][1:-1]}" for part in pictures])
        self.assertNotRegex(page, r"<script|https?:|url\(")
        landmarks = ["It is your move", "<img", "What happened", "The forces", "BEGIN ORDERS", "BEGIN RECEIPT"]
        self.assertEqual(sorted(landmarks, key=page.index), landmarks)
        beside_the_report = self.folder / "reports" / "g" / self.awaited() / "0004.png"
        self.assertEqual(beside_the_report.read_bytes(), pictures[0].get_content())

    def test_every_die_shows_its_face(self):
        self.new()
        self.play(3)
        news = self.json("report", "g", "--seat", "german")["news"]
        rolls = [item for told in news for item in told["happenings"] if item["kind"] == "roll"]
        faces = [(str(roll["roll"]), "⚀⚁⚂⚃⚄⚅"[roll["value"] - 1] if roll["sides"] == 6 else str(roll["value"])) for roll in rolls]
        page = html_of(self.mails("german")[-1])
        self.assertIn('class="battle"', page)
        self.assertEqual(re.findall(r'title="roll (\d+): \d+">([^<]*)<', page), faces)

    def test_a_battle_s_box_holds_its_dice_even_after_a_written_order(self):
        self.new(seed="namur")
        self.play(5)
        pages = "".join(html_of(mail) for mail in self.mails("german"))
        before_dice = re.findall(r'<div class="battle">((?:(?!</div>).)*?)<p class="run"', pages, re.S)
        self.assertTrue(any("plays Big Bertha" in text and "plays Zeppelins" in text for text in before_dice))

    def test_the_link_and_the_form_each_make_a_block_that_is_accepted(self):
        self.new("--from", "host+a&b@example.org")
        self.play(1)
        page = html_of(self.mails("german")[-1])
        link = urllib.parse.urlsplit(html.unescape(re.search(r'href="(mailto:[^"]*)"', page)[1]))
        self.assertEqual(urllib.parse.unquote(link.path), "host+a&b@example.org")
        self.assertLess(len(link.geturl()), 2000)
        in_the_page = html.unescape(re.sub("<.*?>", "", re.search(r"BEGIN ORDERS.*?END ORDERS", page)[0].replace("<br>", "\n")))
        for form in (urllib.parse.parse_qs(link.query)["body"][0], in_the_page):
            self.assertIn("would be accepted", self.pbem("check", "-", stdin=form.replace("END ORDERS", "done\nEND ORDERS")))

    def test_a_mail_sheds_parts_to_stay_under_a_megabyte(self):
        own = self.folder / "own"
        (own / "mail").mkdir(parents=True)
        self.new("--templates", own)
        pictures = [len(part.get_payload()) for part in self.mails("german")[-1].walk() if part["content-id"]]
        words = next((self.folder / "outbox").glob("*german.eml")).stat().st_size - sum(pictures)
        for padding, parts in ((1_000_000 - words - pictures[0] // 2, ("alternative", "plain", "html")), (1_000_000, "plain")):
            self.write("own/mail/forces.html", ("x" * 68 + "\n") * (padding // 70))
            self.submit("german", f"say {padding}")
            self.assertEqual(structure(self.mails("german")[-1]), ("mixed", parts, "plain"))
        self.assertLess(max(path.stat().st_size for path in (self.folder / "outbox").iterdir()), 1_000_000)

    def test_the_last_mail_attaches_the_transcript_and_the_replay(self):
        self.new()
        self.play(1)
        self.submit("german", "resign")
        files = {part.get_filename(): part.get_payload(decode=True).decode() for part in self.mails("entente")[-1].iter_attachments()}
        self.assertEqual(files, {"g-report-3.txt": (self.folder / "reports/g/entente/0003.txt").read_text(),
                                 "g-transcript.txt": self.pbem("export", "g"),
                                 "g-replay.html": self.pbem("report", "g", "--umpire", "--format", "html")})
        self.assertIn("The transcript is attached", self.last_mail_text("entente"))

    def test_a_game_without_pictures_has_text_alone(self):
        self.new("--no-pictures")
        self.play(1)
        self.assertEqual({structure(mail) for mail in self.mails()}, {"plain"})
        self.submit("german", "resign")
        self.assertEqual(structure(self.mails("entente")[-1]), ("mixed", "plain", "plain"))
        self.assertEqual(list(self.folder.rglob("*.png")), [])
