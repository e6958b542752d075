"""Forges transcripts as a host who holds the game's key could. It follows docs/formats.md, and none of the C.

    transcript = Transcript.parse(text)
    transcript.entry(4).put("cut", "other-words")
    transcript.text()                   the change alone
    transcript.made_good(key).text()    with digests, numbers, links, hashes and the signature to fit

catalogue.py has the forgeries that every verifier is held against.
"""

import copy
import ctypes
import ctypes.util
import hashlib
from dataclasses import dataclass, field

SODIUM = ctypes.CDLL(ctypes.util.find_library("sodium"))


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


def die(seed, cut, index, sides):
    return 1 + int(sha256(f"{seed}:{cut}:{index}")[:12], 16) % sides


def key_pair(key):
    public, secret = ctypes.create_string_buffer(32), ctypes.create_string_buffer(64)
    assert SODIUM.sodium_init() >= 0 and SODIUM.crypto_sign_seed_keypair(public, secret, bytes.fromhex(key)) == 0
    return public.raw.hex(), secret


def sign(key, text):
    """`key` is the game's Ed25519 seed, as 64 hex digits."""
    signature, message = ctypes.create_string_buffer(64), text.encode()
    SODIUM.crypto_sign_detached(signature, None, message, ctypes.c_ulonglong(len(message)), key_pair(key)[1])
    return signature.raw.hex()


def joined(lines):
    return "".join(line + "\n" for line in lines)


def keyword(line):
    return line.partition(" ")[0]


@dataclass
class Part:
    """A sealed part. A closed one has no salt."""
    owner: str
    digest: str
    salt: str = None
    lines: list = field(default_factory=list)

    def heading(self):
        return f"sealed {self.owner} {self.digest}"

    def printed(self):
        return [self.heading(), *([f"salt {self.salt}"] if self.salt else []), *("| " + line for line in self.lines)]


@dataclass
class Entry:
    lines: list = field(default_factory=list)
    parts: list = field(default_factory=list)
    hash: str = ""

    @property
    def number(self):
        return int(self.get("entry"))

    @property
    def seat(self):
        return keyword(self.get("from") or "")

    def all(self, word):
        return [line[len(word) + 1:] for line in self.lines if keyword(line) == word]

    def get(self, word):
        """What follows this keyword on its first line, or None."""
        return next(iter(self.all(word)), None)

    def index(self, word):
        return [keyword(line) for line in self.lines].index(word)

    def put(self, word, value):
        self.lines[self.index(word)] = f"{word} {value}"

    def drop(self, *words):
        self.lines = [line for line in self.lines if keyword(line) not in words]

    def part(self, owner):
        return next(part for part in self.parts if part.owner == owner)

    def forms(self):
        words = self.get("forms").split(" ")
        return dict(zip(words[::2], map(int, words[1::2])))

    def roll_again(self):
        """Gives each roll the value that the entry's seed and cut now make."""
        seed = self.get("throw").split(" ")[1]
        for at, line in enumerate(self.lines):
            if keyword(line) == "roll":
                _, number, index, sides, _, facts = line.split(" ", 5)
                value = die(seed, self.get("cut") or "", index, int(sides))
                self.lines[at] = f"roll {number} {index} {sides} {value} {facts}"

    def printed(self):
        return [*self.lines, *(line for part in self.parts for line in part.printed()), f"hash {self.hash}", ""]


@dataclass
class Transcript:
    heading: list
    entries: list
    last_line: str

    @classmethod
    def parse(cls, text):
        """Reads a transcript whose layout is sound."""
        heading, *blocks, last_line = text.replace("\r\n", "\n").split("\n\n")
        entries = []
        for block in blocks:
            entry = Entry()
            entries.append(entry)
            for line in block.split("\n"):
                word, _, rest = line.partition(" ")
                if word == "sealed":
                    entry.parts.append(Part(*rest.split(" ")))
                elif word == "salt":
                    entry.parts[-1].salt = rest
                elif word == "|":
                    entry.parts[-1].lines.append(rest)
                elif word == "hash":
                    entry.hash = rest
                else:
                    entry.lines.append(line)
        return cls(heading.split("\n"), entries, last_line.rstrip("\n"))

    def entry(self, number):
        return self.entries[number - 1]

    def first(self, fits, after=2):
        """The first entry with a number above `after` that fits."""
        return next(entry for entry in self.entries[after:] if fits(entry))

    def up_to(self, number):
        """A copy that ends with this entry, and keeps the old last line."""
        return Transcript(list(self.heading), copy.deepcopy(self.entries[:number]), self.last_line)

    def copy(self):
        return self.up_to(len(self.entries))

    def append(self, *head, new_forms=(), waiting=None, seal=None):
        """Adds an entry with these lines after its time. By default it leaves the game as it stood."""
        last = self.entries[-1]
        forms = " ".join(f"{seat} {number + (seat in new_forms)}" for seat, number in last.forms().items())
        lines = [f"entry {last.number + 1}", f"previous {last.hash}", f"time {last.get('time')}", *head,
                 *(f"waiting {asked}" for asked in (last.all("waiting") if waiting is None else waiting)),
                 f"forms {forms}", f"seal {seal or last.get('seal')}"]
        parts = [Part(part.owner, part.digest, part.salt, [line for line in part.lines if keyword(line) == "state"])
                 for part in last.parts]
        self.entries.append(Entry(lines, parts))
        return self.entries[-1]

    def append_file(self, seat, *lines, kind="talk", new_forms=(), **ending):
        """Adds an entry in which a seat answers its current form."""
        return self.append(f"kind {kind}", f"from {seat} {self.entries[-1].forms()[seat]}", "by player", *lines,
                           new_forms=(seat, *new_forms), **ending)

    def body(self):
        return joined([*self.heading, "", *(line for entry in self.entries for line in entry.printed())])

    def text(self):
        return self.body() + self.last_line + "\n"

    def made_good(self, key):
        good = self.copy()
        head = "0" * 64
        for number, entry in enumerate(good.entries, 1):
            entry.put("entry", number)
            entry.put("previous", head)
            for part in entry.parts:
                if part.salt:
                    part.digest = sha256(joined([part.salt, *part.lines]))
            head = entry.hash = sha256(joined([*entry.lines, *(part.heading() for part in entry.parts)]))
        ending = f"end {len(good.entries)} {head} {sha256(good.body())}"
        good.last_line = f"{ending} {sign(key, 'pbem ' + ending)}"
        return good


@dataclass
class Game:
    """A game that pbem refereed honestly."""
    transcript: Transcript
    key: str
    reports: dict  # the text of a report, by its seat and entry

    @classmethod
    def of(cls, host, name="g", seat="entente"):
        """`host` is a HostTest whose journal has the game."""
        key = host.sql("SELECT value FROM settings JOIN games ON games.id = settings.game"
                       " WHERE key = 'key' AND name = ?", name)[0][0]
        reports = {(path.parent.name, int(path.stem)): path.read_text(encoding="utf-8")
                   for path in (host.folder / "reports" / name).glob("*/*.txt")}
        last = host.status(name)["entries"]
        if (seat, last) not in reports:
            reports[seat, last] = host.pbem("report", name, "--seat", seat, "--peek")
        return cls(Transcript.parse(host.pbem("export", name, "--seat", seat, "--peek")), key, reports)

    def report_on(self, entry):
        return self.reports[entry.seat, entry.number]
