"""A game of four seats in two teams."""

import base64
import re
import zlib

from tests.host.mailroom.replies import ReplyTest

SEATS = ("us", "uk", "west", "east")
SCENARIO = """\
name: alliance
ruleset: open-table
seats: [us, uk, west, east]
teams: {allies: [us, uk], axis: [west, east]}
"""
BOARD = """\
map: {kind: hexes, size: [6, 4]}
pieces:
  - {name: Yank, seat: us, at: "0101", attack: 4, defence: 4, movement: 3}
  - {name: Tommy, seat: uk, at: "0201", attack: 3, defence: 3, movement: 3}
  - {name: Fritz, seat: west, at: "0102", attack: 2, defence: 2, movement: 3}
  - {name: Hans, seat: east, at: "0604", attack: 2, defence: 2, movement: 3}
tables:
  - {name: Combat, by: odds, rows: [{roll: 1-6, 1-1: "-", 2-1: DR}]}
"""


def whole_text(mail):
    """The subject and every part that is text, with what any link to the order page has packed in it."""
    text = "\n".join([mail["Subject"], *(part.get_content() for part in mail.walk() if part.get_content_maintype() == "text")])
    return unpacked(text)


def unpacked(text):
    """A parcel is base64 of a zlib stream, and so starts with eJ."""
    parcels = re.findall(r"(?<=\.)eJ[\w-]{40,}(?=\.)", text)
    return text + "".join(zlib.decompress(base64.urlsafe_b64decode(parcel + "===")).decode() for parcel in parcels)


class AllianceTest(ReplyTest):
    def begin(self, *flags, more="", **keys):
        self.new(*flags, scenario=self.write("alliance.yaml", SCENARIO + more), seats=SEATS, **keys)

    def mailed_to(self, name):
        return [mail for mail in self.mails() if mail["To"].addresses[0].username == name]
