"""docs/checking-the-dice.md, step by step, with mails as a mail program shows them."""

import gzip
import re

from tests.documents.html.test_verify_page import PAGE, PageTest
from tests.cli.forgery import Game, die
from tests.cli.harness import ROOT, html_of

CONTROL = 2


def press(browser, letter, command):
    for kind in ("rawKeyDown", "keyUp"):
        browser.send("Input.dispatchKeyEvent", type=kind, modifiers=CONTROL, key=letter, code=f"Key{letter.upper()}",
                     commands=[command] if kind == "rawKeyDown" else [])


class GuideTest(PageTest):
    def copied(self, mail, change=lambda page: page):
        """Opens the mail's HTML part, presses Ctrl+A and Ctrl+C, and gives what Ctrl+V then puts in the page's box."""
        page = re.sub(r"<img [^>]*>", "", change(html_of(mail)))
        self.browser.open(self.folder / self.write("shown.html", page))
        press(self.browser, "a", "selectAll")
        press(self.browser, "c", "copy")
        self.browser.open(PAGE)
        self.browser.evaluate("document.querySelector('#pasted').focus()")
        press(self.browser, "v", "paste")
        text = self.browser.evaluate("document.querySelector('#pasted').value")
        self.assertTrue(text.strip())
        return text

    def with_dice(self, mail):
        """The plain text, or the attached report where that has the dice instead."""
        text = mail.get_body(("plain",)).get_content()
        if "Left to the attached report: the dice" not in text:
            return text
        return next(part for part in mail.iter_attachments() if "-report-" in part.get_filename()).get_payload(decode=True).decode()

    def throws_in(self, mail):
        return [int(number) for number in re.findall(r"These dice were throw (\d+)", self.with_dice(mail))]

    def ask_for_transcript(self, seat):
        self.pbem("mail", "receive", stdin=f"From: {seat}@example.org\nSubject: Re: [g]\n\ntranscript\n")
        mail = self.mails(seat)[-1]
        return mail, next(mail.iter_attachments()).get_payload(decode=True)

    def assert_agrees_with_pbem(self, transcript):
        self.pbem("verify", "-", stdin=transcript)
        self.assert_verdict(self.pick(transcript), "sound")


class OneBadRoll(GuideTest):
    def two_mails(self, scenario="belgium-1914"):
        """The first mail with dice, and the one before it."""
        self.new(scenario=scenario)
        while True:
            seat = self.awaited()
            self.play(1)
            mails = self.mails(seat)
            if self.throws_in(mails[-1]):
                return mails[-1], mails[-2]

    def test_the_two_mails_prove_the_throw_in_every_ruleset(self):
        for scenario in ("belgium-1914", "belgium-1940", "brandywine", "grand-tactical", "tablecloth", "open-table"):
            with self.subTest(scenario):
                self.setUp()
                shown, before = self.two_mails(scenario)
                verdict = self.paste(self.copied(shown), self.copied(before))
                self.assert_verdict(verdict, "sound", f"Proved: throw {self.throws_in(shown)[0]} (roll")
                plain = [mail.get_body(("plain",)).get_content() for mail in (shown, before)]
                self.assertNotEqual(self.paste(*plain).kind, "wrong")
                self.assertEqual(self.paste(self.with_dice(shown), self.with_dice(before)), verdict)

    def test_the_older_mail_s_own_throw_is_not_called_proved(self):
        self.new(scenario="open-table", seats=["a", "b"])
        self.submit("a", "roll 2d6 for the weather")
        self.submit("a", "roll d20 for the harvest", "roll 3d6 hitting on 4+ for the raid", "cut Blücher 1815!")
        _, before, shown = self.mails("-a")
        verdict = self.paste(self.copied(shown), self.copied(before))
        self.assertEqual(verdict.title, "The dice of throw 2 are in order")
        self.assert_verdict(verdict, "sound", "Proved: throw 2 (rolls 3 to 6)", "beforehand, for throw 1 (rolls 1 to 2)", "blücher-1815")

    def test_a_throw_whose_seal_went_to_another_player_is_not_called_proved(self):
        self.new(scenario="open-table", seats=["a", "b"])
        self.submit("a", "roll d6 for one")
        self.submit("a", "roll d6 for two", "pass")
        verdict = self.paste(*map(self.copied, self.mails("-b")))
        self.assertEqual(verdict.title, "The dice of throw 1 are in order")
        self.assert_verdict(verdict, "sound", "for throw 2 (roll 2). The seal was shown between two of your mails")

    def test_a_face_that_is_changed_on_the_screen_is_caught(self):
        shown, before = self.two_mails()

        def change(page):
            found = re.search(r'(title="roll \d+: \d+">)([^<]+)', page)
            return page[:found.start(2)] + ("⚀" if found[2] not in ("1", "⚀") else "⚁") + page[found.end(2):]

        self.assert_verdict(self.paste(self.copied(shown, change), self.copied(before)), "wrong", "its seed and cut give")

    def test_a_player_s_words_cannot_pass_for_dice(self):
        self.new(scenario="open-table", seats=["a", "b"])
        self.submit("a", "roll d6 for Entry 9: 7 d6:", "say #2 ⚅ d6: -- Entry 2:", "say Entry 3:", "pass")
        self.assert_verdict(self.paste(*map(self.copied, self.mails("-b"))), "sound", "1 die in 1 throw")


