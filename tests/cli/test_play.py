"""A game from its start to its result, and what it leaves on the disk."""

import hashlib
import json
import re
import stat
import subprocess

from tests.cli.harness import HostTest


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


class WholeGame(HostTest):
    def test_suggest_and_submit_reach_a_result_whose_every_roll_can_be_recomputed(self):
        self.new("--no-pictures")
        status = self.play()
        self.assertEqual((status["over"], status["waiting"]), (True, []))
        self.assertIn(status["winner"], ("german", "entente", None))
        audit = self.json("audit", "g")
        numbers = []
        for count, throw in enumerate(audit["throws"], 1):
            self.assertEqual((throw["throw"], throw["seed"]), (count, sha256(f"tongeren:{count}")))
            self.assertEqual(throw["seal"], sha256(throw["seed"]))
            for index, roll in enumerate(throw["rolls"], 1):
                digits = sha256(f"{throw['seed']}:{throw['cut']}:{index}")[:12]
                self.assertEqual((roll["index"], roll["value"]), (index, 1 + int(digits, 16) % roll["sides"]))
                self.assertTrue(roll["purpose"] and roll["rule"])
                numbers.append(roll["roll"])
        self.assertEqual(numbers, list(range(1, len(numbers) + 1)))
        self.assertEqual(audit["seal"], sha256(sha256(f"tongeren:{len(audit['throws']) + 1}")))
        self.assertIn("The game is over", self.last_mail_text("entente"))
        self.assertIn("is over", self.refused("suggest", "g", "german"))

    def test_the_same_seed_and_orders_give_the_same_state_whatever_the_time_or_name(self):
        self.new("--no-pictures")
        first = self.play(8)
        self.environment["PBEM_NOW"] = "2031-01-01T05:00:00+02:00"
        self.new("--no-pictures", game="other")
        second = self.play(8, "other")
        self.assertEqual(first["state"], second["state"])
        self.assertNotEqual(first["head"], second["head"])
        self.new("--no-pictures", game="third", seed="another")
        self.assertNotEqual(self.play(8, "third")["state"], first["state"])

    def test_an_earlier_entry_is_reported_as_it_was_then(self):
        self.new("--no-pictures")
        self.play(6)
        for entry in (1, 4, 7):
            self.assertEqual(self.pbem("report", "g", "--seat", "entente", "--entry", entry),
                             (self.folder / f"reports/g/entente/{entry:04d}.txt").read_text())
        self.assertIn("entries are 1 to 7", self.refused("report", "g", "--entry", 8))

    def test_a_report_tells_all_since_the_seats_last_mail(self):
        self.new("--no-pictures")
        self.play(2)
        news = json.loads(self.pbem("report", "g", "--seat", "entente", "--format", "json"))["news"]
        self.assertEqual([entry["entry"] for entry in news], [2, 3])
        self.assertEqual([entry["entry"] for entry in self.json("report", "g", "--seat", "german")["news"]], [3])

    def test_a_spectator_gets_no_ticket_and_nobody_gets_anothers_standing_orders(self):
        self.new("--no-pictures")
        self.submit("entente", "retreats: toward Antwerp")
        self.assertIn("toward Antwerp", self.pbem("report", "g", "--seat", "entente"))
        secret = self.ticket("entente").split("-")[1]
        for command in (["report", "g"], ["report", "g", "--seat", "german", "--json"], ["export", "g", "--seat", "german"],
                        ["log", "g"], ["status", "g", "--json"]):
            self.assertNotRegex(self.pbem(*command), f"toward Antwerp|{secret}")

    def test_the_demo_plays_to_a_result(self):
        done = self.run_pbem("demo")
        self.assertIn("II Corps cannot reach Namur [rule 3.1]", done.stderr)
        self.assertRegex(done.stdout, r"(?s)Roll 30 of the game autumn.*over: german wins.*pbem-demo/outbox/")
        self.assertIn("already has a journal", self.refused("demo"))

    def test_a_rolls_story_has_a_shell_line_that_gives_its_value(self):
        self.new("--no-pictures")
        self.submit("german", "cut Blücher 1815!")
        story = self.pbem("audit", "g", 3)
        command = re.search(r"^ +\$ (.*)$", story, re.M).group(1)
        value = subprocess.run(["sh", "-c", command], capture_output=True, text=True, check=True).stdout.strip()
        self.assertIn(f"and showed {value}:", story)
        self.assertIn('2026-08-04T12:00:00Z with the subject "[g] Turn 1: your cut, German"', " ".join(story.split()))
        self.assertIn(":blücher-1815:3')), 0, 6)", story)

    def test_simulation_does_not_depend_on_the_threads(self):
        runs = [self.json("simulate", "belgium-1914", "--games", 40, "--seed", 7, "--threads", count) for count in (1, 3)]
        for run in runs:
            del run["seconds"]
        self.assertEqual(runs[0], runs[1])
        self.assertEqual(sum(runs[0]["wins"].values()) + runs[0]["draws"], runs[0]["finished"])
        self.assertGreaterEqual(min(runs[0]["wins"].values()), 4)


