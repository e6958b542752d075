"""The order page as a player uses it, in a real browser."""

import json
import re

from tests.cli.alliance import BOARD, SCENARIO, SEATS
from tests.cli.harness import ROOT
from tests.documents.html.chromium import ChromiumTest
from tests.documents.html.order_page import DESKTOP, OrderPage

CONTROL = 2


class PageTest(ChromiumTest):
    def start(self, scenario="belgium-1914", *flags, **more):
        self.new("--from", "Bob <host@example.org>", "--no-pictures", *flags, scenario=scenario, **more)

    def page(self, seat=None, pane="orders", **screen):
        self.browser.send("Storage.clearDataForOrigin", origin="file://", storageTypes="local_storage")
        self.write("page.html", self.pbem("form", "g", seat or self.awaited(), "--format", "html", "--peek"))
        page = OrderPage(self.browser, **screen).open(self.folder / "page.html")
        if pane:
            page.tab(pane)
        return page

    def cavalry_to_move(self, *flags):
        self.start("belgium-1914", *flags)
        self.submit("german", "cut the first of the war")

    def enter(self, page, text):
        page.type(text)
        page.press("Enter")

    def accepted(self, page):
        self.pbem("submit", "-", stdin=page.block())


class Tapping(PageTest):
    def test_a_unit_shows_just_the_places_that_the_options_give(self):
        self.cavalry_to_move()
        page = self.page()
        page.tap_piece("Cav1")
        places = {option["label"] for option in self.json("options", "g", "german", "--line", "move Cav1 to")["next"]}
        self.assertEqual(len(page.marked("open")) + len(page.marked("hostile")), len(places))
        page.tap_piece("3rd")
        self.assertEqual(page.lines, ["attack Liège with Cav1"])
        self.assertEqual(len(page.texts("#arrows .route")), 1)

    def test_a_tap_out_of_reach_gives_the_referees_reason_and_no_order(self):
        self.cavalry_to_move()
        page = self.page()
        page.tap_piece("Cav1")
        page.tap_piece("2nd")
        self.assertEqual(page.lines, [])
        place = next(unit["where"] for unit in self.json("report", "g")["units"] if unit["name"] == "2nd")
        self.assertIn(page.text(".mistake b").lower(), self.refuse("german", f"attack {place} with Cav1").lower())

    def test_a_second_tap_takes_the_stack(self):
        self.cavalry_to_move()
        self.submit("german", "done")
        self.play_until("german", "activation")
        page = self.page()
        ready = page.texts("#asking .chip.unit")
        page.tap_piece(ready[0])
        page.tap_piece(ready[0])
        page.tap_map(page.marked("open")[0])
        self.assertEqual(page.lines[0].split(" to ")[0], f"move {', '.join(ready)}")

    def test_a_tap_on_another_ready_unit_picks_it_and_offers_to_join_it(self):
        self.start("belgium-1940")
        while self.awaited() != "german":
            self.submit(self.awaited(), "done")
        page = self.page()
        page.tap_piece("5Pz")
        page.tap_piece("31Inf")
        self.assertEqual(page.lines, [])
        self.assertIn("31", page.text("#asking .summary"))
        page.tap("deploy 5Pz at 1604")
        self.assertEqual(page.lines, ["deploy 5Pz at 1604"])

    def test_an_order_begun_with_its_verb_goes_on_with_taps_on_the_map(self):
        self.cavalry_to_move()
        page = self.page()
        page.tap("move")
        page.tap_piece("Cav1")
        page.tap_piece("2nd")
        self.assertEqual(page.texts(".mistake"), ["This order cannot go on with that"])
        page.tap_piece("3rd")
        self.assertEqual(page.lines, ["move Cav1 to Liège"])

    def test_two_blocks_are_swapped_and_no_knob_is_shown_that_would_not_turn(self):
        self.start("brandywine-small")
        page = self.page("american")
        page.tap_piece("1NJ")
        self.assertEqual(page.texts(".knob"), [])
        page.tap_piece("3VA")
        page.tap_element(".chip.instead")
        self.assertEqual(page.lines, ["swap 3VA with 1NJ"])

    def play_until(self, seat, decision):
        while self.status()["waiting"][0] != {"seat": seat, "decision": decision}:
            self.submit(self.awaited(), "done")

    def test_undo_and_removing_a_line_put_the_units_back(self):
        self.cavalry_to_move()
        page = self.page()
        start = page.piece("Cav1")
        for unit in ("Cav1", "Cav2"):
            page.tap_piece(unit)
            page.tap_map(page.marked("open")[0])
        both = page.lines
        page.tap_element("#list .close")
        self.assertEqual((page.lines, page.piece("Cav1")), (both[1:], start))
        page.tap("Undo")
        self.assertEqual(page.lines, both)
        page.press("z", CONTROL)
        self.assertEqual(page.lines, both[:1])

    def test_a_block_is_dragged_and_turned_within_its_range(self):
        self.start("brandywine-small")
        while self.status()["waiting"][0]["decision"] != "activation":
            self.submit(self.awaited(), "done")
        for screen in ({}, {"size": DESKTOP, "touch": False}):
            page = self.page(**screen)
            name = next(name for name in page.texts("#asking .chip.unit") if "HQ" not in name)
            page.tap_piece(name)
            start, corners = page.piece(name), page.range()
            self.assertGreater(len(corners), 12)
            goal = [(a * 3 + b) / 4 for a, b in zip(start, max(corners, key=lambda corner: corner[0]))]
            self.browser.call("([x, y]) => look({x, y, zoom: 1})", start)
            page.drag(page.on_screen(start), page.on_screen(goal))
            self.assertRegex(page.lines[0], rf"^move {name} to \d+/\d+$")
            self.assertAlmostEqual(page.piece(name)[0], goal[0], delta=3)
            self.browser.call("([x, y]) => look({x, y})", page.piece(name))
            centre = page.on_screen(page.piece(name))
            page.drag(page.find(".knob"), [centre[0], centre[1] + 50])
            self.assertEqual(len(page.lines), 1)
            self.assertRegex(page.lines[0], rf"^move {name} to \d+/\d+ facing south$")
        self.accepted(page)

    def test_the_keyboard_alone_gives_and_sends_an_order(self):
        self.cavalry_to_move()
        page = self.page(size=DESKTOP, touch=False, pane=None)

        def press_on(words):
            for _ in range(80):
                if self.browser.evaluate("document.activeElement.textContent.trim()") == words:
                    return page.press("Enter")
                page.press("Tab")
            raise AssertionError(f"Tab never reaches {words}")
        for words in ("Give orders", "attack", "Liège", "Cav1", "Send"):
            press_on(words)
        self.assertIn("attack Liège with Cav1", self.browser.evaluate("byId('block').value"))

    def test_the_open_table_is_tapped_on_squares_and_on_a_plane(self):
        for name in ("squares", "yards"):
            with self.subTest(name):
                (self.folder / "pbem.db").unlink(missing_ok=True)
                path = ROOT / f"tests/rules/open-table/{name}.yaml"
                self.start(path, seats=re.search(r"seats: \[(.*)\]", path.read_text()).group(1).split(", "))
                page = self.page()
                unit = page.texts("#asking .chip.unit")[0]
                page.tap_piece(unit)
                page.tap_map((page.marked("open") or page.range())[0])
                self.assertRegex(page.lines[0], rf"^move {unit} to")
                self.accepted(page)


