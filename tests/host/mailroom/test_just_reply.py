"""Orders that are typed above or below the quoted mail, with no markers."""

import itertools
import random

from tests.host.mailroom.just_reply import ENGLISH, MOVES, ORDERS, JustReplyTest, shown_in
from tests.host.mailroom.programs import LANGUAGES, PROGRAMS, gmail, gmail_plain, outlook, outlook_plain, page_of, reply_to
from tests.host.mailroom.replies import ReplyTest, filled, letter, quoted, text_of


class Programs(JustReplyTest):
    FLAGS = ()

    def test_each_program_in_each_language(self):
        @self.each(list(itertools.product(PROGRAMS, LANGUAGES)))
        def _(case):
            language = LANGUAGES[case[1]]
            own = f"{language.greeting}\n\n{ORDERS}\n\n{language.sign_off}"
            self.assertEqual(self.played(self.reply(own, program=case[0], language=language)), MOVES)
            self.assertEqual(self.status()["unheeded"], [])

    def test_prose_and_then_a_yes_in_each(self):
        @self.each(list(zip(PROGRAMS, itertools.cycle(LANGUAGES))))
        def _(case):
            language = LANGUAGES[case[1]]
            how = {"program": case[0], "language": language}
            offer = self.offer(f"Sorry for the wait.\n{ORDERS}\n{language.sign_off}", **how)
            self.assertEqual(shown_in(offer), (MOVES, ["Sorry for the wait."]))
            self.assertEqual(self.played(self.reply(f"{language.yes}\n\n{language.sign_off}", offer, **how)), MOVES)

    def test_nothing_of_the_quoted_mail_is_an_order(self):
        @self.each(PROGRAMS)
        def _(program):
            self.answered(self.reply("Thanks!", program=program), "no orders")

    def test_only_the_html_may_have_the_form(self):
        page = f"<div>{MOVES[0]}</div><div>{MOVES[1]}</div><blockquote>{page_of(self.turn)}</blockquote>"
        self.assertEqual(self.played(reply_to(self.player, self.turn, ORDERS, page)), MOVES)

    def test_the_report_may_come_back_as_an_attachment(self):
        mail = self.reply(ORDERS)
        mail.add_attachment(self.pbem("report", "g", "--seat", "german"), filename="report.txt")
        self.assertEqual(self.played(mail), MOVES)

    def test_orders_between_the_markers_of_the_html_form(self):
        page = page_of(self.turn).replace("END ORDERS", "<br>".join([*MOVES, "END ORDERS"]))
        mail = reply_to(self.player, self.turn, quoted(filled(self.report, *MOVES)), f"<blockquote>{page}</blockquote>")
        self.assertEqual(self.played(mail), MOVES)

    def test_an_example_that_has_lost_its_hash_is_an_order(self):
        form = self.pbem("form", "g", "german").replace(f"#   {MOVES[0]}", f"\n{MOVES[0]}")
        self.assertEqual(self.played(letter(self.player, quoted(form))), MOVES[:1])

    def test_an_order_that_only_the_plain_text_has_is_not_played_nor_are_the_rest(self):
        page = f"<div><s>{MOVES[0]}</s></div><div>{MOVES[1]}</div><blockquote>{page_of(self.turn)}</blockquote>"
        offer = self.answered(reply_to(self.player, self.turn, f"{ORDERS}\n{quoted(self.report)}", page))
        self.assertEqual(shown_in(offer), (MOVES[1:], []))


