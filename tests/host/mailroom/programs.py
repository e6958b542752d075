"""Replies in the shapes that mail programs give them. These are model-written imitations, and not captured mail.

Each program takes the sender, the mail that is answered, the writer's own text and a language, and returns the reply."""

import html
import re
import textwrap
from dataclasses import dataclass

from tests.host.mailroom.replies import letter, quoted, raw_letter, text_of

REFEREE = "Club Referee <referee@game.test>"


@dataclass(frozen=True)
class Language:
    greeting: str
    sign_off: str
    iphone: str
    android: str
    apple_wrote: str
    gmail_wrote: str
    thunderbird_wrote: str
    yahoo_wrote: str
    headers: tuple
    yes: str


LANGUAGES = {
    "English": Language("Hi Bob,", "Cheers,\nPat", "Sent from my iPhone", "Sent from Yahoo Mail on Android",
                        "On Aug 4, 2026, at 12:00, {} wrote:", "On Tue, Aug 4, 2026 at 12:00\u202fPM {} wrote:",
                        "On 04/08/2026 12:00, {} wrote:", "On Tuesday, August 4, 2026 at 12:00:00 PM UTC, {} wrote:",
                        ("From:", "Sent:", "To:", "Subject:"), "Yes, thanks."),
    "French": Language("Bonjour Jean-Luc,", "Bien cordialement,\nAmélie de Villiers", "Envoyé de mon iPhone",
                       "Envoyé depuis Yahoo Mail pour Android", "Le 4 août 2026 à 12:00, {} a écrit\u00a0:",
                       "Le mar. 4 août 2026 à 12:00, {} a écrit\u00a0:", "Le 04/08/2026 à 12:00, {} a écrit\u00a0:",
                       "Le mardi 4 août 2026 à 12:00:00 UTC+2, {} a écrit :", ("De\u00a0:", "Envoyé\u00a0:", "À\u00a0:", "Objet\u00a0:"), "Oui"),
    "German": Language("Hallo Jürgen,", "Mit freundlichen Grüßen\nDr. Hans Müller\nMüller & Söhne GmbH\nTel. +49 30 5550123",
                       "Von meinem iPhone gesendet", "Gesendet von Yahoo Mail auf Android", "Am 04.08.2026 um 12:00 schrieb {}:",
                       "{} schrieb am Di., 4. Aug. 2026, 12:00:", "Am 04.08.26 um 12:00 schrieb {}:",
                       "Am Dienstag, 4. August 2026 um 12:00:00 MESZ hat {} Folgendes geschrieben:",
                       ("Von:", "Gesendet:", "An:", "Betreff:"), "Ja, danke"),
    "Dutch": Language("Hoi Pieter,", "Met vriendelijke groet,\n\nJan van der Berg", "Verstuurd vanaf mijn iPhone",
                      "Verzonden via Yahoo Mail op Android", "Op 4 aug 2026 om 12:00 heeft {} het volgende geschreven:",
                      "Op di 4 aug 2026 om 12:00 schreef {}:", "Op 4-8-2026 om 12:00 schreef {}:",
                      "Op dinsdag 4 augustus 2026 om 12:00:00 CEST schreef {}:", ("Van:", "Verzonden:", "Aan:", "Onderwerp:"), "ja"),
    "Spanish": Language("Hola, María:", "Un saludo,\nJosé García", "Enviado desde mi iPhone", "Enviado desde Yahoo Mail para Android",
                        "El 4 ago 2026, a las 12:00, {} escribió:", "El mar, 4 ago 2026 a las 12:00, {} escribió:",
                        "El 4/8/26 a las 12:00, {} escribió:", "En martes, 4 de agosto de 2026, 12:00:00 CEST, {} escribió:",
                        ("De:", "Enviado el:", "Para:", "Asunto:"), "Sí, gracias"),
    "Italian": Language("Ciao Marco,", "Grazie e a presto\nGiulia", "Inviato da iPhone", "Inviato da Yahoo Mail su Android",
                        "Il giorno 4 ago 2026, alle ore 12:00, {} ha scritto:", "Il giorno mar 4 ago 2026 alle ore 12:00 {} ha scritto:",
                        "Il 04/08/26 12:00, {} ha scritto:", "Il martedì 4 agosto 2026 alle ore 12:00:00 CEST, {} ha scritto:",
                        ("Da:", "Inviato:", "A:", "Oggetto:"), "Sì"),
}


def marked_up(text, before="<div>", after="</div>"):
    return "".join(before + (html.escape(line) or "<br>") + after for line in text.split("\n"))


def page_of(mail):
    """What a program shows of a mail, and so quotes."""
    page = mail.get_body(("html",))
    if page is None:
        return marked_up(text_of(mail), "", "<br>").replace("  ", "&nbsp; ")
    return re.search(r"<body[^>]*>(.*)</body>", page.get_content(), re.S).group(1)


def folded(text, width, prefix=""):
    return "".join(prefix + piece + "\n" for line in text.split("\n")
                   for piece in textwrap.wrap(line, width, break_on_hyphens=False, break_long_words=False) or [""])