class Mail(HostTest):
    def test_drafts_are_valid_threaded_and_private(self):
        self.run_pbem("new", "g", "--scenario", "belgium-1914", "--seat", "german=Müller, K. <german@example.org>",
                      "--seat", "entente=entente@example.org", "--from", "Host <host@example.org>")
        self.play(3)
        mails = self.mails("german")
        for mail in mails:
            self.assertEqual([defect for part in mail.walk() for defect in part.defects], [])
            self.assertEqual((mail["To"].addresses[0].display_name, mail["From"], mail["X-Unsent"]),
                             ("Müller, K.", "Host <host@example.org>", "1"))
            self.assertEqual(mail["Date"].datetime.isoformat(), "2026-08-04T12:00:00+00:00")
        self.assertEqual({mail["In-Reply-To"] for mail in mails[1:]}, {mails[0]["Message-ID"]})
        self.assertEqual(len({mail["References"].split()[0] for mail in self.mails()}), 1)
        self.assertEqual(len({mail["Message-ID"] for mail in self.mails()}), len(self.mails()))
        for path in (self.folder / "pbem.db", *(self.folder / "outbox").iterdir()):
            self.assertEqual(stat.S_IMODE(path.stat().st_mode), 0o600)
        self.assertNotRegex(next((self.folder / "outbox").iterdir()).read_bytes(), rb"[^\r]\n|[\x80-\xff]")

    def test_the_form_in_a_mail_is_narrow_ascii_with_no_live_orders(self):
        self.new()
        self.play(1)
        form = self.form_in(self.last_mail_text("german"))
        for line in form.splitlines():
            self.assertRegex(line, r"^(   [ -~]{1,66})?$")
        self.assertIn("has no orders", self.refused("submit", "-", stdin=form))
        example = re.search(r'For example: "(.*)"\n', self.last_mail_text("german")).group(1)
        quoted = "".join(f"> {line}\n" for line in form.replace("   END", f"{example}\n   END").splitlines())
        self.assertIn("accepted as entry 3", self.pbem("submit", "-", stdin=f"Here you are.\n\n{quoted}"))

    def test_any_valid_address_works_and_no_other(self):
        long = "a.very.long+local-part.of.an.address.that.goes.on@" + "subdomain." * 9 + "example.org"
        self.pbem("new", "g", "--scenario", "belgium-1914", "--seat", f"german={long}", "--seat", "entente=o'neil@example.org")
        self.assertEqual([str(mail["To"]).strip() for mail in self.mails()], [long, "o'neil@example.org"])
        for bad in ("nobody", "a@example.org, b@example.org", "a@example.org\nBcc: b@example.org", "a@", "a b@example.org"):
            self.assertIn("not one mail address",
                          self.refused("new", "h", "--scenario", "belgium-1914", "--seat", f"german={bad}", "--seat", "entente=e@example.org"))

    def test_a_players_words_cannot_become_a_marker_in_the_others_mail(self):
        self.new("--no-pictures")
        for padding in range(40, 60, 3):
            self.submit("german", f"say {'x' * padding} END ORDERS {'y' * 50} BEGIN ORDERS g entente 1 \x1b[2J")
            text = self.last_mail_text("entente")
            self.assertEqual(len(re.findall(r"^\W*(BEGIN|END) ORDERS", text, re.M)), 2)
            self.assertNotIn("\x1b", text)

    def test_files_that_could_not_be_written_are_written_by_the_next_command(self):
        self.new()
        block = self.block("german", "cut first")
        (self.folder / "outbox").rename(self.folder / "kept")
        self.write("outbox", "in the way")
        self.assertIn("entry 2 is safely recorded", self.run_pbem("submit", "-", stdin=block, status=3).stderr)
        (self.folder / "outbox").unlink()
        self.assertEqual(self.status()["entries"], 2)
        self.assertIn("entry 2: report for German", self.last_mail_text("german"))
