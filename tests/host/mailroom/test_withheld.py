"""An IMAP server that counts a mail, and then does not list it or hand it over."""

import re
import socket
import ssl
import threading
from contextlib import ExitStack, contextmanager, suppress

from tests.host.mailroom.office import OfficeTest


@contextmanager
def fickle(servers, answer):
    """Gives a port that leads to Dovecot. `answer` sees each command, and may give a reply in Dovecot's place."""
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(servers.folder / "server.pem", servers.folder / "server.key")

    def relay(accepted):
        with suppress(OSError), tls.wrap_socket(accepted, server_side=True) as client, \
                servers.tls().wrap_socket(socket.create_connection(("127.0.0.1", servers.imaps_port)), server_hostname="127.0.0.1") as server:
            replies = server.makefile("rb")
            client.sendall(replies.readline())
            tag = b""
            for line in client.makefile("rb"):
                if b" " in line:
                    tag, command = line.split(b" ", 1)
                    if instead := answer(command):
                        client.sendall(tag + b" " + instead + b"\r\n")
                        continue
                server.sendall(line)
                for reply in replies:
                    client.sendall(reply)
                    if reply.startswith((tag + b" ", b"+ ")):
                        break

    def serve(listener):
        with suppress(OSError):
            while True:
                threading.Thread(target=relay, args=[listener.accept()[0]], daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=serve, args=[listener], daemon=True).start()
        yield listener.getsockname()[1]
        listener.shutdown(socket.SHUT_RDWR)


class Withheld(OfficeTest):
    def setUp(self):
        super().setUp()
        self.begin()
        self.pbem("set", "g", "--deadline", "3d", "--missed", "forfeit")
        self.pbem("mail", "send")
        self.say("german")
        self.environment["PBEM_NOW"] = "2026-08-09T12:00:00Z"
        self.faults = {}
        stack = ExitStack()
        self.addCleanup(stack.close)
        self.configure(imap=f"imaps://127.0.0.1:{stack.enter_context(fickle(self.servers, self.answer))}")

    def answer(self, command):
        return next((reply for pattern, reply in self.faults.items() if re.match(pattern, command)), None)

    def assert_it_waits(self, words):
        failure = self.run_pbem("mail", "run", status=3)
        self.assertIn(words, failure.stderr)
        self.assertIn("its answer may be waiting", failure.stdout)
        self.assertEqual([item["did"] for item in self.json("deadlines")], ["postponed"])
        self.assertEqual(self.sql("SELECT uid FROM cursors WHERE uid"), [])

    def test_a_mail_that_is_not_handed_over_is_tried_again_and_holds_up_no_other(self):
        self.say("entente")
        self.faults[rb"UID FETCH 1 BODY"] = b"NO [UNAVAILABLE] Try again later"
        self.assert_it_waits("would not hand over 1 mail")
        self.assertEqual((self.status()["entries"], self.status()["unheeded"][0]["fate"]), (2, "failed"))
        self.faults.clear()
        self.assertEqual((self.fetch(), self.fetch(), self.status()["unheeded"]), (["accepted", "duplicate"], [], []))

    def test_the_cursor_does_not_pass_a_mail_that_is_counted_and_not_listed(self):
        self.faults[rb"UID FETCH \d+:"] = b"OK Nothing to tell"
        self.assert_it_waits("counts a mail in 'INBOX', UID 1, but does not list it")
        self.faults[rb"UID SEARCH"] = b"OK Nothing to tell"
        self.assert_it_waits("does not say which mails")
        self.faults.clear()
        self.assertEqual(self.fetch(), ["accepted"])

    def test_the_host_can_give_up_on_one(self):
        self.faults[rb"UID FETCH 1 BODY"] = b"NO [CORRUPTION] It is gone for good"
        self.assert_it_waits("gone for good")
        self.pbem("mail", "dismiss", "--all")
        self.assertEqual([item["did"] for item in self.json("mail", "run")["deadlines"]], ["forfeit"])
        self.assertEqual(self.sql("SELECT uid FROM cursors"), [(1,)])

    def test_deadlines_are_judged_as_of_the_last_whole_fetch(self):
        self.fetch()
        self.environment["PBEM_NOW"] = "2026-08-09T13:00:00Z"
        self.assertEqual([item["did"] for item in self.json("deadlines")], ["forfeit"])
