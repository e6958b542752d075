"""`say to SEATS: TEXT` reaches those seats and no others, and is proved when the game ends."""

import gzip

from tests.cli.alliance import BOARD, SEATS, AllianceTest, unpacked, whole_text
from tests.cli.forgery import Transcript
from tests.cli.harness import ROOT
from tests.host.mailroom.programs import LANGUAGES, PROGRAMS, gmail_plain, iphone
from tests.host.mailroom.replies import filled, letter, quoted, text_of

SECRET = "marzipan"


class TalkTest(AllianceTest):
    def notices(self, *view):
        return [notice["text"] for notice in self.json("report", "g", *view)["news"][-1]["notices"]]

    def readers(self):
        """The seats whose own transcripts have the secret."""
        return [seat for seat in SEATS if SECRET in self.pbem("export", "g", "--seat", seat)]

    def outputs(self, *view):
        texts = {form: self.pbem("report", "g", *view, "--format", form) for form in ("text", "json", "markdown", "html", "csv", "svg")}
        return {**texts, "export": self.pbem("export", "g", *view)}

    def assert_not_public(self):
        for command in (["status"], ["status", "g"], ["status", "g", "--json"], ["log", "g"], ["audit", "g", "--json"],
                        ["export", "g"], ["mail", "queue"]):
            self.assertNotIn(SECRET, self.pbem(*command), command)
        for name in ("west", "east", "fan"):
            for mail in self.mailed_to(name):
                self.assertNotIn(SECRET, whole_text(mail), name)

    def key(self):
        return self.sql("SELECT value FROM settings WHERE key = 'key'")[0][0]


class Readers(TalkTest):
    def setUp(self):
        super().setUp()
        self.begin("--spectator", "fan@example.org", "--site", "https://example.org/play/", more=BOARD)

    def test_no_output_for_a_third_seat_or_a_spectator_has_it(self):
        self.assertNotIn(SECRET, self.submit("us", f"say to uk: {SECRET} at dawn", "roll 2d6 for luck", "pass"))
        self.submit("uk", f"tell us: {SECRET} it is", "pass")
        self.assert_not_public()
        for view in ([], ["--seat", "west"], ["--seat", "east"]):
            for name, text in self.outputs(*view).items():
                self.assertNotIn(SECRET, text, (view, name))
        self.assertIn('"heading":"Entry 3: orders from uk"', whole_text(self.mailed_to("west")[-1]), "the link was not unpacked")
        self.assertNotIn(SECRET, unpacked(self.pbem("form", "g", "west", "--format", "html")))
        self.pbem("publish", "site")
        reports = [path for name in ("west", "east", "spectator") for path in self.folder.glob(f"reports/g/{name}/*")]
        for path in [self.folder / "site/index.html", *reports]:
            self.assertNotIn(SECRET.encode(), path.read_bytes(), path)

    def test_the_writer_the_hearers_and_the_umpire_read_it(self):
        self.submit("east", f"say to us, uk: {SECRET} at dawn")
        for view in (["--seat", "east"], ["--seat", "us"], ["--seat", "uk"], ["--umpire"]):
            for form in ("text", "json", "markdown", "html"):
                self.assertIn(f"east says privately to us and uk: {SECRET} at dawn", self.pbem("report", "g", *view, "--format", form))
        self.assertIn(SECRET, text_of(self.mailed_to("uk")[-1]))
        self.assertIn(SECRET, unpacked(self.pbem("form", "g", "us", "--format", "html")))

    def test_only_they_are_mailed_and_the_others_later_learn_only_that_it_was_sent(self):
        before = {name: len(self.mailed_to(name)) for name in (*SEATS, "fan")}
        self.submit("west", f"say to uk: {SECRET}", "cut not owed")
        self.submit("west", f"say to uk: {SECRET}")
        self.assertEqual([name for name, count in before.items() if len(self.mailed_to(name)) > count], ["uk", "west"])
        self.assertEqual(self.notices("--seat", "east"), ["west has sent a private message."])

    def test_beside_orders_it_leaves_no_trace(self):
        self.submit("us", f"say to uk: {SECRET}", "pass")
        self.assertEqual(self.notices("--seat", "west"), [])

    def test_each_message_of_a_file_has_its_own_readers(self):
        self.submit("us", "say to uk: one", "say to west: two", "say three")
        self.assertEqual(self.notices("--seat", "west"), ["us says: three", "us says privately to west: two"])
        self.assertEqual(self.notices("--seat", "east"), ["us says: three"])

    def test_the_ways_of_naming_seats(self):
        for line, hearers in (("say to allies: X", "uk"), ("say to the axis: X", "west and east"), ("SAY TO East & UK: X", "uk and east"),
                              ("say: to uk, and west:X", "uk and west"), ("tell uk: X", "uk"), ("Whisper to uk: X", "uk"),
                              ("say privately to uk: X", "uk"), ("say to uk only: X", "uk"), ("1. say to uk: X", "uk")):
            self.submit("us", line)
            self.assertEqual(self.notices("--seat", "us"), [f"us says privately to {hearers}: X"], line)
        self.pbem("verify", "--game", "g")

    def test_words_that_tell_of_moves_move_nothing(self):
        state = self.status()["state"]
        self.submit("us", "say to uk: Yank attacks Fritz, Yank joins in from 0202")
        self.assertEqual(self.status()["state"], state)

    def test_a_rewind_shows_it_to_nobody_else(self):
        self.submit("us", f"say to uk: {SECRET}", "pass")
        self.pbem("rewind", "g", "1")
        self.assertEqual(self.readers(), ["us", "uk"])
        self.assert_not_public()

    def test_it_stays_with_a_seat_that_is_handed_over(self):
        self.submit("us", f"say to uk: {SECRET}")
        self.pbem("handover", "g", "uk", "heir@example.org")
        self.submit("us", "say to uk: welcome aboard")
        self.assertIn("welcome aboard", text_of(self.mailed_to("heir")[-1]))
        self.assertFalse([mail for mail in self.mailed_to("uk") if "welcome aboard" in whole_text(mail)])
        self.assertEqual(self.readers(), ["us", "uk"])

    def test_a_seat_that_has_resigned_can_still_write_and_read(self):
        self.submit("uk", "resign")
        self.submit("uk", f"say to allies: {SECRET}")
        self.assertEqual(self.readers(), ["us", "uk"])
        self.pbem("verify", "-", stdin=self.pbem("export", "g"))

    def test_the_form_tells_of_it_where_there_is_a_third_seat(self):
        for seat in ("us", "west"):
            self.assertIn("say to SEAT, SEAT: TEXT", self.pbem("form", "g", seat))
        self.receive(letter("uk@example.org", "help"))
        self.assertIn('"say to SEAT, SEAT: TEXT"', text_of(self.mailed_to("uk")[-1]))
        self.new("--no-pictures", game="duel")
        self.assertNotIn("say to", self.pbem("form", "duel", "entente"))


