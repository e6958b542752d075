"""Hostile words, names and titles in every format, and hidden units in none."""

import csv
import io
import json
import re
import xml.etree.ElementTree

from tests.documents.html import test_replay_page
from tests.cli.harness import ROOT

HOSTILE = """</script><!--<script><img src=x onerror="pwned=1">'&amp;{{ticket}}]]>[a](https://example.org) *b* `c`|"""
CONTROLS = "\x1b[31m\x9b\x07\r\nBcc: spy@example.org"
LABELS = ["=1+1", "+1", "-1", "@SUM(A1)", 'a","b']


class Hostile(test_replay_page.BrowserTest):
    def talk(self, controls=""):
        source = (ROOT / "samples/scenarios/grand-tactical-small.yaml").read_text()
        source = re.sub("(?m)^title: .*", lambda _: f"title: {json.dumps(HOSTILE + controls)}", source)
        source = source.replace("Maucune Division", json.dumps(HOSTILE.replace(";", ""))).replace("to Salamanca", json.dumps(HOSTILE))
        for name, label in zip(("Arnaud", "Montfort", "Berlier", "Barbot", "Dragoons", "Chasseurs"), [*LABELS, HOSTILE + controls]):
            source = source.replace(f"{{name: {name},", f"{{name: {name}, label: {json.dumps(label)},")
        self.write("own.yaml", source)
        self.pbem("new", "g", "--scenario", "own.yaml", "--seat", 'french="<b>\\"F" <french@example.org>',
                  "--seat", "allied=allied@example.org")
        return self.submit("french", f"say {HOSTILE} \x1b[31m\x9b")

    def assert_inert(self):
        self.assertEqual(self.browser.evaluate("[typeof pwned, document.querySelectorAll('[onerror], a[href^=http]').length]"), ["undefined", 0])
        self.assertEqual(self.text("h1"), HOSTILE)
        self.assertIn(HOSTILE, self.text(".said"))

    def test_in_the_mail_and_the_page(self):
        self.talk()
        self.open_mail("allied")
        self.assert_inert()
        self.open_replay()
        self.assert_inert()
        self.browser.evaluate("ACTIONS.pickUnit('Chasseurs')")
        self.assertEqual(self.text("#inspector h3"), HOSTILE)
        self.assertEqual(self.browser.evaluate("document.scripts.length"), 2)

    def test_in_headers_and_on_the_terminal(self):
        shown = self.talk(CONTROLS) + "".join(self.pbem("report", "g", "--format", form) for form in ("text", "markdown", "csv"))
        self.assertNotRegex(shown, "[\x00-\x08\x1b\x7f-\x9f]")
        (self.folder / "own").mkdir()
        self.write("own/subject.txt", "{{title}}\nBcc: spy@example.org")
        self.pbem("submit", "-", "--templates", "own", stdin=self.block("french", "say again"))
        mail = self.mails("french")[-1]
        self.assertRegex(mail["subject"], f"^{re.escape(HOSTILE)}.*Bcc: spy@example.org$")
        self.assertIsNone(mail["bcc"])
        self.assertEqual([(to.display_name, to.addr_spec) for to in mail["to"].addresses], [('<b>"F', "french@example.org")])

    def test_in_svg_markdown_and_csv(self):
        self.talk()
        drawing = xml.etree.ElementTree.fromstring(self.pbem("report", "g", "--format", "svg"))
        self.assertFalse({element.tag.rpartition("}")[2] for element in drawing.iter()} & {"script", "img"})
        escaped = (r"""&lt;/script&gt;&lt;!--&lt;script&gt;&lt;img src=x onerror="pwned=1"&gt;'&amp;amp;{{ticket}}\]\]&gt;"""
                   r"\[a\](https\://example.org) \*b\* \`c\`\|")
        markdown = self.pbem("report", "g", "--format", "markdown")
        for line in (f"# {escaped}\n", f"> French says: {escaped}", f"| Chasseurs ({escaped}) |"):
            self.assertIn(line, markdown)
        labels = {row["name"]: row["label"] for row in csv.DictReader(io.StringIO(self.pbem("report", "g", "--format", "csv"), newline=""))}
        self.assertEqual([labels[name] for name in ("Arnaud", "Montfort", "Berlier", "Barbot", "Dragoons", "Chasseurs")],
                         ["'=1+1", "'+1", "'-1", "'@SUM(A1)", 'a","b', HOSTILE])

    def test_hidden_blocks_leave_no_trace(self):
        self.new(scenario="brandywine")
        self.play(4)
        truth = self.json("report", "g", "--umpire")["units"]
        hidden = [unit for unit in truth if unit["seat"] == "american" and unit["on_board"] and unit["details"].get("hidden") == "yes"]
        self.assertGreater(len(hidden), 10)
        names = re.compile("|".join(rf"\b{re.escape(unit[key])}\b" for unit in hidden for key in ("name", "label")))
        self.assertRegex(self.pbem("report", "g", "--format", "html", "--seat", "american"), names)
        for flags in ((), ("--seat", "british")):
            self.assertNotRegex(self.pbem("report", "g", "--format", "html", *flags), names)
        for form in ("markdown", "csv"):
            self.assertNotRegex(self.pbem("report", "g", "--seat", "british", "--format", form), names)
        self.assertNotRegex(self.open_mail("british") + self.last_mail_text("british"), names)
