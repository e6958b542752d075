"""The forgeries that every verifier is held against, each with the entry that it must name."""

import copy
import shutil
from dataclasses import dataclass

from tests.cli.forgery import Game, joined, key_pair, sha256


@dataclass
class Forgery:
    name: str
    text: str
    entry: int  # that a verifier must name
    needs: str = None  # "rules" or "receipt", where the transcript's own arithmetic is all in order
    receipt: str = None  # the report whose receipt gives it away


# ---- Changes to a finished game. Each changes a transcript, and returns the entry that it changed. ----

def other_digits(digits):
    return digits[:-1] + ("1" if digits[-1] == "0" else "0")


def big_throw(transcript):
    return transcript.first(lambda entry: len(entry.all("roll")) >= 6)


def moves(entry):
    return any(" file move " in order for order in entry.all("order"))


def change_die(transcript):
    entry = big_throw(transcript)
    number, index, sides, value, facts = entry.get("roll").split(" ", 4)
    entry.put("roll", f"{number} {index} {sides} {int(value) % int(sides) + 1} {facts}")
    return entry


def change_order(transcript):
    entry = transcript.first(moves)
    at = next(at for at, line in enumerate(entry.lines) if " file move " in line)
    entry.lines[at] = entry.lines[at].rpartition(" to ")[0] + " to Antwerp"
    return entry


def change_cut(transcript):
    entry = big_throw(transcript)
    entry.drop("cut")
    entry.lines.insert(entry.index("throw"), "cut words-never-sent")
    return entry


def change_event(transcript):
    entry = transcript.first(lambda entry: any(event.startswith("hits ") for event in entry.all("event")))
    at = next(at for at, line in enumerate(entry.lines) if line.startswith("event hits "))
    entry.lines[at] = entry.lines[at].replace('"german":', '"german":1')
    return entry


def change_seal(transcript):
    entry = big_throw(transcript)
    entry.put("seal", other_digits(entry.get("seal")))
    return entry


def change_seed(transcript):
    entry = big_throw(transcript)
    entry.put("throw", other_digits(entry.get("throw")))
    entry.roll_again()
    return entry


def change_secret_seed(transcript):
    entry = transcript.entries[-1]
    entry.put("secret-seed", other_digits(entry.get("secret-seed")))
    return entry


def change_sealed_order(transcript):
    entry = transcript.first(moves)
    entry.part(entry.seat).lines = ["line done"]
    return entry


def change_sealed_state(transcript):
    entry = big_throw(transcript)
    entry.part("umpire").lines[-1] = other_digits(entry.part("umpire").lines[-1])
    return entry


def change_salt(transcript):
    entry = big_throw(transcript)
    entry.parts[0].salt = other_digits(entry.parts[0].salt)
    return entry


def drop_entry(transcript):
    return transcript.entries.pop(big_throw(transcript).number - 1)


def repeat_entry(transcript):
    entry = big_throw(transcript)
    transcript.entries.insert(entry.number, copy.deepcopy(entry))
    return entry


def move_entry(transcript):
    entry = drop_entry(transcript)
    transcript.entries.insert(entry.number, entry)
    return entry


# A change, how many entries later it shows when raw and when made good, and what it then takes to see it.
CHANGES = {
    "a changed die": (change_die, 0, 0, None),
    "a changed order": (change_order, 0, 0, "rules"),
    "a changed cut": (change_cut, 0, 0, None),
    "a changed event": (change_event, 0, 0, "rules"),
    "a changed seal": (change_seal, 0, 1, None),
    "a changed seed": (change_seed, 0, 0, None),
    "a changed secret seed": (change_secret_seed, 0, 0, None),
    "a changed sealed order": (change_sealed_order, 0, 0, "rules"),
    "a changed sealed state": (change_sealed_state, 0, 0, "rules"),
    "a changed salt": (change_salt, 0, 0, "receipt"),
    "an entry dropped": (drop_entry, 0, 0, None),
    "an entry repeated": (repeat_entry, 1, 1, None),
    "an entry moved": (move_entry, 0, 0, None),
}


def changed(game):
    for name, (change, raw_lag, good_lag, needs) in CHANGES.items():
        transcript = game.transcript.copy()
        entry = change(transcript)
        yield Forgery(name, transcript.text(), entry.number + raw_lag)
        yield Forgery(f"{name}, made good", transcript.made_good(game.key).text(), entry.number + good_lag, needs,
                      game.report_on(entry) if needs else None)


def shortened(game):
    last = game.transcript.entries[-1]
    shorter = game.transcript.up_to(last.number - 1)
    yield Forgery("cut short within an entry", shorter.body() + joined(last.lines[:5]), last.number)
    yield Forgery("cut short between entries", shorter.body(), last.number - 1)
    yield Forgery("cut short, with the last line kept", shorter.text(), last.number)
    yield Forgery("cut short, made good", shorter.made_good(game.key).text(), last.number, "receipt", game.report_on(last))


def signed_by_another(game):
    key = sha256("another key")
    transcript = game.transcript.copy()
    transcript.entry(1).put("key", key_pair(key)[0])
    return Forgery("another key", transcript.made_good(key).text(), 2, "receipt", game.report_on(transcript.entry(2)))


