"""What the suites of a scenario's author share: the sample campaign, and tables as spreadsheets save them."""

import csv
import io
import shutil
import struct
import zlib

from tests.cli.harness import ROOT, HostTest

FIRST, SECOND = "campaign/1-frontier.yaml", "campaign/2-dyle.yaml"
SEATS = ["german", "belgian"]


def rows_of(text):
    return list(csv.reader(io.StringIO(text)))


def saved(rows, separator=",", **options):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, **options).writerows(rows)
    return out.getvalue()


def spreadsheet_savings(text):
    """The same table in many ways, as bytes by the name of the way."""
    rows = rows_of(text)
    blank = [""] * len(rows[0])

    def each_cell(change):
        return [[change(cell) for cell in row] for row in rows]

    def decimals(mark):
        return each_cell(lambda cell: cell + mark if cell.isdigit() and len(cell) < 3 else cell)

    texts = {
        "semicolons": saved(rows, ";"),
        "tabs": saved(rows, "\t"),
        "sep line": "sep=;\r\n" + saved(rows, ";"),
        "all quoted": saved(rows, quoting=csv.QUOTE_ALL),
        "CR alone": saved(rows, lineterminator="\r"),
        "no last line end": saved(rows).rstrip(),
        "title": saved([["Order of battle; May, 1940"], *rows]),
        "padded titles": saved([["Order of battle", *blank[1:]], ["Saved:", "today", *blank[2:]], blank, *rows], ";"),
        "empty rows": saved([[], rows[0], blank, *rows[1:2], [], *rows[2:], blank, blank]),
        "empty columns": saved([["", *row[:1], "", *row[1:], "", ""] for row in rows]),
        "totals": saved([*rows, blank, ["Total:", "12", *blank[2:]]]),
        "header again": saved([*rows[:2], rows[0], *rows[2:]]),
        "capitals": saved([[cell.upper() for cell in rows[0]], *rows[1:]]),
        "padded cells": saved(each_cell(lambda cell: f" {cell}\u00a0 ")),
        "3.0": saved(decimals(".0")),
        "exponents": saved(decimals(".00E+00")),
        "3,00": saved(decimals(",00"), ";"),
        "kept as text": saved(each_cell(lambda cell: f'="{cell}"' if cell.isdigit() else cell)),
    }
    return {**{way: text.encode() for way, text in texts.items()},
            "BOM": saved(rows).encode("utf-8-sig"),
            "UTF-16": saved(rows, "\t").encode("utf-16"),
            "Windows-1252": saved(rows, ";").encode("cp1252")}


def png(width, height, pixels=None):
    """An RGB image from the bytes of its rows; with none, a header that only claims this size."""
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in pixels or []), 1)) + chunk(b"IEND", b""))


class AuthorTest(HostTest):
    """The folder campaign/ is a copy of the sample."""

    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / "samples" / "campaign", self.folder / "campaign")

    def read(self, name):
        return (self.folder / name).read_text()

    def edit(self, name, old, new):
        self.assertIn(old, self.read(name))
        self.write(name, self.read(name).replace(old, new, 1))

    def mistakes(self, scenario=FIRST):
        return self.run_pbem("scenario", "check", scenario, status=1).stderr

    def assert_replays(self, game="g"):
        """The journal, the transcript and the log each give the game, with no other file."""
        self.pbem("verify", "--game", game)
        self.pbem("verify", "-", stdin=self.pbem("export", game))
        self.assertEqual(self.json("replay", "-", stdin=self.pbem("log", game))["state"], self.status(game)["state"])