class Lines(JustReplyTest):
    def test_courtesies_are_set_aside(self):
        @self.each(("Bob,\n{}\nPat", "hi bob\n{}\nthanks\npat", "Thanks!\n\n{}", "Here are my orders for turn 1:\n{}\n\n- Pat",
                    "{}\n\nPat Smith\nHead of Sales | Acme\n+32 2 555 01 23", "{}\nGood luck! 🙂", "{}\nThanks, Andrew",
                    "{}\nAndrew", "Orders:\n{}\nYour turn!", "{}\n🙂", "{}\n[image: Acme logo]\n\ufffc",
                    "{}\n\nGet Outlook for iOS", "{}\n# the horse first", "{}\n-- \nPat Smith\n12 Rue de Namur, Brussels",
                    "{}\n\nThis e-mail is confidential. If it is not for you, please\nnote that you may not copy it."))
        def _(shape):
            self.assertEqual(self.played(self.reply(shape.format(ORDERS))), MOVES)

    def test_a_signature_inside_a_block_is_set_aside(self):
        @self.each(("Sent from my iPhone", "Cheers,\nPat", "-- \nPat Smith\nAcme Ltd", "Von meinem iPhone gesendet", "Cordialement"))
        def _(signature):
            self.assertEqual(self.played(letter(self.player, self.block("german", *MOVES, "", signature))), MOVES)

        @self.each(("Cheers,\nCav3", "-- \nPat\nCav3 Bastgone Now", "Thanks\nRetreat", "Pat"))
        def _(lines):
            self.assertIn("Line ", text_of(self.answered(letter(self.player, self.block("german", *MOVES, "", lines)))))

    def test_prose_is_shown_and_holds_up_the_orders(self):
        @self.each(("Say hello to Ann", "Note that I am away", "Cut it fine there", "Should I move Cav3 to Bastogne?", "Maybe",
                    "I am not sure that Cav3 can reach Bastogne", "Tomorrow", "Say what you like, that was lucky.", "No, wait",
                    "Hold on a second", "Cav3 to Bastogne was a mistake", "Should I move Cav3 to Bastogne"))
        def _(prose):
            for own in (f"{prose}\n{ORDERS}", f"{ORDERS}\n{prose}"):
                self.assertEqual(shown_in(self.offer(own)), (MOVES, [prose]))

    def test_talk_alone_plays_nothing_and_offers_nothing(self):
        @self.each(("Thanks!", "Say hello to Ann", "Cut it fine there", "move Cav1 to Huy?", "resign?", "Wait", "Wait!", "yes", "OK",
                    "Should I resign", "I will not resign", "Hi Bob,\nWait\nI must think.\nPat"))
        def _(own):
            self.assertIn("No orders were found", self.answered(self.reply(own), "no orders")["Subject"])

    def test_a_try_at_an_order_is_never_taken_for_a_courtesy(self):
        @self.each(list(itertools.product(("Cav3", "Bastogne", "Retreat", "Resing", "Cav3 Bastgone", "Cav9 To Bastogne", "mvoe Cav3 to Bastogne"),
                                          ("", "Cheers,\nPat\n", "Sent from my iPhone\n"))))
        def _(case):
            self.assertIn(case[0], text_of(self.answered(self.reply(f"{ORDERS}\n{case[1]}{case[0]}"))).partition("BEGIN ORDERS")[0])

    def test_an_order_where_none_is_expected_needs_a_yes(self):
        third = "move Cav3 to Bastogne"
        below = outlook_plain(self.player, self.turn, ORDERS, ENGLISH)
        below.set_content(text_of(below) + f"\n{third}\n")

        @self.each([*(self.reply(f"{ORDERS}\n{above}\n{third}") for above in ("-- \nPat", "As Moltke wrote:", "The dice")), below])
        def _(mail):
            self.assertEqual(shown_in(self.answered(mail))[0], [*MOVES, third])

    def test_a_name_before_an_arrow_is_no_quotation_mark(self):
        self.assertIn("Guard>Huy", text_of(self.answered(self.reply(f"{ORDERS}\nGuard>Huy"))))

    def test_indented_orders_below_a_quoted_form_are_the_writers(self):
        form = self.answered(self.reply("form"), "request")
        self.assertEqual(self.played(letter(self.player, f"{quoted(text_of(form))}\n{MOVES[0]}\n     {MOVES[1]}\n")), MOVES)

    def test_done_is_an_order_only_where_it_can_be_nothing_else(self):
        @self.each(("done", "Done", "Hi Bob,\npass\nPat"))
        def _(own):
            self.assertEqual(self.played(self.reply(own)), ["done"])

        @self.each(("Done!", "Done.", "Busy week here.\nDone", "Over and out", "That's it"))
        def _(own):
            self.assertEqual(shown_in(self.offer(own))[0], ["done"])
        for remark in ("Done", "That's it"):
            self.assertEqual(shown_in(self.offer(f"{remark}\n{ORDERS}")), (MOVES, [remark]))
        with_file = self.reply("Done")
        with_file.add_attachment(b"PK\3\4\0", "application", "msword", filename="turn.doc")
        self.answered(with_file)
        self.answered(letter(self.player, "Done\n" + quoted(filled(self.report, f"# {MOVES[0]}"))))
        self.assertEqual(self.played(self.reply(f"{MOVES[0]}\nWait")), [MOVES[0], "wait"])

    def test_talk_to_the_other_seat_is_sent_only_if_it_is_plainly_that(self):
        self.assertEqual(shown_in(self.offer("Say good luck with the forts"))[0], ["say good luck with the forts"])

        @self.each(("say good luck", "Say: good luck"))
        def _(own):
            self.assertEqual(self.played(self.reply(f"{own}\n{ORDERS}")), ["say good luck", *MOVES])

    def test_what_may_be_a_question_with_no_mark_needs_a_yes(self):
        self.assertEqual(shown_in(self.offer("Could you move Cav1 to Huy"))[0], MOVES[:1])

    def test_resign_and_agree_need_a_yes(self):
        self.submit("entente", "propose draw")
        self.assertEqual(shown_in(self.offer("agree 3", to=self.mails("german")[-1]))[0], ["agree 3"])
        self.assertEqual(self.played(self.reply("yes", self.offer("resign", to=self.mails("german")[-1]))), ["resign"])

    def test_a_wrapped_line_is_joined_and_asked_about(self):
        talk = "say Your forts are gone and Brussels is next, so maybe it is time for you to give up"
        self.assertEqual(shown_in(self.offer(f"{talk}\n{ORDERS}", program=gmail_plain))[0][1:], MOVES)
        self.assertEqual(self.played(self.reply("yes", self.mails("german")[-1])), [talk, *MOVES])
        self.start_again()
        self.assertEqual(self.played(self.reply(f"{talk}\n{ORDERS}", program=gmail)), [talk, *MOVES])

    def test_the_end_of_a_wrapped_sentence_is_no_order(self):
        self.answered(self.reply("It took me all of Sunday evening, but in the end I decided that I would not move Cav1 to Huy",
                                 program=gmail_plain), "no orders")

    def test_talk_that_could_be_a_pass_does_not_stop_a_filled_form(self):
        @self.each(("Here goes nothing.", "That's it", "Your turn", "No changes"))
        def _(talk):
            self.assertEqual(self.played(letter(self.player, f"{talk}\n{quoted(filled(self.report, *MOVES))}")), MOVES)
        self.start_again()
        self.answered(letter(self.player, "No changes\n" + self.block("german", "say hello")))

    def test_too_many_lines_are_refused_whole(self):
        self.assertIn("the limit is 2,000", text_of(self.answered(self.reply(MOVES[0] + "\nThanks" * 2000 + "\n" + MOVES[1]))))

    def test_requests_go_with_them(self):
        self.assertIn("would be accepted", text_of(self.answered(self.reply(f"Could you check these?\n{ORDERS}"), "request")))
        self.assertEqual(self.played(self.reply(f"{ORDERS}\nrules")), MOVES)
        self.assertIn("The rules", self.mails("german")[-1]["Subject"])


