"""Every line that a player wrote is obeyed as meant, is plainly talk, or stops the whole mail with a message."""

import html
import random
import textwrap

from tests.host.mailroom.replies import ReplyTest, filled, letter, quoted, raw_letter, text_of

TAUNT = "say Your forts are gone and Brussels is next, so maybe it is time to"
LONG_TALK = "say We shall have the river by Tuesday, and be home before the leaves fall from the trees."
MOVES = ("move Cav1 to Huy", "move Cav2 to Malmedy")


def with_html(mail, *lines):
    mail.add_alternative("".join(f"<div>{line}</div>" for line in lines), subtype="html")
    return mail


class MeaningTest(ReplyTest):
    """The German cavalry is about to move."""

    def setUp(self):
        super().setUp()
        self.start(seed="s1")
        self.play(1)
        self.report = self.last_mail_text("german")
        self.begin = self.block("german").splitlines()[0]
        self.saved = (self.folder / "pbem.db").read_bytes()

    def orders(self, *lines):
        return "\n".join([self.begin, *lines, "END ORDERS\n"])

    def mail(self, body, **keys):
        self.write("pbem.db", self.saved)
        for folder in ("outbox", "reports"):
            for path in (self.folder / folder).rglob("*.*"):
                path.unlink()
        return letter(self.player, body, **keys) if isinstance(body, str) else body

    def played(self, body, **keys):
        """The talk and the orders that a mail puts in the journal."""
        outcome = self.receive(self.mail(body, **keys))
        self.assertEqual(outcome["fate"], "accepted", f"{str(body)[:600]}\n{self.last_mail_text('german')[:1500]}")
        talk = [line[5:] for line, in self.sql("SELECT line FROM lines WHERE entry = 3 AND line LIKE 'talk %'")]
        return talk + [text for text, in self.sql("SELECT text FROM orders WHERE entry = 3 ORDER BY place")]

    def stopped(self, body, fate="refused", **keys):
        """The answer to a mail that changes nothing."""
        with self.subTest(str(body)[:300]):
            return " ".join(self.answer_to(self.mail(body, **keys), fate).split())
        return ""


