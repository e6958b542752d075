"""What pbem writes, at the usual size and at ten times it, with secrets and pictures on, in 1 GiB of address space.

Times are the processor's, for the slowest command of each case. $SHAPE, a regular expression, picks cases by name.
"""

import os
import random
import re
import resource
import shutil
import struct
import zlib

from bench_limits import MIB

CAPPED = 'ulimit -c 0; ulimit -v 1048576; "$@" >out 2>err; echo $? >status'
MOST_MAIL = 18 * 10**6
SEATS = ("a", "b")
TABLE = "name: s\nruleset: open-table\nseats: [a, b]\nmap: {{kind: hexes, size: [{side}, {side}]}}\npieces: p.csv\n"
WORDS = ("secret orders " * 40)[:490]


class Case:
    """One game, and the most that any of its commands has cost."""

    def __init__(self, bench, pieces=20, more=""):
        self.bench, self.folder = bench, bench.fresh()
        self.seconds = self.mebibytes = self.turns = 0
        self.failures = []
        side = max(10, round(pieces**0.5))
        rows = (f"U{at},{SEATS[at % 2]},{at % side + 1}-{at // side % side + 1},3,3,4,yes\n" for at in range(pieces))
        (self.folder / "p.csv").write_text("name,seat,at,attack,defence,movement,hidden\n" + "".join(rows))
        (self.folder / "s.yaml").write_text(TABLE.format(side=side) + more)

    def run(self, *command):
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        _, mebibytes = self.bench.measure(self.folder, "/bin/sh", "-c", CAPPED, "sh", self.bench.build / "pbem", *command)
        self.seconds = max(self.seconds, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)
        self.mebibytes = max(self.mebibytes, mebibytes)
        if (self.folder / "status").read_text() != "0\n":
            self.failures.append(f"{command[0]}: {(self.folder / 'err').read_text()[-200:].strip()}")

    def start(self):
        self.run("new", "g", "--scenario", "s.yaml", "--seat=a=a@example.org", "--seat=b=b@example.org", "--seed", "bench")

    def turn(self, *lines):
        """Writes the next seat's file, and returns its name."""
        name = f"turn{self.turns}.txt"
        begin = f"BEGIN ORDERS g {SEATS[self.turns % 2]} {self.turns // 2 + 1}"
        (self.folder / name).write_text("\n".join([begin, *lines, "END ORDERS\n"]))
        self.turns += 1
        return name

    def largest(self, pattern):
        return max((path.stat().st_size for path in self.folder.glob(pattern)), default=0)

    def finish(self, *flags):
        """Ends the game, which makes its last mails, and asks for the replay page and the audit."""
        self.run("submit", self.turn("resign"), *flags)
        self.run("report", "g", "--umpire", "--format", "html", "--output", "page.html")
        self.run("audit", "g")
        sizes = {"report": self.largest("reports/*/*/*.txt"), "mail": self.largest("outbox/*.eml"), "page": self.largest("page.html")}
        if sizes["mail"] > MOST_MAIL:
            self.failures.append("a mail passes 18 MB")
        shutil.rmtree(self.folder)
        return ", ".join([f"{self.seconds:.1f} s", f"{self.mebibytes:.0f} MiB",
                          *(f"{name} {size / 10**6:.2f} MB" for name, size in sizes.items()),
                          *(f"FAILED {failure}" for failure in self.failures)])


def noise(size):
    """A grey PNG of about this many bytes, which no packing makes smaller."""
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    side, chance = int(size**0.5), random.Random(1)
    pixels = zlib.compress(b"".join(b"\0" + chance.randbytes(side) for _ in range(side)), 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0)) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


def with_pieces(bench, count):
    case = Case(bench, count)
    case.start()
    case.run("submit", case.turn(*(f"move U{at} to 5-5" for at in range(0, count // 100, 2)), "pass"))
    return case.finish()


def with_entries(bench, count):
    case = Case(bench)
    case.start()
    case.run("submit", *(case.turn(f"seal {WORDS}" if at % 10 < 2 else "roll 2d6 for luck", "pass") for at in range(count)))
    return case.finish()


def with_dice(bench, count):
    case = Case(bench)
    case.start()
    case.run("submit", case.turn(*[f"roll 100d6 for {WORDS}", f"secretly roll 100d6 for {WORDS}"] * (count // 200), "pass"))
    return case.finish()


def with_scan(bench, kibibytes):
    case = Case(bench, more="scan: {file: map.png, align: [{at: [0, 0], pixel: [50, 50]}, {at: [8, 8], pixel: [1100, 1100]}]}\n")
    (case.folder / "map.png").write_bytes(noise(kibibytes * 1024))
    case.start()
    return case.finish()


def with_attachment(bench, mebibytes):
    case = Case(bench, 20000)
    case.start()
    case.run("submit", case.turn("pass"))
    (case.folder / "game.vlog").write_bytes(random.Random(1).randbytes(mebibytes * MIB))
    return case.finish("--attach", "game.vlog")


CASES = {
    "hidden pieces": (with_pieces, 10000),
    "entries, from as many files in one `submit`": (with_entries, 100),
    "dice in a block, half of them secret": (with_dice, 1000),
    "KiB of scan": (with_scan, 1434),
    "MiB attached to the last orders, with 20,000 pieces": (with_attachment, 1),
}


def limits_of_what_is_written(bench):
    for name, (case, usual) in CASES.items():
        for size in (usual, 10 * usual) if re.search(os.environ.get("SHAPE", ""), name) else ():
            yield f"written: {size:,} {name}", case(bench, size)


ROWS = [limits_of_what_is_written]