def reply_to(sender, mail, plain=None, page=None):
    reply = letter(sender, plain, subject=f"Re: {mail['Subject']}", In_Reply_To=mail["Message-ID"])
    if page is not None:
        (reply.add_alternative if plain is not None else reply.set_content)(page, subtype="html")
    return reply


def iphone(sender, mail, own, language):
    wrote = language.apple_wrote.format(REFEREE)
    return reply_to(sender, mail, f"{own}\n\n{language.iphone}\n\n" + quoted(f"{wrote}\n\n\ufeff{text_of(mail)}"))


def iphone_html(sender, mail, own, language):
    return reply_to(sender, mail, page=f'<body dir="auto">{marked_up(own)}<br><div dir="ltr">{language.iphone}</div><div dir="ltr"><br>'
                    f'<blockquote type="cite">{html.escape(language.apple_wrote.format(REFEREE))}<br><br></blockquote></div>'
                    f'<blockquote type="cite"><div dir="ltr">\ufeff{page_of(mail)}</div></blockquote></body>')


def gmail_text(mail, own, language):
    return folded(f"{own}\n\n{language.gmail_wrote.format(REFEREE)}\n", 74) + folded(text_of(mail), 72, "> ")


def gmail(sender, mail, own, language):
    return reply_to(sender, mail, gmail_text(mail, own, language),
                    f'<div dir="ltr">{marked_up(own)}</div><br><div class="gmail_quote"><div class="gmail_attr">'
                    f'{html.escape(language.gmail_wrote.format(REFEREE))}<br></div><blockquote>{page_of(mail)}</blockquote></div>')


def gmail_plain(sender, mail, own, language):
    return reply_to(sender, mail, gmail_text(mail, own, language))


def gmail_android(sender, mail, own, language):
    first, _, rest = own.partition("\n")
    lines = marked_up(rest, '<div dir="auto">') if rest else ""
    return reply_to(sender, mail, gmail_text(mail, own, language),
                    f'<div dir="auto">{html.escape(first)}{lines}</div><br><div class="gmail_quote"><div dir="ltr">'
                    f'{html.escape(language.gmail_wrote.format(REFEREE))}<br></div><blockquote>{page_of(mail)}</blockquote></div>')


def outlook_headers(sender, mail, language):
    values = (REFEREE, "Tuesday, August 4, 2026 12:00 PM", sender, mail["Subject"])
    return "\n".join(f"{name} {value}" for name, value in zip(language.headers, values))


def outlook_plain(sender, mail, own, language):
    return reply_to(sender, mail, folded(f"{own}\n\n-----Original Message-----\n{outlook_headers(sender, mail, language)}\n", 76) + text_of(mail))


def outlook(sender, mail, own, language):
    headers = outlook_headers(sender, mail, language)
    paragraphs = marked_up(own, "<p class=MsoNormal>", "<o:p></o:p></p>")
    return reply_to(sender, mail, own.replace("\n", "\n\n") + f"\n{'_' * 32}\n{headers}\n\n{text_of(mail)}",
                    f"{paragraphs}<hr><div id=divRplyFwdMsg>{marked_up(headers, '', '<br>')}</div><div>{page_of(mail)}</div>")


def thunderbird(sender, mail, own, language):
    """Flowed, and written below the quotation."""
    own = "\n".join(" \n".join(textwrap.wrap(line, 70)) for line in own.split("\n"))
    body = f"{language.thunderbird_wrote.format('Club Referee')}\n{quoted(text_of(mail))}\n{own}\n\n-- \nPat Smith, Ghent\nhttps://example.org\n"
    return raw_letter(sender, f"In-Reply-To: {mail['Message-ID']}\r\nContent-Type: text/plain; charset=UTF-8; format=flowed", body.encode())


def refilled(sender, mail, own, language):
    """As after Thunderbird's Rewrap, or fmt."""
    paragraphs = "\n\n".join(" ".join(paragraph.split()) for paragraph in text_of(mail).split("\n\n"))
    return reply_to(sender, mail, f"{own}\n\n{language.thunderbird_wrote.format('Club Referee')}\n{folded(paragraphs, 68, '> ')}")


def yahoo(sender, mail, own, language):
    """Its plain text runs lines together, and neither part marks the quotation."""
    wrote = language.yahoo_wrote.format(REFEREE)
    return reply_to(sender, mail, f" {own.replace(chr(10), '')}\n{language.android}\n    {wrote}  \n \n {' '.join(text_of(mail).split())}\n",
                    f'<div class="yahoo-style-wrap">{marked_up(own)}<div>{language.android}</div></div><div class="yahoo_quoted">'
                    f"<div>\n    {html.escape(wrote)}\n</div><div><br></div><div>{page_of(mail)}</div></div>")


PROGRAMS = (iphone, iphone_html, gmail, gmail_plain, gmail_android, outlook_plain, outlook, thunderbird, refilled, yahoo)