class Wrapping(MeaningTest):
    def test_an_end_that_reads_as_an_order_is_asked_about(self):
        for above, end in ((TAUNT, "resign."), (TAUNT, "resign"), (TAUNT, "hold."), (TAUNT, "move Cav1 to Huy"), (TAUNT, "more time"),
                           ("say Your forts are gone, and Brussels is next. What would you do?", "Resign."),
                           ("# If this does not work out as I hope then I shall simply have to", "resign."),
                           ("move Cav1 to Huy  # and if that does not work out then I shall just", "wait."),
                           ("cut a long string of words that nobody at all could guess, and then", "pass"),
                           ("say I think that you may as well", "resign."), ("say If this goes on, I have to", "resign")):
            for prefix in ("", "> "):
                self.assertIn("or the end of the line above", self.stopped(quoted(self.orders(above, end), prefix)))

    def test_the_same_holds_for_a_pasted_reply(self):
        self.assertIn(":3:1: error: this may be an order", self.refuse("german", TAUNT, "resign."))
        for lines in ((TAUNT, "resign"), (TAUNT, "hold.")):
            self.assertIn("or the end of the line above", self.refuse("german", *lines))
        self.assertIn("or the end of the line above", self.refused("submit", "-", stdin=self.orders(TAUNT, MOVES[0]) + quoted(self.report)))

    def test_in_a_file_a_plain_order_below_long_talk_is_an_order(self):
        self.assertIn("accepted as entry 3", self.submit("german", TAUNT, MOVES[0]))

    def test_an_end_that_is_no_order_joins_the_talk_at_every_usual_width(self):
        for width in range(66, 80):
            self.assertEqual(self.played(self.orders(*textwrap.wrap(LONG_TALK, width), MOVES[0])), [LONG_TALK, MOVES[0]])

    def test_an_end_needs_no_stop_to_join(self):
        self.assertEqual(self.played(self.orders(TAUNT, "go home for tea")), [f"{TAUNT} go home for tea"])

    def test_an_order_with_a_slip_in_it_never_joins_the_talk(self):
        for slip in ("mvoe Cav1 to Huy", "move Cav1 Huy", "Cav1 to Huy", "losses: bravest", "2. move Cav1 to Huy", "send Cav2 to Tongeren",
                     "when Kluck comes up, attack Liege with II.", "cutt wet tuesday"):
            for above in (TAUNT, TAUNT + ".", "move Cav3 to Marche  # and there to stay for as long as it may take us"):
                self.assertIn("Line 3, ", self.stopped(self.orders(above, slip)))

    def test_an_order_below_talk_is_played_where_it_cannot_be_an_end(self):
        closed = "say Good luck with the forts. You will need all of it this time."
        for lines in ((TAUNT, "", MOVES[0]), (closed, MOVES[0]), (LONG_TALK, MOVES[0]), ("say Hello", MOVES[0])):
            self.assertEqual(self.played(self.orders(*lines)), [lines[0], MOVES[0]])
        self.assertEqual(self.played(self.orders(TAUNT[:60], MOVES[0])), [TAUNT[:60].strip(), MOVES[0]])
        flowed = raw_letter(self.player, "Content-Type: text/plain; format=flowed", (self.orders(TAUNT, MOVES[0]) + quoted(self.report)).encode())
        self.assertEqual(self.played(flowed), [TAUNT, MOVES[0]])
        self.assertEqual(self.played(self.orders("say Well played.", "resign")), ["say Well played.", "resign"])

    def test_the_html_part_settles_it(self):
        plain = self.orders(TAUNT, "resign.")
        as_one = with_html(letter(self.player, plain), self.begin, f"{TAUNT} resign.", "END ORDERS")
        self.assertEqual(self.played(as_one), [f"{TAUNT} resign."])
        as_two = with_html(letter(self.player, plain), self.begin, TAUNT, "resign.", "END ORDERS")
        self.assertEqual(self.played(as_two), [TAUNT, "resign"])

    def test_an_order_that_is_struck_out_is_not_played_from_the_plain_part(self):
        mail = with_html(letter(self.player, self.orders(*MOVES)), self.begin, f"<s>{MOVES[0]}</s>", MOVES[1], "END ORDERS")
        self.assertIn("struck out", self.stopped(mail))

    def test_however_talk_is_wrapped_it_is_whole_or_nothing_is_played(self):
        words = "we shall resign hold pass wait done end rest move Cav1 to Huy attack Liege say cut agree 2 the and if you stay".split()
        dice = random.Random(14)
        outcomes = set()
        for _ in range(60):
            talk = "say " + " ".join(dice.choices(words, k=dice.randint(14, 36))) + dice.choice([".", "!", ""])
            mail = self.mail(self.orders(*textwrap.wrap(talk, dice.randint(66, 78))))
            outcomes.add(fate := self.receive(mail)["fate"])
            recorded = self.sql("SELECT line FROM lines WHERE entry = 3 AND (line LIKE 'talk %' OR line LIKE 'line %' OR line LIKE 'cut %')")
            self.assertEqual(recorded, [(f"talk {talk}",)] if fate == "accepted" else [], talk)
        self.assertEqual(outcomes, {"accepted", "refused"})


class Strays(MeaningTest):
    def test_an_order_outside_the_block_stops_those_inside(self):
        block = self.orders(MOVES[0])
        inside = filled(self.report, MOVES[0])
        for stray in (MOVES[1], "Oh, and move Cav2 to Malmedy", "Cav2 to Malmedy", "- move Cav2 to Malmdy", "cut wet tuesday", "losses: spread"):
            for body in (f"{block}{stray}\n", f"{stray}\n{block}", f"Hello,\n\n{stray}\n\nOn Monday the referee wrote:\n{quoted(inside)}",
                         f"{block}________\n{stray}\n", f"From: pbem\n\n{inside}\nOne more thing:\n{stray}\n",
                         quoted(inside.replace("END ORDERS\n", f"END ORDERS\n{stray}\n")),
                         "-----Original Message-----\n" + inside.replace("   BEGIN ORDERS", f"{stray}\n   BEGIN ORDERS")):
                self.assertIn("it is outside the block", self.stopped(body))

    def test_talk_outside_the_block_stops_nothing(self):
        for talk in ("Done.", "Hi Bob,\nhere we go at last!\nCheers,\nPat", "Note that I am away on Friday.", MOVES[0], "Say hi to Jane.",
                     "It took me all of Sunday evening, but in the end I decided that I would\nattack Liege next turn.",
                     "Attack on Liege next turn, I promise.", "Say what you like, that was lucky.", "Liege will be a hard nut.",
                     "This email is confidential. If you are not the\nintended recipient, please notify the sender and delete it. Please check\n"
                     "this email for viruses.",
                     "If you are not the intended recipient, please check this mail for viruses."):
            self.assertEqual(self.played(f"{talk}\n\n{self.orders(MOVES[0])}\n{talk}\n\n{quoted(self.report)}"), [MOVES[0]])

    def test_for_real_sets_a_remark_aside(self):
        self.assertEqual(self.played("Attack on Liege next!\n\n" + self.orders(MOVES[0], "for real")), [MOVES[0]])

    def test_an_order_typed_onto_a_comment_of_the_form_stops_the_rest(self):
        last = "with no # in front."
        bare = "   #\n   # Write below"
        for body in (filled(self.report, MOVES[1]).replace(last, f"{last} {MOVES[0]}"), self.report.replace(last, f"{last}{MOVES[0]}"),
                     filled(self.report, MOVES[1]).replace(bare, f"   # {MOVES[0]}\n   # Write below")):
            self.assertIn("an order at the end of this comment", self.stopped(quoted(body)))

    def test_an_order_that_its_writer_made_a_comment_is_one(self):
        self.assertEqual(self.played(filled(self.report, f"# {MOVES[0]}", MOVES[1])), [MOVES[1]])

    def test_a_question_is_no_order(self):
        for question in ("resign?", "move Cav1 to Huy?"):
            self.assertIn("Line 2, ", self.stopped(self.orders(question)))

    def test_a_request_beside_orders_is_answered_too(self):
        self.played("Hi Bob\nrules\n\n" + self.orders(MOVES[0]))
        self.assertEqual([part.get_filename() for part in self.mails("german")[-1].iter_attachments()], ["belgium-1914.md"])


