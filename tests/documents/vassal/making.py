"""Writes logs and modules as VASSAL does."""

import io
import struct
import zipfile
import zlib
from xml.sax.saxutils import escape, quoteattr

ESC = "\x1b"
NORTH, SOUTH = "pw-of-north", "pw-of-south"
PLAYERS = [f"PLAYER\t{NORTH}\tNorth\tAllies", f"PLAYER\t{SOUTH}\tSouth\tGermans"]
FLIP = "emb2;;2;;Flip;2;F;;0;;;;1;false;0;0;a.png,b.png;{names};true;Flip;;;false;;1"
MASK = "obs;77,130;back.png;Mask;B;{name};player:"


def joined(separator, *fields):
    def field(text):
        text = str(text)
        escaped = text.replace(separator, "\\" + separator)
        return f"'{escaped}'" if text.endswith("\\") or (len(text) > 1 and text[0] == text[-1] == "'") else escaped
    return separator.join(map(field, fields))


def chain(links):
    return links[0] if len(links) == 1 else joined("\t", links[0], chain(links[1:]))


class Piece:
    """Each trait is a pair of its type and its state. A method changes the piece, and gives the command that does so."""

    def __init__(self, id, name, at=("Map", 100, 100), traits=(), image="", slot=""):
        self.id, self.name, self.at, self.image, self.slot = str(id), name, at, image, slot
        self.types, self.states = [trait[0] for trait in traits], [trait[1] for trait in traits]

    def state(self):
        return chain([*self.states, joined(";", *self.at, self.slot)])

    def add(self):
        return "+/" + joined("/", self.id, chain([*self.types, joined(";", "piece", "", "", self.image, self.name)]), self.state())

    def remove(self):
        return f"-/{self.id}"

    def move(self, *to, by=NORTH, under="null"):
        was, self.at = self.at, to if len(to) == 3 else (self.at[0], *to)
        return "M/" + joined("/", self.id, *self.at, under, *was, "null", by)

    def set(self, trait, state):
        old = self.state()
        self.states[trait] = state
        return "D/" + joined("/", self.id, self.state(), old)


class Stack(Piece):
    def __init__(self, id, at, *members):
        super().__init__(id, "", at)
        self.members = members

    def add(self):
        return "+/" + joined("/", self.id, "stack", joined(";", *self.at, *(member.id for member in self.members)))


class Deck(Stack):
    def __init__(self, id, name, at, *members, face_down=True):
        super().__init__(id, at, *members)
        self.name, self.face_down = name, face_down

    def add(self):
        kind = joined(";", "deck", "true", "0,0,0", 40, 40, "Always" if self.face_down else "Never", "Always", *[""] * 6, self.name)
        cards = joined(",", *(member.id for member in self.members))
        return "+/" + joined("/", self.id, kind, joined(";", *self.at, str(self.face_down).lower(), cards))


def maskable(id, name, by="null", mask="?", **more):
    return Piece(id, name, traits=[(MASK.format(name=mask), f"{by};")], **more)


def hideable(id, name, by="null", **more):
    return Piece(id, name, traits=[("hide;72,130;Invisible;0,0,0;player:", by)], **more)


def roll(result, player="North", name="d6"):
    return f"CHAT*** {name} = {result} *** <{player}>"


def undo(line):
    return "CHAT* UNDO: " + line[len("CHAT"):]


def position(*things, boards=("MapBoardPicker\tBoard\t0\t0",), players=PLAYERS):
    return [*players, *boards, *(thing.add() for thing in things)]


def commands(start, *steps):
    """A step is one command, or a list of them."""
    logged = [joined(ESC, *(f"LOG\t{command}" for command in ([step] if isinstance(step, str) else step))) for step in steps]
    return joined(ESC, "begin_save", joined(ESC, "", *start), "end_save", *logged).encode()


def scrambled(stream, key=0x5A):
    return b"!VCSK%02x" % key + stream.translate(bytes(byte ^ key for byte in range(256))).hex().encode()


def zipped(entries):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return out.getvalue()


def vlog(start, *steps, key=0x5A, version="1.0"):
    return zipped({"savedGame": scrambled(commands(start, *steps), key),
                   "moduledata": f"<data><version>{version}</version><name>Test Game</name><name lang='es'>Prueba</name></data>"})


def element(tag, *children, **attributes):
    written = "".join(f" {key}={quoteattr(str(value).lower() if isinstance(value, bool) else str(value))}" for key, value in attributes.items())
    tag = tag if "." in tag or tag == "entry" else f"VASSAL.build.module.{tag}"
    return f"<{tag}{written}>{''.join(children)}</{tag}>"


def slot(piece, tag="PieceSlot"):
    return element(tag, escape(piece.add().replace(f"+/{piece.id}/", "+/null/", 1)), gpid=piece.slot)


def hexes(tag="HexGridNumbering", dx=52, dy=60, x0=30, y0=30, sideways=False, **numbering):
    usual = dict(first="H", hType="N", vType="N", hLeading=1, vLeading=1, hOff=1, vOff=1, stagger=False, sep="")
    return element("HexGrid", element(tag, **{**usual, **numbering}), dx=dx, dy=dy, x0=x0, y0=y0, sideways=sideways)


def board(*grid, name="Board", **attributes):
    return element("Board", *grid, name=name, **(attributes or dict(width=600, height=500)))


def game_map(*boards, name="Map", tag="Map", more=(), **attributes):
    return element(tag, element("BoardPicker", *boards), *more, mapName=name, **attributes)


def build_file(*parts, sides=("Allies", "Germans")):
    roster = element("PlayerRoster", *(element("entry", escape(side)) for side in sides))
    return element("VASSAL.build.GameModule", roster, *parts, name="Test Game", version="1.0")


def vmod(*parts, images=None, **more):
    return zipped({"buildFile.xml": build_file(*parts, **more), **{f"images/{name}": data for name, data in (images or {}).items()}})


def png(width, height):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
    rows = (b"\0" + b"\xc8" * width) * height
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)) +
            chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b""))
