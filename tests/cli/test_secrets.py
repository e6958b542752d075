"""Nothing that one seat hides reaches the other seat or a spectator, by any command."""

import re

from tests.cli.harness import HostTest

# Both set-ups look the same from across the field.
SET_UPS = {"one": ["swap 1NJ with Pott"], "two": ["swap 3NJ with 1Sk", "swap 1NJ with 3VA"]}
HIDDEN = re.compile(r"\b(1NJ|3NJ|3VA|7VA|1Sk|Pott|1Art|New Jersey|Virginia|Potter|Skirmishers)\b")
SALTED = re.compile(r"\b[0-9a-f]{32,}\b|\b\d+-[a-z0-9]{12,}\b")
BRITISH_ORDERS = ["move 4th Brigade to 2050/1200", "turn order: never"]
MISTAKES = ["attack blue3 with 33F in flank", "move Guards to 1440/1800", "bombard blue7 with 1RA",
            "attack blu3 with 37F", "move 1NX to A1", "attack 1NJ with 46F"]


class SecretsTest(HostTest):
    def start(self, name):
        """A game in a journal of its own, up to the first British activation."""
        self.environment["PBEM_JOURNAL"] = str(self.folder / name / "pbem.db")
        (self.folder / name).mkdir()
        self.new("--no-pictures", scenario="brandywine-small")
        self.submit("american", *SET_UPS[name], "turn order: never")
        self.submit("british", "done")

    def shown_to_others(self):
        """What each command shows the British and a spectator."""
        shown = {"audit": self.pbem("audit", "g"), "audit json": self.pbem("audit", "g", "--json"),
                 "status": self.pbem("status", "g"), "form": self.pbem("form", "g", "british")}
        log = self.run_pbem("log", "g", status=None)
        shown["log"] = log.stdout + log.stderr
        for seat in (["--seat", "british"], []):
            shown[f"export {seat}"] = self.pbem("export", "g", *seat)
            for style in ("text", "json"):
                shown[f"report {seat} {style}"] = self.pbem("report", "g", *seat, "--format", style)
        return shown

    def play_on(self, name):
        self.start(name)
        shown = {"suggest": self.pbem("suggest", "g", "british"),
                 "check": self.pbem("check", "-", stdin=self.block("british", "attack blue2 with Jag")),
                 "refusal": self.run_pbem("check", "-", stdin=self.block("british", *MISTAKES), status=1).stderr,
                 "submit": self.submit("british", *BRITISH_ORDERS)}
        # The same places and moves in both games, by different blocks.
        rear = {"one": "1NJ", "two": "Pott"}[name]
        shown["their submit"] = self.submit("american", f"move {rear} to 1900/2900", "fall back: always")
        shown.update(self.shown_to_others())
        for path in sorted((self.folder / name / "reports" / "g" / "british").glob("*.txt")):
            shown[path.name] = path.read_text()
        return shown

    def test_two_set_ups_that_look_alike_are_shown_alike(self):
        one, two = self.play_on("one"), self.play_on("two")
        self.assertEqual(one.keys(), two.keys())
        for command in one:
            with self.subTest(command):
                self.assertEqual(SALTED.sub("*", one[command]).replace("/one/", "/two/"), SALTED.sub("*", two[command]))

    def test_no_hidden_name_is_shown_outside_the_public_scenario(self):
        shown = self.play_on("one")
        self.assertRegex(self.pbem("report", "g", "--seat", "american"), HIDDEN)
        self.assertIn("blue7", shown["report [] text"])
        del shown["refusal"]  # It quotes the player's own words, and the scenario's names.
        for command, text in shown.items():
            with self.subTest(command):
                self.assertNotRegex("\n".join(line for line in text.splitlines() if "blocks: {" not in line), HIDDEN)

    def test_a_block_is_named_once_it_fights_and_no_other_is(self):
        self.start("one")
        self.submit("british", "attack blue2 with Jag", "turn order: never")
        self.submit("american", "done")
        text = self.pbem("report", "g", "--format", "json") + self.pbem("audit", "g")
        self.assertIn("blue2 is 7VA", text)
        named = set(HIDDEN.findall(text)) - {"New Jersey", "Virginia", "Potter", "Skirmishers"}
        self.assertEqual(named, set(re.findall(r"blue\d is (\w+)", text)))
        self.assertLess(len(named), 4)

    def test_transcripts_verify_in_mid_game_and_open_at_the_end(self):
        self.play_on("one")
        for seat in ("british", "american"):
            transcript = self.pbem("export", "g", "--seat", seat)
            self.assertEqual("swap 1NJ with Pott" in transcript, seat == "american")
            self.pbem("verify", "-", stdin=transcript)
        self.assertTrue(self.play()["over"])
        whole = self.pbem("export", "g")
        self.assertIn("swap 1NJ with Pott", whole)
        self.pbem("verify", "-", stdin=whole)
        self.assertEqual(self.json("replay", "-", stdin=self.pbem("log", "g"))["state"], self.status()["state"])
