"""Replies as people really send them all give the same entry as the clean file."""

import base64
import html
import shutil
import textwrap

from tests.cli.harness import html_of
from tests.host.mailroom.replies import ReplyTest, filled, letter, quoted, raw_letter

TALK = "say Visé is “ours” – and we shall have Liège too, before the leaves fall from the trees."
FOOTER = "\n-- \nA. Player\n\n______________\nThis mail is confidential.\n"


def wrapped(text, width, prefix=""):
    return "".join(prefix + piece + "\n" for line in text.splitlines()
                   for piece in textwrap.wrap(line, width - len(prefix), break_on_hyphens=False, break_long_words=False) or [""])


def flowed(text, depth, delete_space=False):
    lines = []
    for line in text.splitlines():
        pieces = ([line[at:at + 30] for at in range(0, len(line), 30)] if delete_space
                  else [piece + " " for piece in textwrap.wrap(line, 30, break_on_hyphens=False, break_long_words=False)])
        pieces = [piece + " " * delete_space for piece in pieces] or [""]
        lines += [">" * depth + " " + piece for piece in [*pieces[:-1], pieces[-1].rstrip()]]
    return "\r\n".join(lines) + "\r\n"


def as_html(text, before="", after="<br>"):
    return "".join(before + html.escape(line).replace("  ", "&nbsp; ") + after for line in text.splitlines())


