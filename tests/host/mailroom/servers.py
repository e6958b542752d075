"""Real IMAP and SMTP servers on 127.0.0.1, with TLS, from one scratch folder. Any user @game.test has the password pw."""

import email
import email.policy
import grp
import http.server
import imaplib
import json
import os
import pwd
import select
import socket
import ssl
import string
import subprocess
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.host.mailroom.maildir import deliver

HERE = Path(__file__).parent
DEBIANS_PYTHON = "/usr/bin/python3"  # the one that has aiosmtpd


def free_ports(count):
    with ExitStack() as stack:
        return [stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("waited in vain")
        time.sleep(0.01)


def accounts():
    """Dovecot will not log in or read mail as root."""
    if os.getuid() == 0:
        nobody = pwd.getpwnam("nobody")
        return dict(login_user="dovenull", internal_user="dovecot", internal_group="dovecot", mail_uid=nobody.pw_uid, mail_gid=nobody.pw_gid)
    user = pwd.getpwuid(os.getuid()).pw_name
    return dict(login_user=user, internal_user=user, internal_group=grp.getgrgid(os.getgid()).gr_name, mail_uid=os.getuid(), mail_gid=os.getgid())


@contextmanager
def line_that_breaks(port, after_bytes):
    """Gives a port that leads to this one for a single connection, which is cut when the server has sent so much."""
    def relay(listener):
        with listener.accept()[0] as client, socket.create_connection(("127.0.0.1", port)) as server:
            passed = 0
            while passed < after_bytes:
                source = select.select([client, server], [], [])[0][0]
                if not (data := source.recv(1024)):
                    return
                (client if source is server else server).sendall(data)
                passed += len(data) * (source is server)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=relay, args=[listener], daemon=True).start()
        yield listener.getsockname()[1]


class TokenJudge(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        good = self.headers["Authorization"] == "Bearer pw"
        self.send_response(200 if good else 401)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"name": self.server.owner} if good else {"error": "invalid_token"}).encode())

    def log_message(self, *_):
        pass


class Servers(ExitStack):
    """Use it in a `with`."""

    def __enter__(self):
        with ExitStack() as stack:
            # A socket's path must be short, and Dovecot's own users must be able to reach it.
            self.folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="pbem-", dir="/tmp")))
            self.folder.chmod(0o755)
            (self.folder / "faults").mkdir()
            (self.folder / "logins").touch()
            self.make_certificates()
            self.start_smtp(stack)
            self.start_dovecot(stack)
            self.push(stack.pop_all())
        return self

    def make_certificates(self):
        request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
        for rest in ("-subj /CN=test-ca -addext keyUsage=keyCertSign -keyout ca.key -out ca.pem",
                     "-subj /CN=127.0.0.1 -CA ca.pem -CAkey ca.key -addext subjectAltName=IP:127.0.0.1 "
                     "-addext basicConstraints=CA:FALSE -keyout server.key -out server.pem"):
            subprocess.run(f"{request} {rest}".split(), cwd=self.folder, capture_output=True, check=True)

    def start_smtp(self, stack):
        server = stack.enter_context(subprocess.Popen([DEBIANS_PYTHON, "-B", HERE / "smtp_server.py", self.folder],
                                                      stdin=subprocess.PIPE, stdout=subprocess.PIPE))
        stack.callback(server.stdin.close)
        self.smtp_port, self.smtps_port, self.plain_smtp_port = map(int, server.stdout.readline().split())

    def start_dovecot(self, stack):
        self.imap_port, self.imaps_port = free_ports(2)
        users = accounts()
        (self.folder / "mail").mkdir()
        os.chown(self.folder / "mail", users["mail_uid"], users["mail_gid"])
        settings = self.folder / "dovecot.conf"
        self.judge = judge = stack.enter_context(http.server.HTTPServer(("127.0.0.1", 0), TokenJudge))
        threading.Thread(target=judge.serve_forever, args=[0.05], daemon=True).start()
        stack.callback(judge.shutdown)
        version = subprocess.run(["/usr/sbin/dovecot", "--version"], capture_output=True, text=True, check=True).stdout[:3]
        settings.write_text(string.Template((HERE / f"dovecot-{version}.conf").read_text() + (HERE / "dovecot.conf").read_text()).substitute(
            users, folder=self.folder, imap_port=self.imap_port, imaps_port=self.imaps_port, token_port=judge.server_port))
        server = stack.enter_context(subprocess.Popen(["/usr/sbin/dovecot", "-F", "-c", settings], stdin=subprocess.DEVNULL))
        stack.callback(server.terminate)
        wait_until((self.folder / "run" / "master.pid").exists)

    def settings(self, user, /, **changes):
        """The text of a mail.conf. An underscore in a key is a hyphen, and None leaves a key out."""
        self.judge.owner = f"{user}@game.test"
        keys = dict(address=f"{user}@game.test", imap=f"imaps://127.0.0.1:{self.imaps_port}", smtp=f"smtps://127.0.0.1:{self.smtps_port}",
                    password_command="echo pw", ca_file=self.folder / "ca.pem", per_minute=0) | changes
        return "[mail]\n" + "".join(f"{key.replace('_', '-')} = {value}\n" for key, value in keys.items() if value is not None)

    def maildir(self, user):
        return self.folder / "mail" / user

    def deliver(self, user, message):
        return deliver(self.maildir(user), bytes(message))

    def inbox(self, user):
        paths = sorted(self.maildir(user).glob("[nc][eu][wr]/*"), key=lambda path: path.name)
        return [email.message_from_bytes(path.read_bytes(), policy=email.policy.default) for path in paths]

    def fault(self, user, fault):
        """As smtp_server.py describes; None ends it."""
        path = self.folder / "faults" / user
        if fault:
            path.write_text(fault)
        else:
            path.unlink()

    def logins(self):
        return (self.folder / "logins").read_text().split()

    def tls(self):
        return ssl.create_default_context(cafile=self.folder / "ca.pem")

    def imap(self, user):
        client = imaplib.IMAP4_SSL("127.0.0.1", self.imaps_port, ssl_context=self.tls())
        client.login(f"{user}@game.test", "pw")
        return client

    def renumber(self, user, validity, next_uid):
        """Makes a user's folder new to IMAP, as after a move to another server."""
        for index in self.maildir(user).glob("dovecot*"):
            index.unlink()
        uids = self.maildir(user) / "dovecot-uidlist"
        uids.write_text(f"3 V{validity} N{next_uid}\n")
        os.chown(uids, accounts()["mail_uid"], accounts()["mail_gid"])
