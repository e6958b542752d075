"""Uses the order page in Chromium as a player does: with a finger or the mouse, on what the screen shows."""

import base64
import json
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from tests.documents.html.chromium import BrowserError

PHONE, DESKTOP = (375, 667), (1280, 800)

SETTLED = """(document.body.classList.contains("ready") && byId("panel").getAttribute("aria-busy") !== "true")
             || !/Opening|turned off/.test(byId("trouble").textContent)"""

# The middle of the first visible match, scrolled into view; but only if nothing else lies over that point.
FIND = """(selector, text, index) => {
  const found = [...document.querySelectorAll(selector)].filter(element => (
    element.checkVisibility() && (text === null || element.textContent.trim() === text)))[index];
  if (!found)
    return null;
  found.scrollIntoView({block: "center"});
  const box = found.getBoundingClientRect(), at = [box.left + box.width / 2, box.top + box.height / 2];
  return found.contains(document.elementFromPoint(...at)) ? at : null;
}"""

# Pans to a pixel of the map if it is out of sight or under the buttons, as a player would, and gives its place on the screen.
ON_SCREEN = """([x, y]) => {
  const at = () => new DOMPoint(x, y).matrixTransform(MAP.getScreenCTM());
  const box = MAP.getBoundingClientRect();
  if (at().x < box.left + 20 || at().x > box.right - 70 || at().y < box.top + 20 || at().y > box.bottom - 20)
    look({x, y});
  if (!MAP.contains(document.elementFromPoint(at().x, at().y)))
    look({x, y, zoom: camera.zoom * 4});
  return [at().x, at().y];
}"""

PIECE = """name => {
  const matrix = new DOMMatrix(PIECES.get(name).style.transform);
  return [matrix.e, matrix.f];
}"""

# The middle of each outline that is marked on the map.
MARKED = """kind => [...document.querySelectorAll(`#goals .${kind}:not(.range)`)]
  .flatMap(path => path.getAttribute("d").split(/(?=M)/).filter(Boolean)).map(d => {
    const path = byId("goals").appendChild(svg("path", {d})), box = path.getBBox();
    path.remove();
    return [box.x + box.width / 2, box.y + box.height / 2];
  })"""


class OrderPage:
    def __init__(self, browser, size=PHONE, touch=True):
        self.browser = browser
        self.touch = touch
        browser.send("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1], deviceScaleFactor=1, mobile=touch)
        browser.send("Emulation.setTouchEmulationEnabled", enabled=touch)

    def open(self, path):
        self.browser.open(path)
        self.settle()
        return self

    def visit(self, address):
        self.browser.send("Page.navigate", url="about:blank")
        self.browser.wait_for("location.href === 'about:blank'")
        self.browser.visit(address)
        self.settle()
        return self

    def settle(self):
        self.browser.wait_for(SETTLED)
        if self.browser.errors:
            raise BrowserError("\n".join(self.browser.errors))

    # ---- Hands ----

    def _pointer(self, step, at):
        if self.touch:
            points = [] if step == "End" else [{"x": at[0], "y": at[1]}]
            self.browser.send("Input.dispatchTouchEvent", type=f"touch{step}", touchPoints=points)
        else:
            kind = {"Start": "mousePressed", "Move": "mouseMoved", "End": "mouseReleased"}[step]
            self.browser.send("Input.dispatchMouseEvent", type=kind, x=at[0], y=at[1], button="left", buttons=1, clickCount=1)

    def tap_at(self, at):
        self._pointer("Start", at)
        self._pointer("End", at)
        self.settle()

    def drag(self, start, end):
        self._pointer("Start", start)
        for share in (0.3, 0.6, 1):
            self._pointer("Move", [a + (b - a) * share for a, b in zip(start, end)])
        self._pointer("End", end)
        self.settle()

    def find(self, selector, text=None, index=0):
        at = self.browser.call(FIND, selector, text, index)
        if at is None:
            raise BrowserError(f"{selector} {text!r} cannot be tapped. The panel has:\n{self.text('#panel')}")
        return at

    def tap(self, text, within="body"):
        """Taps the button with these words."""
        self.tap_at(self.find(f"{within} :is(button, a, summary)", text))

    def tap_element(self, selector, index=0):
        self.tap_at(self.find(selector, None, index))

    def tab(self, pane):
        self.tap_element(f"[data-pane={pane}]")

    def on_screen(self, pixel):
        return self.browser.call(ON_SCREEN, pixel)

    def piece(self, name):
        """Where it is on the map."""
        return self.browser.call(PIECE, name)

    def tap_map(self, pixel):
        self.tap_at(self.on_screen(pixel))

    def tap_piece(self, name):
        self.tap_map(self.piece(name))

    def choose(self, selector, label):
        """A menu opens outside the page, where no tap can be sent."""
        self.browser.call("""(selector, label) => {
          const menu = document.querySelector(selector);
          menu.selectedIndex = [...menu.options].findIndex(option => option.text === label);
          menu.dispatchEvent(new Event("change"));
        }""", selector, label)
        self.settle()

    def press(self, key, modifiers=0):
        codes = {"Enter": 13, "Tab": 9, "Escape": 27}
        typed = {"text": "\r"} if key == "Enter" else {}
        for kind in ("keyDown", "keyUp"):
            self.browser.send("Input.dispatchKeyEvent", type=kind, key=key, modifiers=modifiers,
                              windowsVirtualKeyCode=codes.get(key, 0), **typed)
        self.settle()

    def type(self, text, selector="#typed"):
        self.tap_element(selector)
        self.browser.call("selector => document.querySelector(selector).select()", selector)
        self.browser.send("Input.insertText", text=text)
        self.settle()

    # ---- Eyes ----

    def text(self, selector):
        return self.browser.evaluate(f"document.querySelector({json.dumps(selector)})?.innerText")

    def texts(self, selector):
        return self.browser.call("""selector => [...document.querySelectorAll(selector)]
          .filter(element => element.checkVisibility()).map(element => element.textContent.trim())""", selector)

    def marked(self, kind):
        """The pixels of the places and pieces that are marked as "open" or "hostile"."""
        return self.browser.call(MARKED, kind)

    def range(self):
        """The corners of the range that is drawn on a plane."""
        outline = self.browser.evaluate("document.querySelector('#goals .range')?.getAttribute('d') ?? ''")
        return [[float(part) for part in corner.split(",")] for corner in outline.strip("Mz").split("L") if corner]

    @property
    def lines(self):
        return self.texts("#list code")

    def mail(self):
        """Presses Send, and gives the address, subject and body that the mail program would get."""
        self.tab("send")
        self.find("#mail")
        link = urlsplit(self.browser.evaluate("byId('mail').href"))
        query = parse_qs(link.query, keep_blank_values=True)
        return link.path, query["subject"][0], query["body"][0]

    def block(self):
        """What would be sent, whether in the link or by copying."""
        return self.mail()[2] or self.browser.evaluate("byId('block').value")

    def picture(self, path):
        Path(path).write_bytes(base64.b64decode(self.browser.send("Page.captureScreenshot")["data"]))
