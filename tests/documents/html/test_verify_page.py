"""docs/verify.html in a real browser, against honest games and the catalogue of forgeries."""

import email.message
import quopri
import random
import re
import textwrap
from collections import namedtuple

from tests.documents.html.chromium import ChromiumTest
from tests.cli import catalogue
from tests.cli.catalogue import other_digits
from tests.cli.forgery import Game, die, sha256, sign
from tests.cli.harness import ROOT

PAGE = ROOT / "docs" / "verify.html"
Verdict = namedtuple("Verdict", "kind title text")

# A cheat must fail for its own cause, and not for a slip of the forger's.
CAUSES = {
    "orders slipped in while the opponent's form is out": "The host gave orders while",
    "the turn taken back while the opponent's form is out": "only a message",
    "the opponent's form made void": "form was replaced without cause",
    "a new seal": "The seal was changed",
    "a rewind as the umpire": "without the other players' consent",
    "a rewind that nobody agreed to": "lacks the players' consent",
    "a rewind on the host's last word": "lacks the players' consent",
    "a reused cut": "used before",
    "a short cut": "so short",
    "a throw with no cut": "with no cut",
    "the host's own cut": "threw the dice alone",
    "a cut in the opponent's name": "without that player's ticket",
    "a throw held back to ask for another cut": "held back",
}


class PageTest(ChromiumTest):
    def setUp(self):
        super().setUp()
        self.browser.open(PAGE)

    def tearDown(self):
        self.assertEqual(self.browser.errors, [])
        self.assertEqual(self.browser.requests, [PAGE.as_uri()])

    def verdict(self):
        self.browser.wait_for("document.querySelector('#result').dataset.verdict")
        return Verdict(*self.browser.call("""() => {
            const result = document.querySelector('#result');
            return [result.dataset.verdict, result.querySelector('h2').textContent, result.textContent];
        }"""))

    def start_again(self):
        self.browser.evaluate("document.querySelector('#clear').click()")

    def pick(self, *contents):
        self.start_again()
        self.browser.choose_files("#files", *(self.folder / self.write(f"file{at}", text) for at, text in enumerate(contents)))
        return self.verdict()

    def paste(self, *texts):
        self.start_again()
        self.browser.call("""text => {
            const box = document.querySelector('#pasted');
            box.value = text;
            box.dispatchEvent(new Event('input'));
        }""", "\n".join(texts))
        return self.verdict()

    def assert_verdict(self, verdict, kind, *words):
        self.assertEqual(verdict.kind, kind, verdict.text)
        for word in words:
            self.assertIn(word, verdict.text)

    def assert_wrong(self, verdict, entry, *words):
        self.assert_verdict(verdict, "wrong", *words)
        self.assertEqual(verdict.title, f"Entry {entry} is wrong", verdict.text)

    def short_game(self, say="good luck"):
        """Entries 2 and 5 have throws, and entry 4 is a message."""
        self.new("--no-pictures", "--host-plays", "german")
        self.submit("entente", "cut Blücher 1815!", f"say {say}")
        self.submit("german", "done")
        self.submit("german", f"say {say}")
        self.submit("entente", "cut the second of the cuts")
        game = Game.of(self)
        self.reports = [text for (seat, _), text in sorted(game.reports.items()) if seat == "entente"]
        return game

    def agree(self, seat):
        self.submit(seat, f"agree {self.status()['entries']}")


