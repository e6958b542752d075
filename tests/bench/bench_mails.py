"""The length of the mails that players get."""

import email
import email.policy
import json
import statistics


def text_of(path):
    return email.message_from_bytes(path.read_bytes(), policy=email.policy.default).get_body(("plain",)).get_content()


def lines_in_mails(bench):
    """Every seat's mails, the opening ones too, in whole games with pictures and deadlines."""
    for scenario in json.loads(bench.pbem(bench.fresh(), "scenarios", "--json")):
        folder = bench.fresh()
        for game in bench.GAMES:
            bench.new(folder, "--seed", game, "--deadline", "3d", game=game, scenario=scenario["name"])
            for name in bench.files(folder, game):
                bench.pbem(folder, "submit", name)
        texts = [text_of(path) for path in folder.glob("outbox/*.eml")]
        lines = [len(text.splitlines()) for text in texts]
        asking = [count for count, text in zip(lines, texts) if "It is your move." in text]
        yield (f"lines in {len(texts)} mails, {scenario['name']}",
               f"median {statistics.median(lines):g} ({statistics.median(asking):g} where a move is asked), worst {max(lines)}")


ROWS = [lines_in_mails]
