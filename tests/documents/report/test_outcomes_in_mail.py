"""What a short mail keeps of the news when it must cut, and what it says that its board has."""

import re

from tests.cli.harness import HostTest

# Those that keep their words. test_short_words.py holds the mail to the ones that it rewords.
OUTCOMES = {
    "belgium-1914": {"reduced", "eliminated", "fort-hit", "fort-destroyed", "retreat", "trapped"},
    "belgium-1940": {"hits", "eliminated", "retreat", "trapped", "taken", "plane-out"},
    "brandywine": {"destroyed"},
    "grand-tactical": {"loss", "eliminated", "retreat", "objective", "lapse", "general-falls", "successor"},
    "tablecloth": {"swept", "called-off"},
}


def unfolded(text):
    return " ".join(text.split())


def news_in(text):
    return re.search(r"(?s)WHAT HAPPENED\n(.*?)\n(How your lines|THE BOARD|YOUR FORM|BY MAIL)", text)[1]


def lacks(text):
    found = re.search(r"Left to the attached report: ([^.]*)\.", unfolded(text))
    return found[1] if found else ""


class OutcomesInMail(HostTest):
    def game(self, scenario, files=14):
        """Each mail's text, with the entries that it is about."""
        self.setUp()
        self.new(scenario=scenario)
        seat = self.awaited()
        heard = 1
        for _ in range(files):
            count = len(self.mails(seat))
            status = self.play(1)
            if len(self.mails(seat)) > count:
                news = self.json("report", "g", "--seat", seat)["news"]
                yield self.last_mail_text(seat), [entry for entry in news if entry["entry"] > heard]
                heard = status["entries"]
            if status["over"]:
                return

    def test_every_outcome_is_told_and_dice_and_empty_entries_go_first(self):
        for scenario, outcomes in OUTCOMES.items():
            with self.subTest(scenario):
                told_in_cut_mails = 0
                for text, news in self.game(scenario):
                    told = news_in(text)
                    for item in (item for entry in news for item in entry["happenings"]):
                        if item["kind"] == "lapse" or item.get("type") in outcomes and item["kind"] == "event":
                            self.assertIn(unfolded(item["text"]), unfolded(told))
                            told_in_cut_mails += bool(lacks(text))
                    if re.search("orders|moves|events", lacks(text)):
                        self.assertNotRegex(told, r"(?m)^ +(roll \d|seed |These dice)")
                        self.assertNotRegex(told, r"--\n+(-- Entry|\Z)")
                self.assertGreater(told_in_cut_mails, 0)

    def test_an_entry_without_its_throw_is_not_headed_as_the_checking_page_expects(self):
        lost = 0
        for text, news in self.game("grand-tactical", 10):
            for entry in news:
                if entry["throw"] and entry["throw"]["seed"] not in text:
                    lost += 1
                    self.assertNotIn(f"Entry {entry['entry']}:", text)
        self.assertGreater(lost, 0)

    def test_talk_is_not_wrapped_into_an_entry_s_heading(self):
        self.new(scenario="open-table", seats=["a", "b"])
        self.submit("a", "say " + "Entry 3: " * 30, "pass")
        self.assertNotRegex(self.last_mail_text("b"), r"(?m)^ *Entry 3:")

    def test_the_board_s_heading_says_which_units_it_lists(self):
        headings = set()
        for scenario in ("grand-tactical", "belgium-1940"):
            for text, _ in self.game(scenario, 8):
                for which, board in re.findall(r"(?s)\nTHE BOARD([^\n]*)\n(.*?)\n\n", text):
                    headings.add(which)
                    self.assertRegex(which, "^ IN PART: changed tracks, (no units|units in the news|units to be ordered)")
                    self.assertEqual("no units" in which, not re.search(r"(?m)^   (French|Allied|German|Belgian): ", board))
                    self.assertEqual("in the news" in which, "the moves" in lacks(text))
        self.assertGreater(len(headings), 1)

    def test_the_opening_mail_has_the_whole_board(self):
        self.new(scenario="grand-tactical")
        self.assertIn("\nTHE BOARD\n", self.last_mail_text("french"))

    def test_a_general_s_fall_says_that_his_name_goes_on(self):
        self.new("--no-pictures", scenario="grand-tactical")
        self.play()
        told = unfolded(" ".join(path.read_text() for path in (self.folder / "reports" / "g" / "french").glob("*.txt")))
        self.assertRegex(told, r"(\w+) falls at \d+\. His successor will also be called \1\.")
        self.assertRegex(told, r"A new general takes over at \d+, and is called [\w' ]+ like the one who fell\.")
