"""Tables in CSV files, the bounds of a scenario's folder, and the author's commands."""

import json
import os
import shutil

from tests.cli.authoring import FIRST, SEATS, AuthorTest, spreadsheet_savings
from tests.cli.harness import ROOT

GERMANS, BELGIANS = "campaign/1-german.csv", "campaign/1-belgian.csv"


class Tables(AuthorTest):
    def units(self, game):
        self.new("--no-pictures", game=game, scenario=FIRST, seats=SEATS)
        return self.json("report", game)["units"]

    def test_however_a_spreadsheet_saves_a_table_the_game_is_the_same(self):
        clean = self.units("clean")
        self.assertEqual([(unit["name"], unit["values"], unit["where"]) for unit in clean[2:5]],
                         [("18Inf", "5-4-6", "1504"), ("StG2", "2-4", "1504"), ("2DI", "3-4-4", "1306")])
        germans, belgians = spreadsheet_savings(self.read(GERMANS)), spreadsheet_savings(self.read(BELGIANS))
        for number, way in enumerate(germans):
            with self.subTest(way):
                self.write(GERMANS, germans[way])
                self.write(BELGIANS, belgians[way])
                self.assertEqual(self.units(f"g{number}"), clean)
                self.assert_replays(f"g{number}")

    def test_a_mistake_is_placed_in_its_own_file(self):
        self.write(BELGIANS, 'Belgians\n\nname;label;values;at\n2DI;"Liège\'s\nown";3-4-4; Liege\n4DI;é;3-4-4;Haselt\n')
        self.edit(GERMANS, "tank", "tnak")
        self.edit(FIRST, "strength: 2", "strength: two")
        errors = json.loads(self.run_pbem("scenario", "check", FIRST, "--json", status=1).stdout)["errors"]
        self.assertCountEqual([(error["file"], error["line"], error["column"]) for error in errors],
                              [(FIRST, 7, 30), (GERMANS, 2, 25), (BELGIANS, 6, 13)])
        self.assertIn("    6 | 4DI;é;3-4-4;Haselt\n      |             ^~~~~~\n", self.mistakes())

    def test_a_table_that_cannot_be_read_gets_one_error_with_the_cause(self):
        header = "name,label,values,at\n"
        for content, message in [
            (header + '2DI,"2nd,3-4-4,Liège\n4DI,4th,3-4-4,Hasselt\n', "csv:2:5: error: this quote is never closed"),
            (header + '2DI,"2nd,3-4-4,Liège\n4DI,"4th",3-4-4,Hasselt\n', "csv:2:5: error: this quote is never closed"),
            (header + "2DI,2nd, guards,3-4-4,Liège\n", "csv:2:23: error: this cell's column has no heading"),
            ("name,values,at,Name\n2DI,3-4-4,Liège,x\n", "csv:1:16: error: the heading 'Name' is repeated"),
            ("name,values,at,hue\n2DI,3-4-4,Liège,red\n4DI,3-4-4,Hasselt,red\n", "csv:1:16: error: unknown key 'hue'"),
            ("name,values\n2DI,3-4-4\n", "csv:2:1: error: the key 'at' is missing"),
            (header, "csv:1:1: error: this table has headings, but no rows"),
            (",,\n,,\n", "every cell of this table is empty"),
            ("", "yaml:13:11: error: cannot use '1-belgian.csv': the file is empty"),
            (b"PK\3\4\0\0", "save it as CSV"),
            (b"x" * (16 << 20), "the limit for a scenario with all its files is 16 MiB"),
        ]:
            with self.subTest(message):
                self.write(BELGIANS, content)
                said = self.mistakes()
                self.assertIn(message, said)
                self.assertEqual(said.count("error:"), 1, said)

    def test_a_number_that_may_be_thousands_is_not_guessed_at(self):
        self.edit(GERMANS, ",2,4,", ",2.000,4,")
        self.assertIn("but found '2.000'", self.mistakes())

    def test_no_file_outside_the_folder_is_read(self):
        shutil.copy(self.folder / BELGIANS, self.folder / "outside.csv")
        (self.folder / "campaign/link.csv").symlink_to("../outside.csv")
        (self.folder / "campaign/up").symlink_to("..")
        os.mkfifo(self.folder / "campaign/pipe.csv")
        sound = self.read(FIRST)
        for name, cause in [("../outside.csv", "its path has .."), (self.folder / "outside.csv", "an absolute path"),
                            ("link.csv", "leads out of the folder"), ("up/outside.csv", "leads out of the folder"),
                            ("pipe.csv", "not a plain file"), ("1-Belgian.csv", "did you mean '1-belgian.csv'?"),
                            ("units.xlsx", "save the sheet as CSV")]:
            with self.subTest(name):
                self.write(FIRST, sound.replace("1-belgian.csv", str(name)))
                self.assertIn(cause, self.mistakes())

    def test_a_subfolder_and_a_link_within_the_folder_are_fine(self):
        (self.folder / "campaign/units").mkdir()
        (self.folder / "campaign/units/our army.CSV").symlink_to("../1-belgian.csv")
        self.edit(FIRST, "1-belgian.csv", "units/our army.CSV")
        self.assertEqual(self.json("scenario", "check", FIRST)["files"], ["1-german.csv", "units/our army.CSV"])

    def test_a_game_outlives_its_files(self):
        self.new("--no-pictures", scenario=FIRST, seats=SEATS)
        shutil.rmtree(self.folder / "campaign")
        self.assertTrue(self.play()["over"])
        self.assert_replays()

    def test_a_log_reads_no_file_in_place_of_its_own_copy(self):
        self.new("--no-pictures", scenario=FIRST, seats=SEATS)
        self.write("campaign/g.log", self.pbem("log", "g").replace("file 1-german.csv", "file other.csv"))
        self.assertIn("no copy of it follows the scenario", self.refused("replay", "campaign/g.log"))


class Commands(AuthorTest):
    def test_a_copy_of_each_built_in_scenario_is_sound_and_can_be_drawn(self):
        for name in (item["name"] for item in self.scenarios()):
            with self.subTest(name):
                written = self.pbem("scenario", "copy", name, f"mine/{name}").splitlines()
                for path in written:
                    original = ROOT / "samples/scenarios" / os.path.relpath(path, f"mine/{name}")
                    self.assertEqual((self.folder / path).read_bytes(), original.read_bytes())
                self.assertEqual(self.json("scenario", "check", written[0]), self.json("scenario", "check", name))
                self.assertIn("</svg>", self.pbem("scenario", "map", written[0], "--format", "svg"))

    def test_copy_never_overwrites(self):
        self.write("belgium-1914.yaml", "mine")
        self.assertIn("is there already", self.refused("scenario", "copy", "belgium-1914"))
        self.assertEqual(self.read("belgium-1914.yaml"), "mine")
        self.assertIn("belgium-1940", self.refused("scenario", "copy", "belgium"))

    def test_the_map_takes_its_format_from_the_file_name(self):
        self.pbem("scenario", "map", FIRST, "--output", "map.svg")
        self.pbem("scenario", "map", FIRST, "--output", "map.png", "--around", "Liège")
        self.assertIn(">3Pz<", self.read("map.svg"))
        self.assertEqual((self.folder / "map.png").read_bytes()[:4], b"\x89PNG")
