"""The report that answers a seat's orders, and `check`, show how each line was read."""

from tests.cli.harness import html_of
from tests.host.mailroom.replies import ReplyTest

SHOWN = 'How your lines were read:\n   - "move cav1 to Tong" as move Cav1 to Tongeren\n'
LINES = ("move cav1 to Tong", "Move Cav2 to Malmédy.", "when 1st Army is drawn, move II to Vise", "say hello")


class AsRead(ReplyTest):
    def begin(self, *flags):
        self.new(*flags, seed="s1")
        self.play(1)

    def test_check_and_the_report_show_only_lines_that_are_not_canonical(self):
        self.begin()
        self.assertIn(SHOWN + "\n", self.pbem("check", "-", stdin=self.block("german", *LINES)))
        self.submit("german", *LINES)
        self.assertIn(SHOWN + "\n", self.last_mail_text("german"))
        self.assertIn("move cav1 to Tong\" as move Cav1 to Tongeren", html_of(self.mails("german")[-1]))
        self.assertIn("as move Cav1 to Tongeren", self.pbem("report", "g", "--seat", "german", "--format", "markdown"))

    def test_nobody_else_sees_it_and_it_is_shown_once(self):
        self.begin("--no-pictures", "--umpire", "umpire@example.org")
        self.assertNotIn("were read", self.submit("german", *LINES))
        for viewer in ("entente", "umpire"):
            self.assertNotIn("were read", self.last_mail_text(viewer))
        self.submit("german", "say again")
        self.assertNotIn("were read", self.last_mail_text("german"))

    def test_a_playing_host_is_not_shown_a_plan_by_way_of_it(self):
        self.start("--host-plays", "entente", seed=None)
        self.submit("german", "when Kluck is drawn, move II to Tong", "cut wet tuesday in Ghent")
        self.assertIn("move II to Tong\"", " ".join(self.last_mail_text("german").split()))
        kept = "".join(path.read_text() for path in (self.folder / "reports").rglob("*.txt"))
        self.assertNotIn("were read", kept + self.pbem("report", "g", "--seat", "german"))

    def test_it_outlasts_a_backup_and_a_rebuild(self):
        self.begin("--no-pictures")
        self.submit("german", *LINES)
        self.pbem("backup", "copy.db")
        self.pbem("rebuild", "--journal", "copy.db")
        self.assertIn(SHOWN, self.pbem("report", "g", "--seat", "german", "--journal", "copy.db"))
