"""The replay page keeps only what changed, and must still show what each entry's report does."""

from tests.documents.html.chromium import ChromiumTest

SHOWN = """entry => {
    location.hash = entry;
    return new Promise(done => (function poll() {
        if (document.querySelector('#forces-when').textContent !== `after entry ${entry}`)
            return setTimeout(poll, 5);
        done([...document.querySelectorAll('#tracks dt')].map(name => [name.textContent.toLowerCase(), name.nextSibling.textContent]));
    })());
}"""
PROOFS = """async () => {
    const verdicts = [];
    for (const moment of MOMENTS)
        for (const run of runsOf(moment))
            verdicts.push([moment.entry, moment.voided_by, (await dieProof(moment, run, run.dice[0]))[0].textContent[0]]);
    return verdicts;
}"""


class Tracks(ChromiumTest):
    def open_page(self):
        self.pbem("report", "g", "--umpire", "--format", "html", "--output", "page.html")
        self.browser.open(self.folder / "page.html")

    def assert_tracks_are_the_reports(self):
        self.open_page()
        for entry in range(self.status()["entries"], 0, -1):
            tracks = self.json("report", "g", "--umpire", "--entry", entry)["tracks"]
            self.assertEqual(self.browser.call(SHOWN, entry), [[name.lower(), value] for name, value in tracks.items()])
        self.assertEqual(self.browser.errors, [])

    def test_tracks_that_come_change_and_go(self):
        self.new("--no-pictures", scenario="three-crowns")
        self.play(12)
        self.assert_tracks_are_the_reports()

    def test_texts_that_differ_inside_a_letter(self):
        self.new("--no-pictures", scenario="open-table", seats=["a", "b"])
        self.submit("a", "seal 🎲 é ā 🎲", "pass")
        self.submit("b", "seal other", "pass")
        self.submit("a", "seal </script> second")
        self.pbem("rewind", "g", 1)
        self.submit("a", "seal 🎲 è ȁ 🎲")
        self.pbem("rewind", "g", 4)
        self.submit("a", "open note 1")
        self.assert_tracks_are_the_reports()

    def test_the_dice_of_a_reopened_game_check_on_both_sides_of_the_reopening(self):
        self.new("--no-pictures", scenario="open-table", seats=["a", "b"])
        rolls = ("roll d6 for all to see", "secretly roll d6 for a plot")
        self.submit("a", *rolls)
        self.submit("a", "resign")
        self.pbem("rewind", "g", 1)
        self.submit("a", *rolls)
        self.open_page()
        self.assertEqual(self.browser.call(PROOFS), [[2, 4, "✓"], [2, 4, "✓"], [5, 0, "✓"], [5, 0, "T"]])
        self.submit("b", "resign")
        self.pbem("verify", "--game", "g")
        self.open_page()
        self.assertEqual(self.browser.call(PROOFS), [[2, 4, "✓"], [2, 4, "✓"], [5, 0, "✓"], [5, 0, "✓"]])
