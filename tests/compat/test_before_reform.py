"""Games that release 0.1.0 played in ways that later revisions refuse or play otherwise. They are never regenerated.

They have a plan that fired on a late activation, a general sent off by his bare name, a blocked advance, enemy moves told
by the group, and on the open table a d66 of one die, a shift from the table's edge, a blank column and a date for a value."""

import gzip
from pathlib import Path

from tests.cli.harness import HostTest

STORED = Path(__file__).parent / "before-reform"


def unpacked(name):
    return gzip.decompress((STORED / f"{name}.gz").read_bytes())


class BeforeReform(HostTest):
    def test_their_transcripts_verify(self):
        for ruleset in ("belgium-1914", "brandywine", "grand-tactical", "open-table", "tablecloth"):
            self.assertTrue(self.json("verify", "-", stdin=unpacked(f"{ruleset}.txt"))["state"], ruleset)

    def test_an_upgrade_changes_the_play_and_not_the_scenario(self):
        self.write("pbem.db", unpacked("open-table.db"))
        state = self.status()["state"]
        self.sql("DELETE FROM snapshots")
        self.assertIn("'pbem upgrade g' takes the fixes", self.pbem("status"))
        self.pbem("upgrade", "g", "--reason", "newer dice")
        self.assertNotIn("upgrade", self.pbem("status"))
        self.assertEqual(self.status()["state"], state)
        self.submit("a", "roll d66 for morale", "cut two")
        rolls = [throw["rolls"] for throw in self.json("audit", "g")["throws"]]
        self.assertEqual((rolls[0][0]["sides"], [roll["sides"] for roll in rolls[-1]]), (66, [6, 6]))
        guards = self.json("report", "g", "--seat", "a")["units"][0]
        self.assertEqual((guards["where"], guards["strength"]), ("0302", 3))
        self.pbem("verify", "--game", "g")
        self.submit("b", "resign")
        self.assertEqual(self.json("replay", "-", stdin=self.pbem("log", "g"))["state"], self.status()["state"])
