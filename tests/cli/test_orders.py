"""Order files: how they may be spelt, what is refused, and what a ticket allows."""

import json
import subprocess
import unicodedata

from tests.cli.harness import PBEM, HostTest


class OrdersTest(HostTest):
    """Starts with the 1st Army about to move from Aachen."""

    def setUp(self):
        super().setUp()
        self.new("--no-pictures")
        self.submit("german", "cut Blücher 1815!")
        self.submit("german", "move Cav1 to Visé", "move Cav2, Cav3 to Verviers", "cut noon at Herve")


class Spelling(OrdersTest):
    def test_files_as_people_save_them_are_the_same_submission(self):
        text = self.block("german", "move II, III, IV to Tongeren via Visé", "move IX to Liège", "say It's on - good luck")
        typed = text.replace("'", "’").replace(" - ", " — ").replace(" to ", "\u00a0to\u200b ")
        variants = [
            text.replace("\n", "\r\n").encode(), text.replace("\n", "\r").encode(), text.encode("utf-8-sig"),
            text.replace("move IX", "\ufeffmove IX").encode(), text.encode("utf-16"), text.encode("utf-16-be"),
            text.encode("utf-16-le"), typed.replace("\u200b", "").encode("cp1252"), typed.encode(), text.rstrip().encode(),
            unicodedata.normalize("NFD", text).encode(), text.replace("\n", "  \n\n\t").encode(),
            f"Dear referee,\n\n{text}\n-- \nSent from my phone\n".encode(),
            text.upper().replace("IT'S ON - GOOD LUCK", "It's on - good luck").encode(),
            text.replace(self.ticket("german"), self.ticket("german").replace("-", "–")).encode(),
            text.replace(" german ", " german\n").encode(), text.replace("move", "\x1b[1;32mmove\x1b[0m").encode(),
        ]
        checked = self.pbem("check", "-", stdin=text)
        for variant in variants:
            self.assertEqual(self.pbem("check", "-", stdin=variant), checked, variant)
        answer = self.pbem("submit", "-", stdin=text)
        before = self.dump()
        for variant in variants:
            self.assertEqual(self.pbem("submit", "-", stdin=variant), answer)
        self.assertEqual(self.dump(), before)


