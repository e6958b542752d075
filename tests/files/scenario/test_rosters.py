"""Linked campaigns: the roster at the end of one battle starts the next."""

import csv
import io

from tests.cli.authoring import FIRST, SEATS, SECOND, AuthorTest, saved, spreadsheet_savings


class Rosters(AuthorTest):
    def roster(self, game, seat):
        return self.pbem("report", game, "--seat", seat, "--format", "csv")

    def own_units(self, game, seat):
        return {row["name"]: row for row in csv.DictReader(io.StringIO(self.roster(game, seat))) if row["seat"] == seat}

    def start_second(self, content, game="g"):
        return self.new("--no-pictures", "--roster", "belgian=" + self.write("r.csv", content), game=game,
                        scenario=SECOND, seats=SEATS)

    def test_the_sample_campaign_keeps_its_losses(self):
        self.new("--no-pictures", game="first", scenario=FIRST, seats=SEATS)
        self.assertTrue(self.play(game="first")["over"])
        flags = [f"--roster={seat}=" + self.write(f"{seat}.csv", self.roster("first", seat)) for seat in SEATS]
        self.assertNotIn("warning", self.new("--no-pictures", *flags, scenario=SECOND, seats=SEATS).stderr)
        for seat in SEATS:
            before, after = self.own_units("first", seat), self.own_units("g", seat)
            self.assertTrue(any(row["strength"] != row["full_strength"] for row in before.values()))
            for name, row in after.items():
                self.assertEqual(row["strength"], before[name]["strength"] if name in before else row["full_strength"])
        self.assertTrue(self.play()["over"])
        self.assert_replays()

    def test_every_built_in_scenario_takes_losses(self):
        for item in self.scenarios():
            name, seat = item["name"], item["seats"][-1]
            self.new("--no-pictures", game=name, scenario=name)
            units = [row for row in self.own_units(name, seat).values() if int(row["full_strength"] or 0) > 1]
            if not units:
                self.assertEqual(item["ruleset"], "open-table", "only the open table may have no units with steps")
                continue
            with self.subTest(name):
                wanted = {units[0]["name"]: 0, **{row["name"]: int(row["full_strength"]) - 1 for row in units[1:]}}
                rows = [["name", "strength"], *wanted.items()]
                game = f"{name}.2"
                done = self.new("--no-pictures", "--roster", f"{seat}=" + self.write("r.csv", saved(rows)), game=game,
                                scenario=name)
                self.assertNotIn("warning", done.stderr)
                after = self.own_units(game, seat)
                self.assertEqual({unit: int(after[unit]["strength"]) for unit in wanted}, wanted)
                self.play(3, game)
                self.pbem("verify", "-", stdin=self.pbem("export", game))
                # With more than two seats the others play on, and a log stays sealed until the end.
                for resigning in reversed(item["seats"]):
                    if not self.status(game)["over"]:
                        self.submit(resigning, "resign", game=game)
                self.assert_replays(game)

    def test_a_fallen_fort_stays_fallen(self):
        self.write("r.csv", "name,strength,where\nLiège fort,0,destroyed\n")
        self.new("--no-pictures", "--roster", "entente=r.csv")
        self.assertEqual(self.own_units("g", "entente")["Liège fort"]["where"], "destroyed")

    def test_only_blocks_with_losses_are_made_known(self):
        self.write("r.csv", "name,strength\n33F,1\n37F,0\n46F,2\n")
        self.new("--no-pictures", "--roster", "british=r.csv", scenario="brandywine-small")
        enemy = self.pbem("report", "g", "--seat", "american")
        self.assertIn("Losses of the battle before: set 33F strength 1.", enemy)
        self.assertIn("Losses of the battle before: remove 37F.", enemy)
        self.assertNotIn("46F", enemy)

    def test_a_roster_may_have_been_through_a_spreadsheet(self):
        clean = ("name,seat,where,strength,full_strength\n3Pz,german,1306,1,6\n2DI,belgian,eliminated,0,4\n"
                 "4DI,belgian,Liège,3,4\n7DI,belgian,1305,3,3\n")
        self.start_second(clean)
        self.assertEqual([row["strength"] for row in self.own_units("g", "belgian").values()], ["0", "3", "3", "4", "3"])
        self.assertEqual(self.own_units("g", "german")["3Pz"]["strength"], "6")
        for number, (way, content) in enumerate(spreadsheet_savings(clean).items()):
            with self.subTest(way):
                self.start_second(content, f"g{number}")
                self.assertEqual(self.status(f"g{number}")["state"], self.status()["state"])

    def test_a_unit_of_another_size_keeps_its_losses_and_a_missing_one_is_a_warning(self):
        done = self.start_second("Name,Strength,Full Strength\n2di,5,6\n4DI,2,2\n7DI,1,9\n99DI,1,2\n")
        self.assertIn("r.csv:5:1: warning: 99DI is not in this battle", done.stderr)
        self.assertEqual([row["strength"] for row in self.own_units("g", "belgian").values()][:3], ["3", "4", "1"])

    def test_nonsense_is_refused_with_its_line(self):
        players = [f"--seat={seat}={seat}@example.org" for seat in SEATS]
        for content, message in [
            ("name,strength\n2DI,1\n4DI,many\n", "r.csv:3:5: error: expected a whole number"),
            ("name,strength\n2DI,-1\n", "r.csv:2:5: error: expected a whole number"),
            ("name,strength\n2DI,5\n", "r.csv:2:5: error: the full strength of 2DI is 4"),
            ("name,strength,full_strength\n2DI,4,3\n", "r.csv:2:5: error: expected a whole number from 0 to 3"),
            ("name,strength,full_strength\n2DI,1,4\n4DI,,4\n", "r.csv:3:1: error: this unit has a full strength, but"),
            ("name,strength\n2DI,1\n2di,2\n", "r.csv:3:1: error: 2di is listed twice"),
            ("name,strength\n2DI,1\n,2\n", "r.csv:3:2: error: this row has no name"),
            ("name,label\n2DI,x\n", "r.csv:1:1: error: a roster needs the columns name and strength"),
            ("name,seat,strength\n2DI,allied,1\n", "its column seat has allied"),
            ("name,strength\nB1,1\n", "none of this roster's units"),
        ]:
            with self.subTest(message):
                self.write("r.csv", content)
                self.assertIn(message, self.refused("new", "g", "--scenario", SECOND, *players, "--roster=belgian=r.csv"))

    def test_losses_that_leave_a_seat_nothing_are_refused(self):
        self.new("--no-pictures", game="first", scenario="tablecloth-small")
        self.write("r.csv", "name,strength\n" + "".join(f"{name},0\n" for name in self.own_units("first", "french")))
        self.assertIn("french has no unit left", self.refused("new", "g", "--scenario", "tablecloth-small", "--roster=french=r.csv",
                                                            "--seat=french=f@example.org", "--seat=allied=a@example.org"))
