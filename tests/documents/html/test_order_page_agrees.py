"""On seeded files, legal and not, the order page says what `pbem check` says."""

import json
import random
import unicodedata

from tests.documents.html.chromium import ChromiumTest
from tests.documents.html.order_page import OrderPage

SCENARIOS = ("belgium-1914", "belgium-1940-small", "grand-tactical-small", "tablecloth-small", "brandywine-small",
             "alder-crossing", "three-crowns", "open-table", "rostov", "salt-war", "four-banners")
POSITIONS, FILES, LONGEST_FILE = 2, 6, 4

# Types each line until one is refused. Gives how many were typed, and that refusal.
TYPE = """lines => {
  while (!byId("undo").disabled)
    byId("undo").click();
  for (const [count, line] of lines.entries()) {
    byId("typed").value = line;
    byId("typing").requestSubmit();
    if (byId("typed").value)
      return [count + 1, [...document.querySelectorAll("#completions .mistake b")].map(mistake => mistake.textContent)];
  }
  return [lines.length, []];
}"""


def spoilt(lines, chance, names):
    """A file as a careless or a cheating player might change it."""
    lines = list(lines)
    at = chance.randrange(len(lines))
    words = lines[at].split()
    word = chance.randrange(len(words))
    kind = chance.choice(["name", "name", "slip", "twice", "order", "case"])
    if kind == "name":
        words[-1 if chance.random() < 0.5 else word] = chance.choice(names)
    elif kind == "slip":
        words[word] += "x"
    elif kind == "case":
        words = unicodedata.normalize("NFD", lines[at].upper()).encode("ascii", "ignore").decode().split()
    lines[at] = " ".join(words)
    if kind == "twice":
        lines.insert(at, lines[at])
    elif kind == "order":
        chance.shuffle(lines)
    return lines


class Agreement(ChromiumTest):
    def check(self, seat, lines):
        done = self.run_pbem("check", "-", "--json", stdin=self.block(seat, *lines), status=None)
        return [mistake["message"].lower() for block in json.loads(done.stdout) for mistake in block["errors"]] if done.returncode else []

    def compare(self, page, seat, lines):
        """Returns whether the file is legal."""
        page.tab("orders")
        count, mistakes = self.browser.call(TYPE, lines)
        if not mistakes:
            page.tab("send")
            mistakes = page.texts("#send .mistake b")
            self.assertEqual(bool(page.texts("#mail")), not mistakes)
        expected = self.check(seat, lines[:count])
        self.assertEqual([mistake.lower() for mistake in mistakes][:1], expected[:1], lines[:count])
        return not expected

    def compare_files(self, seat, chance):
        written = [line.strip() for line in self.pbem("suggest", "g", seat).splitlines()[1:-1]]
        good = [line for line in written if not line.startswith("cut")][:LONGEST_FILE] or ["done"]
        good = good[:next((at for at, line in enumerate(good) if line.startswith("when")), None)] or ["done"]
        units = self.json("report", "g", "--seat", seat)["units"]
        names = [word for unit in units for word in (unit["name"], unit["where"])] or ["blue", "7"]
        page = OrderPage(self.browser).open(self.folder / self.write("page.html", self.pbem("form", "g", seat, "--format", "html")))
        files = [good, [f"move {chance.choice(names)} to nowhere"], *(spoilt(good, chance, names) for _ in range(FILES - 2))]
        return [self.compare(page, seat, lines) for lines in files]

    def test_seeded_files(self):
        for scenario in SCENARIOS:
            with self.subTest(scenario):
                (self.folder / "pbem.db").unlink(missing_ok=True)
                self.new("--from", "host@example.org", "--no-pictures", scenario=scenario)
                verdicts = []
                for position in range(POSITIONS):
                    self.play(1)
                    verdicts += self.compare_files(self.awaited(), random.Random(f"{scenario} {position}"))
                self.assertEqual(set(verdicts), {True, False})
