"""A host's own copy of a script that cannot read today's data."""

from tests.cli.harness import HostTest


class OlderScript(HostTest):
    def test_it_is_passed_over_with_a_warning_and_a_current_one_is_used(self):
        self.new("--no-pictures")
        self.pbem("templates", "own")
        script = self.folder / "own/page/game.js"
        current = script.read_text() + "// mine\n"
        for text, used in ((current, True), (current.replace("Reads data of version 2.", ""), False)):
            script.write_text(text)
            done = self.run_pbem("report", "g", "--format", "html", "--templates", "own")
            self.assertEqual(("// mine" in done.stdout, "for another release" in done.stderr), (used, not used))