class Writing(PageTest):
    def test_typed_words_become_orders_and_can_be_completed(self):
        self.cavalry_to_move()
        page = self.page()
        self.enter(page, "cav1 goes to VISE")
        page.type("move Cav2 to Mal")
        page.tap("Malmedy", "#completions")
        page.press("Enter")
        self.assertEqual(page.lines, ["move Cav1 to Visé", "move Cav2 to Malmedy"])

    def test_a_slip_is_refused_with_its_repair(self):
        self.cavalry_to_move()
        page = self.page()
        self.enter(page, "move Cav1 to Vervierz")
        self.assertEqual(page.lines, [])
        self.assertIn("Vervierz", page.text("#completions .mistake"))
        self.assertTrue(self.browser.evaluate(
            "byId('completions').getBoundingClientRect().top < byId('panel').getBoundingClientRect().bottom - 30"))
        page.tap("move Cav1 to Verviers", "#completions")
        self.assertEqual(page.lines, ["move Cav1 to Verviers"])

    def test_standing_orders_are_menus_and_a_plan_is_tapped_out(self):
        self.cavalry_to_move()
        page = self.page()
        page.tap("done")
        page.tab("more")
        page.choose("[aria-label=Losses]", "ask me")
        page.choose("[aria-label=Losses]", "weakest first")
        page.tap("2nd Army", "#more")
        page.tap_piece("VII")
        page.tap("Malmedy", "#asking")
        page.tap("End plan")
        self.assertEqual(page.lines, ["losses: weakest first", "done", "when 2nd Army is drawn", "move VII to Malmedy", "end plan"])
        self.accepted(page)
        report = self.json("report", "g", "--seat", "german")
        self.assertIn("losses: weakest first", report["standing_orders"])
        self.assertIn("move VII to Malmedy", json.dumps(report))

    def test_a_seat_that_waits_can_talk(self):
        self.cavalry_to_move()
        page = self.page("entente", pane="more")
        page.type("Is <b>Liège</b> your goal? It’s #1 & mine", "#more input")
        page.press("Enter")
        self.accepted(page)
        page = self.page("german", pane=None)
        self.assertIn("Is <b>Liège</b> your goal? It's #1 & mine", page.text("#news .said"))

    def test_work_and_the_cut_survive_a_reload_but_not_a_new_form(self):
        self.cavalry_to_move()
        page = self.page()
        self.enter(page, "Cav1 to Visé")
        block = page.block()
        page.open(self.folder / "page.html")
        self.assertEqual(page.block(), block)
        self.accepted(page)
        page.open(self.folder / self.write("next.html", self.pbem("form", "g", "german", "--format", "html")))
        page.tab("orders")
        self.assertEqual(page.lines, [])
        self.assertEqual(self.browser.evaluate("localStorage.length"), 1)

    def test_the_odds_agree_with_the_referees_and_are_counted_in_batches(self):
        self.cavalry_to_move()
        page = self.page()
        self.enter(page, "Cav1 attacks Liège")
        self.browser.evaluate("""window.counts = new Set();
          new MutationObserver(changes => changes.flatMap(change => [...change.addedNodes])
            .forEach(node => counts.add(node.textContent.match(/From (\\d+) trials/)?.[1])))
          .observe(byId("odds"), {childList: true, subtree: true})""")
        page.tab("odds")
        # The first batch is one trial, and each is at most twice the last, however fast the machine.
        self.assertGreater(self.browser.evaluate("counts.size"), 10)
        self.assertIn("From 2000 trials", page.text("#odds"))
        odds = self.json("odds", "-", stdin=self.block("german", "attack Liège with Cav1"))
        shown = float(re.search(r"German can expect to lose ([\d.]+)", page.text("#odds")).group(1))
        self.assertAlmostEqual(shown, odds["seats"][0]["loses"]["value"], delta=0.11)


