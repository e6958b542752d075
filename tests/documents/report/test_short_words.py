"""The short words of real mails, against the whole report that each has attached."""

import re

from tests.cli.harness import HostTest, html_of
from tests.documents.report.test_outcomes_in_mail import lacks, news_in, unfolded

YARDS = r"\b\d{3,5}/\d{3,5}\b"
HANDLES = r"Names like (\w+) are enemy blocks, unidentified until they fight\."
COMMAND = "Out of command: the block can move, but cannot attack until you move its general to within 660 yards of it."


def text_of(mail):
    return mail.get_body(("plain",)).get_content().replace("\r\n", "\n")


def attached(mail):
    return next(part.get_content() for part in mail.iter_attachments() if "-report-" in part.get_filename(""))


def events_in(text):
    """The news without the orders that it quotes."""
    return unfolded(re.sub(r"(?m)^   (: |LAPSED).*\n(     .*\n)*", "", news_in(text)))


def total(pattern, text):
    return sum(int(count) for count in re.findall(pattern, text))


class ShortWords(HostTest):
    def test_tablecloth_tells_all_fire_and_every_stand_that_is_lost_without_its_square(self):
        self.new(scenario="tablecloth")
        self.play(14)
        costs_in_shortest = 0
        for mail in self.mails():
            told, whole = events_in(text_of(mail)), unfolded(attached(mail))
            self.assertNotRegex(told, r"A stand of \w+ (at|falls back)")
            self.assertEqual(total(r"(\d+) stands? to the rally zone(?! x)", told), whole.count("goes to the rally zone."))
            self.assertEqual(total(r"(\d+) (?:stands? )?falls? back", told), whole.count("falls back from"))
            self.assertEqual(total(r"(\d+) lost for good", told), total(r"(\d+) lost for good", whole))
            for unit, target in re.findall(r"(\w+) fires at (\w+) with", whole):
                self.assertRegex(told, rf"{unit}[\w, ]* at {target}\b")
            if "lesser events" in lacks(text_of(mail)):
                costs_in_shortest += len(re.findall(r"fires? at \w+: \d stand", told))
        self.assertGreater(costs_in_shortest, 0)

    def test_brandywine_leaves_yards_and_degrees_to_the_whole_report_and_explains_its_terms(self):
        self.new(scenario="brandywine")
        self.play(16)
        seen = set()
        for seat, enemy in (("british", "blue"), ("american", "red")):
            for mail in self.mails(seat):
                text, whole = text_of(mail), unfolded(attached(mail))
                told = events_in(text)
                self.assertNotRegex(told, rf"{YARDS}|facing \d")
                self.assertNotRegex(html_of(mail), rf"<p>[^<]*{YARDS}")
                for unit, square in re.findall(rf"(\w+) (?:retreats|falls back) to {YARDS} \((\w+)\)", whole):
                    self.assertRegex(told, rf"{unit}[^.]* (retreats?|falls? back) to {square}\b")
                    seen.add("retreat")
                for unit in re.findall(r"(\w+) is spent\.", whole):
                    self.assertRegex(told, rf"{unit}[^.]* (is|are) spent\.")
                form = unfolded(self.form_in(text).replace("#", ""))
                note = re.search(HANDLES, told)
                if re.search(rf"\b{enemy}\d", re.sub(HANDLES, "", told) + form):
                    self.assertRegex(note[1], rf"^{enemy}\d+$")
                    self.assertIn(note[0], html_of(mail))
                self.assertEqual("(out of command)" in form, COMMAND in form)
                seen |= {("note", bool(note)), ("command", COMMAND in form), ("yards", bool(re.search(YARDS, whole)))}
        self.assertLessEqual({"retreat", ("note", True), ("note", False), ("command", True), ("command", False),
                              ("yards", True)}, seen)

    def test_a_host_s_own_words_for_an_event_are_kept_in_short_mails(self):
        (self.folder / "style" / "events").mkdir(parents=True)
        self.write("style/events/tablecloth.txt", "routed: {{unit}} flieht bei {{place}}.\n")
        self.new("--templates", "style", scenario="tablecloth")
        self.play(8)
        told = " ".join(events_in(text_of(mail)) for mail in self.mails())
        self.assertRegex(told, r"\w+ flieht bei [A-Z]+\d+\.")
        self.assertNotIn("Fire without effect", told)
