"""A player who only taps: a unit and then a marked place, or a button and then more buttons. It knows no game."""

import math
import random

from tests.documents.html.chromium import ChromiumTest
from tests.documents.html.order_page import OrderPage

BUTTONS = "#asking :is(.row, .joined) > button.chip:not([aria-pressed])"
VERBS = "#asking button.verb:not(.ends)"
ENEMIES = """side => [...PIECES].filter(([, piece]) => piece.unit.seat && piece.unit.seat !== side)
  .map(([, piece]) => piece.unit.at)"""


class Tapper:
    def __init__(self, page, seed):
        self.page = page
        self.random = random.Random(seed)

    def is_drafting(self):
        return bool(self.page.texts("#asking .draft"))

    def finish_draft(self):
        """Takes a marked place or piece on the map if there is one, and else a button."""
        for _ in range(30):
            before = self.page.lines
            marked = self.page.marked("open") + self.page.marked("hostile")
            assert self.page.texts(BUTTONS), self.page.text("#asking")
            if marked and self.random.random() < 0.5:
                self.page.tap_map(self.random.choice(marked))
            else:
                for menu in range(len(self.page.texts("#asking select"))):
                    self.page.browser.evaluate(f"document.querySelectorAll('#asking select')[{menu}].selectedIndex = 1")
                self.page.tap_element(BUTTONS, self.random.randrange(len(self.page.texts(BUTTONS))))
            if self.page.lines != before or not self.is_drafting():
                return
        raise AssertionError(f"this order cannot be finished:\n{self.page.text('#asking')}")

    def order_a_unit(self, seat):
        """Attacks if it can, and else closes with the enemy."""
        page = self.page
        ready = page.browser.evaluate("""[...document.querySelectorAll("#asking :is(.chip.unit, option + option)")]
          .map(element => element.textContent)""")
        if not ready:
            return
        name = self.random.choice(ready)
        if page.browser.call("name => PIECES.has(name)", name):
            page.tap_piece(name)
        elif name in page.texts("#asking .chip.unit"):
            page.tap(name, "#asking")
        enemies = page.browser.call(ENEMIES, seat) or [[0, 0]]
        goals = page.marked("hostile") or page.marked("open") or page.range()
        if goals:
            page.tap_map(min(goals, key=lambda goal: min(math.dist(goal, enemy) for enemy in enemies)))
        if self.is_drafting() and page.texts("#asking .close"):
            self.finish_draft()
        if page.texts("#asking .close"):
            page.tap_element("#asking .close")

    def press_a_verb(self, among=None):
        verbs = self.page.texts(VERBS)
        allowed = [index for index, verb in enumerate(verbs) if among is None or verb in among]
        if allowed:
            self.page.tap_element(VERBS, self.random.choice(allowed))
            if self.is_drafting() and self.page.texts("#asking .close"):
                self.finish_draft()

    def ask_to_be_asked(self, topics):
        self.page.tab("more")
        for topic in topics:
            if self.page.texts(f"select[aria-label='{topic}']"):
                self.page.choose(f"select[aria-label='{topic}']", "ask me")

    def answer(self, seat, verbs, orders):
        """Gives some orders, and then ends the decision if it has an end."""
        page = self.page
        page.tab("orders")
        before = page.lines
        if verbs:
            self.press_a_verb(verbs)
        for _ in range(orders):
            if not self.is_drafting():
                self.order_a_unit(seat)
        for _ in range(5):
            if page.texts("#asking .ends"):
                page.tap_element("#asking .ends")
            elif self.is_drafting():
                self.finish_draft()
            elif page.lines == before:
                self.press_a_verb()
            if page.lines != before:
                return


class TappedGame(ChromiumTest):
    MOST_FILES = 150

    @classmethod
    def setUpClass(cls):
        """The page's cut decides the dice, so it is made the same in every run."""
        super().setUpClass()
        cls.browser.send("Page.addScriptToEvaluateOnNewDocument", source="crypto.getRandomValues = numbers => numbers.fill(1)")

    def send(self, act):
        """Opens the page of the seat that is awaited, has `act` tap on it, and submits what it would send."""
        seat = self.awaited()
        page = OrderPage(self.browser).open(self.folder / self.write("page.html", self.pbem("form", "g", seat, "--format", "html")))
        act(page, seat)
        lines = page.lines
        self.pbem("submit", "-", stdin=page.block())
        self.assertEqual([address for address in self.browser.requests[1:] if not address.startswith("data:")], [])
        return lines

    def play_by_taps(self, scenario, verbs=(), orders=2, asked=()):
        """`asked` are the topics that each seat answers itself. Returns the first word of each order that was given."""
        self.new("--from", "host@example.org", "--no-pictures", scenario=scenario)
        self.browser.send("Storage.clearDataForOrigin", origin="file://", storageTypes="local_storage")
        given, seated = [], set()

        def act(page, seat):
            tapper = Tapper(page, len(given))
            if asked and seat not in seated:
                tapper.ask_to_be_asked(asked)
            seated.add(seat)
            tapper.answer(seat, verbs, orders)
        for _ in range(self.MOST_FILES):
            if self.status()["over"]:
                self.pbem("verify", self.write("transcript.txt", self.pbem("export", "g")))
                return {line.split()[0] for line in given}
            given += self.send(act)
        raise AssertionError(f"the game does not end: {given[-20:]}")