class Trials(MeaningTest):
    def test_whatever_may_ask_for_a_trial_plays_nothing(self):
        block = self.orders(*MOVES)
        for words in ("Hi Bob\ncheck", "check please", "Check!", '"check"', "odds?", "Could you check these for me?", "Please check\nthese.",
                      "What are my chances?", "Just a test, don't roll yet", "-- \nPat\ncheck", "-- \nPat\nPS check only please",
                      "Is this legal?", "Don't send these yet", "preview", "These orders for Kluck in Aachen are just a test."):
            for body in (f"{words}\n{block}", f"{block}{words}\n", f"{words}\n\nOn Monday the referee wrote:\n{quoted(filled(self.report, *MOVES))}"):
                self.assertIn("would be accepted", self.stopped(body, "request"))
        for line in ("check please", "Odds?", "# check", "# just a test"):
            self.assertIn(f"without this line: : {line}", self.stopped(self.orders(*MOVES, line), "request"))
        for subject in ("check", "Re: [g] odds?", "can you check this", "Re: [g] Turn 1: your move - check only", "CHECK Re: [g] Turn 1"):
            self.assertIn("would be accepted", self.stopped(block, "request", subject=subject))

    def test_it_may_be_typed_just_below_the_quoted_form(self):
        asked = filled(self.report, *MOVES).replace("END ORDERS\n", "END ORDERS\nCan you check these first?\n")
        for body in (quoted(asked), f"From: pbem\n\n{asked}"):
            self.assertIn("would be accepted", self.stopped(body, "request"))

    def test_a_quoted_mail_that_asked_for_a_trial_is_not_played(self):
        for asking in ("check", "Could you check these?"):
            earlier = f"{asking}\n{self.orders(*MOVES)}"
            for quotation in ("On Monday I wrote:\n" + quoted(earlier), f"From: {self.player}\nSent: Monday\n\n{earlier}"):
                self.assertIn("would be accepted", self.stopped(f"status\n\n{quotation}", "request"))
            self.assertEqual(self.played(self.orders(*MOVES) + "On Monday I wrote:\n" + quoted(earlier)), list(MOVES))

    def test_the_everyday_sense_of_those_words_asks_nothing(self):
        for talk in ("I'll check in on Friday.", "The odds are against me, but here goes.", "I checked the map twice.",
                     "Always check with us by phone before you send money.", "Attacking at 3:1 odds this time.", "Hope I don't roll another 1!",
                     "I don't fancy my chances here.", "Please check out my blog"):
            self.assertEqual(self.played(f"{talk}\n\n{self.orders(*MOVES)}"), list(MOVES))
        self.assertEqual(self.played("Check these out!\n\n" + self.orders(*MOVES, "for real")), list(MOVES))

    def test_a_reply_to_any_mail_of_ours_is_played(self):
        asks = ["help", "form", "check", "thanks", self.orders("odds", *MOVES), self.orders("move Cav1 to Hyu"), self.orders("more time")]
        answers = [text_of(self.receive_in_vain(self.mail(ask), fate)[0])
                   for ask, fate in zip(asks, ["request"] * 3 + ["no orders", "request", "refused", "request"])]
        for answer in (self.report, *answers):
            for prefix in ("> ", ""):
                self.assertEqual(self.played(quoted(filled(answer, *MOVES), prefix)), list(MOVES))

    def test_submit_plays_no_pasted_reply_that_asks_for_a_trial(self):
        pasted = "Hi Bob\ncheck\n" + self.orders(*MOVES)
        self.assertIn("may ask for a trial", self.refused("submit", "-", stdin=pasted))
        self.assertIn("would be accepted", self.pbem("check", "-", stdin=pasted))
        self.assertIn("pbem extend", self.refused("submit", "-", stdin=self.orders(*MOVES, "more time 2d")))

    def test_an_umpires_ruling_is_not_made_beside_a_request_for_a_trial(self):
        self.pbem("set", "g", "--umpire", "umpire@example.org")
        self.player, form = "umpire@example.org", self.form_in(self.last_mail_text("umpire"))
        self.assertIn("may ask for a trial", self.answer_to(letter(self.player, "check\n" + filled(form, "draw")), "request"))
        self.receive(letter(self.player, filled(form, "draw because of roll #3")))
        self.assertIn("correction draw because of roll #3\n", self.sql("SELECT public FROM entries WHERE number = 3")[0][0])