class Shapes(ReplyTest):
    def setUp(self):
        super().setUp()
        self.start()
        self.lines = [TALK, *self.suggested()]
        self.orders = self.block(self.seat, *self.lines)
        shutil.copy(self.folder / "pbem.db", self.folder / "before.db")
        self.pbem("submit", "-", stdin=self.orders)
        self.clean = self.newest_entry()
        self.rewind()

    def newest_entry(self):
        return self.sql("SELECT public FROM entries WHERE number = 2"), self.sql("SELECT text FROM sealed_parts WHERE entry = 2")

    def rewind(self):
        shutil.copy(self.folder / "before.db", self.folder / "pbem.db")

    def assert_all_are_clean(self, mails):
        for name, mail in mails.items():
            with self.subTest(name):
                self.rewind()
                self.assertEqual(self.receive(letter(self.player, mail) if isinstance(mail, str) else mail)["fate"], "accepted")
                self.assertEqual(self.newest_entry(), self.clean)

    def raw(self, content_type, body, encoding="8bit"):
        return raw_letter(self.player, f"Content-Type: {content_type}\r\nContent-Transfer-Encoding: {encoding}", body)

    def test_above_below_or_inside_any_quotation(self):
        mails = {}
        for prefix in ("> ", ">", "> > ", "| ", "Ref> ", "\t", ""):
            quotation = "On Tuesday the referee wrote:\n" + quoted(self.report, prefix)
            mails[f"above {prefix!r}"] = self.orders + FOOTER + quotation
            mails[f"below {prefix!r}"] = quotation + self.orders + FOOTER
            mails[f"inside {prefix!r}"] = quotation.replace(f"{prefix}   END ORDERS", "\n".join([*self.lines, f"{prefix}   END ORDERS"]))
        mails["copied and quoted"] = self.orders + quoted(filled(self.report, *self.lines))
        self.assert_all_are_clean(mails)

    def test_encodings_and_labels_true_or_false(self):
        text = self.orders
        self.assert_all_are_clean({
            "base64": self.raw("text/plain; charset=utf-8", base64.encodebytes(text.encode()), "base64"),
            "UTF-8 called Latin-1": self.raw("text/plain; charset=iso-8859-1", text.encode()),
            "UTF-8 called ASCII": self.raw("text/plain; charset=us-ascii", text.encode()),
            "1252 called UTF-8": self.raw("text/plain; charset=utf-8", text.encode("cp1252")),
            "1252 called Latin-1": self.raw("text/plain; charset=ISO-8859-1", text.encode("cp1252")),
            "an unknown label": self.raw("text/plain; charset=x-unknown", text.encode("cp1252")),
            "UTF-8 and 1252 pasted together": self.raw("text/plain; charset=utf-8", text.encode().replace("“".encode(), b"\x93")),
            "Macintosh": self.raw("text/plain; charset=macintosh", text.encode("mac-roman")),
            "UTF-7": self.raw("text/plain; charset=utf-7", text.encode("utf-7")),
            "unlabelled UTF-16": self.raw("text/plain", base64.encodebytes(text.encode("utf-16-le")), "base64"),
            "saved with a BOM": b"\xef\xbb\xbf" + self.raw("text/plain", text.encode()),
        })

    def test_flowed_text_is_unfolded(self):
        text = filled(self.report, *self.lines)
        self.assert_all_are_clean({
            "flowed": self.raw("text/plain; format=flowed", flowed(text, 0).encode()),
            "quoted": self.raw("text/plain; format=Flowed", flowed(text, 2).encode()),
            "delsp": self.raw("text/plain; format=flowed; delsp=yes", flowed(text, 1, True).encode()),
        })

    def test_wrapped_comments_of_the_form_are_harmless(self):
        mails = {}
        for width, prefix in ((72, "> > > > > "), (50, "> "), (40, "")):
            before, _, after = wrapped(self.report, width, prefix).partition(prefix + "   END ORDERS\n")
            mails[f"{width} inside"] = before + "\n".join([*self.lines, "END ORDERS\n"]) + after
            mails[f"{width} above"] = self.orders + wrapped(self.report, width, prefix)
        self.assert_all_are_clean(mails)
        self.rewind()
        self.assertEqual([self.receive(letter(self.player, mails["50 inside"]))["fate"] for _ in range(2)], ["accepted", "repeated"])

    def test_wrapped_talk_is_joined_but_a_wrapped_order_is_an_error_and_never_a_guess(self):
        self.assertEqual(self.receive(letter(self.player, self.block(self.seat, "losses: weakest", "first")))["fate"], "refused")
        self.assertEqual(self.status()["entries"], 1)
        self.assert_all_are_clean({"at 72": wrapped(self.orders, 72)})

    def test_html_alone(self):
        text = filled(self.report, *self.lines)
        pages = {
            "breaks": f"<div dir=ltr>Done.</div><blockquote>{as_html(text)}</blockquote>",
            "paragraphs": "<head><style>p {}</style></head>" + as_html(text, "<p class=MsoNormal><span>", "<o:p></o:p></span></p>\n"),
            "folded source": as_html(self.orders, "<div>", "</div>").replace(" ", "\n"),
            "preformatted": f"<pre>{html.escape(text)}</pre>",
            "styled": f'<div style="white-space: pre-wrap">{html.escape(text)}</div>',
            "struck out": as_html(self.orders).replace("END ORDERS", "<s>resign</s><br><!-- resign -->END ORDERS"),
        }
        mails = {name: self.raw("text/html; charset=utf-8", page.encode()) for name, page in pages.items()}
        mails["beside plain text with no orders"] = letter(self.player, "Please use a program that shows HTML.")
        mails["beside plain text with no orders"].add_alternative(pages["breaks"], subtype="html")
        mails["beside plain text with orders"] = letter(self.player, self.orders)
        mails["beside plain text with orders"].add_alternative(as_html(self.block(self.seat, "resign")), subtype="html")
        self.assert_all_are_clean(mails)

    def test_a_reply_in_our_own_html(self):
        self.sql("DELETE FROM settings WHERE key = 'pictures'")
        self.pbem("resend", "g", self.seat)
        page = html_of(self.mails(self.seat)[-1])
        written = page.replace("   END ORDERS", as_html("\n".join(self.lines)) + "   END ORDERS")
        self.assert_all_are_clean({"above": self.raw("text/html", f"{as_html(self.orders)}<blockquote>{page}</blockquote>".encode()),
                                   "inside": self.raw("text/html", f"<blockquote>{written}</blockquote>".encode())})

    def attached(self, content, body=None, **how):
        mail = letter(self.player, body or "Attached.\n" + quoted(self.report))
        mail.add_attachment(b"\x89PNG\r\n\x1a\n\0\0", maintype="application", subtype="octet-stream", filename="map.png")
        mail.add_attachment(content, **how)
        return mail

    def test_attachments(self):
        half = self.orders.index("\n", self.orders.index("say")) + 1
        self.assert_all_are_clean({
            "text": self.attached(self.orders, filename="turn.txt"),
            "bytes": self.attached(self.orders.encode("utf-16"), maintype="application", subtype="octet-stream", filename="turn.txt"),
            "beside a large file": self.attached("a line of a transcript\n" * 200000, body=self.orders, filename="old.txt"),
            "forwarded": self.attached(letter(self.player, self.orders)),
            "also in the body": self.attached(self.orders, body=self.orders, filename="turn.txt"),
            "two parts with a BOM each": self.raw("multipart/mixed; boundary=b",
                                                  f"--b\n\n\ufeff{self.orders[:half]}--b\n\n\ufeff{self.orders[half:]}--b--\n".encode()),
        })

    def test_an_attachment_is_cited_by_name_and_may_not_differ_from_the_body(self):
        self.receive(self.attached(self.block(self.seat, "fly"), filename="turn.txt"))
        self.assertIn('Line 2 of turn.txt, "fly":', self.notice())
        self.receive(self.attached(self.block(self.seat, "resign"), body=self.orders, filename="turn.txt"))
        self.assertIn("a second block", self.notice())
        self.assertEqual(self.status()["entries"], 1)

    def notice(self):
        return self.sql("SELECT text FROM mails ORDER BY id")[-1][0]

    def test_a_receipt_is_found_in_html_alone(self):
        saved = self.write("saved.eml", self.raw("text/html", as_html(self.report).encode()))
        self.assertEqual(self.json("verify", "--game", "g", "--receipt", saved)["receipts"], 1)
