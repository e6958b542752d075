"""A phone's photo as the scan of a map. Chromium makes the photos, and shows which way up they are meant to be."""

import base64
import re
import struct

from tests.documents.html.chromium import ChromiumTest

# Four colours, one in each quarter of 600 by 400 pixels.
PHOTO = """() => {
    const canvas = Object.assign(document.createElement('canvas'), {width: 600, height: 400}), pen = canvas.getContext('2d');
    ['#f00', '#0f0', '#00f', '#ff0'].forEach((colour, at) => {
        pen.fillStyle = colour;
        pen.fillRect(at % 2 * 300, (at >> 1) * 200, 300, 200);
    });
    return canvas.toDataURL('image/jpeg').split(',')[1];
}"""
LOOK = """async digits => {
    const image = Object.assign(new Image(), {src: 'data:image/*;base64,' + digits});
    await image.decode();
    const pen = Object.assign(document.createElement('canvas'), {width: 4, height: 4}).getContext('2d');
    pen.drawImage(image, 0, 0, 4, 4);
    const quarters = [[0, 0], [3, 0], [0, 3], [3, 3]].map(([x, y]) => [...pen.getImageData(x, y, 1, 1).data].map(part => part > 127));
    return [image.naturalWidth, image.naturalHeight, quarters];
}"""


def with_orientation(photo, orientation, order):
    exif = b"Exif\0\0" + {"<": b"II", ">": b"MM"}[order] + struct.pack(f"{order}HIHHHIHHI", 42, 8, 1, 0x112, 3, 1, orientation, 0, 0)
    return photo[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + photo[2:]


class Photos(ChromiumTest):
    def setUp(self):
        super().setUp()
        self.photo = base64.b64decode(self.browser.call(PHOTO))

    def assert_drawn_as_shown(self, photo):
        """The scan is aligned by the corners of the picture that a viewer shows, in a game that carries it."""
        width, height, shown = self.browser.call(LOOK, base64.b64encode(photo).decode())
        self.write("map.jpg", photo)
        self.write("s.yaml", "name: s\nruleset: open-table\nseats: [a, b]\n"
                   f"map: {{kind: squares, size: [{width // 100}, {height // 100}]}}\n"
                   "scan: {file: map.jpg, align: [{at: [0, 0], pixel: [50, 50]}, "
                   f"{{at: [{width // 100 - 1}, {height // 100 - 1}], pixel: [{width - 50}, {height - 50}]}}]}}\n")
        (self.folder / "pbem.db").unlink(missing_ok=True)
        self.new("--no-pictures", scenario="s.yaml", seats=["a", "b"])
        backdrop = re.search(r'<image [^>]*base64,([^"]*)"', self.pbem("report", "g", "--format", "svg"))[1]
        self.assertEqual(self.browser.call(LOOK, backdrop)[2], shown)
        return str(shown)

    def test_each_of_the_eight_ways_to_store_it_is_drawn_upright(self):
        ways = {self.assert_drawn_as_shown(with_orientation(self.photo, way, "<>"[way % 2])) for way in range(1, 9)}
        self.assertEqual(len(ways), 8)

    def test_an_orientation_that_means_nothing_leaves_it_as_it_is(self):
        as_a_long = with_orientation(self.photo, 6, ">").replace(struct.pack(">HIHH", 3, 1, 6, 0), struct.pack(">HII", 4, 1, 6), 1)
        for photo in (with_orientation(self.photo, 9, "<"), as_a_long):
            self.assertEqual(self.assert_drawn_as_shown(photo), self.assert_drawn_as_shown(self.photo))

    def test_scan_parameters_that_some_phones_leave_as_zero_do_no_harm(self):
        start = self.photo.index(b"\xff\xda")
        end = start + 2 + struct.unpack_from(">H", self.photo, start + 2)[0]
        self.assertEqual(self.photo[end - 3:end], b"\0\x3f\0")
        self.assert_drawn_as_shown(self.photo[:end - 3] + b"\0\0\0" + self.photo[end:])
