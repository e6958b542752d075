"""The journal's file, the command line's conventions, and broken scenarios."""

import re
import sqlite3
from contextlib import closing

from tests.cli.harness import ROOT, HostTest

SEATS = ("--seat", "german=g@example.org", "--seat", "entente=e@example.org")


class File(HostTest):
    def test_an_empty_or_foreign_file_is_named_and_left_alone(self):
        with closing(sqlite3.connect(self.folder / "other.db")) as other:
            other.execute("CREATE TABLE t (x)")
        for name, cause in [(self.write("empty.db", b""), "an empty file"), (self.write("text.db", "x" * 200), "other kind of file"),
                            ("other.db", "another program's database")]:
            before = (self.folder / name).read_bytes()
            for command in (["status"], ["new", "g", "--scenario", "belgium-1914", *SEATS]):
                self.assertIn(cause, self.refused(*command, "--journal", name))
            self.assertEqual((self.folder / name).read_bytes(), before)
        self.assertIn("there is no journal", self.refused("status", "g"))
        self.assertEqual(sorted(path.name for path in self.folder.iterdir()), ["empty.db", "other.db", "text.db"])

    def test_a_newer_journal_is_refused_untouched(self):
        self.new("--no-pictures")
        self.sql("PRAGMA user_version = 999")
        before = (self.folder / "pbem.db").read_bytes()
        self.assertIn("newer pbem", self.refused("status", "g"))
        self.assertEqual((self.folder / "pbem.db").read_bytes(), before)

    def test_a_cut_journal_is_refused(self):
        self.new("--no-pictures")
        self.write("cut.db", (self.folder / "pbem.db").read_bytes()[:9000])
        self.assertIn("is damaged", self.refused("status", "g", "--journal", "cut.db"))

    def test_entries_can_be_neither_changed_nor_removed(self):
        self.new("--no-pictures")
        self.assertEqual(self.sql("PRAGMA journal_mode"), [("wal",)])
        for statement in ("UPDATE entries SET hash = ''", "DELETE FROM entries", "UPDATE sealed_parts SET text = ''",
                          "DELETE FROM sealed_parts", "DELETE FROM games", "UPDATE games SET name = 'h'"):
            self.assertRaisesRegex(sqlite3.IntegrityError, "append-only", self.sql, statement)

    def test_a_game_goes_on_without_its_snapshot(self):
        self.new("--no-pictures")
        status = self.play(4)
        for damage in ("UPDATE snapshots SET state = zeroblob(length(state))", "DELETE FROM snapshots"):
            self.sql(damage)
            self.assertEqual(self.status(), status)
        self.assertEqual(self.play(1)["entries"], 6)

    def test_reports_and_mail_go_beside_the_journal(self):
        self.environment["PBEM_JOURNAL"] = "club/games.db"
        self.new("--no-pictures")
        self.assertTrue((self.folder / "club/reports/g/german/0001.txt").exists())
        self.assertEqual(len(list((self.folder / "club/outbox").iterdir())), 2)
        self.assertIn("there is no journal at else.db", self.refused("--journal", "else.db", "status"))


class Starting(HostTest):
    def test_a_game_that_cannot_start_leaves_nothing(self):
        for arguments, cause in [
            (["../g", "--scenario", "belgium-1914", *SEATS], "cannot be a game's name"),
            (["g", "--scenario", "belgium-1915", *SEATS], "no scenario or file called 'belgium-1915'"),
            (["g", "--scenario", "belgium-1914", *SEATS[:2]], "the seat entente has no player"),
            (["g", "--scenario", "belgium-1914", *SEATS, "--seat", "dutch=d@example.org"], "no seat called 'dutch'"),
        ]:
            self.assertIn(cause, self.refused("new", *arguments))
        self.assertEqual(list(self.folder.iterdir()), [])
        self.new("--no-pictures")
        self.assertIn("already has a game", self.refused("new", "G", "--scenario", "belgium-1914", *SEATS))

    def test_a_broken_scenario_is_refused_with_line_and_column(self):
        good = (ROOT / "samples/scenarios/belgium-1914.yaml").read_text()
        last = good.count("\n") + 1
        for text, cause in [
            (good + "colour: red\n", f"s.yaml:{last}:1: error: unknown key 'colour'"),
            (good + "name: again\n", f"s.yaml:{last}:1: error: the key 'name' is repeated"),
            (good + "a: &x 1\nb: *x\n", f"s.yaml:{last + 1}:4: error: a scenario cannot use YAML aliases"),
            (good + "a: " + "[" * 40 + "]" * 40, "the limit is 32 levels"), (good + "a: [\n", "this is not valid YAML"),
            (good.replace("ruleset: belgium-1914", "ruleset: chess"), "'chess' is not a choice here"),
            ("just words\n", "s.yaml:1:1: error: this is not a scenario"), ("", "the file is empty"), ("# nothing\n", "nothing but comments"),
        ]:
            self.assertIn(cause, self.refused("new", "g", "--scenario", self.write("s.yaml", text), *SEATS))

    def test_a_game_keeps_its_own_copy_of_the_scenario(self):
        text = (ROOT / "samples/scenarios/belgium-1914.yaml").read_text()
        self.new("--no-pictures", scenario=self.write("s.yaml", text.replace("\n", "\r\n").encode("utf-16")), seats=["german", "entente"])
        (self.folder / "s.yaml").unlink()
        self.new("--no-pictures", game="built-in")
        self.assertEqual(self.play(3)["state"], self.play(3, "built-in")["state"])


class Usage(HostTest):
    def test_every_command_has_help_with_an_example(self):
        commands = re.findall(r"^  (\S+(?: \S+)?)  +[A-Z]", self.pbem("--help"), re.M)
        self.assertLessEqual({"scenarios", "new", "status", "form", "check", "submit", "suggest", "report", "audit", "simulate"}, set(commands))
        for command in commands:
            self.assertRegex(self.pbem(*command.split(), "--help"), rf"example:\n  .*pbem {command}")

    def test_wrong_usage_is_status_2(self):
        for arguments in ([], ["sumbit"], ["submit"], ["status", "a", "b"], ["status", "--colour"], ["new", "g"],
                          ["report", "g", "--format", "doc"], ["simulate", "belgium-1914", "--games", "many"]):
            self.assertIn("pbem: error:", self.run_pbem(*arguments, status=2).stderr)
        self.environment["PBEM_NOW"] = "yesterday"
        self.assertIn("PBEM_NOW", self.run_pbem("status", status=2).stderr)