# ---- The traces of a doctored program whose host plays German. Each returns a transcript that ends with its cheat. ----

def awaiting_cut(transcript):
    return transcript.up_to(transcript.first(lambda entry: entry.get("waiting") == "entente cut").number)


def after_cut(transcript):
    return transcript.up_to(len(awaiting_cut(transcript).entries) + 1)


def slip_in_orders(transcript):
    transcript = awaiting_cut(transcript)
    transcript.append_file("german", kind="orders")
    return transcript


def take_the_turn_back(transcript):
    transcript = awaiting_cut(transcript)
    transcript.append_file("german", "talk say one moment", waiting=["german activation"], new_forms=["entente"])
    return transcript


def void_the_form(transcript):
    transcript = awaiting_cut(transcript)
    transcript.append_file("german", "talk say please cut again", new_forms=["entente"])
    return transcript


def slip_in_seal(transcript):
    transcript = awaiting_cut(transcript)
    transcript.append_file("german", "talk say good luck", seal=sha256("a kinder seed"))
    return transcript


def rewind_as_umpire(transcript):
    transcript = after_cut(transcript)
    transcript.append("kind correction", "by umpire", "correction rewind to 2", new_forms=["german", "entente"],
                      waiting=transcript.entry(2).all("waiting"))
    return transcript


def rewind_unagreed(transcript):
    transcript = after_cut(transcript)
    transcript.append_file("german", "talk propose rewind to 2", "correction rewind to 2", new_forms=["entente"],
                           waiting=transcript.entry(2).all("waiting"))
    return transcript


def rewind_with_the_last_word(transcript):
    transcript = awaiting_cut(transcript)
    proposal = transcript.append_file("entente", "talk propose rewind to 2")
    transcript.append_file("german", f"talk agree {proposal.number}", "correction rewind to 2", new_forms=["entente"],
                           waiting=transcript.entry(2).all("waiting"))
    return transcript


def with_cut(transcript, cut):
    transcript = after_cut(transcript)
    entry = transcript.entries[-1]
    if cut is None:
        entry.drop("cut")
    else:
        entry.put("cut", cut)
    entry.roll_again()
    return transcript


def cut_for_oneself(transcript):
    transcript = after_cut(transcript)
    own = transcript.entries.pop()
    transcript.append_file("german", *own.lines[own.index("cut"):own.index("waiting")], new_forms=["entente"],
                           waiting=own.all("waiting"), seal=own.get("seal"))
    return transcript


def cut_in_anothers_name(transcript):
    transcript = after_cut(transcript)
    transcript.entry(1).put("dice", "sealed")
    transcript.entries[-1].put("by", "host")
    return transcript


def hold_back_throw(transcript):
    transcript = awaiting_cut(transcript)
    transcript.append_file("entente", "cut an-unlucky-cut-for-the-host")
    return transcript


CHEATS = {
    "orders slipped in while the opponent's form is out": slip_in_orders,
    "the turn taken back while the opponent's form is out": take_the_turn_back,
    "the opponent's form made void": void_the_form,
    "a new seal": slip_in_seal,
    "a rewind as the umpire": rewind_as_umpire,
    "a rewind that nobody agreed to": rewind_unagreed,
    "a rewind on the host's last word": rewind_with_the_last_word,
    "a reused cut": lambda transcript: with_cut(transcript, transcript.entry(2).get("cut")),
    "a short cut": lambda transcript: with_cut(transcript, "blücher"),
    "a throw with no cut": lambda transcript: with_cut(transcript, None),
    "the host's own cut": cut_for_oneself,
    "a cut in the opponent's name": cut_in_anothers_name,
    "a throw held back to ask for another cut": hold_back_throw,
}


def cheats(game):
    for name, cheat in CHEATS.items():
        transcript = cheat(game.transcript).made_good(game.key)
        yield Forgery(name, transcript.text(), len(transcript.entries))


# ---- The games ----

def finished_game(host, name="finished"):
    host.new("--no-pictures", game=name)
    host.play(game=name)
    return Game.of(host, name)


def hosted_game(host, name="hosted"):
    """A game in progress whose host plays German, and one with the same start in which a cut was replaced."""
    host.new("--no-pictures", "--host-plays", "german", game=name)
    host.submit("entente", "cut the first of the cuts", game=name)
    while host.awaited(name) == "german":
        host.play(1, game=name)
    fork, folder = host.status(name)["entries"] + 1, host.folder
    games = []
    for branch, cut in ((shutil.copytree(folder, folder / "other"), "what the host liked better"), (folder, "as it was sent")):
        host.folder = branch
        host.submit("entente", f"cut {cut}", game=name)
        host.play(8, game=name)
        games.append(Game.of(host, name))
    other, real = games
    return real, Forgery("another history, wholly valid", other.transcript.text(), fork, "receipt",
                         real.reports["entente", fork])


def build(host):
    """Plays two games in the folder of a HostTest. Returns them, and the forgeries that are made of them."""
    hosted, other_history = hosted_game(host)
    finished = finished_game(host)
    return finished, hosted, [*changed(finished), *shortened(hosted), signed_by_another(hosted), other_history,
                              *cheats(hosted)]
