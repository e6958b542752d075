"""The commands that the README and the manual show."""

import re
import subprocess
from pathlib import Path

from tests.cli.harness import PBEM, ROOT, HostTest

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]
# These pages are followed step by step in suites of their own.
WALKED_ELSEWHERE = {"tutorial.md", "journal.md"}


class Docs(HostTest):
    def stage(self):
        """What the examples take for granted: a game called autumn, a file of orders for it, and a saved reply."""
        self.new("--no-pictures", game="autumn")
        self.play(1, "autumn")
        block = self.pbem("suggest", "autumn", "german")
        self.write("turn3.txt", block)
        self.write("saved.eml", f"From: german@example.org\nSubject: Re: [autumn]\nMessage-ID: <1@example.org>\n\n{block}")

    def test_shell_blocks_run(self):
        ran = 0
        for page in PAGES:
            blocks = re.findall(r"^```sh\n(.*?)^```", page.read_text(), re.M | re.S)
            script = "".join(block for block in blocks if not re.search(r"^(make|sudo) ", block, re.M))
            if not script or page.name in WALKED_ELSEWHERE:
                continue
            with self.subTest(page.name):
                self.setUp()
                (self.folder / "samples").symlink_to(ROOT / "samples")
                if "pbem new autumn" not in script:
                    self.stage()
                environment = {**self.environment, "PATH": f"{Path(PBEM).parent}:{self.environment['PATH']}"}
                done = subprocess.run(["bash", "-e", "-o", "pipefail", "-c", script], cwd=self.folder, env=environment,
                                      stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace", check=False)
                self.assertEqual(done.returncode, 0, done.stderr)
                ran += 1
        self.assertGreaterEqual(ran, 4)

    def test_every_command_and_flag_that_is_named_exists(self):
        commands = re.findall(r"^  (\S+(?: \S+)?)  +[A-Z]", self.pbem("--help"), re.M)
        helps = {command: self.pbem(*command.split(), "--help") for command in commands}
        for page in PAGES:
            for mention in re.findall(r"`pbem ([a-z][^`]*)`", page.read_text()):
                if re.match(r"(receipt|end|state|transcript) [1A-Z]", mention):
                    continue
                command = max((name for name in commands if f"{mention} ".startswith(f"{name} ")), key=len, default=None)
                self.assertIsNotNone(command, f"{page.name}: pbem {mention}")
                for flag in re.findall(r"--[a-z-]+", mention.split("|")[0]):
                    self.assertIn(f"  {flag} ", helps[command], f"{page.name}: pbem {mention}")

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
                path = page.parent / target if target else page
                self.assertTrue(path.exists(), f"{page.name}: {target}")
                if anchor:
                    headings = re.findall(r"^#+ (.*)$", path.read_text(), re.M)
                    self.assertIn(anchor, [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings], page.name)