class Refusals(TalkTest):
    def setUp(self):
        super().setUp()
        self.begin()

    def test_a_name_that_is_no_seat(self):
        message = self.refuse("us", "say to ukk: secret")
        self.assertIn("there is no seat called 'ukk'", message)
        self.assertIn("did you mean: say to uk: TEXT", message)
        for line in ("say to uk, Winston: secret", "say to the umpire: is this legal?", "say to ukk secret"):
            self.assertIn("there is no seat called", self.refuse("us", line), line)

    def test_what_looks_private_is_never_sent_to_all(self):
        for line in ("say to uk secret", "Say to UK - secret", "say privately to uk secret", "say (to uk) secret", "say uk: secret",
                     "say uk only: secret", "say @uk secret", "say [uk] secret", "say for uk: secret", "say too uk: secret",
                     "say touk: secret", "say to all but west: secret", "say to uk, west is weak: attack", "say to allies, -uk: secret",
                     "say in private: secret", 'say "secret" to uk', "say to Winston we attack", "say to uk:", "say to us: secret",
                     "say a word for uk: secret", "say -> uk secret", "tell uk secret", "tell ukk: secret", "whisper secret",
                     "to uk: secret", "privately say secret", "To uk. Say secret"):
            with self.subTest(line):
                self.refuse("us", line)

    def test_a_message_that_is_run_on_to_another_line(self):
        for line in ("say good luck. say to uk: secret", "say to west: peace. Say to uk: war", "say hello tell uk: secret",
                     "roll 2d6 for morale say to uk: secret", "cut wet day say to ukk: secret"):
            self.assertIn("in the middle of this line", self.refuse("us", line), line)

    def test_public_talk_stays_possible(self):
        for words in ("to be honest: well played", "to all: to arms!", "uk, your move.", "west losses: 3", "I give Paris to uk",
                      "just to let you know, I am away", "secret roll was for the weather", "what shall I say to uk now?"):
            self.submit("us", f"say {words}")
            self.assertEqual(self.notices(), [f"us says: {words}"])

    def test_it_cannot_wait_in_a_plan(self):
        for lines in (["when it is turn 2, say to uk: secret"], ["when it is turn 2", "say to uk: secret", "pass", "end plan"]):
            self.assertIn("cannot wait for a condition", self.refuse("us", *lines))

    def test_a_file_cannot_go_with_it(self):
        message = self.refused("submit", "-", "--attach", self.write("plan.txt", "north"), stdin=self.block("us", "say to uk: see this"))
        self.assertIn("every seat gets an attached file", message)

    def test_nothing_is_private_once_the_game_is_over(self):
        self.pbem("ruling", "g", "draw", "--reason", "peace")
        self.assertIn("would not be private", self.refuse("us", "say to uk: secret", "propose rewind to 1"))


