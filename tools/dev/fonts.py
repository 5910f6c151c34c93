"""Makes `ui/fonts.py`, `ui/large/font.py` and the editions' `letters/glyphs.txt` from open fonts and our own drawings.

It needs Debian's xfonts-75dpi, xfonts-100dpi and fonts-dejavu-core.
Run `python -m tapbank.tools.dev.fonts` after changing a character set here, or `drawn_letters.txt`.
"""

import functools
import gzip
import io
import string
import textwrap
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from tapbank.host_sim import letters, paths
from tapbank.tools.dev import accents
from tapbank.tools.dev.accents import Ink

SOURCE = Path("/usr/share/fonts/X11")
OUTLINES = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
LATIN_1 = "".join(map(chr, [*range(0x20, 0x7F), *range(0xC0, 0x100)])) + "¡£·¿°ªº"
NORWEGIAN = "æøåÆØÅ"
AMOUNTS = "M0123456789,+- ?"
FIRST, LAST = 0x20, 0xFF

# An edition may bring these letters, and any of these or of Latin-1 with accents that we can draw.
_FURTHER = (
    "".join(map(chr, [*range(0x100, 0x180), *range(0x391, 0x3A2), *range(0x3A3, 0x3CA), *range(0x400, 0x460)]))
    + "ƏəƷʒǤǥẞ№€ҐґҒғҖҗҘҙҚқҠҡҢңҪҫҮүҰұҺһӀӏӔӕӘәӨө"
)
# These letters share a Latin letter's glyph, which saves the unit's heap.
_SAME = dict(
    zip(
        "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧον" + "АВЕКМНОРСТХІЈЅаеорсухіјѕ" + "һҮӀӏӔӕҪҫĐ",
        "ABEZHIKMNOPTYXov" + "ABEKMHOPCTXIJSaeopcyxijs" + "hYIlÆæÇçÐ",
        strict=True,
    )
)

HEADER = '''"""Glyph data, written by tools/dev/fonts.py: do not edit.

Converted from X.Org's font-adobe-75dpi and font-adobe-100dpi. The permission notice is in LICENSE-fonts.
Copyright 1984-1989, 1994 Adobe Systems Incorporated. Copyright 1988, 1994 Digital Equipment Corporation.

A font is: rows above the baseline, height, bytes a column, gap between glyphs; then 225 little-endian
offsets, for U+0020 to U+00FF and the end; then each glyph's columns, top byte first.
"""
'''
_GLYPHS_HEADER = """# Written by tools/dev/fonts.py: do not edit.
# From X.Org's Adobe bitmap fonts, DejaVu Sans and our own drawings. Their notices are in LICENSE-fonts.
# A letter, then the Latin-1 letter that it looks like, or in hex its columns in the small, normal and large fonts.
"""


@dataclass(frozen=True)
class Face:
    name: str
    file: str
    pixels: int  # The font's file declares this size.
    ascent: int
    descent: int
    gap: int
    space: int
    characters: str


FACES = (
    Face("SMALL", "75dpi/helvR08", 8, 8, 2, 1, 2, LATIN_1),
    Face("NORMAL", "100dpi/helvR08", 11, 9, 2, 1, 3, LATIN_1),
    Face("BOLD", "100dpi/helvB10", 14, 12, 3, 1, 3, string.ascii_letters + AMOUNTS + NORWEGIAN + "!'.:%"),
    Face("BIG", "100dpi/helvB18", 25, 20, 3, 2, 3, AMOUNTS + NORWEGIAN + ".k"),
)
LARGE = Face("LARGE", "75dpi/helvR12", 12, 10, 3, 1, 3, LATIN_1)  # The capitals are 9 pixels high.
_FOR_STREETS = (*FACES[:2], LARGE)