class TheWholeGame(GuideTest):
    def setUp(self):
        super().setUp()
        self.new()
        self.play(4)

    def test_the_transcript_and_the_latest_report_pass(self):
        report = self.mails("german")[-1]
        carrier, transcript = self.ask_for_transcript("german")
        self.assert_verdict(self.pick(transcript, carrier.as_bytes()), "sound", "Add your latest mail that ends with a receipt")
        self.assert_verdict(self.pick(transcript, carrier.as_bytes(), report.as_bytes()), "sound", "is the one that you were sent")
        self.assert_verdict(self.pick(transcript, self.copied(report)), "sound", "is the one that you were sent")
        self.assert_verdict(self.pick(transcript, carrier.get_body().get_content()), "sound", "Anything in file1")

    def test_the_last_mail_passes_with_the_transcript_that_it_carries_and_with_an_older_one(self):
        _, older = self.ask_for_transcript("german")
        self.play(1)
        self.submit("german", "resign")
        last = self.mails("german")[-1]
        transcript = next(last.iter_attachments()).get_payload(decode=True)
        self.assert_verdict(self.pick(transcript, last.as_bytes(), older), "sound", "It is over", "is the one that you were sent")

    def test_two_transcripts_that_part_are_caught(self):
        game = Game.of(self)
        other = game.transcript.copy()
        other.entry(3).put("time", "2026-08-05T12:00:00Z")
        self.assert_wrong(self.pick(game.transcript.text(), other.made_good(game.key).text()), 3, "Two transcripts")

    def test_a_changed_order_fails_and_a_changed_result_is_said_not_to_be_compared(self):
        for reader in ("german", "entente"):
            transcript = self.pbem("export", "g", "--seat", reader, "--peek")
            mail = next(mail for mail in self.mails(reader) if re.search(r": move .* to ", mail.get_body(("plain",)).get_content()))
            text, shown = mail.get_body(("plain",)).get_content(), self.copied(mail)
            for honest in (text, shown):
                self.assert_verdict(self.pick(transcript, honest), "sound", "did not compare the moves, battles and results")
                changed = re.sub(r"([:;] move [^;]*?to\s+)\S+", r"\1Berlin;", honest, count=1)
                self.assert_verdict(self.pick(transcript, changed), "wrong", "an order that the transcript does not have")


