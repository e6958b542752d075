"""Reports give a scenario's names as its author wrote them, and a count for a name that is repeated."""

from tests.cli.harness import HostTest, html_of


class Names(HostTest):
    def test_seats_tracks_and_tables_keep_their_case(self):
        self.write("s.yaml", "name: s\nruleset: open-table\nseats: [us, ussr]\ntracks: [{name: VP}, {name: ops}]\n"
                             "tables: [{name: CRT, rows: [{roll: 1-6, result: DE}]}]\npieces: [{name: Fleet, seat: us}]\n")
        self.new(scenario="s.yaml", seats=["us", "ussr"])
        self.submit("us", "say hello", "add 1 to VP", "pass")
        shown = {form: self.pbem("report", "g", "--seat", "ussr", "--format", form) for form in ("text", "markdown", "svg")}
        shown["mail"] = html_of(self.mails("ussr")[-1])
        for form, text in shown.items():
            self.assertNotRegex(text, r"\b(Us|Ussr|Vp|Crt|Ops)\b", form)
            self.assertIn("CRT table", text, form)
        self.assertIn("us says", shown["text"])
        self.assertEqual(self.json("report", "g")["tracks"]["vp"], "1")

    def test_a_rulesets_own_words_get_their_capitals(self):
        self.new("--no-pictures")
        self.submit("entente", "say hello")
        self.assertIn("Entente says", self.last_mail_text("german"))

    def test_the_stands_of_a_rally_are_counted(self):
        self.new("--no-pictures", scenario="tablecloth-small")
        self.play(6)
        audit = self.pbem("audit", "g")
        self.assertRegex(audit, r"Rally of \w+ \(x\d\)")
        self.assertNotRegex(audit, r"Rally of (\w+)(,| and) \1\b")