class Sending(PageTest):
    def test_the_mail_goes_to_the_host_with_the_cut_that_is_shown(self):
        self.cavalry_to_move()
        page = self.page()
        self.enter(page, "Cav1 attacks Liège")
        first = page.block()
        self.assertRegex(first, r"cut( [a-z]{4}){4}\r\n")
        page.tap("New")
        self.assertNotEqual(page.block(), first)
        page.type("wet tuesday in Ghent", "#cut")
        address, subject, body = page.mail()
        self.assertEqual((address, subject), ("host@example.org", "Re: " + self.mails("german")[-1]["Subject"]))
        self.pbem("mail", "receive", "-", stdin=f"From: german@example.org\nTo: {address}\nSubject: {subject}\n"
                  f"Content-Type: text/plain; charset=utf-8\n\n{body}")
        self.assertEqual(self.json("report", "g")["news"][-1]["cut"], "wet-tuesday-in-ghent")

    def test_against_a_playing_host_a_short_cut_is_not_sent_and_the_host_has_none(self):
        self.start("belgium-1914", "--host-plays", "german")
        page = self.page("entente", pane="send")
        page.type("short", "#cut")
        self.assertEqual((page.texts("#mail"), page.texts(".mistake")), ([], ["Your cut needs at least 8 characters."]))
        page.tap("New")
        self.accepted(page)
        page = self.page("german")
        page.tap("done")
        self.assertNotIn("cut", page.block().split("\n", 1)[1])

    def test_orders_that_replace_sealed_ones_say_so_and_are_sealed_again(self):
        self.start("three-crowns")
        self.submit("heron", "cut for the deal")
        for seat in ("heron", "fox", "stag"):
            self.submit(seat, "pass")
        self.submit("heron", "move H3 to Kingstead", "pass")
        page = self.page("heron")
        self.assertIn("ordered to Kingstead", page.text("#orders"))
        self.enter(page, "move H1 to Fenwood")
        page.tab("send")
        self.assertIn("take the place of ALL those that you sent before", page.text("#send"))
        page.tap("Add “pass”")
        self.accepted(page)
        self.assertEqual([wait["seat"] for wait in self.status()["waiting"]], ["fox", "stag"])

    def test_a_long_block_is_copied_whole(self):
        self.cavalry_to_move()
        self.browser.send("Browser.grantPermissions", permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])
        page = self.page()
        self.enter(page, "say " + "and so on, " * 150)
        self.assertEqual(page.mail()[2], "")
        self.assertIn("too long for a link", page.text("#sent"))
        page.tap("Copy")
        self.browser.wait_for("byId('sent').textContent.includes('paste them at the top')")
        self.pbem("submit", "-", stdin=self.browser.evaluate("navigator.clipboard.readText()"))


