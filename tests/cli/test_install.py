"""What `make install` and `make dist` leave, and the completion."""

import os
import subprocess
import tarfile
from pathlib import Path

from tests.cli.harness import PBEM, ROOT, HostTest


class Install(HostTest):
    def make(self, *arguments):
        """Takes the program under test as it is, whatever flags it was built with."""
        build = self.folder / "build"
        if not build.exists():
            build.mkdir()
            (build / "pbem").symlink_to(PBEM)
        environment = {key: value for key, value in os.environ.items() if key not in ("MAKEFLAGS", "MFLAGS", "MAKELEVEL")}
        subprocess.run(["make", "-s", "-C", ROOT, f"BUILD={build}", "-o", build / "pbem", *arguments], env=environment, check=True)

    def test_install_and_uninstall_honour_prefix_and_destdir(self):
        places = (f"DESTDIR={self.folder}/a root", "PREFIX=/opt/games")
        self.make("install", *places)
        prefix = self.folder / "a root/opt/games"
        version = subprocess.run([prefix / "bin/pbem", "--version"], capture_output=True, text=True, check=True).stdout
        self.assertIn(f'"pbem \\&{version.split()[1]}"', (prefix / "share/man/man1/pbem.1").read_text())
        self.assertTrue((prefix / "share/doc/pbem/docs/verify.html").exists())
        self.assertTrue((prefix / "share/bash-completion/completions/pbem").exists())
        self.make("uninstall", *places)
        self.assertEqual([path for path in prefix.rglob("*") if path.is_file()], [])

    def test_the_tarball_has_everything_at_the_top_of_the_tree(self):
        self.make("dist")
        with tarfile.open(next((self.folder / "build").glob("pbem-*.tar.gz"))) as tarball:
            shipped = {Path(name).parts[1] for name in tarball.getnames()}
        self.assertLessEqual({"Makefile", "README.md", "LICENSE", ".ci", "docs", "include", "pbem", "samples", "schema", "scripts", "templates", "tests"}, shipped)

    def test_completion_offers_commands_flags_scenarios_and_games(self):
        self.new("--no-pictures", game="autumn")
        self.write("pbem.bash", self.pbem("manual", "bash"))
        for words, wanted in [(["subm"], "submit"), (["mail", "rec"], "receive"), (["new", "g", "--host"], "--host-plays"),
                              (["new", "g", "--scenario", "belgium-191"], "belgium-1914"), (["report", "a"], "autumn")]:
            script = 'source pbem.bash; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _pbem; echo "${COMPREPLY[*]}"'
            done = subprocess.run(["bash", "-c", script, "bash", PBEM, *words], cwd=self.folder, env=self.environment, capture_output=True, text=True, check=True)
            self.assertEqual(done.stdout.strip(), wanted)
