"""Finding one's way in the replay page: its address, its cards, a picked unit, and charts with nothing to show."""

from tests.documents.html.test_replay_page import BrowserTest

# Those that are off the screen or under something else.
COVERED = """selector => [...document.querySelectorAll(selector)].filter(element => {
    const box = element.getBoundingClientRect();
    return !element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
}).map(element => element.id || element.textContent)"""
CONTROLS_AND_CARD = "#transport button, #slider, #inspector h3, #inspector .close"
PICK_EACH_BY_NAME = """() => [...document.querySelectorAll('.unit:not(.absent)')].map(chip => {
    document.querySelector('#zoom-fit').click();
    chip.scrollIntoView();
    chip.click();
    const name = document.querySelector('.picked text');
    const box = document.querySelector('.picked').getBoundingClientRect();
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const {a, b} = name.getScreenCTM();
    return [name.textContent, Boolean(top?.closest('#map')), Math.hypot(a, b) * name.getAttribute('font-size')];
})"""


class Finding(BrowserTest):
    def start(self, files=3):
        self.new("--no-pictures")
        self.play(files)
        self.open_replay()

    def address(self):
        return self.browser.evaluate("location.hash")

    def tap(self, selector):
        at = self.middle(selector)
        self.browser.send("Input.dispatchTouchEvent", type="touchStart", touchPoints=[at])
        self.browser.send("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def test_the_address_follows_the_entry_and_a_reload_opens_there(self):
        self.start()
        visits = self.browser.evaluate("history.length")
        self.assertEqual(self.address(), "")
        self.click("#back")
        self.assertEqual(self.address(), "#3")
        self.click("#play")
        self.browser.wait_for("document.querySelector('#play').ariaPressed === 'false'")
        self.assertEqual(self.address(), "#4")
        self.browser.evaluate("byId('slider').value = 2; byId('slider').dispatchEvent(new Event('input'))")
        self.assertEqual(self.address(), "#2")
        self.assertEqual(self.browser.evaluate("history.length"), visits)
        self.browser._events.clear()
        self.browser.send("Page.reload")
        while not self.browser._seen("Page.loadEventFired"):
            self.browser._receive()
        self.assertRegex(self.text("#story h3"), "^Entry 2:")

    def test_the_address_is_right_after_more_steps_than_a_browser_will_record(self):
        self.start()
        self.browser.evaluate("for (let step = 0; step < 250; step++) ACTIONS.go(1 + step % 2); ACTIONS.go(3)")
        self.browser.wait_for("location.hash === '#3'")
        self.assertRegex(self.text("#story h3"), "^Entry 3:")

    def test_a_card_leaves_a_phone_s_controls_and_the_unit_free(self):
        self.start(1)
        for height in (568, 667, 812):
            with self.subTest(height):
                self.browser.set_viewport(375, height)
                self.open_replay()
                self.tap("[data-name=Cav1]")
                self.browser.wait_for("document.querySelector('.picked')")
                self.assertEqual(self.browser.call(COVERED, CONTROLS_AND_CARD + ", .picked"), [])
                self.click("#back")
                self.assertEqual(self.browser.call(COVERED, CONTROLS_AND_CARD + ", .picked"), [])
                self.click("#next")
                self.click("#inspector .close")
                self.click(".die")
                self.browser.wait_for("document.querySelector('#inspector .sound')")
                self.assertEqual(self.browser.call(COVERED, CONTROLS_AND_CARD), [])

    def test_every_ruleset_s_units_can_be_read_once_picked(self):
        picked = 0
        for game in sorted({item["ruleset"] for item in self.scenarios()} & {item["name"] for item in self.scenarios()}):
            self.new("--no-pictures", game=game, scenario=game)
            for width in (375, 1200):
                with self.subTest(game=game, width=width):
                    self.browser.set_viewport(width, 667)
                    self.open_replay("--umpire", game=game)
                    units = self.browser.call(PICK_EACH_BY_NAME)
                    self.assertEqual([(name, seen, pixels) for name, seen, pixels in units if not seen or pixels < 10], [])
                    picked += len(units)
        self.assertGreater(picked, 0)

    def test_a_chart_with_nothing_to_show_says_so(self):
        self.new("--no-pictures", scenario="open-table", seats=["a", "b"])
        self.submit("a", "roll d6 for the weather")
        self.open_replay()
        self.press("Home")
        self.assertIn("no luck to chart", self.text("#luck"))
        self.assertIn("no losses", self.text("#losses"))
        self.assertEqual(self.browser.evaluate("document.querySelectorAll('.chart').length"), 0)

    def test_void_dice_make_no_luck_chart(self):
        self.start()
        self.assertIn("German", self.text("#luck .legend"))
        self.pbem("rewind", "g", 1, "--reason", "a slip")
        self.open_replay()
        self.assertIn("no luck to chart", self.text("#luck"))