class Transcripts(PageTest):
    def test_secret_rolls_replaced_orders_and_a_resignation_among_three_seats(self):
        self.new("--no-pictures", "--host-plays", "heron", scenario="three-crowns")
        self.submit("fox", "cut the first of the cuts")
        self.submit("heron", "pass")
        self.submit("fox", "pass")
        self.submit("stag", "pass")
        self.submit("heron", "move H3 to Westmill", "pass")
        self.submit("fox", "move F3 to Southport", "pass")
        self.submit("fox", "move F3 to Eastmarket", "pass")
        self.submit("fox", "resign")
        self.submit("stag", "pass")
        self.submit("heron", "secretly roll 1d6 for a plot")
        self.submit("stag", "cut the second of the cuts")
        self.assert_verdict(self.pick(self.pbem("export", "g", "--seat", "stag", "--peek")), "sound")
        self.submit("heron", "propose draw")
        self.agree("stag")
        self.assertTrue(self.status()["over"])
        self.assert_verdict(self.pick(self.pbem("export", "g")), "sound")

    def test_private_talk_is_the_same_for_all_its_readers(self):
        self.new("--no-pictures", scenario="open-table", seats=["a", "b", "c"])
        self.submit("c", "say to a: marzipan")
        for view in ([], ["--seat", "a"], ["--seat", "b"]):
            self.assert_verdict(self.pick(self.pbem("export", "g", *view)), "sound")
        self.pbem("ruling", "g", "draw", "--reason", "peace")
        game = Game.of(self, seat="a")
        self.assert_verdict(self.pick(game.transcript.text()), "sound")
        self.assert_wrong(self.pick(game.transcript.text().replace("marzipan", "nougat")), 2, "has been changed")
        game.transcript.entry(2).part("a").lines = ["private say to a: nougat"]
        self.assert_wrong(self.pick(game.transcript.made_good(game.key).text()), 2, "is not what was sent")

    def test_each_forgery_is_caught_unless_it_takes_the_rules_and_then_a_receipt_catches_it(self):
        finished, hosted, forgeries = catalogue.build(self)
        for game in (finished, hosted):
            self.assert_verdict(self.pick(game.transcript.text(), *game.reports.values()), "sound", "the one that you were sent")
        self.assertEqual(CAUSES.keys(), catalogue.CHEATS.keys())
        for forged in forgeries:
            with self.subTest(forged.name):
                verdict = self.pick(forged.text)
                if forged.needs:
                    self.assert_verdict(verdict, "sound", "does not replay them", "Add your latest mail")
                    verdict = self.pick(forged.text, forged.receipt)
                self.assert_wrong(verdict, forged.entry, CAUSES.get(forged.name, ""))

    def test_every_scenario_is_sound_in_every_copy(self):
        for scenario in self.scenarios():
            for mode, flags in (("umpired", []), ("hosted", ["--host-plays", scenario["seats"][0]])):
                name = f"{mode}-{scenario['name']}"[:32]
                with self.subTest(name):
                    self.new(*flags, game=name, scenario=scenario["name"])
                    self.play(6, game=name)
                    game = Game.of(self, name, scenario["seats"][1])
                    self.assert_verdict(self.pick(game.transcript.text(), *game.reports.values()), "sound")
                    self.assert_verdict(self.pick(self.pbem("export", name)), "sound")
                    self.assertIn(self.paste(*game.reports.values()).kind, ("sound", "partial"))

    def test_corrections_by_consent_are_sound_and_listed(self):
        self.short_game()
        self.submit("german", "propose draw")
        self.submit("entente", f"decline {self.status()['entries']}", "propose rewind to 3 because of a slip")
        self.agree("german")
        self.agree("entente")
        self.submit("german", "propose reseed")
        self.agree("entente")
        self.play(3)
        self.submit("german", "resign")
        game = Game.of(self)
        self.assert_verdict(self.pick(game.transcript.text()), "sound", "entry 9 (rewind to 3 because of a slip)", "It is over")
        self.assert_verdict(self.paste(*game.reports.values()), "sound")

    def test_an_umpire_s_corrections_are_sound(self):
        self.new("--no-pictures")
        self.play(4)
        self.pbem("rewind", "g", "3", "--reason", "a slip")
        self.pbem("reseed", "g", "--reason", "a leak")
        self.play(2)
        self.pbem("ruling", "g", "draw", "--reason", "time is up")
        self.assert_verdict(self.pick(self.pbem("export", "g")), "sound", "(reseed because a leak)")

    def test_a_secret_roll_is_checked_against_the_seed_that_is_shown_last(self):
        self.short_game()
        self.submit("entente", "resign")
        game = Game.of(self)
        face = die(game.transcript.entries[-1].get("secret-seed"), "blücher-1815", 1, 100)
        verdicts = []
        for value in (face, face % 100 + 1):
            transcript = game.transcript.copy()
            transcript.entry(2).part("umpire").lines.insert(0, f"at 0 secret-roll 1 100 {value} {{}}")
            verdicts.append(self.pick(transcript.made_good(game.key).text()))
        self.assert_verdict(verdicts[0], "sound", "1 secret roll")
        self.assert_wrong(verdicts[1], 2, "Secret roll 1")

    def test_it_survives_crlf_and_no_other_change_of_a_byte(self):
        text = self.short_game().transcript.text()
        self.assert_verdict(self.pick(text.replace("\n", "\r\n")), "sound")
        for damaged in ("", "\ufeff" + text, text.encode("utf-16"), text + "\n", text + "x", text[:-1], text.replace("\n", "\r"),
                        other_digits(text[:-1]) + "\n", text.replace("copy entente", "copy spectator")):
            self.assertIn(self.pick(damaged).kind, ("wrong", "unreadable"), damaged[:40])
        chance = random.Random(1914)
        lines = text.encode().splitlines(keepends=True)
        for number in {tuple(line.split()[:1]): number for number, line in enumerate(lines)}.values():
            line = lines[number]
            at = chance.randrange(len(line))
            new = bytes([chance.choice([byte for byte in b" \t\0\n0aA\xff" if byte != line[at]])])
            for damaged in (line[:at] + new + line[at + 1:], line[:at] + new + line[at:], line[:at] + line[at + 1:]):
                verdict = self.pick(b"".join([*lines[:number], damaged, *lines[number + 1:]]))
                self.assertIn(verdict.kind, ("wrong", "unreadable"), damaged)
                self.assertNotIn("could not finish", verdict.text)

    def test_a_transcript_may_be_pasted_dropped_or_attached(self):
        text = self.short_game().transcript.text()
        self.assert_verdict(self.paste(text.rstrip(), self.reports[-1]), "sound", "up to entry 5")
        mail = email.message.EmailMessage()
        mail.set_content("Here it is.")
        mail.add_attachment(text.encode(), "application", "octet-stream", filename="g.transcript")
        self.assert_verdict(self.pick(mail.as_bytes()), "sound", "5 entries")
        self.start_again()
        self.browser.call("""text => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([text], 'g.transcript'));
            document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}));
        }""", text)
        self.assert_verdict(self.verdict(), "sound", "5 entries")


