"""The worst shapes of each kind of input: at a quarter of its limit, just under it, and just over, in 1 GiB of address space.

Times are the processor's. $SHAPE, a regular expression, picks shapes by name.
"""

import itertools
import os
import re
import resource
import shutil

MIB = 2**20
ROOT = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
TALK = "because the weather here has been awful all week, and the dog is ill."
ALL_BUT_AN_ORDER = "Cav1 and Cav2 and Cav3 move to Huy and then attack Liege with II and III or maybe {}\n"
CAPPED = 'ulimit -v 1048576; ulimit -t 60; "$@" >out 2>err; echo $? >status'


def filled(size, head, piece, tail=""):
    """A text of just this many bytes. `piece` is repeated, or is a function of a running number."""
    head, tail = head.encode(), tail.encode()
    room = size - len(head) - len(tail)
    if callable(piece):
        body = bytearray()
        for part in (piece(number).encode() for number in itertools.count()):
            if len(body) + len(part) > room:
                break
            body += part
    else:
        piece = piece if isinstance(piece, bytes) else piece.encode()
        body = piece * (room // len(piece))
    return b"".join((head, body, tail, b"\n" * (room - len(body))))


def attempt(bench, folder, command, content):
    """Runs on a copy of the folder. Returns the cost, and the first line of any refusal."""
    copy = shutil.copytree(folder, folder.with_suffix(".copy"))
    (copy / "input").write_bytes(content)
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    _, mebibytes = bench.measure(copy, "/bin/sh", "-c", CAPPED, "sh", bench.build / "pbem", *command)
    seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
    status = int((copy / "status").read_text())
    said = b"".join(path.read_bytes()[:20000] for path in [copy / "err", *copy.glob("outbox/*.eml")]).decode(errors="replace")
    shutil.rmtree(copy)
    return f"{seconds:.2f} s, {mebibytes:.0f} MiB" + (f", FAILED with status {status}" if status > 1 else ""), said


def rows(bench, folder, kind, command, mebibytes, shapes):
    for name, shape in shapes.items():
        if re.search(os.environ.get("SHAPE", ""), name):
            costs = [attempt(bench, folder, command, filled(size, *shape))[0] for size in (mebibytes * MIB // 4, mebibytes * MIB)]
            yield f"{kind}, {name}: a quarter of {mebibytes} MiB; all of it", "; ".join(costs)
    cost, said = attempt(bench, folder, command, filled(mebibytes * MIB + 1, *next(iter(shapes.values()))))
    named = re.search(rf"limit.*\s{mebibytes}\s+MiB", said, re.S)
    yield f"{kind}, one byte too many", cost + ("" if named else ", FAILED to name the limit")


def game(bench):
    folder = bench.fresh()
    bench.new(folder, "--no-pictures")
    for draft in folder.glob("outbox/*"):
        draft.unlink()
    return folder, re.search("BEGIN ORDERS.*\n", bench.pbem(folder, "form", "g", "german")).group()


def limits_of_orders(bench):
    folder, begin = game(bench)
    end = "\nEND ORDERS\n"
    yield from rows(bench, folder, "orders", ["submit", "input"], 1, {
        "one long word": (begin + "move ", "x", end),
        "one line of words": (begin + "move ", "a ", end),
        "one line of units": (begin + "move ", "II, ", "II to Liège" + end),
        "one line of conditions": (begin + "if ", "it is turn 1 and ", "it is turn 1" + end),
        "one long speech": (begin + "say ", "word ", end),
        "one letter's accents": (begin + "say a", "\u0301\u0323", end),
        "a mistake on each line": (begin, "move " + "Tongerex, " * 10 + "II to Namux\n", end),
        "standing orders": (begin, "losses: weakest first".ljust(110) + "\n", end),
        "speeches": (begin, "say" + " word" * 22 + "\n", end),
        "talk beside a block": (begin + "done" + end, lambda number: f"{number} {TALK} {TALK}\n"),
        "the wrapped ends of speeches": (begin, ("say" + " word" * 13 + "\n" + TALK + "\n") * 2 + "# " + TALK * 4 + "\n\n", end),
        "blocks": ("", begin + "say" + " word" * 60 + end),
    })


def limits_of_mail(bench):
    folder, begin = game(bench)
    top = "From: german@example.org\nSubject: [g]\n"
    mixed = top + "Content-Type: multipart/mixed; boundary=a\n\n"
    command = ["mail", "receive", "input"]
    yield from rows(bench, folder, "mail", command, 25, {
        "a picture": (mixed + "--a\nContent-Type: image/png\nContent-Transfer-Encoding: base64\n\n", "A" * 76 + "\n", "--a--\n"),
        "one long line": (top + "\n", "x"),
        "Windows-1252": (top + "\n", b"\x93"),
        "one letter's accents": (top + "\na", "\u0301\u0323"),
        "headers": (top, "X: y\n"),
        "a part's headers": (mixed + "--a\n", "X: y\n", "\n--a--\n"),
        "a part's parameters": (mixed + "--a\nContent-Type: text/plain", lambda number: f";\n p{number}*0=v", "\n\n--a--\n"),
        "a forwarded mail's addresses": (mixed + "--a\nContent-Type: message/rfc822\n\nTo: ", "a@b,\n ", "c@d\n\n--a--\n"),
        "parts": (mixed, "--a\n\nx\n"),
        "forwarded mails": (top, "Content-Type: message/rfc822\n\n"),
        "nested HTML": (top + "Content-Type: text/html\n\n", "<b>"),
        "pages of nested HTML": (mixed, "--a\nContent-Type: text/html\n\n" + "<div>" * 1900 + "</p>" * 5000 + "\n"),
    })
    beside = f"{top}\n{begin}done\nEND ORDERS\n"
    costs = [attempt(bench, folder, command, filled(size, beside, ALL_BUT_AN_ORDER.format))[0] for size in (32 * 1024, MIB)]
    yield "mail, all but orders beside a block: the 32 KiB that are tried; 1 MiB", "; ".join(costs)
    for name, piece in {"short lines": "a\n", "blocks": begin + "END ORDERS\n", "stray markers": "END ORDERS\n", "words": "wrote @a "}.items():
        costs = [attempt(bench, folder, command, filled(size, top + "\n", piece))[0] for size in (MIB, 4 * MIB)]
        yield f"mail, {name}: a quarter of the 4 MiB of text; all of it", "; ".join(costs)


def limits_of_scenarios(bench):
    with open(f"{ROOT}/samples/scenarios/belgium-1914.yaml", encoding="utf-8") as file:
        sound = file.read()
    yield from rows(bench, bench.fresh(), "scenario", ["scenario", "check", "input"], 16, {
        "comments": (sound, "# a comment\n"),
        "one long value": (sound + "extra: ", "x"),
        "one long key": (sound + "? ", "x", "\n: 1"),
        "tiny items": (sound + "extra: [", "a,", "a]"),
        "tiny lists": (sound + "extra: [", "[a],", "a]"),
        "tiny maps": (sound + "extra: [", "a: ,", "a]"),
        "deep lists": (sound + "extra: [", "[" * 30 + "]" * 30 + ",", "a]"),
        "open brackets": (sound + "extra: ", "["),
        "unknown keys": (sound, lambda number: f"k{number}: 1\n"),
        "repeated keys": (sound, "a:\n"),
        "missing tables": (sound + "extra: [", "a.csv,", "a]"),
        "tag directives": ("", lambda number: f"%TAG !t{number}! x\n", "---\n" + sound),
    })


def limits_of_rosters(bench):
    command = ["new", "g", "--scenario", "belgium-1914", "--seat", "german=g@example.org", "--seat", "entente=e@example.org", "--roster", "german=input"]
    yield from rows(bench, bench.fresh(), "roster", command, 16, {
        "tiny rows": ("name,strength\n", "a,1\n"),
        "one long row": ("name,strength\n", "a,"),
        "one long cell": ("name,strength\n1,", "x"),
        "one long heading": ("name,strength," + "x" * 100000 + "\n", ",,1\n"),
    })


def limits_of_logs(bench):
    top = "scenario belgium-1914\n"
    yield from rows(bench, bench.fresh(), "log", ["replay", "input"], 256, {
        "comments": (top, "# a comment of ordinary length, such as a player might write\n"),
        "comments with accents": (top, "# a comment of ordinary length, on the forts around Liège\n"),
        "one long word": (top + "german: move ", "x"),
        "one line of words": (top + "german: move ", "a "),
        "dice": (top, "dice 1 2 3 4 5 6 1 2 3 4 5 6\n"),
        "speeches": (top, "german: say a word or two about the weather, and then some more\n"),
        "standing orders": (top, "german: losses: weakest first".ljust(200) + "\n"),
        "refusals": (top, "refused none entente: move 1st Division to Namur".ljust(200) + "\n"),
        "options": (top, lambda number: f"option k{number} = 1".ljust(50) + "\n"),
        "a quoted scenario": ("scenario\n| extra: [\n", "| a,a,a,a,a,a,a,a,a,a,\n"),
    })


def limits_of_transcripts(bench):
    top = "pbem transcript 1\ncopy spectator\n\nentry 1\n"
    end = f"\nsealed umpire {'0' * 64}\nhash {'0' * 64}\n\n"
    yield from rows(bench, bench.fresh(), "transcript", ["verify", "input"], 256, {
        "one long line": (top, "x", end),
        "one entry of short lines": (top, "a b c d\n", end),
        "rewinds": (top, "correction rewind to 1\n", end),
    })


ROWS = [limits_of_orders, limits_of_mail, limits_of_scenarios, limits_of_rosters, limits_of_logs, limits_of_transcripts]
