"""A host whose mail goes through the real servers. Each test has addresses of its own."""

import itertools
import subprocess

from tests.cli.harness import PBEM
from tests.host.mailroom.replies import ReplyTest, letter
from tests.host.mailroom.servers import Servers

SEATS = ("german", "entente")


class OfficeTest(ReplyTest):
    numbers = itertools.count()

    @classmethod
    def setUpClass(cls):
        cls.servers = Servers().__enter__()
        cls.addClassCleanup(cls.servers.close)

    def setUp(self):
        super().setUp()
        self.environment = {key: value for key, value in self.environment.items() if not key.lower().endswith("_proxy")}
        number = next(self.numbers)
        self.referee = f"referee{number}"
        self.users = {seat: f"{seat}{number}" for seat in SEATS}
        self.configure()

    def configure(self, **changes):
        self.write("mail.conf", self.servers.settings(self.referee, **changes))

    def begin(self, game="g"):
        seats = [word for seat, user in self.users.items() for word in ("--seat", f"{seat}={user}@game.test")]
        self.pbem("new", game, "--scenario", "belgium-1914", "--seed", "tongeren", "--no-pictures", *seats)

    def say(self, seat, game="g"):
        """Puts a mail with orders that are always legal into the referee's folder, and returns it."""
        mail = letter(f"{self.users[seat]}@game.test", self.block(seat, "say hello", game=game))
        self.servers.deliver(self.referee, mail)
        return mail

    def inbox(self, seat):
        return self.servers.inbox(self.users[seat])

    def fetch(self, *flags):
        return [outcome["fate"] for outcome in self.json("mail", "fetch", *flags)["received"]]

    def queue(self):
        return [(mail["viewer"], mail["state"]) for mail in self.json("mail", "queue")["mails"]]

    def launch(self, *arguments, stderr=subprocess.DEVNULL):
        process = subprocess.Popen([PBEM, *arguments], cwd=self.folder, env=self.environment, stdout=subprocess.DEVNULL, stderr=stderr)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process
