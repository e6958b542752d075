"""The replay page and a mail's HTML part, in a real browser."""

import base64
import re

from tests.documents.html.chromium import ChromiumTest
from tests.cli.harness import html_of

CHECK_EVERY_DIE = """async () => {
    const proofs = MOMENTS.flatMap(moment => runsOf(moment).flatMap(run => run.dice.map(die => dieProof(moment, run, die))));
    return (await Promise.all(proofs)).map(([verdict]) => verdict.textContent[0]).join('');
}"""


class BrowserTest(ChromiumTest):
    def setUp(self):
        super().setUp()
        self.browser.set_viewport(1200)
        self.browser.send("Emulation.setEmulatedMedia", features=[{"name": "prefers-reduced-motion", "value": "reduce"}])

    def tearDown(self):
        self.assertEqual(self.browser.errors, [])
        self.assertEqual([url for url in self.browser.requests[1:] if not url.startswith("data:")], [])

    def open(self, page):
        self.browser.open(self.folder / self.write("page.html", page))
        return page

    def open_replay(self, *flags, game="g"):
        return self.open(self.pbem("report", game, "--format", "html", *flags))

    def open_mail(self, seat):
        mail = self.mails(seat)[-1]
        page = html_of(mail)
        for part in mail.walk():
            if part["content-id"]:
                page = page.replace(f"cid:{part['content-id'][1:-1]}", f"data:image/png;base64,{base64.b64encode(part.get_content()).decode()}")
        return self.open(page)

    def text(self, selector):
        return self.browser.call("selector => document.querySelector(selector).innerText", selector)

    def middle(self, selector):
        return self.browser.call("""selector => {
            const element = document.querySelector(selector);
            element.scrollIntoView({block: 'nearest'});
            const box = element.getBoundingClientRect();
            return {x: box.x + box.width / 2, y: box.y + box.height / 2};
        }""", selector)

    def click(self, selector):
        at = self.middle(selector)
        for kind in ("mousePressed", "mouseReleased"):
            self.browser.send("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **at)

    def press(self, key, shift=False):
        self.browser.send("Input.dispatchKeyEvent", type="keyDown", key=key, modifiers=8 * shift)


class Replay(BrowserTest):
    def start(self, files=3, **options):
        self.new("--no-pictures", **options)
        self.play(files)

    def window(self):
        return [float(number) for number in self.browser.evaluate("MAP.getAttribute('viewBox')").split()]

    def test_each_ruleset_s_frames_add_up_to_its_reports_and_its_dice_check(self):
        for game in sorted({item["ruleset"] for item in self.scenarios()} & {item["name"] for item in self.scenarios()}):
            with self.subTest(game):
                self.new("--no-pictures", game=game, scenario=game)
                last = self.play(3, game)["entries"]
                self.open_replay(game=game)
                for entry in (1, last):
                    units = self.json("report", game, "--entry", entry)["units"]
                    self.browser.call("entry => ACTIONS.go(entry)", entry)
                    drawn = self.browser.evaluate("[...document.querySelectorAll('.piece')].map(piece => piece.dataset.name)")
                    self.assertCountEqual(drawn, [unit["name"] for unit in units if unit["on_board"]])
                    known = self.browser.evaluate("[...shown.moment.units.values()].map(u => [u.name, u.where, u.strength, u.status])")
                    self.assertCountEqual(known, [[unit[key] for key in ("name", "where", "strength", "status")] for unit in units])
                rolls = sum(len(throw["rolls"]) for throw in self.json("audit", game)["throws"])
                self.assertEqual(self.browser.call(CHECK_EVERY_DIE), "✓" * rolls)

    def test_buttons_and_keys_step_and_play(self):
        self.start()
        self.open_replay()
        for act, entry in ((lambda: self.click("#back"), 3), (lambda: self.press("Home"), 1), (lambda: self.press("ArrowRight"), 2)):
            act()
            self.assertRegex(self.text("#story h3"), f"^Entry {entry}:")
        self.click("#next")
        self.click("#play")
        self.browser.wait_for("document.querySelector('#play').ariaPressed === 'false'")
        self.assertRegex(self.text("#story h3"), "^Entry 4:")

    def test_keys_and_fingers_pan_and_zoom(self):
        self.start(1)
        self.open_replay()
        self.press("0")
        whole = self.window()
        for _ in range(3):
            self.press("+")
        near = self.window()
        self.assertAlmostEqual(whole[2] / near[2], 1.4**3)
        self.press("ArrowDown", shift=True)
        self.assertGreater(self.window()[1], near[1])
        at = self.middle("#map")
        for kind, reach in (("touchStart", 50), ("touchMove", 100), ("touchEnd", None)):
            fingers = [{"x": at["x"] + way * reach, "y": at["y"], "id": way + 1} for way in (-1, 1) if reach]
            self.browser.send("Input.dispatchTouchEvent", type=kind, touchPoints=fingers)
        self.assertAlmostEqual(near[2] / self.window()[2], 2, delta=0.05)

    def test_a_counter_gives_its_details_and_history(self):
        self.start()
        self.open_replay()
        unit = next(unit for unit in self.json("report", "g")["units"] if unit["name"] == "Cav1")
        self.click("[data-name=Cav1]")
        self.assertRegex(self.text("#inspector"), f"(?s){unit['label']}.*Entry 1 at Aachen.*to {unit['where']}")

    def test_a_changed_die_or_seed_is_caught(self):
        self.start(1)
        page = self.open_replay()
        self.click(".die")
        self.browser.wait_for("document.querySelector('#inspector .sound')")
        first = self.json("audit", "g")["throws"][0]
        value = first["rolls"][0]["value"]
        for old, new, fault in ((f'"value":{value},', f'"value":{value + 1},', f"give {value}, not {value + 1}"),
                                (first["seed"], "0" * 64, "does not fit the seal")):
            self.open(page.replace(old, new, 1))
            self.click(".die")
            self.browser.wait_for("document.querySelector('#inspector .wrong')")
            self.assertIn(fault, self.text("#inspector"))

    def test_the_charts_agree_with_the_roster_and_the_audit(self):
        self.start(6)
        self.open_replay()
        units = self.json("report", "g")["units"]
        rolls = [roll for throw in self.json("audit", "g")["throws"] for roll in throw["rolls"] if roll["target"]]
        for seat in ("german", "entente"):
            lost = sum(unit["full_strength"] - unit["strength"] for unit in units if unit["seat"] == seat)
            self.assertGreater(lost, 0)
            self.assertRegex(self.text("#losses .legend"), rf"{seat.title()} {lost}\b")
            luck = 0
            for roll in (roll for roll in rolls if roll["seat"] == seat):
                good = [face for face in range(1, roll["sides"] + 1) if roll["target"][0] <= face <= roll["target"][1]]
                luck += (roll["value"] in good) - len(good) / roll["sides"]
            shown = re.search(rf"{seat.title()} (\S+)", self.text("#luck .legend"))[1]
            self.assertAlmostEqual(float(shown.replace("−", "-")), luck, delta=0.051)

    def test_void_entries_are_marked(self):
        self.start()
        self.pbem("rewind", "g", 2, "--reason", "a slip")
        self.open_replay()
        self.assertNotIn("Void", self.text("#story"))
        self.press("ArrowLeft")
        self.assertIn("Void: entry 5 rewound", self.text("#story"))

    def test_no_page_has_a_ticket(self):
        self.start(1)
        for flags in ((), ("--seat", "german"), ("--umpire",)):
            self.assertNotIn(self.ticket("german").split("-")[1], self.open_replay(*flags))

    def test_page_and_mail_fit_a_phone_and_have_a_dark_mode(self):
        self.new(scenario="tablecloth-small")
        self.play(2)
        self.browser.set_viewport(375)
        for show in (self.open_replay, lambda: self.open_mail(self.awaited())):
            show()
            self.assertEqual(self.browser.evaluate("document.documentElement.scrollWidth"), 375)
            self.assertEqual(self.browser.evaluate("[...document.querySelectorAll('.code')].filter(box => box.scrollWidth > box.clientWidth).length"), 0)
            for dark in (True, False):
                self.browser.set_dark_mode(dark)
                red = int(self.browser.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]"))
                self.assertEqual(red < 128, dark)
