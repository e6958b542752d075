"""The conformance suite's other half: every built-in scenario, through the real commands."""

from tests.cli.harness import HostTest


class EveryScenario(HostTest):
    def test_each_ruleset_has_a_scenario_of_its_own_name(self):
        names = {item["name"] for item in self.scenarios()}
        self.assertLessEqual({item["ruleset"] for item in self.scenarios()}, names)

    def test_check_and_submit_agree_and_a_refused_file_changes_nothing(self):
        for item in self.scenarios():
            with self.subTest(item["name"]):
                game = item["name"]
                self.new("--no-pictures", game=game, scenario=game)
                self.play(1, game)
                block = self.pbem("suggest", game, self.awaited(game))
                spoilt = block.replace("END ORDERS", "no such order\nEND ORDERS")
                self.assertEqual(self.refused("check", "-", stdin=spoilt), self.refused("submit", "-", stdin=spoilt))
                before = self.dump()
                self.pbem("check", "-", stdin=block)
                self.assertEqual(self.dump(), before)
                self.pbem("submit", "-", stdin=block)
                self.assertEqual(self.status(game)["entries"], 3)
