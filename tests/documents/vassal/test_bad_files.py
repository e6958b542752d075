"""Files that are damaged, too large, or of another kind."""

import lzma

from tests.documents.vassal.making import Piece, build_file, commands, position, roll, scrambled, vlog, vmod, zipped
from tests.documents.vassal.reader import VassalTest

TANK = Piece(1, "Tank")
STREAM = commands(position(TANK), roll(3), TANK.move(1, 1))
LOG = zipped({"savedGame": scrambled(STREAM)})


class BadFiles(VassalTest):
    def test_a_bad_log_is_refused_with_its_name_and_the_cause(self):
        middle = len(LOG) // 3
        for content, cause in [
                (b"", "it is empty"), (LOG[:-30], "it is cut off: the end of its zip archive is missing"),
                (LOG[:middle] + bytes([LOG[middle] ^ 1]) + LOG[middle + 1:], "its savedGame is damaged"),
                (scrambled(STREAM)[:-1], "cut off in the middle of a byte"), (scrambled(STREAM)[:60] + b"xyz", "not a hex digit"),
                (STREAM[:40], "cut off before the end of its position"), (STREAM[:-30], "at step 2, it is damaged or cut off"),
                (b"Cav1 to Waremme\n", "neither a VASSAL log nor a saved game"), (vmod(), "it is a module, not a log"),
                (zipped({"turn.vlog": LOG}), "no savedGame in it\nhelp: if it holds logs, unzip it"),
                (zipped({"savedGame": b"!VCSZ5a00"}), "packed as !VCSZ, which pbem does not know"),
                (zipped({"savedGame": lzma.compress(STREAM)}), "packed as XZ"),
                (zipped({"savedGame": bytes(257 << 20)}), "the limit is 256 MiB, unpacked"),
                (zipped({str(number): "" for number in range(100001)}), "too many entries: the limit is 100000"),
                (commands(position(), *["CHATa"] * 100001), "the limit is 100000 lines"),
                (commands(["+/1/" + "a\t" * 1000 + "piece;;;;A/null;0;0"]), "too many traits: the limit is 1000")]:
            with self.subTest(cause):
                done = self.run_pbem("vassal", "read", self.write("good.vlog", LOG), self.write("bad.vlog", content), status=1)
                self.assertEqual(done.stdout, "")
                self.assertIn("cannot read bad.vlog: ", done.stderr)
                self.assertIn(cause, done.stderr)

    def test_a_bad_module_is_refused_and_nothing_is_written(self):
        self.write("outside.txt", "OUTSIDE")
        entity = f'<!DOCTYPE a [<!ENTITY x SYSTEM "file://{self.folder}/outside.txt">]><a name="b"><entry>&x;</entry></a>'
        for content, cause in [
                (b"", "it is empty"), (b"GIF89a", "not a zip archive"), (vmod()[:-30], "cut off"), (LOG, "a log or a saved game, not a module"),
                (zipped({"game.vmod": vmod()}), "no buildFile in it"), (zipped({"buildFile": entity}), "declares entities"),
                (zipped({"buildFile": build_file()[:-9]}), "its buildFile cannot be read, at line 1"),
                (zipped({"buildFile": "<a>" * 101 + "</a>" * 101}), "nested more than 100 deep"),
                (zipped({"buildFile": "<a>" + "<b/>" * 500000 + "</a>"}), "more than 500000 elements"),
                (zipped({"buildFile": "<VASSAL.build.module.ModuleExtension/>"}), "an extension, not a module")]:
            with self.subTest(cause):
                message = self.run_pbem("vassal", "import", self.write("bad.vmod", content), "out", status=1).stderr
                self.assertIn("cannot read bad.vmod: ", message)
                self.assertIn(cause, message)
                self.assertFalse((self.folder / "out").exists())

    def test_other_commands_point_to_the_right_one(self):
        self.new("--no-pictures")
        files = [("turn.vlog", vlog(position()), "pbem vassal read"), ("old.log", scrambled(STREAM), "pbem vassal read"),
                 ("plain.sav", STREAM, "pbem vassal read"), ("large.vsav", bytes(17 << 20), "pbem vassal read"),
                 ("game.zip", vmod(), "pbem vassal import")]
        for command in (["check"], ["submit"], ["replay"], ["scenario", "check"]):
            for name, content, pointer in files:
                with self.subTest(command=command, file=name):
                    self.assertIn(pointer, self.refused(*command, self.write(name, content)))