class Refusals(OrdersTest):
    def test_a_refusal_reads_like_a_compilers(self):
        self.write("turn3.txt", self.block("german", "move II, III, IV to Namur"))
        self.assertEqual(self.refused("submit", "turn3.txt").splitlines()[:4], [
            "turn3.txt:2:21: error: II Corps cannot reach Namur [rule 3.1]",
            "    2 | move II, III, IV to Namur",
            "      |                     ^~~~~",
            "note: the shortest way, by Visé, Liège and Huy, costs 4; it has 2"])

    def test_every_independent_mistake_is_listed_and_none_that_follows(self):
        message = self.refuse("german", "move II to Namur", "move II to Ghent", "move III to Nowhere", "move IV to Visé",
                              "move 5th to Huy", "losses: bravest", "move VII to Verviers", "done")
        self.assertEqual([line.split(":")[1] for line in message.splitlines() if ": error:" in line], ["2", "4", "6", "7", "8"])
        self.assertIn("5th Division is not yours", message)

    def test_files_that_are_not_orders_are_named(self):
        block = self.block("german", "done")
        for content, cause in [
            (b"", "the file is empty"), (b"\xef\xbb\xbf \r\n", "the file is empty"), (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
            (b"PK\3\4\0\0\x08\0word/document.xml", "word processor"), (b"thanks!\n", "no line starts with BEGIN ORDERS"),
            (block.replace("END ORDERS", "").encode(), "f:1:1: error: this block has no END ORDERS"),
            (b"done\nEND ORDERS\n", "f:2:1: error: this END ORDERS has no BEGIN"), (b"BEGIN ORDERS g\nEND ORDERS\n", "the ticket"),
            (block.replace(" g ", " h ").encode(), "no game called 'h'"), (block.replace("german", "dutch").encode(), "no seat called 'dutch'"),
            (block.encode() + b"\n" * 9998, "limit for an order file is 10,000"), (block.encode() + b" " * 2**20, "limit for an order file is 1 MiB"),
        ]:
            for command in ("check", "submit"):
                self.assertIn(cause, self.refused(command, self.write("f", content)))
        self.assertIn("cannot read missing.txt", self.refused("submit", "missing.txt"))
        self.pbem("check", self.write("f", block.encode() + b"\n" * 9997))

    def test_out_of_turn_a_seat_may_only_talk_and_give_standing_orders(self):
        self.assertIn("it is not entente's turn", self.refuse("entente", "move 5th to Huy"))
        state = self.status()["state"]
        self.submit("entente", "say Come on.", "forts: leave")
        self.assertEqual((self.status()["state"], self.awaited()), (state, "german"))
        self.assertIn("Entente says: Come on.", self.last_mail_text("german"))
        self.submit("entente", "resign")
        self.assertEqual(self.status()["winner"], "german")

    def test_a_cut_alone_is_no_move(self):
        self.assertIn("has a cut, but no orders", self.refuse("german", "cut some words"))

    def test_looking_and_failing_use_no_seed(self):
        seal = self.json("audit", "g")["seal"]
        block = self.block("german", "move II, III to Liège")
        self.assertNotRegex(self.pbem("check", "-", stdin=block), r"d6|seed")
        self.pbem("suggest", "g", "german")
        self.refuse("german", "move II to Liège", "nonsense")
        self.pbem("submit", "-", stdin=block)
        self.assertEqual(self.json("audit", "g")["throws"][-1]["seal"], seal)


class Tickets(OrdersTest):
    def test_a_wrong_ticket_is_refused_without_the_right_one(self):
        ticket = self.ticket("german")
        self.assertRegex(ticket, r"^3-[0-9a-z]{14}$")
        for wrong in (ticket[:-1], "3-" + self.ticket("entente").split("-")[1], "4", "x"):
            done = self.run_pbem("submit", "-", stdin=self.block("german", "done", ticket=wrong), status=1)
            self.assertIn("not a ticket of german", done.stderr)
            self.assertNotIn(ticket, done.stderr + done.stdout)

    def test_other_orders_on_a_spent_ticket_are_refused_with_the_current_form(self):
        late = self.block("german", "move II to Verviers")
        self.submit("german", "move II to Visé")
        before = self.dump()
        done = self.run_pbem("submit", "-", stdin=late, status=1)
        self.assertIn("this ticket is spent", done.stderr)
        self.assertEqual((done.stdout, self.dump()), (self.pbem("form", "g", "german"), before))

    def test_the_number_alone_is_the_host_entering_orders(self):
        self.pbem("submit", "-", stdin=self.block("german", "move II to Visé", ticket="3"))
        self.assertIn("orders from German, entered by the host", self.pbem("report", "g", "--seat", "entente"))

    def test_quoted_old_blocks_and_copies_are_set_aside_but_rivals_are_not(self):
        old = self.block("german", "say first")
        self.pbem("submit", "-", stdin=old)
        new, rival = self.block("german", "move II to Visé"), self.block("german", "move II to Verviers")
        self.assertIn("second block", self.refused("submit", "-", stdin=new + rival))
        answer = self.pbem("submit", "-", stdin=old + new + self.pbem("form", "g", "german") + new.lower())
        self.assertIn("accepted as entry 5", answer)
        self.assertNotIn("first", answer)

    def test_a_spent_ticket_is_refused_even_beside_good_orders_for_another_game(self):
        self.new("--no-pictures", game="h")
        both = self.block("german", "resign", ticket="1") + self.block("german", "say hello", game="h")
        self.assertIn("this ticket is spent", self.refused("submit", "-", stdin=both))
        self.pbem("submit", "-", stdin=self.pbem("form", "g", "german") + self.block("german", "say hello", game="h"))

    def test_with_json_a_file_that_cannot_be_read_has_its_result_too(self):
        (result,) = json.loads(self.run_pbem("submit", "missing.txt", "--json", status=1).stdout)
        self.assertEqual((result["source"], result["accepted"]), ("missing.txt", False))
        self.assertFalse(json.loads(self.run_pbem("verify", "--game", "g", "--receipt", "missing.txt", "--json", status=1).stdout)["ok"])

    def test_of_files_that_come_at_once_one_is_taken(self):
        names = [self.write(f"{box}.txt", self.block("german", f"move II to {box}")) for box in ("Vise", "Verviers", "Duren", "Julich")]
        racers = [subprocess.Popen([PBEM, "submit", name], cwd=self.folder, env=self.environment,
                                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) for name in names]
        self.assertEqual(sorted(racer.wait() for racer in racers), [0, 1, 1, 1])
        self.assertEqual(self.status()["entries"], 4)


class Decisions(OrdersTest):
    ATTACK = "move II, III, IV, IX, IIIR, IVR, LB to Liège"

    def test_ask_me_brings_a_routine_decision_to_the_player(self):
        self.submit("german", self.ATTACK, "losses: ask me", "cut four")
        self.assertEqual(self.status()["waiting"], [{"seat": "german", "decision": "losses"}])
        self.assertIn("does not answer the decision at hand", self.refuse("german", "move Cav1 to Huy"))

    def test_a_file_may_answer_a_decision_that_comes_after_dice(self):
        answer = self.submit("german", self.ATTACK, "losses: ask me", "lose II, II", "cut four")
        self.assertIn("II is eliminated", answer)

    def test_an_order_that_the_dice_made_impossible_lapses_and_the_player_is_asked(self):
        self.submit("german", self.ATTACK, "lose Cav1", "move VII to Liège", "cut four")
        self.assertEqual(self.status()["waiting"], [{"seat": "german", "decision": "losses"}])
        text = " ".join(self.last_mail_text("german").split())
        self.assertRegex(text, r"LAPSED: lose Cav1, because .*Liège.* LAPSED: move VII to Liège, because it came after")
        self.assertNotIn("LAPSED", self.pbem("report", "g", "--seat", "entente"))

    def test_a_done_that_ends_a_file_by_habit_does_not_pass_the_next_activation(self):
        self.submit("german", "move II to Visé", "done", "done")
        while self.awaited() != "german":
            self.play(1)
        orders = [item for entry in self.json("report", "g", "--seat", "german", "--entry", 4)["news"] for item in entry["happenings"]
                  if item["kind"] == "order" and item["source"] == "file"]
        self.assertEqual([order["text"] for order in orders], ["move II to Visé", "done"])
        self.assertEqual(self.json("report", "g", "--seat", "german")["queued_orders"], [])

    def test_wait_keeps_the_activation_open(self):
        self.submit("german", "move II to Visé", "wait")
        self.assertIn("II Corps has moved already", self.refuse("german", "move II to Liège"))
        self.assertIn("no order can follow 'wait'", self.refuse("german", "wait", "done"))

    def test_a_form_lists_only_the_orders_that_can_be_given_now(self):
        usages = self.pbem("form", "g", "german").split("You can write:")[1].split("For example:")[0]
        verbs = [line.split()[1] for line in usages.strip().splitlines()[:-1]]
        self.assertEqual(verbs, ["move", "attack", "play", "fight", "done"])