class Text(ReplyTest):
    def test_a_hash_in_free_text_is_part_of_it_and_reads_back_from_a_log(self):
        self.start(scenario="open-table", seats=["a", "b"])
        self.submit("a", "seal target is hex #12 # and not 13", "roll 2d6 for attack #2", "cut #1 fan", "pass#now")
        self.assertEqual([text for text, in self.sql("SELECT text FROM orders ORDER BY place")],
                         ["seal target is hex #12", "roll 2d6 for attack #2", "pass"])
        self.assertEqual(self.json("audit", "g")["throws"][-1]["cut"], "1-fan")
        self.submit("b", "resign")
        self.assertEqual(self.json("replay", "-", stdin=self.pbem("log", "g"))["state"], self.status()["state"])


class Files(MeaningTest):
    DOCX = ("application", "vnd.openxmlformats-officedocument.wordprocessingml.document")

    def with_file(self, body, kind, name, content=b"PK\3\4\0\0 squeezed"):
        mail = letter(self.player, body)
        mail.add_attachment(content, *kind, filename=name)
        return mail

    def passed_on(self):
        return [part.get_filename() for mail in self.mails("entente") for part in mail.iter_attachments()]

    def test_a_word_processors_file_goes_on_only_by_name(self):
        for kind, name in ((self.DOCX, "My turn.docx"), (("application", "octet-stream"), "turn.odt"), (("text", "rtf"), "turn.rtf")):
            self.played(self.with_file(self.orders("say Hello"), kind, name))
            self.assertEqual(self.passed_on(), [])
            self.assertRegex(self.last_mail_text("german"), f"neither read nor passed on:\n\n   : {name.replace(' ', '_')}\n\n")
            self.played(self.with_file(self.orders("say Hello", f"attach {name.upper()}"), kind, name))
            self.assertEqual(self.passed_on(), [name.replace(" ", "_")])

    def test_a_file_that_is_named_must_be_there(self):
        self.assertIn("no file of this name", self.stopped(self.orders("say Hello", "attach turn.docx")))

    def test_the_answer_names_a_part_that_was_not_read(self):
        rich = ("{\\rtf1 " + self.orders(*MOVES).replace("\n", "\\par\n") + "}").encode()
        for mail, name in ((self.with_file("See attached.", self.DOCX, "turn.docx"), "turn.docx"),
                           (self.with_file("See attached.", ("text", "rtf"), "turn.rtf", rich), "turn.rtf"),
                           (self.with_file("", ("application", "ms-tnef"), "winmail.dat"), "winmail.dat"),
                           (raw_letter(self.player, "Content-Type: application/pkcs7-mime; smime-type=signed-data", b"0\x82"), "the S/MIME part")):
            self.assertIn(f"pbem cannot read {name}", self.stopped(mail, "no orders"))

    def test_the_body_may_ask_for_a_trial_of_attached_orders(self):
        mail = letter(self.player, "Please check these.")
        mail.add_attachment(self.orders(*MOVES), filename="turn.txt")
        self.assertIn("would be accepted", self.stopped(mail, "request"))

    def test_html_that_cannot_be_read_does_not_stop_good_plain_text(self):
        mail = with_html(letter(self.player, self.orders(*MOVES)), "<div>" * 3000 + html.escape(self.orders(*MOVES)))
        self.assertEqual(self.played(mail), list(MOVES))


class Limits(MeaningTest):
    def test_too_much_to_read_is_refused_whole_but_a_quoted_report_does_not_count(self):
        for filler in ("and so on\n" * 40000, "and so on, " * 100000):
            self.assertIn("40,000 lines and 1 MiB", self.stopped(self.orders(*MOVES) + filler))
        self.assertEqual(self.played(self.orders(*MOVES) + quoted(self.report + "THE BOARD\n" + "and so on\n" * 40000)), list(MOVES))
