"""The published site, served over HTTP and opened by the links in mails."""

import base64
import functools
import re
import threading
import zlib
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.cli.harness import ROOT
from tests.documents.html.chromium import ChromiumTest
from tests.documents.html.order_page import OrderPage

CROWNS = (ROOT / "samples/scenarios/three-crowns.yaml").read_text()


def with_turn_changed(link, old, new):
    *start, parcel, end = link.split(".")
    plain = zlib.decompress(base64.urlsafe_b64decode(parcel + "=="))
    assert old in plain
    return ".".join([*start, base64.urlsafe_b64encode(zlib.compress(plain.replace(old, new))).decode().rstrip("="), end])


class Site(ChromiumTest):
    def setUp(self):
        super().setUp()
        self.pbem("publish", "site")
        served = self.served = []

        class Handler(SimpleHTTPRequestHandler):
            def log_request(self, *_):
                served.append(f"{self.requestline}\n{self.headers}")
        server = ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory=self.folder / "site"))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        self.site = f"http://127.0.0.1:{server.server_port}/"

    def link(self, scenario="belgium-1914", **more):
        self.new("--from", "host@example.org", "--site", self.site, scenario=scenario, **more)
        self.submit(self.awaited(), "cut the first of the game")
        return re.search(r"^http\S+", self.last_mail_text(self.awaited()), re.M).group(0)

    def trouble(self, link):
        page = OrderPage(self.browser).visit(link)
        self.assertEqual(page.texts("[data-pane=send]"), [])
        return page.text("#trouble")

    def test_a_link_opens_the_turn_and_the_site_learns_nothing(self):
        page = OrderPage(self.browser).visit(self.link())
        page.tap_piece("Cav1")
        page.tap_piece("3rd")
        secret = self.ticket("german").split("-")[1]
        self.assertIn("attack Liège with Cav1", page.block())
        self.pbem("submit", "-", stdin=page.block())
        self.assertEqual([request.split("\n")[0] for request in self.served], ["GET / HTTP/1.1"])
        self.assertNotIn(secret, self.served[0] + (self.folder / "site/index.html").read_text())

    def test_a_small_scenario_travels_in_the_link(self):
        link = self.link(self.write("s.yaml", CROWNS.replace("Three Crowns", "Four Crowns")), seats=["heron", "fox", "stag"])
        self.assertEqual(OrderPage(self.browser).visit(link).text("#title"), "Four Crowns · ")

    def test_a_large_scenario_needs_the_site_to_be_published_again(self):
        link = self.link(self.write("s.yaml", CROWNS + "# A long note.\n" * 3000), seats=["heron", "fox", "stag"])
        self.assertIn("newer than the site", self.trouble(link))
        self.pbem("publish", "site")
        self.browser.send("Network.clearBrowserCache")
        self.assertEqual(OrderPage(self.browser).visit(link).text("#who"), "heron, turn 1")

    def test_a_link_that_is_cut_short_or_damaged_says_so(self):
        link = self.link()
        start = link.index("#")
        for spoilt in (link[:start + 2], link[:start + 300], link[:-4], link[:-1], link[:start + 200] + link[start + 204:]):
            self.assertIn("cut short", self.trouble(spoilt))
        self.assertIn("Open it by the link in your turn’s mail", self.trouble(self.site))

    def test_a_link_of_a_newer_pbem_says_so(self):
        link = self.link()
        for newer in (link.replace("#1.", "#2."), with_turn_changed(link, b'"revision":', b'"revision":9')):
            self.assertIn("newer than the site", self.trouble(newer))