class Tickets(JustReplyTest):
    def test_a_wording_is_known_again_after_the_position_has_changed(self):
        worded = "1. Cav1 to Huy\n2. Cav2 -> Malmedy, the rest hold"
        self.assertEqual(self.played(self.reply(worded))[:2], MOVES)
        self.assertIn('"1. Cav1 to Huy" as move Cav1 to Huy', self.last_mail_text("german"))
        self.play(2)
        self.answered(self.reply(worded), "repeated")
        self.assertIn("already entry 3", self.pbem("check", "-", stdin=text_of(self.reply(worded))))
        self.assertIn("this ticket is spent", text_of(self.answered(self.reply("Cav1 to Huy"))))

    def test_the_same_reply_again_gets_the_same_report(self):
        self.played(self.reply(ORDERS))
        report = self.last_mail_text("german")
        self.assertEqual(text_of(self.answered(self.reply(ORDERS), "repeated")), report)

    def test_a_reply_to_a_spent_form_is_not_played_on_the_newer_one(self):
        block = self.block("german", "say hello")
        self.pbem("submit", "-", stdin=block)
        for mail in (self.reply(ORDERS), self.reply(ORDERS, program=outlook), letter(self.player, f"{ORDERS}\n\n{quoted(block)}")):
            self.assertIn("this ticket is spent", text_of(self.answered(mail)))
        self.assertEqual(self.played(self.reply(ORDERS, self.mails("german")[-1])), MOVES)

    def test_orders_with_no_form_or_a_wrong_ticket_are_not_played(self):
        self.assertIn("did not quote your form", text_of(self.answered(reply_to(self.player, self.turn, ORDERS), "no orders")))
        forged = self.report.replace(self.ticket("german"), "2")
        self.assertIn("this is not a ticket", text_of(self.answered(letter(self.player, f"{ORDERS}\n{quoted(forged)}"))))

    def test_an_earlier_reply_that_is_quoted_is_not_the_writers_new_text(self):
        @self.each(PROGRAMS[:-2])
        def _(program):
            earlier = self.reply(f"check\n{MOVES[0]}")
            self.answered(self.reply("Did this arrive?", earlier, program), "no orders")
            self.assertEqual(self.played(self.reply(MOVES[1], self.reply(MOVES[0]), program)), MOVES[1:])

    def test_with_the_forms_of_two_games_nothing_is_guessed(self):
        self.new("--no-pictures", game="h", seed="s1")
        self.play(1, game="h")
        answers = self.receive_in_vain(letter(self.player, f"{ORDERS}\n\n" + quoted(self.report + self.last_mail_text("h-german"))), "refused")
        self.assertIn("may be for german in g, or for german in h", " ".join(text_of(answers[0]).split()))

    def test_from_another_address_they_are_held(self):
        question = self.answered(gmail("pat@work.example.net", self.turn, ORDERS, ENGLISH), "held")
        self.assertEqual(shown_in(question)[0], MOVES)
        self.assertEqual(self.played(self.reply("yes", question)), MOVES)

    def test_an_automatic_reply_plays_nothing(self):
        mail = self.reply(ORDERS)
        mail["Auto-Submitted"] = "auto-replied"
        self.assertEqual(self.receive_in_vain(mail, "automatic"), [])