class Looks(PageTest):
    def test_it_opens_on_what_has_happened(self):
        self.cavalry_to_move()
        self.submit("german", "attack Liège with Cav1")
        page = self.page("entente", pane=None)
        self.assertIn("Liège", page.text("#news .battle"))
        self.assertEqual((len(page.texts("#marks polygon")), bool(page.texts("#news .die")), bool(page.texts("#arrows .route"))),
                         (1, True, True))

    def test_every_scenarios_page_is_small_and_fits_a_phone(self):
        for scenario in self.scenarios():
            with self.subTest(scenario["name"]):
                (self.folder / "pbem.db").unlink(missing_ok=True)
                self.start(scenario["name"])
                self.play(1)
                page = self.page(pane=None)
                self.assertLessEqual((self.folder / "page.html").stat().st_size, 700 * 1024)
                for pane in ("news", "orders", "forces", "more", "send"):
                    page.tab(pane)
                    self.assertTrue(self.browser.evaluate("byId('panel').scrollWidth <= 375 && document.body.scrollWidth <= 375"), pane)

    def test_it_is_light_or_dark_as_the_reader_is(self):
        self.start()
        self.addCleanup(self.browser.set_dark_mode, False)
        self.page()
        reds = []
        for dark in (False, True):
            self.browser.set_dark_mode(dark)
            reds.append(self.browser.evaluate("['backgroundColor', 'color'].map(key => +getComputedStyle(document.body)[key].match(/\\d+/)[0])"))
        self.assertEqual([(paper > 200, ink > 200) for paper, ink in reds], [(True, False), (False, True)])

    def test_a_scenarios_words_stay_text(self):
        nasty = "</script><img src=x onerror=alert(1)>"
        text = (ROOT / "samples/scenarios/three-crowns.yaml").read_text()
        self.start(self.write("s.yaml", text.replace("Three Crowns", f"'{nasty}'").replace("label: Knights", f"label: '{nasty}'")),
                   seats=["heron", "fox", "stag"])
        page = self.page()
        page.tap_piece("H1")
        self.assertIn(nasty, page.text("#asking .summary"))
        self.assertEqual(self.browser.evaluate("[document.images.length, byId('title').textContent]"), [0, f"{nasty} · "])

    def test_names_in_any_alphabet_are_matched_as_the_referee_matches_them(self):
        text = (ROOT / "samples/scenarios/three-crowns.yaml").read_text()
        self.start(self.write("s.yaml", text.replace("Reedham", "Łódź").replace("Fenwood", "Смоленск")), seats=["heron", "fox", "stag"])
        self.submit("heron", "cut for the deal")
        for seat in ("heron", "fox", "stag"):
            self.submit(seat, "pass")
        page = self.page("heron")
        self.enter(page, "move H1 to lodz")
        self.enter(page, "move H2 to СМОЛЕНСК")
        self.assertEqual(page.lines, ["move H1 to Łódź", "move H2 to Смоленск"])


class Teams(PageTest):
    def setUp(self):
        super().setUp()
        self.start(self.write("alliance.yaml", SCENARIO + BOARD), seats=SEATS)

    def test_a_tap_on_a_partner_is_a_move_and_on_an_enemy_an_attack(self):
        page = self.page()
        page.tap_piece("Yank")
        self.assertEqual(len(page.marked("hostile")), 2, "Fritz and Hans")
        page.tap_piece("Tommy")
        self.assertEqual(page.lines, ["move Yank to 0201"])
        page.tap_piece("Yank")
        page.tap_piece("Fritz")
        self.assertTrue(page.lines[-1].startswith("attack 0102 with Yank"), page.lines)

    def test_private_talk_is_checked_as_it_is_typed(self):
        page = self.page()
        self.enter(page, "say to ukk: marzipan")
        self.assertIn("no seat called 'ukk'", page.text(".mistake"))
        self.enter(page, "say to uk: marzipan")
        self.accepted(page)
        self.assertIn("us says privately to uk: marzipan", self.page("uk", "news").texts(".said"))
        news = self.page("west", "news").text("#news")
        self.assertIn("Entry 2: from us", news)
        self.assertNotIn("marzipan", news)
