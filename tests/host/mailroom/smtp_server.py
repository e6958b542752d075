"""smtp_server.py FOLDER: a submission server on 127.0.0.1, which prints its three ports and stops when its input ends.

The ports are for STARTTLS, TLS from the start, and no TLS. Its only outlet is the Maildirs in FOLDER/mail, so it cannot
relay. A file FOLDER/faults/USER makes that user's mail fail as it says: "rcpt REPLY", "data REPLY", or "drop" to deliver
it and hang up without a reply. Every try at a login is noted in FOLDER/logins.
"""

import asyncio
import base64
import logging
import ssl
import sys
import warnings
from pathlib import Path

from aiosmtpd.smtp import SMTP, AuthResult
from maildir import deliver

FOLDER = Path(sys.argv[1])
SECRET = b"pw"


def fault_of(address):
    path = FOLDER / "faults" / address.partition("@")[0]
    return path.read_text().partition(" ")[::2] if path.exists() else (None, None)


def note_login(mechanism):
    with open(FOLDER / "logins", "a") as logins:
        print(mechanism, file=logins)


def check_password(_server, _session, _envelope, mechanism, login):
    note_login(mechanism)
    return AuthResult(success=login.password == SECRET, handled=False)


class Handler:
    async def auth_XOAUTH2(self, server, words):
        note_login("XOAUTH2")
        offer = base64.b64decode(words[1]) if len(words) > 1 else await server.challenge_auth("")
        return AuthResult(success=b"auth=Bearer " + SECRET + b"\1" in offer, handled=False)

    async def handle_RCPT(self, _server, _session, envelope, address, _options):
        stage, reply = fault_of(address)
        if stage == "rcpt":
            return reply
        if not address.endswith("@game.test"):
            return "550 5.7.1 Relaying denied"
        envelope.rcpt_tos.append(address)
        return "250 2.1.5 OK"

    async def handle_DATA(self, server, _session, envelope):
        (address,) = envelope.rcpt_tos
        stage, reply = fault_of(address)
        if stage == "data":
            return reply
        deliver(FOLDER / "mail" / address.partition("@")[0], f"Return-Path: <{envelope.mail_from}>\r\n".encode() + envelope.original_content)
        if stage == "drop":
            server.transport.abort()
        return "250 2.0.0 Delivered"


async def serve():
    loop = asyncio.get_running_loop()
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(FOLDER / "server.pem", FOLDER / "server.key")

    async def listen(wrapping=None, **options):
        server = await loop.create_server(
            lambda: SMTP(Handler(), hostname="mail.game.test", authenticator=check_password, auth_required=True, **options),
            "127.0.0.1", 0, ssl=wrapping)
        return server.sockets[0].getsockname()[1]

    print(await listen(tls_context=tls, require_starttls=True), await listen(tls, auth_require_tls=False),
          await listen(auth_require_tls=False), flush=True)
    await loop.run_in_executor(None, sys.stdin.read)


logging.disable(logging.WARNING)
warnings.simplefilter("ignore")  # of logins without TLS, which one port offers on purpose
asyncio.run(serve())