class Pasted(JustReplyTest):
    def test_submit_and_check_read_a_reply_as_the_mailroom_does(self):
        @self.each((text_of(self.reply(f"Hi Bob,\n{ORDERS}\nPat")), f"From: {self.player}\nSubject: Re: your move\n\n{ORDERS}\n{quoted(self.report)}",
                    text_of(self.reply(ORDERS, program=outlook_plain))))
        def _(pasted):
            self.assertIn("would be accepted", self.pbem("check", "-", stdin=pasted))
            self.pbem("submit", "-", stdin=pasted)
            self.assertEqual(self.recorded(), MOVES)

    def test_where_a_yes_would_be_needed_they_refuse_and_show_the_block(self):
        pasted = text_of(self.reply(f"Sorry for the wait.\n{ORDERS}"))
        for command in ("check", "submit"):
            self.assertIn("<stdin>:1:1: error: this line is no order", self.refused(command, "-", stdin=pasted))
            self.assertIn(f"   : {MOVES[0]}\n   : {MOVES[1]}\n", self.run_pbem(command, "-", stdin=pasted, status=1).stdout)
        self.assertIn("needs a yes", self.refused("submit", "-", stdin=text_of(self.reply("resign"))))


class Mixtures(JustReplyTest):
    def test_however_lines_are_mixed_all_the_orders_are_played_or_shown(self):
        others = ["", "", "Hi Bob,", "Cheers,", "Pat", "-- ", "Sent from my iPhone", "Thanks!", "________", "As Moltke wrote:", "Acme Ltd",
                  "What a week it has been.", "Is the map right?", "Mit freundlichen Grüßen", "Le 4 août, à 12:00", "# a comment", "P.S."]
        dice = random.Random(16)
        fates = set()
        for _ in range(80):
            lines = dice.choices(others, k=dice.randint(0, 5))
            for place, order in zip(sorted(dice.choices(range(len(lines) + 1), k=2), reverse=True), reversed(MOVES)):
                lines.insert(place, order)
            program = dice.choice(PROGRAMS)
            self.start_again()
            with self.subTest(lines=lines, program=program.__name__):
                fates.add(fate := self.receive(self.reply("\n".join(lines), program=program))["fate"])
                self.assertEqual(self.recorded() if fate == "accepted" else shown_in(self.mails("german")[-1])[0], MOVES)
        self.assertEqual(fates, {"accepted", "refused"})


class EveryGame(ReplyTest):
    def test_the_bots_orders_are_played_from_above_the_quotation(self):
        shapes = itertools.cycle(itertools.product(LANGUAGES.values(), PROGRAMS))
        for game in ("belgium-1914", "belgium-1940-small", "brandywine-small", "grand-tactical-small", "tablecloth-small", "open-table"):
            self.new(game=game, scenario=game)
            for _ in itertools.takewhile(lambda _: not self.status(game)["over"], range(5)):
                seat = self.awaited(game)
                language, program = next(shapes)
                own = "\n".join([language.greeting, *self.suggested(seat, game), language.sign_off])
                outcome = self.receive(program(f"{seat}@example.org", self.mails(f"{game}-{seat}")[-1], own, language))
                self.assertEqual(outcome["fate"], "accepted", f"{program.__name__}\n{self.last_mail_text(seat)[:900]}")