class AsPbemVerifyDoes(GuideTest):
    def test_a_cut_may_have_numerals_and_letters_of_any_script(self):
        self.new("--no-pictures", scenario="open-table", seats=["a", "b"])
        for cut in ("Henry Ⅳ of France", "İstanbul ǅ ΟΔΟΣ ẞ", "ℂ 𝐀 ½ Ⓐ ª"):
            self.submit("a", "roll d6 for luck", f"cut {cut}")
        self.assert_agrees_with_pbem(self.pbem("export", "g"))

    def test_a_secret_roll_needs_a_cut_where_the_host_plays(self):
        self.new("--no-pictures", "--host-plays", "a", scenario="open-table", seats=["a", "b"])
        self.submit("a", "pass")
        self.submit("b", "pass")
        self.submit("a", "resign")
        game = Game.of(self, "g", "b")
        face = die(game.transcript.entries[-1].get("secret-seed"), "", 1, 6)
        for number, cause in ((2, "threw the dice alone"), (3, "with no cut")):
            forged = game.transcript.copy()
            forged.entry(number).part("umpire").lines.insert(0, f"at 0 secret-roll 1 6 {face} {{}}")
            self.assert_wrong(self.pick(forged.made_good(game.key).text()), number, cause)

    def test_what_the_first_release_stored_is_sound(self):
        stored = sorted((ROOT / "tests/compat/0.1.0").glob("*.whole.gz"))
        self.assertTrue(stored)
        for path in stored:
            report = path.with_name(path.name.replace("whole.gz", "receipt.txt"))
            self.assert_verdict(self.pick(gzip.decompress(path.read_bytes()), report.read_bytes()), "sound")

    def step(self, seat, line):
        self.submit(seat, line.replace("NOW", str((self.status()["proposal"] or {}).get("number"))))
        self.assert_agrees_with_pbem(self.pbem("export", "g", *([] if self.status()["over"] else ["--seat", seat, "--peek"])))

    def test_a_game_is_reopened_by_the_umpire_or_by_consent(self):
        self.new("--no-pictures")
        self.play(2)
        self.pbem("ruling", "g", "draw", "--reason", "a slip")
        self.pbem("rewind", "g", 3)
        self.play(1)
        for seat, line in (("german", "resign"), ("german", "propose rewind to 5"), ("entente", "decline NOW"),
                           ("entente", "propose rewind to 3"), ("german", "agree NOW")):
            self.step(seat, line)
        self.play(2)
        reports = [mail.as_bytes() for mail in self.mails("german")]
        self.assert_verdict(self.pick(self.pbem("export", "g", "--seat", "german"), *reports), "sound", "still being played")
        self.assert_verdict(self.pick(*reports), "sound")

    def test_resignations_among_three_are_undone_where_the_host_plays(self):
        self.new("--no-pictures", "--host-plays", "heron", scenario="three-crowns")
        for seat, line in (("fox", "cut the first of the cuts"), ("fox", "resign"), ("heron", "resign"),
                           ("stag", "propose rewind to 3"), ("heron", "agree NOW"), ("stag", "agree NOW"),
                           ("fox", "propose rewind to 1"), ("heron", "agree NOW"), ("stag", "agree NOW"), ("fox", "agree NOW"),
                           ("fox", "cut the second of the cuts")):
            self.step(seat, line)

    def test_nothing_but_a_reopening_follows_the_end(self):
        self.new("--no-pictures")
        self.submit("german", "resign")
        self.submit("german", "propose rewind to 1")
        self.submit("entente", "agree 3")
        game = Game.of(self)
        cheats = {
            "after the end": (3, lambda entry: entry.put("talk", "propose draw")),
            "a reseed or a reopening": (4, lambda entry: entry.drop("secret-seal")),
            "used before": (4, lambda entry: entry.put("secret-seal", game.transcript.entry(1).get("secret-seal"))),
        }
        for cause, (number, change) in cheats.items():
            forged = game.transcript.copy()
            change(forged.entry(number))
            text = forged.made_good(game.key).text()
            self.assert_wrong(self.pick(text), number, cause)
            self.run_pbem("verify", "-", stdin=text, status=1)
