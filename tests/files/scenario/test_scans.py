"""The author's own picture of the map."""

import base64
import re
import shutil
import struct
import zlib

from tests.cli.authoring import FIRST, SEATS, AuthorTest, png
from tests.cli.harness import ROOT

RED, BLUE = (200, 30, 30), (30, 30, 200)
# Both have 600 by 500 pixels: red on the left, and blue from 300 on.
PNG = png(600, 500, [bytes(RED) * 300 + bytes(BLUE) * 300] * 500)
JPEG = (ROOT / "tests/cli/files/red-and-blue.jpg").read_bytes()
UPRIGHT = "[{at: 1103, pixel: [100, 100]}, {at: 1503, pixel: [500, 100]}]"


def colours_across(image):
    """For the middle row of one of pbem's PNGs, which have a palette and no filter: r, b or . for each pixel."""
    chunks, at = {}, 8
    while at < len(image):
        size, kind = struct.unpack_from(">I4s", image, at)
        chunks[kind] = chunks.get(kind, b"") + image[at + 8:at + 8 + size]
        at += size + 12
    width, height = struct.unpack_from(">II", chunks[b"IHDR"])
    row = zlib.decompress(chunks[b"IDAT"])[height // 2 * (width + 1) + 1:][:width]

    def letter(index):
        colour = chunks[b"PLTE"][3 * index:3 * index + 3]
        return next((name for name, known in (("r", RED), ("b", BLUE))
                     if max(abs(a - b) for a, b in zip(colour, known)) < 12), ".")

    return "".join(map(letter, row))


def backdrop(svg):
    return colours_across(base64.b64decode(re.search(r'<image [^>]*base64,([^"]*)"', svg).group(1)))


class Scans(AuthorTest):
    def add_scan(self, image, align=UPRIGHT, scenario=FIRST):
        self.write("campaign/map.img", image)
        self.write(scenario, self.read(scenario).split("scan:")[0] + f"scan:\n  file: map.img\n  align: {align}\n")

    def drawn(self, scenario=FIRST):
        return backdrop(self.pbem("scenario", "map", scenario, "--format", "svg"))

    def test_two_points_fix_where_the_image_lies(self):
        for image in (PNG, JPEG):
            for align, colours, share in [
                (UPRIGHT, "rb", 0.5),
                ("[{at: [0, 0], pixel: [500, 400]}, {at: [4, 0], pixel: [100, 400]}]", "br", 0.5),
                # The edge of the colours goes through the first column's centre, 0.58 along 4.62 hexes.
                ("[{at: hannut, pixel: [300, 250]}, {at: Aachen, pixel: [500, 250]}]", "rb", 0.125),
            ]:
                with self.subTest(align):
                    self.add_scan(image, align)
                    row = self.drawn()
                    self.assertRegex(row, rf"^{colours[0]}+\.{{0,9}}{colours[1]}+$")
                    self.assertAlmostEqual(row.count(colours[0]) / len(row), share, delta=0.02)

    def test_every_kind_of_board_takes_one(self):
        for name, far in [("belgium-1914", 1600), ("tablecloth-small", 17), ("brandywine-small", 3520)]:
            with self.subTest(name):
                scenario = self.pbem("scenario", "copy", name, "campaign").split()[0]
                self.add_scan(PNG, f"[{{at: [0, 0], pixel: [250, 10]}}, {{at: [{far}, 0], pixel: [350, 10]}}]", scenario)
                self.assertRegex(self.drawn(scenario), r"^r+\.*b+$")
                self.pbem("scenario", "map", scenario, "--output", "map.png")
                self.assertRegex(colours_across((self.folder / "map.png").read_bytes()), "r{20}.*b{20}")

    def test_a_game_carries_its_scan(self):
        self.add_scan(JPEG)
        before = self.drawn()
        self.new("--no-pictures", scenario=FIRST, seats=SEATS)
        shutil.rmtree(self.folder / "campaign")
        self.play(2)
        self.assertEqual(backdrop(self.pbem("report", "g", "--format", "svg")), before)
        self.assertEqual(backdrop(self.pbem("report", "g", "--format", "svg", "--entry", 1)), before)
        self.assertEqual(base64.b64decode("".join(re.findall("^file-data (.*)", self.pbem("export", "g"), re.M))), JPEG)
        self.assertIn("\nfile map.img\n| /9j/", self.pbem("log", "g"))
        self.assert_replays()

    def test_a_bad_image_or_alignment_is_refused_with_its_cause(self):
        players = [f"--seat={seat}={seat}@example.org" for seat in SEATS]
        for image, align, message in [
            (PNG[:len(PNG) // 2], UPRIGHT, "it is a damaged PNG file"),
            (JPEG[:len(JPEG) // 2], UPRIGHT, "it is a damaged JPEG file (Premature end"),
            (png(19000, 19000), UPRIGHT, "it has 19000 by 19000 pixels, and the limit is"),
            (JPEG.replace(struct.pack(">HH", 500, 600), struct.pack(">HH", 60000, 600), 1), UPRIGHT, "600 by 60000 pixels"),
            (b"GIF89a", UPRIGHT, "neither a PNG nor a JPEG"),
            (PNG, "[{at: 1103, pixel: [1, 1]}]", "aligned by two points, but this has 1"),
            (PNG, UPRIGHT.replace("1503", "1103"), "the two points must differ"),
            (PNG, UPRIGHT.replace("1503", "Achen"), "did you mean 'Aachen'?"),
            (PNG, UPRIGHT.replace("500", "700"), "from 0 to 600, but found '700'"),
            (PNG, UPRIGHT.replace("[500, 100]", "500"), "expected two numbers"),
        ]:
            with self.subTest(message):
                self.add_scan(image, align)
                said = self.mistakes()
                self.assertIn(message, said)
                self.assertEqual(said.count("error:"), 1, said)
                self.assertEqual(self.refused("new", "g", "--scenario", FIRST, *players), said)