@functools.cache
def _drawings() -> dict[tuple[str, str], Ink]:
    found = {}
    for line in Path(__file__).with_name("drawn_letters.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            face, names, below, rows = line.split(maxsplit=3)
            for name in [names] if names.endswith("^") else names:
                found[face, name] = accents.drawn(rows, int(below))
    return found


@functools.cache
def _sources(face: Face) -> tuple[ImageFont.FreeTypeFont, ...]:
    """Returns the bitmap font and DejaVu, whose hinting gives the same heights at these sizes."""
    files = io.BytesIO(gzip.decompress((SOURCE / f"{face.file}.pcf.gz").read_bytes())), OUTLINES
    return tuple(ImageFont.truetype(file, face.pixels, layout_engine=ImageFont.Layout.BASIC) for file in files)


def _rendered(font: ImageFont.FreeTypeFont, character: str) -> Ink:
    image = Image.new("1", (40, 40))
    ImageDraw.Draw(image).text((4, 30), character, fill=1, font=font, anchor="ls")
    return frozenset((at % 40, at // 40 - 30) for at, lit in enumerate(image.convert("L").tobytes()) if lit)


def _parts(character: str) -> tuple[str, str]:
    """Splits a character into its letter and its accents, unless we cannot draw those accents."""
    apart = unicodedata.normalize("NFD", character)
    base, marks = apart[0], apart[1:]
    known = marks and all(mark in accents.ABOVE or mark in accents.BELOW for mark in marks)
    return (base, marks) if known else (character, "")


def _accented(face: Face, base: str, marks: str) -> Ink:
    if accents.CEDILLA in marks and base not in "CcEeSsTt":  # Latvian writes its cedilla as a comma.
        marks = marks.replace(accents.CEDILLA, "\u0312" if base == "g" else accents.COMMA)
    if base in "lT" and face.descent < 3:  # a comma that touched the stem would make a J
        marks = marks.replace(accents.COMMA, "\u0323")
    above = "".join(mark for mark in marks if mark in accents.ABOVE)
    greek_capital = "Α" <= base <= "Ω" and above != "\u0308"
    base = _SAME.get(base, base)
    body = _ink(face, base)
    if above == accents.CARON and base in "dltL":
        body = accents.put_after(body, face.ascent)
    elif above and greek_capital:
        body = accents.put_before(body, accents.over(above, body), face.ascent)
    elif above:
        over = accents.over(above, body)
        room = face.ascent - min(accents.height(over) + 1, 3)
        if base in "CSZ" and above in (accents.ACUTE, accents.CARON):
            room += 1  # With a gap, capitals would look like the small letters.
        if base in "ij":
            body = frozenset((x, y) for x, y in body if -y <= accents.height(_ink(face, "x")))
        elif accents.height(body) > room:
            short = _drawings().get((face.name, base + "^"))
            suits = short and (accents.height(short) == room or base in "AY")  # A and Y squeeze badly.
            body = short if short and suits else accents.squeezed(body, room, face.descent)
        body = accents.put_over(body, over, face.ascent)
    for mark in marks:
        if mark in accents.BELOW:
            body = accents.put_under(body, mark, face.descent)
    return body


@functools.cache
def _ink(face: Face, character: str) -> Ink:
    if ours := _drawings().get((face.name, character)):
        return ours
    base, marks = _parts(character)
    # The source's own small letters of Latin-1 fit as they are, and so do the bold fonts'.
    if marks and face in _FOR_STREETS and (character.isupper() or character not in LATIN_1):
        ink = _accented(face, base, marks)
    else:
        bitmaps, outlines = _sources(face)
        ink = _rendered(bitmaps, character)
        if ink == _rendered(bitmaps, "\uffff") or "Α" <= character < "\u0500":
            ink = _rendered(outlines, character)
    return accents.squeezed(accents.flush_left(ink), face.ascent, face.descent)


def _depth(face: Face) -> int:
    return (face.ascent + face.descent + 7) // 8


def _columns(face: Face, character: str) -> bytes:
    if character == " ":
        return bytes(face.space * _depth(face))
    ink = _ink(face, character)
    columns = (sum(1 << y + face.ascent for x, y in ink if x == column) for column in range(accents.width(ink)))
    return b"".join(column.to_bytes(_depth(face), "little") for column in columns)


def convert(face: Face) -> bytes:
    start = 4 + 2 * (LAST - FIRST + 2)
    offsets, data = bytearray(), bytearray()
    for code in range(FIRST, LAST + 2):
        offsets += (start + len(data)).to_bytes(2, "little")
        if chr(code) in face.characters:
            data += _columns(face, chr(code))
    return bytes([face.ascent, face.ascent + face.descent, _depth(face), face.gap]) + offsets + data


def further_letters() -> str:
    lines = []
    for letter in map(chr, range(LAST + 1, 0x2200)):
        base, marks = _parts(letter)
        is_composed = marks and base.isalpha() and base in LATIN_1 + _FURTHER
        if unicodedata.is_normalized("NFC", letter) and (is_composed or letter in _FURTHER):
            same = unicodedata.normalize("NFC", _SAME.get(base, base) + marks)
            if len(same) == 1 and same in LATIN_1 and not (marks and "Α" <= base <= "Ω"):
                lines.append(f"{letter} {same}\n")
            else:
                lines.append(f"{letter} {' '.join(_columns(face, letter).hex() for face in _FOR_STREETS)}\n")
    return _GLYPHS_HEADER + "".join(lines)


def write(faces: tuple[Face, ...], file: Path) -> None:
    text = HEADER
    for face in faces:
        lines = textwrap.wrap("".join(f"\\x{byte:02x}" for byte in convert(face)), 112)
        text += f"\n{face.name} = (\n" + "".join(f'    b"{line}"\n' for line in lines) + ")\n"
    file.write_text(text)


def main() -> None:
    write(FACES, paths.PACKAGE / "ui" / "fonts.py")
    write((LARGE,), paths.PACKAGE / "ui" / "large" / "font.py")
    letters.GLYPHS.write_text(further_letters(), encoding="utf-8")


if __name__ == "__main__":
    main()