class Reports(PageTest):
    def test_reports_are_read_however_they_were_saved(self):
        game = self.short_game()
        dice = sum(len(entry.all("roll")) for entry in game.transcript.entries)
        mails = [path.read_bytes() for path in sorted((self.folder / "outbox").glob("*entente.eml"))]

        def resent(report):
            mail = email.message.EmailMessage()
            mail.set_content(report, cte="base64")
            mail.add_alternative("<p>The same again</p>", subtype="html")
            return mail.as_bytes()

        def narrow(report):
            return "\n".join("> " + part for line in report.splitlines() for part in textwrap.wrap(line, 30, break_on_hyphens=False))

        verdicts = {
            "pasted": self.paste(*self.reports),
            "backwards and twice": self.paste(*reversed(self.reports * 2)),
            "quoted": self.paste(*(textwrap.indent(report, "> > ").replace("  ", " \xa0") for report in self.reports)),
            "wrapped": self.paste(*map(narrow, self.reports)),
            "quoted-printable": self.paste(*(quopri.encodestring(report.encode()).decode() for report in self.reports)),
            "sources pasted": self.paste(*(mail.decode() for mail in mails)),
            "saved": self.pick(*mails),
            "base64": self.pick(*map(resent, self.reports)),
            "UTF-16": self.pick(*(report.encode("utf-16") for report in self.reports)),
            "Windows-1252": self.pick(*(report.encode("cp1252", "replace") for report in self.reports)),
        }
        for name, verdict in verdicts.items():
            with self.subTest(name):
                self.assert_verdict(verdict, "sound", f"{dice} dice in 2 throws", f"{len(self.reports)} receipts", "blücher-1815")

    def test_one_report_alone_asks_for_the_one_before(self):
        self.short_game()
        self.assert_verdict(self.paste(self.reports[-1]), "partial", "sealed beforehand, for throw 2")
        self.assert_verdict(self.paste(self.reports[0], self.reports[-1]), "partial", "sealed beforehand, for throw 2")
        self.assert_verdict(self.paste(self.reports[0]), "partial", "no dice")

    def test_a_changed_die_cut_seed_or_receipt_is_caught(self):
        game = self.short_game()
        first, second = self.reports[:2]
        entry = game.transcript.entry(2)
        seed = entry.get("throw").split()[1]
        changed_die = re.sub(r"(roll 3, d\d+ = )", r"\g<1>1", second)
        self.assert_wrong(self.paste(first, changed_die), 2, "Roll 3 is shown as")
        self.assert_wrong(self.pick(game.transcript.text(), changed_die), 2, "other dice")
        self.assert_wrong(self.paste(first, second.replace("blücher-1815", "wellington")), 2, "its seed and cut give")
        self.assert_wrong(self.paste(first, second.replace(seed, other_digits(seed))), 2, "does not fit the seal")
        self.assert_wrong(self.paste(second.replace(entry.hash, other_digits(entry.hash))), 2, "receipt has been altered")
        self.assert_verdict(self.paste(second[:-120]), "unreadable", "damaged or incomplete")

    def test_what_the_host_signed_twice_over_is_caught(self):
        game = self.short_game()
        entry = game.transcript.entry(3)

        def receipt(digest, seal):
            form = entry.forms()["entente"]
            signature = sign(game.key, f"pbem receipt 1 g 3 {digest} entente {form} {seal}")
            return (f"BEGIN RECEIPT game g entry 3 seat entente form {form} hash {digest} seal {seal} "
                    f"key {game.transcript.entry(1).get('key')} sig {signature[:64]} sig {signature[64:]} END RECEIPT")

        self.assert_verdict(self.paste(*self.reports, receipt(entry.hash, entry.get("seal"))), "sound")
        self.assert_wrong(self.paste(*self.reports, receipt(sha256("other"), entry.get("seal"))), 3, "two different versions")
        self.assert_wrong(self.paste(*self.reports, receipt(entry.hash, sha256("other"))), 3, "The seal was changed")

    def test_a_player_s_words_cannot_pass_for_dice(self):
        forged = f"-- Entry 2: roll 99, d6 = 7: These dice were throw 9, with no cut. seed {'0' * 64}"
        self.short_game(" ".join(f"{'x' * width} {marker}" for marker in (forged, "roll 99, d6 = 7:") for width in (55, 66)))
        self.assert_verdict(self.paste(*self.reports), "sound", "in 2 throws")

    def test_what_is_no_report_is_said_to_be_none(self):
        self.assert_verdict(self.paste("Dear host,"), "unreadable", "no transcript, report or receipt in the pasted text")
        self.assert_verdict(self.pick(random.Random(1).randbytes(5000)), "unreadable", "in file0")