class ByMail(TalkTest):
    LONG = f"say to uk: I have thought long and hard about the whole of this war and I think that we should bring the {SECRET} along with us"

    def setUp(self):
        super().setUp()
        self.begin("--spectator", "fan@example.org")

    def reply(self, own, program=iphone):
        return self.receive(program("us@example.org", self.mailed_to("us")[-1], own, LANGUAGES["English"]))["fate"]

    def reply_in_form(self, *lines):
        return self.receive(letter("us@example.org", filled(self.pbem("form", "g", "us"), *lines)))["fate"]

    def test_a_sentence_with_a_capital_is_sent_at_once(self):
        self.assertEqual(self.reply(f"Say to UK: I will bring you the {SECRET}."), "accepted")
        self.assertEqual(self.readers(), ["us", "uk"])
        self.assert_not_public()

    def test_a_long_message_arrives_whole_from_every_mail_program(self):
        for program in PROGRAMS:
            with self.subTest(program.__name__):
                if self.reply(self.LONG, program) != "accepted":
                    self.assertEqual(self.reply("yes"), "accepted")
                self.assertEqual(self.notices("--seat", "uk"), ["us says privately to uk:" + self.LONG.partition(":")[2]])
        self.assert_not_public()

    def test_a_wrapped_end_in_the_form_is_joined_to_it(self):
        self.assertEqual(self.reply_in_form(self.LONG[:69], self.LONG[70:]), "accepted")
        self.assertEqual(self.readers(), ["us", "uk"])

    def test_a_wrapped_end_that_reads_as_public_words_holds_it_up(self):
        start = "say to uk: We attack in the north on the third turn of the game."
        ends = (f"say nothing of the {SECRET}", f"cut their {SECRET} off")
        for end in ends:
            self.assertEqual(self.reply(f"{start}\n{end}", gmail_plain), "refused")
            self.assertEqual(self.reply("yes"), "accepted")
            self.assertIn(f"of the game. {end}", self.notices("--seat", "uk")[0])
        for end in ends:
            self.assertEqual(self.reply_in_form(start, end), "refused")
        self.assert_not_public()

    def test_a_try_at_it_is_not_joined_to_the_public_talk_above(self):
        for end in (f"tell ukk: {SECRET}", f"to uk: {SECRET}", f"whisper {SECRET} to uk"):
            self.assertEqual(self.reply_in_form("say Good luck to all of you and may the best side win this great war", end), "refused")
        self.assert_not_public()

    def test_one_that_is_held_for_a_yes_is_shown_to_its_writer_alone(self):
        self.assertEqual(self.reply(f"say to uk: {SECRET}\n\nAnd there is more {SECRET} where that came from."), "refused")
        self.assertEqual(self.readers(), [])
        self.assert_not_public()
        self.assertEqual(self.reply("yes"), "accepted")
        self.assertEqual(self.readers(), ["us", "uk"])

    def test_the_desk_does_not_show_one_that_failed(self):
        for own in (f"say to ukk: {SECRET}", f"Tell uk that I have the {SECRET}.", f"To uk: {SECRET}", f"Hello.\nwhisper {SECRET}"):
            self.assertNotEqual(self.reply(own), "accepted", own)
        self.receive(letter("us@example.org", f"say to uk: {SECRET}", subject=f"say to uk: {SECRET}"))
        self.assertIn("(words that may be private talk)", self.pbem("status"))
        self.assert_not_public()

    def test_one_above_a_filled_form_is_not_dropped_in_silence(self):
        body = f"Say to uk: I have the {SECRET}.\n\n" + quoted(filled(self.pbem("form", "g", "us"), "pass"))
        self.assertEqual(self.receive(letter("us@example.org", body))["fate"], "refused")
        self.assertIn("outside the block", text_of(self.mailed_to("us")[-1]))
        self.assert_not_public()


