"""A host who plays, and tries each way to cheat. test_verify.py has the traces of a doctored program."""

import re

from tests.cli.harness import HostTest


class HostPlays(HostTest):
    """Starts with the host's cavalry about to ride."""

    def setUp(self):
        super().setUp()
        self.new("--host-plays", "german", "--no-pictures", seed=None)
        self.submit("entente", "cut the opening words")

    def hold(self):
        self.submit("german", "move Cav1 to Visé", "cut the host's own words")
        self.assertEqual(self.status()["waiting"], [{"seat": "entente", "decision": "cut"}])

    def test_the_hosts_orders_are_shown_and_wait_for_the_opponents_cut(self):
        self.hold()
        self.assertEqual(len(self.json("audit", "g")["throws"]), 1)
        text = " ".join(self.last_mail_text("entente").split())
        self.assertIn("move Cav1 to Visé", text)
        self.assertIn("the host plays german", text)
        self.submit("entente", "cut rain on the Meuse")
        self.assertEqual(self.json("audit", "g")["throws"][1]["cut"], "rain-on-the-meuse")

    def test_every_throw_of_a_whole_game_has_a_new_cut_of_the_opponents(self):
        self.assertTrue(self.play()["over"])
        throws = self.json("audit", "g")["throws"]
        self.assertEqual({throw["opened_by"] for throw in throws}, {"entente"})
        self.assertEqual(len({throw["cut"] for throw in throws}), len(throws))
        self.assertGreaterEqual(min(len(throw["cut"]) for throw in throws), 8)
        self.pbem("verify", "-", stdin=self.pbem("export", "g"))

    def test_no_command_shows_the_seed_or_a_die_ahead(self):
        self.hold()
        seeds = [seed for seed, in self.sql("SELECT seed FROM seeds WHERE secret OR number > 1")]
        block = self.write("cut.txt", self.block("entente", "cut a guess at the cut"))
        commands = [["status", "g", "--json"], ["status"], ["check", block, "--json"], ["log", "g"], ["verify", "--game", "g", "--json"],
                    ["audit", "g", "--luck"], ["audit", "g", 9], ["report", "g", "--umpire"], ["audit", "g", "--umpire"]]
        for seat in ("german", "entente"):
            commands += [["form", "g", seat], ["suggest", "g", seat]]
            commands += [[name, "g", "--seat", seat, *flags] for name, flags in
                         [("report", []), ("report", ["--json"]), ("audit", ["--json"]), ("export", [])]]
        before = self.dump()
        shown = [done.stdout + done.stderr for done in (self.run_pbem(*command, status=None) for command in commands)]
        shown += [path.read_text(errors="replace") for path in self.folder.glob("[ro]*/**/*.*")]
        self.assertNotRegex("".join(shown), "|".join([*seeds, "roll 9, ", '"roll": 9']))
        self.assertEqual(self.dump(), before)
        self.assertIn("no umpire's view", self.refused("report", "g", "--umpire"))
        self.assertNotEqual(self.pbem("suggest", "g", "entente"), self.pbem("suggest", "g", "entente"))

    def test_the_host_can_neither_change_nor_add_orders_while_the_opponents_form_is_out(self):
        changed = self.block("german", "move Cav1 to Verviers")
        self.hold()
        self.assertIn("this ticket is spent", self.refused("submit", "-", stdin=changed))
        for line in ("move Cav2 to Verviers", "losses: spread", "done"):
            self.assertIn("while another seat's form is out", self.refuse("german", line))
        self.assertIn("needs its full ticket", self.refused("submit", "-", stdin=self.block("entente", "cut chosen by the host", ticket="3")))

    def test_the_hosts_talk_changes_neither_the_seal_nor_the_opponents_ticket_nor_its_cut(self):
        self.hold()
        in_hand = self.block("entente", "cut rain on the Meuse")
        seal = self.json("audit", "g")["seal"]
        self.submit("german", "say Any news?", "cut rain on the Meuse")
        self.pbem("submit", "-", stdin=in_hand)
        self.assertEqual(self.json("audit", "g")["throws"][-1]["seal"], seal)

    def test_a_cut_that_was_sent_early_cannot_be_kept_for_later_orders(self):
        early = self.block("entente", "say In case you need it:", "cut rain on the Meuse")
        self.hold()
        self.assertIn("was withdrawn", self.refused("submit", "-", stdin=early))

    def test_the_hosts_corrections_are_only_proposals(self):
        self.hold()
        before = self.status()
        for command in (["reseed", "g"], ["rewind", "g", 2], ["ruling", "g", "remove 5th", "--reason", "spite"]):
            self.assertIn("this is a proposal", self.run_pbem(*command).stderr)
            self.assertIn("already agreed", self.refuse("german", f"agree {self.status()['proposal']['number']}"))
            self.assertEqual([self.status()[key] for key in ("state", "seal")], [before["state"], before["seal"]])
        self.assertIn("proposal 4 is not open", self.refuse("entente", "agree 4"))
        self.assertIn("Proposal 6 waits for you", self.last_mail_text("entente"))
        self.submit("entente", "agree 6")
        self.assertNotEqual(self.status()["state"], before["state"])

    def test_the_host_cannot_keep_the_opponents_proposal_until_it_has_seen_a_cut(self):
        self.hold()
        state = self.status()["state"]
        self.submit("entente", "propose rewind to 2")
        in_hand = self.block("entente", "cut rain on the Meuse")
        self.submit("german", "agree 4")
        self.assertEqual(self.status()["state"], state)
        self.pbem("submit", "-", stdin=in_hand)
        self.assertIsNone(self.status()["proposal"])

    def test_a_cut_must_be_long_and_new_and_its_refusal_is_signed(self):
        self.hold()
        self.assertIn("too short", self.refuse("entente", "cut a, b, c!"))
        self.assertIn("has been used", self.refuse("entente", "cut The Opening Words"))
        reply = self.run_pbem("submit", "-", stdin=self.block("entente", "cut rain on the Meuse", "nonsense"), status=1).stdout
        self.assertRegex(reply, r"(?s): cut rain on the Meuse\n   : nonsense\n.*same cut again.*BEGIN RECEIPT.*refused")
        self.pbem("verify", "--game", "g", "--receipt", self.write("refusal.txt", reply))
        altered = re.sub(r"(refused\n +)(.)", lambda found: found.group(1) + ("0" if found.group(2) != "0" else "1"), reply)
        self.assertIn("has been altered", self.refused("verify", "--game", "g", "--receipt", self.write("altered.txt", altered)))

    def test_the_opponents_orders_need_a_cut_when_they_set_off_dice(self):
        self.pbem("ruling", "g", "begin activation of Albert", "--reason", "a test")
        self.submit("entente", "agree 3")
        self.assertEqual(self.status()["waiting"], [{"seat": "entente", "decision": "activation"}])
        self.assertIn("needs your cut", self.refuse("entente", "done"))


class Warning(HostTest):
    def test_every_report_names_the_dice_mode(self):
        for game, flags, seed, words in [("a", [], "x", "Practice dice"), ("b", [], None, "Sealed dice. "),
                                         ("c", ["--host-plays", "entente"], None, "Sealed dice, and the host plays entente")]:
            self.new(*flags, game=game, seed=seed)
            self.assertIn(words, self.pbem("report", game))