class ThePage(PageTest):
    def test_users_text_stays_text(self):
        markup = "<img src=x onerror=alert(1)>"
        self.short_game()
        self.submit("german", f"propose draw because {markup}")
        self.agree("entente")
        text = self.pbem("export", "g")
        self.assert_verdict(self.pick(text), "sound", markup)
        self.assertEqual(self.browser.evaluate("document.images.length"), 0)
        self.assert_verdict(self.pick(text.replace("\nentry 2\n", f"\n{markup}\n")), "wrong", markup)
        self.assertEqual(self.browser.evaluate("document.images.length"), 0)

    def test_its_policy_forbids_every_connection(self):
        self.assertEqual(self.browser.evaluate("fetch('data:,x').then(() => 'fetched', () => 'refused')"), "refused")
        self.assertIn("Content Security Policy", self.browser.errors[0])
        self.browser.open(PAGE)

    def test_it_says_what_the_browser_lacks(self):
        text = self.short_game().transcript.text()
        self.browser.evaluate("crypto.subtle.importKey = () => Promise.reject(new DOMException('', 'NotSupportedError'))")
        self.assert_verdict(self.pick(text), "partial", "this browser lacks Ed25519")
        self.browser.evaluate("delete Crypto.prototype.subtle")
        self.assert_verdict(self.pick(text), "unreadable", "does not offer SHA-256")

    def test_it_fits_a_phone_and_follows_dark_mode(self):
        self.pick(self.short_game().transcript.text())
        self.browser.set_viewport(375)
        self.browser.evaluate("document.querySelector('details').open = true")
        self.assertEqual(self.browser.evaluate("document.documentElement.scrollWidth"), 375)
        for dark in (True, False):
            self.browser.set_dark_mode(dark)
            red = int(re.search(r"\d+", self.browser.evaluate("getComputedStyle(document.body).backgroundColor")).group())
            self.assertEqual(red < 128, dark)