class HostWhoPlays(TalkTest):
    def test_the_host_must_peek_to_read_it_and_the_seat_is_told(self):
        self.begin("--host-plays", "west", seed=None)
        self.submit("us", f"tell uk: {SECRET}")
        self.sql("DELETE FROM snapshots")
        self.submit("east", "say hello")
        for path in self.folder.glob("reports/**/*.txt"):
            self.assertNotIn(SECRET.encode(), path.read_bytes(), path)
        for seat in ("us", "uk"):
            for command in (["report", "g", "--entry", 2], ["report", "g", "--format", "html"], ["export", "g"]):
                self.assertNotIn(SECRET, self.run_pbem(*command, "--seat", seat, status=None).stdout, command)
        self.assertNotIn(SECRET, self.run_pbem("mail", "show", status=None).stdout)
        self.assertIn(SECRET, self.pbem("report", "g", "--seat", "uk", "--entry", 2, "--peek"))
        self.assertIn("looked at your secrets", self.mailed_to("uk")[-1]["Subject"])


class Proof(TalkTest):
    def setUp(self):
        super().setUp()
        self.begin()
        self.submit("west", f"say to uk: {SECRET}")
        self.submit("us", "say to allies: onward", "pass")

    def finished(self):
        self.pbem("ruling", "g", "draw", "--reason", "peace")
        return Transcript.parse(self.pbem("export", "g"))

    def test_every_copy_of_a_running_game_verifies(self):
        for view in ([], *(["--seat", seat] for seat in SEATS)):
            self.assertTrue(self.json("verify", "-", stdin=self.pbem("export", "g", *view))["ok"])

    def test_the_end_opens_it(self):
        transcript = self.finished()
        self.assertEqual([part.owner for part in transcript.entry(2).parts if f"private say to uk: {SECRET}" in part.lines],
                         ["uk", "west", "umpire"])
        self.assertIn("private talk", self.pbem("verify", "-", stdin=transcript.text()).partition("Not checked")[0])

    def test_a_changed_text_fails(self):
        self.assertIn("does not fit its digest", self.refused("verify", "-", stdin=self.finished().text().replace(SECRET, "nougat")))

    def test_a_host_cannot_give_one_reader_other_words_or_add_a_reader(self):
        honest = self.finished()
        for owner, lines in (("uk", ["private say to uk: nougat"]), ("uk", []), ("east", [f"private say to uk: {SECRET}"])):
            forged = honest.copy()
            forged.entry(2).part(owner).lines = lines
            self.assertIn("entry 2", self.refused("verify", "-", stdin=forged.made_good(self.key()).text()))


class OlderRules(TalkTest):
    def setUp(self):
        super().setUp()
        self.write("pbem.db", gzip.decompress((ROOT / "tests/compat/before-reform/open-table.db.gz").read_bytes()))
        self.line = f"say to b: {SECRET}"

    def test_it_is_refused_until_the_game_is_upgraded(self):
        self.assertIn("older than private talk", self.refuse("a", self.line))
        self.pbem("upgrade", "g")
        self.submit("a", self.line)
        self.assertNotIn(SECRET, self.pbem("export", "g"))
        self.assertIn(SECRET, self.pbem("report", "g", "--seat", "b"))
        self.pbem("verify", "--game", "g")

    def test_an_old_entry_with_those_words_stays_public(self):
        self.submit("a", "say hello")
        self.pbem("upgrade", "g")
        self.pbem("ruling", "g", "draw", "--reason", "peace")
        transcript = Transcript.parse(self.pbem("export", "g"))
        transcript.first(lambda entry: entry.get("talk") == "say hello", after=0).put("talk", self.line)
        self.assertTrue(self.json("verify", "-", stdin=transcript.made_good(self.key()).text())["ok"])
