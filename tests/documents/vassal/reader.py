"""What the suites for VASSAL's files share."""

import json

from tests.cli.harness import HostTest


class VassalTest(HostTest):
    def arguments(self, logs, module):
        names = [self.write(f"{number}.vlog", log) for number, log in enumerate(logs, 1)]
        return ["vassal", "read", *names, *(["--module", self.write("game.vmod", module)] if module else [])]

    def data(self, *logs, module=None, flags=(), status=0):
        return json.loads(self.run_pbem(*self.arguments(logs, module), *flags, "--json", status=status).stdout)

    def last(self, *logs, **more):
        return self.data(*logs, **more)["logs"][-1]

    def told(self, *logs, module=None, flags=(), status=0):
        """The text, with its wrapping undone."""
        return " ".join(self.run_pbem(*self.arguments(logs, module), *flags, status=status).stdout.split())

    def moves(self, *logs, **more):
        return [(move["name"], move["from"], move["to"]) for move in self.last(*logs, **more)["moves"]]
