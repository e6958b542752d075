"""A host's own templates."""

import shutil

from tests.cli.harness import ROOT, HostTest, html_of


class Templates(HostTest):
    def setUp(self):
        super().setUp()
        (self.folder / "own" / "events").mkdir(parents=True)

    def say(self, words="hello"):
        """Submits, and returns the warnings."""
        done = self.run_pbem("submit", "-", stdin=self.block("german", f"say {words}"))
        return [line for line in done.stderr.splitlines() if "warning" in line]

    def test_the_built_in_ones_are_written_out_and_edits_are_kept(self):
        self.new("--no-pictures")
        self.write("own/subject.txt", "mine")
        self.assertIn("kept own/subject.txt", self.pbem("templates", "own"))
        self.assertEqual((self.folder / "own/subject.txt").read_text(), "mine")
        self.assertEqual((self.folder / "own/page/main.js").read_bytes(), (ROOT / "templates/page/main.js").read_bytes())
        for form in ("text", "markdown", "html"):
            done = self.run_pbem("report", "g", "--format", form, "--templates", "own")
            self.assertEqual((done.stdout, done.stderr), (self.pbem("report", "g", "--format", form), ""))

    def test_a_game_keeps_its_folder_and_a_flag_goes_before_it(self):
        self.write("own/subject.txt", "Club: {{game}}")
        self.write("own/events/common.txt", "talk-say: Quoth {{who}}: {{what}}")
        self.new("--no-pictures", "--templates", "own")
        self.assertEqual(self.sql("SELECT value FROM settings WHERE key = 'templates'"), [(str(self.folder.resolve() / "own"),)])
        self.assertEqual(self.say(), [])
        self.assertEqual(self.mails("entente")[-1]["subject"], "Club: g")
        self.assertIn("Quoth German: hello", self.last_mail_text("entente"))
        (self.folder / "other").mkdir()
        self.write("other/subject.txt", "Once")
        self.pbem("submit", "-", "--templates", "other", stdin=self.block("german", "say again"))
        self.assertEqual(self.mails("entente")[-1]["subject"], "Once")

    def test_a_mistake_is_one_warning_with_its_place_and_the_mail_still_goes(self):
        self.new("--no-pictures", "--templates", "own")
        self.write("secret.txt", "not for players")
        (self.folder / "own/link.txt").symlink_to(self.folder / "secret.txt")
        mistakes = [
            ("report.txt", "one\n{{#news}}\n", ":2: warning: the section 'news' is never closed"),
            ("entry.txt", "one\ntwo\n{{oops", ":3: warning: this tag has no closing braces"),
            ("report.txt", "{{>report.txt}}", ":1: warning: this template goes on without end"),
            ("report.txt", "{{>../secret.txt}}", ":1: warning: there is no template called '../secret.txt'"),
            ("report.txt", f"{{{{>{self.folder}/secret.txt}}}}", ":1: warning: there is no template called"),
            ("report.txt", "{{>link.txt}}", ":1: warning: there is no template called 'link.txt'"),
            ("report.txt", "{{receipt}}", ": warning: this leaves out the form"),
            ("report.txt", "{{form}}", ": warning: this leaves out the receipt"),
            ("report.txt", "x" * (2**20 + 1), ": warning: "),
            ("subject.txt", "{{/x}}", ":1: warning: {{/x}} closes no section"),
            ("form.txt", "{{a b}}", ":1: warning: a tag has one name"),
            ("events/common.txt", "\ntalk-say: {{#who}}", ":2: warning: the section 'who' is never closed"),
            ("events/common.txt", "no colon", ":1: warning: a phrase is written NAME: TEXT"),
        ]
        for number, (name, source, warning) in enumerate(mistakes):
            with self.subTest(name=name, source=source[:40]):
                path = self.folder / self.write(f"own/{name}", source)
                warnings = self.say(f"word {number}")
                path.unlink()
                self.assertEqual(len(warnings), 1, warnings)
                self.assertIn(f"/own/{name}{warning}", warnings[0])
                self.assertIn("Turn 1", self.mails("entente")[-1]["subject"])
                self.assertEqual(self.last_mail_text("entente"), self.pbem("report", "g", "--seat", "entente"))

    def test_html_that_drops_the_form_is_replaced(self):
        self.write("own/mail.html", "<p>{{receipt}}")
        self.assertIn("mail.html: warning: this leaves out the form", self.new("--templates", "own").stderr)
        self.assertIn(self.ticket("german"), html_of(self.mails("german")[-1]))

    def test_a_missing_folder_is_refused_at_first_and_a_warning_later(self):
        self.new("--no-pictures", "--templates", "own")
        self.assertIn("no folder called 'nowhere'", self.refused("report", "g", "--templates", "nowhere"))
        shutil.rmtree(self.folder / "own")
        self.assertIn("no such folder", *self.say())
        self.assertIn("German says: hello", self.last_mail_text("entente"))
