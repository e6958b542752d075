"""A mail's HTML part, as Chromium lays it out on a phone."""

from tests.cli.harness import html_of
from tests.documents.html.chromium import ChromiumTest


class OnANarrowScreen(ChromiumTest):
    def show(self, scenario, files):
        self.setUp()
        self.new(scenario=scenario)
        self.play(files)
        seat = self.awaited()
        self.browser.set_viewport(375)
        self.browser.open(self.folder / self.write("mail.html", html_of(self.mails(seat)[-1])))
        return self.json("report", "g", "--seat", seat)

    def texts(self, selector):
        return self.browser.call("selector => [...document.querySelectorAll(selector)].map(item => item.innerText)", selector)

    def test_the_choices_are_a_list_and_the_ticket_is_visible_text(self):
        for scenario, files in (("belgium-1914", 2), ("tablecloth", 0), ("brandywine", 3)):
            with self.subTest(scenario):
                report = self.show(scenario, files)
                choices = [" ".join(choice.split()) for choice in report["asked"]["question"]["choices"]]
                self.assertGreater(len(choices), 1)
                self.assertEqual([item for item in self.texts("li") if item in choices], choices)
                self.assertEqual(self.texts(".code")[0].split(), ["BEGIN", "ORDERS", "g", report["seat"], report["ticket"], "END", "ORDERS"])
                self.assertEqual(self.browser.evaluate("document.documentElement.scrollWidth"), 375)
                self.assertTrue(self.browser.evaluate("[...document.querySelectorAll('table')].every(table => table.querySelector('th[scope=col]'))"))

    def test_the_first_close_up_is_of_the_units_to_be_ordered(self):
        self.show("belgium-1914", 2)
        captions = self.browser.evaluate("[...document.images].map(image => image.alt)")
        self.assertRegex(captions[1], "^Close-up of your units to order, around (Aachen|Monschau|Prüm|Tienen|Leuven|Wavre|Gembloux|Éghezée)")
